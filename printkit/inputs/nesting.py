"""Builds a nested record from the dotted keys of a form or a table row."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from printkit import limits
from printkit.inputs.records import Plain, Record, join_key
from printkit.problems import Place, Report, quote

Placed = tuple[Plain, Place]

_LIST_ITEM = re.compile(r"(.+)\.(\d{1,6})(?:\.|$)")


def list_items(text: str, separators: str, place: Place, report: Report) -> list[str]:
    """A list typed in one place. A line break always ends an item, and a comma never does."""
    items = [*filter(None, map(str.strip, re.split(f"[\n{re.escape(separators)}]", text)))]
    if separators and len(items) == 1 and "," in text:
        hint = f"if it is several, put {quote(separators[0])} between them"
        report.warn(place, f"{quote(items[0])} is read as one item.", hint)
    return items


def after_gaps(keys: Collection[str]) -> list[str]:
    """For each list with a number left out, the first key after it."""
    items = [match for key in keys if (match := _LIST_ITEM.match(key))]
    numbers = {(match[1], int(match[2])) for match in items}
    found: dict[str, str] = {}
    for match in items:
        if int(match[2]) > 1 and (match[1], int(match[2]) - 1) not in numbers:
            found.setdefault(match[1], match.string)
    return list(found.values())


def nest(values: Mapping[str, Placed], place: Place) -> Record:
    """Gaps in a list close up, and each item keeps the place that it was typed in."""
    tree: dict[str, Any] = {}
    for key, placed in values.items():
        *path, last = key.split(".", limits.NESTING_LEVELS)
        branch = tree
        for step in path:
            if not isinstance(branch.get(step), dict):
                branch[step] = {}
            branch = branch[step]
        branch[last] = placed
    places: dict[str, Place] = {}

    def build(node: Any, key: str) -> Plain:
        if not isinstance(node, dict):
            leaf: Placed = node
            value, places[key] = leaf
            return value
        if all(step.isdecimal() for step in node):
            steps = enumerate(sorted(node, key=lambda step: (len(step), step)), 1)
            return [build(node[step], join_key(key, number)) for number, step in steps]
        return {step: build(child, join_key(key, step)) for step, child in node.items()}

    return Record({key: build(node, key) for key, node in tree.items()}, place, places)
