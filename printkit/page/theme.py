"""Text styles, and a game's colours and type."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal, NamedTuple

from printkit.page.colours import Palette, Roles, to_hex
from printkit.page.fonts import HAND, SANS, SERIF, Family

Align = Literal["left", "centre", "right"]
VAlign = Literal["top", "middle", "bottom"]
SHARE = {"left": 0.0, "centre": 0.5, "right": 1.0, "top": 0.0, "middle": 0.5, "bottom": 1.0}

SMALLEST_TYPE = 7.0
# What preflight can be told to let pass.
Allowance = Literal["small_type", "outside_safe"]


class Style(NamedTuple):
    """How text looks. `leading`, `tracking` and `paragraph_gap` are shares of the size.

    Text that does not fit shrinks as far as `floor`; with no floor it never shrinks.
    A runt is a word alone on a paragraph's last line. With `justify`, every line but a
    paragraph's last is spaced out to the full width.
    """

    family: Family = SERIF
    size: float = 10.0
    colour: str = "ink"
    leading: float = 1.25
    bold: bool = False
    italic: bool = False
    align: Align = "left"
    floor: float | None = None
    tracking: float = 0.0
    upper: bool = False
    paragraph_gap: float = 0.0
    avoid_runts: bool = False
    justify: bool = False
    allows: tuple[Allowance, ...] = ()

    def but(
        self,
        *,
        family: Family | None = None,
        size: float | None = None,
        colour: str | None = None,
        leading: float | None = None,
        bold: bool | None = None,
        italic: bool | None = None,
        align: Align | None = None,
        floor: float | None = None,
        tracking: float | None = None,
        upper: bool | None = None,
        paragraph_gap: float | None = None,
        avoid_runts: bool | None = None,
        justify: bool | None = None,
        allows: tuple[Allowance, ...] | None = None,
    ) -> "Style":
        given: dict[str, Any] = {k: v for k, v in locals().items() if v is not None and k != "self"}
        return self._replace(**given)


HANDWRITING = Style(HAND, 10.5, "pen", leading=1.2, floor=7.5)

_EVERY_THEME = {
    "ink": "#1d1b20",
    "paper": "#ffffff",
    "accent": "#1d1b20",
    "muted": "#5f5b66",
    "rule": "#8d8994",
    "pen": "#1f3270",
}


@dataclass(frozen=True, eq=False)
class Theme:
    """`colours` adds to, or overrides, the roles ink, paper, accent, muted, rule and pen.

    The styles are for the pages that printkit makes itself, such as a continuation page.
    """

    colours: Mapping[str, str]
    heading: Style = Style(SERIF, 20, "accent", bold=True)
    body: Style = Style(SERIF, 10.5)
    label: Style = Style(SANS, 8, "accent", bold=True)

    @cached_property
    def roles(self) -> Roles:
        """Each role as #rrggbb. A theme may define one role in terms of another."""
        own = tuple({**_EVERY_THEME, **self.colours}.items())
        palette = Palette(own)
        return tuple((role, to_hex(palette[role])) for role, _ in own)


PLAIN = Theme({})
