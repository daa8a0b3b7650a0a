"""Files from beyond a deck's own folders, which a table from someone else could name."""

import os
from collections.abc import Iterable
from pathlib import Path

from printkit.problems import Place, Report


def warn_of_outside_files(files: Iterable[Path], homes: Iterable[Path], report: Report) -> None:
    """`homes` are the folders that these files' names start from. Links are followed."""
    folders = [os.path.realpath(home) for home in homes]
    for file in files:
        real = Path(os.path.realpath(file))
        if not any(map(real.is_relative_to, folders)) and os.path.isfile(real):  # noqa: PTH113
            message = "is outside the deck's folder, and goes into its files even where hidden."
            hint = "check that you mean to share it; copy it into the folder to quieten this"
            report.warn(Place(str(file)), message, hint)
