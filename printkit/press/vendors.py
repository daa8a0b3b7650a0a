"""Every vendor's numbers. docs/vendors.md says which of them the vendors confirm."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from printkit.page.frames.pieces import Stock, StockShape
from printkit.page.geometry import BLEED, inch

DPI = 300
PIXEL = inch / DPI


class Route(NamedTuple):
    """How The Game Crafter's API makes a product: `endpoint` makes the component, and
    `item_endpoint` each face, which names the component in `item_link`. With no items, the image
    goes on the component. `side` is the name of a face's image.
    """

    endpoint: str
    item_endpoint: str = ""
    item_link: str = ""
    side: str = "face"


class Range(NamedTuple):
    """A range of products: the kinds of stock that it takes, and what one face is called."""

    takes: tuple[str, ...]
    noun: str
    has_backs: bool
    route: Route


_SLUGGED = Route("twosidedsluggedset", "twosidedslugged", "set_id")
_TWO_SIDED = Route("twosidedset", "twosided", "set_id")
_PAGES = Route("booklet", "bookletpage", "booklet_id", "image")
_DECK = Range(("card",), "card", True, Route("deck", "card", "deck_id"))
_CHIT = Range(("card", "token"), "chit", True, _SLUGGED)
_TILE = Range(("card", "board"), "tile", True, _SLUGGED)
# A mat is made of card, and a board of chipboard.
_MAT = Range(("card", "board"), "mat", True, _TWO_SIDED)
_BOARD = Range(("board",), "board", True, _TWO_SIDED)
_FOLDING_BOARD = Range(("board",), "board", False, Route("onesidedgloss"))
_BI_FOLD = _FOLDING_BOARD._replace(route=Route("onesided"))
_BOOKLET = Range(("booklet",), "page", False, _PAGES)
_BOX = Range(("box",), "box", False, Route("tuckbox", side="outside"))


class Product(NamedTuple):
    """Something that a vendor prints from upright images of `pixels`, with the trim centred.

    `most_copies` is the largest quantity that one image may have.
    """

    folder: str
    name: str
    range: Range
    inches: tuple[float, float]
    pixels: tuple[int, int]
    shape: StockShape = "rect"
    most_copies: int = 99

    @property
    def identity(self) -> str:
        """The Game Crafter's key for it, which is its name run together."""
        return re.sub(r"cards|\W", "", self.name)

    @property
    def size(self) -> str:
        """As a user would type it."""
        is_metric = any(side * 4 % 1 for side in self.inches) and self.shape != "hex"
        sides = [f"{side * (25.4 if is_metric else 1):.4g}" for side in self.inches]
        return "x".join(sides if self.shape == "rect" else sides[:1]) + (
            "mm" if is_metric else "in"
        )

    def suits(self, stock: Stock) -> bool:
        return stock.kind in self.range.takes and stock.as_die_cut().shape == self.shape

    def misfit(self, stock: Stock) -> float:
        """How far out the worse side is, either way up."""
        sides = zip(sorted((stock.width, stock.height)), sorted(self.inches), strict=True)
        return max(abs(a - b * inch) for a, b in sides)


def nearest_product(stock: Stock, products: Sequence[Product]) -> Product | None:
    """Of two that are as near, the earlier."""
    suited = (product for product in products if product.suits(stock))
    return min(suited, key=lambda product: round(product.misfit(stock), 3), default=None)


def product_for(stock: Stock, products: Sequence[Product]) -> Product | None:
    """To within the difference between 63 x 88 mm and a poker card."""
    if stock.shape == "standee":
        cards = (p for p in products if p.range is _DECK and p.shape == "rect")
        return min((p for p in cards if _stands_in(p, stock)), key=lambda p: p.inches, default=None)
    product = nearest_product(stock, products)
    return product if product and product.misfit(stock) < 3 else None


def _stands_in(card: Product, standee: Stock) -> bool:
    """Whether the standee, made up to a third larger, fills this card with its bleed."""
    sides = list(zip(sorted(card.inches), sorted(standee.box[2:]), strict=True))
    scale = min(inches * inch / side for inches, side in sides)
    is_filled = all((side + 2 * BLEED) * scale >= inches * inch for inches, side in sides)
    return is_filled and 0.999 < scale < 4 / 3


