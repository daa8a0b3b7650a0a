"""The eight pupils who act out the pictures. Any mood fits any of them."""

from printkit.page import Box, Item, group, place_art, turn

from .theme import drawing

GIRLS = ("long", "twintails", "braids", "bob")
BOYS = ("prince", "spiky", "fluffy", "neat")

_HAIR = {
    "long": "#f9bfd2",
    "twintails": "#ffdf8e",
    "braids": "#d9a583",
    "bob": "#a9b8ee",
    "prince": "#f8e7b4",
    "spiky": "#f0946c",
    "fluffy": "#b7dcc0",
    "neat": "#dcd8ea",
}


def figure(
    who: str, mood: str, x: float, top: float, width: float, *, left: bool = False, lean: float = 0
) -> Item:
    """Head and shoulders centred on `x`, looking right unless `left`, leaning that way."""
    body = drawing(f"cast-{who}")
    box = Box(x - width / 2, top, width, width * body.height / body.width)
    layers = [
        place_art(layer, box, colours={"hair": _HAIR[who]}, flip_x=left)
        for layer in (body, drawing(f"mood-{mood}"))
    ]
    return group(layers, turn(-lean if left else lean, (x, top + width * 0.8)))


def sketch(who: str, x: float, top: float, width: float) -> Item:
    """A pale outline with no face, for a player to draw over."""
    body = drawing(f"cast-{who}")
    box = Box(x - width / 2, top, width, width * body.height / body.width)
    white = dict.fromkeys(("hair", "skin", "blush", "gold"), "paper")
    pale = place_art(body, box, colours={**white, "accent": "tint", "tone": "tint"})
    return group([pale], colours={"ink": "tone"}, low_ink="keep")


def couple(box: Box, pair: int, moods: tuple[str, str], width: float) -> list[Item]:
    """A girl and a boy side by side, cropped at the chest by the foot of `box`."""
    x, top = box.centre[0], box.bottom - width * 1.08
    return [
        figure(BOYS[pair % 4], moods[1], x + width * 0.34, top - 4, width, left=True, lean=4),
        figure(GIRLS[pair % 4], moods[0], x - width * 0.34, top, width, lean=5),
    ]
