"""The sizes and copies of boards and texts, which may be larger than any card."""

from printkit.decks.sizes import sides_of
from printkit.decks.template.properties import Properties
from printkit.inputs.scalars import whole_number
from printkit.limits import BOARD_COPIES, BOARD_SIDE
from printkit.page import mm
from printkit.press.stock import CARD_STOCKS, PAPERS
from printkit.problems import quote


def read_copies(props: Properties) -> int:
    typed = props.text("copies") or "1"
    if 1 <= (copies := whole_number(typed) or 0) <= BOARD_COPIES:
        return copies
    hint = f"use a whole number from 1 to {BOARD_COPIES}"
    props.error("copies", f"{quote(typed)} is not a number of copies.", hint)
    return 1


def read_sides(props: Properties, least: int) -> tuple[float, float] | None:
    """The width and height that `size` gives. `least` is in millimetres."""
    if (typed := props.text("size")) is None:
        return None
    if not typed.strip("0123456789., xX×*") and sides_of(typed):
        hint = f"write {typed.strip()}in, {typed.strip()}cm or {typed.strip()}mm"
        props.error("size", f"{quote(typed)} has no unit.", hint)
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
