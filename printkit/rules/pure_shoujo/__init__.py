"""Pure Shoujo, © 2002 Mendel Schmiedekamp: characters, dice, goals and scene tables."""

from pathlib import Path

from printkit.rules import CharacterRules, DataFile, DataFiles, GameData, Option, Report, Sum, Ties

from .check import check, check_cast
from .house import House, check_house
from .model import METHODS, VARIANTS, VIRTUES, Shoujo
from .numbers import POINTS
from .roll import roll
from .scenes import read_scene_tables
from .school import roll_npcs
from .words import Cast, Data, School, Words, check_school, check_words

__all__ = ["CHARACTERS", "DATA", "Data", "Shoujo"]

_YAML = ("house", "class", "words", "school")
_FILES = (
    DataFile("scenes.csv", "", ("table", "roll", "place"), ("event", "when", "go_to", "dice")),
    *(DataFile(f"{name}.yaml", f"pure-shoujo-{name}") for name in _YAML),
)


def _load(files: DataFiles, report: Report) -> Data:
    built_in = read_scene_tables(files.built_in_table("scenes.csv"), report)
    return Data(
        tables=read_scene_tables(files.table("scenes.csv"), report, built_in),
        house=files.model("house.yaml", House, check_house),
        cast=files.model("class.yaml", Cast, check_cast),
        words=files.model("words.yaml", Words, check_words),
        school=files.model("school.yaml", School, check_school),
    )


DATA = GameData(Path(__file__).parent / "data", _FILES, _load)


def _derive(character: Shoujo, data: Data) -> dict[str, int | None]:
    given = character.virtues.given
    counts_points = given and character.method == "deterministic" and not character.in_play
    return {
        "points_left": POINTS - sum(given.values()) if counts_points else None,
        "specialties_taken": character.specialties_taken,
    }


CHARACTERS: CharacterRules[Shoujo, Data] = CharacterRules(
    model=Shoujo,
    check=check,
    roll=roll,
    starter=(DATA.folder / "starter.yaml").read_text("utf-8"),
    ties=Ties(
        key="relationships", outsiders=lambda data: (who.name for who in data.cast.characters)
    ),
    follows={
        "gender": ("name", "concept", "portrait"),
        "method": ("virtues",),
        "virtues": ("concept", "secrets.childhood"),
        "concept": ("specialties", "secrets.family", "secrets.recent"),
        "maho.name": ("maho",),
        "mecha.name": ("mecha",),
    },
    roll_npcs=roll_npcs,
    formulas={"virtue_total": Sum({f"virtues.{virtue}": 1 for virtue in VIRTUES}, needs="any")},
    derive=_derive,
    options=(
        Option("method", "How virtues are made.", METHODS, METHODS[0]),
        Option("variant", "Roll magical characters, or pilots.", VARIANTS, ""),
    ),
    unprinted=("variant",),
)
