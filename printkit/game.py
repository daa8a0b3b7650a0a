"""What a game declares. A package registers a `Game` in the entry-point group `printkit.games`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, Generic, TypeVar

from printkit.inputs.convert import to_plain
from printkit.inputs.records import AS_FOUND, Plain, Reading, Record
from printkit.page.blocks.base import Block
from printkit.page.fields.filling import fill
from printkit.page.frames.pieces import Answers, Piece
from printkit.press.stock import Paper
from printkit.problems import Report
from printkit.rules.characters import Character, CharacterRules, Npc, flat_values
from printkit.rules.data import NO_DATA, GameData
from printkit.rules.keys import children_of, without

C = TypeVar("C", bound=Character)
D = TypeVar("D")

CHARACTER_FORMAT = 1
_NEVER_PRINTED = ("derived", "note", "in_play", "party")


def copy_key(picture: str) -> str:
    """The key under which a form stores a small copy of the picture at that key."""
    return f"{picture}_copy"


@dataclass(frozen=True)
class Picture:
    """A user's portrait: its block, and a function that gives a small copy as text."""

    block: Block
    copy: Callable[[], str]


@dataclass(frozen=True, eq=False)
class Faces(Generic[C, D]):
    """A game's built-in portraits. `draw` gives the block for a name, which fits any box.

    A roll deals from `names`, or from those that `suiting` picks for the character.
    The `reserved` faces belong to sample characters and NPCs, and are never dealt.
    A party repeats none of a face's `traits` if it can, the first least of all.
    """

    names: Sequence[str]
    draw: Callable[[str], Block]
    reserved: Sequence[str] = ()
    suiting: Callable[[C, D], Sequence[str]] | None = None
    traits: Callable[[str], Sequence[str]] = lambda name: ()

    @property
    def known(self) -> tuple[str, ...]:
        return (*self.names, *self.reserved)

    def dealt(
        self, party: Sequence[C], data: D, rng: Callable[[C], Random], named_only: bool = False
    ) -> list[C]:
        """The party with a face for each who has no portrait, and no face twice if possible."""
        taken, dealt = {who.portrait for who in party}, []
        for who in party:
            if not who.portrait and (who.name or not named_only):
                suited = self.suiting(who, data) if self.suiting else self.names
                order = rng(who).sample(suited, len(suited))
                seen = {trait for face in taken for trait in self.traits(face)}
                order.sort(key=lambda face: [trait in seen for trait in self.traits(face)])
                who = replace(who, portrait=min(order, key=taken.__contains__, default=""))
                taken.add(who.portrait)
            dealt.append(who)
        return dealt


@cache
def _face(faces: Faces[Any, Any], name: str) -> Block:
    return faces.draw(name)


