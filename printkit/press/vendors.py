"""Every vendor's numbers. docs/vendors.md says which of them the vendors confirm."""

from typing import NamedTuple

from printkit.page.frames.pieces import Stock
from printkit.page.geometry import inch

DPI = 300
PIXEL = inch / DPI


class Product(NamedTuple):
    """Something that a vendor prints from upright images of `pixels`, with the trim centred.

    `most_copies` is the largest quantity that one image may have.
    """

    folder: str
    name: str
    kind: str
    inches: tuple[float, float]
    pixels: tuple[int, int]
    most_copies: int = 99

    def misfit(self, stock: Stock) -> float:
        """How far out the worse side is, either way up."""
        sides = zip(sorted((stock.width, stock.height)), sorted(self.inches), strict=True)
        return max(abs(a - b * inch) for a, b in sides)

    def takes(self, stock: Stock) -> bool:
        """To within the difference between 63 x 88 mm and a poker card."""
        return stock.kind == self.kind and self.misfit(stock) < 3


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
        return Product("box", f"Poker Tuck Box ({self.cards} cards)", "box", inches, self.pixels)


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
    Product("poker", "Poker Deck", "card", (2.5, 3.5), (825, 1125)),
    Product("euro-poker", "Euro Poker Deck", "card", (63 / 25.4, 88 / 25.4), (825, 1125)),
    Product("us-game", "US Game Deck", "card", (56 / 25.4, 87 / 25.4), (750, 1125)),
    Product("euro-square", "Euro Square Deck", "card", (70 / 25.4, 70 / 25.4), (900, 900)),
    Product("micro", "Micro Deck", "card", (1.25, 1.75), (450, 600)),
    Product("domino", "Domino Deck", "card", (1.75, 3.5), (600, 1125)),
    Product("business", "Business Deck", "card", (2, 3.5), (675, 1125)),
    Product("bridge", "Bridge Deck", "card", (2.25, 3.5), (750, 1125)),
    Product("mini", "Mini Deck", "card", (1.75, 2.5), (600, 825)),
    Product("tarot", "Tarot Deck", "card", (2.75, 4.75), (900, 1500)),
    Product("jumbo", "Jumbo Deck", "card", (3.5, 5.5), (1125, 1725)),
    Product("square", "Square Deck", "card", (3.5, 3.5), (1125, 1125)),
    Product("small-square", "Small Square Deck", "card", (2.5, 2.5), (825, 825)),
    Product("tokens", "Medium Circle Chit", "token", (0.75, 0.75), (300, 300)),
    Product("small-tokens", "Small Circle Chit", "token", (0.5, 0.5), (225, 225)),
    Product("large-tokens", "Large Circle Chit", "token", (1, 1), (375, 375)),
    Product("booklet", "Small Booklet", "booklet", (2.5, 3.5), (825, 1125)),
    Product("medium-booklet", "Medium Booklet", "booklet", (3.5, 5), (1125, 1575)),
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
        "poker", "Poker size (63.5 x 88.9 mm)", "card", (2.5, 3.5), (822, 1122), MPC_MOST_CARDS
    ),
)

TTS_COLUMNS, TTS_ROWS, TTS_LEAST_GRID, TTS_PIXELS = 10, 7, 2, 4096
