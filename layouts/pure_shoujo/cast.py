"""The eight pupils who act out the pictures. Any mood and any arms fit any of them."""

from typing import NamedTuple

from printkit.page import Box, Item, group, place_art, turn

from .theme import drawing

GIRLS = ("long", "twintails", "braids", "bob")
BOYS = ("prince", "spiky", "fluffy", "neat")

HAIR = {
    "long": "#f9bfd2",
    "twintails": "#ffdf8e",
    "braids": "#d9a583",
    "bob": "#a9b8ee",
    "prince": "#f8e7b4",
    "spiky": "#f0946c",
    "fluffy": "#b7dcc0",
    "neat": "#dcd8ea",
}


class Pose(NamedTuple):
    """A figure looks right unless `left`, and leans the way that it looks."""

    mood: str
    arms: str = ""
    profile: bool = False
    left: bool = False
    lean: float = 0


def figure(who: str, pose: Pose, x: float, top: float, width: float) -> Item:
    """From the waist up, centred on `x`."""
    layers = ("profiles/", "profiles/mood-", "profiles/arm-")
    layers = layers if pose.profile else ("pupils/", "moods/", "arms/")
    names = zip(layers, (who, pose.mood, pose.arms), strict=True)
    drawings = [drawing(folder + name) for folder, name in names if name]
    box = Box(x - width / 2, top, width, width * drawings[0].height / drawings[0].width)
    colours = {"hair": HAIR[who]}
    if who in BOYS:
        colours |= {"sleeve": "accent", "cuff": "paper"}
    else:
        colours |= {"cuff": "accent"}
    placed = [place_art(layer, box, colours=colours, flip_x=pose.left) for layer in drawings]
    # Hollow eyes stare, so the mood keeps its little ink.
    placed[1] = placed[1]._replace(low_ink="keep")
    return group(placed, turn(-pose.lean if pose.left else pose.lean, (x, top + width * 0.8)))


def sketch(who: str, x: float, top: float, width: float) -> Item:
    """A pale outline with no face, for a player to draw over."""
    body = drawing(f"pupils/{who}")
    box = Box(x - width / 2, top, width, width * body.height / body.width)
    white = dict.fromkeys(("hair", "skin", "blush", "gold"), "paper")
    pale = place_art(body, box, colours={**white, "accent": "tint", "tone": "tint"})
    return group([pale], colours={"ink": "tone"}, low_ink="keep")


def couple(box: Box, pair: int, moods: tuple[str, str], width: float) -> list[Item]:
    """A girl, and a boy who has turned to look at her, cropped at the chest by `box`."""
    x, top = box.centre[0], box.bottom - width * 1.1
    his = Pose(moods[1], "rest", profile=True, left=True)
    return [
        figure(BOYS[pair % 4], his, x + width * 0.42, top - 1, width),
        figure(
            GIRLS[pair % 4],
            Pose(moods[0], "peace" * (pair % 2), left=True),
            x - width * 0.4,
            top,
            width,
        ),
    ]
