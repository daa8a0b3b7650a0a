"""The rules in brief, as tarot cards and as one page."""

from collections.abc import Sequence

from printkit import CARD_STOCKS, Context
from printkit.furniture import Side, Topic, reference_cards, reference_text, text_bottom
from printkit.page import Block, Box, Column, Draw, Item, Panel, Piece, Row, Style, Text
from printkit.rules.jade_princess import Data

from .ornaments import (
    cloud,
    divider,
    heading,
    icon,
    lattice_band,
    lattice_frame,
    playing_card,
    seal,
)
from .pages import court_page, masthead
from .theme import BODY, CINNABAR, FIGURE, GOLD, HEADING, JADE, SMALL_PRINT, THEME, TITLE, rule_text
from .wording import PREMISE, Mark, Summary, summaries

TAROT = CARD_STOCKS["tarot"]

_HOUSE_VALUE = "† House value."
_CLOUD = 21.0


def cards(context: Context[Data]) -> list[Piece]:
    rules = summaries(context.data.house)

    def dress(number: int, side: Side, text: Block) -> Block:
        summary = rules[number - 1]
        title = Text(side.title, HEADING.but(size=16, align="centre"))
        daggered = any("†" in entry.words for entry in summary.entries)
        small = f"{TITLE} · unofficial · {number} of {len(rules)}" + " · † house value" * daggered
        body = Column(
            _crest(summary.icon),
            title,
            divider(9).pad(0, 0, 2),
            _over_clouds(text),
            Text(small, SMALL_PRINT.but(align="centre")),
            gap=3,
        )
        framed = Panel(body, padding=(8, 10, 8), behind=lambda box: lattice_frame(box, 18))
        return framed.pad(TAROT.safe)

    return reference_cards(_sides(rules), dress, BODY.but(size=11, leading=1.16), THEME)


def page(context: Context[Data]) -> Piece:
    rules = summaries(context.data.house)
    icons = {summary.title: summary.icon for summary in rules}

    def titled(title: str) -> Block:
        return heading(icon(icons[title]), title)

    premise = Text(PREMISE, BODY.but(size=10.5, italic=True, colour="muted"), valign="middle")
    text = reference_text(_sides(rules), titled, BODY.but(size=12, leading=1.2), 2, smallest=10)
    body = Column(masthead("The ways of the court", premise.pad(0, 0, 0, 24)), text, gap=8)
    return court_page("Rules in brief", context.paper.page, body, _HOUSE_VALUE)


def _over_clouds(text: Block) -> Block:
    """The text, with clouds in any space left under it."""

    def paint(box: Box) -> list[Item]:
        words = text.place(box)
        height = min(box.bottom - text_bottom(words) - 10, _CLOUD)
        if height < _CLOUD / 2:
            return words
        star = icon("star", height / 2, GOLD)
        sky = Row(cloud(height), star, cloud(height, True), gap=7, align="centre")
        return [*words, *sky.place(box.inset(2).within(box.width, height, down=1))]

    return Draw(paint).grow()


def _crest(name: str) -> Block:
    band = lattice_band(10)
    return Row(band, icon(name, 19), band, gap=4).pad(0, 8).tall(19)


def _sides(rules: Sequence[Summary]) -> list[Side]:
    return [Side(summary.title, [_topic(summary)]) for summary in rules]


def _topic(summary: Summary) -> Topic:
    def body(style: Style) -> Block:
        marks = [entry.mark and _mark(entry.mark, style) for entry in summary.entries]
        width = max((mark.width() for mark in marks if mark), default=0)
        rows: list[Block] = []
        for entry, mark in zip(summary.entries, marks, strict=True):
            beside = mark and mark.align().sized(width, style.size * 1.25)
            if entry.words:
                rows.append(Row(beside, Text(rule_text(entry.words), style), gap=5, valign="top"))
            if entry.cards:
                hand = (playing_card(*card) for card in entry.cards)
                rows.append(Row(*hand, gap=9, align="centre").pad(1, 0))
        return Column(*rows, gap=style.size * 0.36)

    return Topic("", body)


def _mark(mark: Mark, style: Style) -> Block:
    if mark.kind == "step":
        return seal(mark.text, 13)
    if mark.kind == "icon":
        return icon(mark.text, 14, JADE)
    return Text(mark.text, FIGURE.but(size=style.size * 1.15, colour=CINNABAR)).hug()
