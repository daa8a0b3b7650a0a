"""Table tents. They show only what anyone at the party could see and hear."""

from collections.abc import Sequence
from functools import cache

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
from printkit.rules.jade_princess import Suitor

from .halls import hall
from .ornaments import divider, icon, label, lattice_frame
from .theme import CREDIT, ENTRY, GOLD, JADE, KICKER, MASTHEAD, SMALL_PRINT, THEME

TENT = Stock("tent", 186 * mm, 126 * mm)
PUBLIC_KEYS = ("name", "appearance", "communication")


@cache
def blank_tent(named: bool) -> Piece:
    half = Box(0, 0, TENT.width, TENT.height / 2)
    far = Turned(_side(named), 180).place(half.inset(TENT.safe))
    near = _side(named).place(half.moved(0, half.height).inset(TENT.safe))
    fold = Guide("fold", Pen().move(0, half.bottom).line(TENT.width, half.bottom).path())
    face = Frame(TENT.width, TENT.height, (*near, *far))
    return Piece("Table tent", TENT, face, theme=THEME, guides=(fold,))


def tents(party: Sequence[Suitor]) -> list[Piece]:
    """The tents, then any continuation pages, so that the tents share sheets of paper."""
    filled = [_tent(suitor) for suitor in party]
    return [pieces[0] for pieces in filled] + [more for pieces in filled for more in pieces[1:]]


def _tent(suitor: Suitor) -> list[Piece]:
    values = {key: getattr(suitor, key) for key in PUBLIC_KEYS if getattr(suitor, key)}
    return fill([blank_tent(bool(suitor.name))], Answers(values, suitor.name, CREDIT))


def _side(named: bool) -> Block:
    name = Blank("name", "Name", kind="text", style=MASTHEAD.but(size=32, floor=11, align="centre"))
    # A blank tent needs a line to write the name on.
    line = Row(label("Name").hug(), Rule(JADE, 0.8), gap=4, valign="bottom")
    under = divider(10) if named else line.pad(0, 0, 4)
    looks = _described("appearance", "Appearance").grow(1.15)
    seen = Row(looks, _described("communication", "Communication"), gap=14)
    sign = Text("The court announces", KICKER, valign="middle").tall(13)
    star = Column(icon("star", 13, GOLD), valign="middle").wide(13)
    inside = Column(Row(star, name, star, gap=8).grow(), under, seen, gap=2)
    gate = hall(sign, inside, 3, 12, 7, lanterns=True)
    credit = Text(CREDIT, SMALL_PRINT.but(align="centre"))
    body = Column(gate.grow(), Rule(JADE, 1), credit.pad(3, 0, 0))
    return Panel(body, padding=(9, 16, 7), behind=lattice_frame)


def _described(key: str, name: str) -> Block:
    return Column(label(name), Lines(key, name, 2, style=ENTRY.but(size=12)), gap=-2)
