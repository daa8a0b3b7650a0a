"""The part `booklet`: the rulebook's words on pages that fit in the box."""

from collections.abc import Sequence
from functools import lru_cache

from printkit import BOOKLET, Context
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Layers,
    Panel,
    Piece,
    Rule,
    Space,
    Style,
    Text,
    group,
    paginate,
    place_art,
    rect,
)
from printkit.rules.bakarina import Bakarina

from . import wording as text
from .chapters import Chapter, Chapters, chapters_for
from .covers import SHORT_CREDIT, line_up, poster
from .diagrams import TALL
from .figures import CAPTION, suitor_line_up
from .ornaments import bled, cartouche, damask, ornament
from .scenes import STAGE, scene
from .theme import BODY, FIGURES, THEME
from .typography import heading, listed, numbered, paragraph, plate
from .wording import round_in_brief

# A vendor's thicker booklets need wider margins.
_MOST_PAGES = 20
_COVERS = 2
_SIZES = (9.0, 8.5, 8.0)
_TEXT = BOOKLET.box.inset(13, 14, 25)
_GAP = 6.0
_SHOWN = STAGE.inset(0, 0, 0, 32)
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
    """A page each, ordered so that the labelled card and the table face their keys.

    The gaps are the same on every page, and a picture takes the height that is left.
    """

    def page(title: str, blocks: Sequence[Block | None]) -> Block:
        return Column(heading(title, style), *blocks, gap=_GAP)

    cast = Column(_at_least(30, Draw(_curtain_call)), Rule("gold", 1.2).tall(1.2)).grow()
    pages: tuple[tuple[str, Sequence[Block | None]], ...] = (
        *_opening(chapters, style),
        *_preparing(chapters, style),
        *_playing(chapters, style),
        *chapters.example.in_small(style, _TEXT.width),
        ("House Rules", [cast, listed(text.house_rules(chapters.house), style)]),
    )
    return [page(*each) for each in pages]


def _opening(chapters: Chapters, style: Style) -> list[Chapter]:
    suitors, names = chapters.game.suitors, style.but(size=7.5)
    portraits = [
        suitor_line_up(suitors[:3], 38, names),
        suitor_line_up(suitors[3:], 38, names).pad(0, 20),
    ]
    story, perils = chapters.story(style), chapters.perils(style, 63)
    card, key = chapters.labelled(style, 116)
    hearts = chapters.diagrams.suits(style.but(size=7.5))
    suits = plate(Column(Text("Suits", CAPTION), hearts, gap=4), 4)
    return [
        story._replace(blocks=[_vignette("soup", "grace", 18), *story.blocks]),
        chapters.suitors(style, portraits),
        Chapter("The Cards", [card.align(), paragraph(text.CARD, style)]),
        Chapter("Reading a Card", [key, suits]),
        perils._replace(blocks=[row and row.grow() for row in perils.blocks]),
    ]


def _preparing(chapters: Chapters, style: Style) -> list[Chapter]:
    parts, pieces = chapters.components(style, 70)
    return [
        Chapter("Components", [plate(pieces, 2), parts]),
        Chapter(
            "Setting Up", [_vignette("place-cards", "sweets", 9), numbered(text.SET_UP, style)]
        ),
        Chapter("The Table", [chapters.diagrams.set_up(_TEXT.width, style, TALL)]),
    ]


def _playing(chapters: Chapters, style: Style) -> list[Chapter]:
    shown = chapters.diagrams

    def tip(mood: str) -> Block:
        words = chapters.tip(mood, style.but(size=8, leading=1.15), 24)
        return Panel(words, padding=(3, 5), fill="suit-pale", radius=5)

    def plated(chapter: Chapter, *more: Block) -> Chapter:
        diagram, *rest = chapter.blocks
        return chapter._replace(blocks=[diagram and plate(diagram, 5), *rest, *more])

    talk = [listed(text.TALK, style), shown.talk(style, 2.7).align().grow(), tip("scheming")]
    ending = chapters.ending(style, 1)
    return [
        plated(chapters.draft(style, 42), tip("anxious")),
        plated(chapters.sort(style, 21), tip("dreamy")),
        plated(chapters.pay(style, 96)),
        Chapter("Table Talk", [*talk]),
        plated(chapters.resolve(style)),
        ending,
    ]


def _at_least(height: float, picture: Block) -> Block:
    return Layers(Block().tall(height), picture).grow()


def _curtain_call(box: Box) -> list[Item]:
    cast = line_up()
    height = min(box.height, box.width * cast.height / cast.width)
    return [place_art(cast, box.within(box.width, height, down=1))]


def _vignette(name: str, suit: str, top: float) -> Block:
    """A card's picture in a gilt frame, cropped to the room that the words leave."""

    def paint(box: Box) -> list[Item]:
        edge = rect(box, None, "gold", 1, radius=5)
        view = _SHOWN._replace(y=top, height=_SHOWN.width * box.height / box.width)
        picture = place_art(scene(name, suit, view), box)
        return [group([picture], clip=edge.path), edge]

    return _at_least(60, Draw(paint))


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