class BoxTemplate(NamedTuple):
    """In pixels. `xs` bound the panels: side, back, side, front. `ys` are the lid's fold, the
    body's top and bottom, and the end of the base.
    """

    cards: int
    pixels: tuple[int, int]
    xs: tuple[float, float, float, float, float]
    ys: tuple[float, float, float, float]

    @property
    def depth(self) -> float:
        return (self.xs[1] - self.xs[0]) * PIXEL

    @property
    def product(self) -> Product:
        inches = self.pixels[0] / DPI, self.pixels[1] / DPI
        return Product("box", f"Poker Tuck Box ({self.cards} cards)", _BOX, inches, self.pixels)


GAMECRAFTER_BOXES = (
    BoxTemplate(
        36, (2100, 1800), (37.5, 202.5, 960.8, 1125.8, 1884.2), (186.1, 351.1, 1409.5, 1574.5)
    ),
    BoxTemplate(
        54, (2325, 1950), (36.5, 279.5, 1037.8, 1280.8, 2039.1), (186.5, 429.5, 1487.8, 1730.8)
    ),
    BoxTemplate(
        72, (2550, 1950), (37.5, 361.5, 1119.8, 1443.8, 2202.2), (188.5, 512.5, 1570.9, 1894.9)
    ),
    BoxTemplate(
        90, (2775, 2100), (36.7, 441.7, 1200, 1605, 2363.3), (190.8, 595.8, 1654.2, 2059.2)
    ),
    BoxTemplate(
        108, (3075, 2250), (75, 555, 1313.3, 1793.3, 2551.7), (190.8, 670.8, 1729.2, 2209.2)
    ),
)

