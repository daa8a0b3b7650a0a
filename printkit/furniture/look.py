"""A game's design, for pages whose layout all games share."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from printkit.page import LEAST_PITCH, Block, Box, Draw, Frame, Item, Panel, Stock, Theme, line
from printkit.rules import Npc


def _plain_panel(child: Block) -> Block:
    return Panel(child, padding=(8, 9), stroke="rule", radius=4)


class Look(NamedTuple):
    """The theme's styles set the type.

    `page` puts a title and a body on a whole page. `heading` is a section's title, and `panel`
    a box round a card. `portrait` frames a picture, and `number` a value that is read in play.
    `portrait_size` is a picture's width and height, as multiples of the text's size.
    `stand_in` gives a picture for a name that has no portrait, and `backdrop` a pale pattern.
    `icons` lead the facts that have those labels. `card` replaces the usual card: it is given
    a person, her picture, the block of her facts and the text's size.
    """

    theme: Theme
    page: Callable[[Stock, str, Block], Frame]
    heading: Callable[[str], Block]
    panel: Callable[[Block], Block] = _plain_panel
    portrait: Callable[[Block], Block] = lambda picture: picture
    number: Callable[[Block], Block] = lambda value: Panel(value, fill="tint", radius=3)
    portrait_size: tuple[float, float] = (6.2, 6.9)
    stand_in: Callable[[str], Block | None] = lambda name: None
    backdrop: Callable[[Box], list[Item]] = lambda box: []
    icons: Mapping[str, Frame] = {}
    card: Callable[[Npc, Block | None, Block, float], Block] | None = None

    def room(self, stock: Stock, title: str) -> Box:
        """The box that a page gives to its body."""
        boxes: list[Box] = []

        def probe(box: Box) -> list[Item]:
            boxes.append(box)
            return []

        self.page(stock, title, Draw(probe).grow())
        return boxes[0]


def note_lines() -> Block:
    """Takes the spare height, and rules as many writing lines as fit in it."""

    def paint(box: Box) -> list[Item]:
        lines = int(box.height / LEAST_PITCH)
        levels = (box.y + box.height * number / lines - 2 for number in range(1, lines + 1))
        return [line([(box.x, y), (box.right, y)], "rule", 0.4) for y in levels]

    return Draw(paint).grow()
