"""Paragraphs, lists and headings, shared by the rulebook, the booklet and the reference."""

from collections.abc import Iterable, Mapping

from printkit.furniture import bullets, hanging
from printkit.page import (
    Art,
    Block,
    Column,
    Content,
    Layers,
    Panel,
    Row,
    Rule,
    Style,
    Text,
    ellipse,
    markup,
    tint,
)

from .ornaments import ornament
from .symbols import glyph, inline_icons, symbol
from .theme import DISPLAY, FIGURES


def rich(text: str) -> Content:
    return markup(text, inline_icons())


def paragraph(text: str, style: Style) -> Block:
    return Text(rich(text), style)


def heading(title: str, style: Style) -> Block:
    """A title with a gilt line running on to a rose."""
    size = style.size * 1.5
    words = Text(title, Style(DISPLAY, size, "accent", leading=1.15)).hug()
    rose = Art(ornament("rose")).sized(size * 1.2, size * 0.8)
    return Row(words, Rule("gold", 0.9), rose, gap=size * 0.25).keep_with_next()


def badge(number: int, size: float) -> Block:
    """A number in a gilt ring, `size` across."""
    figure = Style(FIGURES, max(size * 0.72, 8), "ink", align="centre", leading=1)
    text = Text(str(number), figure, valign="middle")
    return Panel(text, behind=lambda box: [ellipse(box, "gold-pale", "rule", 0.7)]).sized(size)


def numbered(items: Iterable[str], style: Style) -> Block:
    size = style.size * 1.25
    rows = (hanging(badge(n, size), size, rich(item), style) for n, item in enumerate(items, 1))
    return Column(*rows, gap=style.size * 0.35)


def listed(items: Iterable[str], style: Style) -> Block:
    heart = Art(glyph("heart"), "suit").sized(style.size * 0.6)
    return bullets([rich(item) for item in items], style, heart)


def beside(picture: Block, text: Block, style: Style) -> Block:
    return Row(picture, text.align("left"), gap=style.size * 0.55)


def symbol_key(entries: Mapping[str, str], style: Style) -> Block:
    """Each symbol, large, beside what it means."""
    rows = (
        beside(Art(symbol(name)).sized(style.size * 1.8), paragraph(text, style), style)
        for name, text in entries.items()
    )
    return Column(*rows, gap=style.size * 0.35)


def aside(block: Block, style: Style) -> Block:
    """A tinted box that is never split."""
    padding = (style.size * 0.55, style.size * 0.75)
    return Layers(
        Panel(block, padding=padding, fill=tint("suit-pale", 0.5), stroke="gold", radius=5)
    )
