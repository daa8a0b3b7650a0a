"""Table tents. They show only what anyone at the party could see and hear."""

from collections.abc import Sequence
from functools import cache

from printkit.page import (
    Answers,
    Art,
    Blank,
    Block,
    Box,
    Column,
    Frame,
    Guide,
    Lines,
    Panel,
    Pen,
    Piece,
    Row,
    Stock,
    Text,
    Turned,
    fill,
    mm,
)
from printkit.rules.jade_princess import Suitor

from .ornaments import divider, label, lattice_band, lattice_frame
from .style import CREDIT, ENTRY, KICKER, MASTHEAD, SMALL_PRINT, THEME, drawing

TENT = Stock("tent", 186 * mm, 126 * mm)
PUBLIC_KEYS = ("name", "appearance", "communication")


@cache
def blank_tent() -> Piece:
    half = Box(0, 0, TENT.width, TENT.height / 2)
    far = Turned(_side(), 180).place(half.inset(TENT.safe))
    near = _side().place(half.moved(0, half.height).inset(TENT.safe))
    fold = Guide("fold", Pen().move(0, half.bottom).line(TENT.width, half.bottom).path())
    face = Frame(TENT.width, TENT.height, (*near, *far))
    return Piece("Table tent", TENT, face, theme=THEME, guides=(fold,))


def tents(party: Sequence[Suitor]) -> list[Piece]:
    """Tents first, so that they share sheets; then any words that had no room."""
    filled = [_tent(suitor) for suitor in party]
    return [pieces[0] for pieces in filled] + [more for pieces in filled for more in pieces[1:]]


def _tent(suitor: Suitor) -> list[Piece]:
    values = {key: getattr(suitor, key) for key in PUBLIC_KEYS if getattr(suitor, key)}
    return fill([blank_tent()], Answers(values, suitor.name, CREDIT))


def _side() -> Block:
    name = Blank("name", "Name", kind="text", style=MASTHEAD.but(size=32, floor=11, align="centre"))
    seen = Row(
        _described("appearance", "Appearance"), _described("communication", "Communication"), gap=12
    )
    words = Column(
        Text("The court announces", KICKER.but(align="centre")),
        name.grow(),
        divider(11),
        seen,
        Text(CREDIT, SMALL_PRINT.but(align="centre")),
        gap=3,
    )
    body = Row(Art(drawing("emblem")).wide(78), words, lattice_band(17).wide(17).pad(6, 0), gap=13)
    return Panel(body, padding=(11, 14, 7), behind=lattice_frame)


def _described(key: str, name: str) -> Block:
    return Column(label(name), Lines(key, name, 3, style=ENTRY.but(size=11.5)), gap=-2)
