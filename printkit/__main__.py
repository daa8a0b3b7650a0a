"""The installed command, and `python -m printkit`."""

import gc
import os
import sys


def run() -> None:
    """It skips Python's teardown, which is a tenth of a short run."""
    # Imports and layouts make many small objects and few cycles, so collecting only costs time.
    gc.set_threshold(200_000, 50, 100)
    from printkit.cli import main

    try:
        main(prog_name="printkit")
    except SystemExit as finished:
        if isinstance(finished.code, int):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                stream.flush()
            os._exit(finished.code)
        raise


if __name__ == "__main__":
    run()