GAMECRAFTER = (
    Product("poker", "Poker Deck", _DECK, (2.5, 3.5), (825, 1125)),
    Product("euro-poker", "Euro Poker Deck", _DECK, (63 / 25.4, 88 / 25.4), (825, 1125)),
    Product("us-game", "US Game Deck", _DECK, (56 / 25.4, 87 / 25.4), (750, 1125)),
    Product("mint-tin", "Mint Tin Deck", _DECK, (52 / 25.4, 87 / 25.4), (750, 1125)),
    Product("euro-square", "Euro Square Deck", _DECK, (70 / 25.4, 70 / 25.4), (900, 900)),
    Product("micro", "Micro Deck", _DECK, (1.25, 1.75), (450, 600)),
    Product("domino", "Domino Deck", _DECK, (1.75, 3.5), (600, 1125)),
    Product("business", "Business Deck", _DECK, (2, 3.5), (675, 1125)),
    Product("bridge", "Bridge Deck", _DECK, (2.25, 3.5), (750, 1125)),
    Product("mini", "Mini Deck", _DECK, (1.75, 2.5), (600, 825)),
    Product("tarot", "Tarot Deck", _DECK, (2.75, 4.75), (900, 1500)),
    Product("jumbo", "Jumbo Deck", _DECK, (3.5, 5.5), (1125, 1725)),
    Product("square", "Square Deck", _DECK, (3.5, 3.5), (1125, 1125)),
    Product("small-square", "Small Square Deck", _DECK, (2.5, 2.5), (825, 825)),
    Product("circle", "Circle Deck", _DECK, (3.5, 3.5), (1125, 1125), "circle"),
    Product("tokens", "Medium Circle Chit", _CHIT, (0.75, 0.75), (300, 300), "circle"),
    Product("small-tokens", "Small Circle Chit", _CHIT, (0.5, 0.5), (225, 225), "circle"),
    Product("large-tokens", "Large Circle Chit", _CHIT, (1, 1), (375, 375), "circle"),
    Product("small-square-chits", "Small Square Chit", _CHIT, (0.5, 0.5), (225, 225)),
    Product("square-chits", "Medium Square Chit", _CHIT, (0.75, 0.75), (300, 300)),
    Product("large-square-chits", "Large Square Chit", _CHIT, (1, 1), (375, 375)),
    Product("mini-tiles", "Mini Square Tile", _TILE, (1.25, 1.25), (450, 450)),
    Product("small-tiles", "Small Square Tile", _TILE, (2, 2), (675, 675)),
    Product("medium-tiles", "Medium Square Tile", _TILE, (2.5, 2.5), (825, 825)),
    Product("large-tiles", "Large Square Tile", _TILE, (3.5, 3.5), (1125, 1125)),
    Product("mini-hexes", "Mini Hex Tile", _TILE, (1.25, 1.083), (450, 450), "hex"),
    Product("small-hexes", "Small Hex Tile", _TILE, (2, 1.732), (675, 600), "hex"),
    Product("medium-hexes", "Medium Hex Tile", _TILE, (2.5, 2.165), (825, 750), "hex"),
    Product("large-hexes", "Large Hex Tile", _TILE, (3.75, 3.248), (1200, 1050), "hex"),
    Product("small-square-board", "Small Square Board", _BOARD, (4, 4), (1275, 1275)),
    Product("quarter-board", "Quarter Board", _BOARD, (5, 5), (1575, 1575)),
    Product("domino-board", "Domino Board", _BOARD, (4, 8), (1275, 2475)),
    Product("half-board", "Half Board", _BOARD, (5, 10), (1575, 3075)),
    Product("square-board", "Square Board", _BOARD, (8, 8), (2475, 2475)),
    Product("large-square-board", "Large Square Board", _BOARD, (10, 10), (3075, 3075)),
    Product("accordion-board", "Accordion Board", _BOARD, (8, 16), (2475, 4875)),
    Product("bi-fold-board", "Bi-Fold Board", _BI_FOLD, (9, 18), (2775, 5475)),
    Product("quad-fold-board", "Quad-Fold Board", _FOLDING_BOARD, (18, 18), (5475, 5475)),
    Product("six-fold-board", "Six-Fold Board", _FOLDING_BOARD, (27, 18), (8175, 5475)),
    Product("small-square-mat", "Small Square Mat", _MAT, (4, 4), (1275, 1275)),
    Product("quarter-mat", "Quarter Mat", _MAT, (5, 5), (1575, 1575)),
    Product("domino-mat", "Domino Mat", _MAT, (4, 8), (1275, 2475)),
    Product("half-mat", "Half Mat", _MAT, (5, 10), (1575, 3075)),
    Product("square-mat", "Square Mat", _MAT, (8, 8), (2475, 2475)),
    Product("large-square-mat", "Large Square Mat", _MAT, (10, 10), (3075, 3075)),
    Product("postcard-mat", "Postcard Mat", _MAT, (6, 4), (1875, 1275)),
    Product("big-mat", "Big Mat", _MAT, (10, 16), (3075, 4875)),
    Product("booklet", "Small Booklet", _BOOKLET, (2.5, 3.5), (825, 1125)),
    Product("medium-booklet", "Medium Booklet", _BOOKLET, (3.5, 5), (1125, 1575)),
    Product("tarot-booklet", "Tarot Booklet", _BOOKLET, (2.75, 4.75), (900, 1500)),
    Product("tall-booklet", "Tall Booklet", _BOOKLET, (4.5, 8), (1425, 2475)),
    Product("large-booklet", "Large Booklet", _BOOKLET, (5, 8), (1575, 2475)),
    Product("jumbo-booklet", "Jumbo Booklet", _BOOKLET, (8, 10), (2475, 3075)),
    *(box.product for box in GAMECRAFTER_BOXES),
)
GAMECRAFTER_MOST_PAGES = 40
# A booklet thicker than this needs its text further from the left and right edges.
GAMECRAFTER_THIN_PAGES = 20
GAMECRAFTER_THICK_SAFE = 150 * PIXEL - inch / 8
PAGES_AS_THICK_AS_A_CARD = 5

MPC_MOST_CARDS = 612
MPC = (
    Product(
        "poker",
        "Poker size (63.5 x 88.9 mm)",
        _DECK,
        (2.5, 3.5),
        (822, 1122),
        "rect",
        MPC_MOST_CARDS,
    ),
)

# A card at scale 1 is a poker card of this height, and a tile at scale 1 is this deep.
TTS_CARD_UNITS, TTS_TILE_UNITS = 3.06, 2
TTS_COLUMNS, TTS_ROWS, TTS_LEAST_GRID, TTS_PIXELS = 10, 7, 2, 4096
