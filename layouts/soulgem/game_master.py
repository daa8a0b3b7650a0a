"""What only the Wishgranter reads: the opening, a digest of the party, and the Witches."""

from collections.abc import Sequence
from random import Random

from printkit import Context
from printkit.furniture import Look, back_to_back, digest, npc_pages
from printkit.page import Block, Column, Frame, Piece, Stock
from printkit.rules import Npc
from printkit.rules.soulgem import Data, Signatory
from printkit.rules.soulgem.witches import opening, roll_witches

from .ornaments import heading, plate
from .pages import page, strap
from .portraits import bust, cameo
from .theme import theme

_WITCHES = 6


def _page(stock: Stock, title: str, body: Block) -> Frame:
    return page(
        stock, Column(strap(title, "For the Wishgranter only."), body.grow(), gap=7).pad(0, 0, 3)
    )


_LOOK = Look(theme(), _page, heading, plate, cameo, portrait_size=(6.8, 8.6))


def witch_pages(context: Context[Data], witches: Sequence[Npc]) -> list[Piece]:
    return npc_pages(context, witches, _LOOK, "Witches")


def evening(context: Context[Data], girls: Sequence[Signatory], rng: Random) -> list[Piece]:
    """The digest, with the Witches on its back. The first of them is in the opening."""
    witches = roll_witches(_WITCHES, girls, rng, context.data)
    begins = opening(witches[0], girls, rng, context.data)
    faces = zip(context.portraits(girls), girls, strict=True)
    busts = {face: bust(girl.playbook, context.portrait(girl)) for face, girl in faces}
    look = _LOOK._replace(portrait=lambda face: cameo(busts[face] or face))
    first, *rest = digest(context, girls, _facts, look, begins, "Tonight’s Business")
    back, *more = witch_pages(context, witches)
    return [back_to_back(first, back), *rest, *more]


def _facts(girl: Signatory) -> dict[str, str]:
    shares = {"Hate": girl.hate, "Horror": girl.horror}
    boxes = ", ".join(f"{name} {n}" for name, n in shares.items() if n is not None)
    return {
        "Wish": girl.wish,
        "Its secret price": girl.beneath,
        "Hope to threaten": girl.hopes,
        "Power": ". ".join(filter(None, (girl.magic_name, girl.power))),
        boxes or "Response": girl.response,
    }
