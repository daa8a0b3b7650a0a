"""The Wishgranter's playbook: how to run an evening, and the notes that no girl may see."""

from typing import Literal

from printkit.furniture import bullets, table
from printkit.page import Art, Block, Column, Frame, Lines, Panel, Piece, Row, Stock, Text, mm
from printkit.rules import PARTY_SIZE
from printkit.rules.soulgem import Data
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import DIE_SIDES, EMOTION_DICE, PHYSICAL_DICE
from printkit.rules.soulgem.words import Words

from . import wording as rules
from .ornaments import cog, heading, labelled, notes, number_box, plate, summary
from .pages import page, stationery, strap
from .portraits import cameo
from .terms import spending, token_art
from .theme import ANSWER, ASIDE, BANNER, BODY, LABEL, TITLE, picture, prose, theme

_WITCHES = 2
_NOTE = ANSWER.but(size=10.5)
_LEDGER_LINE = 12.8 * mm
_EVENING = (
    rules.Topic("Make the offer", "ask each girl her questions, and note her wish overleaf."),
    rules.Topic("Hide a Witch", "put her labyrinth and her familiars near what a girl loves."),
    rules.Topic("Oppose every roll", "pick Entropy dice to suit the hardship and danger."),
    rules.Topic(
        "Watch them fray",
        f"past {PHYSICAL_DICE} Physical a girl dies. With no Emotion she is your next Witch.",
    ),
)
_MOVES = (
    rules.Topic("When a girl loses", "Raise her Physical by 1, or check one of her responses."),
    rules.Topic(
        "When Entropy dominates", "Darken the scene, close a door, and gain a Horrible Truth."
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


def wishgranter_sheet(stock: Stock, data: Data, portrait: Block | None) -> Piece:
    face, back = _running_side(stock, data.house, portrait), _secret_side(stock, data.words)
    look = theme("wishgranter")
    return Piece("The Wishgranter", stock, face, back, look, stationery=stationery)


def _running_side(stock: Stock, house: House, portrait: Block | None) -> Frame:
    role = "You run the city, its Witches and one small, soft creature with a contract."
    guise = Column(
        Text(TITLE, LABEL.but(tracking=0.22)),
        Text("The Wishgranter", BANNER.but(size=36, leading=1.02)),
        Text(role, BODY.but(italic=True, size=11.5)),
        Row(labelled("They call me", "name"), labelled("Player", "player").wide(150), gap=10),
        labelled("I look like", "wishgranter.look"),
        labelled("I never mention", "wishgranter.never_says"),
    )
    creature = (
        cameo(portrait).sized(104, 126) if portrait else Art(picture("wishgranter")).sized(126)
    )
    steps = (Row(cog(n), prose(t.run_in), gap=6, valign="top") for n, t in enumerate(_EVENING, 1))
    evening = Column(heading("An evening’s work"), *steps, gap=3, spread=True)
    pools = Row(
        _pool("wishgranter.horrible_truths", rules.horrible_truth(house)),
        _pool("wishgranter.hope", rules.hope(house)),
        gap=8,
    )
    body = Column(
        Row(creature, guise, gap=14),
        Row(evening, _threats(house).grow(1.25), gap=16),
        Row(*(plate(summary(move, BODY), "tint") for move in _MOVES), gap=8),
        pools,
        Column(heading("Truths to let slip", "When you spend one, hint at one."), _truths(), gap=4),
        Column(heading(rules.KINDNESS.title), prose(rules.KINDNESS.text), gap=3),
        notes().grow().pad(0, 0, 6),
        gap=10,
    )
    return page(stock, body)


def _threats(house: House) -> Block:
    """The guide to Entropy dice, with a girl's exact chance against each step."""
    header = ["Threat", "Entropy", *(f"{dice} dice" for dice in rules.POOL_SIZES)]
    rows = [
        [
            threat.name,
            str(threat.dice),
            *(rules.chance(n, threat.dice, house) for n in rules.POOL_SIZES),
        ]
        for threat in house.threats
    ]
    number = BODY.but(align="centre")
    styles = [BODY, number.but(bold=True), *[number] * len(rules.POOL_SIZES)]
    widths: list[float | Literal["fit"]] = [1]
    widths += ["fit"] * (len(header) - 1)
    guide = table(rows, styles, widths, header=header, header_style=LABEL, stripe="tint", gap=10)
    key = prose("A girl’s chance to win with that many dice, if she does not force it.", ASIDE)
    return Column(heading("How much Entropy"), guide.grow(), key, gap=3)


def _pool(key: str, topic: rules.Topic) -> Block:
    """A rule, beside the number of tokens left at the end of an evening."""
    kept = Column(
        token_art(topic).sized(34),
        number_box(key, f"{topic.title} kept for next time"),
        Text("Kept", LABEL.but(align="centre")),
        gap=2,
        align="centre",
    )
    return plate(Row(spending(topic, BODY), kept.wide(40), gap=8))


def _secret_side(stock: Stock, words: Words) -> Frame:
    witches = Row(*(_witch(number) for number in range(1, _WITCHES + 1)), gap=10)
    body = Column(
        strap("The Small Print", "Keep this sheet to yourself."),
        Column(
            heading("Contracts", "Every wish comes true. Note what it costs."), _ledger(), gap=3
        ),
        Column(heading("Witches", "Each was a girl with a wish."), witches.grow(), gap=4).grow(),
        Column(heading("A Witch in a hurry", "Roll once, or once a column."), _ideas(words), gap=3),
        gap=8,
    )
    return page(stock, body)


def _truths() -> Block:
    return Row(*(bullets(_TRUTHS[start::2], BODY) for start in range(2)), gap=10)


def _ledger() -> Block:
    def line(mark: Block, name: Block, wish: Block, price: Block) -> Block:
        return Row(mark.wide(18), name.wide(92), wish, price.grow(1.2), gap=8)

    def entry(number: int) -> Block:
        key, label = f"wishgranter.contracts.{number}", f"Contract {number}"
        fields = (
            Lines(f"{key}.{k}", f"{label}: {k}", 2, style=_NOTE) for k in ("name", "wish", "price")
        )
        row = line(cog(number, 18), *fields).tall(_LEDGER_LINE)
        return Panel(row, padding=(0, 3), stripe="tint" if number % 2 else None)

    header = line(Block(), *(Text(label, LABEL) for label in ("Girl", "Her wish", "Its price")))
    return Column(header.pad(0, 3, 1), *(entry(number) for number in range(1, PARTY_SIZE + 1)))


def _witch(number: int) -> Block:
    key, name = f"wishgranter.witches.{number}", f"Witch {number}"

    def note(label: str, field: str) -> Block:
        lines = Lines(f"{key}.{field}", f"{name}: {field}", 2)
        return Row(Text(label, LABEL).pad(8, 0, 0).wide(52), lines, gap=4)

    top = Row(
        Art(picture(f"gem-{EMOTION_DICE}"), low_ink="keep").sized(36, 40),
        Column(Text("Her title", LABEL), Lines(f"{key}.name", f"{name}: title").tall(31)),
        Column(
            Text("Entropy", LABEL), number_box(f"{key}.entropy", f"{name}: Entropy"), gap=2
        ).hug(),
        gap=7,
    )
    asked = (
        ("She once wished", "wish"),
        ("Her labyrinth", "maze"),
        ("Her familiars", "familiars"),
        ("Who is in danger", "prey"),
    )
    return plate(Column(top, *(note(*pair).grow() for pair in asked)), padding=(8, 10, 12))


def _ideas(words: Words) -> Block:
    # A short list repeats, so that every face of the die has a row.
    ideas = enumerate((words.witches * DIE_SIDES)[:DIE_SIDES], 1)
    bold = BODY.but(bold=True)
    return table(
        [(str(face), w.name, w.wish, w.maze, w.familiars) for face, w in ideas],
        (bold.but(colour="accent", align="centre"), bold, BODY, BODY, BODY),
        ("fit", 1, 1.55, 1.35, 1.1),
        header=("Die", "Title", "She once wished", "Labyrinth", "Familiars"),
        gap=11,
        header_style=LABEL,
        stripe="tint",
    )
