"""The installed command, and `python -m printkit`."""

import atexit
import gc
import os
import signal
import sys
from contextlib import suppress
from typing import NoReturn

_NO_MEMORY = "there is not enough memory for this run.\n  hint: split it, or use smaller pictures"


def run() -> NoReturn:
    """It skips Python's teardown, which is a tenth of a short run."""
    # Imports and layouts make many small objects and few cycles, so collecting only costs time.
    gc.set_threshold(200_000, 50, 100)
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            # As an exception, it lets the run clear its unfinished files away.
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    code, message = _outcome()
    with suppress(OSError, ValueError):
        if sys.stderr:
            print(message, end="\n" * bool(message), file=sys.stderr, flush=True)
    atexit._run_exitfuncs()  # They remove temporary folders.
    os._exit(code)


def _outcome() -> tuple[int, str]:
    """The exit code, and anything that is left to say."""
    try:
        from printkit.cli import main

        try:
            main(prog_name="printkit")
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except SystemExit as finished:
        code = finished.code or 0
        return (code, "") if isinstance(code, int) else (1, str(code))
    except KeyboardInterrupt:
        return 130, ""
    except MemoryError:
        return 1, _NO_MEMORY
    except OSError as error:
        # Each file has its own message nearer the work. These are the system's other refusals.
        return 1, f"{error.filename or 'standard output'}: {error.strerror or error}."
    return 0, ""


if __name__ == "__main__":
    run()
