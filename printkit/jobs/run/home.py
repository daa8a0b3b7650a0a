"""PDFs for a home printer, and how to print them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from printkit.export.pdf.document import write_pdf
from printkit.export.pdf.seal import is_the_users
from printkit.export.writing import Batch, free_path
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.settings import Written
from printkit.press.imposition import impose_sections
from printkit.press.sheets import Flip, Page, Printer, Sheet, backs_of, in_order, is_two_sided
from printkit.problems import count


def how_to_print(printer: Printer, two_sided: bool) -> str:
    size = f"on {printer.paper.name} at actual size (100%)"
    if not two_sided:
        return f"Print single-sided {size}"
    if printer.backs == "manual":
        return (
            f"Print the fronts file single-sided {size}. Put the stack back in the tray, turned "
            f"over on its {printer.flip} edge, so that sheet 1 feeds first and its blank side is "
            "printed; then print the backs file. Try one sheet first"
        )
    return f"Print double-sided, flipping on the {printer.flip} edge, {size}"


def write_for_home(job: PrintJob, run: Run, batch: Batch) -> list[Written]:
    # A form or a file to send ignores this printer's settings, so that it stays one file.
    printer = Printer(run.paper) if job.fillable or job.to_send else run.printer
    sheets = impose_sections(job.sections, printer, job.title)
    if not sheets:
        return []
    two_sided = is_two_sided(sheets)
    advice = f"{how_to_print(printer, two_sided)}.{_how_to_finish(sheets)}"
    if len(job.sections) == 1 and (held := [name for piece in job.pieces for name in piece.holds]):
        advice += f" Use card. It has room for only these parts: {', '.join(dict.fromkeys(held))}."
    if job.fillable:
        advice = "Fill in with any PDF viewer, save, and give the file to `printkit sheet`."

    def write(suffix: str, pages: Sequence[Page], flip: Flip | None = None) -> Written:
        path = free_path(run.out / job.folder / f"{job.name}{suffix}.pdf", is_the_users, run.report)
        pdf = partial(
            write_pdf,
            pages=pages,
            title=job.title + suffix.replace("-", ", "),
            flip=flip,
            fillable=job.fillable,
            records=job.records,
            track=lambda pages: run.settings.progress(pages, path.name),
        )
        batch.write(path, pdf)
        return Written(path, _describe(job, sheets, len(pages)), advice, len(pages))

    if two_sided and printer.backs == "manual":
        files = [write("-fronts", [s.front for s in sheets]), write("-backs", backs_of(sheets))]
    else:
        files = [write("", in_order(sheets), printer.flip if two_sided else None)]
    if run.since and job.records:
        advice += f" Next time, give --since {files[0].path}."
        if job.name.endswith("-partial-2"):
            advice += f" It has a new name so that {run.since.name} is kept."
    return [replace(file, advice=advice) for file in files]


def _how_to_finish(sheets: Sequence[Sheet]) -> str:
    ways = list(dict.fromkeys(sheet.finishing for sheet in sheets))
    if len(ways) > 1:
        return " Each sheet that is to be cut says how in its margin."
    return f" Then {ways[0]}." if ways[0] else ""


def _describe(job: PrintJob, sheets: Sequence[Sheet], pages: int) -> str:
    text = count(pages, "page") + (
        f" on {count(len(sheets), 'sheet')}" if pages > len(sheets) else ""
    )
    totals: Counter[str] = Counter()
    for piece in job.pieces:
        totals[piece.stock.noun] += piece.copies * (piece.stock.kind in ("card", "token"))
    return ", ".join([text, *(count(total, noun) for noun, total in totals.items() if total)])
