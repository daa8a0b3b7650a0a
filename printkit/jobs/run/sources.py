"""Which table a deck's files came from, since two tables may share an output folder.

It is kept in a hidden file beside them, so that no PDF or upload names the user's folders.
"""

import json
import os
from contextlib import suppress
from pathlib import Path

from printkit.export.writing import Batch
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.problems import Place, quote

_RECORD = ".printkit-sources.json"

# For each target and part: the table's path from the folder, and its worksheet.
Sources = dict[str, tuple[str, str]]


def note_sources(run: Run, batch: Batch) -> None:
    """Warns if this run replaces the files of another table or worksheet."""
    for name in dict.fromkeys(job.folder for job in run.jobs if job.table):
        folder = run.out / name
        sources = _read(folder)
        for job in (job for job in run.jobs if job.folder == name and job.table):
            key, own = f"{job.target}/{job.name}", _source(job, folder)
            table, sheet = sources.get(key, own)
            earlier = Path(os.path.normpath(folder.resolve() / table))
            # A table that is gone was moved or renamed, and is likely to be this one.
            if (table, sheet) != own and os.path.isfile(earlier) and _has_files(folder, job):  # noqa: PTH113
                which = f"the sheet {quote(sheet)} of " if sheet else ""
                message = f"replaced the files of another deck, made from {which}{earlier}."
                hint = "to have both, give each deck its own --out folder, and make that one again"
                run.report.warn(Place(str(folder)), message, hint)
            sources[key] = own
        batch.write(folder / _RECORD, json.dumps(sources, sort_keys=True).encode())


def _source(job: PrintJob, folder: Path) -> tuple[str, str]:
    table = os.path.realpath(job.table or "")
    # On Windows, no path leads from one drive to another.
    with suppress(ValueError):
        table = os.path.relpath(table, folder.resolve())
    return Path(table).as_posix(), job.worksheet


def _has_files(folder: Path, job: PrintJob) -> bool:
    return any(folder.glob(f"{job.name if job.target == 'home' else job.target}*"))


def _read(folder: Path) -> Sources:
    try:
        record = json.loads((folder / _RECORD).read_bytes())
        return {key: (str(table), str(sheet)) for key, (table, sheet) in record.items()}
    except (OSError, ValueError, TypeError, AttributeError, RecursionError):
        return {}
