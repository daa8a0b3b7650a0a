"""A Pure Shoujo character."""

from dataclasses import dataclass
from typing import Literal, get_args

from printkit.rules import Character, find_name, name_forms

Virtue = Literal["", "honor", "cunning", "discernment", "passion", "style", "beauty", "prowess"]
Method = Literal["", "random", "semi-random", "deterministic"]
Variant = Literal["", "maho", "mecha"]
Kind = Literal["", "friend", "enemy", "significant other", "nemesis", "true love"]

VIRTUES: tuple[Virtue, ...] = get_args(Virtue)[1:]
METHODS: tuple[Method, ...] = get_args(Method)[1:]
VARIANTS: tuple[Variant, ...] = get_args(Variant)[1:]
KINDS: tuple[Kind, ...] = get_args(Kind)[1:]


@dataclass(frozen=True, kw_only=True)
class Virtues:
    honor: int | None = None
    cunning: int | None = None
    discernment: int | None = None
    passion: int | None = None
    style: int | None = None
    beauty: int | None = None
    prowess: int | None = None

    @property
    def given(self) -> dict[Virtue, int]:
        scores = ((virtue, getattr(self, virtue)) for virtue in VIRTUES)
        return {virtue: score for virtue, score in scores if score is not None}


@dataclass(frozen=True, kw_only=True)
class Specialties:
    honor: tuple[str, ...] = ()
    cunning: tuple[str, ...] = ()
    discernment: tuple[str, ...] = ()
    passion: tuple[str, ...] = ()
    style: tuple[str, ...] = ()
    beauty: tuple[str, ...] = ()
    prowess: tuple[str, ...] = ()

    def under(self, virtue: Virtue) -> tuple[str, ...]:
        names: tuple[str, ...] = getattr(self, virtue)
        return names


@dataclass(frozen=True, kw_only=True)
class Secrets:
    family: str = ""
    childhood: str = ""
    recent: str = ""


@dataclass(frozen=True, kw_only=True)
class Relationship:
    name: str = ""
    kind: Kind = ""
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Magic:
    """An attack, or a type of monster. Its level is its place in its list."""

    name: str = ""
    virtue: Virtue = ""


@dataclass(frozen=True, kw_only=True)
class Maho:
    """The transformed self is one specialty; each attack and monster is another."""

    name: str = ""
    virtue: Virtue = ""
    sequence: str = ""
    attacks: tuple[Magic, ...] = ()
    monsters: tuple[Magic, ...] = ()

    @property
    def specialties(self) -> int:
        return bool(self.name or self.virtue) + len(self.attacks) + len(self.monsters)


@dataclass(frozen=True, kw_only=True)
class Mecha:
    """Each level is one specialty and brings one special effect attack."""

    name: str = ""
    virtue: Virtue = ""
    level: int | None = None
    attacks: tuple[str, ...] = ()

    @property
    def specialties(self) -> int:
        return len(self.attacks) if self.level is None else max(self.level, 0)


@dataclass(frozen=True, kw_only=True)
class Tracks:
    hurt: bool = False
    goals: int = 0
    mecha_hurt: int = 0


@dataclass(frozen=True, kw_only=True)
class Shoujo(Character):
    gender: str = ""
    concept: str = ""
    method: Method = ""
    variant: Variant = ""
    virtues: Virtues = Virtues()
    specialties: Specialties = Specialties()
    secrets: Secrets = Secrets()
    relationships: tuple[Relationship, ...] = ()
    maho: Maho = Maho()
    mecha: Mecha = Mecha()
    tracks: Tracks = Tracks()

    @property
    def played_as(self) -> Variant:
        """The variant that is named, or else the one whose keys are filled in."""
        if self.variant:
            return self.variant
        if self.maho != Maho():
            return "maho"
        return "mecha" if self.mecha != Mecha() or self.tracks.mecha_hurt else ""

    @property
    def specialties_taken(self) -> int:
        ordinary = sum(len(self.specialties.under(virtue)) for virtue in VIRTUES)
        return ordinary + self.maho.specialties + self.mecha.specialties

    def tie_to(self, other: "Shoujo") -> Relationship | None:
        """The relationship that names `other`, in full or by one of their names."""
        index = find_name((tie.name for tie in self.relationships), name_forms(other.name))
        return None if index is None else self.relationships[index]
