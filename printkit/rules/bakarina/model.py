"""Bakarina's cards, cast and house values."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from printkit.rules import Place, TableRow

from .numbers import DRAW, HAND
from .tally import Tally, tally

SUITS = ("grace", "wit", "nerve", "sweets", "grit")
DEATH = "death"  # the suit of a Death Flag card
ANY = "any"  # in a cost: a symbol of any suit
EACH = "each"  # in a cost: a symbol of any suit for each player
SUITOR_OF = dict(zip(SUITS, ("prince", "scholar", "knight", "baker", "gardener"), strict=True))
MOODS = ("bold", "dreamy", "anxious", "hungry", "scheming")
# The pictures in art/bakarina/scenes.yaml that a card may name.
SCENES = tuple(
    """
    archery balcony ballroom boat-ride books bottles bouquet bread buns cake cake-boxes carriage
    cat chandelier cipher cloak clock-tower croquet crown cutlery dagger denunciation duel dungeon
    exam exile-ship fan fireworks fountain gift glove gossip gown greenhouse guards
    guillotine-cake hay-cart hedge helmet hoeing horse key kitchen lap-cat leeks library lily
    love-letter macarons market masquerade milkshake mud night-watch orchard oven pantry piano
    picnic place-cards poison portrait potion proclamation pudding rainstorm raven recipe ribbon
    ring rose-garden seeds shears shed shield snow soup spyglass stargazing storm-tower study
    sugar-bowl tea-leaves tea-party thesis throne tree-climbing trophy turnip vegetable-patch
    wanted-poster wheelbarrow
    """.split()  # noqa: SIM905
)

Token = Literal["great", "fine", "bad", "death"]
TOKEN_NAMES: dict[Token, str] = {
    "great": "Great Match",
    "fine": "Fine Match",
    "bad": "Bad Match",
    "death": "Death Flag",
}
RewardKind = Literal["peek", "swap", "heart", "flag"]


class Reward(NamedTuple):
    """One reward symbol. A heart names the suit whose suitor gains it."""

    kind: RewardKind
    suit: str = ""


@dataclass(frozen=True)
class Card:
    """One row of the card table. `cost` and `rewards` have an entry for each printed symbol."""

    id: str
    suit: str
    value: int
    pays: int
    title: str
    cost: tuple[str, ...]
    rewards: tuple[Reward, ...]
    compulsory: bool = False
    flavour: str = ""
    scene: str = ""
    art: str = ""
    quantity: int = 1
    folder: Path = field(default=Path(), compare=False)  # where `art` paths start
    row: TableRow | None = field(default=None, compare=False, repr=False)

    @cached_property
    def is_death_flag(self) -> bool:
        return self.suit == DEATH

    @cached_property
    def effect(self) -> Tally:
        """Its rewards: each suitor's hearts, then flags, peeks and swaps."""
        hearts = (Reward("heart", suit) for suit in SUITS)
        kinds = (*hearts, Reward("flag"), Reward("peek"), Reward("swap"))
        return tally(map(self.rewards.count, kinds))

    @cached_property
    def price(self) -> Tally:
        """Its cost: the symbols of each suit, then how many there are in all."""
        return tally([*map(self.cost.count, SUITS), len(self.cost)])

    @cached_property
    def funds(self) -> Tally:
        """What it gives as a Resource, counted as `price` is."""
        return tally([*(self.pays * (suit == self.suit) for suit in SUITS), self.pays])

    @cached_property
    def courted(self) -> int | None:
        """The suitor who gains its hearts. None if it has a flag, or hearts for several or none."""
        suits = {reward.suit for reward in self.rewards if reward.kind == "heart"}
        if len(suits) != 1 or Reward("flag") in self.rewards:
            return None
        return SUITS.index(suits.pop())

    def at_table(self, players: int) -> "Card":
        """This card with each `EACH` in its cost spelt out as `ANY`, once for every player."""
        spelt = ((ANY,) * players if symbol == EACH else (symbol,) for symbol in self.cost)
        return replace(self, cost=tuple(symbol for symbols in spelt for symbol in symbols))

    def place(self, column: str = "") -> Place:
        """Where a cell of this card was typed."""
        return self.row.place(column) if self.row else Place()


@dataclass(frozen=True)
class Suitor:
    id: str
    suit: str
    name: str
    epithet: str
    blurb: str
    places: dict[str, Place] = field(compare=False, repr=False)  # by field name


@dataclass(frozen=True)
class Mood:
    id: str
    name: str
    motto: str
    blurb: str
    places: dict[str, Place] = field(compare=False, repr=False)  # by field name


@dataclass(frozen=True)
class House:
    """The values that the published rules leave open; `data/house.yaml` explains each."""

    fewest_players: int
    most_players: int
    picks: int
    tokens: tuple[Token, ...]
    winning: tuple[Token, ...]
    flags_come_out: bool
    flags_beat_wedding: bool

    @property
    def player_counts(self) -> range:
        return range(self.fewest_players, self.most_players + 1)

    def cards_needed(self, players: int) -> int:
        """How many cards one round deals."""
        return players * (HAND + DRAW * (self.picks - 1))


@dataclass(frozen=True)
class Bakarina:
    """Everything that the data files say. Suitors are in the order of `SUITS`."""

    cards: tuple[Card, ...]
    suitors: tuple[Suitor, ...]
    moods: tuple[Mood, ...]
    house: House

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every physical card: each row as often as its quantity says."""
        return tuple(card for card in self.cards for _ in range(card.quantity))

    def suitor(self, suit: str) -> Suitor:
        return self.suitors[SUITS.index(suit)]
