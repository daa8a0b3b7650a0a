"""Values under dotted keys, as forms and table rows hold them, back into one record."""

from collections.abc import Mapping
from typing import Any

from printkit import limits
from printkit.inputs.records import Plain, Record, join_key
from printkit.problems import Place

Placed = tuple[Plain, Place]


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
