"""An image for each face and back, and a manifest: what card printers take."""

import csv
import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count as counting

from printkit.export.images import render_pngs
from printkit.export.vendors.folder import Entry, Lot, VendorFolder
from printkit.export.writing import file_stem
from printkit.page import BLEED, Matrix, Pen, Piece, group, inch, rect, shift, turn
from printkit.page.frames.frame import Frame, Group, Item
from printkit.press.booklet import padded
from printkit.press.identical import Designs
from printkit.press.vendors import GAMECRAFTER, PIXEL, Product, Route, product_for
from printkit.problems import Place, count

MANIFEST = "manifest.csv"
_COLUMNS = ("product", "name", "face", "back", "quantity")
# All else that an upload to The Game Crafter needs.
_UPLOAD_COLUMNS = ("component", "identity", *Route._fields, "page")

Image = tuple[str, Frame]


def write_uploads(folder: VendorFolder, lots: Sequence[Lot], products: Sequence[Product]) -> None:
    digits = max(3, len(str(len(folder.entries) + sum(len(lot.pieces) for lot in lots))))
    images: list[tuple[str, str, Frame]] = []
    for lot in lots:
        made_as = {s: product_for(s, products) for s in {piece.stock for piece in lot.pieces}}
        for product in products:
            if pieces := [piece for piece in lot.pieces if made_as[piece.stock] is product]:
                listed = _list(folder, lot._replace(pieces=pieces), product, digits)
                images += [(lot.part, name, frame) for name, frame in listed]
    pngs = render_pngs([frame for _, _, frame in images])
    for (part, name, _), png in zip(folder.progress(images, folder.path.name), pngs, strict=True):
        folder.write(part, name, png)
    folder.write_index(MANIFEST, _manifest(folder.entries, products))


def components(
    entries: Sequence[Entry], products: Sequence[Product]
) -> list[tuple[Product, list[Entry]]]:
    """What is ordered as one thing: a part's faces of one product, or a board or a box alone."""
    found: dict[object, tuple[Product, list[Entry]]] = {}
    for product in products:
        own = (entry for entry in entries if entry["sold_as"] == product.name)
        for entry in sorted(own, key=lambda entry: entry["number"]):
            alone = 0 if product.range.route.item_endpoint else entry["number"]
            found.setdefault((product, entry["part"], alone), (product, []))[1].append(entry)
    return list(found.values())


def _list(folder: VendorFolder, lot: Lot, product: Product, digits: int) -> Iterator[Image]:
    """Adds each piece to the manifest and gives its images, skipping numbers already in use."""
    looks, two_sided = Designs(), product.range.has_backs
    kind = lot.pieces[0].stock.kind
    pieces = padded(lot.pieces) if kind == "booklet" else looks.merged(lot.pieces)
    pieces = [
        replace(piece, copies=min(product.most_copies, piece.copies - done))
        for piece in pieces
        for done in range(0, piece.copies, product.most_copies)
    ]
    taken = {entry["number"] for entry in folder.entries if entry["product"] == product.folder}
    numbers = (number for number in counting(1) if number not in taken)
    uses = Counter(looks.of_back(piece) for piece in pieces)
    if two_sided and uses[None]:
        message = f"a plain white back was made for {count(uses[None], 'face')} with none."
        folder.report.note(Place(lot.title), message)
    if lot.pieces[0].stock.shape == "standee":
        message = f"the standees are ordered as cards, in a {product.name}."
        folder.report.note(Place(lot.title), message, "buy a plastic card stand for each")
    backs: dict[object, str] = {}
    for piece, number in zip(pieces, numbers, strict=False):
        start, look = f"{product.folder}/{number:0{digits}}", looks.of_back(piece)
        stem = f"{start}-{file_stem(piece.name)}"
        face = f"{stem}[face,{piece.copies}].png"
        yield face, _image(piece, piece.face, product, 90)
        if two_sided and look not in backs:
            backs[look] = (stem if uses[look] == 1 else f"{start}-{lot.part}") + "[back].png"
            # A card turns over on its long edge, so a landscape back is turned the other way.
            yield backs[look], _image(piece, piece.back or Frame(0, 0), product, -90)
        folder.enter(
            lot.part,
            product=product.folder,
            sold_as=product.name,
            kind=kind,
            noun=product.range.noun,
            number=number,
            name=piece.name,
            face=face,
            back=backs.get(look, ""),
            quantity=piece.copies,
            holds=list(piece.holds),
        )


def _image(piece: Piece, side: Frame, product: Product, quarter_turn: int) -> Frame:
    stock, (across, down) = piece.stock, product.inches
    width, height = (pixels * PIXEL for pixels in product.pixels)
    sideways = (stock.width - stock.height) * (across - down) < 0
    upright = stock.turned() if sideways else stock
    # A card that is a hair smaller than the product grows, so that its bleed reaches the edge.
    # A standee has other proportions than its card, and must not be cut into.
    pick = min if stock.shape == "standee" else max
    scale = pick(across * inch / upright.width, down * inch / upright.height)
    bled = upright.box.inset(-BLEED)
    filling = max(width / bled.width, height / bled.height)

    def at(scale: float, items: Sequence[Item]) -> Group:
        matrix = (
            shift(-stock.width / 2, -stock.height / 2)
            .then(turn(quarter_turn if sideways else 0))
            .then(Matrix(scale, 0, 0, scale, width / 2, height / 2))
        )
        return group(items, matrix)

    art = Group(side, colours=piece.theme.roles)
    if filling <= scale + 1e-6:
        return Frame(width, height, (at(scale, [art]),))
    # Some images reach past the bleed, and a larger copy fills that rim.
    within = stock.box.inset(PIXEL - BLEED)
    own: list[Item] = [rect(within, "#ffffff"), art._replace(clip=Pen().rect(within).path())]
    return Frame(width, height, (at(filling, [art]), at(scale, own)))


def _manifest(entries: Sequence[Entry], products: Sequence[Product]) -> str:
    text, made = io.StringIO(), components(entries, products)
    columns = _COLUMNS + _UPLOAD_COLUMNS * (products is GAMECRAFTER)
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    in_part, seen = Counter(rows[0]["part"] for _, rows in made), Counter[str]()
    for product, rows in made:
        name = rows[0]["part"] + f", {product.name}" * (in_part[rows[0]["part"]] > 1)
        seen[name] += 1
        name += f" {seen[name]}" * (seen[name] > 1)
        about = {"component": _as_text(name), "identity": product.identity}
        about |= product.range.route._asdict()
        for number, row in enumerate(rows, 1):
            page = number if row["kind"] == "booklet" else ""
            writer.writerow({**row, **about, "name": _as_text(row["name"]), "page": page})
    return text.getvalue()


def _as_text(cell: str) -> str:
    """The text, guarded so that a spreadsheet does not take it for a formula."""
    cell = " ".join(cell.split())
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
