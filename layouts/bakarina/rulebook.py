"""The part `rules`: four pages to learn the game from."""

from collections.abc import Callable

from printkit.game import Context
from printkit.page import Block, Column, Fitted, Grid, Piece, Row, Style, Text, paginate
from printkit.rules.bakarina import Bakarina

from . import rules_text as text
from .chapters import Chapter, Chapters
from .covers import TAGLINE, TITLE
from .figures import suitor_line_up
from .stationery import letter, masthead, room
from .theme import BODY, THEME
from .typography import aside, paragraph

_GUTTER = 20.0
_LARGEST, _SMALLEST = 12.5, 10.0

Page = Callable[[Chapters, Style, float], Block]


def rules(context: Context[Bakarina]) -> list[Piece]:
    chapters, stock = Chapters(context.data), context.paper.page
    width, height = room(stock)

    def size_for(make: Page) -> float:
        fitted = Fitted(
            lambda size: make(chapters, BODY.but(size=size), width), _LARGEST, _SMALLEST
        )
        return fitted.size_for(width, height)

    makers = (_opening, _cards, _round, _example)
    style = BODY.but(size=min(map(size_for, makers)))
    # An edited deck's example may need a second page.
    bodies = [
        part for make in makers for part in paginate(make(chapters, style, width), width, height)
    ]
    return [
        Piece(f"Rules, page {number}", stock, letter(stock, body, str(number)), theme=THEME)
        for number, body in enumerate(bodies, 1)
    ]


def _page(style: Style, *blocks: Block) -> Block:
    return Column(*blocks, gap=style.size * 0.8, spread=True)


def _pair(style: Style, left: Chapter, right: Chapter) -> Block:
    return Row(left.set(style), right.set(style), gap=_GUTTER)


def _opening(chapters: Chapters, style: Style, width: float) -> Block:
    portraits = suitor_line_up(chapters.game.suitors, style.size * 5.6, style)
    return _page(
        style,
        masthead(TITLE, f"{TAGLINE} for {text.players(chapters.house)}", style.size * 9),
        chapters.story(style).set(style),
        chapters.suitors(style, [portraits]).set(style),
        _pair(style, chapters.components(style, style.size * 9), chapters.set_up(style)),
    )


def _cards(chapters: Chapters, style: Style, width: float) -> Block:
    card, key = chapters.labelled(style, style.size * 15.5)
    words = Column(paragraph(text.CARD, style), key, gap=style.size, valign="middle")
    perils = chapters.perils(style, style.size * 7)
    return _page(
        style,
        Chapter("The Cards", [Row(card, words, gap=_GUTTER)]).set(style),
        _pair(style, perils, chapters.talk(style)),
        _overview(chapters, style),
    )


def _overview(chapters: Chapters, style: Style) -> Block:
    from .summary import round_in_brief
    from .typography import badge

    centred = style.but(align="centre")
    cells = [
        aside(
            Column(
                badge(n, style.size * 1.8),
                Text(title, THEME.heading.but(size=style.size * 1.4, align="centre")),
                paragraph(line, centred),
                gap=2,
                align="centre",
                valign="top",
            ).grow(),
            style,
        )
        for n, (title, line) in enumerate(round_in_brief(chapters.house), 1)
    ]
    return Chapter("A Round at a Glance", [Row(*cells, gap=8)]).set(style)


def _round(chapters: Chapters, style: Style, width: float) -> Block:
    wedding = paragraph(text.WEDDING, style)
    endings = Grid(chapters.endings(style), 2, _GUTTER, style.size * 0.5)
    return _page(
        style,
        _pair(style, chapters.draft(style), chapters.sort(style)),
        _pair(style, chapters.pay(style), chapters.resolve(style)),
        Chapter("The Ending", [chapters.doom(style), wedding, endings]).set(style),
    )


def _example(chapters: Chapters, style: Style, width: float) -> Block:
    example = chapters.example
    words, cards = example.draft(style, style.size * 26)
    draft = Row(words.align("left"), cards.wide(style.size * 26), gap=_GUTTER)
    lead, *payments = example.pay(style, style.size * 5)
    result = aside(Column(*example.result(style)), style)
    return _page(
        style,
        Chapter("An Example Round", [draft]).set(style),
        Column(*example.sort(style, width), gap=style.size * 0.5),
        Column(lead, Grid(payments, 3, 10), gap=style.size * 0.5),
        result,
    )
