"""Pages for answers that their sheet had no room for."""

from typing import NamedTuple

from printkit.page.blocks import Rule
from printkit.page.fields import LINE_PITCH, Lines
from printkit.page.fonts import SANS
from printkit.page.frames import Field, Flaw, Frame, Item
from printkit.page.geometry import Box, mm
from printkit.page.handwriting import lines_needed, write
from printkit.page.pieces import Answers, Piece, Stock
from printkit.page.text import Text
from printkit.page.theme import HANDWRITING, Style, Theme
from printkit.problems import Place

_MARGIN = 16 * mm
_LABEL_WIDTH = 38 * mm
_GAP = 4.0
_FOOTER = Style(SANS, 7, "muted")
# For pieces that are not pages themselves: a size that both Letter and A4 can hold.
_ANY_PAPER = Stock("continuation", 190 * mm, 255 * mm)


class Rest(NamedTuple):
    """Text still to be written, and the field that it belongs to."""

    field: Field
    text: str
    place: Place

    @classmethod
    def of(cls, key: str, label: str, text: str, place: Place) -> "Rest":
        return cls(Field(key, label, Box(0, 0, 0, 0), "text", HANDWRITING), text, place)


def continuation(rests: list[Rest], sheet: Piece, answers: Answers) -> list[Piece]:
    """As many leaves as `rests` need; two-sided if `sheet` is."""
    stock = sheet.stock if sheet.stock.kind == "page" else _ANY_PAPER
    pages, pending = [], list(rests)
    while pending:
        pages.append(_page(pending, stock, sheet.theme, answers))
    sides = len(sheet.sides)
    leaves = [[*pages[i : i + sides], None] for i in range(0, len(pages), sides)]
    name = f"{sheet.name}, continued"
    return [
        Piece(name, stock, face, back, sheet.theme, answers=answers)
        for face, back, *_ in leaves
        if face
    ]


def _page(pending: list[Rest], stock: Stock, theme: Theme, answers: Answers) -> Frame:
    """Takes what fits on one page off the front of `pending`."""
    area = stock.box.inset(_MARGIN)
    name = answers.title if len(answers.title) <= 40 else answers.title[:39] + "…"
    heading = theme.heading.but(size=20, floor=9, colour="accent", align="left")
    title = Text(f"{name}, continued" if name else "Continued", heading, valign="middle")
    items: list[Item] = [
        *(item for item in title.place(area._replace(height=30)) if _is_drawn(item)),
        *Rule("accent", 1.2).place(Box(area.x, area.y + 34, area.width, 0)),
        *Text(answers.credit, _FOOTER).place(Box(area.x, area.bottom, area.width, 20)),
    ]
    y, width = area.y + 44, area.width - _LABEL_WIDTH
    while pending and (room := int((area.bottom - 8 - y) / LINE_PITCH)) > 0:
        field, text, place = pending.pop(0)
        lines = min(room, lines_needed(text[:10_000], HANDWRITING, width))
        box = Box(area.x + _LABEL_WIDTH, y, width, lines * LINE_PITCH)
        label = field.label if len(field.label) <= 48 else field.label[:47] + "…"
        style = theme.label.but(size=8, floor=7, leading=1.1, colour="accent", align="left")
        beside = Box(area.x, y, _LABEL_WIDTH - 6, LINE_PITCH + _GAP)
        items += Text(label, style, valign="middle").place(beside)
        items += Lines(field.key, label, lines).place(box)[:-1]
        ruled = field._replace(
            box=box, style=HANDWRITING._replace(floor=None), lines=lines, ruled=True
        )
        written, tail = write(ruled, text, place)
        items.append(written)
        if tail:
            pending.insert(0, Rest(field._replace(part=field.part + 1), tail, place))
        y += box.height + _GAP
    return Frame(stock.width, stock.height, tuple(items))


def _is_drawn(item: Item) -> bool:
    """A fault in the name is reported where the name was typed, not again for this heading."""
    return not isinstance(item, Flaw)
