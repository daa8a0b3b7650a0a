"""A game's rules in brief, written once and set both as tarot cards and as one page."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.page import Block, Column, Fitted, Layers, Newspaper, Piece, Style, Text, Theme
from printkit.press.stock import TAROT


class Topic(NamedTuple):
    """`body` is given the text style, whose size is chosen to fill the card or page."""

    title: str
    body: Callable[[Style], Block]


class Side(NamedTuple):
    """One side of a card."""

    title: str
    topics: Sequence[Topic]


Heading = Callable[[str, Style], Block]


def _topic(topic: Topic, heading: Heading, style: Style) -> Block:
    title = heading(topic.title, style).keep_with_next() if topic.title else None
    return Column(title, topic.body(style), gap=style.size * 0.3)


def reference_cards(
    sides: Sequence[Side],
    dress: Callable[[int, Side, Block], Block],
    style: Style,
    theme: Theme,
    heading: Heading = lambda title, style: Text(title, style.but(bold=True)),
) -> list[Piece]:
    """Sides pair up into cards. `dress` puts the numbered side's text in the game's card frame."""

    def text(side: Side) -> Block:
        def at(size: float) -> Block:
            topics = (_topic(topic, heading, style.but(size=size)) for topic in side.topics)
            return Column(*topics, gap=size * 0.8)

        return Fitted(at, style.size, 8).grow()

    faces = [dress(n, s, text(s)).frame(TAROT.width, TAROT.height) for n, s in enumerate(sides, 1)]
    backs = [*faces[1::2], None]
    cards = zip(sides[::2], faces[::2], backs, strict=False)
    return [Piece(side.title, TAROT, face, back, theme) for side, face, back in cards]


def reference_text(
    sides: Sequence[Side],
    heading: Callable[[str], Block],
    style: Style,
    columns: int = 2,
    smallest: float = 9,
) -> Block:
    """Every topic, whole, in columns and in the largest type up to `style`'s that fits."""

    def at(size: float) -> Block:
        sized = style.but(size=size)
        titled = (t._replace(title=t.title or side.title) for side in sides for t in side.topics)
        topics = (Layers(_topic(topic, lambda title, _: heading(title), sized)) for topic in titled)
        return Newspaper(Column(*topics, gap=size * 0.8, spread=True), columns, gap=size * 1.6)

    return Fitted(at, style.size, smallest).grow()
