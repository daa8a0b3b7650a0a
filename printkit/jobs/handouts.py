"""Filled parts that belong to no character, such as a game master's playbook."""

from typing import Any, NamedTuple

from printkit.game import Context
from printkit.inputs.convert import flatten
from printkit.inputs.records import Record
from printkit.inputs.scalars import whole_number, yes_or_no
from printkit.page.filling import fill
from printkit.page.frames import Field
from printkit.page.pieces import Answers, Piece
from printkit.problems import Report, quote, refusal, suggest

_FILE_KEYS = ("game", "format", "part")


class Handout(NamedTuple):
    """`record` is its file: `game`, `part` and the keys that the part's fields name."""

    record: dict[str, Any]
    pieces: list[Piece]


def load_handout(context: Context[Any], source: Record, report: Report) -> Handout:
    game, name = context.game, str(source.data["part"])
    parts = {part.name: part for part in game.parts if part.fillable}
    blank = [p for p in parts[name].pieces(context) if not p.answers] if name in parts else []
    if not blank:
        message = f"{quote(name)} is not a part of {game.id} that is filled in without a character."
        raise refusal(source.place_of("part"), message, "leave `part` out of a character's file")
    fields = {field.key: field for p in blank for side in p.sides for field in side.fields}
    values: dict[str, str | int | bool] = {}
    for key, value in flatten(
        {k: v for k, v in source.data.items() if k not in _FILE_KEYS}
    ).items():
        field = fields.get(key) or fields.get(key.rpartition(".")[0])
        if field is None:
            report.error(
                source.place_of(key), f"{quote(key)} is not a key here.", suggest(key, fields)
            )
        elif (typed := _typed(field, str(value))) is None:
            report.error(
                source.place_of(key),
                f"{quote(value)} does not fit this box.",
                "use digits for a number, and true or false for a tick",
            )
        elif typed is not False:
            values[key] = typed
    places = {key: source.place_of(key) for key in values}
    record = {**source.data, "game": game.id}
    answers = Answers(values, blank[0].name, game.credit, places=places, record=record)
    return Handout(record, fill(blank, answers))


def _typed(field: Field, text: str) -> str | int | bool | None:
    if field.kind == "tick" and field.option is True:
        return yes_or_no(text)
    counts = field.kind == "tick" and isinstance(field.option, int)
    return whole_number(text) if counts or field.kind == "number" else text
