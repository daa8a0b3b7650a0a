"""The part `booklet`: the rulebook's words on pages that fit in the box."""

from functools import lru_cache

from printkit import BOOKLET, Context
from printkit.page import (
    Art,
    Block,
    Column,
    Fitted,
    Frame,
    Item,
    Piece,
    Rule,
    Space,
    Style,
    Text,
    paginate,
    rect,
)
from printkit.rules.bakarina import Bakarina

from . import wording as text
from .chapters import Chapter, Chapters, chapters_for
from .covers import SHORT_CREDIT, line_up, poster
from .diagrams import TALL
from .figures import suitor_line_up
from .ornaments import bled, cartouche, damask, ornament
from .theme import BODY, FIGURES, THEME
from .typography import heading, listed, numbered, paragraph
from .wording import round_in_brief

# A vendor's thicker booklets need wider margins.
_MOST_PAGES = 20
_COVERS = 2
_SIZES = (9.0, 8.5, 8.0)
_TEXT = BOOKLET.box.inset(14, 14, 23)
_FOLIO = BOOKLET.safe_box.within(20, 9, down=1).moved(0, -1)


@lru_cache(maxsize=1)  # the box needs its page count too
def booklet(context: Context[Bakarina]) -> list[Piece]:
    chapters = chapters_for(context)
    style, bodies = _typeset(chapters)
    bodies += [_diary(style)] * (-(len(bodies) + _COVERS) % 4)
    front = (damask(bled(BOOKLET.box)), *poster(BOOKLET.box, "The rules"))
    faces = [
        Frame(BOOKLET.width, BOOKLET.height, front),
        *(_page(body, number) for number, body in enumerate(bodies, 2)),
        _back_cover(chapters),
    ]
    return [Piece(f"Page {n}", BOOKLET, face, theme=THEME) for n, face in enumerate(faces, 1)]


def _typeset(chapters: Chapters) -> tuple[Style, list[Block]]:
    """The inside pages: each chapter starts one, unless an edited deck's example leaves no room."""
    for size in _SIZES:
        style = BODY.but(size=size, leading=1.2)
        parts = _chapters(chapters, style)
        bodies = [body for part in parts for body in _flow(part)]
        if len(bodies) + _COVERS <= _MOST_PAGES:
            return style, bodies
    return style, _flow(Column(*parts, gap=style.size))


def _chapters(chapters: Chapters, style: Style) -> list[Block]:
    """The chapters, ordered so that the table and the labelled card face their keys."""
    suitors, example, width = chapters.game.suitors, chapters.example, _TEXT.width
    shown, names = chapters.diagrams, style.but(size=7.5)
    portraits = [
        suitor_line_up(suitors[:3], 40, names),
        suitor_line_up(suitors[3:], 40, names).pad(0, 18),
    ]
    card, key = chapters.labelled(style, 124)
    story = chapters.story(style)
    opening = (
        story._replace(blocks=[Column(Art(line_up()), Rule("gold", 1.2)), *story.blocks]),
        chapters.suitors(style, portraits),
    )
    playing = (
        Chapter("The Table", [shown.set_up(width, style, TALL)]),
        Chapter("The Cards", [card.align()]),
        Chapter("Reading a Card", [paragraph(text.CARD, style), key, shown.suits(style)]),
        chapters.perils(style, 62),
        chapters.talk(style),
        chapters.draft(style, 36, stacked=True),
        chapters.sort(style, 28),
        chapters.pay(style, 104),
        chapters.resolve(style),
        chapters.ending(style, 1),
    )
    return [
        *(chapter.spaced(style) for chapter in opening),
        _preparing(chapters, style),
        *(chapter.spaced(style) for chapter in playing),
        *(
            Chapter(title, [*blocks]).spaced(style)
            for title, blocks in example.in_small(style, width)
        ),
        chapters.advice(style, 46).spaced(style),
        chapters.house_rules(style).align(),
    ]


def _preparing(chapters: Chapters, style: Style) -> Block:
    """The components and the steps share a page, in slightly smaller type if they must."""

    def at(size: float) -> Block:
        small = style.but(size=size, leading=1.15)
        parts = Chapter("Components", [listed(text.components(chapters.game), small)])
        steps = Chapter("Setting Up", [numbered(text.SET_UP, small)])
        return Column(parts.set(style), steps.set(style), gap=7, spread=True).pad(0, 0, 2)

    return at(Fitted(at, style.size, _SIZES[-1]).size_for(_TEXT.width, _TEXT.height))


def _flow(block: Block) -> list[Block]:
    return paginate(block, _TEXT.width, _TEXT.height)


def _page(body: Block, number: int) -> Frame:
    box = BOOKLET.box
    items: list[Item] = [
        rect(bled(box), "cream"),
        *body.place(_TEXT),
        *Rule("gold", 0.7).place(_FOLIO._replace(x=_TEXT.x, width=_FOLIO.x - _TEXT.x)),
        *Rule("gold", 0.7).place(_FOLIO._replace(x=_FOLIO.right, width=_FOLIO.x - _TEXT.x)),
        *Text(str(number), Style(FIGURES, 8, "accent", 1, align="centre"), valign="middle").place(
            _FOLIO
        ),
    ]
    return Frame(box.width, box.height, tuple(items))


def _diary(style: Style) -> Block:
    """A filler page, since a booklet's page count is a multiple of four."""
    prompt = Text("Whom did you marry, and how did it go?", style.but(italic=True))
    lines = [Column(Space(), Rule("rule", 0.4)).tall(20.2)] * 9
    return Column(heading("Her Diary", style), prompt, *lines)


def _back_cover(chapters: Chapters) -> Frame:
    box, style = BOOKLET.box, BODY.but(size=10, leading=1.15)
    panel = box.inset(12)
    steps = (f"**{title}.** {line}" for title, line in round_in_brief(chapters.house))
    small = style.but(size=7.5, colour="accent", align="centre")
    words = Column(
        heading("Each Round", style),
        numbered(steps, style),
        Art(ornament("divider")).wide(90),
        Text(SHORT_CREDIT, small),
        align="centre",
        spread=True,
    )
    items = (damask(bled(box)), *cartouche(panel), *words.place(panel.inset(11)))
    return Frame(box.width, box.height, items)
