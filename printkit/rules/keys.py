"""Reading and replacing a model's values by dotted key, such as `assets.2.cost`."""

from collections.abc import Iterable, Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from printkit.inputs.records import join_key

T = TypeVar("T")


def children_of(value: Any) -> dict[str, Any]:
    """A model's fields, a list's items or a mapping's values, by the last part of their keys."""
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, tuple):
        return {str(number): item for number, item in enumerate(value, 1)}
    return dict(value) if isinstance(value, dict) else {}


def walk(value: object, key: str = "") -> Iterator[tuple[str, Any]]:
    """Everything inside a model, groups and lists included, each with its key."""
    for name, child in children_of(value).items():
        yield join_key(key, name), child
        yield from walk(child, join_key(key, name))


def value_at(model: object, key: str) -> Any:
    """None if the model has no such key."""
    for name in key.split("."):
        model = children_of(model).get(name)
    return model


def with_value(model: T, key: str, value: object) -> T:
    """A copy of the model with that value. The key must exist."""
    name, _, rest = key.partition(".")
    children = children_of(model)
    children[name] = with_value(children[name], rest, value) if rest else value
    whole: Any = model
    if isinstance(whole, tuple | dict):
        whole = tuple(children.values()) if isinstance(whole, tuple) else children
    else:
        whole = replace(whole, **{name: children[name]})
    copy: T = whole
    return copy


def without(model: T, keys: Iterable[str]) -> T:
    """A copy with those keys at their defaults. None of them may be inside a list."""
    for key in keys:
        model = with_value(model, key, value_at(type(model)(), key))
    return model
