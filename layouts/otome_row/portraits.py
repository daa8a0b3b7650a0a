"""Faces. A seat has the same one on the cover, the gang sheet and her standee."""

from printkit.page import Block, Box, Draw, Item, Text, line, place_art
from printkit.rules import PARTY_SIZE

from .theme import SMALL, drawing

FOES = (("boss", "Boss"), ("mooks", "Mooks"), ("cop", "Cops"))
_HEIGHTS_CM = (180, 170, 160, 150, 140)


def face(seat: int) -> str:
    return f"girl-{seat % PARTY_SIZE + 1}"


def standing(portrait: str) -> Block:
    """As large as fits, on the floor of its box."""

    def paint(box: Box) -> list[Item]:
        bust = drawing(portrait)
        height = min(box.height, box.width * bust.height / bust.width)
        return [place_art(bust, box.within(box.width, height, down=1))]

    return Draw(paint)


def height_chart() -> Block:
    """The wall of a police line-up."""

    def paint(box: Box) -> list[Item]:
        items: list[Item] = []
        for step, height in enumerate(_HEIGHTS_CM):
            y = box.y + 6 + step * (box.height - 8) / len(_HEIGHTS_CM)
            items.append(line([(box.x + 16, y), (box.right, y)], "rule", 0.4))
            items += Text(str(height), SMALL.but(size=7)).place(Box(box.x + 2, y - 4, 14, 9))
        return items

    return Draw(paint)
