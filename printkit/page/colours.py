"""Colours stay as theme roles until export, so that art can be recoloured.

A colour is `#rrggbb`, a role such as `accent`, a role with a fallback (`accent|#c2185b`),
or what `mix` and `tint` return.
"""

from collections.abc import Mapping

Rgb = tuple[float, float, float]
Roles = tuple[tuple[str, str], ...]

BLACK, WHITE = "#000000", "#ffffff"
# The role that one-colour art is drawn in: SVG's currentColor.
CURRENT = "current"


def mix(colour: str, other: str, share: float) -> str:
    """`share` of `colour`, and the rest of `other`."""
    return f"({share:g} {colour} {other})"


def tint(colour: str, share: float) -> str:
    """`colour` thinned with white: 0.1 is a pale wash."""
    return mix(colour, WHITE, share)


def roles(colours: Mapping[str, str] | None) -> Roles:
    return tuple(colours.items()) if colours else ()


def to_hex(rgb: Rgb) -> str:
    return "#" + "".join(f"{round(channel * 255):02x}" for channel in rgb)


def luminance(rgb: Rgb) -> float:
    """Relative luminance, as WCAG defines it."""
    r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in rgb)
    return float(0.2126 * r + 0.7152 * g + 0.0722 * b)


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Palette(dict[str, Rgb]):
    """Looks colours up: `palette["accent"]`. Each group's roles make a palette inside another."""

    def __init__(self, own: Roles = (), outer: "Palette | None" = None) -> None:
        self._own, self._outer = dict(own), outer
        self._inner: dict[Roles, Palette] = {}

    def within(self, own: Roles) -> "Palette":
        if not own:
            return self
        if own not in self._inner:
            self._inner[own] = Palette(own, self)
        return self._inner[own]

    def __missing__(self, colour: str) -> Rgb:
        self[colour] = rgb = self._resolve(colour)
        return rgb

    def _resolve(self, colour: str) -> Rgb:
        if colour.startswith("#"):
            digits = colour[1:] if len(colour) == 7 else "".join(c * 2 for c in colour[1:])
            r, g, b = bytes.fromhex(digits)
            return r / 255, g / 255, b / 255
        if colour.startswith("("):
            share, one, other = _split_mix(colour)
            pairs = zip(self[one], self[other], strict=True)
            red, green, blue = (a * share + b * (1 - share) for a, b in pairs)
            return red, green, blue
        role, _, fallback = colour.partition("|")
        palette = self
        while palette._outer is not None:
            if role in palette._own:
                # A group's values are looked up outside it, so it can swap two roles.
                return palette._outer[palette._own[role]]
            palette = palette._outer
        if role in palette._own:
            return palette[palette._own[role]]
        if role == CURRENT:
            return self["ink|#000000"]
        if not fallback:
            raise KeyError(f"the theme has no colour role {role!r}")
        return self[fallback]


def _split_mix(colour: str) -> tuple[float, str, str]:
    share, rest = colour[1:-1].split(" ", 1)
    cut = rest.index(" ")
    while rest.count("(", 0, cut) > rest.count(")", 0, cut):
        cut = rest.index(" ", cut + 1)
    return float(share), rest[:cut], rest[cut + 1 :]
