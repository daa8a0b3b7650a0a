"""A character's leaf: the contract on the front and its terms on the back."""

from functools import lru_cache

from printkit import Context
from printkit.page import Block, Frame, Piece
from printkit.rules.soulgem import Data, Signatory
from printkit.rules.soulgem.model import ANSWERS
from printkit.rules.soulgem.numbers import RESPONSES

from .contract import open_contract, playbook_contract
from .pages import stationery
from .terms import terms
from .theme import theme
from .wishgranter import wishgranter_sheet


def sheet(context: Context[Data], who: Signatory) -> list[Piece]:
    portrait = context.portrait(who)
    if who.is_wishgranter:
        return [wishgranter_sheet(context.paper.page, context.data, portrait)]
    boxes = (
        _open_boxes(context, who.hate, who.tracks.hate),
        _open_boxes(context, who.horror, who.tracks.horror),
    )
    unanswered = not any(getattr(who, key) for key in ANSWERS)
    title = context.data.words.playbook(who.playbook).title if who.playbook else "The Contract"
    face, back = _front(context, who.playbook, unanswered, portrait), _back(context, boxes)
    stock = context.paper.page
    return [Piece(title, stock, face, back, theme(who.playbook), stationery=stationery)]


def _open_boxes(context: Context[Data], owned: int | None, checked: int) -> int:
    """How many boxes are not struck out. A form leaves all open, as her numbers may change."""
    return RESPONSES if owned is None or context.fillable else max(owned, checked)


@lru_cache(maxsize=32)
def _front(
    context: Context[Data], playbook: str, unanswered: bool, portrait: Block | None
) -> Frame:
    """A blank playbook shows suggestions. Once she has answers, they take that room."""
    if not playbook:
        return open_contract(context.paper.page, "emblem", None, portrait)
    contract = playbook_contract if unanswered else open_contract
    return contract(context.paper.page, playbook, context.data.words.playbook(playbook), portrait)


@lru_cache(maxsize=32)
def _back(context: Context[Data], boxes: tuple[int, int]) -> Frame:
    return terms(context.paper.page, context.data.house, boxes)
