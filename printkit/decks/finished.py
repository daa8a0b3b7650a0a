"""Finished pictures as pieces: edge to edge, with no frame, and never stretched."""

import math
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path, PureWindowsPath
from typing import NamedTuple

from printkit.decks.columns.roles import ColumnRoles, is_picture
from printkit.decks.sizes import piece_stock
from printkit.decks.template.colours import shades
from printkit.inputs.files import find_file, find_picture, names_in
from printkit.inputs.records import Table, TableRow
from printkit.limits import CARDS
from printkit.page import BLEED, Box, Frame, Item, Pen, Piece, Stock, Theme, group, inch, mm, turn
from printkit.page.frames.frame import Flaw, Picture
from printkit.page.pictures.bitmaps import Bitmap
from printkit.page.pictures.drawings import fitted, place_art
from printkit.page.pictures.photo import coarseness, load_picture
from printkit.press.stock import CARD_STOCKS, POKER
from printkit.problems import Place, PrintkitError, Report, count, listed, quote, refusal

# Proportions this close are the same: 63 x 88 mm is a poker card.
_ALIKE = 0.008
_LEAST_BLEED, _MOST_BLEED = 1.4 * mm, 4.6 * mm
# `Goblin[face,12]`, as The Game Crafter names its files.
_MARKED = re.compile(r"(.*?)(?:\[(face|back)(?:, ?(\d{1,6}))?\]|(?:^|[ _.-]+)(back))?", re.I | re.S)
_FRONT = re.compile(r"[ _.-]+(?:front|face)$", re.I)
# For the deck's box.
_LOOK = Theme(dict(shades("#27406e")))


class Side(NamedTuple):
    """A picture's `name`, which starts at `folder`, and where it was given."""

    folder: Path
    name: str
    place: Place

    @classmethod
    def of(cls, file: Path) -> "Side":
        return cls(file.parent, file.name, Place(str(file)))

    def load(self) -> tuple[Path, Frame | Bitmap]:
        file = find_picture(self.folder, self.name, self.place)
        return file, load_picture(file, self.place)


class Design(NamedTuple):
    name: str
    face: Side
    back: Side | None
    copies: int
    place: Place
    cells: Mapping[str, str] = {}


class _Fit(NamedTuple):
    """The picture's own bleed, in points, and whether it lies the other way from its piece."""

    bleed: float
    turned: bool


def designs_in(folder: Path, back: Path | None, report: Report) -> list[Design]:
    """`back.png` is the shared back, and `goblin-back.png` that of `goblin.png`."""
    names = [name for name in names_in(folder) if not name.startswith(".")]
    faces, backs = [], {}
    for name in sorted(filter(is_picture, names), key=_in_order):
        match, side = _MARKED.fullmatch(Path(name).stem.strip()), Side.of(folder / name)
        assert match
        if (match[2] or match[4] or "").lower() == "back":
            backs[match[1].casefold()] = side
        else:
            faces.append(Design(match[1], side, None, int(match[3] or 1), side.place))
    # `goblin-front` pairs with `goblin-back`, but a card called `Cold Front` keeps its name.
    faces = [
        face._replace(name=stem)
        if (stem := _FRONT.sub("", face.name)).casefold() in backs
        else face
        for face in faces
    ]
    shared = backs.pop("", None) or backs.pop("card", None)
    shared = Side.of(back) if back else shared
    # With no face of its name, `Strike Back.png` is a card.
    for stem in backs.keys() - {face.name.casefold() for face in faces}:
        side = backs.pop(stem)
        if not shared and side.name.lower().rpartition(".")[0].endswith("]"):
            shared = side
        else:
            faces.append(Design(Path(side.name).stem, side, None, 1, side.place))
            message = "printed as a face, since no face has the rest of its name."
            report.note(side.place, message, "name the back of all cards back.png")
    if not faces:
        hint = "put a PNG, JPEG, WebP or SVG file in it for each face, or name a table"
        if inner := [name for name in names if name != "output" and (folder / name).is_dir()]:
            hint = f"name the folder that has them, such as {folder / inner[-1]}"
        raise refusal(Place(str(folder)), "this folder has no pictures of faces.", hint)
    if (total := sum(face.copies for face in faces)) > CARDS:
        message = f"this is {total:,} cards, over the limit of {CARDS:,}."
        raise refusal(Place(str(folder)), message, "split the folder")
    unsurprising = ("Thumbs.db", "desktop.ini", "output")
    if others := [name for name in names if not is_picture(name) and name not in unsurprising]:
        report.note(Place(str(folder)), f"passed over {listed(others)}: only pictures print.")
    faces.sort(key=lambda face: _in_order(face.face.name))
    return [face._replace(back=backs.get(face.name.casefold(), shared)) for face in faces]


