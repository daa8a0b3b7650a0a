"""Colours as designers type them, and the shades that go with a card's accent."""

import colorsys
import math
import re
from collections.abc import Collection, Iterable, Sequence, Set
from functools import cache
from zlib import crc32

from printkit.inputs.records import plain_key
from printkit.page.colours import WHITE, Palette, Rgb, Roles, contrast, mix, tint, to_hex

NAMED = {
    "black": "#000000",
    "white": WHITE,
    "grey": "#6b7078",
    "gray": "#6b7078",
    "silver": "#aab0b8",
    "red": "#b8322c",
    "orange": "#d9701a",
    "yellow": "#f0c230",
    "gold": "#c9982b",
    "green": "#35803f",
    "teal": "#1a7a7c",
    "cyan": "#2aa9c9",
    "blue": "#2a62ad",
    "navy": "#1f3566",
    "purple": "#6f4199",
    "violet": "#8456bd",
    "magenta": "#b52a86",
    "pink": "#e0669a",
    "brown": "#7a5233",
    "cream": "#faf3e0",
}
SHADES = ("accent", "tint", "soft", "mid", "strong", "deep")
_NIGHT = "#14121c"
_VISIBLE = 1.6  # Contrast on white.
_ALIKE, _FAVOURITES = 0.3, 7
_READABLE = 5.6  # Contrast on white. It still gives 4.5:1 on the tint.


def parse_colour(text: str, roles: Collection[str] = ()) -> str | None:
    """`#c33`, `cc3333`, `red` or one of `roles`; any of them with a strength, as in `red 20%`."""
    word, _, strength = text.strip().lower().partition(" ")
    colour: str | None = NAMED.get(word)
    if plain_key(word) in roles:
        colour = plain_key(word)
    elif re.fullmatch("#[0-9a-f]{3}|#?[0-9a-f]{6}", word):
        colour = "#" + word.lstrip("#")
    if colour is None or not strength:
        return colour
    share = re.fullmatch(r"\s*(100|[0-9]{1,2})\s*%", strength)
    return tint(colour, int(share[1]) / 100) if share else None


def stops_in(text: str) -> list[str]:
    """The colours of `red to {Colour}`. A column's name may have a "to" of its own."""
    return re.split(r"\s+to\s+(?![^{}]*\})", text.strip(), flags=re.IGNORECASE)


def is_code(cell: str) -> bool:
    """Whether a cell is a colour code, valid or not, rather than a colour's name."""
    if cell.lower().startswith(("#", "0x", "rgb(", "rgba(", "hsl(")):
        return True
    return cell.lower() not in NAMED and parse_colour(cell) is not None


@cache
def shades(accent: str, vivid: bool = False) -> Roles:
    """Light to dark. `strong` is the accent, darkened enough to contrast with white.

    It is darkened with black, which dulls a pale colour, unless the shades are `vivid`.
    """
    palette = Palette()
    if vivid:
        base, strong = (_deepened(palette[accent], least) for least in (_VISIBLE, _READABLE))
    else:
        darker = (mix(accent, _NIGHT, share / 20) for share in range(20, -1, -1))
        strong = next(c for c in darker if contrast(palette[c], palette[WHITE]) >= _READABLE)
        # A white or very pale accent would have no tints to draw with.
        base = accent if contrast(palette[accent], palette[WHITE]) > 1.4 else strong
    made = (base, tint(base, 0.13), tint(base, 0.36), tint(base, 0.66), strong)
    colours = (*made, mix(strong, _NIGHT, 0.52))
    return tuple((role, to_hex(palette[c])) for role, c in zip(SHADES, colours, strict=True))


def _deepened(colour: Rgb, least: float) -> str:
    """The same hue, just dark enough to have that contrast with white."""
    hue, light, saturation = colorsys.rgb_to_hls(*colour)
    steps = (
        colorsys.hls_to_rgb(hue, light * n / 50, min(saturation, 0.7)) for n in range(49, -1, -1)
    )
    return to_hex(next(c for c in (colour, *steps) if contrast(c, (1, 1, 1)) >= least))


def unlike(choices: Sequence[str], taken: Iterable[str]) -> Sequence[str]:
    """The choices that are clearly unlike every taken colour; or all of them, if none is."""
    palette = Palette()
    near = [palette[colour] for colour in set(taken)]
    far = [c for c in choices if all(math.dist(palette[c], other) > _ALIKE for other in near)]
    return far or choices


def deal(
    names: Iterable[str], choices: Sequence[str], taken: Set[str] = frozenset()
) -> dict[str, str]:
    """A choice for each name, with no repeats until they run out. The first seven are preferred.

    A name's hash picks its first choice, so the order of the names does not matter. All first
    choices are given out before any second choice, so that one clash does not cause others.
    """
    best, rest = choices[:_FAVOURITES], choices[_FAVOURITES:]
    waiting = sorted((crc32(name.encode()), name) for name in set(names))
    dealt: dict[str, str] = {}
    while waiting:
        free = set(choices) - taken or set(choices)
        # With more names than choices, they are dealt a round at a time.
        hand, waiting = waiting[: len(free)], waiting[len(free) :]
        for wish in range(len(choices)):
            for hashed, name in hand:
                choice = (
                    best[(hashed + wish) % len(best)]
                    if wish < len(best)
                    else rest[wish - len(best)]
                )
                if name not in dealt and choice in free:
                    dealt[name] = choice
                    free.remove(choice)
    return dealt
