"""The second half of a run: writing everything that it gathered, or nothing."""

from collections.abc import Iterable

from printkit.export.writing import Batch
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.home import write_for_home
from printkit.jobs.run.sources import note_sources
from printkit.jobs.settings import Result, Written


def write_run(run: Run, texts: Iterable[tuple[Written, str | bytes]] = ()) -> Result:
    """`texts` are plain files that belong with the PDFs. Raises if the run has an error."""
    with run.attempt():
        run.selection.finish()
    run.verdict()
    files: list[Written] = []
    with Batch(run.inputs) as batch:
        batch.reserve(run.out / job.folder for job in run.jobs)
        for job in run.jobs:
            if job.target == "home":
                files += write_for_home(job, run, batch)
        if orders := [job for job in run.jobs if job.target != "home"]:
            from printkit.jobs.run.vendors import write_for_vendors

            files += write_for_vendors(orders, run, batch)
        note_sources(run, batch)
        for written, text in texts:
            batch.write(written.path, text.encode() if isinstance(text, str) else text)
            files.append(written)
        # Imposition and the vendors may have found more.
        problems = run.verdict()
    return Result(tuple(files), problems)
