"""What every look can draw."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass

from printkit.page import Block, Box, Content, Draw, Item, Layers, Pen, Style, Text, group, rect
from printkit.page.frames.paths import Path
from printkit.problems import NOWHERE, Place


@dataclass(frozen=True)
class Manner(ABC):
    """`radius` and `line` are the corners and the outline of a box, in points."""

    accent: str
    colours: Mapping[str, str]
    heading: Style
    body: Style
    label: Style
    radius: float
    line: float

    @abstractmethod
    def section(self, words: Content, size: float, place: Place = NOWHERE) -> Block:
        """A section's heading, with its ornament."""

    @abstractmethod
    def panel(self, inside: Block, padding: float) -> Block:
        """A box that sets something apart from the text around it."""

    @abstractmethod
    def plate(self, inside: Block, padding: float) -> Block:
        """A pale plate for words that stand on the `ground`."""

    @abstractmethod
    def edging(self, page: Box) -> list[Item]:
        """Ornament for a whole page. It stays within 11 mm of the edge."""

    @abstractmethod
    def pattern(self, box: Box) -> list[Item]:
        """Dark, quiet and edge to edge. It may run past the box."""

    @abstractmethod
    def bullet(self, box: Box) -> list[Item]: ...

    @abstractmethod
    def badge(self, box: Box) -> list[Item]:
        """A pale shape behind a number."""

    def border(self, box: Box) -> list[Item]:
        """The line round a `window`."""
        return []

    def outline(self, box: Box) -> Path:
        return Pen().rect(box, self.radius).path()

    def ground(self, box: Box) -> Item:
        """The pattern for a cover or a box, cut to `box`."""
        return group(self.pattern(box), clip=Pen().rect(box).path(), low_ink="omit")

    def window(self, box: Box) -> list[Item]:
        """The ground as a picture on a white page."""
        return [group([self.ground(box)], clip=self.outline(box)), *self.border(box)]

    def numeral(self, number: int | str, size: float) -> Block:
        """A number on its badge, to stand beside text of that size."""
        style = Style(self.label.family, max(7, size * 0.8), "deep", 1, True, align="centre")
        figure = Text(str(number), style, valign="middle")
        side = size * 1.25
        return Layers(Draw(self.badge), figure).sized(max(side, figure.width() + size / 2), side)

    def table_head(self, box: Box) -> list[Item]:
        return [rect(box, "soft")]
