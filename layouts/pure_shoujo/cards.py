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
    Pen,
    Piece,
    Shape,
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

from .card_scenes import STAGINGS, Staging
from .cast import BOYS, GIRLS, figure
from .ornaments import Slant, balloon, drift, focus_lines, framed, screentone, spot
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
    return Column(Text(rank, style), Art(drawing(suit), "accent").sized(16), gap=1, align="centre")


def _caption(goal: Goal) -> Block:
    reward = f"Then +{GROWTH} to a virtue, or a specialty" if goal.grows else "Then the table votes"
    beside_index = Column(
        Text(goal.task, BODY.but(size=9.5, leading=1.15, floor=8.5)).grow(),
        Text(reward, LABEL),
    )
    return Column(
        Text(goal.title, HEADING.but(size=18, floor=13), max_lines=1, valign="middle").tall(23),
        beside_index.grow().pad(0, _INDEX.width + 3, 1, 0),
        gap=1,
    )


def _picture(staging: Staging, suit: int, box: Box) -> list[Item]:
    other = (suit + 1) % len(SUITS)
    parts = {"g": GIRLS[suit], "b": BOYS[suit], "G": GIRLS[other], "B": BOYS[other]}
    parts["x"] = parts["gb"[suit % 2]]
    cast = [parts[letter] for letter in staging.cast]
    stage = (_still_life, _alone, _together)[len(cast)]
    wash = group([rect(box.inset(-_LEAN), "tint")], low_ink="omit")
    return [wash, *_backdrop(staging, suit, box), *stage(staging, cast, staging.lines[suit], box)]


def _backdrop(staging: Staging, suit: int, box: Box) -> list[Item]:
    wide, start = box.inset(-_LEAN / 2), suit * 17
    if staging.backdrop == "rush":
        return [focus_lines(box), focus_lines(box.inset(-30), "accent", 31)]
    if staging.backdrop == "rain":
        pen = Pen()
        for n in range(int(box.width / 3.5)):
            x = box.x + n * 3.5
            pen.move(x, box.y).line(x, box.y + box.height * (0.35 + n * 0.618 % 1 * 0.4))
        return [screentone(wide, -2, 2.6), Shape(pen.path(), None, "accent", 0.4)]
    if staging.backdrop == "bubbles":
        bubbles = drift("bubble", box, 12, 40, start)
        return [screentone(wide, 3, 0), *bubbles, *drift("sparkle", box, 12, 18, start + 40)]
    if staging.backdrop == "petals":
        return [screentone(wide, -0.6, 3), *drift("petal", box, 30, 13, start)]
    roses = ((0.03, 0.44, 42), (0.99, 0.06, 40), (1, 0.42, 34), (0.27, 0.02, 30))
    return [
        screentone(wide, 2.6, 1),
        focus_lines(box, "paper", 40),
        *(spot("rose", box, x, y, size, size * 20) for x, y, size in roses),
        *drift("sparkle", box, 12, 18, start),
    ]


def _together(staging: Staging, cast: list[str], line: str, box: Box) -> list[Item]:
    sheltered = staging.prop == "umbrella"
    x, top, width = box.centre[0], box.y + (80 if sheltered else 52), 82 if sheltered else 104
    apart = width * 0.375 - staging.lean * (0.2 if sheltered else 0.6)
    turned_away = staging.prop == "letter"
    speech = Box(box.x + 41, box.y + 7, 78, 37)
    pair = [
        figure(
            cast[1],
            staging.moods[1],
            x + apart,
            top - 3,
            width,
            left=not turned_away,
            lean=staging.lean,
        ),
        figure(cast[0], staging.moods[0], x - apart, top, width, lean=staging.lean),
    ]
    if sheltered:
        scene = [spot("umbrella", box, 0.51, 0.67, 152), *pair]
    elif staging.prop == "bolt":
        scene = [*pair, spot("bolt", box, 0.5, 0.74, 62, -12)]
    elif staging.prop == "anger":
        scene = [*pair, spot("anger", box, 0.36, 0.44, 20), spot("anger", box, 0.88, 0.36, 26)]
    else:
        scene = [*pair, spot(staging.prop, box, 0.5, 0.88, 38, -6)]
    return [*scene, *balloon(line, speech, (x - apart, top + 30), shout=staging.backdrop == "rush")]


def _still_life(staging: Staging, cast: list[str], line: str, box: Box) -> list[Item]:
    flowers = ((0.16, 0.9, 60), (0.8, 0.56, 58), (0.72, 0.9, 54), (0.44, 0.66, 84))
    return [
        *(spot(staging.prop, box, x, y, size, size * 7) for x, y, size in flowers),
        *(spot("sparkle", box, x, y, 34) for x, y in ((0.12, 0.56), (0.92, 0.8), (0.87, 0.2))),
        *balloon(line, Box(box.x + 41, box.y + 7, 78, 37), (box.x, box.bottom)),
    ]


def _alone(staging: Staging, cast: list[str], line: str, box: Box) -> list[Item]:
    x, top = box.x + box.width * 0.41, box.y + 22
    crowned = staging.prop == "crown"
    return [
        figure(cast[0], staging.moods[0], x, top, 132, lean=staging.lean),
        spot("crown", box, 0.39, 0.14, 34, -10) if crowned else spot("plane", box, 0.87, 0.62, 34),
        *([spot("rose", box, 0.88, 0.9, 56), spot("rose", box, 0.06, 0.98, 44)] if crowned else []),
        *balloon(line, Box(box.right - 57, box.y + 5, 53, 52), (x + 20, top + 70)),
    ]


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
