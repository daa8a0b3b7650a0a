"""Pictures of a game's own pieces, for its rulebook, covers and box."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import chain, zip_longest
from typing import NamedTuple

from printkit.page import (
    Box,
    Frame,
    Item,
    Matrix,
    Pen,
    Piece,
    Shape,
    Stock,
    as_picture,
    group,
    mm,
    shift,
    turn,
)
from printkit.page.frames.frame import Group
from printkit.page.frames.paths import Path
from printkit.page.geometry import around

_CARD_CORNER, _LARGEST_SMALL = 3 * mm, 42 * mm


class _Spot(NamedTuple):
    """Where a piece's centre lies, and the length of its longer side, in any one unit."""

    piece: Piece
    x: float
    y: float
    length: float
    lean: float = 0


@lru_cache(maxsize=256)
def miniature(piece: Piece) -> Frame:
    """The face as it is once cut out, with a shadow. It may be shown at any size."""
    stock = piece.stock
    unit, edge = max(stock.box[2:]) / 100, _edge(stock)
    shadow = Shape(edge, "#000000", fill_opacity=0.25)
    items = (
        group([shadow], shift(1.2 * unit, 2 * unit), low_ink="omit"),
        Shape(edge, "#ffffff"),
        Group(as_picture(piece.face), clip=edge, colours=piece.theme.roles, shared=True),
        Shape(edge, None, "#4a4650", 0.55 * unit),
    )
    return Frame(stock.width, stock.height, items)


def _edge(stock: Stock) -> Path:
    if stock.shape == "rect" and stock.kind == "card":
        return Pen().rect(stock.box, min(_CARD_CORNER, max(stock.box[2:]) / 20)).path()
    return stock.outline()


def samples(pieces: Sequence[Piece], most: int) -> list[Piece]:
    """Pieces spread evenly through a deck, so that different kinds are likely to show."""
    number = min(most, len(pieces))
    return [pieces[(2 * n + 1) * len(pieces) // (2 * number)] for n in range(number)]


def fan(pieces: Sequence[Piece], most: int = 3) -> Frame:
    """A few of one part's pieces: cards as if in a hand, and others in an overlapping row."""
    shown = samples(pieces, most)
    if _is_card(shown[0]):
        return _arranged(_fanned(shown))
    step = 0.8 * shown[0].stock.width / max(shown[0].stock.box[2:])
    step *= 1.3 if shown[0].stock.shape == "standee" else 1
    return _arranged([_Spot(piece, n * step, n % 2 * 0.14, 1) for n, piece in enumerate(shown)])


def tableau(parts: Mapping[str, Sequence[Piece]], wide: bool) -> Frame:
    """The game laid out: a hand of cards, with its board behind and its small pieces in front."""
    sets = [pieces for pieces in parts.values() if pieces]
    boards = [pieces[0] for pieces in sets if pieces[0].stock.kind == "board"]
    decks = [pieces for pieces in sets if _is_card(pieces[0])]
    bits = [pieces for pieces in sets if pieces[0].stock.kind != "board" and pieces not in decks]
    decks.sort(key=lambda deck: (deck[0].stock.width > deck[0].stock.height, -len(deck)))
    alike = [deck for deck in decks if deck[0].stock == decks[0][0].stock]
    beside = [*boards, *(deck[0] for deck in decks if deck not in alike)]
    spots = []
    if wide and alike:
        for piece, side in zip(beside, (-1, 1), strict=False):
            length = 1.04 if piece.stock.kind == "board" else 0.78
            spots.append(_Spot(piece, 1.22 * side, -0.02, length, 8 * side))
    elif boards:
        spots.append(_Spot(boards[0], 0, -0.16, 1.32, -5))
    spots += _fanned(_mixed(alike, 5 if wide and len(beside) < 2 else 3))
    return _arranged([*spots, *_scattered(_mixed(bits, 6 if wide else 5), wide, bool(spots))])


def _is_card(piece: Piece) -> bool:
    stock = piece.stock
    return stock.kind == "card" and stock.shape == "rect" and max(stock.box[2:]) > _LARGEST_SMALL


def _mixed(sets: Sequence[Sequence[Piece]], most: int) -> list[Piece]:
    """One from each in turn."""
    turns = zip_longest(*(samples(pieces, -(-most // len(sets)) + 1) for pieces in sets))
    return [piece for piece in chain(*turns) if piece][:most]


def _fanned(cards: Sequence[Piece]) -> list[_Spot]:
    """The first card is in the middle, and on top."""
    offsets = sorted((n - (len(cards) - 1) / 2 for n in range(len(cards))), key=abs)
    step = 0.44 if len(cards) < 4 else 0.38
    pairs = zip(cards, offsets, strict=True)
    return [_Spot(card, step * n, 0.035 * n * n, 1, 9 * n) for card, n in pairs][::-1]


def _scattered(bits: Sequence[Piece], wide: bool, in_front: bool) -> list[_Spot]:
    """In a row, which parts in the middle to leave a wide tableau's cards in view."""
    lengths = [min(0.46, 0.15 + max(bit.stock.box[2:]) / mm / 150) for bit in bits]
    widths = [n * b.stock.width / max(b.stock.box[2:]) for b, n in zip(bits, lengths, strict=True)]
    gaps = [1.3 if wide and in_front and n == len(bits) // 2 else 0.02 for n in range(len(bits))]
    x, spots = -(sum(widths) + sum(gaps)) / 2, []
    for number, (bit, length) in enumerate(zip(bits, lengths, strict=True)):
        x += gaps[number] + widths[number]
        foot = (0.66 if wide else 0.8) - 0.04 * (number % 2)
        lean = 0 if bit.stock.shape == "standee" else (-8, 7)[number % 2]
        spots.append(_Spot(bit, x - widths[number] / 2, foot - length / 2, length, lean))
    return spots


def _arranged(spots: Sequence[_Spot]) -> Frame:
    """A frame that just holds them all."""
    items: list[Item] = []
    boxes: list[Box] = []
    for piece, x, y, length, lean in spots:
        trim = piece.stock.box
        scale = 200 * length / max(trim[2:])
        centred = shift(-trim.width / 2, -trim.height / 2).then(Matrix(scale, 0, 0, scale))
        matrix = centred.then(turn(lean)).then(shift(200 * x, 200 * y))
        # A white rim parts a dark piece from a dark ground, and from the piece behind it.
        items.append(group([Shape(_edge(piece.stock), None, "#ffffff", 4.5 / scale)], matrix))
        items.append(Group(miniature(piece), matrix, shared=True))
        boxes.append(matrix.box(trim))
    xs, ys = [x for b in boxes for x in (b.x, b.right)], [y for b in boxes for y in (b.y, b.bottom)]
    whole = around(xs or [0], ys or [0]).inset(-4)
    return Frame(whole.width, whole.height, (group(items, shift(-whole.x, -whole.y)),))