@dataclass(frozen=True, eq=False)
class Context(Generic[D]):
    """What a layout is given. One context lasts a run, so it can be a cache's key.

    `target` is `home` or a vendor; few parts other than a box need to know. With `fillable`,
    answers can be retyped later, so a sheet should draw nothing fixed that depends on them.
    A part that reads users' files follows `reading`, lists them in `inputs`, and tells `report`.
    """

    game: "Game[D]"
    data: D
    paper: Paper
    target: str = "home"
    fillable: bool = False
    # Users' pictures, by their character's name and `portrait`. A job fills this in.
    pictures: dict[tuple[str, str], "Picture"] = field(default_factory=dict, repr=False)
    report: Report = field(default_factory=Report, repr=False)
    inputs: list[Path] = field(default_factory=list, repr=False)
    reading: Reading = AS_FOUND

    def portrait(self, who: Character | Npc) -> Block | None:
        """Her own picture, as a `Photo`, or her built-in face. None if she has neither.

        The same portrait is always the same block, so it can be a cache's key.
        """
        faces = self.game.characters and self.game.characters.faces
        if picture := self.pictures.get((who.name, who.portrait)):
            return picture.block
        return _face(faces, who.portrait) if faces and who.portrait in faces.known else None

    def picture(self, who: Character, key: str) -> Block | None:
        """The picture file that one of her keys names, as a `Photo`."""
        picture = self.pictures.get((who.name, getattr(who, key)))
        return picture.block if picture else None

    def portraits(self, party: Sequence[Character]) -> list[Block | None]:
        """Portraits for a party's page. A named character who has none is lent a face.

        The face depends on her name, so it stays the same when others join.
        """
        faces = self.game.characters and self.game.characters.faces
        if faces:
            party = faces.dealt(party, self.data, lambda who: Random(who.name), named_only=True)
        return [self.portrait(who) for who in party]

    def sheets(
        self, character: Character, note: str = "", source: Record | None = None
    ) -> list[Piece]:
        """A character's sheet with her answers filled in. The pieces take her name.

        `note` goes in the `note` caption; `source` lets errors name their place in a file.
        """
        characters = self.game.characters
        assert characters, f"{self.game.id} has no characters"
        rules = characters.rules
        character = without(character, rules.gm_only)
        record, values = self.game.record(character), flat_values(character)
        for key, value in children_of(character).items() if self.fillable else ():
            if key in rules.pictures and (picture := self.pictures.get((character.name, value))):
                record[copy_key(key)] = picture.copy()
            elif value == ():
                # This tells whoever reads the form that several of its boxes may be ticked.
                record[key] = []
        shown = values | flat_values({"derived": rules.derived(character, self.data), "note": note})
        signed = {key: shown[key] for key in rules.signed if key in shown}
        answers = Answers(
            shown | {key: f"{n}" if str(n)[0] == "-" else f"+{n}" for key, n in signed.items()},
            character.name or character.player,
            self.game.credit,
            (*_NEVER_PRINTED, *rules.pictures, *rules.unprinted),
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
    `printing` is a few words for the cover of the whole game's kit, such as "On card".
    A part that repeats another, or that few tables need, is not `in_kit`.
    """

    name: str
    summary: str
    pieces: Callable[[Context[D]], Iterable[Piece]]
    fillable: bool = False
    blanks: tuple[Character, ...] = ()
    printing: str = ""
    in_kit: bool = True


@dataclass(frozen=True)
class PartyPart(Generic[C, D]):
    """A file written beside the sheets of a party of at least `fewest`, as `…-NAME.pdf`."""

    name: str
    title: str
    pieces: Callable[[Context[D], Sequence[C]], Iterable[Piece]]
    fewest: int = 1


@dataclass(frozen=True)
class Section:
    """A line in a kit's contents. Two sections never share a leaf.

    In the kit of a game with no characters, `for_whom` says how to print the section.
    """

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
    """What a kit's cover says. Each section comes with its first and last sheet of paper.

    `pages` counts the pages of the PDF, which may have two for each sheet.
    """

    sections: Sequence[tuple[Section, int, int]]
    sheets: int
    printing: str
    bring: Sequence[str]
    note: str
    whole_game: bool = False
    pages: int = 0


@dataclass(frozen=True)
class Kit:
    """What one table needs, in printing order. `cover` makes the first leaf."""

    sections: Sequence[Section]
    bring: Sequence[str]
    cover: Callable[[Contents], Piece]


@dataclass(frozen=True, kw_only=True)
class Characters(Generic[C, D]):
    """`sheet` gives the blank pieces that suit a character; printkit fills their fields.

    A game whose pages show portraits has `faces`, even if it has no built-in ones.
    `npc_pages` lays out the game master's people. `handouts` are the pages that one seat of a
    party gets in her own file, besides her sheet and the part `reference`.
    """

    rules: CharacterRules[C, D]
    sheet: Callable[[Context[D], C], Sequence[Piece]]
    party_parts: tuple[PartyPart[C, D], ...] = ()
    kit: Callable[[Context[D], Sequence[Seat[C]], Random], Kit] | None = None
    faces: Faces[C, D] | None = None
    npc_pages: Callable[[Context[D], Sequence[Npc]], Iterable[Piece]] | None = None
    handouts: Callable[[Context[D], Seat[C], Sequence[Seat[C]]], Iterable[Piece]] | None = None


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
    """`to_buy` is what a vendor's order needs besides printed pieces, such as dice.

    A game with no characters has a kit of all its parts. `cover` is that kit's cover, and
    `bring` is what it tells the table to bring; by default, `to_buy`.
    A game from a folder has the `files` that it was compiled from, its game.yaml first.
    """

    id: str
    title: str
    summary: str
    credit: str
    data: GameData[D] = NO_DATA
    parts: tuple[Part[D], ...]
    characters: Characters[Any, D] | None = None
    simulation: Simulation[D] | None = None
    to_buy: tuple[str, ...] = ()
    bring: tuple[str, ...] = ()
    cover: Callable[[Context[D], Contents], Piece] | None = None
    files: tuple[Path, ...] = ()

    def record(self, character: Character) -> dict[str, Plain]:
        """The keys and values of a character's file."""
        keys = to_plain(character)
        assert isinstance(keys, dict)
        return {"game": self.id, "format": CHARACTER_FORMAT, **keys}
