"""A drawing of plain shapes and groups as JSON and back, for the cache."""

import json
from typing import Any

from printkit.page.frames.frame import Frame, Group, Item, Shape
from printkit.page.frames.paths import Path
from printkit.page.geometry import Box, Matrix


def dump_drawing(frame: Frame) -> bytes:
    return json.dumps(frame, default=lambda f: (f.width, f.height, f.items)).encode()


def load_drawing(data: bytes) -> Frame:
    return _frame(*json.loads(data))


def _frame(width: float, height: float, items: list[list[Any]]) -> Frame:
    return Frame(width, height, tuple(map(_item, items)))


def _item(parts: list[Any]) -> Item:
    if len(parts) == len(Shape._fields):
        path, fill, stroke, width, dash, *rest = parts
        return Shape(_path(*path), fill, stroke, width, tuple(dash), *rest)
    frame, matrix, clip, colours, *rest = parts
    roles = tuple((role, colour) for role, colour in colours)
    return Group(_frame(*frame), Matrix(*matrix), clip and _path(*clip), roles, *rest)


def _path(operators: str, bounds: list[float]) -> Path:
    return Path(operators, Box(*bounds))
