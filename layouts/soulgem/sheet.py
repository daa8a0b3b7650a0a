"""A character's leaf: the contract on the front and its terms on the back."""

from functools import lru_cache

from printkit.game import Context
from printkit.page import Frame, Piece
from printkit.rules.soulgem.loading import Data
from printkit.rules.soulgem.model import ANSWERS, Signatory

from .contract import open_contract, playbook_contract
from .look import theme
from .terms import terms
from .wishgranter import wishgranter_sheet


def sheet(context: Context[Data], who: Signatory) -> list[Piece]:
    if who.is_wishgranter:
        return [wishgranter_sheet(context.paper.page, context.data)]
    # Boxes are struck out only once both numbers are settled, and never one that is checked.
    boxes = None
    if who.hate is not None and who.horror is not None:
        boxes = max(who.hate, who.tracks.hate), max(who.horror, who.tracks.horror)
    unanswered = not any(getattr(who, key) for key in ANSWERS)
    title = context.data.words.playbook(who.playbook).title if who.playbook else "The Contract"
    face, back = _front(context, who.playbook, unanswered), _back(context, boxes)
    return [Piece(title, context.paper.page, face, back, theme(who.playbook))]


@lru_cache(maxsize=32)
def _front(context: Context[Data], playbook: str, unanswered: bool) -> Frame:
    """A playbook offers its suggestions until she has answers, which then need the room."""
    if not playbook:
        return open_contract(context.paper.page, "emblem", None)
    contract = playbook_contract if unanswered else open_contract
    return contract(context.paper.page, playbook, context.data.words.playbook(playbook))


@lru_cache(maxsize=32)
def _back(context: Context[Data], boxes: tuple[int, int] | None) -> Frame:
    return terms(context.paper.page, context.data.house, boxes)
