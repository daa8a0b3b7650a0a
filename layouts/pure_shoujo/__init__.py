"""Pure Shoujo, laid out as pages from a girls' manga."""

from collections.abc import Sequence
from functools import lru_cache

from printkit import Characters, Context, Game, Part
from printkit.page import Block, Piece
from printkit.rules.pure_shoujo import CHARACTERS, DATA, Data, Shoujo
from printkit.rules.pure_shoujo.model import Variant

from .cards import goal_cards
from .extras import blank_extras
from .kit import kit
from .portraits import FACES, own_portrait
from .reference import reference_cards, reference_page
from .relationship_map import relationship_map
from .roster import npc_pages, roster
from .scene_map import scene_map
from .scenes import blank_table, handouts
from .sheet import sheet
from .theme import CREDIT, TITLE

_Context = Context[Data]


@lru_cache(maxsize=8)
def _blank_sheet(context: _Context, variant: Variant, face: Block | None) -> Sequence[Piece]:
    return (sheet(context.data.house, context.paper.page, variant, face),)


def _sheet_part(name: str, summary: str, variant: Variant) -> Part[Data]:
    blank = Shoujo(variant=variant)
    return Part(name, summary, lambda c: c.sheets(blank), fillable=True, blanks=(blank,))


def _scenes(context: _Context) -> list[Piece]:
    tables, stock = context.data.tables, context.paper.page
    return [*handouts(tables, stock), *scene_map(tables, stock), blank_table(stock)]


GAME = Game(
    id="pure-shoujo",
    title=TITLE,
    summary="School romance and rivalry, with no game master.",
    credit=CREDIT,
    data=DATA,
    parts=(
        _sheet_part("sheet", "The character sheet, whose secrets fold out of sight.", ""),
        _sheet_part("sheet-maho", "The sheet for a magical character or a villain.", "maho"),
        _sheet_part("sheet-mecha", "The sheet for a Mecha pilot.", "mecha"),
        Part(
            "pregens",
            "The twelve sample characters, filled in.",
            lambda c: c.all_sheets(c.data.cast.characters),
        ),
        Part("roster", "The twelve on one page.", roster),
        Part(
            "scenes",
            "Scene tables with their odds, a map of their links and a blank table.",
            _scenes,
        ),
        Part(
            "relationship-map",
            "A chart of who likes whom.",
            relationship_map,
        ),
        Part("extras", "Quarter-page sheets for newcomers.", lambda c: blank_extras()),
        Part("cards", "52 playing cards, each with its goal.", lambda c: goal_cards()),
        Part(
            "reference-cards",
            "The rules on four tarot cards.",
            lambda c: reference_cards(c.data.house),
        ),
        Part(
            "reference",
            "The rules on one page.",
            lambda c: [reference_page(c.data.house, c.paper.page)],
        ),
    ),
    characters=Characters(
        rules=CHARACTERS,
        sheet=lambda context, character: _blank_sheet(
            context, character.played_as, own_portrait(context, character)
        ),
        kit=kit,
        faces=FACES,
        npc_pages=npc_pages,
    ),
    to_buy=("1 six-sided die", "1 twelve-sided die", "4 four-sided dice"),
)
