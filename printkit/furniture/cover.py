"""What every kit's cover says, for a game to put on its own page."""

from collections.abc import Callable
from typing import Any

from printkit.furniture.pages import footer, page
from printkit.furniture.prose import bullets, table
from printkit.game import Contents, Context, Section
from printkit.page import (
    SANS,
    SERIF,
    Block,
    Column,
    Draw,
    Fitted,
    Piece,
    Row,
    Rule,
    Style,
    Text,
    clipped,
    rect,
)
from printkit.rules import count

_MOST_ROWS, _LONGEST_WORD = 22, 18


def cover_text(
    contents: Contents,
    heading: Callable[[str], Block],
    style: Style,
    stripe: str,
    is_low: bool = False,
) -> Fitted:
    """Who gets which sheets, what to bring and how to print, sized to fill its box.

    If it `is_low`, the notes stand beside the contents and not under them.
    """

    def at(size: float) -> Block:
        body = style.but(size=size)
        box = Draw(lambda at: [rect(at, None, "ink", 0.7, radius=1)]).sized(10)
        notes = (
            Column(heading("Bring"), bullets(contents.bring, body, box), gap=size / 2),
            Column(heading("Printing"), Text(_printing(contents), body), gap=size / 2),
        )
        title = heading(f"In this kit: {count(contents.sheets, 'sheet')}")
        listed = _listing(contents, body, stripe)
        if is_low:
            left = Column(title, listed.grow(), gap=size / 2)
            return Row(left.grow(4), Column(*notes, gap=size).grow(3), gap=size * 2)
        return Column(
            Column(title, listed, gap=size / 2), Row(*notes, gap=size * 2), gap=size * 1.6
        )

    return Fitted(at, style.size, 7).grow()


def _printing(contents: Contents) -> str:
    secrecy = "" if contents.whole_game else " Hand each player only their own sheets."
    return f"{contents.printing} Count sheets down the pile: this one is 1.{secrecy}"


def _brief(text: str, most: int) -> str:
    """Short enough for its column, with no word that could be wider than that."""
    # Capitals are about a third wider than small letters.
    words = (clipped(word, _LONGEST_WORD * (3 - word.isupper()) // 3) for word in text.split())
    return clipped(" ".join(words), most)


def _listing(contents: Contents, style: Style, stripe: str) -> Block:
    def columns(section: Section) -> tuple[str, str]:
        if contents.whole_game:
            return _brief(section.title, 60), _brief(section.for_whom, 120)
        return _brief(section.for_whom, 28), _brief(section.title, 60)

    rows = [
        (str(first) if first == last else f"{first}–{last}", *columns(s))
        for s, first, last in contents.sections
    ]
    if len(rows) > _MOST_ROWS:
        first, rest = contents.sections[_MOST_ROWS - 1][1], len(rows) - _MOST_ROWS + 1
        rows[_MOST_ROWS - 1 :] = [(f"{first}–{contents.sheets}", "", f"{rest} more sections")]
    style = style.but(floor=7)
    styles = style.but(colour="accent", bold=True, align="centre"), style.but(bold=True), style
    header = ("Sheet", "What", "How") if contents.whole_game else ("Sheet", "For", "What")
    padding = (style.size * 0.3, 6)
    heads = style.but(colour="muted", italic=True)
    return table(
        rows,
        styles,
        ("fit", 1, 1.4 if contents.whole_game else 2),
        header=header,
        header_style=heads,
        stripe=stripe,
        padding=padding,
        gap=14,
    )


def plain_cover(context: Context[Any], contents: Contents) -> Piece:
    """The cover of a whole game's kit, for a game that has none of its own."""
    game, stock, body = context.game, context.paper.page, Style(SANS, 13)

    def heading(title: str) -> Block:
        return Column(Text(title, body.but(size=15, bold=True)), Rule("ink", 1.2), gap=3)

    words = Column(
        Text(game.title, Style(SERIF, 46, bold=True, floor=16, leading=1.1), max_lines=2),
        Text(game.summary, Style(SERIF, 15, "muted", italic=True)).pad(0, 0, 26),
        cover_text(contents, heading, body, "#f2f2f2"),
        gap=8,
    )
    return Piece("Cover", stock, page(stock, words.pad(40, 14, 10), footer(game.credit)))
