"""The GM's pages: cards for foes, and a digest of the gang under the opening scene."""

from collections.abc import Mapping, Sequence

from printkit import Context
from printkit.furniture import Look, digest, npc_pages
from printkit.page import Block, Column, Frame, Panel, Piece, Stock
from printkit.rules import Npc
from printkit.rules.otome_row import Data, Otome

from .ornaments import banner, cut_out, tape_strip
from .pages import masthead, page
from .portraits import posed
from .theme import THEME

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
    return digest(context, gang, _facts, _LOOK, opening, _DIGEST)


def _facts(girl: Otome) -> dict[str, str]:
    story = girl.backstory
    return {"Fate Tags": "; ".join(girl.tags), "Kanako": story.kanako, "Dream": story.motivation}
