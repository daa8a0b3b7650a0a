"""Blocks measure themselves and then draw into the box that they are given."""

from collections.abc import Callable, Iterable, Mapping
from typing import Self

from printkit.page.frames.frame import Frame, Item, LowInk, group
from printkit.page.frames.shapes import line, rect
from printkit.page.geometry import Box, four_sides, turn
from printkit.page.pictures.drawings import Fit, place_art
from printkit.page.theme import SHARE, Align, VAlign

Painter = Callable[[Box], Iterable[Item]]
Halves = tuple["Block | None", "Block | None"]


class Block:
    """Empty space, and the base of everything that can be laid out.

    A subclass overrides `draw`, and whichever of `measure`, `squeezed`, `natural_width` and
    `divide` apply. Containers call `place`, `height`, `least_height`, `width` and `split`.
    """

    fixed_width: float | None = None
    fixed_height: float | None = None
    weight: float = 0.0
    hugs = False
    keeps_next = False

    def draw(self, box: Box) -> list[Item]:
        return []

    def measure(self, width: float) -> float:
        return 0.0

    def squeezed(self, width: float) -> float:
        return self.measure(width)

    def natural_width(self) -> float:
        return 0.0

    def divide(self, width: float, height: float) -> Halves:
        return None, self

    def place(self, box: Box) -> list[Item]:
        return self.draw(box)

    def height(self, width: float) -> float:
        fixed = self.fixed_height
        return self.measure(self.fixed_width or width) if fixed is None else fixed

    def least_height(self, width: float) -> float:
        fixed = self.fixed_height
        return self.squeezed(self.fixed_width or width) if fixed is None else fixed

    def width(self) -> float:
        return self.natural_width() if self.fixed_width is None else self.fixed_width

    def split(self, width: float, height: float) -> Halves:
        """What fits in `height`, and the rest. Either may be None."""
        if self.height(width) <= height + 0.01:
            return self, None
        return self.divide(width, height) if self.fixed_height is None else (None, self)

    def frame(self, width: float, height: float | None = None) -> Frame:
        height = self.height(width) if height is None else height
        return Frame(width, height, tuple(self.place(Box(0, 0, width, height))))

    def _with(self, **changes: object) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), **changes)
        return twin

    def wide(self, width: float) -> Self:
        return self._with(fixed_width=width)

    def tall(self, height: float) -> Self:
        return self._with(fixed_height=height)

    def sized(self, width: float, height: float | None = None) -> Self:
        return self.wide(width).tall(width if height is None else height)

    def grow(self, weight: float = 1) -> Self:
        """Take this share of a row's width, or of a column's spare height."""
        return self._with(weight=weight)

    def hug(self) -> Self:
        """Be only as wide as the content."""
        return self._with(hugs=True)

    def keep_with_next(self) -> Self:
        """Never be the last thing before a page break."""
        return self._with(keeps_next=True)

    def pad(self, *sides: float) -> "Panel":
        """Space around, in CSS order."""
        return Panel(self, padding=sides)

    def align(self, across: Align = "centre", down: VAlign = "middle") -> "Block":
        """Keep the natural height, and any set width, instead of stretching."""
        return _Aligned(self, across, down)._with(weight=self.weight)

    def fit_into(self, box: Box, across: float, down: float) -> Box:
        """`box`, cut down to any size that was set on this block."""
        if self.fixed_width is None and self.fixed_height is None and not self.hugs:
            return box
        width = min(self.width(), box.width) if self.hugs else self.fixed_width
        width = box.width if width is None else width
        height = box.height if self.fixed_height is None else self.fixed_height
        return box.within(width, height, across, down)


def Space(size: float = 0) -> Block:
    """A gap of that size in a row or column; with no size, one that takes what is spare."""
    return Block().sized(size) if size else Block().grow()


class Draw(Block):
    """Whatever `painter` makes of its box. It has no size of its own."""

    def __init__(self, painter: Painter) -> None:
        self.painter = painter

    def draw(self, box: Box) -> list[Item]:
        return list(self.painter(box))


def Rule(colour: str = "rule", width: float = 0.6, dash: tuple[float, ...] = ()) -> Block:
    """A line along the middle of its box's longer side."""

    def paint(box: Box) -> list[Item]:
        x, y = box.centre
        level = box.width >= box.height
        ends = [(box.x, y), (box.right, y)] if level else [(x, box.y), (x, box.bottom)]
        return [line(ends, colour, width, dash=dash)]

    return Draw(paint).tall(width)


