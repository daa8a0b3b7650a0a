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
    Layers,
    Lines,
    Panel,
    Pen,
    Piece,
    Row,
    Rule,
    Space,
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
_LABELS = 76.0


@lru_cache(maxsize=8)
def blank_tent(named: bool, face: Block | None) -> Piece:
    half = Box(0, 0, TENT.width, TENT.height / 2)
    side, credit = _side(named, face), Text(CREDIT, SMALL_PRINT.but(align="centre"))
    room = half.inset(TENT.safe)
    far = Turned(Column(side.grow(), Space(10)), 180).place(room)
    near = Column(side.grow(), credit.tall(9), gap=1).place(room.moved(0, half.height))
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
    line = Column(Space(), Rule(JADE, 0.8).tall(1))
    written = Row(label("Name").hug(), Layers(line, name), gap=4)

    def answer(title: str, lines: int) -> Block:
        ruled = Lines(title.lower(), title, lines, style=ENTRY.but(size=12))
        if named:
            return Column(label(title), ruled, gap=-3)
        return Row(label(title).sized(_LABELS, 17), ruled, gap=4, valign="top")

    words = Column(
        (name if named else written).grow(),
        divider(9) if named else divider(10).pad(5, 90, 0),
        Column(answer("Appearance", 2), answer("Communication", 1), gap=4),
        gap=4,
    )
    body = Row(pavilion(face, "Presenting").wide(128), words.pad(0, 0, 4), gap=12)
    return Panel(body, padding=(9, 16, 9, 12), behind=lattice_frame)
