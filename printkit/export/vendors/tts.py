"""Tabletop Simulator: images of the pieces, and one saved object that lays them all out."""

import json
from collections.abc import Callable, Iterator, Sequence
from pathlib import PurePath
from typing import NamedTuple
from urllib.parse import quote
from zlib import crc32

from printkit.export.images import render_pngs
from printkit.export.pdf.document import render_pdf
from printkit.export.vendors.folder import Entry, Lot, VendorFolder
from printkit.export.vendors.grids import SLOTS, Cell, batches, best_grid, grid_frame
from printkit.page import Frame, Piece, Stock
from printkit.press.identical import Designs
from printkit.press.sheets import Page, placed
from printkit.press.stock import JUMBO, POKER
from printkit.press.vendors import TTS_CARD_UNITS, TTS_TILE_UNITS

_CARD_SHAPES = {"rect": 0, "hex": 3, "circle": 4}
# In the simulator's units.
_POINT, _GAP, _LEAST_ROW = TTS_CARD_UNITS / POKER.height, 1.2, 24
_MOST_PILES = 12

Address = Callable[[str], str]


class _Thing(NamedTuple):
    """An object of the simulator's, and the stock that it takes the room of."""

    state: Entry
    stock: Stock


def takes(pieces: Sequence[Piece]) -> bool:
    """Of pieces of one stock. A sheet to write on is no use there, but a book is."""
    kind, is_book = pieces[0].stock.kind, any(piece.headings for piece in pieces)
    return is_book or kind in ("card", "token", "board", "booklet")


def _is_page(stock: Stock) -> bool:
    return stock.kind in ("page", "booklet")


def _stands_alone(stock: Stock) -> bool:
    return stock.kind == "board" or stock.shape == "standee"


