"""Tokens that turn over: Hope to a Horrible Truth, and a beaten Witch to her Grief Seed."""

from printkit import CHIT
from printkit.page import BLEED, Frame, Item, Piece, Text, ellipse, group, place_art, rect

from .portraits import WITCHES_FACES
from .theme import HEADING, LICENCE, picture, theme

# With the Witches, one sheet of either paper in whole rows.
TOKENS = 42
_GOLD, _CREAM = "#e9bb58", "#fff3c9"
_DISC = CHIT.box.inset(6.5)


def tokens(copies: int = TOKENS) -> list[Piece]:
    hope, truth = (
        _side(_emblem("hope"), "Hope", _CREAM),
        _side(_emblem("truth"), "Truth", "#35204a"),
    )
    seed = _side(_emblem("seed"), "Seed", "#cfe9e2")
    return [
        Piece("Hope and Horrible Truth", CHIT, hope, truth, theme(), copies, credit=LICENCE),
        *(
            Piece(f"Witch and Grief Seed {n}", CHIT, _witch(face), seed, theme(), credit=LICENCE)
            for n, face in enumerate(WITCHES_FACES, 1)
        ),
    ]


def _emblem(name: str) -> Item:
    return place_art(picture(name), CHIT.box.within(31, 30).moved(0, -4), "#d9c8f0")


def _witch(face: str) -> Frame:
    drawing = place_art(picture(f"witches/{face}"), _DISC.within(42, 60).moved(0, 3))
    return _side(group([drawing], clip=ellipse(_DISC).path), "Witch", "paper")


def _side(art: Item, name: str, disc: str) -> Frame:
    """All sides share a ground, which hides a miscut. Low ink keeps the middle solid."""
    box = CHIT.box
    ribbon = box.within(33, 11).moved(0, 13)
    title = Text(name, HEADING.but(size=10, colour="ink", align="centre", leading=1))
    rim = place_art(picture("token-rim"), box.inset(1.5))
    middle = [
        ellipse(_DISC, disc),
        art,
        ellipse(_DISC, None, "second", 0.6),
        rect(ribbon, _GOLD, "ink", 0.5, radius=3),
        *title.place(ribbon),
    ]
    ground = group([rect(box.inset(-BLEED), "lilac")], low_ink="omit")
    return Frame(box.width, box.height, (ground, rim, group(middle, low_ink="keep")))
