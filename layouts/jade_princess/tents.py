"""Table tents. They show only what anyone at the party could see and hear."""

from collections.abc import Sequence
from functools import lru_cache

from printkit import Context
from printkit.page import (
    Answers,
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
    Rule,
    Stock,
    Text,
    Turned,
    fill,
    mm,
)
from printkit.rules.jade_princess import Data, Suitor

from .ornaments import divider, label, lattice_frame
from .portraits import face_of, pavilion
from .theme import CREDIT, ENTRY, JADE, MASTHEAD, SMALL_PRINT, THEME

TENT = Stock("tent", 186 * mm, 126 * mm)
PUBLIC_KEYS = ("name", "appearance", "communication")


@lru_cache(maxsize=8)
def blank_tent(named: bool, face: Block | None) -> Piece:
    half = Box(0, 0, TENT.width, TENT.height / 2)
    far = Turned(_side(named, face), 180).place(half.inset(TENT.safe))
    near = _side(named, face).place(half.moved(0, half.height).inset(TENT.safe))
    fold = Guide("fold", Pen().move(0, half.bottom).line(TENT.width, half.bottom).path())
    sides = Frame(TENT.width, TENT.height, (*near, *far))
    return Piece("Table tent", TENT, sides, theme=THEME, guides=(fold,))


def tents(context: Context[Data], party: Sequence[Suitor]) -> list[Piece]:
    """The tents, then any continuation pages, so that the tents share sheets of paper."""
    filled = [_tent(suitor, face_of(context, suitor)) for suitor in party]
    return [pieces[0] for pieces in filled] + [more for pieces in filled for more in pieces[1:]]


def _tent(suitor: Suitor, face: Block | None) -> list[Piece]:
    values = {key: getattr(suitor, key) for key in PUBLIC_KEYS if getattr(suitor, key)}
    return fill([blank_tent(bool(suitor.name), face)], Answers(values, suitor.name, CREDIT))


def _side(named: bool, face: Block | None) -> Block:
    name = Blank("name", "Name", kind="text", style=MASTHEAD.but(size=28, floor=11, align="centre"))
    # A printed name stands free; one to be written by hand needs its line.
    line = Row(label("Name").hug(), Rule(JADE, 0.8), gap=4, valign="bottom")
    said = ENTRY.but(size=12)
    words = Column(
        name.grow(),
        divider(9) if named else line,
        Column(label("Appearance"), Lines("appearance", "Appearance", 2, style=said), gap=-3),
        Column(label("Communication"), Lines("communication", "Communication", style=said), gap=-3),
        gap=4,
    )
    credit = Text(CREDIT, SMALL_PRINT.but(align="centre"))
    body = Column(Row(pavilion(face, "Presenting").wide(128), words, gap=12).grow(), credit, gap=4)
    return Panel(body, padding=(9, 16, 7, 12), behind=lattice_frame)
