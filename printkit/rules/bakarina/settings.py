"""The two YAML files: the cast and the house values."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace

from printkit.rules import DataFile, DataFiles, Place, Report, count, outside, quote, suggest

from .model import MOODS, SUITOR_OF, SUITS, House, Mood, Suitor, Token

CAST = DataFile("cast.yaml", kind="bakarina-cast")
HOUSE = DataFile("house.yaml", kind="bakarina-house")

_STAND_IN: Token = "fine"
_RANGES = {"fewest_players": (2, len(MOODS)), "most_players": (2, len(MOODS)), "picks": (2, 4)}


@dataclass(frozen=True)
class _SuitorText:
    name: str
    epithet: str = ""
    blurb: str = ""


@dataclass(frozen=True)
class _MoodText:
    name: str
    motto: str = ""
    blurb: str = ""


@dataclass(frozen=True)
class _Cast:
    suitors: dict[str, _SuitorText]
    moods: dict[str, _MoodText]


def read_cast(files: DataFiles, report: Report) -> tuple[tuple[Suitor, ...], tuple[Mood, ...]]:
    cast = files.model(CAST.name, _Cast)
    _check_keys(files, "suitors", list(SUITOR_OF.values()), report)
    _check_keys(files, "moods", MOODS, report)
    suitors, moods = [], []
    for suit, key in SUITOR_OF.items():
        man = cast.suitors.get(key, _SuitorText(key))
        places = _places(files, f"suitors.{key}", _SuitorText)
        suitors.append(Suitor(key, suit, man.name, man.epithet, man.blurb, places))
    for key in MOODS:
        mood = cast.moods.get(key, _MoodText(key))
        places = _places(files, f"moods.{key}", _MoodText)
        moods.append(Mood(key, mood.name, mood.motto, mood.blurb, places))
    return tuple(suitors), tuple(moods)


def _places(files: DataFiles, key: str, model: type) -> dict[str, Place]:
    record = files.record(CAST.name)
    return {field.name: record.place_of(f"{key}.{field.name}") for field in fields(model)}


def _check_keys(files: DataFiles, group: str, known: Sequence[str], report: Report) -> None:
    """Each id has its own picture, so ids can be neither added nor dropped."""
    record = files.record(CAST.name)
    given = next((v for k, v in record.data.items() if k.strip().casefold() == group), None)
    typed = given if isinstance(given, Mapping) else {}
    for key in typed:
        if key not in known:
            message = f"{quote(key)} is not one of the {group}."
            report.error(record.place_of(f"{group}.{key}"), message, suggest(key, known))
    for key in known:
        if not typed.get(key):
            report.error(record.place_of(group), f"{quote(key)} is missing.", "give it a name")


def read_house(files: DataFiles, report: Report) -> House:
    """Values out of range are reported and brought into range, so that later checks can run."""
    house, record = files.model(HOUSE.name, House), files.record(HOUSE.name)
    for key, (least, most) in _RANGES.items():
        value = getattr(house, key)
        for fault in outside(key, value, least, most):
            report.error(record.place_of(key), fault.message, fault.hint)
            house = replace(house, **{key: min(max(value, least), most)})
    if not house.player_counts:
        message = f"{house.fewest_players} is more than most_players, {house.most_players}."
        report.error(record.place_of("fewest_players"), message, "lower it")
        house = replace(house, fewest_players=house.most_players)
    if len(house.tokens) != len(SUITS):
        message = f"this lists {count(len(house.tokens), 'token')} for {len(SUITS)} suitors."
        report.error(record.place_of("tokens"), message, "list one token for each suitor")
        house = replace(house, tokens=(*house.tokens, *[_STAND_IN] * len(SUITS))[: len(SUITS)])
    if not any(token in house.winning for token in house.tokens):
        message = "none of the tokens wins, so the game cannot be won."
        report.error(record.place_of("winning"), message, "name a token that is in tokens")
    return house
