"""People to bring into the story: the sample class, and rolled classmates and teachers."""

import re
from collections.abc import Callable, Sequence

from printkit import Context, furniture
from printkit.page import Art, Block, Column, Draw, Frame, Grid, Piece, Row, Stock, Text
from printkit.rules import Npc, Place
from printkit.rules.pure_shoujo import Data
from printkit.rules.pure_shoujo.model import Kind
from printkit.rules.pure_shoujo.school import TEACHER, as_npc

from .ornaments import GUTTER, Slant, in_colours, panel
from .pages import banner, heading, page, tied
from .portraits import portrait_panel
from .theme import BODY, HEADING, LABEL, PROMPT, ROSE, TEAL, THEME, drawing
from .wording import KIND_NAMES, PUPILS_AND_ADULTS

_COLUMNS, _LEAN = 2, 8
_WORDS = PROMPT.but(size=10, floor=7, leading=1.12)
_VIRTUE = PROMPT.but(size=7.5, align="centre", tracking=-0.02)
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

    return furniture.npc_pages(context, npcs, dealers_look(whole), "Classmates and teachers")


def dealers_look(whole: Callable[[Stock, str, Block], Frame]) -> furniture.Look:
    """Cards like the roster's entries, each over a panel of facts."""
    icons = {KIND_NAMES[kind]: drawing(name) for kind, name in _TIE_ICONS.items()}
    return furniture.Look(THEME, whole, heading, panel, icons=icons, card=_card)


def _card(who: Npc, portrait: Block | None, facts: Block, size: float) -> Block:
    words = Column(
        Text(who.kind, LABEL.but(size=8, floor=7)) if who.kind else None,
        Text(who.name, HEADING.but(size=size * 1.45, floor=7), max_lines=1),
        Text(tied(who.concept), _WORDS.but(size=min(size, 11.5), italic=True)).grow(),
        _scores(who),
        gap=1.5,
    )
    face = portrait_panel(portrait, Slant(right=_LEAN)).wide(min(66, size * 7))
    top = Row(face, panel(words, Slant(left=_LEAN), padding=(6, 5))).tall(42 + size * 6.8)
    card = Column(top, panel(facts, padding=(size * 0.5, 9)).grow(), gap=3)
    return in_colours(card, TEAL if who.kind == TEACHER else ROSE)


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
    specialties = Text(
        _unbroken(npc.details["Specialties"]), _WORDS, place=Place(npc.name), valign="middle"
    ).tall(24)
    words = Column(_who(npc), _scores(npc), specialties, spread=True)
    face = portrait_panel(portrait, Slant(right=_LEAN)).wide(66)
    return _coloured(npc, Row(face, panel(words, Slant(left=_LEAN), padding=(5, 5))))


def _unbroken(text: str) -> str:
    """A list breaks between its short items, and never inside one."""
    items = re.split(r"(?<=[,;]) ", text)
    return " ".join(one.replace(" ", "\u00a0") if len(one) < 34 else tied(one) for one in items)


def _coloured(npc: Npc, entry: Block) -> Block:
    return in_colours(entry, TEAL if npc.kind == TEACHER else ROSE, measured=False)


def _who(npc: Npc) -> Block:
    place = Place(npc.name)
    return Column(
        Text(npc.name, HEADING.but(size=15, floor=8), max_lines=1, place=place),
        Text(tied(npc.concept), _WORDS.but(italic=True), place=place),
        valign="middle",
    )


def _scores(npc: Npc) -> Block:
    figure = BODY.but(size=14, bold=True, leading=1.05, colour="accent", align="centre")

    def score(virtue: str, value: str) -> Block:
        icon, label = Art(drawing(f"virtue-{virtue.lower()}"), "accent"), Text(virtue, _VIRTUE)
        return Column(icon.tall(10), Text(value, figure), label).grow(label.width() + 4)

    return Row(*(score(*each) for each in npc.numbers.items()))
