"""The rules in brief, as four cards and as one page."""

from collections.abc import Iterable
from functools import partial

from printkit import CARD_STOCKS, Context
from printkit.furniture import bullets
from printkit.page import (
    BLEED,
    Block,
    Box,
    Column,
    Draw,
    Fitted,
    Frame,
    Item,
    Layers,
    Panel,
    Pen,
    Piece,
    Row,
    Style,
    Text,
    group,
    markup,
    place_art,
    rect,
)
from printkit.rules.otome_row import Data

from . import diagrams
from .ornaments import banner, cut_out, halftone, label_strip, sprayed
from .pages import masthead, page
from .portraits import standing
from .theme import BODY, DISPLAY, SMALL, THEME, drawing, picture, prose
from .wording import COMBINING, DAMAGE, MOVING, NEED, Subject, house_rules, subjects

# The black edge that every card shares, so that a miscut does not show.
_BORDER = 6.0
_TAROT = CARD_STOCKS["tarot"]
_IN_FIRST_COLUMN = 3
_WITH_TABLES = ("Rolling", "Spending Fate", "Fighting", "Pressure")


def _dot() -> Block:
    return picture("spray-dot").sized(6)


def _points(points: Iterable[str], style: Style) -> Block:
    return bullets([markup(point) for point in points], style, _dot())


def _body(subject: Subject, style: Style, narrow: bool = False) -> Block:
    parts = [_points(subject.points, style)]
    match subject.title:
        case "Rolling":
            parts[:0] = diagrams.roll(style), diagrams.skills(style).grow()
        case "Spending Fate":
            parts[:0] = prose(COMBINING, style), diagrams.spends(style, narrow).grow()
        case "Ranges":
            parts.insert(0, diagrams.range_table(style).grow())
        case "Fighting":
            terms = "\n".join(DAMAGE if narrow else (DAMAGE[0], " ".join(DAMAGE[1:])))
            parts.append(diagrams.formula("Damage", terms, style).grow())
        case "Pressure":
            parts.insert(0, diagrams.formula("Successes a round", NEED, style).grow())
    return Column(*parts, gap=style.size * 0.5)


def _cast(subject: Subject) -> Block:
    """Three figures against a sprayed wall, the middle one in front."""

    def paint(box: Box) -> list[Item]:
        left, middle, right = map(standing, subject.cast)
        lead = min(box.height * 0.92, box.width * 0.66)
        sun = box.within(lead * 1.15, lead * 1.15, down=0.6)
        wall: list[Item] = [rect(box, "tint"), place_art(drawing("spray-dot"), sun)]
        scene = [
            group(wall, low_ink="omit"),
            *left.place(box.within(lead * 0.68, lead, -0.04, 1)),
            *right.place(box.within(lead * 0.68, lead, 1.04, 1)),
            *middle.place(box.within(lead, lead, down=1)),
        ]
        return [group(scene, clip=Pen().rect(box).path()), rect(box, None, "ink", 1.2)]

    return Layers(Block().tall(70), Draw(paint)).pad(7, 0, 0).grow()


def _card(box: Box) -> list[Item]:
    paper = box.inset(_BORDER)
    return [
        group([rect(box.inset(-BLEED), "ink")], low_ink="omit"),
        rect(paper, "paper", "ink", 0.8),
        halftone(paper.within(100, 58, 1, 0)),
        rect(paper.inset(paper.height - 18, 0, 0), "spray", "ink", 0.8),
    ]


def cards(context: Context[Data]) -> list[Piece]:
    every = subjects(context.data.house)

    def side(number: int, subject: Subject) -> Frame:
        def text(size: float) -> Block:
            body = _body(subject, BODY.but(size=size), narrow=True)
            return Column(body, _cast(subject)) if subject.cast else body

        top = Row(sprayed(subject.title, 142), picture(subject.icon, "ink").sized(24), valign="top")
        foot = Row(
            Text(f"Otome Row {number}/{len(every)}", DISPLAY.but(size=9), valign="middle").hug(),
            Text("Unofficial play aid", SMALL.but(colour="ink", align="right"), valign="middle"),
        )
        content = Column(top, Fitted(text, 11, 8).grow(), foot.tall(10).pad(9, 0, 0), gap=1)
        return Panel(content, padding=(12, 14, 10), behind=_card).frame(_TAROT.width, _TAROT.height)

    sides = [side(number, subject) for number, subject in enumerate(every, 1)]
    pairs = zip(every[::2], sides[::2], sides[1::2], strict=True)
    return [Piece(subject.title, _TAROT, face, back, THEME) for subject, face, back in pairs]


def _columns(every: list[Subject], size: float) -> Block:
    """Tables take up the spare height, so that the gaps between subjects are all alike."""

    def section(subject: Subject) -> Block:
        body = _body(subject, BODY.but(size=size, leading=1.15))
        whole = Column(banner(subject.title, 12), body.grow(), gap=size * 0.35)
        return whole.grow() if subject.title in _WITH_TABLES else whole

    halves = every[:_IN_FIRST_COLUMN], every[_IN_FIRST_COLUMN:]
    return Row(*(Column(*map(section, half), gap=9) for half in halves), gap=16)


def reference(context: Context[Data]) -> Piece:
    house = context.data.house
    title = Text("House\nrules", DISPLAY.but(size=11, colour="accent"), valign="middle")
    ours = house_rules(house)
    halves = (_points(half, BODY.but(leading=1.05)) for half in (ours[::2], ours[1::2]))
    # The ranges run across the page, in their order.
    every = [subject for subject in subjects(house) if subject.title != "Ranges"]
    ranges = Row(label_strip("Ranges", 12), prose(MOVING, BODY.but(leading=1.1)), gap=10)
    body = Column(
        masthead("The rules", "Everything Kanako would have told you.", 170),
        Fitted(partial(_columns, every), 11, 9.5).grow(),
        Column(ranges, diagrams.range_strip(), gap=7).pad(8, 0, 2, 0),
        Panel(Row(title.wide(52), *halves, gap=8), padding=(7, 10), behind=cut_out).pad(5, 2, 3, 0),
        gap=3,
    )
    stock = context.paper.page
    return Piece("Rules in brief", stock, page(stock, body), theme=THEME)
