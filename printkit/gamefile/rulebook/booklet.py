"""A text as a booklet: a cover, its pages, and a back cover, in a multiple of four."""

import math
from dataclasses import dataclass

from printkit.gamefile.rulebook.book import Book
from printkit.gamefile.rulebook.pages import CHAPTERS, bound
from printkit.page import (
    BLEED,
    LINE_PITCH,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Piece,
    Row,
    Rule,
    Stock,
    line,
    mm,
    paginate,
)
from printkit.press.vendors import GAMECRAFTER_THICK_SAFE, GAMECRAFTER_THIN_PAGES
from printkit.problems import Place

# A booklet has contents from this many pages of text.
_LONG = 8
_COVERS, _FOLIO = 2, 13.0
# A wider page is folded from a whole sheet, so nothing is trimmed and no cover can bleed.
_WIDEST_TRIMMED = 130 * mm


def as_booklet(book: Book, stock: Stock, target: str) -> list[Piece]:
    side = max(stock.safe + 1.5 * mm, stock.width * 0.085)
    faces = _Booklet(book, stock, side).faces()
    if target == "gamecrafter" and len(faces) > GAMECRAFTER_THIN_PAGES:
        faces = _Booklet(book, stock, max(side, GAMECRAFTER_THICK_SAFE + 1)).faces()
    return bound(book, stock, faces)


@dataclass(frozen=True)
class _Booklet:
    """`side` is the margin at the left and right."""

    book: Book
    stock: Stock
    side: float

    @property
    def area(self) -> Box:
        return self.stock.box.inset(self.side, self.side, self._foot + _FOLIO + self.side / 6)

    @property
    def _foot(self) -> float:
        return max(self.stock.safe + 0.5, self.side * 0.7)

    def faces(self) -> list[Frame]:
        book = self.book
        usual = min(book.showcase.about.look.body.size, 6.6 + self.stock.width / 100)
        size = max(8, usual)
        if sum(not heading.level for heading in book.headings) >= CHAPTERS:
            pages = self._text(size, {})
            if len(pages) >= _LONG:
                # Slightly smaller type may save a whole leaf.
                smaller = [s for s in (size - 0.25, size - 0.5) if s >= 8 and _spare(pages) > 1]
                tried = [(pages, size), *((self._text(s, {}), s) for s in smaller)]
                pages, size = min(tried, key=_leaves)
                return self._bound(self._text(size, book.starts(self._bound(pages, size))), size)
        # The largest type that takes no more leaves. To save one, the lead is only on the back.
        sizes = dict.fromkeys(max(8, usual + step) for step in (1.5, 1, 0.5, 0, -0.5))
        tries = ((self._text(s, None, lead), s) for lead in (True, False) for s in sizes)
        return self._bound(*min(tries, key=_leaves))

    def _text(
        self, size: float, starts: dict[Place, int] | None = None, lead: bool = True
    ) -> list[Block]:
        book, (*_, width, height) = self.book, self.area
        setter = book.typesetter(size, width, height)
        opening = Column(
            setter.lead(book.lead, size * 1.15) if book.lead and lead else None,
            None if starts is None else book.contents(starts, size, 1),
            gap=size,
        )
        *whole_pages, last = paginate(opening, width, height)
        return [
            *whole_pages,
            *book.flow(size, width, height, 1, last if opening.children else None),
        ]

    def _bound(self, pages: list[Block], size: float) -> list[Frame]:
        """Spare pages show the game's parts, and then have lines for notes."""
        showcase, (*_, width, height) = self.book.showcase, self.area
        section, spare = showcase.about.look.manner.section, _spare(pages)
        fillers: list[Block] = []
        if showcase.parts and not self.book.lists_parts:
            parts = showcase.inventory(size if width > 250 else 8, 3 if width > 140 else 2)
            shown = Column(section("The pieces", size * 1.35).keep_with_next(), parts, gap=size)
            fillers = paginate(shown, width, height)
        notes = Column(section("Notes", size * 1.35), Draw(_ruled).grow())
        fillers = [*(fillers if len(fillers) <= spare else ()), *[notes] * spare][:spare]
        bodies = [*showcase.tailpieces(pages, width, height), *fillers]
        inside = (self._page(body, n) for n, body in enumerate(bodies, 2))
        return [self._front(), *inside, self._back(size)]

    def _page(self, body: Block, number: int) -> Frame:
        area, manner = self.area, self.book.showcase.about.look.manner
        rule = Rule("soft", 0.8)
        folio = Row(rule, manner.numeral(number, 9), rule, gap=4)
        foot = Box(area.x, self.stock.height - self._foot - _FOLIO, area.width, _FOLIO)
        return self._frame([*body.place(area), *folio.place(foot)])

    def _front(self) -> Frame:
        book = self.book
        return self._cover(book.showcase.poster(book.title, book.subtitle, book.title_place))

    def _back(self, size: float) -> Frame:
        """The text's opening paragraph serves as its blurb."""
        book, about = self.book, self.book.showcase.about
        setter = book.typesetter(size, *self.area[2:])
        blurb = setter.lead(book.lead, size * 1.2) if book.lead else None
        plate = book.showcase.blurb(blurb, size, about.players)
        width, height = self.area[2:]
        if not book.showcase.parts or plate.height(width) > height * 0.8:
            return self._cover(plate)
        return self._cover(Column(book.showcase.spread(), plate, gap=size))

    def _cover(self, words: Block) -> Frame:
        manner, box = self.book.showcase.about.look.manner, self.stock.box
        if box.width <= _WIDEST_TRIMMED:
            inside = box.inset(self.side * 1.3, self.side - 1)
            return self._frame([manner.ground(box.inset(-BLEED)), *words.place(inside)])
        window = box.inset(self.stock.safe + 2 * mm)
        return self._frame([*manner.window(window), *words.place(window.inset(16 * mm, 8 * mm))])

    def _frame(self, items: list[Item]) -> Frame:
        return Frame(self.stock.width, self.stock.height, tuple(items))


def _spare(pages: list[Block]) -> int:
    return -(len(pages) + _COVERS) % 4


def _leaves(tried: tuple[list[Block], float]) -> int:
    return math.ceil((len(tried[0]) + _COVERS) / 4)


def _ruled(box: Box) -> list[Item]:
    heights = (box.y + n * LINE_PITCH for n in range(1, int((box.height - 6) / LINE_PITCH) + 1))
    return [line([(box.x, y), (box.right, y)], "rule", 0.4) for y in heights]
