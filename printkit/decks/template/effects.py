"""An element's gradient, outline and shadow."""

import re
from collections.abc import Callable
from typing import NamedTuple

from printkit.decks.columns.cards import Card
from printkit.decks.template.colours import stops_in
from printkit.decks.template.properties import Properties, normalised
from printkit.decks.template.scope import Scope
from printkit.page.colours import WHITE, mix
from printkit.page.frames.frame import Gradient
from printkit.page.geometry import mm
from printkit.problems import quote

_DIRECTIONS = {"down": 180.0, "up": 0.0, "right": 90.0, "left": 270.0, "radial": None}
_LENGTH = re.compile(r'\s*([+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:\s*(?:mm|cm|in|pt|px|"))?)(?=\s|$)', re.I)
_MOST_STOPS = 16
_USUAL_OUTLINE = 0.75


class Fill(NamedTuple):
    """A gradient has its mean `colour`, for whatever needs just one."""

    colour: str | None = None
    gradient: Gradient | None = None


class Outline(NamedTuple):
    width: float
    colour: str


class Shadow(NamedTuple):
    """With no `colour`, it is the ink, or the stroke of its box."""

    offset: tuple[float, float]
    blur: float
    colour: str | None


def fill(props: Properties, scope: Scope) -> Callable[[Card], Fill]:
    """`navy`, or `navy to blue to clear`."""
    typed = props.values.get("fill")
    if not isinstance(typed, str) or len(stops := stops_in(typed)) < 2:
        colour = scope.colour(props, "fill")
        return lambda card: Fill(colour(card))
    if len(stops) > _MOST_STOPS:
        props.error("fill", f"a gradient has {_MOST_STOPS} colours at most.", "take some out")
    angle = _angle(props)
    is_clear = [stop.lower() == "clear" and "clear" not in scope.colour_names for stop in stops]
    colours = [
        None if clear else scope.colour(props, "fill", stop)
        for stop, clear in zip(stops, is_clear, strict=True)
    ]
    return lambda card: _graded([colour and colour(card) for colour in colours], angle)


def _graded(stops: list[str | None], angle: float | None) -> Fill:
    """A clear stop has the colour of the nearest other, so that the fade does not turn grey."""
    solid = [(n, colour) for n, colour in enumerate(stops) if colour]
    if not solid:
        return Fill()
    colours = tuple(min(solid, key=lambda s: abs(s[0] - n))[1] for n in range(len(stops)))
    mean = WHITE
    for number, colour in enumerate(colours, 1):
        mean = mix(colour, mean, 1 / number)
    return Fill(mean, Gradient(colours, tuple(float(bool(stop)) for stop in stops), angle))


def _angle(props: Properties) -> float | None:
    text = props.text("gradient") or "down"
    if re.fullmatch(r"[+-]?\d{1,3}(\.\d+)?", text):
        return float(text) % 360
    if normalised(text) not in _DIRECTIONS:
        hint = f"write {', '.join(_DIRECTIONS)}, or degrees clockwise from up"
        props.error("gradient", f"{quote(text)} is not a direction.", hint)
    return _DIRECTIONS.get(normalised(text))


def outline(props: Properties, scope: Scope) -> Callable[[Card], Outline | None]:
    """A width in points, a colour, or both."""
    props = scope.styled(props, "outline")
    lengths, rest = _lengths_and_colour(props, "outline", 1, "a width and a colour: 1 black")
    if not (lengths or rest):
        return lambda card: None
    width = _USUAL_OUTLINE * scope.scale
    if lengths:
        width = props.measure("outline", lengths[0], scope.scale, 1, False) or 0
    colour = scope.colour(props, "outline", rest or "ink")
    return lambda card: Outline(width, own) if width and (own := colour(card)) else None


def shadow(props: Properties, scope: Scope) -> Callable[[Card], Shadow | None]:
    """One offset for both ways; or across, down and perhaps a blur. Then perhaps a colour."""
    props = scope.styled(props, "shadow")
    example = "an offset, or across, down and blur; then a colour: 0.3 0.5 1 black"
    typed, rest = _lengths_and_colour(props, "shadow", 3, example)
    if rest and not typed:
        props.error("shadow", f"{quote(rest)} does not start with a length.", f"write {example}")
        rest = ""
    lengths = [
        props.measure("shadow", text, scope.scale, mm, n < 2) or 0 for n, text in enumerate(typed)
    ]
    if not any(lengths):
        return lambda card: None
    across, down, blur = (*lengths * (2 if len(lengths) == 1 else 1), 0.0)[:3]
    colour = scope.colour(props, "shadow", rest) if rest else None
    return lambda card: Shadow((across, down), blur, colour and colour(card))


def _lengths_and_colour(
    props: Properties, key: str, most: int, example: str
) -> tuple[list[str], str]:
    text, lengths = props.text(key) or "", []
    while match := _LENGTH.match(text):
        lengths.append(match[1])
        text = text[match.end() :]
    if len(lengths) > most:
        props.error(key, f"{quote(props.text(key))} has too many lengths.", f"write {example}")
    return lengths[:most], "" if text == "none" else text.strip()


def opacity(props: Properties) -> float:
    if (text := props.text("opacity")) is None:
        return 1
    match = re.fullmatch(r"(\d+\.?\d*|\.\d+)\s*(%?)", text)
    if not match or (share := float(match[1]) / (100 if match[2] else 1)) > 1:
        hint = "write a share from 0 to 1, or a percentage such as 60%"
        props.error("opacity", f"{quote(text)} is not an opacity.", hint)
        return 1
    return share
