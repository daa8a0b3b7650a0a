"""A board or a mat: one picture, or one template with no table."""

from pathlib import Path
from typing import Any

from printkit.decks.columns.cards import Card
from printkit.decks.columns.roles import find_roles
from printkit.decks.finished import finished_side
from printkit.decks.template.loading import compile_template, read_template
from printkit.decks.template.properties import Properties
from printkit.game import Context
from printkit.gamefile.components.decks import in_keys
from printkit.gamefile.components.shelf import Maker, Shelf
from printkit.gamefile.components.sizes import read_copies, read_sides
from printkit.gamefile.showcase import title_of
from printkit.inputs.records import Table, TableRow
from printkit.limits import BOARD_SIDE
from printkit.page import Frame, Piece, Stock, inch, mm
from printkit.page.frames.frame import Flaw
from printkit.page.pictures.photo import LOWEST_DPI, load_picture, picture_files
from printkit.press.vendors import DPI
from printkit.problems import Place, Report, quote, refusal

_SMALLEST = 10
# A board is seen from further off than a card, so down to this it is only a warning.
_COARSEST_DPI = 100
_NO_SIZE = "this board has no size.", "add one, as in size: 18x18in or size: a3"

Sides = tuple[float, float]


def read_board(kind: str, name: str, props: Properties, shelf: Shelf) -> Maker | None:
    folder, faults = shelf.folder, len(shelf.folder.report.errors)
    file, sides = folder.path(props, kind), read_sides(props, _SMALLEST)
    landscape, copies = bool(props.flag("landscape")), read_copies(props)
    if file is None or len(folder.report.errors) > faults:
        return None
    place = props.place(kind)

    def pictured(context: Context[Any]) -> list[Piece]:
        stock = _stock(_suiting(file, sides, place))
        face = finished_side(file, stock, place)
        items = (i._replace(hint=in_keys(i.hint)) if isinstance(i, Flaw) else i for i in face.items)
        face = Frame(face.width, face.height, tuple(items))
        return [Piece(title_of(name), stock, face, copies=copies, place=place)]

    def drawn(context: Context[Any]) -> list[Piece]:
        report, files = Report(), list[Path]()
        record = shelf.about.look.restyled(read_template(file, report), folder)
        own = Properties(record, report, record.data)
        if (size := sides or read_sides(own, _SMALLEST)) is None:
            report.stop_on_errors()
            raise refusal(place, *_NO_SIZE)
        stock = _stock((max(size), min(size)) if landscape or own.flag("landscape") else size)
        row = TableRow(str(file), 0, {}, {})
        table = Table(folder.root / name, {}, (row,))
        with folder.confined():
            roles = find_roles(table, (), report)
            template = compile_template(record, table, roles, stock, report, files)
            card, (front, back) = Card(row, template.scope.binding), template.usual
            report.stop_on_errors()
            assert front, "layouts need a table's column, so there is a front or an error"
            face, reverse = front.frame(card), back.frame(card) if back else None
        context.report.add(*report.problems)
        context.inputs.extend([*files, *picture_files([face])])
        folder.refuse_outsiders(files, place)
        return [Piece(title_of(name), stock, face, reverse, template.theme, copies, place)]

    return pictured if kind == "picture" else drawn


def _stock(sides: Sides) -> Stock:
    """Named in inches if it is whole eighths of one, as the user will have typed it."""
    is_inches = all(round(side / inch * 8, 3).is_integer() for side in sides)
    unit, name = (inch, "{:g}x{:g}in") if is_inches else (mm, "{:.4g}x{:.4g}mm")
    return Stock(name.format(*(side / unit for side in sides)), *sides, "board")


def _suiting(file: Path, sides: Sides | None, place: Place) -> Sides:
    """The size, lying the way that the picture does. With none given, a bitmap's at 300 dpi."""
    picture = load_picture(file, place)
    if sides is None:
        sides = picture.width / DPI * inch, picture.height / DPI * inch
        is_likely = all(_SMALLEST <= side / mm <= BOARD_SIDE for side in sides)
        if isinstance(picture, Frame) or not is_likely:
            raise refusal(place, *_NO_SIZE)
    width, height = sides
    if (picture.width - picture.height) * (width - height) < 0:
        width, height = height, width
    if not isinstance(picture, Frame) and (dpi := picture.width / width * inch) < _COARSEST_DPI:
        message = f"{quote(file.name)} would print at {dpi:.0f} dpi, too coarse for a board."
        least, best = (f"{width / inch * each:,.0f}" for each in (LOWEST_DPI, DPI))
        hint = f"export it at least {least} pixels wide, and best {best}; or make the board smaller"
        raise refusal(place, message, hint)
    return width, height
