"""Bakarina's colours and type: rococo pastels and gilt, with black and crimson for doom."""

from functools import cache

from printkit.page import SERIF, Style, Theme, family
from printkit.rules.bakarina.model import DEATH, MOODS

# The roles that the art is painted in, and what each suit gives them.
_TONE_ROLES = ("suit-deep", "suit-dark", "suit", "suit-soft", "suit-pale")
_TONES = {
    "grace": "#2f1b52 #54348c #8662bf #bda3e0 #e9def6",
    "wit": "#14284f #21508f #4a86c5 #9cc4e8 #dcecf8",
    "nerve": "#4d2410 #a3520a #dc8a26 #f4c071 #fdebc8",
    "sweets": "#54152f #a82a5c #e2648f #f5abc2 #fde3ea",
    "grit": "#12352a #246643 #54a06a #a5d3a0 #e2f2d7",
    DEATH: "#120a10 #2e1520 #6b1426 #b31f35 #e7b9b0",
}
_FLORA_ROLES = ("bloom", "bloom-dark", "bloom-pale", "leaf", "leaf-dark", "leaf-pale")
_FLORA = {
    "grace": "#e8638f #b13566 #f9bfd0 #5f9c86 #35665f #a6cdb2",
    "wit": "#ee6f7b #b83c52 #fbc4c4 #4f9d8c #28645f #a3d2bd",
    "nerve": "#d9484a #9e2833 #f8b5a0 #869a45 #4f642f #c5cf87",
    "sweets": "#d8345f #9c1c45 #fcc9d4 #6ba583 #3b6b58 #b2d6b3",
    "grit": "#ea6a80 #b23a58 #fac6c8 #6fae55 #37753f #bfde92",
    DEATH: "#d92640 #8c1228 #f08a88 #4a3a45 #241820 #7c6672",
}

# The palette of whatever belongs to no suit: backs, the box and the rules.
HOUSE_SUIT = "sweets"
MOOD_SUITS = dict(zip(MOODS, ("nerve", "grace", "wit", "sweets", "grit"), strict=True))


@cache
def suit_colours(suit: str) -> dict[str, str]:
    """Role overrides that repaint art, and text in a `suit-` role, for one suit."""
    values = f"{_TONES[suit]} {_FLORA[suit]}".split()
    colours = dict(zip(_TONE_ROLES + _FLORA_ROLES, values, strict=True))
    if suit == DEATH:
        colours |= {"ribbon": "crimson", "on-ribbon": "paper"}
    return colours


DISPLAY = family("berkshire-swash/BerkshireSwash_400Regular.ttf", fallback=SERIF)
# The display face has old-style figures, which are hard to compare at a glance.
FIGURES = family("dm-serif-display/DMSerifDisplay_400Regular.ttf")

HEADING = Style(DISPLAY, 20, "accent", leading=1.15)
BODY = Style(SERIF, 10.5, avoid_runts=True)
LABEL = Style(SERIF, 7.5, "suit-dark", bold=True, upper=True, tracking=0.08, leading=1.1)
FLAVOUR = Style(SERIF, 9.5, italic=True, align="centre", leading=1.12, floor=8)

THEME = Theme(
    {
        "ink": "#33202e",
        "muted": "#6a5563",
        "accent": "#a82a5c",
        "rule": "#a87a2c",
        "gold": "#e2b657",
        "gold-pale": "#f9e3a1",
        "cream": "#fff8ea",
        "crimson": "#a8142c",
        "ribbon": "#fff8ea",
        "on-ribbon": "#33202e",
        **suit_colours(HOUSE_SUIT),
        **{suit: suit_colours(suit)["suit-dark"] for suit in _TONES},
        **{f"{suit}-pale": suit_colours(suit)["suit-pale"] for suit in _TONES},
    },
    heading=HEADING,
    body=BODY,
    label=LABEL,
)
