"""What a game says about its characters, so that every command can serve every game."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from random import Random
from typing import Generic, NamedTuple, TypeVar

from printkit.inputs.convert import flatten, to_plain
from printkit.inputs.records import Plain
from printkit.problems import Severity
from printkit.rules.formulas import Formula, Sum
from printkit.rules.matching import name_forms

PARTY_SIZE = 6
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Character:
    """The keys that every game has. Every field of a game's model needs a blank default."""

    name: str = ""
    player: str = ""
    in_play: bool = False
    # Tells the parties of one file apart. Characters without it are all one party.
    party: str = ""
    # The name of one of the game's faces, or a picture file.
    portrait: str = ""
    notes: str = ""


C = TypeVar("C", bound=Character)
D = TypeVar("D")
Choices = Mapping[str, str | bool]


def flat_values(model: object) -> dict[str, str | int | bool]:
    """Every value of a model, list or mapping that is not blank, under its dotted key."""
    return flatten(to_plain(model))


def by_party(items: Iterable[T]) -> list[list[T]]:
    """Characters or seats, grouped by party in order of first appearance."""
    groups: dict[str, list[T]] = {}
    for item in items:
        groups.setdefault(attrgetter("party")(item), []).append(item)
    return list(groups.values())


def in_sixes(items: Sequence[T]) -> list[Sequence[T]]:
    """Runs of `PARTY_SIZE`, which is what one party page holds."""
    return [items[start : start + PARTY_SIZE] for start in range(0, len(items), PARTY_SIZE)]


class Fault(NamedTuple):
    """A broken rule. `key` is dotted and lists count from 1: `assets.2.cost`."""

    key: str
    message: str
    hint: str = ""
    severity: Severity = "error"


class CannotFinish(Exception):
    """The character in `seat` has answers that leave no legal way to roll the rest."""

    def __init__(self, seat: int, fault: Fault) -> None:
        super().__init__(fault.message)
        self.seat, self.fault = seat, fault


@dataclass(frozen=True)
class Option:
    """A game's own option to `roll`: one of `choices`, or a flag if there are none."""

    name: str
    help: str
    choices: tuple[str, ...] = ()
    default: str | bool = False


@dataclass(frozen=True, kw_only=True)
class Question:
    """How a form in the browser asks for a key, where the model and the sheet do not say.

    `choices` are offered, and are the only answers if it is `closed`.
    Questions that follow each other share their `heading`. A `picture` is a file to choose.
    """

    label: str = ""
    hint: str = ""
    heading: str = ""
    choices: Sequence[str] = ()
    closed: bool = False
    picture: bool = False


@dataclass(frozen=True, kw_only=True)
class Ties(Generic[C, D]):
    """Where characters name each other, so that a change to the party can be followed.

    `key` is a list whose items have a `name`. `known_by` gives the ways in which the others
    write a character: her full name first, and each other form always at the same position.
    `mentions` are the rolled answers whose text may name another character.
    `outsiders` are names that a tie may have although they are not in the party.
    """

    key: str
    known_by: Callable[[C], Sequence[str]] = lambda character: name_forms(character.name)
    mentions: tuple[str, ...] = ()
    outsiders: Callable[[D], Iterable[str]] = lambda data: ()


@dataclass(frozen=True, kw_only=True)
class Npc:
    """One of the game master's people. `numbers` and `details` map a label to what is printed.

    `track` maps a label to a number of boxes to tick.
    """

    kind: str = ""
    name: str = ""
    concept: str = ""
    portrait: str = ""
    numbers: dict[str, str] = field(default_factory=dict)
    details: dict[str, str] = field(default_factory=dict)
    track: dict[str, int] = field(default_factory=dict)


@dataclass(frozen=True, kw_only=True)
class CharacterRules(Generic[C, D]):
    """A game's character model and the functions on it. `D` is the game's loaded data.

    `roll` gets one party of up to six seats, blank or partly filled. It keeps what each has,
    rolls the rest, and ties them together. `formulas` are the derived values that a form can
    recalculate; `derive` adds any others. `unprinted` names keys that no sheet shows.
    `starter` is the commented YAML that `printkit new character` writes.

    `follows` maps a key, or a pattern with `*`, to the keys that are rerolled with it.
    `sources` maps a key to those that its answer is made from, and must always agree with.
    `gm_only` names keys that reach no player: no sheet shows them, and no form stores them.
    `roll_npcs` makes that many people for the game master, unlike anyone in the party.
    `questions` maps a key to its `Question`; the items of a list are `KEY.*`.
    The `signed` keys print as `+2`. The `pictures` keys name picture files.
    """

    model: type[C]
    check: Callable[[C, D], Iterable[Fault]]
    roll: Callable[[Sequence[C], Random, D, Choices], Sequence[C]]
    starter: str
    check_party: Callable[[Sequence[C], D], Iterable[tuple[int, Fault]]] = lambda party, data: ()
    formulas: Mapping[str, Sum | Formula] = field(default_factory=dict)
    derive: Callable[[C, D], Mapping[str, Plain]] = lambda character, data: {}
    options: tuple[Option, ...] = ()
    unprinted: tuple[str, ...] = ()
    ties: Ties[C, D] | None = None
    follows: Mapping[str, Sequence[str]] = field(default_factory=dict)
    gm_only: tuple[str, ...] = ()
    roll_npcs: Callable[[int, Sequence[C], Random, D], Sequence[Npc]] | None = None
    questions: Mapping[str, Question] = field(default_factory=dict)
    signed: tuple[str, ...] = ()
    pictures: tuple[str, ...] = ("portrait",)
    sources: Mapping[str, Sequence[str]] = field(default_factory=dict)

    def derived(self, character: C, data: D) -> dict[str, Plain]:
        """Every derived value; None where its inputs are still blank."""
        values = flat_values(character)
        sums = {name: formula.of(values) for name, formula in self.formulas.items()}
        return {**sums, **self.derive(character, data)}
