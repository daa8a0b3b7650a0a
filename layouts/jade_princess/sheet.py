"""The suitor's sheet: one private side, from name to Mystery in the order of making."""

from functools import cache

from printkit.page import (
    HANDWRITING,
    Block,
    Box,
    Column,
    Content,
    Lines,
    Piece,
    Row,
    Span,
    Stock,
    Text,
    Track,
)
from printkit.rules.jade_princess import numbers as n

from .clout import clout_ledger
from .ornaments import heading, icon, label, labelled_line, plaque, points_cell, seal
from .pages import MARGINS, SKYLINE_HEIGHT, TITLE_WIDTH, court_page, skyline
from .theme import CINNABAR, DISPLAY, ENTRY, HINT, JADE, LABEL, PROMPT, rule_text
from .wording import PRICES, WAYS_IN_BRIEF

ASSET_ROWS, SHORTCOMING_ROWS, RIVAL_ROWS = 6, 3, 5
_NAME_WIDTH, _BEST_WIDTH, _POINTS_WIDTH, _GUTTER = 114, 112, 34, 7


@cache
def sheet(stock: Stock, princess: bool, open_bids: bool) -> Piece:
    aim = (
        "End with the most Favour to marry the Princess.\n"
        f"Spend your {n.CLOUT} points of clout on steps 2 to 6."
    )
    body = Column(
        skyline("Suitor’s sheet · private", Text(rule_text(aim), HINT)),
        _introductions().grow(5),
        _assets().grow(6),
        _shortcomings().grow(3),
        clout_ledger(princess, open_bids),
        Row(_rivals().grow(1.66), _in_play(), gap=12).grow(5),
        gap=8,
    )
    return court_page("Suitor’s sheet", stock, body)


def stamp_box() -> Box:
    """The part of the skyline that a stamp may cover: all of the ship, and none of the palace."""
    top, side, _ = MARGINS
    return Box(side + TITLE_WIDTH + 9, top + 2, 116, SKYLINE_HEIGHT - 2)


def _question(key: str, name: str, hint: str) -> Block:
    title = Row(label(name).hug(), Text(hint, HINT.but(size=8.5), valign="bottom"), gap=4)
    return Column(title, Lines(key, name, 2, style=ENTRY).grow(), gap=-2)


def _introductions() -> Block:
    named = labelled_line("name", "Name", HANDWRITING.but(size=13))
    public = Row(
        _question("appearance", "Appearance", "What do others see, hear and smell?"),
        _question("communication", "Communication", "How do you make yourself understood?"),
        gap=14,
    )
    private = Row(
        _question("race", "Race and culture", "Who are your people, and what are they like?"),
        _question("secret", "Secret", "Why were you invited? What must rivals not learn?"),
        gap=14,
    )
    hint = "Invent a people, then one of them. Nothing is fixed until play."
    title = heading(seal(1), "Present yourself", hint)
    return Column(
        Row(title, labelled_line("player", "Player").wide(140), gap=10, valign="bottom"),
        Row(named, labelled_line("concept", "Concept").grow(1.55), gap=14).pad(0, 0, 3),
        public.grow(),
        private.pad(3, 0, 0).grow(),
        gap=2,
    )


def _price_guide() -> Content:
    spans: list[str | Span] = ["The GM sets each cost: "]
    for price in PRICES:
        cost = Span(f"{price.cost} ", colour=CINNABAR, family=DISPLAY, scale=1.25)
        spans += [cost, Span(price.brief, colour="ink"), "; "]
    return spans[:-1]


def _assets() -> Block:
    def row(i: int) -> Block:
        key, tip = f"assets.{i}", f"Asset {i}"
        return Row(
            Lines(f"{key}.name", tip, style=ENTRY).wide(_NAME_WIDTH),
            Lines(f"{key}.description", f"{tip}: what it does", style=ENTRY),
            Lines(f"{key}.best_at", f"{tip}: best at", style=ENTRY).wide(_BEST_WIDTH),
            _points(f"{key}.cost", f"{tip}: cost"),
            gap=_GUTTER,
        ).grow()

    heads = Row(
        label("Asset").wide(_NAME_WIDTH),
        label("What it does for you"),
        label("The best at (one suitor only)").wide(_BEST_WIDTH),
        label("Cost", centred=True).wide(_POINTS_WIDTH),
        gap=_GUTTER,
    )
    return Column(
        heading(seal(2), "Invent assets", _price_guide()).pad(0, 0, 4),
        heads,
        *map(row, range(1, ASSET_ROWS + 1)),
    )


def _points(key: str, tooltip: str) -> Block:
    return points_cell(key, tooltip).wide(_POINTS_WIDTH)


def _shortcomings() -> Block:
    def row(i: int) -> Block:
        key, tip = f"shortcomings.{i}", f"Shortcoming {i}"
        return Row(
            Lines(f"{key}.name", tip, style=ENTRY).wide(_NAME_WIDTH),
            Lines(f"{key}.description", f"{tip}: how it trips you up", style=ENTRY),
            _points(f"{key}.refund", f"{tip}: refund"),
            gap=_GUTTER,
        ).grow()

    hint = "Name what trips you up. The GM may give clout back for a nasty one."
    refund = label("Refund", centred=True).wide(_POINTS_WIDTH)
    rows = map(row, range(1, SHORTCOMING_ROWS + 1))
    return Column(heading(seal(3), "Admit shortcomings", hint, refund), *rows)


def _rivals() -> Block:
    rows = (
        Row(
            Lines(f"rivals.{i}.name", f"Rival {i}", style=ENTRY.but(size=9.5)).grow(0.72),
            Lines(f"rivals.{i}.gossip", f"Rival {i}: gossip", style=ENTRY.but(size=9.5)),
            gap=_GUTTER,
        ).grow()
        for i in range(1, RIVAL_ROWS + 1)
    )
    hint = "Mingle in character at any time. Note the gossip."
    return Column(heading(seal(8), "Meet your rivals", hint), *rows)


def _in_play() -> Block:
    ways = (
        Row(icon(mark, 14), Text(rule_text(words), PROMPT), gap=5) for mark, words in WAYS_IN_BRIEF
    )
    rewards = Row(
        Text("Extra Grease cards won", LABEL, valign="middle"),
        Track("tracks.extra_cards", "Extra Grease card", n.EXTRA_CARD_BOXES, outline=JADE, gap=2),
    )
    title = heading(icon("star", 11), "To get your way")
    return plaque(Column(title, *ways, rewards, gap=3, spread=True), 7, 10, 8)
