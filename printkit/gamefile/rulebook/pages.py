"""A text as whole pages, or as cards."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count

from printkit.gamefile.rulebook.book import Book
from printkit.gamefile.sheet.dresses import Dress
from printkit.gamefile.sheet.dresses.base import MASTHEAD
from printkit.gamefile.showcase import title_of
from printkit.gamefile.stationery import stationery, text_area
from printkit.page import BLEED, Block, Column, Frame, Piece, Shape, Stock, Text, clipped, mm
from printkit.problems import Place

# A text has contents from this many pages and chapters.
LONG, CHAPTERS = 4, 3
_TWO_COLUMNS = 170 * mm
_INDENT, _LEAST_NOTES, _LEAST_CREST = 10.0, 120.0, 110.0


def as_pages(book: Book, stock: Stock) -> list[Piece]:
    about, area = book.showcase.about, text_area(stock)
    usual = about.look.body.size * (1.05 if stock.width > _TWO_COLUMNS else 1)
    columns = 2 if stock.width > _TWO_COLUMNS else 1

    def bodies(
        size: float, columns: int, starts: dict[Place, int] | None = None, extra: float = 0
    ) -> list[Block]:
        share = 0.23 if book.showcase.parts and size >= usual - 0.5 else 0.15
        banner = book.showcase.banner(book.title, book.subtitle, book.title_place)
        setter = book.typesetter(size, area.width, area.height)
        opening = Column(
            banner.tall(max(area.height * share, 110 if about.look.logo else 90) + extra),
            setter.lead(book.lead, size * 1.22).pad(0, 2 * size) if book.lead else None,
            None if starts is None else book.contents(starts, size, columns),
            gap=size * 1.3,
        )
        return book.flow(size, area.width, area.height, columns, opening.pad(0, 0, size * 0.6))

    def faces(pages: list[Block]) -> list[Frame]:
        # The first page has its banner.
        pages = [pages[0], *book.showcase.tailpieces(pages[1:], *area[2:])]
        return [stationery(about, stock, page, book.title, n) for n, page in enumerate(pages, 1)]

    pages = bodies(usual, columns)
    if len(pages) >= LONG and CHAPTERS <= sum(not h.level for h in book.headings) <= 20 * columns:
        size, pages = usual, bodies(usual, columns, {})
        if pages[-1].height(area.width) < area.height / 3:
            # Slightly smaller type may save a last page of a few lines.
            tried = {size: pages} | {s: bodies(s, columns, {}) for s in (size - 0.25, size - 0.5)}
            size, pages = min(tried.items(), key=lambda each: len(each[1]))
        return bound(book, stock, faces(bodies(size, columns, book.starts(faces(pages)))))
    if len(pages) <= LONG:
        # The largest type that takes no more pages. A short text has one column, of large type.
        tries = [(usual + step, 1) for step in (3, 2.5, 2, 1.5)] * (len(pages) == 1)
        tries += [
            (usual + step, columns) for step in (1.5, 1, 0.5, 0, -0.5, -1) if usual + step >= 9.5
        ]
        pages, best = min(((bodies(*each), each) for each in tries), key=lambda t: len(t[0]))
        if len(pages) == 1 and book.showcase.parts:
            # The banner takes the room that the text leaves.
            spare = min(area.height - pages[0].height(area.width) - 4, area.height * 0.3)
            pages = min(bodies(*best, extra=max(0, spare)), pages, key=len)
    return bound(book, stock, faces(pages))


def as_handout(book: Book, stock: Stock, dress: Dress) -> list[Piece]:
    """A role-playing game's short text, dressed like its sheets. A long one is a book.

    It has no page numbers, since it lies among a kit's other pages.
    """
    credit, usual = book.showcase.about.credit, dress.look.body.size * 1.05
    room, masthead = dress.room(stock, credit), partial(dress.masthead, book.title, book.subtitle)
    width, height = room.width - 2 * _INDENT, room.height - _INDENT

    def bodies(size: float, columns: int, head: Block | None = None) -> list[Block]:
        setter, top = book.typesetter(size, width, height), head or masthead()
        lead = setter.lead(book.lead, size * 1.22).pad(0, 2 * size) if book.lead else None
        opening = Column(top.pad(0, -_INDENT), lead, gap=size * 1.3).pad(0, 0, size * 0.4)
        return book.flow(size, width, height, columns, opening)

    columns = 2 if stock.width > _TWO_COLUMNS else 1
    if len(pages := bodies(usual, columns)) >= LONG:
        return as_pages(book, stock)
    tries = [(usual + step, 1) for step in (4.5, 4, 3.5, 3, 2.5, 2, 1.5)] * (len(pages) == 1)
    tries += [(usual + step, columns) for step in (1.5, 1, 0.5, 0, -0.5)]
    pages, best = min(((bodies(*each), each) for each in tries), key=lambda t: len(t[0]))
    if len(pages) == 1:
        # The head of a lone page takes the room that its text leaves.
        spare = height - pages[0].height(width) - 4
        head = masthead(MASTHEAD + max(0, min(spare, MASTHEAD * 0.6)))
        if spare > _LEAST_CREST:
            tall = spare - _INDENT if spare < height * 0.55 else height * 0.36
            crest = dress.crest(book.showcase.about.title).tall(tall)
            banner = dress.banner(clipped(book.title, 90), clipped(book.subtitle, 90))
            head = Column(banner.tall(MASTHEAD), crest, gap=_INDENT)
        pages = min(bodies(*best, head), pages, key=len)
    *pages, last = pages
    if height - last.height(width) > _LEAST_NOTES:
        last = Column(last, dress.notes().grow(), gap=2 * _INDENT)
    faces = [dress.page(stock, page.pad(0, _INDENT, _INDENT), credit) for page in (*pages, last)]
    return [replace(piece, theme=dress.theme) for piece in bound(book, stock, faces)]


def as_cards(book: Book, stock: Stock) -> list[Piece]:
    """Each second page is the back of the one before it."""
    look, window = book.showcase.about.look, stock.safe_box
    area = window.inset(2 * mm)
    paper = Shape(look.manner.outline(window), "paper", "trim", look.manner.line)
    border = look.manner.ground(stock.box.inset(-BLEED)), paper

    def bodies(size: float) -> list[Block]:
        setter = book.typesetter(size, area.width, area.height)
        style = look.heading.but(size=size * 1.5, align="centre", floor=8)
        title = look.manner.panel(Text(book.title, style, place=book.title_place), size * 0.6)
        lead = setter.lead(book.lead, size) if book.lead else None
        opening = Column(title, lead, gap=size * 0.6)
        return book.flow(size, area.width, area.height, 1, opening)

    pages = min((bodies(size) for size in (12, 11, 10, 9.5, 9, 8.5)), key=len)
    faces = [Frame(stock.width, stock.height, (*border, *page.place(area))) for page in pages]
    cards = bound(book, stock, faces)
    backs = [*faces[1::2], None]
    pairs = zip(cards[::2], backs, strict=False)
    names = (title_of(book.name) + f" {n}" * (len(faces) > 2) for n in count(1))
    return [replace(card, name=next(names), back=back, headings=None) for card, back in pairs]


def bound(book: Book, stock: Stock, faces: Sequence[Frame]) -> list[Piece]:
    """The pages as pieces, with their bookmarks."""
    starts, theme = book.starts(faces), book.showcase.about.look.theme
    marks: list[list[tuple[int, str]]] = [[] for _ in faces]
    marks[0].append((0, book.title))
    for heading in book.headings:
        if heading.place in starts:
            marks[starts[heading.place]].append((heading.level, heading.words))
    name, place = title_of(book.name), Place(str(book.source.path))
    return [
        Piece(f"{name}, page {n}", stock, face, theme=theme, place=place, headings=tuple(own))
        for n, (face, own) in enumerate(zip(faces, marks, strict=True), 1)
    ]
