"""Rows, columns and grids. A child that is None is left out."""

from collections.abc import Sequence

from printkit.page.blocks.base import Block, Halves
from printkit.page.frames.frame import Flaw, Item
from printkit.page.geometry import Box, mm
from printkit.page.text.typeset import SLACK
from printkit.page.theme import SHARE, Align, VAlign


class Row(Block):
    """Side by side. Children that are not `wide` or `hug` share the rest by their `grow`.

    Children stretch to the row's height; `tall` ones sit at `valign`. If none takes the spare
    width, the whole row sits at `align`.
    """

    def __init__(
        self,
        *children: Block | None,
        gap: float = 0,
        valign: VAlign = "middle",
        align: Align = "left",
    ) -> None:
        self.children = [child for child in children if child is not None]
        self.gap, self.down, self.across = gap, SHARE[valign], SHARE[align]
        self.gaps = gap * max(0, len(self.children) - 1)
        self._widths: dict[float, list[float]] = {}

    def widths(self, width: float) -> list[float]:
        if width not in self._widths:
            self._widths[width] = self._shared_out(width)
        return self._widths[width]

    def _shared_out(self, width: float) -> list[float]:
        own = [c.width() if c.hugs else c.fixed_width for c in self.children]
        spare = width - self.gaps - sum(w for w in own if w is not None)
        pairs = list(zip(self.children, own, strict=True))
        weights = sum(child.weight or 1 for child, w in pairs if w is None)
        hugged = sum(w or 0 for child, w in pairs if child.hugs and child.fixed_width is None)
        # With too little room, `hug` children get narrower, so their text wraps or shrinks.
        kept = max(0.01, 1 + spare / hugged) if spare < 0 and hugged else 1
        return [
            max(spare, SLACK) * (child.weight or 1) / weights
            if w is None
            else w * (kept if child.fixed_width is None else 1)
            for child, w in pairs
        ]

    def measure(self, width: float) -> float:
        pairs = zip(self.children, self.widths(width), strict=True)
        return max((child.height(w) for child, w in pairs), default=0.0)

    def squeezed(self, width: float) -> float:
        pairs = zip(self.children, self.widths(width), strict=True)
        return max((child.least_height(w) for child, w in pairs), default=0.0)

    def natural_width(self) -> float:
        return sum(child.width() for child in self.children) + self.gaps

    def draw(self, box: Box) -> list[Item]:
        widths = self.widths(box.width)
        spare = box.width - sum(widths) - self.gaps
        items: list[Item] = [overfull(box, -spare, "wide")] if spare < -0.5 else []
        x = box.x + spare * self.across
        for child, width in zip(self.children, widths, strict=True):
            items += child.place(child.fit_into(Box(x, box.y, width, box.height), 0, self.down))
            x += width + self.gap
        return items


class Column(Block):
    """One above another, at their natural heights; those that `grow` share what is spare.

    If none grows, the spare height goes by `valign`, or with `spread` into the gaps. Too
    little height squeezes text towards its floor. `wide` and `hug` children sit at `align`.
    """

    def __init__(
        self,
        *children: Block | None,
        gap: float = 0,
        align: Align = "left",
        valign: VAlign = "top",
        spread: bool = False,
    ) -> None:
        self.children = [child for child in children if child is not None]
        self.gap, self.across, self.down, self.spread = gap, SHARE[align], SHARE[valign], spread

    @property
    def gaps(self) -> float:
        return self.gap * max(0, len(self.children) - 1)

    def measure(self, width: float) -> float:
        return sum(child.height(width) for child in self.children) + self.gaps

    def squeezed(self, width: float) -> float:
        return sum(child.least_height(width) for child in self.children) + self.gaps

    def natural_width(self) -> float:
        return max((child.width() for child in self.children), default=0.0)

    def heights(self, width: float, height: float) -> list[float]:
        natural = [child.height(width) for child in self.children]
        spare = height - self.gaps - sum(natural)
        if spare >= -SLACK:
            shares = [c.weight if c.fixed_height is None else 0 for c in self.children]
        else:
            least = [child.least_height(width) for child in self.children]
            shares = [max(0.0, n - low) for n, low in zip(natural, least, strict=True)]
            if sum(shares) < -spare and any(shares):
                # The tallest text takes the whole shortfall, so that one error names it.
                worst = max(range(len(least)), key=lambda i: (shares[i] > 0, least[i]))
                least[worst] = max(0.0, least[worst] + spare + sum(shares))
                return least
        total = sum(shares) or 1
        return [n + spare * share / total for n, share in zip(natural, shares, strict=True)]

    def draw(self, box: Box) -> list[Item]:
        heights = self.heights(box.width, box.height)
        spare = box.height - sum(heights) - self.gaps
        items: list[Item] = [overfull(box, -spare, "tall")] if spare < -0.5 else []
        y, gap = box.y, self.gap
        if self.spread and len(heights) > 1:
            gap += max(0.0, spare) / (len(heights) - 1)
        else:
            y += max(0.0, spare) * self.down
        for child, height in zip(self.children, heights, strict=True):
            items += child.place(child.fit_into(Box(box.x, y, box.width, height), self.across, 0))
            y += height + gap
        return items

    def divide(self, width: float, height: float) -> Halves:
        kept: list[Block] = []
        rest = list(self.children)
        while rest:
            head, tail = rest[0].split(width, height)
            if head is None:
                break
            kept.append(head)
            height -= head.height(width) + self.gap
            rest[:1] = [tail] if tail else []
            if tail:
                break
        while kept and kept[-1].keeps_next:
            rest.insert(0, kept.pop())
        if not kept:
            return None, self
        return self._with(children=kept), self._with(children=rest) if rest else None


def Grid(
    cells: Sequence[Block], columns: int, gap: float = 0, row_gap: float | None = None
) -> Column:
    """Equal columns, filled row by row. The rows share any spare height."""
    padded = [*cells, *[Block()] * (-len(cells) % columns)]
    rows = (Row(*padded[i : i + columns], gap=gap).grow() for i in range(0, len(padded), columns))
    return Column(*rows, gap=gap if row_gap is None else row_gap)


def overfull(box: Box, excess: float, way: str) -> Flaw:
    message = f"the contents are {excess / mm:.1f} mm too {way} for their place."
    return Flaw(box, message, "shorten the text, or give it more room")
