"""A folder for each vendor, with all of a run's parts that it can take."""

import re
from collections.abc import Sequence
from pathlib import Path

from printkit.export.vendors import instructions, tts
from printkit.export.vendors.card_images import write_uploads
from printkit.export.vendors.folder import Lot, VendorFolder
from printkit.export.vendors.shop import write_shop
from printkit.export.writing import Batch
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.settings import Written
from printkit.page import Piece, Stock, mm
from printkit.page.frames.frame import TextRun
from printkit.press import vendors
from printkit.problems import NOWHERE, Place, Report, count, quote

_NAMES = {
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "shop": "a print shop",
    "tts": "Tabletop Simulator",
}
_PRODUCTS = {"gamecrafter": vendors.GAMECRAFTER, "mpc": vendors.MPC}
_STEPS = "README.txt"


def write_for_vendors(jobs: Sequence[PrintJob], run: Run, batch: Batch) -> list[Written]:
    orders: dict[Path, list[tuple[PrintJob, Lot]]] = {}
    for job in jobs:
        # A partial run gets its own folder, so that a few cards never replace the whole set.
        name = job.target + ("-partial" if "-partial" in job.name else "")
        lot = Lot(job.name, job.title, _taken(job, run.report))
        orders.setdefault(run.out / job.folder / name, []).append((job, lot))
    if len(jobs) == len(run.jobs) and not any(lot.pieces for o in orders.values() for _, lot in o):
        run.report.error(NOWHERE, "there is nothing here for that vendor.", "try --for shop")
    if (url := run.settings.base_url) and not re.fullmatch(r"https?://[^\s/?#]+[^\s?#]*", url):
        message = f"{quote(url)} is not the address of a folder on the web."
        run.report.error(Place("--base-url"), message, "write it as https://example.com/my-game")
    elif url and "tts" not in run.settings.targets:
        run.report.note(Place("--base-url"), "is only used with --for tts.")
    run.verdict()
    return [w for path, order in orders.items() for w in _write(path, order, run, batch)]


def _taken(job: PrintJob, report: Report) -> list[Piece]:
    """The pieces that the vendor can make. The rest are named."""
    by_stock: dict[Stock, list[Piece]] = {}
    for piece in (pieces := [piece for piece in job.pieces if piece.copies]):
        by_stock.setdefault(piece.stock, []).append(piece)
    passed_over = {s: why for s, some in by_stock.items() if (why := _objection(job.target, some))}
    for stock, why in passed_over.items():
        names = list(dict.fromkeys(piece.name for piece in by_stock[stock]))
        more = f" and {len(names) - 3} more" if len(names) > 3 else ""
        message = f"passed over {', '.join(map(quote, names[:3]))}{more}: {why}."
        # A page is only a note, since nobody expects a card printer to make it.
        tell = report.note if stock.kind == "page" else report.warn
        tell(Place(job.title), message, "" if stock.kind == "page" else "use --for home or shop")
    taken = [piece for piece in pieces if piece.stock not in passed_over]
    if job.target == "gamecrafter":
        _check_spine([piece for piece in taken if piece.stock.kind == "booklet"], report)
    return taken


def _objection(target: str, pieces: Sequence[Piece]) -> str:
    stock, vendor = pieces[0].stock, _NAMES[target]
    if target == "shop" or (target == "tts" and tts.takes(stock)):
        return ""
    products = _PRODUCTS.get(target, ())
    if vendors.product_for(stock, products):
        most = vendors.GAMECRAFTER_MOST_PAGES
        too_long = stock.kind == "booklet" and len(pieces) > most
        return f"{vendor} binds {most} pages at most" if too_long else ""
    if stock.kind == "box" and target == "gamecrafter":
        largest = vendors.GAMECRAFTER_BOXES[-1]
        holds = f"{largest.cards} poker cards, in a stack of up to {largest.depth / mm:.1f} mm"
        return f"printkit knows {vendor}'s boxes only for up to {holds}"
    size = f" of {stock.width / mm:.1f} x {stock.height / mm:.1f} mm" * (stock.kind == "card")
    return f"printkit makes no {stock.kind}{size} for {vendor}"


def _check_spine(pages: Sequence[Piece], report: Report) -> None:
    thin, margin = vendors.GAMECRAFTER_THIN_PAGES, vendors.GAMECRAFTER_THICK_SAFE
    for page in pages if len(pages) > thin else ():
        safe = page.stock.box.inset(0, margin)
        runs = ((run, at) for run, at in page.face.walk(TextRun) if isinstance(run, TextRun))
        if not all(safe.contains(at.box(run.box), 0.25) for run, at in runs):
            message = f"text is too near the edge for a booklet of more than {thin} pages."
            hint = f"keep it {margin / mm:.1f} mm from the left and right, or use fewer pages"
            report.error(Place(page.name), message, hint)


def _write(
    path: Path, order: Sequence[tuple[PrintJob, Lot]], run: Run, batch: Batch
) -> list[Written]:
    job, lots = order[0][0], [lot for _, lot in order if lot.pieces]
    folder = VendorFolder(path, batch, run.report, run.settings.progress)
    folder.open({lot.part for _, lot in order}, job.keeps_others and path.name == job.target)
    if not lots and not folder.existed:
        return []
    kept, name = list(folder.parts), path.parent.name
    steps = _fill(folder, lots, job, name, run.settings.base_url)
    folder.write_index(_STEPS, instructions.as_text(f"{name} for {_NAMES[job.target]}", steps))
    folder.close()
    files = sum(len(filed.files) for filed in folder.parts.values())
    description = f"{count(files, 'PDF' if job.target == 'shop' else 'image')} for "
    description += ", ".join(lot.part for lot in lots) or "nothing new"
    description += f"; kept from an earlier run: {', '.join(kept)}" if kept else ""
    advice = f"{_STEPS} in the folder has the steps for {_NAMES[job.target]}."
    if any(entry.get("kind") == "box" for entry in folder.entries):
        advice += " " + instructions.what_the_box_holds(folder.entries, job.to_buy)
    return [Written(path, description, advice)]


def _fill(
    folder: VendorFolder, lots: Sequence[Lot], job: PrintJob, name: str, base_url: str | None
) -> list[str]:
    """Writes the vendor's files, and gives the steps for using them."""
    if job.target == "shop":
        write_shop(folder, lots)
        return list(instructions.shop(folder.entries, job.to_buy))
    if job.target == "tts":
        tts.write_tts(folder, lots, name, base_url)
        return list(instructions.tts(name, base_url, job.to_buy))
    products = _PRODUCTS[job.target]
    write_uploads(folder, lots, products)
    steps = instructions.mpc if job.target == "mpc" else instructions.gamecrafter
    return list(steps(folder.entries, job.to_buy))
