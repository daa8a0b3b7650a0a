"""The GM's ledger: the order of the opening, true Favour, and who is the best at what."""

from collections.abc import Mapping, Sequence
from functools import cache

from printkit.page import (
    Answers,
    Block,
    Column,
    Grid,
    Lines,
    Panel,
    Piece,
    Row,
    Stock,
    Text,
    Tick,
    fill,
)
from printkit.rules import PARTY_SIZE, by_party, flat_values, in_sixes
from printkit.rules.jade_princess import CHARACTERS, Data, Suitor
from printkit.rules.jade_princess import numbers as n
from printkit.rules.jade_princess.model import awaits_bids

from .halls import hall
from .ornaments import (
    NUMBER_BOX,
    cloud,
    heading,
    icon,
    label,
    labelled_line,
    number_box,
    plaque,
    points_cell,
    seal,
    signboard,
)
from .pages import court_page, skyline
from .theme import BODY, CINNABAR, CREDIT, ENTRY, FIGURE, HINT, JADE, LABEL, rule_text
from .wording import OPENING, signed

TITLE_ROWS = 12
_GUTTER, _TICK_WIDTH, _NAME_WIDTH, _PRICE_WIDTH = 4, 20, 128, 28


@cache
def blank_ledger(stock: Stock) -> Piece:
    body = Column(
        skyline("GM’s ledger · never show it", labelled_line("session", "Session").wide(120)),
        _opening(),
        Column(_standings().grow(), _thresholds()).grow(3),
        _titles().grow(),
        gap=10,
    )
    return court_page("GM’s ledger", stock, body)


def ledgers(stock: Stock, court: Data, suitors: Sequence[Suitor]) -> list[Piece]:
    """A filled page for each six of a party. Parties never share one: each has its own titles."""
    pages = (_entries(six, court) for party in by_party(suitors) for six in in_sixes(party))
    answers = (Answers(values, "GM’s ledger", CREDIT) for values in pages)
    return [piece for each in answers for piece in fill([blank_ledger(stock)], each)]


def _entries(party: Sequence[Suitor], court: Data) -> Mapping[str, str | int]:
    suitors = []
    for suitor in party:
        derived = {} if awaits_bids(suitor) else CHARACTERS.derived(suitor, court)
        row = {
            "name": suitor.name,
            "player": suitor.player,
            "best_spy": suitor.best_spy or None,
            "spying": suitor.bought.spying,
            "grease": derived.get("grease"),
            "mystery": derived.get("mystery"),
            "favour": derived.get("starting_favour"),
        }
        suitors.append(row)
    held = [(s, asset) for s in party for asset in s.assets if asset.best_at]
    titles = [{"best_at": a.best_at, "holder": s.name, "price": a.cost} for s, a in held]
    return flat_values({"suitors": suitors, "titles": titles})


def _opening() -> Block:
    steps = [
        Row(seal(i), Text(rule_text(words), BODY), gap=4, valign="top")
        for i, words in enumerate(OPENING, 1)
    ]
    title = heading(
        icon("star", 13),
        "Opening the court",
        "The numbers match the steps on each suitor’s sheet.",
        cloud(12),
    )
    return Column(title, Grid(steps, 4, gap=6, row_gap=5), gap=5)


def _standings() -> Block:
    def head(text: str, width: float = NUMBER_BOX[0]) -> Block:
        return Text(text, LABEL.but(align="centre", tracking=0), valign="bottom").wide(width)

    heads = Row(
        label("Suitor and player").wide(_NAME_WIDTH),
        head("Best spy", _TICK_WIDTH),
        *map(head, ("Spying", "Grease", "Mystery", "Favour put in")),
        Text("Deeds and blunders", LABEL.but(align="centre"), valign="bottom"),
        head("True Favour"),
        gap=_GUTTER,
    ).pad(0, 6)
    hint = (
        f"Each session, deal every suitor cards worth their Grease or more: "
        f"J, Q and K count {n.COURT_CARD}, an ace {n.ACE}."
    )
    rows = (_suitor(i).grow() for i in range(1, PARTY_SIZE + 1))
    dealing = Text(rule_text(hint), HINT.but(align="centre"))
    table = Column(dealing, heads, *rows, gap=2)
    return hall(signboard(icon("favour", 14), "Who stands where"), table, 5, 4, 5, lanterns=True)


def _suitor(i: int) -> Block:
    key, tip = f"suitors.{i}", f"Suitor {i}"
    who = Column(
        Lines(f"{key}.name", tip, style=ENTRY).grow(),
        Lines(f"{key}.player", f"{tip}: player", style=ENTRY, dash=(1, 2)).grow(),
    )
    numbers = (
        number_box(f"{key}.{name}", f"{tip}: {name}")
        for name in ("spying", "grease", "mystery", "favour")
    )
    deeds = Lines(f"{key}.deeds", f"{tip}: deeds and blunders", 2, dash=(1, 2))
    row = Row(
        who.wide(_NAME_WIDTH),
        Tick(f"{key}.best_spy", f"{tip}: best spy", outline=JADE).align().wide(_TICK_WIDTH),
        *numbers,
        deeds.pad(0, 4),
        number_box(f"{key}.true_favour", f"{tip}: true Favour", total=True),
        gap=_GUTTER,
    )
    return Panel(row, padding=(0, 6, 3), fill="tint" if i % 2 else None, radius=3)


def _thresholds() -> Block:
    def mark(number: str, words: str) -> Block:
        big = Text(number, FIGURE.but(size=14, colour=CINNABAR), valign="middle").hug()
        return Row(big, Text(words, BODY, valign="middle").hug(), gap=4).hug()

    marks = (
        mark(f"+{n.GOOD_OPINION}", "for the Princess’s good opinion"),
        mark(f"Below {n.SHUNNED_BELOW}", "no invitations"),
        mark(f"Below {signed(n.EXECUTED_BELOW)}", "execution"),
    )
    first, *others = marks
    spaced = [
        block for other in others for block in (icon("star", 8, "gold").align().grow(), other)
    ]
    return plaque(Row(first, *spaced), 7, 18)


def _titles() -> Block:
    def row(i: int) -> Block:
        key, tip, style = f"titles.{i}", f"Title {i}", ENTRY.but(size=9.5)
        return Row(
            Lines(f"{key}.best_at", f"{tip}: best at", style=style).grow(0.72),
            Lines(f"{key}.holder", f"{tip}: held by", style=style),
            points_cell(f"{key}.price", f"{tip}: price").wide(_PRICE_WIDTH),
            gap=_GUTTER,
        )

    heads = Row(
        label("The best at").grow(0.72),
        label("Held by"),
        label("Price", centred=True).wide(_PRICE_WIDTH),
        gap=_GUTTER,
    )
    hint = (
        f"First come, first served. To take a title, beat its price by {n.OUTBID_BEST_BY} or more."
    )
    return Column(
        heading(icon("star"), "Who is the best", hint, cloud(12)),
        Row(heads, heads, gap=16).pad(4, 0, 0),
        Grid([row(i) for i in range(1, TITLE_ROWS + 1)], 2, gap=16, row_gap=0).grow(),
    )
