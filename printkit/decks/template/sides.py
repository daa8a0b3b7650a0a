"""One side of a card: its compiled elements, drawn in order."""

from printkit.decks.columns.cards import Card
from printkit.decks.template.elements import area_of, compile_element
from printkit.decks.template.properties import Keys
from printkit.decks.template.scope import Scope
from printkit.page.frames.frame import Flaw, Frame, Item


class Side:
    def __init__(self, elements: list[Keys], scope: Scope) -> None:
        self._stock, usage = scope.stock, scope.usage
        shown, tested = len(usage.shown), len(usage.tested)
        self._layers = [(compile_element(e, scope), area_of(e, self._stock)) for e in elements]
        self.shown, self.tested = usage.shown[shown:], usage.tested[tested:]
        self._frames: dict[tuple[str, ...], Frame] = {}

    def frame(self, card: Card) -> Frame:
        items: list[Item] = []
        for make, area in self._layers:
            if (block := make(card)) is not None:
                items += block.place(block.fit_into(area, 0.5, 0.5))
        return Frame(self._stock.width, self._stock.height, tuple(items))

    def shared_frame(self, card: Card) -> Frame:
        """One frame for all cards with the same cells, so that a file holds a common back once."""
        cells = tuple(card[key] for key, _ in self.shown + self.tested)
        # A flaw names its own row, so a frame with one is never reused.
        if cells not in self._frames or Flaw in self._frames[cells].kinds:
            self._frames[cells] = self.frame(card)
        return self._frames[cells]
