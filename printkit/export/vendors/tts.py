"""Tabletop Simulator: sheets of cards, and a saved object that loads them."""

import json
import math
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import Any
from urllib.parse import quote
from zlib import crc32

from printkit.export.images import render_pngs
from printkit.export.vendors.folder import Lot, VendorFolder
from printkit.page.frames.frame import Frame, Group
from printkit.page.frames.paths import Pen
from printkit.page.frames.pieces import Piece, Stock
from printkit.page.geometry import Box, Matrix
from printkit.press.identical import Designs
from printkit.press.stock import POKER
from printkit.press.vendors import PIXEL, TTS_COLUMNS, TTS_LEAST_GRID, TTS_PIXELS, TTS_ROWS

# The last slot of a sheet is what other players see of a card in a hand.
_FACES_ON_A_SHEET = TTS_COLUMNS * TTS_ROWS - 1
_SHAPES = {"card": 0, "token": 4}
_SPACING = 4.5

Cell = tuple[Piece, Frame | None]
Entry = dict[str, Any]


def takes(stock: Stock) -> bool:
    return stock.kind in _SHAPES


def write_tts(folder: VendorFolder, lots: Sequence[Lot], name: str, base_url: str | None) -> None:
    """`name` is the saved object's. With no `base_url`, it loads the images from this disk."""
    looks = Designs()
    for lot in lots:
        sheets = list(enumerate(_sheets(looks.merged(lot.pieces)), 1))
        for number, pieces in folder.progress(sheets, f"{folder.path.name}, {lot.part}"):
            _write_sheet(folder, lot._replace(pieces=pieces), number, looks)

    def address(file: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{quote(file)}"
        return file_address((folder.path / file).resolve())

    decks: dict[tuple[object, ...], dict[int, Entry]] = {}
    for number, entry in enumerate(folder.entries, 1):
        decks.setdefault((entry["part"], *entry["stock"]), {})[number] = entry
    objects = [_deck(sheets, at * _SPACING, address) for at, sheets in enumerate(decks.values())]
    saved = {"SaveName": name, "ObjectStates": objects}
    folder.write_index(f"{name}.json", json.dumps(saved, indent=1) + "\n")


def file_address(path: PurePath) -> str:
    """A network path keeps its host."""
    text = path.as_posix().replace("//?/UNC/", "//").removeprefix("//?/")
    return f"file:{text}" if text.startswith("//") else f"file:///{text.lstrip('/')}"


def _sheets(pieces: list[Piece]) -> Iterator[list[Piece]]:
    for stock in dict.fromkeys(piece.stock for piece in pieces):
        deck = [piece for piece in pieces if piece.stock == stock]
        for start in range(0, len(deck), _FACES_ON_A_SHEET):
            yield deck[start : start + _FACES_ON_A_SHEET]


def _write_sheet(folder: VendorFolder, lot: Lot, number: int, looks: Designs) -> None:
    pieces, stock = lot.pieces, lot.pieces[0].stock
    columns, rows = _grid(len(pieces) + 1, stock)
    unique = len({looks.of_back(piece) for piece in pieces}) > 1
    backs: list[Cell] = [(piece, piece.back) for piece in pieces]
    hidden: Cell = pieces[0], None if unique else pieces[0].back
    faces = dict(enumerate((piece, piece.face) for piece in pieces))
    images = {
        "faces": _sheet({**faces, columns * rows - 1: hidden}, columns, rows),
        "backs": _sheet(dict(enumerate(backs)), columns, rows) if unique else _sheet({0: hidden}),
    }
    files = {}
    for side, png in zip(images, render_pngs(list(images.values())), strict=True):
        # The simulator caches an image by its address, so a changed one needs a new name.
        files[side] = f"{lot.part}-{number}-{side}-{crc32(png):08x}.png"
        folder.write(lot.part, files[side], png)
    cards = [[piece.name, piece.copies] for piece in pieces]
    about = {"title": lot.title, "stock": list(stock), "grid": [columns, rows], "unique": unique}
    folder.enter(lot.part, cards=cards, **about, **files)


def _scale(stock: Stock, columns: int, rows: int) -> float:
    """Pixels to a point."""
    across, down = TTS_PIXELS // columns / stock.width, TTS_PIXELS // rows / stock.height
    return min(1 / PIXEL, across, down)


def _grid(slots: int, stock: Stock) -> tuple[int, int]:
    """The grid that gives the sharpest cards, and then the fewest empty slots."""
    widths = range(TTS_LEAST_GRID, TTS_COLUMNS + 1)
    ways = [(columns, max(TTS_LEAST_GRID, math.ceil(slots / columns))) for columns in widths]
    fitting = (way for way in ways if way[1] <= TTS_ROWS)
    return min(fitting, key=lambda way: (-_scale(stock, *way), way[0] * way[1]))


def _sheet(cells: dict[int, Cell], columns: int = 1, rows: int = 1) -> Frame:
    stock = cells[0][0].stock
    scale = _scale(stock, columns, rows)
    width, height = (round(side * scale) * PIXEL for side in (stock.width, stock.height))
    items = []
    for slot, (piece, side) in cells.items():
        x, y = slot % columns * width, slot // columns * height
        matrix = Matrix(width / stock.width, 0, 0, height / stock.height, x, y)
        # pdfium rounds a clip outwards to whole pixels, which must not take in a neighbour's.
        clip = Pen().rect(Box(x, y, width, height).inset(PIXEL / 20)).path()
        items.append(Group(side or Frame(0, 0), matrix, clip, piece.theme.roles))
    return Frame(columns * width, rows * height, tuple(items))


def _deck(sheets: dict[int, Entry], x: float, address: Callable[[str], str]) -> Entry:
    first = next(iter(sheets.values()))
    stock = Stock(*first["stock"])
    scale = round(stock.height / POKER.height, 3)
    transform = {"posX": x, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
    transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    custom = {
        str(number): {
            "FaceURL": address(sheet["faces"]),
            "BackURL": address(sheet["backs"]),
            "NumWidth": sheet["grid"][0],
            "NumHeight": sheet["grid"][1],
            "BackIsHidden": True,
            "UniqueBack": sheet["unique"],
            "Type": _SHAPES[stock.kind],
        }
        for number, sheet in sheets.items()
    }
    cards = [
        {
            "Name": "Card",
            "Nickname": name,
            "CardID": 100 * number + slot,
            "SidewaysCard": False,
            "Transform": transform,
            "CustomDeck": {str(number): custom[str(number)]},
        }
        for number, sheet in sheets.items()
        for slot, (name, copies) in enumerate(sheet["cards"])
        for _ in range(copies)
    ]
    if len(cards) == 1:
        return cards[0] | {"Name": "CardCustom"}
    return {
        "Name": "DeckCustom",
        "Nickname": first["title"],
        "Transform": transform,
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": custom,
        "ContainedObjects": cards,
    }
