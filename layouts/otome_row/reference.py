"""The rules in brief, as four cards and as one page."""

from collections.abc import Callable, Sequence

from printkit.game import Context
from printkit.page import Block, Box, Column, Item, Panel, Piece, Row, Style, Text, markup
from printkit.rules.otome_row.words import Data

from ..shared.prose import bullets
from ..shared.reference import Side, Topic, reference_cards, reference_text
from .look import (
    BODY,
    DISPLAY,
    HOUSE_MARK,
    SMALL,
    THEME,
    halftone,
    label_strip,
    masthead,
    page,
    picture,
    sprayed,
)
from .summary import subjects


def _sides(context: Context[Data]) -> list[Side]:
    def listed(points: Sequence[str]) -> Callable[[Style], Block]:
        star = picture("star", "accent").sized(7)
        return lambda style: bullets([markup(point) for point in points], style, star)

    return [Side(s.title, [Topic("", listed(s.points))]) for s in subjects(context.data.house)]


def _heading(title: str, style: Style) -> Block:
    return Row(label_strip(title, 12))


def cards(context: Context[Data]) -> list[Piece]:
    every = subjects(context.data.house)

    def dots(box: Box) -> list[Item]:
        return [halftone(box.inset(-9).within(120, 70, 1, 0))]

    def dress(number: int, side: Side, text: Block) -> Block:
        subject = every[number - 1]
        top = Row(sprayed(side.title, 146), picture(subject.icon, "ink").sized(24), valign="top")
        marked = any("†" in point for point in subject.points)
        foot = Row(
            Text(f"Otome Row {number}/{len(every)}", DISPLAY.but(size=7.5)).hug(),
            Text(HOUSE_MARK if marked else "Unofficial play aid", SMALL.but(size=7, align="right")),
        )
        return Panel(Column(top, text, foot, gap=3), padding=(14, 13, 12), behind=dots)

    return reference_cards(_sides(context), _heading, dress, BODY.but(size=12), THEME)


def reference(context: Context[Data]) -> Piece:
    body = Column(
        masthead("The rules", "Everything Kanako would have told you.", 170),
        reference_text(_sides(context), _heading, BODY.but(size=11.5), smallest=10),
        gap=2,
    )
    stock = context.paper.page
    return Piece("Rules in brief", stock, page(stock, body, house_values=True), theme=THEME)
