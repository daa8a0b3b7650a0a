"""A folder for each vendor, with all of a run's parts that it can take."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from printkit.decks.columns.cards import deck_name
from printkit.export.vendors import instructions, tts
from printkit.export.vendors.card_images import write_uploads
from printkit.export.vendors.folder import Lot, VendorFolder
from printkit.export.vendors.screens import write_screens
from printkit.export.vendors.shop import write_shop
from printkit.export.writing import Batch
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.settings import Settings, Written
from printkit.page import BLEED, Box, Frame, Piece, Stock, mm
from printkit.page.frames.frame import TextRun
from printkit.press import vendors
from printkit.problems import NOWHERE, Place, Report, count, listed, quote

_NAMES = {
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "shop": "a print shop",
    "tts": "Tabletop Simulator",
    "png": "screens",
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
        names = listed(list(dict.fromkeys(piece.name for piece in by_stock[stock])))
        # Nobody expects a card printer to make a page, or a virtual table to have a box.
        tell = report.note if stock.kind == "page" or job.target == "tts" else report.warn
        tell(Place(job.title), f"passed over {names}: {why}.", _remedy(job.target, stock))
    taken = [piece for piece in pieces if piece.stock not in passed_over]
    if job.target == "gamecrafter":
        _check_spine([piece for piece in taken if piece.stock.kind == "booklet"], report)
        _check_drift(taken, Place(job.title), report)
    return taken


def _objection(target: str, pieces: Sequence[Piece]) -> str:
    stock, vendor = pieces[0].stock, _NAMES[target]
    if target in ("shop", "png") or (target == "tts" and tts.takes(pieces)):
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
    size = f" of {stock.width / mm:.1f} x {stock.height / mm:.1f} mm"
    size *= any(product.suits(stock) for product in products)
    size *= stock.kind not in ("page", "box")
    what = {"circle": "round ", "hex": "hex "}.get(stock.shape, "") + stock.noun
    return f"printkit makes no {what}{size} for {vendor}"


def _remedy(target: str, stock: Stock) -> str:
    products, otherwise = _PRODUCTS.get(target, ()), "use --for home or shop"
    if stock.kind in ("page", "box") or vendors.product_for(stock, products):
        return otherwise * (stock.kind != "page")
    near = vendors.nearest_product(stock, products)
    if not near and stock.kind in ("card", "token"):
        near = vendors.nearest_product(stock._replace(kind="card", shape="rect"), products)
    if not near:
        return otherwise
    shape = f" and shape {near.shape}" * (near.shape != stock.shape)
    return f"the nearest that it takes is size {near.size}{shape}, its {near.name}; or {otherwise}"


def _text_outside(side: Frame, is_safe: Callable[[Box], bool]) -> bool:
    runs = ((run, at) for run, at in side.walk(TextRun) if isinstance(run, TextRun))
    return not all(is_safe(at.box(run.box)) for run, at in runs)


def _check_drift(pieces: Sequence[Piece], place: Place, report: Report) -> None:
    """The smallest pieces have a narrower safe zone than the vendor's."""
    small = ((p, p.stock._replace(safe=BLEED)) for p in pieces if p.stock.safe < BLEED - 0.1)
    if names := [piece.name for piece, stock in small if _text_outside(piece.face, stock.is_safe)]:
        message = f"the cut may drift by 3 mm, and reach the text of {listed(names)}."
        report.warn(place, message, "look at the proofs, or use a size of 19mm or more")


def _check_spine(pages: Sequence[Piece], report: Report) -> None:
    thin, margin = vendors.GAMECRAFTER_THIN_PAGES, vendors.GAMECRAFTER_THICK_SAFE
    for page in pages if len(pages) > thin else ():
        safe = page.stock.box.inset(0, margin)
        if _text_outside(page.face, partial(safe.contains, slack=0.25)):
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
    for whole, lot in order:
        made = {piece.stock for piece in lot.pieces}
        lacking = (p for p in whole.pieces if p.copies and p.stock not in made)
        folder.left_out[lot.part] = [p.name for p in lacking if p.stock.kind != "page"]
    kept, name = list(folder.parts), path.parent.name
    # A deck's title is its file's name, and a game's is followed by the part's.
    title = deck_name(job.title) if job.table else job.title.rpartition(": ")[0] or job.title
    steps = _fill(folder, lots, job, name, title, run.settings)
    folder.write_index(_STEPS, instructions.as_text(f"{title} for {_NAMES[job.target]}", steps))
    folder.close(title, job.to_buy)
    names = (name for filed in folder.parts.values() for name in filed.files)
    kinds = Counter("PDF" if name.endswith(".pdf") else "image" for name in names)
    description = " and ".join(count(n, kind) for kind, n in kinds.items()) or "no files"
    description += " for "
    description += ", ".join(lot.part for lot in lots) or "nothing new"
    description += f"; kept from an earlier run: {', '.join(kept)}" if kept else ""
    about = (
        "says what they are" if job.target == "png" else f"has the steps for {_NAMES[job.target]}"
    )
    advice = f"{_STEPS} in the folder {about}."
    if any(entry.get("kind") == "box" for entry in folder.entries):
        advice += " " + instructions.what_the_box_holds(folder.entries, job.to_buy)
    return [Written(path, description, advice)]


def _fill(
    folder: VendorFolder,
    lots: Sequence[Lot],
    job: PrintJob,
    name: str,
    title: str,
    settings: Settings,
) -> list[str]:
    """Writes the vendor's files, and gives the steps for using them."""
    if job.target == "shop":
        write_shop(folder, lots)
        return list(instructions.shop(folder.entries, job.to_buy))
    if job.target == "tts":
        tts.write_tts(folder, lots, name, title, settings.base_url)
        return list(instructions.tts(name, settings.base_url, job.to_buy))
    if job.target == "png":
        write_screens(folder, lots, settings.dpi)
        return list(instructions.png(folder.entries, settings.dpi))
    products = _PRODUCTS[job.target]
    write_uploads(folder, lots, products)
    steps = instructions.mpc if job.target == "mpc" else instructions.gamecrafter
    return [*steps(folder.entries, job.to_buy), *instructions.left_out(folder.left_out)]
