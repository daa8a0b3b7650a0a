"""Faces, and how a portrait stands on a page."""

from collections.abc import Sequence
from random import Random

from printkit import Context, Faces
from printkit.page import Block, Box, Draw, Item, Panel, Photo, Text, line, place_art
from printkit.rules.otome_row import Data, Otome

from .theme import LABEL, drawing

FOES = (("boss", "Boss"), ("mooks", "Mooks"), ("cop", "Cops"))
# Character files store these names.
_GIRLS = (
    *("afro", "bandana", "beanie", "beehive", "beret", "bow", "braids", "buns", "cap", "curls"),
    *("curtain", "headphones", "helmet", "hood", "locs", "mohawk", "spikes", "topknot"),
    *("twintails", "undercut"),
)
_PREGENS = ("mask", "goggles", "ponytail", "quiff")
_FOES = (
    *("boss", "bruiser", "cop", "detective", "developer", "fox", "heiress", "prefect"),
    *("masks", "mooks", "patrol", "suits"),
)
_SCALE = LABEL.but(tracking=0)
_SNAPSHOT = 1.13
# In a smaller face, low ink would hollow some locks of hair and leave others solid.
_LEAST_HOLLOW = 80
_HEIGHTS_CM = (180, 170, 160, 150, 140)


def standing(art: str) -> Block:
    """A drawing as large as fits, on the floor of its box."""

    def paint(box: Box) -> list[Item]:
        bust = drawing(art)
        height = min(box.height, box.width * bust.height / bust.width)
        place = box.within(box.width, height, down=1)
        return [place_art(bust, place, low_ink="keep" if height < _LEAST_HOLLOW else "auto")]

    return Draw(paint)


def face(name: str) -> Block:
    return standing(f"faces/{name}")


FACES: Faces[Otome, Data] = Faces(_GIRLS, face, reserved=(*_PREGENS, *_FOES))
OUTLINE = standing("bust")


def gang_faces(context: Context[Data], gang: Sequence[Otome]) -> list[Block | None]:
    """The gang's portraits. Even a girl still to be made has a face, to tell her standee by."""
    return context.portraits(FACES.dealt(gang, context.data, lambda girl: Random(girl.name)))


def posed(portrait: Block | None) -> Block:
    """A photo is a snapshot in the shape of a face. With no portrait, an outline to draw on."""
    if not isinstance(portrait, Photo):
        return portrait or OUTLINE

    def paint(box: Box) -> list[Item]:
        height = min(box.height, box.width * _SNAPSHOT)
        snapshot = Panel(portrait, padding=height * 0.035, fill="paper", stroke="ink")
        return snapshot.place(box.within(height / _SNAPSHOT, height, down=1))

    return Draw(paint)


def height_chart() -> Block:
    """The wall of a police line-up."""

    def paint(box: Box) -> list[Item]:
        items: list[Item] = []
        for step, height in enumerate(_HEIGHTS_CM):
            y = box.y + 6 + step * (box.height - 8) / len(_HEIGHTS_CM)
            items.append(line([(box.x + 18, y), (box.right, y)], "rule", 0.4))
            items += Text(str(height), _SCALE).place(Box(box.x + 2, y - 4.5, 16, 9))
        return items

    return Draw(paint)
