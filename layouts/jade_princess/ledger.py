"""The GM's ledger: each suitor's numbers, secret, titles and true Favour."""

from collections.abc import Sequence

from printkit import Context
from printkit.page import Answers, Block, Column, Lines, Panel, Piece, Row, Stock, Text, Tick, fill
from printkit.rules import PARTY_SIZE, by_party, flat_values, in_sixes
from printkit.rules.jade_princess import CHARACTERS, Data, Suitor
from printkit.rules.jade_princess import numbers as n
from printkit.rules.jade_princess.model import awaits_bids

from .halls import hall
from .ornaments import (
    NUMBER_BOX,
    icon,
    label,
    labelled_line,
    number_box,
    plaque,
    question,
    signboard,
)
from .pages import court_page, skyline
from .portraits import face_of, picture
from .theme import BODY, CINNABAR, CREDIT, ENTRY, FIGURE, JADE, LABEL, WASH
from .wording import signed

_GUTTER, _TICK_WIDTH, _LABEL_WIDTH, _FEWEST_ROWS = 4, 22, 38, 4


def blank_ledger(stock: Stock, faces: Sequence[Block | None] = (None,) * PARTY_SIZE) -> Piece:
    body = Column(
        skyline("GM’s ledger · never show it", labelled_line("session", "Session").wide(120)),
        Column(_standings(faces).grow(), _thresholds()).grow(),
        gap=4,
    )
    return court_page("GM’s ledger", stock, body)


def ledgers(context: Context[Data], suitors: Sequence[Suitor]) -> list[Piece]:
    """A filled page for each six of a party. Parties never share one: each has its own titles."""
    pieces: list[Piece] = []
    for six in (six for party in by_party(suitors) for six in in_sixes(party)):
        values = flat_values({"suitors": [_entry(suitor, context.data) for suitor in six]})
        faces = [face_of(context, suitor) for suitor in six]
        blank = blank_ledger(context.paper.page, faces + [None] * (_FEWEST_ROWS - len(six)))
        pieces += fill([blank], Answers(values, "GM’s ledger", CREDIT))
    return pieces


def _entry(suitor: Suitor, data: Data) -> dict[str, object]:
    derived = {} if awaits_bids(suitor) else CHARACTERS.derived(suitor, data)
    titles = (a for a in suitor.assets if a.best_at)
    return {
        "name": suitor.name,
        "player": suitor.player,
        "secret": suitor.secret,
        "best_at": ", ".join(
            a.best_at + ("" if a.cost is None else f" ({a.cost})") for a in titles
        ),
        "best_spy": suitor.best_spy or None,
        "spying": suitor.bought.spying,
        "grease": derived.get("grease"),
        "mystery": derived.get("mystery"),
        "favour": derived.get("starting_favour"),
        "true_favour": suitor.tracks.true_favour,
    }


def _standings(faces: Sequence[Block | None]) -> Block:
    def head(text: str, width: float = NUMBER_BOX[0]) -> Block:
        return Text(text, LABEL.but(align="centre", tracking=0), valign="bottom").wide(width)

    heads = Row(
        label("Suitor"),
        head("Best spy", _TICK_WIDTH),
        *map(head, ("Spying", "Grease", "Mystery", "Favour put in", "True Favour")),
        gap=_GUTTER,
    ).pad(0, 6)
    table = Column(heads, *(_suitor(i, face).grow() for i, face in enumerate(faces, 1)), gap=2)
    return hall(signboard(icon("favour", 14), "Who stands where"), table, 4, 3, 3, lanterns=True)


def _suitor(i: int, face: Block | None) -> Block:
    key, tip = f"suitors.{i}", f"Suitor {i}"

    def line(name: str, title: str) -> Block:
        return question(f"{key}.{name}", title, tip=tip, label_width=_LABEL_WIDTH)

    numbers = (
        number_box(f"{key}.{name}", f"{tip}: {name.replace('_', ' ')}", name == "true_favour")
        for name in ("spying", "grease", "mystery", "favour", "true_favour")
    )
    top = Row(
        Lines(f"{key}.name", tip, style=ENTRY.but(size=12)).tall(NUMBER_BOX[1] - 3),
        Tick(f"{key}.best_spy", f"{tip}: best spy", outline=JADE).align().wide(_TICK_WIDTH),
        *numbers,
        gap=_GUTTER,
    )
    words = Column(
        top,
        line("secret", "Secret"),
        Row(line("best_at", "Best at").grow(2.4), line("player", "Player"), gap=10),
        line("deeds", "Deeds").grow(),
    )
    row = Row(picture(face).wide(72), words, gap=7)
    return Panel(row, padding=(4, 6, 5, 4), stripe=WASH if i % 2 else None, radius=3)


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
    return plaque(Row(first, *spaced), 6, 18)
