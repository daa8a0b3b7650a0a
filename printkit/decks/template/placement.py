"""The blocks that give a template's element its place, size and background."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from printkit.decks.template.effects import Fill, Outline, Shadow
from printkit.decks.template.shapes import outline
from printkit.page import Block, Box, Column, Row, Text, shift, turn
from printkit.page.frames.frame import Flaw, Item, LowInk, Shape, group
from printkit.page.pictures.halos import outline_of, shadow_of
from printkit.page.pictures.inks import silhouette
from printkit.page.text.outlines import as_picture
from printkit.page.theme import Align, VAlign

SIDES = ("top", "right", "bottom", "left")
_TOO_SMALL = 0.05
# See-through, so that it darkens any ground and dark words stand clear of it.
_SHADOW_OPACITY = 0.5


@dataclass
class Extent:
    """One axis: the margins before and after, and a set size or one that `fits` the content."""

    before: float | None
    after: float | None
    size: float | None
    fits: bool
    least: float
    margins: float = field(init=False)

    def __post_init__(self) -> None:
        self.margins = (self.before or 0) + (self.after or 0)

    def settle(self, start: float, room: float, size: float | None) -> tuple[float, float]:
        """The start and length, set against the one margin given, or else centred."""
        start, room = start + (self.before or 0), room - self.margins
        if size is None:
            return start, max(room, _TOO_SMALL)
        centred = (self.before is None) == (self.after is None)
        share = 0.5 if centred else self.before is None
        return start + (room - size) * share, max(size, _TOO_SMALL)


class Placement(NamedTuple):
    """The properties of an element's box that are the same on every card."""

    across: Extent
    down: Extent
    padding: tuple[float, float, float, float]
    weight: float
    ideal_height: float
    shape: str
    radius: float
    stroke_width: float
    opacity: float
    rotate: float
    low_ink: LowInk | None
    # The bleed's edge for each of SIDES that the background runs out to.
    reach: tuple[float | None, ...]
    is_picture: bool


class Paint(NamedTuple):
    """The properties of an element's box that a card's cells may change."""

    fill: Fill
    stroke: str | None
    outline: Outline | None
    shadow: Shadow | None


