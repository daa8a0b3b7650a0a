"""Every rule in a few words, as the topics that the reference cards and page both set."""

from collections.abc import Sequence

from printkit.page import Block, Column, Panel, Row, Rule, Style, Text
from printkit.rules.jade_princess import numbers as n

from .diagrams import card, no_card, the_deal
from .ornaments import icon, seal
from .theme import CINNABAR, FIGURE, JADE, WASH, rule_text
from .wording import OPENING, PRICES, signed


def _say(words: str, style: Style) -> Block:
    return Text(rule_text(words), style, valign="middle")


def _marked(mark: Block, words: str, style: Style) -> Block:
    beside = mark.align().sized(mark.width(), style.size * 1.3)
    return Row(beside, Text(rule_text(words), style), gap=5, valign="top")


def _table(rows: Sequence[tuple[Block, str]], style: Style) -> Block:
    """Rows with fine rules between them, and the same padding everywhere."""
    width, rule = max(mark.width() for mark, _ in rows), Rule("mid", 0.5).tall(0.5)
    lines = (
        Row(mark.align().wide(width), _say(words, style), gap=6).pad(style.size * 0.33, 2)
        for mark, words in rows
    )
    return Column(*[block for line in lines for block in (rule, line)][1:])


def _numbers(style: Style, *rows: tuple[object, str]) -> Block:
    big = FIGURE.but(size=style.size * 1.25, leading=1, colour=CINNABAR)
    return _table([(Text(str(number), big).hug(), words) for number, words in rows], style)


def _topic(style: Style, *parts: Block | str) -> Block:
    blocks = (_say(part, style) if isinstance(part, str) else part for part in parts)
    return Column(*blocks, gap=style.size * 0.5)


def ways(style: Style) -> list[Block]:
    said = {
        "logic": "**Logic.** The GM rules on what would follow.",
        "grease": "**Grease.** Play a card on an asset: you get your way, if logic allows.",
        "luck": f"**Luck.** Turn the top card. It is worth about {n.LUCK_PENALTY} less.",
    }
    return [_marked(icon(mark, 14, JADE), words, style) for mark, words in said.items()]


def the_best(style: Style) -> Block:
    words = "**The best** at a thing turns the top card as Grease."
    return _marked(icon("best", 14, JADE), words, style)


def contests(style: Style) -> Block:
    def pair(*cards: Block) -> Block:
        return Row(*cards, gap=3).hug()

    rows = (
        (pair(no_card(), no_card()), "**No Grease:** the GM rules."),
        (pair(card("3"), no_card()), "**A lone card** wins."),
        (pair(card("9"), card("5", won=False)), "**The higher** wins."),
        (pair(card("7"), card("7")), "**A tie:** another round, cards optional."),
    )
    return _topic(style, _table(rows, style))


def changes(style: Style) -> Block:
    fees = _numbers(
        style,
        (n.COST_TO_CHANGE, "Clout to change it: say how"),
        (n.COST_TO_KEEP, "Clout to keep it"),
    )
    return _topic(style, fees, "If both pay, oppose assets: the winner’s version stands.")


def opening(style: Style) -> Block:
    hurry = (
        f"In a hurry? Write {n.CLOUT} clout, {n.FREE_GREASE}\u00a0Grease, {n.FREE_FAVOUR} Favour. "
        "Invent the rest in play."
    )
    aside = Panel(_say(hurry, style), padding=(3, 4), stripe=WASH, radius=2)
    steps = [(seal(i, 12), words) for i, words in enumerate(OPENING, 1)]
    return _topic(style, _table(steps, style), aside)


def prices(style: Style) -> Block:
    return _topic(
        style,
        "The description is what counts. The GM prices it, low at first.",
        _numbers(style, *((price.cost, price.full) for price in PRICES)),
        "**The best** is whoever claims it first; ties go to auction. "
        f"To take the title, pay its price plus {n.OUTBID_BEST_BY} or more.",
    )


def grease(style: Style) -> Block:
    return _topic(
        style,
        f"Money, luck and pull: {n.FREE_GREASE}, plus clout put in.",
        f"**Each session,** draw until "
        f"your cards reach it. J, Q and K count {n.COURT_CARD}; aces {n.ACE}.",
        the_deal(style),
        "A long gap or new story may bring fresh hands.",
        _table(
            [
                (
                    Text("+", FIGURE).hug(),
                    "**One card** this session, if you impress a dignitary or delight the table.",
                ),
                (Text("+", FIGURE).hug(), "**Clout,** if you rise in society."),
            ],
            style,
        ),
    )


def mystery(style: Style) -> Block:
    return _topic(
        style,
        "Unspent clout, usable any time.",
        "**An asset proves stronger?** Pay what the GM asks, or never rely on it.",
        "**A shortcoming appears,** or you contradict yourself? Pay in clout:",
        _numbers(
            style,
            (0, "Accept it, perhaps for a refund"),
            (f"{n.COST_TO_DECLINE}+", "Explain it away as an asset"),
            (n.COST_TO_ESCAPE, "Escape every drawback"),
        ),
    )


def spying(style: Style) -> Block:
    said = {
        "grease": "**To eavesdrop,** play Grease on any asset that finds things out. Guarding "
        "assets oppose it. The GM says who notices.",
        "best": "**The best spy** turns the top card as Grease at will, and reads every sheet "
        "until the first deal.",
    }
    return _table([(icon(mark, 14, JADE), words) for mark, words in said.items()], style)


def favour(style: Style) -> Block:
    return _topic(
        style,
        "**The highest marries the Princess.** Each clout adds 1. Deeds, ministers and the "
        "people shift it secretly.",
        "You never learn yours; spying hints at a rival’s.",
        _numbers(
            style,
            (n.PRINCESS_FAVOUR, "The Princess starts here"),
            (n.FREE_FAVOUR, "Suitors start here"),
            (n.SHUNNED_BELOW, "Below this, no invitations: sneak in"),
            (signed(n.EXECUTED_BELOW), "Below this, execution"),
        ),
        f"**Her good opinion** adds about {n.GOOD_OPINION}.",
    )
