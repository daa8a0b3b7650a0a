"""Blocks to write in and tick. Each names a key, so one layout is blank, filled or fillable.

`label` is the field's tooltip, and its heading on a continuation page; it is not drawn here.
"""

from typing import Literal

from printkit.page.blocks.base import Block, Draw
from printkit.page.blocks.stacks import Row, overfull
from printkit.page.frames.frame import Field, Frame, Item, Shape
from printkit.page.frames.paths import Pen
from printkit.page.frames.shapes import rect
from printkit.page.geometry import Box, mm
from printkit.page.theme import HANDWRITING, Style

LINE_PITCH = 7.1 * mm
LEAST_PITCH = 6.35 * mm
TICK_SIZE = 3.8 * mm
NUMERALS = HANDWRITING.but(size=16, align="centre")


class Lines(Block):
    """Ruled writing lines. Given more height than it asked for, it rules more of them.

    With a `separator` the key is a list: a line break gives an item a line, `"; "` runs on.
    """

    def __init__(
        self,
        key: str,
        label: str,
        lines: int = 1,
        *,
        style: Style = HANDWRITING,
        separator: str | None = None,
        rule: str | None = "rule",
        dash: tuple[float, ...] = (),
        pitch: float = LINE_PITCH,
    ) -> None:
        self.key, self.label, self.lines, self.style = key, label, lines, style
        self.separator, self.rule, self.dash, self.pitch = separator, rule, dash, pitch

    def measure(self, width: float) -> float:
        return self.lines * self.pitch

    def squeezed(self, width: float) -> float:
        return self.lines * LEAST_PITCH

    def draw(self, box: Box) -> list[Item]:
        lines = max(self.lines, int(box.height / self.pitch + 0.15))
        pen = Pen()
        for number in range(1, lines + 1):
            y = box.y + box.height * number / lines
            pen.move(box.x, y).line(box.right, y)
        kind: Literal["list", "text"] = "list" if self.separator else "text"
        field = Field(
            self.key, self.label, box, kind, self.style, lines, True, self.separator or ""
        )
        items: list[Item] = (
            [Shape(pen.path(), None, self.rule, 0.5, self.dash)] if self.rule else []
        )
        if (lacking := self.squeezed(box.width) - box.height) > 0.5:
            items.append(overfull(box, lacking, "tall"))
        return [*items, field]


def Blank(
    key: str,
    label: str,
    *,
    kind: Literal["text", "number", "caption"] = "number",
    style: Style = NUMERALS,
    provisional: bool = False,
) -> Block:
    """An unruled field that fills its box, centred in height: draw its box or badge yourself."""
    return Draw(lambda box: [Field(key, label, box, kind, style, provisional=provisional)])


def Caption(key: str, style: Style) -> Block:
    """A value printed but never edited, such as `note`, which holds a rolled character's seed."""
    return Blank(key, key, kind="caption", style=style).tall(style.size * style.leading)


def Tick(
    key: str,
    label: str,
    option: str | int | bool = True,
    *,
    size: float = TICK_SIZE,
    outline: str | None = "ink",
    radius: float = 1.2,
    mark: Frame | None = None,
) -> Block:
    """A tick box for a yes-or-no key, for one `option` of a text key or list, or for the
    nth box of a track. With no `outline`, draw your own behind it. `mark` replaces the tick.
    """

    def paint(box: Box) -> list[Item]:
        field = Field(key, label, box, "tick", HANDWRITING, option=option, mark=mark)
        return [rect(box, "paper", outline, 0.7, radius=radius), field] if outline else [field]

    return Draw(paint).sized(size)


def Track(
    key: str,
    label: str,
    boxes: int,
    *,
    size: float = TICK_SIZE,
    gap: float = 3,
    outline: str = "ink",
    radius: float = 1.2,
) -> Block:
    """A row of tick boxes whose key counts the ticked ones."""
    ticks = (
        Tick(key, f"{label} {n}", n, size=size, outline=outline, radius=radius)
        for n in range(1, boxes + 1)
    )
    return Row(*ticks, gap=gap).hug()