class Art(Block):
    """A drawing, or any frame, scaled to its box. Its natural height follows from its width."""

    def __init__(
        self,
        drawing: Frame,
        colour: str | None = None,
        *,
        colours: Mapping[str, str] | None = None,
        fit: Fit = "contain",
        flip_x: bool = False,
        low_ink: LowInk = "auto",
    ) -> None:
        self.drawing, self.colour, self.colours = drawing, colour, colours
        self.fit, self.flip_x, self.low_ink = fit, flip_x, low_ink

    def measure(self, width: float) -> float:
        return 0.0 if self.weight else width * self.drawing.height / self.drawing.width

    def natural_width(self) -> float:
        return (self.fixed_height or self.drawing.height) * self.drawing.width / self.drawing.height

    def draw(self, box: Box) -> list[Item]:
        placed = place_art(
            self.drawing, box, self.colour, colours=self.colours, fit=self.fit, flip_x=self.flip_x
        )
        return [placed._replace(low_ink=self.low_ink)]


class Panel(Block):
    """Padding around a block, with a plain box or any painter behind it and in front of it.

    A `stripe` is a fill that only guides the eye along a row, so low ink leaves it out.
    """

    def __init__(
        self,
        child: Block,
        *,
        padding: float | tuple[float, ...] = 0,
        fill: str | None = None,
        stroke: str | None = None,
        stroke_width: float = 0.6,
        radius: float = 0,
        behind: Painter | None = None,
        in_front: Painter | None = None,
        stripe: str | None = None,
    ) -> None:
        self.stripe = stripe
        self.child, self.behind, self.in_front = child, behind, in_front
        self.fill, self.stroke, self.stroke_width, self.radius = fill, stroke, stroke_width, radius
        self.sides = four_sides(padding if isinstance(padding, tuple) else (padding,))
        self.across, self.down = self.sides[1] + self.sides[3], self.sides[0] + self.sides[2]
        self.weight, self.keeps_next = child.weight, child.keeps_next
        self.hugs = child.hugs or child.fixed_width is not None

    def measure(self, width: float) -> float:
        return self.child.height(width - self.across) + self.down

    def squeezed(self, width: float) -> float:
        return self.child.least_height(width - self.across) + self.down

    def natural_width(self) -> float:
        return self.child.width() + self.across

    def divide(self, width: float, height: float) -> Halves:
        head, tail = self.child.split(width - self.across, height - self.down)
        return head and self._with(child=head), tail and self._with(child=tail)

    def draw(self, box: Box) -> list[Item]:
        items: list[Item] = []
        if self.stripe:
            items.append(group([rect(box, self.stripe, radius=self.radius)], low_ink="omit"))
        if self.fill or self.stroke:
            items.append(rect(box, self.fill, self.stroke, self.stroke_width, radius=self.radius))
        items += self.behind(box) if self.behind else ()
        items += self.child.place(self.child.fit_into(box.inset(*self.sides), 0.5, 0.5))
        items += self.in_front(box) if self.in_front else ()
        return items


class Layers(Block):
    """Blocks on top of each other in one box, the last in front. Sized ones are centred."""

    def __init__(self, *children: Block) -> None:
        self.children = children

    def measure(self, width: float) -> float:
        return max(child.height(width) for child in self.children)

    def squeezed(self, width: float) -> float:
        return max(child.least_height(width) for child in self.children)

    def natural_width(self) -> float:
        return max(child.width() for child in self.children)

    def draw(self, box: Box) -> list[Item]:
        return [item for c in self.children for item in c.place(c.fit_into(box, 0.5, 0.5))]


class Turned(Block):
    """A block turned clockwise about its centre. At a quarter turn it runs along the height."""

    def __init__(self, child: Block, degrees: float) -> None:
        self.child, self.degrees, self.sideways = child, degrees, degrees % 180 == 90

    def measure(self, width: float) -> float:
        return 0.0 if self.sideways else self.child.height(width)

    def natural_width(self) -> float:
        return self.child.height(self.child.width()) if self.sideways else self.child.width()

    def draw(self, box: Box) -> list[Item]:
        inner = box.within(box.height, box.width) if self.sideways else box
        items = self.child.place(self.child.fit_into(inner, 0.5, 0.5))
        return [group(items, turn(self.degrees, box.centre))]


class _Aligned(Layers):
    def __init__(self, child: Block, across: Align, down: VAlign) -> None:
        super().__init__(child)
        self.child, self.across, self.down = child, SHARE[across], SHARE[down]

    def draw(self, box: Box) -> list[Item]:
        width = self.child.fit_into(box, 0, 0).width
        height = self.child.height(width)
        if self.child.fixed_height is None:
            height = min(height, box.height)
        return self.child.place(box.within(width, height, self.across, self.down))
