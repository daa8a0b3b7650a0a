"""The questions of a form for one character, from her game's model and her sheet's labels."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, is_dataclass, replace
from typing import Any, Literal, get_args, get_origin

from printkit.inputs.convert import field_types
from printkit.inputs.records import join_key
from printkit.jobs.characters.party import Member, characters_of
from printkit.page.frames.frame import Field
from printkit.page.frames.pieces import Piece
from printkit.rules.characters import Question, flat_values

Kind = Literal["text", "number", "flag", "list", "group"]

_FIRST, _LAST = ("player", "name", "portrait"), ("tracks", "notes", "in_play", "party")
_KINDS: dict[object, Kind] = {int: "number", bool: "flag"}
_EVERY_GAME = {
    "name": Question(label="Name"),
    "tracks": Question(label="In play"),
    "in_play": Question(label="Play has begun", hint="Lifts the rules for a new character."),
    "party": Question(hint="Tells the parties of one file apart."),
}


@dataclass(frozen=True, kw_only=True)
class Entry(Question):
    """A group has an entry for each of its keys, and a list has one for any of its items.

    A `rare` one is blank, and has no place on her sheet.
    """

    name: str
    kind: Kind
    lines: int = 1
    rare: bool = False
    entries: tuple["Entry", ...] = ()


def form_for(member: Member, sheet: Iterable[Piece]) -> list[Entry]:
    characters = characters_of(member.context.game)
    rules, questions = characters.rules, {**_EVERY_GAME, **characters.rules.questions}
    fields = fields_on(sheet)
    keys = [*rules.questions, *fields, *map(_pattern, flat_values(member.character))]
    used = {key.partition(".")[0] for key in keys} | {*_FIRST, *_LAST[:-1]}
    model: type = rules.model
    types = dict(field_types(model))
    if faces := characters.faces:
        questions["portrait"] = replace(
            questions.get("portrait", Question()), choices=faces.names, picture=True
        )
    else:
        del types["portrait"]
    middle = (key for key in (*rules.questions, *types) if key in types and key not in _LAST)
    order = [key for key in dict.fromkeys([*_FIRST, *middle, *_LAST]) if key in types]
    form = _Form(questions, fields, keys)
    return [replace(form.entry(key, types[key]), rare=key not in used) for key in order]


def fields_on(sheet: Iterable[Piece]) -> dict[str, Field]:
    """The first field for each key, in which `*` stands for any item of a list."""
    found: dict[str, Field] = {}
    for field in (field for piece in sheet for side in piece.sides for field in side.fields):
        if field.kind != "caption":
            found.setdefault(_pattern(field.key), field)
    return found


def _pattern(key: str) -> str:
    return re.sub(r"(?<=\.)\d+(?=\.|$)", "*", key)


@dataclass(frozen=True)
class _Form:
    questions: Mapping[str, Question]
    fields: Mapping[str, Field]
    keys: list[str]

    def entry(self, key: str, kind: Any) -> Entry:
        asked, field = self.questions.get(key, Question()), self.fields.get(key)
        name = key.rpartition(".")[2]
        label = asked.label or self._label(key) or name.replace("_", " ").capitalize()
        entry = Entry(**{**vars(asked), "label": label}, name=name, kind=_KINDS.get(kind, "text"))
        if get_origin(kind) is tuple:
            item = self.entry(f"{key}.*", get_args(kind)[0])
            noun = self._noun(key)
            label = asked.label or (f"{noun}s" if re.search("[^sy]$", noun) else label)
            return replace(
                entry, kind="list", label=label, entries=(replace(item, label=noun or label),)
            )
        if is_dataclass(kind) or get_origin(kind) is dict:
            inner = (
                self.entry(join_key(key, n), own) for n, own in self._inside(key, kind).items()
            )
            return replace(entry, kind="group", entries=tuple(inner))
        if get_origin(kind) is Literal:
            return replace(entry, choices=tuple(filter(None, get_args(kind))), closed=True)
        return replace(entry, lines=field.lines if field else 1)

    def _inside(self, key: str, kind: Any) -> dict[str, Any]:
        if get_origin(kind) is not dict:
            return field_types(kind)
        under = (each.removeprefix(f"{key}.") for each in self.keys if each.startswith(f"{key}."))
        return {each.partition(".")[0]: get_args(kind)[1] for each in under}

    def _label(self, key: str) -> str:
        """A sheet's `Asset 1: cost` is `Cost` inside its list, and `Damage 1` is `Damage`."""
        field = self.fields.get(key)
        if field is None or (field.kind == "tick" and isinstance(field.option, str)):
            return ""
        label = field.label.rpartition(": ")[2] if "." in key else field.label
        label = label.removesuffix(" 1")
        return label[:1].upper() + label[1:]

    def _noun(self, key: str) -> str:
        """What the sheet calls one item of a list."""
        labels = (field.label for each, field in self.fields.items() if each.startswith(f"{key}.*"))
        found = re.match(r"(.+?) 1\b", next(labels, ""))
        return found[1] if found else ""
