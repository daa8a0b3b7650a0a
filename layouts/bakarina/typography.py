"""Paragraphs, lists and headings, shared by the rulebook, the booklet and the reference."""

from collections.abc import Iterable

from printkit.furniture import bullets, hanging, house_rules
from printkit.page import (
    Art,
    Block,
    Column,
    Content,
    Draw,
    Layers,
    Panel,
    Row,
    Rule,
    Style,
    Text,
    ellipse,
    markup,
    mm,
    tint,
)

from .ornaments import ornament
from .symbols import inline_icons
from .theme import DISPLAY, FIGURES

_SHORT = 30


def _tied(text: str) -> str:
    """A long text's last word never stands alone on a line."""
    return "\u00a0".join(text.rsplit(" ", 1)) if len(text) > _SHORT else text


def rich(text: str) -> Content:
    return markup(_tied(text), inline_icons())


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
    pearl = Draw(lambda box: [ellipse(box, "accent")]).sized(style.size * 0.36)
    return bullets([rich(item) for item in items], style, pearl)


def beside(picture: Block, text: Block, style: Style) -> Block:
    """A large picture stands further from its words than an icon does."""
    gap = 3 * mm if picture.width() > 4 * style.size else style.size * 0.55
    return Row(picture, text.align("left"), gap=gap)


def outlined(block: Block) -> Block:
    return Panel(block, padding=(6, 9, 7), stroke="gold", radius=6)


def plate(picture: Block, padding: float = 5) -> Block:
    """A diagram on a white ground, which takes any spare height."""
    middle = Column(picture, align="centre", valign="middle")
    return Panel(middle, padding=padding, fill="paper", stroke="gold", radius=5).grow()


def aside(block: Block, style: Style) -> Block:
    """A tinted box that is never split."""
    padding = (style.size * 0.55, style.size * 0.75)
    return Layers(
        Panel(block, padding=padding, fill=tint("suit-pale", 0.5), stroke="gold", radius=5)
    )


def house_rules_box(rules: Iterable[str], style: Style) -> Block:
    title = Text("House rules", Style(DISPLAY, style.size * 1.3, "accent", leading=1.1))
    return aside(house_rules([_tied(rule) for rule in rules], title, style), style)
