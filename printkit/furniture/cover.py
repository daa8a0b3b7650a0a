"""What every kit's cover says, for a game to put on its own page."""

from collections.abc import Callable

from printkit.furniture.prose import bullets, table
from printkit.game import Contents
from printkit.page import Block, Column, Draw, Fitted, Row, Style, Text, clipped, rect
from printkit.rules import count

_MOST_ROWS, _LONGEST_WORD = 22, 18


def cover_text(
    contents: Contents, heading: Callable[[str], Block], style: Style, stripe: str
) -> Block:
    """Who gets which sheets, what to bring and how to print, sized to fill its box."""

    def at(size: float) -> Block:
        body = style.but(size=size)
        box = Draw(lambda at: [rect(at, None, "ink", 0.7, radius=1)]).sized(10)
        notes = Row(
            Column(heading("Bring"), bullets(contents.bring, body, box), gap=size / 2),
            Column(heading("Printing"), Text(_printing(contents), body), gap=size / 2),
            gap=size * 2,
        )
        title = heading(f"In this kit: {count(contents.sheets, 'sheet')}")
        listed = _listing(contents, body, stripe)
        return Column(Column(title, listed, gap=size / 2), notes, gap=size * 1.6)

    return Fitted(at, style.size, 7).grow()


def _printing(contents: Contents) -> str:
    return f"{contents.printing} Hand each player only their own sheets."


def _brief(text: str, most: int) -> str:
    """Short enough for its column, with no word that could be wider than that."""
    return clipped(" ".join(clipped(word, _LONGEST_WORD) for word in text.split()), most)


def _listing(contents: Contents, style: Style, stripe: str) -> Block:
    rows = [
        (
            str(first) if first == last else f"{first}–{last}",
            _brief(s.for_whom, 28),
            _brief(s.title, 60),
        )
        for s, first, last in contents.sections
    ]
    if len(rows) > _MOST_ROWS:
        first, rest = contents.sections[_MOST_ROWS - 1][1], len(rows) - _MOST_ROWS + 1
        rows[_MOST_ROWS - 1 :] = [(f"{first}–{contents.sheets}", "", f"{rest} more sections")]
    style = style.but(floor=7)
    styles = style.but(colour="accent", bold=True, align="centre"), style.but(bold=True), style
    header, padding = ("Sheet", "For", "What"), (style.size * 0.3, 6)
    heads = style.but(colour="muted", italic=True)
    return table(
        rows,
        styles,
        ("fit", 1, 2),
        header=header,
        header_style=heads,
        stripe=stripe,
        padding=padding,
        gap=14,
    )
