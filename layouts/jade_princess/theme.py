"""Jade, cinnabar and gold, and the type that goes with them."""

import re
from functools import cache

from printkit.page import (
    CONDENSED,
    HANDWRITING,
    SERIF,
    Content,
    Frame,
    Icon,
    Span,
    Style,
    Theme,
    art,
    family,
    markup,
)

TITLE = "Jade Princess"
CREDIT = "An unofficial play aid for Jade Princess, whose rules name no author."

JADE, CINNABAR, GOLD, WASH = "accent", "second", "gold", "tint"

DISPLAY = family("philosopher/Philosopher_700Bold.ttf", fallback=SERIF)

# Bold, so that a word which the display face lacks falls back to the same weight.
MASTHEAD = Style(DISPLAY, 30, JADE, leading=1.05, bold=True)
HEADING = Style(DISPLAY, 13.5, JADE, leading=1.1)
FIGURE = Style(DISPLAY, 15, JADE, leading=1.1, align="centre")
BODY = Style(SERIF, 10, leading=1.2, avoid_runts=True)
PROMPT = Style(SERIF, 9.5, leading=1.15, floor=9)
LABEL = Style(CONDENSED, 8, JADE, leading=1.15, bold=True, upper=True, tracking=0.05)
KICKER = LABEL.but(size=9, colour=CINNABAR, tracking=0.2)
SMALL_PRINT = Style(CONDENSED, 7.5)
ENTRY = HANDWRITING.but(size=10)

THEME = Theme(
    {
        JADE: "#14604a",
        CINNABAR: "#b02e1c",
        GOLD: "#b0832a",
        WASH: "#f0f8f3",
        "mid": "#93cbb2",
        "ink": "#18231f",
        "muted": "#4d5c56",
        "rule": "#7b9a8e",
    },
    heading=MASTHEAD,
    body=BODY,
    label=LABEL,
)


def rule_text(text: str) -> Content:
    """Rule text, with its numbers in the display face: the text face's 1 and 0 pass for letters."""
    # The last two words stay together, so that no paragraph ends on a line of one word.
    content = markup(re.sub(r" (?=\S+$)", "\u00a0", text) if text.count(" ") > 3 else text)
    parts: list[str | Span | Icon] = []
    for part in [content] if isinstance(content, str) else content:
        span = Span(part) if isinstance(part, str) else part
        assert isinstance(span, Span), "rule text has no icons"
        for i, words in enumerate(re.split(r"(\d+)", span.text)):
            figures = Span(words, colour=JADE, family=DISPLAY)
            parts.append(figures if i % 2 else span._replace(text=words))
    return parts


@cache
def drawing(name: str) -> Frame:
    return art(f"jade_princess/{name}")
