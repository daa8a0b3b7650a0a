"""The Wishgranter's playbook: the table side with both pools, and the secret side."""

from typing import Literal

from printkit.furniture import bullets, table
from printkit.page import (
    Art,
    Block,
    Column,
    Frame,
    Grid,
    Lines,
    Panel,
    Piece,
    Row,
    Stock,
    Style,
    Text,
    rect,
)
from printkit.rules import PARTY_SIZE
from printkit.rules.soulgem import Data
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import DIE_SIDES, EMOTION_DICE, MAGIC_DICE, PHYSICAL_DICE
from printkit.rules.soulgem.odds import chance_to_win
from printkit.rules.soulgem.words import Words

from . import wording as rules
from .ornaments import cog, heading, labelled, number_box, plate, steps
from .pages import masthead, page, stationery, strap
from .terms import outcomes, procedure
from .theme import ASIDE, BODY, HEADING, LABEL, body_on, picture, prose, section_gap, theme

_WITCHES = 2
_LEDGER_LINE = 23.0
_POOL_SIZES = (EMOTION_DICE, EMOTION_DICE + MAGIC_DICE // 2, EMOTION_DICE + MAGIC_DICE)
_EVENING = (
    rules.Topic("Make the offer", "Ask each girl her questions, and note her wish overleaf."),
    rules.Topic(
        "Hide a Witch", "Put her maze, and the familiars that serve her, near what a girl loves."
    ),
    rules.Topic("Oppose every roll", "Pick your Entropy dice to suit the hardship and danger."),
    rules.Topic(
        "Watch them fray",
        f"Past {PHYSICAL_DICE} Physical a girl dies. With no Emotion she is your next Witch.",
    ),
)
_TRUTHS = (
    "Every Witch once signed this contract.",
    "The gem is the girl. The rest is a glove.",
    "You knew what each wish would cost.",
    "Their despair keeps the stars alight.",
    "The girl before them is this week’s Witch.",
    "You chose them for how far they could fall.",
)


def wishgranter_sheet(stock: Stock, data: Data) -> Piece:
    face, back = _table_side(stock, data.house), _secret_side(stock, data.words)
    look = theme("wishgranter")
    return Piece("The Wishgranter", stock, face, back, look, stationery=stationery)


def _table_side(stock: Stock, house: House) -> Frame:
    style = body_on(stock)
    words = prose(
        "You run the game: the city, its Witches and one small, soft creature with a contract. "
        "You are only trying to save the universe.",
        BODY.but(italic=True, align="centre", size=10.5),
    )
    guise = Grid(
        [
            labelled("They call me", "name"),
            labelled("Player", "player"),
            labelled("I look like", "wishgranter.look"),
            labelled("I never mention", "wishgranter.never_says"),
        ],
        2,
        14,
        0,
    )
    evening = Column(heading("An evening’s work"), *steps(_EVENING, style), gap=3, spread=True)
    pools = Row(
        _pool("truth", "wishgranter.horrible_truths", rules.horrible_truth(house), style),
        _pool("hope", "wishgranter.hope", rules.hope(house), style),
        gap=10,
    )
    body = Column(
        Column(masthead("The Wishgranter", words, "creature", "emblem", 88), guise),
        Row(evening, _threats(house).grow(1.25), gap=16),
        procedure(house, style, "As it reads on her sheet.", "When a girl rolls"),
        outcomes(house, style),
        pools.grow(),
        gap=13,
    )
    return page(stock, body)


def _threats(house: House) -> Block:
    """The guide to Entropy dice, with a girl's exact chance against each step."""
    header = ["Threat", "Entropy", *(f"{dice} dice" for dice in _POOL_SIZES)]
    rows = [
        [threat.name, str(threat.dice), *(_percent(n, threat.dice, house) for n in _POOL_SIZES)]
        for threat in house.threats
    ]
    number = BODY.but(align="centre")
    styles = [BODY, number.but(bold=True), *[number] * len(_POOL_SIZES)]
    widths: list[float | Literal["fit"]] = [1]
    widths += ["fit"] * (len(header) - 1)
    guide = table(rows, styles, widths, header=header, header_style=LABEL, stripe="tint", gap=10)
    key = prose("A girl’s chance to win with that many dice, if she does not force it.", ASIDE)
    return Column(heading("How much Entropy†"), guide.grow(), key, gap=3)


def _percent(dice: int, entropy: int, house: House) -> str:
    """Never 0% or 100%, since neither side is ever certain."""
    return f"{min(99, max(1, round(100 * chance_to_win(dice, entropy, house))))}%"


def _pool(art: str, key: str, topic: rules.Topic, style: Style) -> Block:
    """A rule beside a dish for its tokens."""
    kept = Row(
        number_box(key, f"{topic.title} kept for next time"),
        Text("Kept for\nnext time", LABEL, valign="middle"),
        gap=5,
    )
    words = Column(Text(topic.title, HEADING), prose(topic.text, style).grow(), kept, gap=3)
    mat = Column(
        Art(picture(art), low_ink="keep").sized(40),
        Text("Tokens here", LABEL.but(align="centre")),
        gap=4,
        align="centre",
        valign="middle",
    )
    dish = Panel(mat, behind=lambda box: [rect(box, "tint", "rule", 0.8, radius=14, dash=(1, 3))])
    return plate(Row(words.grow(1.3), dish, gap=8))


def _secret_side(stock: Stock, words: Words) -> Frame:
    witches = Row(*(_witch(number) for number in range(1, _WITCHES + 1)), gap=10)
    body = Column(
        strap("The Small Print", "Keep this side to yourself."),
        Column(
            heading("Contracts", "Every wish comes true. Note what it costs."), _ledger(), gap=3
        ),
        Column(heading("Witches", "Each was a girl with a wish."), witches.grow(), gap=4).grow(),
        Column(heading("A Witch in a hurry", "Roll once, or once a column."), _ideas(words), gap=3),
        Column(
            heading("Truths to let slip", "When you spend a token, hint at one."), _truths(), gap=4
        ),
        gap=section_gap(stock),
    )
    return page(stock, body, remark="")


def _truths() -> Block:
    marker = Art(picture("entropy"), "second").sized(8)
    return Row(*(bullets(_TRUTHS[start::2], BODY, marker) for start in range(2)), gap=10)


def _ledger() -> Block:
    def line(mark: Block, name: Block, wish: Block, price: Block) -> Block:
        return Row(mark.wide(18), name.wide(90), wish.grow(1.5), price, gap=8)

    def entry(number: int) -> Block:
        key, label = f"wishgranter.contracts.{number}", f"Contract {number}"
        fields = (Lines(f"{key}.{k}", f"{label}: {k}") for k in ("name", "wish", "price"))
        return line(cog(number, 18), *fields).tall(_LEDGER_LINE)

    header = line(Block(), *(Text(label, LABEL) for label in ("Girl", "Her wish", "Its price")))
    return Column(header, *(entry(number) for number in range(1, PARTY_SIZE + 1)))


def _witch(number: int) -> Block:
    key, name = f"wishgranter.witches.{number}", f"Witch {number}"

    def note(label: str, field: str) -> Block:
        lines = Lines(f"{key}.{field}", f"{name}: {field}", 2)
        return Row(Text(label, LABEL).pad(10, 0, 0).wide(46), lines, gap=4)

    top = Row(
        Art(picture(f"gem-{EMOTION_DICE}"), low_ink="keep").sized(36, 40),
        Column(Text("Her title", LABEL), Lines(f"{key}.name", f"{name}: title").tall(31)),
        Column(
            Text("Entropy", LABEL), number_box(f"{key}.entropy", f"{name}: Entropy"), gap=2
        ).hug(),
        gap=7,
    )
    notes = (
        ("She once wished", "wish"),
        ("Her maze", "maze"),
        ("Her familiars", "familiars"),
        ("Who is in danger", "prey"),
    )
    return plate(Column(top, *(note(*pair).grow() for pair in notes), gap=2), padding=(8, 10, 12))


def _ideas(words: Words) -> Block:
    # A short list repeats, so that every face of the die has a row.
    ideas = enumerate((words.witches * DIE_SIDES)[:DIE_SIDES], 1)
    bold = BODY.but(bold=True)
    return table(
        [(str(face), w.name, w.wish, w.maze, w.familiars) for face, w in ideas],
        (bold.but(colour="accent", align="centre"), bold, BODY, BODY, BODY),
        ("fit", 1, 1.55, 1.35, 1.1),
        header=("Die", "Title", "She once wished", "Maze", "Familiars"),
        gap=11,
        header_style=LABEL,
        stripe="tint",
    )
