"""The court's people, and the digest of the suitors with tonight's opening."""

from collections.abc import Mapping, Sequence
from functools import partial

from printkit import Context
from printkit.furniture import Look, digest, npc_pages
from printkit.page import Block, Column, Frame, Piece, Stock
from printkit.rules import Npc
from printkit.rules.jade_princess import Data, Suitor

from .ornaments import heading, plaque
from .pages import court_page, masthead
from .theme import THEME


def _page(stock: Stock, title: str, body: Block) -> Frame:
    return court_page(title, stock, Column(masthead(title), body.grow(), gap=6).pad(0, 3, 4)).face


_LOOK = Look(THEME, _page, partial(heading, None), lambda card: plaque(card, 8, 10, fill="paper"))


def courtier_pages(context: Context[Data], people: Sequence[Npc]) -> list[Piece]:
    return npc_pages(context, people, _LOOK, "The court · for the GM")


def digest_pages(
    context: Context[Data], party: Sequence[Suitor], opening: Mapping[str, str] | None
) -> list[Piece]:
    return digest(context, party, _facts, _LOOK, opening, "Digest · for the GM")


def _facts(suitor: Suitor) -> dict[str, str]:
    return {
        "Secret": suitor.secret,
        "Assets": "; ".join(asset.name for asset in suitor.assets),
        "Shortcomings": "; ".join(flaw.name for flaw in suitor.shortcomings),
    }
