"""The suitor's sheet: one private side, from name to Mystery in the order of making."""

from functools import lru_cache

from printkit.page import HANDWRITING, Block, Column, Content, Lines, Piece, Row, Span, Stock, Text

from .clout import clout_ledger, purse, spied_ledger
from .ornaments import heading, icon, label, labelled_line, points_cell, question, seal
from .pages import court_page, title
from .portraits import pavilion
from .theme import CINNABAR, DISPLAY, ENTRY, GOLD, PROMPT
from .wording import PRICES

ASSET_ROWS, SHORTCOMING_ROWS, RIVAL_ROWS = 6, 3, 5
_NAME_WIDTH, _BEST_WIDTH, _POINTS_WIDTH, _GUTTER = 112, 112, 34, 8
_PORTRAIT_WIDTH, _SIDE_WIDTH, _RIVAL_WIDTH = 160, 136, 168


@lru_cache(maxsize=16)
def sheet(stock: Stock, princess: bool, open_bids: bool, face: Block | None) -> Piece:
    notes = Column(heading(icon("brush"), "Notes"), Lines("notes", "Notes", 5, style=ENTRY).grow())
    foot = Row(_rivals(), notes.wide(_SIDE_WIDTH), gap=14)
    return _page(stock, "Suitor’s sheet", clout_ledger(princess, open_bids), foot, face)


def spy_copy(stock: Stock, princess: bool, open_bids: bool, face: Block | None) -> Piece:
    """The sheet as it stands when the best spy reads it."""
    lines = Lines("findings", "Your notes", 5, style=ENTRY).grow()
    notes = Column(heading(icon("brush"), "Your notes"), lines)
    foot = Row(_rivals(), notes.wide(_SIDE_WIDTH), gap=14)
    return _page(stock, "A rival’s sheet", spied_ledger(princess, open_bids), foot, face)


def _page(stock: Stock, name: str, ledger: Block, foot: Block, face: Block | None) -> Piece:
    body = Column(
        _introductions(f"{name} · private", face).grow(8),
        _assets().grow(6),
        Row(_shortcomings(), purse().pad(3, 0, 0).wide(_SIDE_WIDTH), gap=14).grow(3),
        ledger,
        foot.grow(5),
        gap=11,
    )
    return court_page(name, stock, body.pad(2, 3, 2))


def _introductions(kicker: str, face: Block | None) -> Block:
    aim = Text(
        "End highest in the Emperor’s Favour, and you marry the Princess.", PROMPT.but(italic=True)
    )
    public = Column(
        Row(
            title(kicker).hug(), Column(aim, labelled_line("player", "Player"), spread=True), gap=22
        ),
        heading(seal(1), "Present yourself", "Invent a people, then one of them.").pad(10, 0, 0),
        question("name", "Name", style=HANDWRITING.but(size=14)).grow(),
        question("appearance", "Appearance", "Sight, sound, smell").grow(2),
        question("communication", "Communication", "How you are heard").grow(2),
    )
    return Column(
        Row(public, pavilion(face).wide(_PORTRAIT_WIDTH), gap=10).grow(5),
        question("concept", "Concept").grow(),
        question("race", "Race and culture").grow(),
        question("secret", "Secret").grow(),
    )


def _price_guide() -> Content:
    spans: list[str | Span] = ["The GM sets each cost:"]
    for price in PRICES:
        spans += [" ", Span(f"{price.cost} ", colour=CINNABAR, family=DISPLAY, scale=1.2)]
        spans += [price.brief, Span(" ·", colour=GOLD, bold=True)]
    return spans[:-1]


def _row(key: str, tip: str, words: str, points: str, *more: Block) -> Block:
    return Row(
        Lines(f"{key}.name", tip, style=ENTRY).wide(_NAME_WIDTH),
        Lines(f"{key}.description", f"{tip}: {words}", style=ENTRY),
        *more,
        points_cell(f"{key}.{points}", f"{tip}: {points}").wide(_POINTS_WIDTH),
        gap=_GUTTER,
    ).grow()


def _assets() -> Block:
    def row(i: int) -> Block:
        best = Lines(f"assets.{i}.best_at", f"Asset {i}: best at", style=ENTRY).wide(_BEST_WIDTH)
        return _row(f"assets.{i}", f"Asset {i}", "what it does", "cost", best)

    heads = Row(
        label("Asset").wide(_NAME_WIDTH),
        label("What it does for you"),
        label("The best at").wide(_BEST_WIDTH),
        label("Cost", centred=True).wide(_POINTS_WIDTH),
        gap=_GUTTER,
    )
    return Column(
        heading(seal(2), "Invent assets", _price_guide()).pad(0, 0, 4),
        heads,
        *map(row, range(1, ASSET_ROWS + 1)),
    )


def _shortcomings() -> Block:
    rows = (
        _row(f"shortcomings.{i}", f"Shortcoming {i}", "how it trips you up", "refund")
        for i in range(1, SHORTCOMING_ROWS + 1)
    )
    refund = label("Refund", centred=True).wide(_POINTS_WIDTH)
    return Column(heading(seal(3), "Admit shortcomings", "What trips you up?", refund), *rows)


def _rivals() -> Block:
    rows = (
        Row(
            Lines(f"rivals.{i}.name", f"Rival {i}", style=ENTRY).wide(_RIVAL_WIDTH),
            Lines(f"rivals.{i}.gossip", f"Rival {i}: gossip", style=ENTRY),
            gap=_GUTTER,
        ).grow()
        for i in range(1, RIVAL_ROWS + 1)
    )
    return Column(heading(seal(8), "Meet your rivals", "Mingle, and note the gossip."), *rows)
