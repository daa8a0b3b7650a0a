"""A schema as a character model, like those that the built-in games write by hand."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Any

from printkit.gamefile.characters.schema import TIES, Schema, SheetField
from printkit.rules.characters import Character
from printkit.rules.formulas import Formula


@dataclass(frozen=True, kw_only=True)
class Tie:
    name: str = ""
    note: str = ""


class _AnyKeys:
    """The methods that `dataclass` would write as source code, where `class` cannot be a name."""

    _choices: Mapping[str, SheetField] = {}

    def __init__(self, /, **values: Any) -> None:
        for key, value in values.items():
            if field := self._choices.get(key):
                spelt = [field.choice_for(v) or v for v in (value if field.is_list else [value])]
                value = tuple(spelt) if field.is_list else spelt[0]
            object.__setattr__(self, key, value)

    def _values(self: Any) -> tuple[tuple[str, Any], ...]:
        return tuple((field.name, getattr(self, field.name)) for field in fields(self))

    def __eq__(self, other: Any) -> bool:
        return type(other) is type(self) and self._values() == other._values()

    def __hash__(self) -> int:
        return hash(self._values())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({dict(self._values())})"


def model_of(schema: Schema) -> type[Character]:
    keys: dict[str, tuple[Any, Any]] = {}
    for key, field in schema.fields.items():
        if field.kind == "number":
            keys[key] = int | None, None
        elif field.kind not in ("track", "formula"):
            keys[key] = (tuple[str, ...], ()) if field.is_list else (str, "")
    if schema.ties:
        keys[TIES] = tuple[Tie, ...], ()
    if tracks := {key: (int, 0) for key, field in schema.fields.items() if field.kind == "track"}:
        ticks = _dataclass("Tracks", (), tracks)
        keys["tracks"] = ticks, ticks()
    model: Any = _dataclass("FolderCharacter", (Character,), keys)
    model._choices = {key: field for key, field in schema.fields.items() if field.choices}
    character: type[Character] = model
    return character


def _dataclass(name: str, bases: tuple[type, ...], keys: Mapping[str, tuple[Any, Any]]) -> type:
    """`keys` has each field's type and default."""
    body = {key: default for key, (_, default) in keys.items()}
    body |= {"__annotations__": {key: kind for key, (kind, _) in keys.items()}, "__doc__": name}
    return dataclass(frozen=True, init=False, repr=False, eq=False, kw_only=True)(
        type(name, (_AnyKeys, *bases), body)
    )


def values_of(who: Any, schema: Schema) -> dict[str, Any]:
    """What a character has for each field but the formulas, under its `value_key`."""
    return {
        field.value_key: getattr(who.tracks if field.kind == "track" else who, key)
        for key, field in schema.fields.items()
        if field.kind != "formula"
    }


def own_size(field: SheetField, values: Mapping[str, Any]) -> int:
    """A character's own number of boxes or items; the most, while its formula is blank."""
    size = Formula(field.formula).of(values) if field.formula else None
    return min(size, field.size) if isinstance(size, int) else field.size


def items_of(value: Any) -> tuple[Any, ...]:
    """A list's items, or the one value; nothing if it is blank."""
    return value if isinstance(value, tuple) else () if value in (None, "") else (value,)
