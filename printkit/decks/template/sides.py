"""One side of a card: its compiled elements, drawn in order."""

from printkit.decks.columns.cards import Card
from printkit.decks.template.elements import area_of, compile_element
from printkit.decks.template.properties import Properties
from printkit.decks.template.scope import Scope
from printkit.page.frames.frame import Flaw, Frame, Item, TextRun, group

_MOST_TEXTS = 100


class _Layer:
    """An outermost element. Cards with the same cells reuse its items, unless those are tied
    to one row. That cuts layout of the benchmark's 900 cards from 1.0 s to 0.5 s.
    """

    def __init__(self, props: Properties, scope: Scope) -> None:
        shown, tested = len(scope.usage.shown), len(scope.usage.tested)
        self._make, self._area = compile_element(props, scope), area_of(props, scope.stock)
        self.shown, self.tested = scope.usage.shown[shown:], scope.usage.tested[tested:]
        self._keys = list(dict.fromkeys(key for key, _ in self.shown))
        self._filled = len(self._keys)
        self._keys += dict.fromkeys(key for key, _ in self.tested)
        self._report, self._reusable, self._is_text = scope.report, True, "text" in props
        self._drawn: dict[tuple[object, ...], list[Item]] = {}

    def items(self, card: Card) -> list[Item]:
        # Text with this many forms is each card's own, and not worth keeping.
        if not self._reusable or (self._is_text and len(self._drawn) > _MOST_TEXTS):
            return self._draw(card)
        cells = card.look(self._keys)
        if cells in self._drawn:
            items = self._drawn[cells]
            return [_in_row(item, card) for item in items] if self._is_text else items
        reported, items = len(self._report.problems), self._draw(card)
        # A problem, and text from a cell, each name their row. Only bare text can be renamed.
        fixed = [item for item in items if not (self._is_text and type(item) is TextRun)]
        kinds = group(fixed).frame.kinds if fixed else ()
        if len(self._report.problems) > reported or (self.shown and TextRun in kinds):
            self._reusable = False
        # A blank cell may have drawn a stand-in, which depends on the card's other cells.
        elif Flaw not in kinds and all(cells[: self._filled]):
            self._drawn[cells] = items
        return items

    def _draw(self, card: Card) -> list[Item]:
        block = self._make(card)
        return [] if block is None else block.place(block.fit_into(self._area, 0.5, 0.5))


def _in_row(item: Item, card: Card) -> Item:
    if type(item) is TextRun and item.place.row:
        return item._replace(place=item.place._replace(row=card.row.number))
    return item


class CardSide:
    def __init__(self, elements: list[Properties], scope: Scope) -> None:
        self._stock, self._layers = scope.stock, [_Layer(props, scope) for props in elements]
        self.shown = [use for layer in self._layers for use in layer.shown]
        self.tested = [use for layer in self._layers for use in layer.tested]
        self._keys = dict.fromkeys(key for key, _ in self.shown + self.tested)
        self._frames: dict[tuple[object, ...], Frame] = {}

    def frame(self, card: Card) -> Frame:
        items = [item for layer in self._layers for item in layer.items(card)]
        return Frame(self._stock.width, self._stock.height, tuple(items))

    def shared_frame(self, card: Card) -> Frame:
        """One frame for all cards with the same cells, so that a file holds a common back once."""
        cells = card.look(self._keys)
        # A flaw names its own row, so a frame with one is never reused.
        if cells not in self._frames or Flaw in self._frames[cells].kinds:
            self._frames[cells] = self.frame(card)
        return self._frames[cells]
