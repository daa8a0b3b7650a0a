import os
import subprocess
import sys

import pytest

# Dies, as a killed process would, at its nth call to open or rename a file under `output`.
DYING = """
import os, sys
from printkit.cli import main
left = int(sys.argv[1])
def count(event, arguments):
    global left
    if event in ("open", "os.rename") and "output" in str(arguments[0]):
        left -= 1
        if not left:
            os._exit(9)
sys.addaudithook(count)
main(sys.argv[2:])
"""


@pytest.mark.skipif(os.name == "nt", reason="the exit code differs")
def test_a_run_killed_at_any_file_operation_leaves_only_whole_files(tmp_path):
    def run(deadline, *options):
        arguments = ["build", "otome-row", "odds", "tokens", *options]
        command = [sys.executable, "-c", DYING, str(deadline), *arguments]
        code = subprocess.run(command, cwd=tmp_path, capture_output=True).returncode
        named = (p for p in tmp_path.rglob("*.*") if not p.name.startswith("."))
        return code, {path.name: path.read_bytes() for path in named}

    (_, new), (_, old) = run(-1, "--paper", "letter"), run(-1)
    for deadline in range(1, 50):
        code, files = run(deadline, "--paper", "letter")
        assert files.keys() == old.keys()
        assert all(data in (old[name], new[name]) for name, data in files.items())
        if code == 0:
            break
    assert (deadline > 4, files) == (True, new)