def is_finished(table: Table, roles: ColumnRoles) -> bool:
    """Whether a table has nothing to print but the pictures of faces and backs.

    A name beside an Art column is a title to print. Beside a Face or Front, it only names the card.
    """
    face, back = (roles.columns.get(role, "") for role in ("art", "back_art"))
    rest = {column for column in table.headers if any(row[column] for row in table.rows)}
    rest -= {face, back, roles.columns.get("quantity"), *roles.skipped, *roles.private}
    if not {"face", "front"}.isdisjoint(face.split("_")):
        rest -= {roles.columns.get("title")}
    return bool(face) and not rest and all(row[face] for row in table.rows)


def designs_of(
    rows: Sequence[TableRow], copies: Mapping[int, int], roles: ColumnRoles, folder: Path
) -> list[Design]:
    """`copies` is by row number. A row with no back has any `back.png` beside the table."""
    name, face, back = (roles.columns.get(role, "") for role in ("title", "art", "back_art"))
    shared = Side.of(file) if (file := find_file(folder, "back.png")) else None
    return [
        Design(
            row[name] or PureWindowsPath(row[face]).stem,
            Side(folder, row[face], row.place(face)),
            Side(folder, row[back], row.place(back)) if row[back] else shared,
            copies[row.number],
            row.place(),
            row.cells,
        )
        for row in rows
        if row.number in copies
    ]


def _in_order(name: str) -> list[str]:
    """Card 2 comes before card 10."""
    return [part.zfill(12) if part.isdigit() else part for part in re.split(r"(\d+)", name.lower())]


def stock_for(
    designs: Sequence[Design], size: str | None, shape: str, landscape: bool, place: Place
) -> Stock:
    """With no `size`, the card that most faces suit. It lies the way that most of them do."""
    stock, votes = piece_stock(size, shape, landscape, place), Counter[Stock]()
    choices = [stock] if size or shape != "rect" else list(CARD_STOCKS.values())
    for design in designs:
        try:
            picture = design.face.load()[1]
        except PrintkitError:
            continue
        fits = [(s, fit) for s in choices if (fit := _fit(picture, s))]
        # With a bleed of any width, most proportions would suit some card.
        likely = [(s, fit) for s, fit in fits if _measured(picture, s) is not None]
        likely += [(s, fit) for s, fit in fits if s in (stock, POKER) or not fit.bleed]
        for found, fit in likely[:1]:
            votes[found.turned() if fit.turned else found] += 1
    found = votes.most_common(1)[0][0] if votes else stock
    if shape == "standee":
        return stock
    return found.turned() if landscape and found.height > found.width else found


def finished_pieces(
    designs: Sequence[Design], stock: Stock, source: Path, report: Report
) -> list[Piece]:
    """Also says what was made of the pictures' proportions."""
    bleeds: dict[str, list[str]] = {}

    @cache
    def drawn(file: Path, picture: Frame | Bitmap, quarter_turn: int) -> Frame | None:
        if (fit := _fit(picture, stock)) is None:
            return None
        told = f"a bleed of {fit.bleed / mm:.1f} mm, which is cut off"
        told = told if fit.bleed else "no bleed, so the edges were extended"
        bleeds.setdefault(told, []).append(file.name)
        return _drawn(file, picture, stock, fit, quarter_turn)

    def side(given: Side, quarter_turn: int) -> Frame:
        try:
            file, picture = given.load()
        except PrintkitError as error:
            problem, file = error.problems[0], given.folder / given.name
            flaw = Flaw(stock.box, problem.message, problem.hint, given.place, file=file)
            return Frame(stock.width, stock.height, (flaw,))
        return drawn(file, picture, quarter_turn) or _misfit(file, picture, stock, given.place)

    pieces = [
        Piece(
            name, stock, side(face, 90), back and side(back, -90), _LOOK, copies, place, cells=cells
        )
        for name, face, back, copies, place, cells in designs
    ]
    for told, names in bleeds.items():
        which = count(len(names), "picture") + f" ({listed(names)})" * (len(bleeds) > 1)
        message = f"as {stock.name} {stock.noun}s, {which} {'have' if names[1:] else 'has'} {told}."
        report.note(Place(str(source)), message)
    return pieces


