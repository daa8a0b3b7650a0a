"""The girls: each playbook's figure, the window that holds a portrait, and the cover's company."""

from functools import cache

from printkit import Faces
from printkit.page import (
    Block,
    Box,
    Draw,
    Frame,
    Item,
    Pen,
    Shape,
    Text,
    art_sheet,
    ellipse,
    group,
    line,
    line_drawing,
    place_art,
    shift,
    tint,
)
from printkit.rules.soulgem import Data, Signatory
from printkit.rules.soulgem.numbers import EMOTION_DICE

from .theme import LABEL, picture

_GIRLS_FACES = (
    *("acorn", "aster", "bramble", "camellia", "clover", "cocoa", "daisy", "fern"),
    *("foxglove", "hazel", "heather", "holly", "iris", "ivy", "juniper", "laurel"),
    *("lily", "maple", "marigold", "moss", "nettle", "olive", "peony", "plum"),
    *("poppy", "rowan", "snowdrop", "sorrel", "tansy", "willow"),
)
# Hikari's, and the starter file's.
_SAMPLES_FACES = ("ribbon", "harbour")
WITCHES_FACES = (
    *("teapot", "spool", "trophy", "clock", "letter", "rose"),
    *("cage", "mirror", "candle", "umbrella", "book", "mask"),
)

_KEYSTONE = 38.0
_SILL = 4.0
# The middle of the head in a figure's drawing. Every layer is drawn about that point.
_HEAD = (92, 76)
# In that drawing: how much of it a small window shows, and the colour of its lines.
_BUST_WIDTH, _BUST_TOP, _OUTLINE = 124, 8, "#2a1a35"
# In shares of the window's width, from its top left corner.
_SPARKS = ((0.17, 0.27, 0.07), (0.84, 0.3, 0.085), (0.93, 0.52, 0.05), (0.07, 0.56, 0.045))


# In shares of the picture's height.
_GEM, _DIAL, _CREATURE, _GIRL = 0.2, 0.8, 0.37, 0.63
# In shares of the picture: where each gem hangs, from the brightest, and each spark with its size.
_GEMS = ((0.06, 0.1), (0.2, 0.02), (0.8, 0.02), (0.94, 0.1))
_SKY = ((0.01, 0.04, 9), (0.125, 0.07, 13), (0.29, 0.04, 10), (0.26, 0.24, 8))
# Where each girl stands, across and how far back.
_GIRLS = (
    ("wallflower", 0.225, 0.04),
    ("keeper", 0.79, 0.04),
    ("guardian", 0.095, 0),
    ("rebel", 0.925, 0),
    ("seeker", 0.355, 0),
    ("prodigy", 0.655, 0),
)


def figure(archetype: str, portrait: Block | None) -> Block:
    """She steps out in front of her window. A built-in face takes the playbook's costume."""
    if not (drawing := _drawing(archetype, portrait)):
        return framed_portrait(portrait, archetype)

    def paint(box: Box) -> list[Item]:
        height = min(box.height - _KEYSTONE * 0.6, box.width * drawing.height / drawing.width)
        return [
            *_window(box),
            *_frame(box, archetype),
            _girl(drawing, box.within(box.width, height, down=1)),
        ]

    return Draw(paint)


def bust(archetype: str, portrait: Block | None) -> Block | None:
    """The top of the figure on her sheet, if it has one."""
    if not archetype or not (drawing := _drawing(archetype, portrait)):
        return portrait

    def paint(box: Box) -> list[Item]:
        scale = box.width / _BUST_WIDTH
        width, height = drawing.width * scale, drawing.height * scale
        return [_girl(drawing, box.within(width, height, down=0).moved(0, -_BUST_TOP * scale))]

    return Draw(paint)


def _drawing(archetype: str, portrait: Block | None) -> Frame | None:
    if isinstance(portrait, _Face) and portrait.is_girl:
        return _dressed(archetype, portrait.name)
    return None if portrait else picture(f"girls/{archetype}")


def _girl(drawing: Frame, box: Box) -> Item:
    """Low ink would keep a plait's small locks dark, so she prints as a line drawing."""
    return place_art(drawing, box)._replace(low_ink=line_drawing(drawing, _OUTLINE))


@cache
def _dressed(archetype: str, face: str) -> Frame:
    """The playbook's figure with the hair, head and skin of that face."""
    whole, hers = picture(f"girls/{archetype}"), art_sheet(f"soulgem/faces/{face}")
    layers = {**art_sheet(f"soulgem/girls/{archetype}"), "hair": hers["hair"], "head": hers["head"]}
    neck = hers["body"].items[0]
    assert isinstance(neck, Shape) and neck.fill
    items = [item for layer in layers.values() for item in layer.items]
    girl = group(items, shift(*_HEAD), colours={"skin": neck.fill})
    return Frame(whole.width, whole.height, (girl,))


