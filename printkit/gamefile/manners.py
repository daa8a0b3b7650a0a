"""How each built-in look sets a page: its type, colours, headings and panels."""

from collections.abc import Mapping
from dataclasses import dataclass

from printkit.page import (
    CONDENSED,
    SANS,
    SERIF,
    Block,
    Box,
    Column,
    Content,
    Item,
    Panel,
    Rule,
    Style,
    Text,
    family,
)
from printkit.problems import NOWHERE, Place

_NUNITO = ("600SemiBold", "900Black", "600SemiBold_Italic", "900Black_Italic")
_ROUNDED = family(*(f"nunito/Nunito_{face}.ttf" for face in _NUNITO))
_SMALL_CAPS = family("alegreya-sc/AlegreyaSC_700Bold.ttf", fallback=SERIF)


@dataclass(frozen=True)
class Manner:
    """`radius` and `line` are the corners and the outline of a box, in points."""

    accent: str
    colours: Mapping[str, str]
    heading: Style
    body: Style
    label: Style
    radius: float
    line: float

    def section(self, words: Content, size: float, place: Place = NOWHERE) -> Block:
        """A section's heading, with its ornament."""
        text = Text(words, self.heading.but(size=size), place=place)
        return Column(text, Rule("trim", self.line), gap=size * 0.15)

    def panel(self, inside: Block, padding: float) -> Block:
        """A box that sets something apart."""
        return Panel(inside, padding=padding, fill="wash", radius=self.radius)

    def edging(self, page: Box) -> list[Item]:
        """Ornament for a whole page. It stays within 11 mm of the edge."""
        return []


MANNERS = {
    "classic": Manner(
        "#27406e",
        {"ink": "#241c14", "muted": "#5d4f3d", "trim": "#b08d3c", "wash": "#fbf5e4"},
        Style(_SMALL_CAPS, 20, "deep", leading=1.05),
        Style(SERIF, 11, leading=1.3),
        Style(_SMALL_CAPS, 9, "strong", tracking=0.03),
        radius=0,
        line=0.7,
    ),
    "modern": Manner(
        "#0b7f8f",
        {"ink": "#15181d", "muted": "#555c66", "trim": "accent", "wash": "tint"},
        Style(CONDENSED, 20, "ink", leading=1.0, bold=True, upper=True),
        Style(SANS, 10, leading=1.4),
        Style(CONDENSED, 8.5, "strong", bold=True, upper=True, tracking=0.08),
        radius=0,
        line=1.0,
    ),
    "playful": Manner(
        "#7a52e0",
        {"ink": "#241a3d", "muted": "#584f70", "trim": "#ffd43b", "wash": "tint"},
        Style(_ROUNDED, 20, "ink", leading=1.05, bold=True),
        Style(_ROUNDED, 10, leading=1.38),
        Style(_ROUNDED, 8.5, "deep", bold=True, upper=True, tracking=0.04),
        radius=7,
        line=1.3,
    ),
}
