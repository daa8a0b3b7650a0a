"""Soulgem's colours, type and icons: a storybook contract in violet and brass."""

from functools import cache

from printkit.page import (
    CONDENSED,
    HANDWRITING,
    SERIF,
    Frame,
    Icon,
    Style,
    Text,
    Theme,
    art,
    family,
    markup,
    tint,
)

TITLE = "Don’t Lose Your Soulgem"
LICENCE = "CC BY-SA 3.0"
CREDIT = (
    f"Unofficial. Adapted from {TITLE}, a hack of Don’t Rest Your Head. "
    f"{LICENCE}, creativecommons.org/licenses/by-sa/3.0"
)

DISPLAY = family("almendra/Almendra_700Bold.ttf", fallback=SERIF)

BANNER = Style(DISPLAY, 34, "accent", leading=1.1, floor=16)
HEADING = Style(DISPLAY, 15, "accent", leading=1.1)
SUBHEADING = HEADING.but(size=13)
QUESTION = Style(DISPLAY, 13, "accent", leading=1.05)
BODY = Style(SERIF, 10, leading=1.2, paragraph_gap=0.25, avoid_runts=True)
ASIDE = BODY.but(colour="muted", italic=True)
ANSWER = HANDWRITING.but(size=12, avoid_runts=True)
LABEL = Style(CONDENSED, 8.5, "brass", bold=True, upper=True, tracking=0.09)
FOOTNOTE = Style(CONDENSED, 7.5, "ink", leading=1.15)

_ACCENTS = {
    "": "#5d2f91",
    "guardian": "#1c6670",
    "prodigy": "#a02463",
    "wallflower": "#3f4aa3",
    "keeper": "#3f6626",
    "seeker": "#1c568c",
    "rebel": "#a3262c",
    "wishgranter": "#6b2470",
}
# Each pool has one colour and one icon, on every page.
_POOLS = {"emotion": "#b82c5c", "physical": "#1d7168", "magic": "#5d2f91", "entropy": "#2a1a35"}


@cache
def theme(playbook: str = "") -> Theme:
    """Each playbook has an accent of its own."""
    accent = _ACCENTS[playbook]
    colours = {
        "ink": "#2a1a35",
        "muted": "#4f425b",
        "rule": "#93889e",
        "accent": accent,
        "tint": tint(accent, 0.09),
        "lilac": "#b9a0dc",
        "second": "#a9782b",
        "brass": "#70490c",
        **_POOLS,
    }
    return Theme(colours, heading=BANNER.but(size=24), body=BODY, label=LABEL)


def picture(name: str) -> Frame:
    return art(f"soulgem/{name}")


@cache
def _icons() -> dict[str, Icon]:
    colours = {"hate": "accent", "horror": "accent", **{pool: pool for pool in _POOLS}}
    return {name: Icon(picture(name), colour, 0.85) for name, colour in colours.items()}


def prose(text: str, style: Style = BODY) -> Text:
    """Our own text, with its bold and its icons. Never for a user's words."""
    return Text(markup(text, _icons()), style)
