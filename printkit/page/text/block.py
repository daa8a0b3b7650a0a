"""The text block."""

from collections.abc import Callable
from operator import attrgetter

from printkit.page.blocks.base import Block, Halves
from printkit.page.frames.frame import Flaw, Item
from printkit.page.geometry import Box
from printkit.page.text.fragments import Word
from printkit.page.text.scripts import UNSPACED
from printkit.page.text.spans import Content
from printkit.page.text.typeset import (
    SLACK,
    TextLine,
    balance,
    break_lines,
    floor_of,
    glyph_flaws,
    height_of,
    set_lines,
    sizes,
    with_room,
    without_runts,
)
from printkit.page.text.words import split_words
from printkit.page.theme import SHARE, Style, VAlign
from printkit.problems import NOWHERE, Place, quote

_FEWEST_LINES_ALONE = 2
_WIDTH: Callable[[TextLine], float] = attrgetter("width")


class Text(Block):
    """Text that wraps, and shrinks to its style's floor to fit its box and `max_lines`.

    A string prints as typed; `markup` makes bold, italics and icons. Centred lines are
    balanced. `place` is where a user typed it, for the error if it cannot be set.
    """

    def __init__(
        self,
        content: Content,
        style: Style,
        *,
        valign: VAlign = "top",
        max_lines: int | None = None,
        place: Place = NOWHERE,
    ) -> None:
        self.valign, self.max_lines, self.source = valign, max_lines, place
        self.words = split_words(content, style)
        self.style = with_room(style, self.words)
        self._lines: dict[float, list[TextLine]] = {}
        self._heights: dict[tuple[float, bool], float] = {}

    def typed_at(self, place: Place) -> "Text":
        """The same text from another place. The two share the work of breaking its lines."""
        return self._with(source=place)

    def lines(self, width: float, size: float) -> list[TextLine]:
        ems = width / size
        if ems not in self._lines:
            self._lines[ems] = break_lines(self.words, ems)
        return self._lines[ems]

    def fitting_size(self, width: float, height: float = float("inf")) -> float | None:
        """The largest allowed size at which the text fits, if there is one."""
        if self._fits(width, height, self.style.size):
            return self.style.size
        return next((size for size in sizes(self.style) if self._fits(width, height, size)), None)

    def _fits(self, width: float, height: float, size: float) -> bool:
        lines = self.lines(width, size)
        # One line needs room for its letters only, not for the leading around them.
        needed = height_of(lines, self.style, size)
        needed = min(needed, size * 0.95) if len(lines) == 1 else needed
        return (
            needed <= height + SLACK
            and len(lines) <= (self.max_lines or len(lines))
            and max(map(_WIDTH, lines)) * size <= width + 10 * SLACK
        )

    def _height(self, width: float, squeezed: bool) -> float:
        if (width, squeezed) not in self._heights:
            size = (not squeezed and self.fitting_size(width)) or floor_of(self.style)
            lines = self.lines(width, size)[: self.max_lines]
            self._heights[width, squeezed] = height_of(lines, self.style, size)
        return self._heights[width, squeezed]

    def measure(self, width: float) -> float:
        return self._height(width, False)

    def squeezed(self, width: float) -> float:
        return self._height(width, True)

    def natural_width(self) -> float:
        return max(map(_WIDTH, self.lines(1e9, 1))) * self.style.size + SLACK

    def least_width(self) -> float:
        """That of its longest word."""
        return max(map(_WIDTH, self.lines(SLACK, 1))) * self.style.size + SLACK

    def divide(self, width: float, height: float) -> Halves:
        size = self.style.size
        lines = self.lines(width, size)
        kept = min(int(height / (size * self.style.leading)), len(lines) - _FEWEST_LINES_ALONE)
        while kept > 0 and height_of(lines[:kept], self.style, size) > height:
            kept -= 1
        if kept < _FEWEST_LINES_ALONE or self.max_lines:
            return None, self
        return self._only(lines[:kept]), self._only(lines[kept:])

    def _only(self, lines: list[TextLine]) -> "Text":
        paragraphs: list[list[Word]] = []
        right_to_left = set()
        for line in lines:
            if line.opens or not paragraphs:
                paragraphs.append([])
            paragraphs[-1].extend(line.words)
            if line.right_to_left:
                right_to_left.add(len(paragraphs) - 1)
        words = self.words._replace(paragraphs=paragraphs, right_to_left=frozenset(right_to_left))
        return self._with(words=words, _lines={}, _heights={})

    def draw(self, box: Box) -> list[Item]:
        fitting = self.fitting_size(box.width, box.height)
        size = fitting or floor_of(self.style)
        lines = self.lines(box.width, size)
        if self.style.align == "centre" and len(lines) > len(self.words.paragraphs):
            lines = balance(self.words, lines, box.width / size)
        if self.style.avoid_runts:
            lines = without_runts(lines)
        spare = box.height - height_of(lines, self.style, size)
        share = SHARE[self.valign] if spare >= 0 else 0.5 if fitting else 0
        top = box.moved(0, spare * share) if share else box
        items = set_lines(lines, self.style, size, top, self.source)
        items += glyph_flaws(self.words, box, self.source)
        return items if fitting else [*items, self._overflow(box, lines, size)]

    def _overflow(self, box: Box, lines: list[TextLine], size: float) -> Flaw:
        widest = max(lines, key=_WIDTH)
        if widest.width * size > box.width + 10 * SLACK:
            message = f"the word {quote(_plain_text([widest]))} is too wide, even at {size:g} pt."
            hint = "shorten it, or put a space or hyphen in it"
            if UNSPACED.search(message):
                hint = "put spaces, or zero-width spaces (U+200B), where its lines may break"
            return Flaw(box, message, hint, self.source)
        room = max(0, int(box.height / (size * self.style.leading) + SLACK))
        room = min(room, self.max_lines or room, len(lines) - 1)
        message = f"{quote(_plain_text(lines))} is too long to fit, even at {size:g} pt."
        return Flaw(
            box, message, f"cut about {len(_plain_text(lines[room:]))} characters", self.source
        )


def clipped(text: str, most: int) -> str:
    """`text` on one line, cut to `most` characters with an ellipsis."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def _plain_text(lines: list[TextLine]) -> str:
    def plain(word: Word) -> str:
        return "".join(fragment.text for fragment in word.fragments) + " " * bool(
            word.gap and word.gap.text
        )

    return "".join(" " * line.opens + "".join(map(plain, line.words)) for line in lines).strip()
