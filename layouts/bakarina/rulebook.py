"""The part `rules`: four pages to learn the game from."""

from collections.abc import Callable

from printkit import Context
from printkit.page import Block, Column, Fitted, Layers, Piece, Row, Style, Text, paginate
from printkit.rules.bakarina import Bakarina

from . import wording as text
from .chapters import Chapter, Chapters, chapters_for
from .covers import TAGLINE, TITLE
from .figures import suitor_blurbs, suitor_line_up
from .pages import letter, masthead, room
from .theme import BODY, HEADING, THEME
from .typography import aside, badge, heading, paragraph, symbol_key
from .wording import icon_key, round_in_brief

_GUTTER = 20.0
_LARGEST, _SMALLEST = 11.75, 10.0

Page = Callable[[Chapters, Style, float], Block]


def rules(context: Context[Bakarina]) -> list[Piece]:
    chapters, stock = chapters_for(context), context.paper.page
    width, height = room(stock)

    makers = (_opening, _cards, _round, _example)

    def tallest(size: float) -> Block:
        return Layers(*(make(chapters, BODY.but(size=size), width) for make in makers))

    style = BODY.but(size=Fitted(tallest, _LARGEST, _SMALLEST).size_for(width, height))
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


def _pair(style: Style, *chapters: Chapter) -> Block:
    return Row(*(chapter.filled(chapter.set(style)) for chapter in chapters), gap=_GUTTER)


def _opening(chapters: Chapters, style: Style, width: float) -> Block:
    suitors = chapters.game.suitors
    portraits = [suitor_line_up(suitors, style.size * 5.6, style), suitor_blurbs(suitors, style)]
    return _page(
        style,
        masthead(TITLE, TAGLINE, style.size * 9),
        chapters.story(style).set(style),
        chapters.suitors(style, portraits).set(style),
        _pair(style, chapters.components(style, style.size * 9.6), chapters.set_up(style)),
    )


def _cards(chapters: Chapters, style: Style, width: float) -> Block:
    card, key = chapters.labelled(style, style.size * 13.5)
    words = Column(paragraph(text.CARD, style), key, gap=style.size, valign="middle")
    perils = chapters.perils(style, style.size * 6.5)
    return _page(
        style,
        Chapter("The Cards", [Row(card, words, gap=_GUTTER)]).set(style),
        _pair(style, perils, chapters.talk(style)),
        _symbols(style),
        _overview(chapters, style),
    )


def _symbols(style: Style) -> Block:
    entries = list(icon_key().items())
    halves = (symbol_key(dict(half), style) for half in (entries[:4], entries[4:]))
    return Chapter("Symbols", [Row(*halves, gap=_GUTTER)]).set(style)


def _overview(chapters: Chapters, style: Style) -> Block:
    centred, name = style.but(align="centre"), HEADING.but(size=style.size * 1.4)

    def step(number: int, title: str, line: str) -> Block:
        top = Row(badge(number, name.size), Text(title, name).hug(), gap=4, align="centre")
        return aside(Column(top, paragraph(line, centred), gap=3), style)

    steps = (step(n, *each) for n, each in enumerate(round_in_brief(chapters.house), 1))
    return Chapter("A Round at a Glance", [Row(*steps, gap=8)]).set(style)


def _round(chapters: Chapters, style: Style, width: float) -> Block:
    return _page(
        style,
        _pair(style, chapters.draft(style), chapters.sort(style)),
        _pair(style, chapters.pay(style), chapters.resolve(style)),
        chapters.next_round(style).set(style),
        chapters.wedding(style, 2).set(style),
    )


def _example(chapters: Chapters, style: Style, width: float) -> Block:
    first, *steps = chapters.example.in_full(style, width)
    opening = Column(heading(chapters.example.TITLE, style), first, gap=style.size * 0.5)
    return _page(style, opening, *steps, chapters.advice(style).set(style))
