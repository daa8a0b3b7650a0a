"""The best spy's copies of the rivals' sheets."""

from collections.abc import Sequence
from dataclasses import replace

from printkit import Context, Seat
from printkit.page import Answers, Piece, fill
from printkit.rules import flat_values
from printkit.rules.jade_princess import CHARACTERS, Data, Suitor

from .portraits import face_of
from .sheet import spy_copy
from .theme import CREDIT

_SPIED = (
    *("name", "player", "princess", "concept", "race", "appearance", "communication", "secret"),
    *("assets", "shortcomings", "best_spy", "rivals"),
)


def spy_copies(context: Context[Data], party: Sequence[Suitor]) -> list[Piece]:
    """Everyone's sheet but the best spy's own; until the auction, that could be anyone's.

    A sheet that is blank has nothing to copy, and once play has begun the spy may not look.
    """
    if len(party) < 2 or any(suitor.in_play for suitor in party):
        return []
    rivals = (s for s in party if not s.best_spy and (s.assets or s.race))
    return [piece for rival in rivals for piece in _copy(context, rival)]


def handouts(
    context: Context[Data], seat: Seat[Suitor], seats: Sequence[Seat[Suitor]]
) -> list[Piece]:
    party = [each.character for each in seats]
    return spy_copies(context, party) if seat.character.best_spy else []


def _copy(context: Context[Data], suitor: Suitor) -> list[Piece]:
    """What the spy may not read is left out, so it is nowhere in the file."""
    derived = CHARACTERS.derived(suitor, context.data)
    seen = {key: getattr(suitor, key) for key in _SPIED}
    seen["bought"] = replace(suitor.bought, grease=None)
    seen["derived"] = {key: derived[key] for key in ("clout_to_bid", "starting_favour")}
    open_bid = suitor.bought.favour is None
    blank = spy_copy(context.paper.page, suitor.princess, open_bid, face_of(context, suitor))
    name = f"{suitor.name or suitor.player} (best spy’s copy)"
    return fill([replace(blank, name=name)], Answers(flat_values(seen), name, CREDIT))
