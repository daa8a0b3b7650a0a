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
    Draw,
    Frame,
    Guide,
    Item,
    Layers,
    Lines,
    Panel,
    Pen,
    Piece,
    Row,
    Space,
    Stock,
    Text,
    Turned,
    fill,
    mm,
)
from printkit.rules.jade_princess import Data, Suitor

from .ornaments import cloud, divider, label, lattice_frame, plaque
from .portraits import face_of, pavilion, picture
from .theme import CREDIT, ENTRY, GOLD, MASTHEAD, SMALL_PRINT, THEME

TENT = Stock("tent", 186 * mm, 126 * mm)
PUBLIC_KEYS = ("name", "appearance", "communication")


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
    words = _printed(name) if named else _to_write(name)
    portrait = pavilion(face or Draw(_moon_in_clouds), "Presenting")
    body = Row(portrait.wide(128), words.pad(0, 0, 4), gap=12)
    return Panel(body, padding=(9, 16, 9, 12), behind=lattice_frame)


def _answer(title: str, lines: int, size: float) -> Block:
    return Column(
        label(title), Lines(title.lower(), title, lines, style=ENTRY.but(size=size)), gap=-3
    )


def _printed(name: Block) -> Block:
    answers = Column(_answer("Appearance", 2, 12), _answer("Communication", 1, 12), gap=4)
    return Column(name.grow(), divider(9), answers, gap=4)


def _to_write(name: Block) -> Block:
    """A signboard for the name, over three lines for each answer."""
    board = Layers(label("Name").align("left", "top"), name.pad(4, 0, 0))
    answers = Row(_answer("Appearance", 3, 11), _answer("Communication", 3, 11), gap=14)
    sign = plaque(plaque(board, 4, 8, fill="paper", stroke=GOLD), 2.5)
    return Column(sign.grow(), answers, gap=9).pad(3, 0, 3)


def _moon_in_clouds(box: Box) -> list[Item]:
    """An empty moon to draw in."""
    low = box.within(box.width, 19, down=1).moved(0, -1)
    clouds = Row(cloud(19), Space(), cloud(19, flip=True))
    return [*picture(None).place(box), *clouds.place(low)]
