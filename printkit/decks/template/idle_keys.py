"""Keys that an element takes, but that can do nothing beside its other keys.

They are warnings, since a template that opened once must always open.
"""

from collections.abc import Iterator

from printkit.decks.template.colours import stops_in
from printkit.decks.template.properties import Properties, normalised
from printkit.decks.template.scope import is_bound

_NO_DETAIL = ("ellipse", "line", "diamond", "burst", "rays")


def warn_of_idle_keys(props: Properties, kind: str, parent: str) -> None:
    """`parent` is the kind of element that this one is in, if any."""
    for key, needs in _needs(props, kind, parent):
        if key in props:
            props.warn(key, f"this does nothing without {needs}.", "add that, or take the key out")
    if len(" ".join(props.texts("padding")).split()) > 4:
        props.warn("padding", "only the first four lengths count.", "take the others out")


def warn_of_bound_colour(props: Properties) -> None:
    """For a style or labelled values, whose colour is the same on every card."""
    if is_bound(props, "colour"):
        hint = "put it on a text element, or use accent or one of its shades"
        props.warn("colour", "a colour from a column does nothing here.", hint)


def _needs(props: Properties, kind: str, parent: str) -> Iterator[tuple[str, str]]:
    """Each key that would be idle here, and what it lacks."""

    def value(key: str) -> str:
        return normalised(str(props.values.get(key, "")))

    if kind not in ("shape", "picture") and "fill" not in props and "stroke" not in props:
        yield from ((key, "a fill or a stroke") for key in ("shape", "radius", "reach"))
    elif value("shape") in _NO_DETAIL:
        yield "radius", "a shape that has corners, points, notches or dots"
    is_outline = "fill" in props if value("shape") == "line" else False
    if not ("stroke" in props or is_outline or (kind == "shape" and "fill" not in props)):
        yield "stroke_width", "a stroke"
    if kind == "shape":
        yield from ((key, "something inside the shape") for key in ("padding", "outline"))
    if len(stops_in(str(props.values.get("fill")))) < 2:
        yield "gradient", "a fill such as red to gold"
    # A part may be used in many places.
    if parent not in ("row", "column", "use"):
        yield "grow", "a row or a column around this element"
    elif parent == "row" and value("width"):
        yield "grow", "a width that is left open"
    if not parent and value("height") != "fit":
        yield from ((key, "height: fit, or a column") for key in ("min_height", "ideal_height"))
    elif value("height") not in ("", "fit"):
        yield from ((key, "a height that is left open") for key in ("min_height", "ideal_height"))
    if value("width") != "fit" and (value("width") or not parent):
        yield "min_width", "width: fit"
    if value("values") == "numbers":
        yield "stacked", "values that are words"
    if value("values") == "words":
        yield "badge", "values that are numbers"
