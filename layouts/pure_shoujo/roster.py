"""People to bring into the story: the sample class, and rolled classmates and teachers."""

import re
from collections.abc import Callable, Sequence

from printkit import Context, furniture
from printkit.page import Block, Column, Draw, Frame, Grid, Piece, Row, Rule, Stock, Text
from printkit.rules import Npc, Place
from printkit.rules.pure_shoujo import Data
from printkit.rules.pure_shoujo.model import Kind
from printkit.rules.pure_shoujo.school import STAFF, as_npc

from .ornaments import GUTTER, Slant, in_colours, panel
from .pages import banner, heading, page, tied, tiles
from .portraits import portrait_panel
from .tabs import titled
from .theme import BODY, LABEL, PROMPT, ROSE, TEAL, THEME, drawing
from .wording import KIND_NAMES, PUPILS_AND_ADULTS

# A file of NPCs may give either kind.
_ADULTS = (STAFF, "Teacher")
_COLUMNS, _LEAN = 2, 8
_WORDS = PROMPT.but(size=10, floor=7, leading=1.12)
_VIRTUE = LABEL.but(colour="ink", bold=False, align="centre", upper=True, tracking=0.03)
_TIE_ICONS: dict[Kind, str] = {
    "friend": "blossom",
    "enemy": "anger",
    "significant other": "heart",
    "nemesis": "bolt",
    "true love": "rose",
}


def roster(context: Context[Data]) -> list[Piece]:
    cast = context.data.cast
    blurb = f"Play one now, or bring one in on a King or a Queen.\n{PUPILS_AND_ADULTS}"
    top = banner(cast.name, blurb, 3, ("joy", "gaze"), "classroom")
    people = [as_npc(one, context.data.words) for one in cast.characters]
    entries = map(_entry, people, context.portraits(cast.characters))
    return _pages(context, "Class roster", top, list(entries), 12)


def npc_pages(context: Context[Data], npcs: Sequence[Npc]) -> list[Piece]:
    blurb = "Play one as a Cameo, who fails every roll.\nVirtues count once a card brings one in."

    def whole(stock: Stock, title: str, body: Block) -> Frame:
        return page(stock, [banner(title, blurb, 1, ("wink", "joy"), "lockers"), body])

    return furniture.npc_pages(context, npcs, dealers_look(whole), "Classmates and staff")


def dealers_look(whole: Callable[[Stock, str, Block], Frame]) -> furniture.Look:
    """Cards like the roster's entries, each over a panel of facts."""
    icons = {KIND_NAMES[kind]: drawing(name) for kind, name in _TIE_ICONS.items()}
    return furniture.Look(THEME, whole, _section, _box, icons=icons, card=_card)


def _section(title: str) -> Block:
    return Row(heading(title).hug(), Rule("tone", 1.2), gap=8).pad(3, 0, 0)


def _box(child: Block) -> Block:
    return panel(child, padding=(8, 10))


def _card(who: Npc, portrait: Block | None, facts: Block, size: float) -> Block:
    about = Column(
        Text(who.kind, LABEL.but(size=9, floor=7)) if who.kind else None,
        Text(tied(who.concept), _WORDS.but(size=min(size, 11), italic=True)),
        gap=2.5,
        valign="middle",
    )
    words = Column(about.grow(), _scores(who), gap=4)
    top = _pictured(who, portrait, words, min(88, size * 9)).tall(56 + size * 5)
    card = Column(top, panel(facts, padding=(size - 4, 9)).grow())
    return in_colours(card, TEAL if who.kind in _ADULTS else ROSE)


def _pictured(who: Npc, portrait: Block | None, words: Block, width: float) -> Block:
    face = portrait_panel(portrait, Slant(right=_LEAN)).wide(width)
    return Row(face, titled(who.name, words, Slant(left=_LEAN), gap=4, place=Place(who.name)))


def _pages(
    context: Context[Data], name: str, top: Block, entries: list[Block], each: int
) -> list[Piece]:
    stock, pieces = context.paper.page, []
    for start in range(0, len(entries), each):
        cells = entries[start : start + each]
        cells += [Draw(lambda _: [])] * (each - len(cells))
        face = page(stock, [top, Grid(cells, _COLUMNS, GUTTER).grow()])
        pieces.append(Piece(name, stock, face, theme=THEME))
    return pieces


def _entry(npc: Npc, portrait: Block | None) -> Block:
    """A short entry: the face beside everything else."""
    place, style = Place(npc.name), _WORDS.but(size=9.5)
    concept = Text(tied(npc.concept), style.but(italic=True), place=place, valign="middle")
    listed = _unbroken(npc.details["Specialties"])
    specialties = Text(listed, style.but(size=9), place=place, valign="middle")
    words = Column(concept.grow(), _scores(npc), specialties.tall(21), gap=3)
    entry = _pictured(npc, portrait, words, 80)
    return in_colours(entry, TEAL if npc.kind in _ADULTS else ROSE, measured=False)


def _unbroken(text: str) -> str:
    """A list breaks between its short items, and never inside one."""
    items = re.split(r"(?<=[,;]) ", text)
    return " ".join(one.replace(" ", "\u00a0") if len(one) < 34 else tied(one) for one in items)


def _scores(npc: Npc) -> Block:
    figure = BODY.but(size=13, bold=True, leading=1, colour="accent", align="centre")
    scores = npc.numbers.items()
    return tiles([(Text(name[:3], _VIRTUE), Text(value, figure)) for name, value in scores])