def write_tts(
    folder: VendorFolder, lots: Sequence[Lot], name: str, title: str, base_url: str | None
) -> None:
    """`name` is the saved file's. With no `base_url`, it loads the images from this disk."""
    looks = Designs()
    for lot in lots:
        if pages := [piece for piece in lot.pieces if _is_page(piece.stock)]:
            _write_book(folder, lot._replace(pieces=pages))
        designs = looks.merged([piece for piece in lot.pieces if not _is_page(piece.stock)])
        # The last slot of a sheet is what other players see of a card in a hand.
        stacked = batches([piece for piece in designs if not _stands_alone(piece.stock)], SLOTS - 1)
        alone = ([piece] for piece in designs if _stands_alone(piece.stock))
        sheets = list(enumerate([*stacked, *alone], 1))
        for number, pieces in folder.progress(sheets, f"{folder.path.name}, {lot.part}"):
            _write_sheet(folder, lot._replace(pieces=pieces), number, looks)

    def address(file: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{quote(file)}"
        return file_address((folder.path / file).resolve())

    decks: dict[tuple[object, ...], dict[int, Entry]] = {}
    for number, entry in enumerate(folder.entries, 1):
        decks.setdefault((entry["part"], *entry["stock"]), {})[number] = entry
    objects = _laid_out([thing for sheets in decks.values() for thing in _things(sheets, address)])
    saved = {"SaveName": title, "ObjectStates": objects}
    folder.write_index(f"{name}.json", json.dumps(saved, indent=1) + "\n")


def file_address(path: PurePath) -> str:
    """A network path keeps its host."""
    text = path.as_posix().replace("//?/UNC/", "//").removeprefix("//?/")
    return f"file:{text}" if text.startswith("//") else f"file:///{text.lstrip('/')}"


def _write_book(folder: VendorFolder, lot: Lot) -> None:
    pages = [
        Page(Frame(side.width, side.height, (placed(piece, side, piece.stock.box),)))
        for piece in lot.pieces
        for side in piece.sides
    ]
    pdf = render_pdf(pages, lot.title)
    folder.write(lot.part, file := f"{lot.part}-{crc32(pdf):08x}.pdf", pdf)
    folder.enter(lot.part, title=lot.title, stock=list(lot.pieces[0].stock), book=file)


def _write_sheet(folder: VendorFolder, lot: Lot, number: int, looks: Designs) -> None:
    pieces, stock = lot.pieces, lot.pieces[0].stock
    unique = len({looks.of_back(piece) for piece in pieces}) > 1
    faces: dict[int, Cell] = dict(enumerate((piece, piece.face) for piece in pieces))
    if _stands_alone(stock):
        (columns, rows), first = (1, 1), pieces[0]
        images = {"faces": grid_frame(faces)}
        images |= {"backs": grid_frame({0: (first, first.back)})} if first.back else {}
    else:
        columns, rows = best_grid(len(pieces) + 1, stock)
        backs = dict(enumerate((piece, piece.back) for piece in pieces))
        hidden: Cell = pieces[0], None if unique else pieces[0].back
        images = {
            "faces": grid_frame({**faces, columns * rows - 1: hidden}, columns, rows),
            "backs": grid_frame(backs, columns, rows) if unique else grid_frame({0: hidden}),
        }
    files = {}
    for side, png in zip(images, render_pngs(list(images.values())), strict=True):
        # The simulator caches an image by its address, so a changed one needs a new name.
        files[side] = f"{lot.part}-{number}-{side}-{crc32(png):08x}.png"
        folder.write(lot.part, files[side], png)
    cards = [[piece.name, piece.copies] for piece in pieces]
    about = {"title": lot.title, "stock": list(stock), "grid": [columns, rows], "unique": unique}
    folder.enter(lot.part, cards=cards, **about, **files)


def _things(sheets: dict[int, Entry], address: Address) -> Iterator[_Thing]:
    first = next(iter(sheets.values()))
    stock = Stock(*first["stock"])
    if _is_page(stock):
        book = {"Name": "Custom_PDF", "Nickname": first["title"], "Transform": _transform(1)}
        yield _Thing(book | {"CustomPDF": {"PDFUrl": address(first["book"])}}, JUMBO)
        return
    if _stands_alone(stock):
        for sheet in sheets.values():
            [(_, copies)] = sheet["cards"]
            yield from [_Thing(_lone(sheet, stock, address), stock)] * copies
        return
    cards = _cards(sheets, stock, address)
    piles = {first["title"]: cards}
    # Counters are taken by kind, where cards and tiles are drawn unseen.
    if stock.kind == "card" and stock.noun == "token" and len(first["cards"]) <= _MOST_PILES:
        piles = {}
        for card in cards:
            piles.setdefault(f"{first['title']}, {card['Nickname']}", []).append(card)
    for title, pile in piles.items():
        deck = {
            "Name": "DeckCustom",
            "Nickname": title,
            "Transform": pile[0]["Transform"],
            "DeckIDs": [card["CardID"] for card in pile],
            "CustomDeck": {n: sheet for card in pile for n, sheet in card["CustomDeck"].items()},
            "ContainedObjects": pile,
        }
        yield _Thing(deck if pile[1:] else pile[0] | {"Name": "CardCustom"}, stock)


def _laid_out(things: Sequence[_Thing]) -> list[Entry]:
    """Boards in a row at the back, and everything else in rows in front of them."""
    boards = [thing for thing in things if thing.stock.kind == "board"]

    def length(row: Sequence[_Thing]) -> float:
        return sum(thing.stock.width * _POINT + _GAP for thing in row)

    rows, widest = [boards, []], max(_LEAST_ROW, length(boards))
    for thing in (thing for thing in things if thing.stock.kind != "board"):
        rows += [[]] if length([*rows[-1], thing]) > widest else []
        rows[-1].append(thing)
    depths = [max(t.stock.height for t in row) * _POINT + _GAP if row else 0 for row in rows]
    objects, back = [], sum(depths) / 2
    for row, depth in zip(rows, depths, strict=True):
        left = -length(row) / 2
        for thing in row:
            x, left = left + length([thing]) / 2, left + length([thing])
            at = {"posX": round(x, 2), "posZ": round(back - depth / 2, 2)}
            objects.append(thing.state | {"Transform": thing.state["Transform"] | at})
        back -= depth
    return objects


def _transform(scale: float, *, face_down: bool = False, upright: bool = False) -> dict[str, float]:
    scale = round(scale, 3)
    place = {"posX": 0, "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 * face_down}
    return {**place, "scaleX": scale, "scaleY": scale if upright else 1, "scaleZ": scale}


def _lone(sheet: Entry, stock: Stock, address: Address) -> Entry:
    """A standee is a figurine, and a board a tile that is locked to the table."""
    back = sheet.get("backs") or sheet["faces"]
    image: Entry = {"ImageURL": address(sheet["faces"]), "ImageSecondaryURL": address(back)}
    scale, is_board = stock.height * _POINT / TTS_TILE_UNITS, stock.kind == "board"
    if is_board:
        image["CustomTile"] = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
    return {
        "Name": "Custom_Tile" if is_board else "Figurine_Custom",
        "Nickname": sheet["cards"][0][0],
        "Transform": _transform(scale, upright=not is_board),
        "Locked": is_board,
        "CustomImage": image,
    }


def _cards(sheets: dict[int, Entry], stock: Stock, address: Address) -> list[Entry]:
    transform = _transform(stock.height / POKER.height, face_down=True)
    custom = {
        str(number): {
            "FaceURL": address(sheet["faces"]),
            "BackURL": address(sheet["backs"]),
            "NumWidth": sheet["grid"][0],
            "NumHeight": sheet["grid"][1],
            "BackIsHidden": True,
            "UniqueBack": sheet["unique"],
            "Type": _CARD_SHAPES[stock.as_die_cut().shape],
        }
        for number, sheet in sheets.items()
    }
    return [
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
