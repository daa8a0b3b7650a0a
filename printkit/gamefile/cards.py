"""Components that `deck` prints: a piece for each row of a table."""

from typing import Any

from printkit.decks.deck import DeckOptions, deck_pieces
from printkit.decks.template.properties import Properties
from printkit.game import Context
from printkit.gamefile.about import About
from printkit.gamefile.folder import Folder
from printkit.gamefile.roleplay import Maker
from printkit.page import Piece


def read_table(props: Properties, folder: Folder, about: About) -> Maker | None:
    look, table = about.look, folder.path(props, "table")
    size, landscape = props.text("size"), bool(props.flag("landscape"))
    options = DeckOptions(look.template or look.name, size, landscape, restyle=look.restyled)

    def pieces(context: Context[Any]) -> list[Piece]:
        assert table
        deck = deck_pieces(table, context.report, options, context.reading)
        context.inputs.extend(deck.files)
        return deck.pieces

    return pieces if table else None
