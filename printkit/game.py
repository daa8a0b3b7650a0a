"""What a game declares. A package registers a `Game` in the entry-point group `printkit.games`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Any, Generic, TypeVar

from printkit.inputs.convert import to_plain
from printkit.inputs.records import Plain, Record
from printkit.page.fields.filling import fill
from printkit.page.frames.pieces import Answers, Piece
from printkit.press.stock import Paper
from printkit.rules.characters import Character, CharacterRules, flat_values
from printkit.rules.data import NO_DATA, GameData

C = TypeVar("C", bound=Character)
D = TypeVar("D")

CHARACTER_FORMAT = 1
_NEVER_PRINTED = ("derived", "note", "in_play", "party")


@dataclass(frozen=True, eq=False)
class Context(Generic[D]):
    """What a layout is given. One context lasts a run, so it can be a cache's key.

    `target` is `home` or a vendor; few parts other than a box need to know. With `fillable`,
    answers can be retyped later, so a sheet should draw nothing fixed that depends on them.
    """

    game: "Game[D]"
    data: D
    paper: Paper
    target: str = "home"
    fillable: bool = False

    def sheets(
        self, character: Character, note: str = "", source: Record | None = None
    ) -> list[Piece]:
        """A character's sheet with her answers filled in. The pieces take her name.

        `note` goes in the `note` caption; `source` lets errors name their place in a file.
        """
        characters = self.game.characters
        assert characters, f"{self.game.id} has no characters"
        rules, record = characters.rules, self.game.record(character)
        values = flat_values(character)
        answers = Answers(
            {
                **values,
                **flat_values({"derived": rules.derived(character, self.data), "note": note}),
            },
            character.name or character.player,
            self.game.credit,
            (*_NEVER_PRINTED, *rules.unprinted),
            {key: source.place_of(key) for key in values} if source else {},
            {f"derived.{name}": formula for name, formula in rules.formulas.items()},
            record,
        )
        blank = characters.sheet(self, character)
        return fill([replace(piece, name=answers.title or piece.name) for piece in blank], answers)

    def all_sheets(self, characters: Iterable[Character]) -> list[Piece]:
        return [piece for character in characters for piece in self.sheets(character)]


@dataclass(frozen=True)
class Part(Generic[D]):
    """A named list of pieces: one PDF.

    A `fillable` part, whose pieces come from `Context.sheets`, also gets a twin with form fields.
    `build --kit` with this part gives its `blanks` to the players in turn.
    """

    name: str
    summary: str
    pieces: Callable[[Context[D]], Iterable[Piece]]
    fillable: bool = False
    blanks: tuple[Character, ...] = ()


@dataclass(frozen=True)
class PartyPart(Generic[C, D]):
    """A file written beside the sheets of a party of at least `fewest`, as `…-NAME.pdf`."""

    name: str
    title: str
    pieces: Callable[[Context[D], Sequence[C]], Iterable[Piece]]
    fewest: int = 1


@dataclass(frozen=True)
class Section:
    """A line in a kit's contents. Two sections never share a leaf."""

    title: str
    for_whom: str
    pieces: Sequence[Piece]


@dataclass(frozen=True)
class Seat(Generic[C]):
    """One player at tonight's table: her character, perhaps blank, and its filled sheet."""

    player: str
    character: C
    pieces: Sequence[Piece]

    @property
    def party(self) -> str:
        return self.character.party

    @property
    def section(self) -> Section:
        title, party = self.character.name or "Blank character sheet", self.party
        return Section(f"{title} (party {party})" if party else title, self.player, self.pieces)


@dataclass(frozen=True)
class Contents:
    """What a kit's cover says. Each section comes with its first and last sheet of paper."""

    sections: Sequence[tuple[Section, int, int]]
    sheets: int
    printing: str
    bring: Sequence[str]
    note: str


@dataclass(frozen=True)
class Kit:
    """What one table needs, in printing order. `cover` makes the first leaf."""

    sections: Sequence[Section]
    bring: Sequence[str]
    cover: Callable[[Contents], Piece]


@dataclass(frozen=True, kw_only=True)
class Characters(Generic[C, D]):
    """`sheet` gives the blank pieces that suit a character; printkit fills their fields."""

    rules: CharacterRules[C, D]
    sheet: Callable[[Context[D], C], Sequence[Piece]]
    party_parts: tuple[PartyPart[C, D], ...] = ()
    kit: Callable[[Context[D], Sequence[Seat[C]], Random], Kit] | None = None


@dataclass(frozen=True)
class Findings:
    """A simulation's results: as JSON, as a table for the terminal, and as a page."""

    data: Mapping[str, Plain]
    table: str
    pieces: Callable[[], Iterable[Piece]]


@dataclass(frozen=True)
class Simulation(Generic[D]):
    """`run` takes the context, the player counts, the games to play at each, and the seed."""

    run: Callable[[Context[D], Sequence[int], int, int], Findings]
    players: range
    games: int = 500


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[D]):
    """`to_buy` is what a vendor's order needs besides printed pieces, such as dice."""

    id: str
    title: str
    summary: str
    credit: str
    data: GameData[D] = NO_DATA
    parts: tuple[Part[D], ...]
    characters: Characters[Any, D] | None = None
    simulation: Simulation[D] | None = None
    to_buy: tuple[str, ...] = ()

    def record(self, character: Character) -> dict[str, Plain]:
        """The keys and values of a character's file."""
        keys = to_plain(character)
        assert isinstance(keys, dict)
        return {"game": self.id, "format": CHARACTER_FORMAT, **keys}
