"""Reading characters from any kind of file."""

from collections.abc import Sequence
from pathlib import Path

from printkit import limits
from printkit.game import CHARACTER_FORMAT
from printkit.inputs.convert import convert
from printkit.inputs.documents import read_records
from printkit.inputs.records import Record, plain_key
from printkit.jobs.party import Member, characters_of
from printkit.jobs.registry import find_game, game_ids
from printkit.jobs.run import Run
from printkit.problems import Place, quote, refusal
from printkit.rules.data import check_format

_FILE_KEYS = ("game", "format", "derived")


def load_members(run: Run, path: Path, game: str | None) -> list[Member]:
    """The file's characters. `game` is for those that do not name their own."""
    run.inputs.append(path)
    return members_of(run, read_records(path, run.report, run.reading), game)


def members_of(run: Run, records: Sequence[Record], game: str | None) -> list[Member]:
    refuse_too_many(len(records), Place(records[0].place.file))
    members = []
    for record in records:
        with run.attempt():
            members.append(_member(run, record, game))
    return members


def refuse_too_many(characters: int, place: Place) -> None:
    if characters > limits.CHARACTERS:
        message = f"{characters:,} characters is over the limit of {limits.CHARACTERS:,} in a run."
        raise refusal(place, message, "do them in several runs")


def _member(run: Run, record: Record, default: str | None) -> Member:
    named = next((str(v or "") for k, v in record.data.items() if plain_key(k) == "game"), "")
    place = record.place_of("game")
    if not (named or default):
        hint = f"add `game:` or give --game, with one of: {', '.join(game_ids())}"
        raise refusal(place, "this does not say which game it is for.", hint)
    game = find_game(named or default or "", place)
    if default and game is not find_game(default):
        message = f"{quote(named)} is not {default}, the game of this run."
        raise refusal(place, message, "print each game's characters in a run of their own")
    check_format(record, CHARACTER_FORMAT)
    character = convert(record, characters_of(game).rules.model, run.report, ignore=_FILE_KEYS)
    assert character, "every key of a character has a blank default"
    return Member(run.context(game), character, record)
