"""What an SVG would take to draw, worked out before any of it is drawn."""

import re
from typing import NamedTuple
from xml.etree.ElementTree import Element

from printkit import limits
from printkit.page.frames.paths import NUMBER
from printkit.problems import NOWHERE, refusal

_SIMPLIFY = "simplify it, or export it as a PNG"
_LINK = re.compile(r"""url\(\s*["']?#([^"')]+)""")
_OWN_LAYER = {"opacity", "mask", "clip-path", "filter"}
_DRAWN_BY_NAME = {"defs", "symbol", "filter", "mask", "clipPath", "pattern", "marker"}
# resvg cuts a filter's region off at five times the picture, each way.
_WIDEST_REGION = 5
# The work of these steps grows with the square of the radius, or with each of the others.
_WIDEST_RADIUS = 0.02
_MOST = {("feTurbulence", "numOctaves"): 20, ("feConvolveMatrix", "order"): 15}


class Cost(NamedTuple):
    """`layers` is how many copies of the picture are held at once."""

    elements: int = 0
    path_bytes: int = 0
    filter_steps: int = 0
    layers: float = 0


def refuse_crowded(data: bytes) -> None:
    """Counts tags, since parsing a vast file takes longer than a refusal should."""
    if len(data) > 3 * limits.SVG_ELEMENTS:
        tags = data.count(b"<") - data.count(b"</") - data.count(b"<!") - data.count(b"<?")
        _refuse_over(tags, limits.SVG_ELEMENTS, "elements")


def checked_cost(root: Element) -> Cost:
    """Refuses a drawing that is past a limit. The message is to follow the file's name."""
    cost = _Meter(root).of(root)
    _refuse_over(cost.elements, limits.SVG_ELEMENTS, "elements")
    _refuse_over(cost.path_bytes, limits.SVG_PATH_BYTES, "characters of path data")
    _refuse_over(cost.filter_steps, limits.SVG_FILTER_STEPS, "filter steps")
    _refuse_over(cost.layers, limits.SVG_LAYERS, "layers of filters and effects at once")
    return cost


def _refuse_over(found: float, limit: int, what: str) -> None:
    if found > limit:
        raise refusal(NOWHERE, f"has {found:,.0f} {what}; the limit is {limit:,}.", _SIMPLIFY)


def _largest(text: str) -> float:
    """The largest number in a value, with a percentage as a share."""
    numbers = (abs(float(number)) for number in NUMBER.findall(text))
    return max(numbers, default=0) / (100 if "%" in text else 1)


class _Meter:
    def __init__(self, root: Element) -> None:
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._costs: dict[Element, Cost] = {}
        size = root.get("viewBox") or f"{root.get('width', '')} {root.get('height', '')}"
        self._side = _largest(" ".join(NUMBER.findall(size)[-2:])) or 300

    def of(self, element: Element) -> Cost:
        if element not in self._costs:
            self._costs[element] = Cost()  # Something that names itself adds nothing.
            self._costs[element] = self._measured(element)
        return self._costs[element]

    def _measured(self, element: Element) -> Cost:
        own = element.attrib
        names = [name for value in own.values() if "url(" in value for name in _LINK.findall(value)]
        names += [link[1:]] if (link := own.get("href", "")).startswith("#") else []
        linked = (self._by_id[name] for name in names if name in self._by_id)
        parts = [self.of(child) for child in element if child.tag not in _DRAWN_BY_NAME]
        parts += [self.of(other) for other in linked if not other.tag.endswith("Gradient")]
        layers, steps = float(not _OWN_LAYER.isdisjoint(own)), 0
        if element.tag == "filter":
            self._check_steps(element)
            layers, steps = self._region(element) * (len(element) + 3), len(element)
        return Cost(
            1 + sum(part.elements for part in parts),
            len(own.get("d") or own.get("points", "")) + sum(part.path_bytes for part in parts),
            steps + sum(part.filter_steps for part in parts),
            layers + max((part.layers for part in parts), default=0),
        )

    def _region(self, effect: Element) -> float:
        """Its area, in pictures."""
        area = 1.0
        for text in (effect.get(side, "120%") for side in ("width", "height")):
            in_units = effect.get("filterUnits") == "userSpaceOnUse" and "%" not in text
            area *= min(_WIDEST_REGION, _largest(text) / (self._side if in_units else 1))
        return area

    def _check_steps(self, effect: Element) -> None:
        side = 1 if effect.get("primitiveUnits") == "objectBoundingBox" else self._side
        for step in effect:
            radius = _largest(step.get("radius", "")) / side
            if step.tag == "feMorphology" and radius > _WIDEST_RADIUS:
                message = (
                    f"has a filter (feMorphology) whose radius is {radius:.0%} of the picture; "
                    f"the limit is {_WIDEST_RADIUS:.0%}."
                )
                raise refusal(NOWHERE, message, _SIMPLIFY)
            for (tag, key), most in _MOST.items():
                if step.tag == tag:
                    _refuse_over(_largest(step.get(key, "")), most, f"as a filter's {key}")