def framed_portrait(portrait: Block | None, emblem: str) -> Block:
    """With no portrait, the window is left white to draw in."""

    def paint(box: Box) -> list[Item]:
        glass = _glass(box)
        if portrait is None:
            prompt = Text("Draw her here", LABEL.but(align="centre"), valign="bottom")
            return [*_sparks(glass), *prompt.place(glass.inset(6)), *_frame(box, emblem)]
        shown = group(portrait.place(glass), clip=_arch(glass).path())
        return [*_window(box), shown, *_frame(box, emblem)]

    return Draw(paint)


def cameo(portrait: Block) -> Block:
    """A small window, for the Wishgranter's pages."""

    def paint(box: Box) -> list[Item]:
        arch = _arch(box).path()
        shown = group(portrait.place(box), clip=arch)
        return [Shape(arch, "tint"), shown, Shape(arch, None, "second", 1)]

    return Draw(paint)


class _Face(Block):
    """As wide as its box. A short box crops the foot of the picture, and a tall one has sky."""

    def __init__(self, name: str) -> None:
        self.name, self.is_girl = name, name not in WITCHES_FACES

    def draw(self, box: Box) -> list[Item]:
        drawing = picture(f"{'faces' if self.is_girl else 'witches'}/{self.name}")
        height = box.width * drawing.height / drawing.width
        at = box.within(box.width, height, down=1 if height < box.height else 0.1)
        return [
            group(
                [_girl(drawing, at) if self.is_girl else place_art(drawing, at)],
                clip=Pen().rect(box).path(),
            )
        ]


FACES: Faces[Signatory, Data] = Faces(
    _GIRLS_FACES,
    _Face,
    reserved=(*_SAMPLES_FACES, *WITCHES_FACES),
    suiting=lambda who, data: () if who.is_wishgranter else _GIRLS_FACES,
)


def _glass(box: Box) -> Box:
    return box.inset(_KEYSTONE * 0.35 + _SILL, _SILL * 2, _SILL)


def _arch(box: Box) -> Pen:
    radius = box.width / 2
    middle, spring, pull = box.x + radius, box.y + radius, radius * 0.448
    pen = Pen().move(box.x, box.bottom).line(box.x, spring)
    pen.curve(box.x, box.y + pull, box.x + pull, box.y, middle, box.y)
    pen.curve(box.right - pull, box.y, box.right, box.y + pull, box.right, spring)
    return pen.line(box.right, box.bottom).close()


def _window(box: Box) -> list[Item]:
    """The moon over the town."""
    glass, town = _glass(box), picture("town")
    width = glass.width
    moon = ellipse(glass.within(width * 0.8, width * 0.8, down=0.25), "paper")
    roofs = place_art(town, glass.within(width, width * town.height / town.width, down=1))
    return [
        group([Shape(_arch(glass).path(), tint("accent", 0.13)), moon, roofs], low_ink="omit"),
        *_sparks(glass),
    ]


def _sparks(glass: Box) -> list[Item]:
    width = glass.width
    places = (
        Box(glass.x + x * width, glass.y + y * width, 0, 0).inset(-size * width / 2)
        for x, y, size in _SPARKS
    )
    return [place_art(picture("spark"), place) for place in places]


def _frame(box: Box, emblem: str) -> list[Item]:
    glass = _glass(box)
    return [
        Shape(_arch(glass).path(), None, "second", 1.2),
        Shape(_arch(glass.inset(-_SILL)).path(), None, "second", 0.5),
        place_art(picture(emblem), box.within(_KEYSTONE, _KEYSTONE, down=0)),
    ]


def company(box: Box) -> list[Item]:
    """Six girls and the Wishgranter stand before a clock, while the gems above them go dark."""
    size, dial, creature, girl = (box.height * s for s in (_GEM, _DIAL, _CREATURE, _GIRL))
    face = box.within(dial, dial, down=0.1)
    items: list[Item] = [
        group(
            [ellipse(box.within(box.width, box.height * 0.13, down=1.02), "tint")], low_ink="omit"
        ),
        place_art(picture("dial"), face),
        place_art(
            picture("gem-0"), face.within(dial * 0.46, dial * 0.46, down=0.42), low_ink="keep"
        ),
    ]
    for lost, (across, down) in zip(range(EMOTION_DICE + 1), _GEMS, strict=True):
        x, y = box.x + box.width * across, box.y + box.height * down
        gem = Box(x - size / 2, y, size, size)
        items.append(line([(x, box.y - 6), (x, y + 2)], "second", 1.3, dash=(3.5, 1.5)))
        items.append(place_art(picture(f"gem-{lost}"), gem, low_ink="keep"))
    for across, down, size in _SKY:
        sparks = (box.within(size, size, side, down) for side in (across, 1 - across))
        items += (place_art(picture("spark"), spark) for spark in sparks)
    for name, across, back in _GIRLS:
        x, y = box.x + box.width * across, box.bottom - box.height * back
        items.append(_girl(picture(f"girls/{name}"), Box(x - girl / 2, y - girl, girl, girl)))
    return [*items, place_art(picture("creature"), box.within(creature, creature, down=0.97))]
