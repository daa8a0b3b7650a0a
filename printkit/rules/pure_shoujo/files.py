"""The game's data files: house values, scene tables, the sample class and word lists."""

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from printkit.problems import Problem, Report
from printkit.rules.characters import Fault
from printkit.rules.data import DataFile, DataFiles, GameData

from .check import check
from .model import CAKEWALK, INSANE, Kind, Shoujo
from .scenes import SceneTable, read_scene_tables
from .words import Words, check_words

LARGEST_MODIFIER = 20


@dataclass(frozen=True, kw_only=True)
class House:
    """Values that the published rules leave out."""

    easy: int
    average: int
    hard: int
    daunting: int
    heroic: int
    hurt: int
    specialty: int
    friend_or_enemy: int
    significant_other_or_nemesis: int
    true_love: int
    equal_succeeds: bool

    @property
    def difficulties(self) -> dict[str, int]:
        between = ("Easy", "Average", "Hard", "Daunting", "Heroic")
        ladder = {name: getattr(self, name.lower()) for name in between}
        return {"Cakewalk": CAKEWALK, **ladder, "Insane": INSANE}

    def bond(self, kind: Kind) -> int:
        if kind in ("friend", "enemy"):
            return self.friend_or_enemy
        return self.true_love if kind == "true love" else self.significant_other_or_nemesis


@dataclass(frozen=True, kw_only=True)
class Cast:
    name: str
    characters: tuple[Shoujo, ...]


@dataclass(frozen=True)
class ShoujoData:
    house: House
    tables: tuple[SceneTable, ...]
    cast: Cast
    words: Words


def _load(files: DataFiles, report: Report) -> ShoujoData:
    def add(name: str, faults: Iterable[Fault]) -> None:
        for key, message, hint, severity in faults:
            report.add(Problem(severity, files.record(name).place_of(key), message, hint))

    tables = read_scene_tables(files.table("scenes.csv"), report)
    house = files.model("house-values.yaml", House)
    add("house-values.yaml", _check_house(house))
    cast = files.model("class.yaml", Cast)
    add("class.yaml", _check_cast(cast))
    words = files.model("words.yaml", Words)
    add("words.yaml", check_words(words))
    return ShoujoData(house, tables, cast, words)


def _check_house(house: House) -> Iterator[Fault]:
    for key, value in asdict(house).items():
        lowest = 0 if "_" in key else -LARGEST_MODIFIER
        if not lowest <= value <= LARGEST_MODIFIER:
            hint = f"use {lowest} to {LARGEST_MODIFIER}"
            yield Fault(key, f"{value} is not a usable modifier.", hint)


def _check_cast(cast: Cast) -> Iterator[Fault]:
    if not cast.characters:
        yield Fault("characters", "this list is empty.", "give it at least one character")
    for number, character in enumerate(cast.characters, 1):
        for fault in check(character):
            yield fault._replace(key=f"characters.{number}.{fault.key}")


DATA = GameData(
    folder=Path(__file__).parent / "data",
    files=(
        DataFile(
            "scenes.csv",
            columns=("table", "roll", "place"),
            optional_columns=("event", "when", "go_to"),
        ),
        DataFile("house-values.yaml", kind="pure-shoujo-house-values"),
        DataFile("class.yaml", kind="pure-shoujo-class"),
        DataFile("words.yaml", kind="pure-shoujo-words"),
    ),
    load=_load,
)