class Placed(Block):
    def __init__(self, child: Block, placement: Placement, paint: Paint) -> None:
        self.child, self.placement = child, placement
        (self.fill, self.gradient), self.stroke, self.outline, self.shadow = paint
        top, right, bottom, left = placement.padding
        self._wider, self._taller = left + right, top + bottom
        self.weight, self.hugs = placement.weight, placement.across.fits
        self._heights: dict[tuple[float, bool], float] = {}
        self._natural: float | None = None
        if placement.across.size is not None:
            self.fixed_width = placement.across.size + placement.across.margins

    def natural_width(self) -> float:
        if self._natural is None:
            across = self.placement.across
            self._natural = max(across.least, self.child.width() + self._wider) + across.margins
        return self._natural

    def measure(self, width: float) -> float:
        return self._height(self._width(width), False) + self.placement.down.margins

    def squeezed(self, width: float) -> float:
        return self._height(self._width(width), True) + self.placement.down.margins

    def fit_into(self, box: Box, across: float, down: float) -> Box:
        own = self.placement.across
        hangs = own.before is not None or own.after is not None
        return box if hangs else super().fit_into(box, across, down)

    def _width(self, room: float) -> float:
        across = self.placement.across
        if across.size is not None:
            return across.size
        return (min(room, self.natural_width()) if across.fits else room) - across.margins

    def _height(self, width: float, squeezed: bool) -> float:
        down = self.placement.down
        if down.size is not None:
            return down.size
        # Cached, since every enclosing row and column measures this block again.
        if (width, squeezed) not in self._heights:
            inner = max(width - self._wider, _TOO_SMALL)
            content = self.child.least_height(inner) if squeezed else self.child.height(inner)
            ideal = 0 if squeezed else self.placement.ideal_height
            self._heights[width, squeezed] = max(down.least, ideal, content + self._taller)
        return self._heights[width, squeezed]

    def draw(self, box: Box) -> list[Item]:
        placement = self.placement
        x, width = placement.across.settle(box.x, box.width, self._width(box.width))
        height = placement.down.size
        if placement.down.fits:
            height = min(self._height(width, False), box.height - placement.down.margins)
        y, height = placement.down.settle(box.y, box.height, height)
        own = Box(x, y, width, height)
        items = self._paint(own.within(height, width) if placement.rotate % 180 == 90 else own)
        if placement.opacity < 1:
            items = [group(items)._replace(opacity=placement.opacity)]
        if placement.rotate or placement.low_ink:
            return [
                group(
                    items, turn(placement.rotate, own.centre), low_ink=placement.low_ink or "auto"
                )
            ]
        return items

    def _paint(self, box: Box) -> list[Item]:
        placement = self.placement
        ground = self._reaching(box) if placement.reach else box
        inner = ground if placement.is_picture else box
        if self._wider or self._taller:
            inner = inner.inset(*placement.padding)
            inner = Box(*inner[:2], max(inner.width, _TOO_SMALL), max(inner.height, _TOO_SMALL))
        content = self.child.place(inner)
        if self.outline:
            content = [
                group([outline_of(content, self.outline.colour, self.outline.width), *content])
            ]
        masks = placement.is_picture and (placement.radius or placement.shape != "rect")
        if not (self.fill or self.stroke or masks):
            return self._shadowed(content)
        path = outline(placement.shape, ground, placement.radius)
        edge = Shape(path, None, self.stroke, placement.stroke_width, join="round")
        if placement.shape == "line" and not placement.is_picture:
            # A line has no inside, so a fill is its colour.
            edge = edge._replace(stroke=self.stroke or self.fill, fill=self.fill)
            return [*self._shadowed([edge]), *content]
        behind = [self._box_shadow(ground, self.shadow)] if self.shadow else []
        if not placement.is_picture:
            return [*behind, self._filled(edge), *content]
        behind += [self._filled(Shape(path))] if self.fill else []
        return [*behind, group(content, clip=path), *([edge] if self.stroke else [])]

    def _filled(self, shape: Shape) -> Shape:
        if not (gradient := self.gradient):
            return shape._replace(fill=self.fill)
        return shape._replace(
            fill=self.fill, gradient=gradient, fill_opacity=min(gradient.opacities)
        )

    def _box_shadow(self, box: Box, shadow: Shadow) -> Item:
        path = outline(self.placement.shape, box.moved(*shadow.offset), self.placement.radius)
        if not shadow.blur:
            return group([Shape(path, shadow.colour or self.stroke or "ink")], low_ink="omit")
        colour, opacity = (shadow.colour, 1) if shadow.colour else ("ink", _SHADOW_OPACITY)
        soft = shadow_of([Shape(path, colour)], colour, (0, 0), shadow.blur, opacity)
        return soft._replace(low_ink="omit")

    def _shadowed(self, items: list[Item]) -> list[Item]:
        """With no box to cast it, a shadow has the outline of the words or pictures."""
        if not (shadow := self.shadow):
            return items
        if not (shadow.colour or shadow.blur or self.outline):
            # Printed decks hold fingerprints of these exact items.
            cast = silhouette(as_picture(group(items).frame).items, "ink", _SHADOW_OPACITY)
            return [group(cast, shift(*shadow.offset), low_ink="omit"), *items]
        colour, opacity = (shadow.colour, 1) if shadow.colour else ("ink", _SHADOW_OPACITY)
        return [group([shadow_of(items, colour, shadow.offset, shadow.blur, opacity), *items])]

    def _reaching(self, box: Box) -> Box:
        edges = zip(self.placement.reach, (box.y, box.right, box.bottom, box.x), strict=True)
        top, right, bottom, left = (own if far is None else far for far, own in edges)
        return Box(left, top, right - left, bottom - top)


