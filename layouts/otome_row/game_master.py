"""The GM's pages: cards for foes, and a digest of the gang under the opening scene."""

from collections.abc import Mapping, Sequence

from printkit import Context
from printkit.furniture import Look, bullets, digest, npc_pages
from printkit.page import (
    Block,
    Box,
    Column,
    Frame,
    Item,
    Panel,
    Piece,
    Row,
    Rule,
    Stock,
    Text,
    tint,
)
from printkit.rules import Npc
from printkit.rules.otome_row import Data, Otome

from .gang_sheet import tags_of
from .ornaments import banner, cut_out, tape_strip
from .pages import masthead, page
from .portraits import posed
from .theme import BODY, DISPLAY, LABEL, THEME

_FOES, _DIGEST = "The foes", "GM only"
_ASIDES = {
    _FOES: "Everybody wants Angel Street.\n4D is four d10s, skill included.",
    _DIGEST: "Turn a tag against her,\nand pay her a Fate for it.",
}


def _page(stock: Stock, title: str, body: Block) -> Frame:
    top = masthead(title, _ASIDES[title], 180)
    return page(stock, Column(top, body.pad(0, 2, 4, 0), gap=4))


_LOOK = Look(
    THEME,
    _page,
    banner,
    panel=lambda child: Panel(child, padding=(8, 10), behind=cut_out),
    portrait=posed,
    number=lambda value: Panel(value, padding=(0, 3), behind=tape_strip),
)


def foe_pages(context: Context[Data], foes: Sequence[Npc]) -> list[Piece]:
    return npc_pages(context, foes, _LOOK, _FOES)


def gang_digest(
    context: Context[Data], gang: Sequence[Otome], opening: Mapping[str, str]
) -> list[Piece]:
    return digest(context, gang, _facts, _LOOK._replace(card=_card), opening, _DIGEST)


def _facts(girl: Otome) -> dict[str, str]:
    tags = {str(number): tag for number, tag in enumerate(tags_of(girl))}
    return {**tags, "Kanako": girl.backstory.kanako, "Dream": girl.backstory.motivation}


class _Shares(Block):
    """Parts with fixed shares of the height, so that neighbouring cards' rules are level."""

    def __init__(self, *parts: tuple[Block, float]) -> None:
        self.parts, self.whole = parts, sum(share for _, share in parts)

    def measure(self, width: float) -> float:
        return max(part.height(width) / share for part, share in self.parts) * self.whole

    def draw(self, box: Box) -> list[Item]:
        rows = (part.tall(box.height * share / self.whole) for part, share in self.parts)
        return Column(*rows).place(box)


def _card(who: Npc, portrait: Block | None, _: Block, size: float) -> Block:
    body, label = BODY.but(size=size, leading=1.14, floor=7), LABEL.but(colour="accent")
    *tags, kanako, dream = who.details.values()

    def fact(title: str, answer: Block) -> Block:
        row = Row(Text(title, label).pad(size * 0.2, 0, 0).wide(44), answer, valign="top")
        return Column(Rule(tint("accent", 0.25), 0.4), row.pad(size * 0.25, 0))

    words = Column(
        Text(who.kind, label),
        Text(who.name, DISPLAY.but(size=size * 1.2)),
        Text(who.concept, body.but(italic=True)),
        gap=2,
    )
    head = Row(posed(portrait).wide(size * 5.6), words, gap=8).pad(0, 0, 3)
    listed = Column(*(bullets([tag], body) for tag in tags))
    # A tag takes one line at any size, but the rest wraps more as the type grows.
    card = _Shares(
        (head, size * 0.5),
        (fact("Fate Tags", listed), 5.7),
        (fact("Kanako", Text(kanako, body)), size * 0.33),
        (fact("Dream", Text(dream, body)), size * 0.24),
    )
    return Panel(card, padding=(7, 10, 3), behind=cut_out)
