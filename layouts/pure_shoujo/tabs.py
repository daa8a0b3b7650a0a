"""Panels whose title stands on a slanted tab."""

from printkit.page import Block, Box, Column, Draw, Item, Panel, Row, Text, group, polygon
from printkit.rules import Place

from .ornaments import UPRIGHT, Slant, framed
from .pages import step_number
from .theme import HEADING

TAB_HEIGHT = 21.0
PADDING = 9.0
_LEAN = 7.0
_TITLE = HEADING.but(size=13, colour="paper", floor=7)


def tab(title: str, step: int | None = None, place: Place = Place()) -> Block:
    """A step of making a character has its number in a heart."""

    def paint(box: Box) -> list[Item]:
        return [polygon(Slant(left=_LEAN, right=_LEAN).corners(box), "accent")]

    def heart(box: Box) -> list[Item]:
        # Low ink would turn a pale heart dark, and hide its number.
        return [group(step_number(step or 0, 16, "tint", "accent").place(box), low_ink="keep")]

    badge = None if step is None else Draw(heart).sized(16)
    words = Text(title, _TITLE, valign="middle", max_lines=1, place=place)
    return Panel(Row(badge, words, gap=4), padding=(0, 13, 0, 14), behind=paint)


def tab_width(title: str, step: int | None = None) -> float:
    return Text(title, _TITLE).width() + 28 + 20 * (step is not None)


def titled(
    title: str,
    child: Block,
    slant: Slant = UPRIGHT,
    step: int | None = None,
    beside: Block | None = None,
    gap: float = 6,
    place: Place = Place(),
) -> Block:
    """`child` in a panel with a tab in its corner. `beside` takes the rest of the tab's row."""
    width = tab_width(title, step)

    def paint(box: Box) -> list[Item]:
        corners = slant.corners(box)
        # The border crops the tab's left end.
        at = Box(corners[0][0] - 5, box.y, min(width, box.width - 6), TAB_HEIGHT)
        return framed(corners, [group(tab(title, step, place).place(at))])

    head = Row(Block().sized(width - PADDING, TAB_HEIGHT), beside) if beside else None
    body = Column(head or Block().tall(TAB_HEIGHT), child.grow(), gap=gap)
    left, right = (PADDING + abs(lean) / 3 for lean in (slant.left, slant.right))
    return Panel(body, padding=(0, right, 7, left), behind=paint)
