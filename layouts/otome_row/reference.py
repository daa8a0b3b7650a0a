"""The rules in brief, as four cards and as one page."""

from collections.abc import Iterable
from functools import partial

from printkit import Context, furniture
from printkit.furniture import Side, Topic, bullets, reference_cards, reference_text
from printkit.page import Block, Box, Column, Item, Panel, Piece, Row, Rule, Style, Text, markup
from printkit.rules.otome_row import Data

from . import diagrams
from .ornaments import banner, cut_out, halftone, label_strip, sprayed
from .pages import masthead, page
from .theme import BODY, DISPLAY, SMALL, THEME, picture, prose
from .wording import COMBINING, DAMAGE, HOUSE_RULES, MOVING, NEED, Subject, subjects


def _sides(every: Iterable[Subject]) -> list[Side]:
    return [Side(subject.title, [Topic("", partial(_body, subject))]) for subject in every]


def _dot() -> Block:
    return picture("spray-dot").sized(6)


def _points(points: Iterable[str], style: Style) -> Block:
    return bullets([markup(point) for point in points], style, _dot())


def _body(subject: Subject, style: Style) -> Block:
    parts = [_points(subject.points, style)]
    match subject.title:
        case "Rolling":
            parts[:0] = diagrams.roll(style), diagrams.skills(style)
        case "Spending Fate":
            parts[:0] = prose(COMBINING, style), diagrams.spends(style)
        case "Ranges":
            parts.insert(0, diagrams.range_table(style))
        case "Fighting":
            parts.append(diagrams.formula("Damage", DAMAGE, style))
        case "Pressure":
            parts.insert(0, diagrams.formula("Successes a round", NEED, style))
    return Column(*parts, gap=style.size * 0.5)


def _cast(subject: Subject) -> Block:
    return Column(Row(*map(picture, subject.cast)), Rule("ink", 1.6), gap=-1)


def cards(context: Context[Data]) -> list[Piece]:
    every = subjects(context.data.house)

    def dots(box: Box) -> list[Item]:
        return [halftone(box.inset(-9).within(120, 70, 1, 0))]

    def dress(number: int, side: Side, text: Block) -> Block:
        subject = every[number - 1]
        top = Row(sprayed(side.title, 146), picture(subject.icon, "ink").sized(24), valign="top")
        foot = Row(
            Text(f"Otome Row {number}/{len(every)}", DISPLAY.but(size=7.5)).hug(),
            Text("Unofficial play aid", SMALL.but(size=7, align="right")),
        )
        content = Column(top, text, _cast(subject) if subject.cast else None, foot, gap=3)
        return Panel(content, padding=(14, 13, 12), behind=dots)

    return reference_cards(_sides(every), dress, BODY.but(size=11), THEME)


def reference(context: Context[Data]) -> Piece:
    title = Text("House rules", DISPLAY.but(size=11, colour="accent"))
    ours = furniture.house_rules(HOUSE_RULES, title, BODY.but(size=9), 2)
    # The ranges run across the page, in their order.
    sides = _sides(s for s in subjects(context.data.house) if s.title != "Ranges")
    ranges = Row(label_strip("Ranges", 12), prose(MOVING, BODY.but(leading=1.1)), gap=10)
    body = Column(
        masthead("The rules", "Everything Kanako would have told you.", 170),
        reference_text(sides, partial(banner, size=12), BODY.but(size=11, leading=1.15), 2, 9.5),
        Column(ranges, diagrams.range_strip(), gap=3).pad(8, 0, 2, 0),
        Panel(ours, padding=(5, 9), behind=cut_out).pad(5, 2, 1, 0),
        gap=2,
    )
    stock = context.paper.page
    return Piece("Rules in brief", stock, page(stock, body), theme=THEME)
