"""The built-in faces, and the panel that shows one."""

from printkit import Context, Faces
from printkit.page import Block, Box, Draw, Item, Photo, place_art
from printkit.rules.pure_shoujo import Data, Shoujo, faces

from .cast import HAIR, sketch
from .ornaments import UPRIGHT, Slant, balloon, framed, screentone
from .theme import drawing

# Each sample's drawing and mood. A teacher's drawing has its own expression.
_SAMPLES = {
    "suzi": ("pupils/long", HAIR["long"], "shy"),
    "taki": ("pupils/spiky", HAIR["spiky"], "cross"),
    "elie": ("pupils/twintails", HAIR["twintails"], "wink"),
    "nada": ("pupils/prince", HAIR["prince"], "gaze"),
    "mari": ("pupils/braids", HAIR["braids"], "calm"),
    "kolder": ("pupils/fluffy", HAIR["fluffy"], "joy"),
    "taniyama": ("staff/bun", "#c9c2d6", ""),
    "yashita": ("staff/moustache", "#b9bcc6", ""),
    "konyada": ("staff/spectacles", "#9b93c4", ""),
    "tanaka": ("staff/goggles", "#e08f62", ""),
    "benshya": ("staff/whistle", "#f0cf7a", ""),
    "tsuyuan": ("staff/cardigan", "#b99f8a", ""),
}
# A hair colour brings a complexion and a mood with it.
_COLOURINGS = {
    "black": ("#6b6285", "#fff3ea", "gaze"),
    "brown": ("#b98563", "#f6d7bb", "wink"),
    "blond": ("#ffdf8e", "#fff3ea", "joy"),
    "red": ("#f0946c", "#fdeadb", "gaze"),
    "blue": ("#a9b8ee", "#f9e0c9", "gaze"),
    "lilac": ("#cfaee6", "#fff3ea", "wink"),
    "mint": ("#b7dcc0", "#fdeadb", "joy"),
    "peach": ("#fbc4ab", "#fff3ea", "gaze"),
    "silver": ("#d9d6e3", "#f6d7bb", "calm"),
}


def _face(name: str) -> Block:
    if name in _SAMPLES:
        (body, hair, mood), skin = _SAMPLES[name], "#fff3ea"
    else:
        style, colouring = name.split("-")
        hair, skin, mood = _COLOURINGS[colouring]
        body, mood = (f"staff/{style}", "") if style in faces.STAFF else (f"pupils/{style}", mood)

    def paint(box: Box) -> list[Item]:
        at = _bust(box)
        sitter = place_art(drawing(body), at, colours={"hair": hair, "skin": skin})
        eyes = [place_art(drawing(f"moods/{mood}"), at, low_ink="keep")] if mood else []
        return [sitter, *eyes]

    return Draw(paint)


def _bust(box: Box) -> Box:
    """Where a figure stands so that the foot of `box` crops it at the chest."""
    width = min(box.width * 1.25, box.height * 0.92)
    return Box(box.centre[0] - width / 2, box.bottom - width * 1.07, width, width * 1.35)


FACES: Faces[Shoujo, Data] = Faces(
    faces.DEALT, _face, faces.RESERVED, faces.suiting, traits=lambda name: name.split("-")
)


def own_portrait(context: Context[Data], character: Shoujo) -> Block | None:
    """A sample character is known by name, so that she needs no `portrait` key."""
    if character.name in faces.SAMPLES:
        return context.portraits([character])[0]
    return context.portrait(character)


def sitter(portrait: Block, box: Box) -> list[Item]:
    """A user's picture fills `box`; a built-in face stands on screentone."""
    ground = [] if isinstance(portrait, Photo) else [screentone(box.inset(-6), 2.6, 0)]
    return [*ground, *portrait.place(box)]


def portrait_panel(portrait: Block | None, slant: Slant = UPRIGHT, outline: str = "bob") -> Block:
    """With no portrait, it has the `outline` of a pupil to draw over."""

    def paint(box: Box) -> list[Item]:
        if portrait:
            whole = box.inset(0, -max(map(abs, slant)) / 2)
            return framed(slant.corners(box), sitter(portrait, whole))
        at = _bust(box.inset(17, 0, 0))
        speech = box.inset(5, 0, 0).within(48, 17, 0.5, 0)
        picture = [sketch(outline, at.centre[0], at.y, at.width)]
        return framed(slant.corners(box), [*picture, *balloon("Draw me!", speech, box.centre)])

    return Draw(paint)
