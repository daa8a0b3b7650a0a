"""`python -m printkit`."""

from printkit.cli import main

main(prog_name="printkit")
