"""The sizes of boards and texts, which may be larger than any card."""

from printkit.decks.sizes import sides_of
from printkit.decks.template.properties import Properties
from printkit.limits import BOARD_SIDE
from printkit.page import mm
from printkit.press.stock import CARD_STOCKS, PAPERS
from printkit.problems import quote


def read_sides(props: Properties, least: int) -> tuple[float, float] | None:
    """The width and height that `size` gives. `least` is in millimetres."""
    if (typed := props.text("size")) is None:
        return None
    paper = PAPERS.get(typed.strip().lower())
    sides = (paper.width, paper.height) if paper else sides_of(typed)
    if sides and all(least <= round(side / mm, 3) <= BOARD_SIDE for side in sides):
        return sides
    hint = (
        f"use {', '.join([*CARD_STOCKS, *PAPERS])}, or measures from {least} to {BOARD_SIDE:,} mm, "
        "such as 120x180mm or 8x10in"
    )
    props.error("size", f"{quote(typed)} is not a size that works here.", hint)
    return None
