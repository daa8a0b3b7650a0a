"""`preview`."""

from typing import Any

import click

import printkit
from printkit.cli import options
from printkit.cli.app import port_option, serve_until_stopped
from printkit.cli.deck import deck_options
from printkit.cli.values import complete_subject


@click.command()
@click.argument("subject", metavar="GAME-or-TABLE", shell_complete=complete_subject)
@deck_options
@options.with_settings("data", "paper", "low_ink", *options.READING)
@port_option
@options.open_option
def preview(
    subject: str, port: int | None, settings: "printkit.Settings", open_result: bool, **deck: Any
) -> None:
    """See your cards in a browser, updated each time you save.

    \b
    Examples:
      printkit preview cards.xlsx --open
      printkit preview cards.csv --template template.yaml
      printkit preview bakarina --data my-data
    """
    serving = printkit.serve_preview(subject, port=port, settings=settings, **deck)
    advice = "Open that in a browser. It updates as you save; Ctrl-C stops."
    serve_until_stopped(serving, advice, open_result)
