"""The Wishgranter's side of an evening: Witches, and the situation that it opens with."""

from collections.abc import Sequence
from random import Random
from statistics import median_high

from printkit.rules import Dealer, Npc

from .model import ARCHETYPES, Signatory
from .words import Data

_LAIR, _PREY = "Lair", "In danger"


def roll_witches(number: int, party: Sequence[Signatory], rng: Random, data: Data) -> list[Npc]:
    """Each was once a girl, and never one who shares a name with the party."""
    dealer = Dealer(rng)
    taken = {word for who in party for word in who.name.split()}
    names = [name for book in ARCHETYPES for name in data.words.playbook(book).names]
    names = [name for name in names if name not in taken] or ["a girl"]
    usual = median_high(threat.dice for threat in data.house.threats)

    def witch() -> Npc:
        idea = dealer.draw(data.words.witches)
        entropy = idea.entropy or usual
        details = {
            _LAIR: dealer.draw(data.city.lairs),
            "Labyrinth": ". ".join(filter(None, (idea.maze, idea.law))),
            "Familiars": idea.familiars,
            _PREY: dealer.draw(data.city.prey),
            "What reaches her": idea.heart,
        }
        return Npc(
            kind="Witch",
            name=idea.name,
            concept=f"Once {dealer.draw(names)}, who wished {_lowered(idea.wish)}.",
            portrait=idea.portrait,
            numbers={"Entropy": str(entropy), "Her familiars": str(max(1, entropy // 2))},
            details={label: _sentence(text) for label, text in details.items() if text},
        )

    return [witch() for _ in range(number)]


def opening(witch: Npc, party: Sequence[Signatory], rng: Random, data: Data) -> dict[str, str]:
    """How the first evening begins, as a paragraph under each label."""
    girl = rng.choice([who.name for who in party if who.name] or ["one girl"])
    hook = rng.choice(data.city.openings).replace("{witch}", witch.name).replace("{girl}", girl)
    return {
        "It begins": hook,
        "The trail leads to": witch.details[_LAIR],
        "Caught up in it": witch.details[_PREY],
    }


def _lowered(text: str) -> str:
    return text[:1].lower() + text[1:]


def _sentence(text: str) -> str:
    return text if text.endswith((".", "!", "?", "”")) else f"{text}."
