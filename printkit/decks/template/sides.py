"""One side of a card: its elements, and a memory of what they drew for earlier cards."""

from typing import NamedTuple

from printkit.decks.columns.cards import Card
from printkit.decks.template.contents import Maker
from printkit.decks.template.elements import area_of, compile_element
from printkit.decks.template.properties import Keys
from printkit.decks.template.scope import Scope
from printkit.page.frames.frame import Flaw, Frame, Group, Item
from printkit.page.geometry import Box


class _Layer(NamedTuple):
    make: Maker
    area: Box
    needs: tuple[str, ...]
    drawn: dict[tuple[str, ...], list[Item]]


class Side:
    def __init__(self, elements: list[Keys], scope: Scope) -> None:
        self._stock = stock = scope.stock
        self._layers = []
        shown, tested = len(scope.shown), len(scope.tested)
        for keys in elements:
            scope.needs = {}
            make, area = compile_element(keys, scope), area_of(keys, stock)
            self._layers.append(_Layer(make, area, tuple(scope.needs), {}))
        self.shown, self.tested = scope.shown[shown:], scope.tested[tested:]
        self._needs = [key for layer in self._layers for key in layer.needs]
        self._frames: dict[tuple[str, ...], Frame] = {}

    def frame(self, card: Card) -> Frame:
        frame = self._drawn(card)
        if card.binding.adaptive and Flaw in frame.kinds and not card.alone:
            card.alone = True
            return self._drawn(card)
        return frame

    def _drawn(self, card: Card) -> Frame:
        items: list[Item] = []
        for make, area, needs, drawn in self._layers:
            cells = tuple([card[key] for key in needs])
            if (own := drawn.get(cells)) is None:
                card.personal = False
                block = make(card)
                own = [] if block is None else block.place(block.fit_into(area, 0.5, 0.5))
                # A flaw names its row, so it cannot be handed on to another.
                if not card.personal and not any(map(_is_flawed, own)):
                    drawn[cells] = own
            items += own
        return Frame(self._stock.width, self._stock.height, tuple(items))

    def shared_frame(self, card: Card) -> Frame:
        """The very same frame for all cards that look alike, as backs mostly do."""
        cells = tuple([card[key] for key in self._needs])
        if cells not in self._frames or Flaw in self._frames[cells].kinds:
            self._frames[cells] = self.frame(card)
        return self._frames[cells]


def _is_flawed(item: Item) -> bool:
    return type(item) is Flaw or (type(item) is Group and Flaw in item.frame.kinds)
