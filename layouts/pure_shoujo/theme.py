"""Pure Shoujo's colours and type."""

from printkit.page import CONDENSED, SANS, Frame, Style, Theme, art, family

TITLE = "Pure Shoujo"
CREDIT = "Pure Shoujo © 2002 Mendel Schmiedekamp. An unofficial play aid."

ROSE = {"accent": "#bd1659", "tone": "#f4a0be", "tint": "#fde7ef"}
CORAL = {"accent": "#bf3f12", "tone": "#fbb37f", "tint": "#fff0dc"}
TEAL = {"accent": "#0b6b6b", "tone": "#86d3c5", "tint": "#e0f6f0"}
VIOLET = {"accent": "#4a3a9e", "tone": "#b5a8ee", "tint": "#eeeafd"}

DISPLAY = family("sansita-swashed/SansitaSwashed_700Bold.ttf")

LOGO = Style(DISPLAY, 30, "accent", leading=1.05, floor=12)
HEADING = Style(DISPLAY, 14, "accent", leading=1.15)
BODY = Style(SANS, 10, leading=1.25, avoid_runts=True)
PROMPT = Style(CONDENSED, 8.5, leading=1.17)
LABEL = Style(CONDENSED, 8, "accent", leading=1.1, bold=True)
SMALL = Style(CONDENSED, 8, leading=1.1)
FOOTNOTE = SMALL.but(size=7.5)
SPEECH = Style(CONDENSED, 8, leading=1.08, bold=True, italic=True, align="centre", floor=7)

_NEUTRALS = {"ink": "#2b1b2e", "muted": "#65566a", "rule": "#8f7c8b", "pen": "#23306e"}


def _theme(palette: dict[str, str]) -> Theme:
    return Theme(_NEUTRALS | palette, heading=LOGO, body=BODY, label=LABEL)


THEME = _theme(ROSE)
MAHO_THEME, MECHA_THEME = _theme(VIOLET), _theme(TEAL)
THEMES = (THEME, MAHO_THEME, _theme(CORAL), MECHA_THEME)


def drawing(name: str) -> Frame:
    return art(f"pure_shoujo/{name}")


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"
