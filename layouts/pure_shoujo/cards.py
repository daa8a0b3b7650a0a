"""The 52 goal cards: a full deck of playing cards, each one a panel from the story."""

from printkit import CARD_STOCKS
from printkit.page import (
    BLEED,
    Art,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Piece,
    Rule,
    Stock,
    Text,
    Turned,
    ellipse,
    group,
    rect,
    turn,
)
from printkit.rules.pure_shoujo.goals import GOALS, SUITS, Goal
from printkit.rules.pure_shoujo.numbers import GROWTH

from .card_scenes import STAGINGS, Actor, Staging
from .cast import BOYS, GIRLS, figure
from .ornaments import Slant, balloon, drift, focus_lines, framed, screentone, spot
from .places import distant
from .theme import BODY, CORAL, HEADING, LABEL, LOGO, ROSE, TEAL, THEME, TITLE, VIOLET, drawing

POKER = CARD_STOCKS["poker"]

_PALETTES = dict(zip(SUITS, (ROSE, CORAL, TEAL, VIOLET), strict=True))
_INDEX = Box(0, 0, 25, 41)
_PICTURE_SHARE = 0.67
_LEAN = 12


def goal_cards(stock: Stock = POKER) -> list[Piece]:
    back = _back(stock)
    return [
        Piece(f"{goal.rank} of {suit}, {goal.title}", stock, _face(goal, suit, stock), back, THEME)
        for suit in SUITS
        for goal in GOALS
    ]


def _face(goal: Goal, suit: str, stock: Stock) -> Frame:
    area = stock.safe_box.inset(1.5)
    picture = area._replace(height=area.height * _PICTURE_SHARE)
    corner, *others = Slant(bottom=_LEAN).corners(picture)
    # The panel's corner is cut away to make room for the index.
    notch = [
        (corner[0], corner[1] + 50),
        (corner[0] + 26, corner[1] + 43),
        (corner[0] + 32, corner[1]),
    ]
    index = _index(goal.rank, suit)
    words = Box(area.x, picture.bottom + 8, area.width, area.bottom - picture.bottom - 8)
    items = [
        *framed([*notch, *others], _picture(STAGINGS[goal.rank], SUITS.index(suit), picture)),
        *index.place(area.within(_INDEX.width, _INDEX.height, 0, 0)),
        *_caption(goal).place(words),
        *Turned(index, 180).place(area.within(_INDEX.width, _INDEX.height, 1, 1)),
    ]
    return Frame(stock.width, stock.height, (group(items, colours=_PALETTES[suit]),))


def _index(rank: str, suit: str) -> Block:
    style = BODY.but(size=21, colour="accent", bold=True, align="centre", leading=1, tracking=-0.04)
    # A bar tells a 6 from a 9, as each card shows its rank both ways up.
    bar = Rule("accent", 1.6).sized(12, 2) if rank in ("6", "9") else None
    figure = Column(Text(rank, style).tall(21), bar, gap=-1.5, align="centre").tall(23)
    return Column(figure, Art(drawing(suit), "accent").sized(16), gap=1, align="centre")


def _caption(goal: Goal) -> Block:
    reward = f"Then +{GROWTH} to a virtue, or a specialty" if goal.grows else "Then the table votes"
    beside_index = Column(
        Text(goal.task, BODY.but(size=9.5, leading=1.15, floor=8.5)).grow(),
        Text(reward, LABEL),
    )
    return Column(
        Text(goal.title, HEADING.but(size=15.5, floor=13), max_lines=1, valign="middle").tall(23),
        beside_index.grow().pad(0, _INDEX.width + 3, 1, 0),
        gap=1,
    )


def _picture(staging: Staging, suit: int, box: Box) -> list[Item]:
    other = (suit + 1) % len(SUITS)
    parts = {"g": GIRLS[suit], "b": BOYS[suit], "G": GIRLS[other], "B": BOYS[other]}
    parts["x"] = parts["gb"[suit % 2]]
    if staging.places:
        items = distant(staging.places[suit], box.inset(0, 0, -_LEAN / 2))
    else:
        items = [focus_lines(box), focus_lines(box.inset(-30), "accent", 31)]
    for one in staging.stage:
        if isinstance(one, Actor):
            x, top = box.x + one.x, box.y + one.top
            items.append(figure(parts[one.part], one.pose, x, top, one.width))
        else:
            items.append(spot(one.name, box.moved(one.x, one.y), 0, 0, one.size, one.turn))
    speaker = next(one for one in staging.stage if isinstance(one, Actor))
    mouth = box.x + speaker.x, box.y + speaker.top + speaker.width / 2
    speech = staging.balloon.moved(box.x, box.y)
    return [*items, *balloon(staging.lines[suit], speech, mouth, shout=staging.shout)]


def _back(stock: Stock) -> Frame:
    """The same either way up, so that a turned card gives nothing away."""
    box = stock.box
    inner, upper = box.inset(stock.safe + 2), box._replace(height=box.height / 2)
    half = [
        screentone(upper.inset(0, 0, 2, 0), 3.4, 0),
        *drift("petal", upper, 16, 13),
        *(spot("rose", box, x, y, size, size * 9) for x, y, size in _BACK_ROSES),
        *(spot("sparkle", box, x, y, size) for x, y, size in _BACK_SPARKLES),
    ]
    medallion = box.within(128, 128)
    logo = LOGO.but(size=17, align="centre")
    name = Text(TITLE, logo).place(medallion.inset(31, 8, 74, 8))
    return Frame(
        box.width,
        box.height,
        (
            group([rect(box.inset(-BLEED), "accent"), rect(inner, "tint")], low_ink="omit"),
            *framed(Slant().corners(inner), [*half, group(half, turn(180, box.centre))]),
            ellipse(medallion, "paper", "ink", 1.3),
            ellipse(medallion.inset(4), None, "tone", 1.2, dash=(1.2, 2.4)),
            *name,
            group(name, turn(180, box.centre)),
            spot("glint", box, 0.5, 0.5, 26),
            *(spot("glint", box, x, 0.5, 12) for x in (0.3, 0.39, 0.61, 0.7)),
        ),
    )


_BACK_ROSES = ((0.36, 0.08, 34), (0.08, 0.25, 36), (0.16, 0.11, 56), (0.9, 0.08, 38))
_BACK_SPARKLES = ((0.6, 0.14, 26), (0.71, 0.2, 14), (0.86, 0.27, 22), (0.12, 0.39, 14))
