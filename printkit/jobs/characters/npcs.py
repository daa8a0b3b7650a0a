"""The game master's people, from a roll or a file to their cards."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from printkit.game import CHARACTER_FORMAT, Context
from printkit.inputs.convert import to_plain
from printkit.inputs.records import Plain, Record
from printkit.jobs.characters.party import characters_of
from printkit.jobs.characters.portraits import load_portrait
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.problems import refusal
from printkit.rules.characters import Npc
from printkit.rules.faults import outside

# A record with this key is an NPC, and not a player's character.
NPC_KEY = "npc"
_MOST_BOXES = 60


class Extra(NamedTuple):
    """An NPC, with the record that she was read from."""

    context: Context[Any]
    npc: Npc
    source: Record

    def record(self) -> dict[str, Plain]:
        keys = to_plain(self.npc)
        assert isinstance(keys, dict)
        return {"game": self.context.game.id, "format": CHARACTER_FORMAT, NPC_KEY: True, **keys}


def npc_job(run: Run, extras: Sequence[Extra], folder: str, name: str) -> PrintJob:
    """Their cards, in the look of the first one's game."""
    context = extras[0].context
    pages = characters_of(context.game).npc_pages
    if pages is None:
        message = f"{context.game.title} has no cards for the game master's people."
        raise refusal(extras[0].source.place_of(NPC_KEY), message, "make it a player's character")
    for _, npc, source in extras:
        with run.attempt():
            load_portrait(context, npc, source)
        for label, boxes in npc.track.items():
            for fault in outside(f"track.{label}", boxes, 0, _MOST_BOXES):
                raise refusal(source.place_of(fault.key), fault.message, fault.hint)
    pieces = list(pages(context, [extra.npc for extra in extras]))
    return PrintJob(folder, name, f"{context.game.title}: the game master's people", [pieces])
