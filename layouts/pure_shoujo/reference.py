"""The rules in brief, as four two-sided cards and as one page."""

from functools import partial

from printkit import CARD_STOCKS, furniture
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Painter,
    Piece,
    Row,
    Stock,
    Text,
    rect,
)
from printkit.rules.pure_shoujo.house import House

from . import topics, wording
from .cast import Pose, figure
from .headliners import headliner
from .ornaments import GUTTER, Slant, balloon, framed, in_colours, panel, screentone, spot
from .pages import banner, heading, page, prose
from .places import setting
from .theme import CREDIT, FOOTNOTE, HEADING, TEAL, THEME, THEMES, VIOLET
from .topics import TEXT, keyed, steps

TAROT = CARD_STOCKS["tarot"]


def _say(words: str) -> Block:
    return prose(words, TEXT)


def _house_rules(house: House) -> Block:
    return furniture.house_rules(wording.house_rules(house), heading("House rules"), TEXT)


def _maho() -> list[Block]:
    return [_say(wording.MAHO_COST), keyed(wording.MAHO)]


def _mecha() -> list[Block]:
    return [_say(wording.MECHA_COST), keyed(wording.MECHA)]


def reference_page(house: House, stock: Stock) -> Piece:
    def topic(title: str, *blocks: Block) -> Block:
        return Column(heading(title), *blocks, gap=3)

    numbers = Row(
        topics.difficulties(house),
        Column(topics.conditions(house), topics.bonds(house), spread=True).grow(1.2),
        gap=8,
    )
    rolling = Column(
        heading("Rolling", prompt=f"{wording.WHEN} {wording.RESISTING}", style=TEXT),
        topics.roll_across(house).align().grow(),
        topics.chances(house),
        gap=4,
    )
    doubles = Column(
        topic("Doubles", keyed(wording.MATCHES)),
        topic("Harm", _say(wording.INJURY)),
        gap=3,
        spread=True,
    )
    bonds = topic("Relationships", _say(f"{wording.BONDS} {wording.SO}"))
    cards = topic("Goal cards", steps(wording.GOAL_STEPS), _say(wording.NEWCOMERS))
    top = banner("How to play", wording.DEALER, 0, ("joy", "gaze"), "gate")
    tiers = [
        top.tall(84 if stock.height > 820 else 66),
        _tier(8, rolling, doubles.wide(158)),
        _tier(
            -8,
            Column(topic("Modifiers", numbers), bonds, gap=6, spread=True).wide(168),
            Column(
                cards,
                topic("Votes", _say(wording.VOTES)),
                gap=6,
                spread=True,
            ),
            topic("The goals", topics.goals().grow()).wide(173),
        ),
        _tier(
            8,
            topic("Scenes", steps(wording.SCENE_STEPS), _say(wording.KINDNESS).grow()),
            topic("New characters", steps(wording.CREATION)),
            _house_rules(house).wide(130),
        ),
        _tier(
            -8,
            in_colours(topic("Maho Shoujo", *_maho()), VIOLET),
            in_colours(topic("Mecha Shoujo", *_mecha()), TEAL).wide(286),
        ),
    ]
    return Piece("Rules reference", stock, page(stock, tiers), theme=THEME)


def _tier(lean: float, *blocks: Block) -> Block:
    last = len(blocks) - 1
    panels = (
        panel(
            block.pad(0, 0, 3), Slant(left=lean * (n > 0), right=lean * (n < last)), padding=(5, 7)
        )
        for n, block in enumerate(blocks)
    )
    return Row(*panels, gap=GUTTER).grow()


def reference_cards(house: House) -> list[Piece]:
    def picture(paint: Painter) -> Block:
        return Draw(lambda box: framed(Slant().corners(box), paint(box))).pad(0, 0, 3).grow(100)

    tables = (topics.difficulties(house), topics.conditions(house), topics.bonds(house))
    votes = Column(heading("Votes"), _say(wording.VOTES), gap=2)
    sides = {
        "Rolling": [
            topics.roll_down(house),
            topics.chances(house),
            Column(heading("Doubles"), keyed(wording.MATCHES), gap=2),
            _say(wording.INJURY),
        ],
        "Modifiers": [*map(Block.grow, tables, (7, 2, 3)), _say(wording.BONDS)],
        "Goal cards": [picture(_showing), steps(wording.GOAL_STEPS), _say(wording.NEWCOMERS)],
        "The goals": [topics.goals().grow(), _say(wording.SO)],
        "Scenes": [
            picture(partial(setting, "gate")),
            _say(wording.DEALER),
            steps(wording.SCENE_STEPS),
            votes,
        ],
        "New characters": [steps(wording.CREATION), _say(wording.KINDNESS), _house_rules(house)],
        "Maho Shoujo": [picture(partial(headliner, "maho")), *_maho()],
        "Mecha Shoujo": [picture(partial(headliner, "mecha")), *_mecha()],
    }
    titles = list(sides)
    return [
        Piece(front, TAROT, _side(front, sides[front]), _side(back, sides[back], ""), theme)
        for front, back, theme in zip(titles[::2], titles[1::2], THEMES, strict=True)
    ]


def _showing(box: Box) -> list[Item]:
    """A pupil shows her card, and two others raise a hand for it."""
    width = min(box.height * 0.72, box.width * 0.5)
    top, x = box.bottom - width * 1.3, box.centre[0]
    card = Box(x - width * 0.12, top + width * 0.84, width * 0.24, width * 0.34)
    apart = box.width * 0.36
    return [
        screentone(box.inset(-6), 2.6, 0),
        figure(
            "fluffy", Pose("joy", "wave", left=True), x - apart + 9, top + width * 0.26, width * 0.8
        ),
        figure("braids", Pose("joy", "wave"), x + apart - 9, top + width * 0.26, width * 0.8),
        figure("bob", Pose("wink", "hold"), x, top, width),
        rect(card, "paper", "ink", 0.9, radius=2),
        spot("heart", card, 0.5, 0.5, width * 0.18),
        *balloon("Goal met! Hands up?", box.inset(7).within(100, 24, 0.5, 0), box.centre),
    ]


def _side(title: str, blocks: list[Block], credit: str = CREDIT) -> Frame:
    def backdrop(box: Box) -> list[Item]:
        return [screentone(box.inset(-6), -3, 2.2)]

    return (
        Column(
            panel(Text(title, HEADING.but(size=16)), Slant(bottom=5), backdrop, (3, 7)),
            panel(Column(*blocks, gap=3, spread=True), Slant(top=5), padding=(6, 6)).grow(),
            Text(credit.replace(". ", ".\n"), FOOTNOTE) if credit else None,
            gap=4,
        )
        .pad(TAROT.safe + 1.5)
        .frame(TAROT.width, TAROT.height)
    )
