"""The GM's foes, mooks and opening situations."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import cycle, islice

from printkit.rules import Dealer, Fault, Npc, empty_lists, flat_values, outside, stray_placeholders

from . import numbers as n

Texts = tuple[str, ...]

_TAGS, _MOOK_TAGS = 3, 2
_SIZES = ("Few", "Crowd", "Horde")
# Any first few are a fight: True is a fighter, and False a group of mooks.
_MIX = (True, False, True, True, False, True)
_MOST_POINTS = 9


@dataclass(frozen=True)
class FoeStats:
    melee: int
    physique: int
    shoot: int
    smarts: int


@dataclass(frozen=True, kw_only=True)
class Foe:
    kind: str
    portrait: str = ""
    names: Texts
    concepts: Texts
    tags: Texts


@dataclass(frozen=True, kw_only=True)
class Fighter(Foe):
    stats: FoeStats
    fate: int
    weapons: Texts
    wants: Texts


@dataclass(frozen=True, kw_only=True)
class Mooks(Foe):
    pool: int
    pressure: int
    tactics: Texts


@dataclass(frozen=True)
class Opening:
    where: str
    trouble: str
    twist: str


@dataclass(frozen=True)
class Foes:
    fighters: tuple[Fighter, ...]
    mooks: tuple[Mooks, ...]
    openings: tuple[Opening, ...]


def check_foes(foes: Foes) -> Iterator[Fault]:
    yield from empty_lists(foes)
    known = {"*.names.*": ("{given}", "{family}"), "openings.*": ("{foe}", "{mooks}")}
    yield from stray_placeholders(foes, known)
    for key, value in flat_values(foes).items():
        if isinstance(value, int):
            yield from outside(key, value, 0 if key.endswith(".fate") else 1, _MOST_POINTS)


def make_foes(
    many: int, foes: Foes, given: Iterator[str], family: Iterator[str], dealer: Dealer
) -> list[Npc]:
    """Fighters and groups of mooks. No kind comes twice until every one has come."""

    def make(is_fighter: bool) -> Npc:
        foe = dealer.draw(foes.fighters) if is_fighter else dealer.draw(foes.mooks)
        name = dealer.draw(foe.names).format(given=next(given), family=next(family))
        npc = Npc(
            kind=foe.kind, name=name, concept=dealer.draw(foe.concepts), portrait=foe.portrait
        )
        return _fighter(npc, foe, dealer) if isinstance(foe, Fighter) else _mooks(npc, foe, dealer)

    return [make(is_fighter) for is_fighter in islice(cycle(_MIX), many)]


def opening(foes: Foes, npcs: Sequence[Npc], dealer: Dealer) -> dict[str, str]:
    """A first scene that uses the first two of `npcs`, who are a fighter and a group."""
    parts = asdict(dealer.draw(foes.openings)).items()
    return {key.title(): text.format(foe=npcs[0].name, mooks=npcs[1].name) for key, text in parts}


def _fighter(npc: Npc, foe: Fighter, dealer: Dealer) -> Npc:
    stats = asdict(foe.stats)
    stats[dealer.rng.choice(list(stats))] += 1
    melee, physique, shoot, smarts = stats.values()
    numbers = {
        "Melee": f"{melee + n.SKILL_DICE}d",
        "Shoot": f"{shoot + n.SKILL_DICE}d",
        "Dodge": f"{physique + n.PERIPHERAL_DICE}d",
        "Init.": str(smarts + physique),
        "Soak": str(melee),
        "Fate": str(foe.fate),
    }
    details = {
        "Tags": "; ".join(dealer.shuffled(foe.tags)[:_TAGS]),
        "Weapon": dealer.draw(foe.weapons),
        "Damage": f"+{melee} in Melee, +{shoot} to Shoot",
        "Wants": dealer.draw(foe.wants),
    }
    track = {"Health": melee + physique + n.HEALTH_BASE}
    return replace(npc, numbers=numbers, details=details, track=track)


def _mooks(npc: Npc, group: Mooks, dealer: Dealer) -> Npc:
    size = dealer.rng.randrange(len(_SIZES))
    pressure = max(1, group.pressure + size - 1)
    details = {
        "Tags": "; ".join(dealer.shuffled(group.tags)[:_MOOK_TAGS]),
        "Tactics": dealer.draw(group.tactics),
        "Thinning": "Each spare success ticks a box, "
        f"and every {n.MOOKS_TO_A_PRESSURE} lower Pressure by 1.",
    }
    return replace(
        npc,
        kind=f"Mooks · {group.kind}",
        numbers={"Pressure": str(pressure), "Attack": f"{group.pool}d", "Size": _SIZES[size]},
        details=details,
        track={"Mooks": pressure * n.MOOKS_TO_A_PRESSURE},
    )
