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
    Space,
    Span,
    Stock,
    Style,
    Text,
    Tick,
    Track,
)
from printkit.rules.jade_princess import numbers as n

from .clout import clout_ledger
from .ornaments import cloud, heading, icon, label, plaque, points_cell, seal
from .pages import MARGINS, MASTHEAD_HEIGHT, court_page, masthead, stars
from .style import CINNABAR, DISPLAY, ENTRY, HINT, JADE, LABEL, PROMPT, rule_text
from .wording import PRICES, WAYS_IN_BRIEF

ASSET_ROWS, SHORTCOMING_ROWS, RIVAL_ROWS = 6, 3, 5
_NAME_WIDTH, _BEST_WIDTH, _POINTS_WIDTH, _GUTTER = 118, 96, 34, 7
_PLAYER_WIDTH, _STAMP_WIDTH = 134, 114


@cache
def sheet(stock: Stock, princess: bool) -> Piece:
    body = Column(
        masthead("Suitor’s sheet · private", stars(), _player()),
        _introductions().grow(5),
        _assets().grow(6),
        _shortcomings().grow(3),
        clout_ledger(princess),
        Row(_rivals().grow(1.72), _in_play(), gap=10).grow(5),
        gap=7,
    )
    return court_page("Suitor’s sheet", stock, body)


def stamp_box(stock: Stock) -> Box:
    """The gap in the masthead between the title and the player's name."""
    top, side, _ = MARGINS
    head = Box(side, top, stock.width - 2 * side - _PLAYER_WIDTH - 14, MASTHEAD_HEIGHT)
    return head.within(_STAMP_WIDTH, MASTHEAD_HEIGHT - 10, across=1)


def _inline(key: str, name: str, style: Style = ENTRY) -> Block:
    return Row(label(name).hug().pad(0, 0, 2), Lines(key, name, style=style), gap=4)


def _player() -> Block:
    princess = Row(
        Tick("princess", "I am the Jade Princess", outline=JADE),
        Text("I am the Jade Princess herself", PROMPT, valign="middle"),
        gap=4,
    )
    return Column(_inline("player", "Player"), princess, gap=6, valign="middle").wide(_PLAYER_WIDTH)


def _question(key: str, name: str, hint: str) -> Block:
    title = Row(label(name).hug(), Text(hint, HINT.but(size=8.5), valign="bottom"), gap=4)
    return Column(title, Lines(key, name, 2, style=ENTRY).grow(), gap=-2)


def _introductions() -> Block:
    named = _inline("name", "Name", HANDWRITING.but(size=13))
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
    hint = "Invent a people, then one of them. Nothing is fixed until it comes up in play."
    return Column(
        heading(seal(1), "Present yourself", hint, cloud(12)),
        Row(named, _inline("concept", "Concept").grow(1.55), gap=14).pad(0, 0, 2),
        public.grow(),
        private.pad(2, 0, 0).grow(),
        gap=2,
    )


def _price_guide() -> Block:
    def price(cost: int, words: str) -> Block:
        spans: Content = [Span(f"{cost} ", colour=CINNABAR, family=DISPLAY, scale=1.25), words]
        return Text(spans, PROMPT, valign="middle").hug()

    prices = [block for p in PRICES for block in (Space(), price(p.cost, p.brief))]
    return plaque(Row(Text("Price guide", LABEL, valign="middle").hug(), *prices), 2, 10)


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
        label("The best at").wide(_BEST_WIDTH),
        label("Cost", centred=True).wide(_POINTS_WIDTH),
        gap=_GUTTER,
    )
    hint = (
        f"You have {n.CLOUT} clout for steps 2 to 6. The GM prices each asset. "
        "Only one of you can be the best at a thing."
    )
    return Column(
        heading(seal(2), "Invent assets", hint, cloud(12)),
        _price_guide().pad(3, 0),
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
    hint = "Mingle in character. Note who is who, and the gossip."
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
    return plaque(Column(title, *ways, rewards, gap=2, spread=True), 5, 8, 6)
