"""Pages that repeat a little of what the character sheets say in full."""

from collections.abc import Mapping
from dataclasses import replace

from printkit.page import HANDWRITING, Answers, Blank, Block, Piece, Style, fill


def copied(key: str, style: Style = HANDWRITING) -> Block:
    return Blank(key, key, kind="caption", style=style)


def filled_in(blank: Piece, values: Mapping[str, str | int | bool]) -> Piece:
    """What has no room is cut short with a mark, and never costs a continuation page."""
    (piece,) = fill([blank], Answers(values, blank.name, unprinted=tuple(values)))
    return replace(piece, answers=None)
