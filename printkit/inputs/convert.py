"""Records to typed dataclasses and back, naming every value that does not fit.

A model's fields may be str, int, bool, a Literal of strings, `X | None`, `tuple[X, ...]`,
`dict[str, X]` or another such dataclass. A blank or faulty value leaves the field's default,
so that the rules can still be checked in the same run.
"""

import dataclasses
from collections.abc import Collection, Mapping
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from printkit.inputs.records import Plain, Record, join_key, plain_key, word_key
from printkit.inputs.scalars import whole_number, yes_or_no
from printkit.problems import Report, quote, suggest

T = TypeVar("T")


def convert(
    record: Record, model: type[T], report: Report, *, ignore: Collection[str] = ()
) -> T | None:
    """`record` as a `model`; None only if a field with no default is missing or faulty."""
    data = {key: value for key, value in record.data.items() if plain_key(key) not in ignore}
    return cast("T | None", _Converter(record, report).instance(data, model, ""))


def to_plain(value: object) -> Plain:
    """The inverse of `convert`. Fields that are at their default are left out."""
    if dataclasses.is_dataclass(value):
        pairs = ((f, getattr(value, f.name)) for f in dataclasses.fields(value))
        return {f.name: to_plain(item) for f, item in pairs if item != _default(f)}
    if isinstance(value, tuple | list):
        return [to_plain(item) for item in value]
    if isinstance(value, Mapping):
        return {key: to_plain(item) for key, item in value.items()}
    return cast(Plain, value)


def flatten(value: Plain, key: str = "") -> dict[str, str | int | bool]:
    """Every scalar under its dotted key: `{"skills.1": "Welding", "stats.tech": 5}`."""
    if isinstance(value, dict | list):
        children = value.items() if isinstance(value, dict) else enumerate(value, 1)
        flat: dict[str, str | int | bool] = {}
        for name, child in children:
            flat |= flatten(child, join_key(key, name))
        return flat
    return {} if value is None or value == "" else {key: value}


@cache
def field_types(model: type) -> dict[str, Any]:
    """Each field's type, with `| None` taken off."""
    hints = get_type_hints(model)
    return {f.name: _without_none(hints[f.name]) for f in dataclasses.fields(model)}


def _without_none(kind: Any) -> Any:
    if get_origin(kind) in (Union, UnionType):
        return next(option for option in get_args(kind) if option is not NoneType)
    return kind


def _default(field: dataclasses.Field[Any]) -> object:
    factory = field.default_factory
    return field.default if factory is dataclasses.MISSING else factory()


def _is_blank(value: Plain) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


class _Converter:
    def __init__(self, record: Record, report: Report) -> None:
        self.record, self.report = record, report

    def fault(self, key: str, message: str, hint: str) -> None:
        self.report.error(self.record.place_of(key), message, hint)

    def value(self, value: Plain, kind: Any, key: str) -> object:
        if _is_blank(value):
            return None
        if kind in (str, int, bool) or get_origin(kind) is Literal:
            return self.scalar(value, kind, key)
        if get_origin(kind) is tuple:
            return self.items(value, get_args(kind)[0], key)
        if not isinstance(value, dict):
            if get_origin(kind) is not dict and next(iter(field_types(kind))) == "name":
                # `- Ren Aoki` is short for `- {name: Ren Aoki}`.
                return self.instance({"name": value}, kind, key)
            self.fault(key, "this needs keys with values.", "write it as key: value lines")
            return None
        if get_origin(kind) is dict:
            inner = get_args(kind)[1]
            pairs = ((k, self.value(v, inner, join_key(key, k))) for k, v in value.items())
            return {name: item for name, item in pairs if item is not None}
        return self.instance(value, kind, key)

    def items(self, value: Plain, kind: Any, key: str) -> tuple[object, ...]:
        listed = enumerate(value if isinstance(value, list) else [value], 1)
        items = (self.value(item, kind, join_key(key, n)) for n, item in listed if flatten(item))
        return tuple(item for item in items if item is not None)

    def scalar(self, value: Plain, kind: Any, key: str) -> object:
        if isinstance(value, dict | list):
            hint = "give one value; put text that has a colon or brackets in it inside quotes"
            self.fault(key, "this is a list or a set of keys, where one value belongs.", hint)
            return None
        text = str(value).strip()
        if kind is str:
            return text
        if kind is int:
            if (number := whole_number(text)) is None:
                self.fault(key, f"{quote(text)} is not a whole number.", "use digits, such as 3")
            return number
        if kind is bool:
            if (answer := yes_or_no(text)) is None:
                self.fault(key, f"{quote(text)} is not a yes or a no.", "write true or false")
            return answer
        choices = {plain_key(choice): choice for choice in get_args(kind) if choice}
        if plain_key(text) not in choices:
            self.fault(key, f"{quote(text)} is not a choice here.", suggest(text, choices.values()))
        return choices.get(plain_key(text))

    def instance(self, data: dict[str, Plain], model: type, key: str) -> object:
        types, given = field_types(model), {}
        for typed, value in data.items():
            name, here = typed if typed in types else word_key(typed), join_key(key, typed)
            if name not in types:
                inner = (k for k, kind in types.items() if dataclasses.is_dataclass(kind))
                parent = next((k for k in inner if name in field_types(types[k])), None)
                hint = f"put it under {parent}:" if parent else suggest(name, types)
                self.fault(here, f"{quote(typed)} is not a key here.", hint)
            elif name in given:
                self.fault(here, f"{quote(name)} is given twice.", "keep one of the two")
            elif not _is_blank(value):
                given[name] = self.value(value, types[name], here)
        needed = [f.name for f in dataclasses.fields(model) if _default(f) is dataclasses.MISSING]
        for name in needed:
            if name not in given:
                self.fault(join_key(key, name), f"{quote(name)} is missing.", "give it a value")
        values = {name: value for name, value in given.items() if value is not None}
        return model(**values) if all(name in values for name in needed) else None
