"""A rulebook or a handout, from Markdown."""

from dataclasses import replace
from typing import Any

from printkit.decks.assets.icons import Icons
from printkit.decks.sizes import piece_stock
from printkit.decks.template.properties import Properties
from printkit.game import Context
from printkit.gamefile.components.shelf import Maker, Shelf
from printkit.gamefile.components.sizes import read_copies, read_sides
from printkit.gamefile.sheet.dresses import dress_of
from printkit.page import Piece, Stock, inch, mm
from printkit.press.stock import MARGIN

_SMALLEST = 40
# A text that is no longer than this, in millimetres, is cut out like a card.
_LONGEST_CARD = 160
# The Game Crafter prints no loose pages, and this is its booklet nearest to a folded sheet.
_LARGE_BOOKLET = Stock("booklet", 5 * inch, 8 * inch, "booklet")


def read_text(name: str, props: Properties, shelf: Shelf) -> Maker | None:
    folder, sides = shelf.folder, read_sides(props, _SMALLEST)
    file, is_booklet, typed = folder.path(props, "text"), props.flag("booklet"), props.text("size")
    is_card = bool(sides and max(sides) <= _LONGEST_CARD * mm and not is_booklet)
    if (copies := read_copies(props)) > 1 and not is_card:
        hint = "give it a card's size, as in size: poker; or print its PDF several times"
        props.error("copies", "only a text on cards can have copies.", hint)
    if file is None:
        return None

    def stock_for(context: Context[Any]) -> Stock:
        paper = context.paper
        if not sides and context.target == "gamecrafter":
            return _LARGE_BOOKLET
        if is_booklet:
            width, height = sides or (paper.height / 2, paper.width)
            safe = max(MARGIN, paper.margin) if width > 130 * mm else inch / 8
            return Stock("booklet", width, height, "booklet", safe)
        if is_card:
            return piece_stock(typed)
        return Stock(typed or "", *sides, "page", paper.page.safe) if sides else paper.page

    def pieces(context: Context[Any]) -> list[Piece]:
        # The Markdown parser takes 30 ms to import, and rolling a character does not need it.
        from printkit.gamefile.rulebook.book import Book
        from printkit.gamefile.rulebook.booklet import as_booklet
        from printkit.gamefile.rulebook.manuscript import Manuscript, read_markdown
        from printkit.gamefile.rulebook.pages import as_cards, as_handout, as_pages

        showcase, icons = shelf.showcase(context), Icons(folder.root / "icons", context.report)
        folder.refuse_outsiders(icons.files.values(), props.place("text"))
        context.inputs.extend(icons.files.values())
        source = Manuscript(file, folder, icons, showcase, context.report, context.inputs)
        book = Book.of(read_markdown(file, context.report, context.reading), source, name)
        if (stock := stock_for(context)).kind == "booklet":
            return as_booklet(book, stock, context.target)
        if is_card:
            return [replace(card, copies=copies) for card in as_cards(book, stock)]
        if context.game.characters and not sides:
            return as_handout(book, stock, dress_of(showcase.about.look))
        return as_pages(book, stock)

    return pieces
