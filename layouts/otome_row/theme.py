"""The zine's colours and type: stencil letters and one hot colour."""

from printkit.page import (
    CONDENSED,
    HANDWRITING,
    Art,
    Block,
    Frame,
    Style,
    Text,
    Theme,
    art,
    family,
    markup,
)

CREDIT = "An unofficial play aid for Otome Row, whose author is not named in its text."

STENCIL = family("saira-stencil-one/SairaStencilOne_400Regular.ttf", fallback=CONDENSED)

DISPLAY = Style(STENCIL, 14, "ink", leading=1.0, upper=True, tracking=0.02)
BODY = Style(CONDENSED, 10, leading=1.22, avoid_runts=True)
LABEL = Style(CONDENSED, 8, "ink", leading=1.1, bold=True, upper=True, tracking=0.06)
SMALL = Style(CONDENSED, 8, "muted", leading=1.15, avoid_runts=True)
SCRAWL = HANDWRITING.but(size=11, colour="accent", floor=10)
CENTRED = DISPLAY.but(align="centre")

THEME = Theme(
    {
        "ink": "#161316",
        # The paint is too bright to read as small type, which takes the darker accent.
        "spray": "#ff5f00",
        "accent": "#c23c00",
        "tint": "#ffe3cf",
        "muted": "#5c565c",
        "rule": "#8f888f",
        "pen": "#1d2350",
    },
    heading=DISPLAY,
    body=BODY,
    label=LABEL,
)


def drawing(name: str) -> Frame:
    return art(f"otome_row/{name}")


def picture(name: str, colour: str | None = None) -> Block:
    return Art(drawing(name), colour)


def prose(text: str, style: Style = BODY) -> Text:
    return Text(markup(text), style)
