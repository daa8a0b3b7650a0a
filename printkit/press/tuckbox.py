"""A tuck box for a deck: a net to cut out, or The Game Crafter's image."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace

from printkit.page.blocks.base import Block, Painter, Turned
from printkit.page.colours import BLACK, WHITE
from printkit.page.fonts import SANS
from printkit.page.frames.frame import Frame, Item, Shape, group
from printkit.page.frames.paths import Pen
from printkit.page.frames.pieces import Guide, Piece, Stock
from printkit.page.frames.shapes import rect
from printkit.page.geometry import BLEED, Box, mm
from printkit.page.text.block import Text
from printkit.page.theme import PLAIN, Style, Theme
from printkit.press.box_net import EDGE, Net, nets
from printkit.press.grid import grids
from printkit.press.stock import POKER, Paper
from printkit.press.vendors import GAMECRAFTER_BOXES, PAGES_AS_THICK_AS_A_CARD, PIXEL, BoxTemplate
from printkit.problems import NOWHERE, DoesNotFit, PrintkitError, Problem, count

# The thickness of one card cut by hand from heavy stock.
CARD_THICKNESS = 0.35 * mm
_SLACK, _LEAST_DEPTH = 2 * mm, 8 * mm
_NOTE = Style(SANS, 7, BLACK)
# Sides read downwards, like a book's spine. The lid and base hinge on the back, so they lie
# upside down in the net to read from the front.
_TURNS = {"side": 90, "other_side": 90, "top": 180, "bottom": 180, "front": 0, "back": 0}


@dataclass(frozen=True, kw_only=True)
class TuckBox:
    """A box for `cards` of `stock`, and a booklet: the parts that `holds` names.

    Each block fills its panel from fold to fold, the right way up: a side is as wide as the box
    is tall. Keep text 4 mm from the folds, and 8 mm from the middle of the front's top edge,
    where the thumb notch is. `pattern` paints over `ground`, across every panel and flap.
    """

    name: str = "Tuck box"
    stock: Stock = POKER
    cards: int
    booklet_pages: int = 0
    holds: tuple[str, ...] = ("cards", "booklet")
    card_thickness: float = CARD_THICKNESS
    theme: Theme = PLAIN
    ground: str = "paper"
    pattern: Painter | None = None
    front: Block
    back: Block
    side: Block
    other_side: Block | None = None
    top: Block
    bottom: Block

    @property
    def load(self) -> int:
        """The deck and the booklet, counted in cards."""
        return self.cards + math.ceil(self.booklet_pages / PAGES_AS_THICK_AS_A_CARD)

    @property
    def size(self) -> tuple[float, float, float]:
        """The width, height and depth of the box that is made by hand."""
        width, height = sorted((self.stock.width, self.stock.height))
        depth = max(_LEAST_DEPTH, self.load * self.card_thickness + _SLACK)
        return width + _SLACK, height + _SLACK, depth

    def pieces(self, target: str, paper: Paper) -> list[Piece]:
        """If the vendor has no such box this gives the net, which its export skips with a note."""
        if target == "gamecrafter" and (template := self._template()):
            return [self._on_template(template)]
        way = self._fitting(paper) if target == "home" else nets(*self.size)[0]
        if way is None:
            raise self._too_large(paper)
        names = [self.name] if len(way) == 1 else [f"{self.name}, back", f"{self.name}, front"]
        return [
            self._on_net(n, net, len(way) == 1, target) for n, net in zip(names, way, strict=True)
        ]

    def _template(self) -> BoxTemplate | None:
        width, height = sorted((self.stock.width, self.stock.height))
        if width > POKER.width + 1 or height > POKER.height + 1:
            return None
        stack = self.load * self.card_thickness
        roomy = (box for box in GAMECRAFTER_BOXES if box.cards >= self.load and box.depth >= stack)
        return next(roomy, None)

    def _fitting(self, paper: Paper) -> list[Net] | None:
        ways = nets(*self.size)
        return next((w for w in ways if all(grids(_stock(n), 0, paper) for n in w)), None)

    def _too_large(self, paper: Paper) -> PrintkitError:
        most = 0
        while replace(self, cards=most + 1)._fitting(paper):
            most += 1
        size = " x ".join(f"{length / mm:.0f}" for length in self.size)
        message = f"a box for {count(self.cards, 'card')}, {size} mm, does not fit on {paper.name}."
        fits = f"a box for {count(most, 'card')} would fit" if most else "use smaller cards"
        return DoesNotFit([Problem("error", NOWHERE, message, f"{fits}; or use --for shop")])

    def _on_template(self, template: BoxTemplate) -> Piece:
        xs, ys = ([n * PIXEL for n in lines] for lines in (template.xs, template.ys))
        cells = {"side": (0, 1), "back": (1, 1), "other_side": (2, 1), "front": (3, 1)}
        panels = {
            name: Box(xs[i], ys[j], xs[i + 1] - xs[i], ys[j + 1] - ys[j])
            for name, (i, j) in {**cells, "top": (1, 0), "bottom": (1, 2)}.items()
        }
        width, height = (n * PIXEL for n in template.pixels)
        stock = Stock("tuck box", width, height, "box", 0)
        pattern = self.pattern(stock.box) if self.pattern else ()
        items = rect(stock.box, self.ground), *pattern, *self._panels(panels, BLEED)
        return Piece(
            self.name, stock, Frame(width, height, items), theme=self.theme, holds=self.holds
        )

    def _on_net(self, name: str, net: Net, whole: bool, target: str) -> Piece:
        stock, inked = _stock(net), net.inked.path()
        ground: list[Item] = [Shape(inked, self.ground, self.ground, 2 * EDGE, join="round")]
        if self.pattern:
            ground.append(group(self.pattern(stock.box), clip=inked))
        items = [
            group(ground, low_ink="omit"),
            *self._panels(net.panels, EDGE),
            *self._notes(net, whole),
        ]
        if target == "home" and "front" in net.panels:
            # A thin line is hard to follow with scissors on dark art, so the notch is left bare.
            items.append(group([Shape(net.notch.path(), WHITE)], low_ink="omit"))
        guides = Guide("cut", net.cuts.path()), Guide("fold", net.fold_marks())
        face = Frame(net.width, net.height, tuple(items))
        return Piece(name, stock, face, theme=self.theme, guides=guides, holds=self.holds)

    def _panels(self, panels: Mapping[str, Box], bleed: float) -> list[Item]:
        """Art stops at a fold between panels. It may run past a cut, and onto a glued flap."""
        items: list[Item] = []
        walls = [name for name in panels if name not in ("top", "bottom")]
        for name, box in panels.items():
            block = getattr(self, name) or self.side
            ends, left, right = (-bleed * (name == n) for n in ("front", walls[0], walls[-1]))
            clip = Pen().rect(box.inset(ends, right, ends, left)).path()
            items.append(group(Turned(block, _TURNS[name]).place(box), clip=clip))
        return items

    def _notes(self, net: Net, whole: bool) -> list[Item]:
        label = _NOTE.but(align="centre", bold=True)
        where = "the far side" if whole else "the other piece"
        tab = Text(f"1. Glue inside {where}", label, valign="middle")
        items = Turned(tab, 90).place(net.glue["tab"].moved(EDGE / 2, 0))
        if net.spare:
            flap = Text("2. Glue under the base", label, valign="middle")
            stack = (self.size[2] - _SLACK / 2) / mm
            steps = (
                f"Holds a stack {stack:.0f} mm thick: measure yours first. Score from dash to "
                "dash, cut the solid line, and fold with the print outside. Glue tab 1, fold in "
                "the bottom side flaps, then glue 2."
            )
            items += flap.place(net.glue["flap"])
            items += Text(steps, _NOTE, valign="bottom").place(net.spare)
        return items


def _stock(net: Net) -> Stock:
    return Stock("tuck box net", net.width, net.height, "box", 0)
