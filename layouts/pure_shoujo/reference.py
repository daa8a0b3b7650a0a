"""The rules in brief, as four two-sided cards and as one page."""

from functools import partial
from typing import NamedTuple

from printkit import CARD_STOCKS
from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Painter,
    Panel,
    Piece,
    Row,
    Rule,
    Stock,
    Text,
    group,
    mm,
    rect,
)
from printkit.rules.pure_shoujo.house import House

from . import topics, wording
from .cast import Pose, couple, figure
from .headliners import headliner
from .ornaments import GUTTER, Slant, balloon, framed, in_colours, panel, screentone, spot
from .pages import banner, page, prose
from .places import distant, setting
from .tabs import titled
from .theme import CORAL, CREDIT, FOOTNOTE, HEADING, ROSE, TEAL, THEME, VIOLET
from .topics import TEXT, keyed, steps

TAROT = CARD_STOCKS["tarot"]


class _Side(NamedTuple):
    title: str
    palette: dict[str, str]
    blocks: list[Block]
    picture: Painter | None = None


def _say(words: str) -> Block:
    return prose(words, TEXT)


def _topic(title: str, *blocks: Block) -> Block:
    """A second subject in a panel."""
    return Column(_subheading(title), *blocks, gap=3)


def _subheading(title: str) -> Block:
    return Row(Text(title, HEADING.but(size=12)).hug(), Rule("tone", 0.8), gap=5)


def _maho() -> list[Block]:
    return [_say(wording.MAHO_COST), keyed(wording.MAHO)]


def _mecha() -> list[Block]:
    return [_say(wording.MECHA_COST), keyed(wording.MECHA)]


def reference_page(house: House, stock: Stock) -> Piece:
    def stack(*blocks: Block) -> Block:
        return Column(*blocks, gap=5, spread=True)

    blurb = f"{wording.DEALER}\nChase your hidden goal, and let the table vote."
    top = banner("How to play", blurb, 0, ("joy", "gaze"), "gate", named=True)
    when = _say(f"{wording.WHEN} {wording.RESISTING}").pad(5, 0, 0, 4)
    rolling = stack(topics.roll_across(house).align().grow(), topics.chances(house, 6))
    doubles = stack(
        keyed(wording.MATCHES).grow(), _topic("Harm", _say(wording.INJURY)).pad(2, 0, 0)
    )
    bonds = _topic("Relationships", topics.bonds(house), _say(wording.BONDS))
    numbers = stack(topics.modifiers(house).grow(), bonds.pad(3, 0, 0))
    votes = _topic("Votes", _say(wording.VOTES))
    cards = stack(steps(wording.GOAL_STEPS, _say(wording.NEWCOMERS)).grow(), votes.pad(5, 0, 0))
    first, middle, last = Slant(right=8), Slant(left=8, right=8), Slant(left=8)
    maho = titled("Maho Shoujo", keyed(wording.MAHO), first, beside=_cost(wording.MAHO_COST), gap=4)
    mecha = titled(
        "Mecha Shoujo", keyed(wording.MECHA), last, beside=_cost(wording.MECHA_COST), gap=4
    )
    tiers = [
        (
            titled("Rolling", rolling, first, beside=when),
            titled("Doubles", doubles, last).wide(176),
        ),
        (
            titled("Modifiers", numbers).wide(184),
            titled("Goal cards", cards),
            titled("The goals", stack(topics.goals().grow(), _say(wording.SO))).wide(180),
        ),
        (
            titled("Scenes", steps(wording.SCENE_STEPS, _say(wording.KINDNESS)), first).wide(184),
            titled("New characters", steps(wording.CREATION), middle),
            titled("House rules", topics.house_rules(house), last).wide(168),
        ),
        (in_colours(maho, VIOLET), in_colours(mecha, TEAL).wide(296)),
    ]
    rows = (Row(*tier, gap=GUTTER).grow() for tier in tiers)
    return Piece(
        "Rules reference",
        stock,
        page(stock, [top.tall(90 if stock.height > 820 else 76), *rows]),
        theme=THEME,
    )


def _cost(words: str) -> Block:
    return prose(words.replace(". ", ".\n"), TEXT.but(size=8.5, leading=1.05)).pad(6, 0, 0, 4)


def reference_cards(house: House) -> list[Piece]:
    rolling = [
        topics.roll_down(house),
        topics.chances(house, 3),
        _topic("Doubles", keyed(wording.MATCHES)),
        _topic("Harm", _say(wording.INJURY)),
    ]
    bonds = _topic("Relationships", topics.bonds(house), _say(wording.BONDS))
    goals = [steps(wording.GOAL_STEPS), _say(wording.NEWCOMERS)]
    scenes = [
        _say(wording.DEALER),
        steps(wording.SCENE_STEPS),
        _topic("Votes", _say(wording.VOTES)),
    ]
    ours = _topic("House rules", topics.house_rules(house))
    sides = [
        _Side("Rolling", ROSE, rolling),
        _Side("Modifiers", ROSE, [topics.modifiers(house), bonds], _sweethearts),
        _Side("Goal cards", ROSE, goals, _showing),
        _Side("The goals", ROSE, [topics.goals().grow(), _say(wording.SO)]),
        _Side("Scenes", CORAL, scenes, partial(setting, "gate")),
        _Side("New characters", CORAL, [steps(wording.CREATION), _say(wording.KINDNESS), ours]),
        _Side("Maho Shoujo", VIOLET, _maho(), partial(headliner, "maho")),
        _Side("Mecha Shoujo", TEAL, _mecha(), partial(headliner, "mecha")),
    ]
    owner, disclaimer = CREDIT.split(". ")
    return [
        Piece(front.title, TAROT, _face(front, owner), _face(back, disclaimer), THEME)
        for front, back in zip(sides[::2], sides[1::2], strict=True)
    ]


def _sweethearts(box: Box) -> list[Item]:
    return [*distant("avenue", box), *couple(box, 1, ("wink", "shy"), box.height * 0.84)]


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


def _face(side: _Side, credit: str) -> Frame:
    """A picture takes whatever room the words leave."""

    def band(box: Box) -> list[Item]:
        glints = ((0.93, 0.42, 14), (0.86, 0.66, 8))
        shine = group(spot("glint", box, *glint) for glint in glints)
        return framed(Slant().corners(box), [rect(box, "accent"), shine])

    def picture(box: Box) -> list[Item]:
        return framed(Slant().corners(box), side.picture(box) if side.picture else ())

    title = Text(side.title, HEADING.but(size=16, colour="paper"), valign="middle")
    words = panel(Column(*side.blocks, gap=7, spread=True), padding=(3 * mm, 3 * mm))
    card = Column(
        Panel(title, padding=(0, 3 * mm), behind=band).tall(26),
        Draw(picture).grow() if side.picture else None,
        words if side.picture else words.grow(),
        Text(credit, FOOTNOTE.but(align="centre")).pad(3, 0, 0),
    )
    coloured = in_colours(card, side.palette, measured=False)
    return coloured.pad(TAROT.safe + 1.5).frame(TAROT.width, TAROT.height)
