"""The part `rules`: four pages to learn the game from."""

from printkit import Context
from printkit.page import Block, Column, Fitted, Layers, Piece, Row, Style, paginate
from printkit.rules.bakarina import Bakarina

from . import wording as text
from .chapters import Chapter, Chapters, chapters_for
from .figures import suitor_blurbs, suitor_line_up
from .ornaments import Banner
from .pages import letter, room, title_piece
from .theme import BODY, THEME
from .typography import numbered, outlined, paragraph

_GUTTER = 24.0
_LARGEST, _SMALLEST = 12.0, 10.0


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
    return Row(*(chapter.spaced(style) for chapter in chapters), gap=_GUTTER)


def _opening(chapters: Chapters, style: Style, width: float) -> Block:
    suitors = chapters.game.suitors
    portraits = [suitor_line_up(suitors, style.size * 5.8, style), suitor_blurbs(suitors, style)]
    listed, pieces = chapters.components(style, style.size * 8.6)
    return _page(
        style,
        title_piece(chapters.house, style.size * 38),
        chapters.story(style).set(style),
        chapters.suitors(style, portraits).set(style),
        Chapter("Components", [Row(listed.align("left"), pieces, gap=_GUTTER)]).set(style),
    )


def _cards(chapters: Chapters, style: Style, width: float) -> Block:
    steps = numbered(text.SET_UP, style).align("left")
    set_up = Row(steps, chapters.diagrams.set_up(312, style), gap=12)
    card, key = chapters.labelled(style, style.size * 11.5)
    words = Column(paragraph(text.CARD, style), key, gap=style.size, valign="middle")
    return _page(
        style,
        Chapter("Setting Up", [set_up]).set(style),
        Chapter("The Cards", [Row(card, words, gap=_GUTTER)]).set(style),
        _pair(style, chapters.perils(style, style.size * 6.2), chapters.talk(style)),
    )


def _round(chapters: Chapters, style: Style, width: float) -> Block:
    def boxed(*steps: Chapter) -> Block:
        return Row(*(outlined(step.spaced(style)) for step in steps), gap=10).grow()

    return _page(
        style,
        Banner("Each Round", 16).wide(220).align(),
        boxed(chapters.draft(style, 62), chapters.sort(style, 32)),
        boxed(chapters.pay(style, 132), chapters.resolve(style)),
        chapters.ending(style, 2).set(style),
    )


def _example(chapters: Chapters, style: Style, width: float) -> Block:
    example, advice = chapters.example, chapters.advice(style, 46)
    story = Chapter(example.TITLE, [*example.in_full(style, width)])
    tips = advice._replace(blocks=[Row(*advice.blocks, gap=8)])
    return _page(style, story.spaced(style).grow(), tips.set(style), chapters.house_rules(style))