def finished_side(file: Path, stock: Stock, place: Place) -> Frame:
    """One picture as one side of a piece. Any fault is left in the frame, for preflight."""
    design = Design("", Side(file.parent, file.name, place), None, 1, place)
    return finished_pieces([design], stock, file, Report())[0].face


def _measured(picture: Frame | Bitmap, stock: Stock) -> float | None:
    """The bleed, if the pixels are just those of this size at 300 or 600 dpi.

    Nothing else can tell for a square or a circle, whose proportions a bleed does not change.
    """
    for dpi in (300, 600) if isinstance(picture, Bitmap) else ():
        sides = zip(sorted((picture.width, picture.height)), sorted(stock.box[2:]), strict=True)
        short, long = ((pixels * inch / dpi - side) / 2 for pixels, side in sides)
        if abs(short - long) < 1 and (abs(long) < 0.5 or 2.9 * mm < long < 3.3 * mm):
            return long if long > 0.5 else 0
    return None


def _fit(picture: Frame | Bitmap, stock: Stock) -> _Fit | None:
    short, long = sorted((stock.width, stock.height))
    ratio = min(picture.width, picture.height) / max(picture.width, picture.height)
    turned = (picture.width - picture.height) * (stock.width - stock.height) < 0
    if (bleed := _measured(picture, stock)) is not None:
        return _Fit(bleed, turned)
    # A hex is often drawn on a square, whose spare height is cut away.
    if abs(ratio * long / short - 1) < _ALIKE or (stock.shape == "hex" and ratio == 1):
        return _Fit(0, turned)
    bleed = (ratio * long - short) / (1 - ratio) / 2 if ratio < 1 else 0
    return _Fit(bleed, turned) if _LEAST_BLEED <= bleed <= _MOST_BLEED else None


def _drawn(
    file: Path, picture: Frame | Bitmap, stock: Stock, fit: _Fit, quarter_turn: int
) -> Frame:
    trim = stock.box.within(stock.height, stock.width) if fit.turned else stock.box
    at = fitted(picture.width, picture.height, trim.inset(-fit.bleed), "cover")
    lacking = BLEED + stock.foot - fit.bleed
    items: list[Item]
    if isinstance(picture, Bitmap):
        items = coarseness(picture, at, Place(str(file)))
        pixel = at.width / picture.width
        border = max(0, math.ceil(lacking / pixel - 0.01))
        items.append(Picture(picture.extended(border), at.inset(-border * pixel)))
    else:
        # A drawing has no last pixels to repeat, so a larger copy shows around it.
        outer = at.inset(-max(0, lacking))
        inner = at.inset(2)
        hole = [inner[:2], (inner.x, inner.bottom), (inner.right, inner.bottom)]
        rim = Pen().rect(outer).polyline([*hole, (inner.right, inner.y)]).close().path()
        items = [
            place_art(picture, outer, "#000000", fit="cover")._replace(clip=rim),
            place_art(picture, at, "#000000", fit="cover"),
        ]
    whole = group(items, turn(quarter_turn * fit.turned, trim.centre))._replace(file=file)
    return Frame(stock.width, stock.height, (whole,))


def _misfit(file: Path, picture: Frame | Bitmap, stock: Stock, place: Place) -> Frame:
    """The whole picture with white beside it, as a draft prints it, and an error."""
    at: Box = fitted(picture.width, picture.height, stock.box, "contain")
    shown = Picture(picture, at) if isinstance(picture, Bitmap) else place_art(picture, at)
    message = (
        f"{quote(file.name)} is {picture.width:.0f} x {picture.height:.0f}, which is not the shape "
        f"of a {stock.name} {stock.noun}, with or without bleed."
    )
    unit, length, digits = ("in", inch, 2) if re.search(r"\din$", stock.name) else ("mm", mm, 1)
    sides = picture.width, picture.height
    scale = max(stock.box[2:]) / max(sides) / length
    own = "x".join(f"{round(side * scale, digits):g}" for side in sides) + unit
    named = (s.name for s in CARD_STOCKS.values() if _measured(picture, s) is not None)
    is_turned = (picture.width - picture.height) * (stock.width - stock.height) < 0
    shape = stock.turned() if is_turned else stock
    crop = fitted(shape.width, shape.height, Box(0, 0, *sides), "contain")
    hint = f"crop it to {crop.width:.0f} x {crop.height:.0f}"
    hint += " pixels" * isinstance(picture, Bitmap)
    hint += f", or print it as --size {next(named, own)}" * (stock.shape not in ("circle", "hex"))
    items = group([shown])._replace(file=file), Flaw(stock.box, message, hint, place)
    return Frame(stock.width, stock.height, items)