class CardColumn(Column):
    """A column whose tallest child takes any shortfall, so that an error names one cell.

    It remembers its heights, since each column around it asks for them again.
    """

    def __init__(
        self, *children: Block, gap: float, align: Align = "left", valign: VAlign = "top"
    ) -> None:
        super().__init__(*children, gap=gap, align=align, valign=valign)
        self._natural: dict[float, float] = {}
        self._least: dict[float, float] = {}

    def measure(self, width: float) -> float:
        if width not in self._natural:
            self._natural[width] = super().measure(width)
        return self._natural[width]

    def squeezed(self, width: float) -> float:
        if width not in self._least:
            self._least[width] = super().squeezed(width)
        return self._least[width]

    def heights(self, width: float, height: float) -> list[float]:
        if self.measure(width) <= height:
            return super().heights(width, height)
        least = [child.least_height(width) for child in self.children]
        shortfall = sum(least) + self.gaps - height
        if shortfall <= 0:
            return super().heights(width, height)
        tallest = least.index(max(least))
        least[tallest] = max(0.0, least[tallest] - shortfall)
        return least


class FirstThatFits(Block):
    """The first choice that fits, else the last. The `others` are made only if they are needed."""

    def __init__(self, first: Block, others: Iterator[Block]) -> None:
        self._made, self._others = [first], others
        self._by_width: dict[float, Block] = {}

    def _choices(self) -> Iterator[Block]:
        yield from self._made
        for choice in self._others:
            self._made.append(choice)
            yield choice

    def _at(self, width: float) -> Block:
        """The first choice that fits this width when its height is not limited."""
        if width not in self._by_width:
            good = (c for c in self._choices() if _fits_across(c, width))
            self._by_width[width] = next(good, None) or self._made[-1]
        return self._by_width[width]

    def measure(self, width: float) -> float:
        return self._at(width).height(width)

    def squeezed(self, width: float) -> float:
        return self._at(width).least_height(width)

    def natural_width(self) -> float:
        return self._made[0].width()

    def draw(self, box: Box) -> list[Item]:
        tried = []
        for choice in self._choices():
            items = choice.place(choice.fit_into(box, 0.5, 0.5))
            if not (errors := _errors(items)):
                return items
            tried.append((errors, items))
        # If all fail, prefer the first with the same errors as the last, such as a missing picture.
        return next(items for errors, items in tried if errors == tried[-1][0])


def _fits_across(block: Block, width: float) -> bool:
    if isinstance(block, Text):
        return block.fitting_size(width) is not None
    return not _errors(list(block.frame(width).items))


def _errors(items: list[Item]) -> list[tuple[str, str]]:
    flaws = (item for item, _ in group(items).frame.walk(Flaw) if isinstance(item, Flaw))
    return [(flaw.message, flaw.hint) for flaw in flaws if flaw.severity == "error"]


class Wrap(Block):
    """Blocks at their natural widths, wrapped into evenly filled rows."""

    def __init__(self, children: Sequence[Block], gap: float, down: float, across: Align) -> None:
        self.children, self.gap, self.down, self.across = children, gap, down, across
        self._widths = [child.width() for child in children]
        self._columns: dict[float, Column] = {}

    def _rows(self, width: float, most: int) -> list[list[Block]]:
        rows: list[list[Block]] = []
        used = 0.0
        for child, own in zip(self.children, self._widths, strict=True):
            used += self.gap + own
            if not rows or used > width or len(rows[-1]) == most:
                rows.append([])
                used = own
            rows[-1].append(child)
        return rows

    def _column(self, width: float) -> Column:
        if width not in self._columns:
            rows = self._rows(width, len(self.children))
            even = self._rows(width, -(-len(self.children) // len(rows)))
            rows = even if len(even) == len(rows) else rows
            lines = (Row(*row, gap=self.gap, align=self.across) for row in rows)
            self._columns[width] = Column(*lines, gap=self.down)
        return self._columns[width]

    def measure(self, width: float) -> float:
        return self._column(width).height(width)

    def squeezed(self, width: float) -> float:
        return self._column(width).least_height(width)

    def natural_width(self) -> float:
        return sum(self._widths) + self.gap * (len(self._widths) - 1) + _TOO_SMALL

    def draw(self, box: Box) -> list[Item]:
        return self._column(box.width).place(box)
