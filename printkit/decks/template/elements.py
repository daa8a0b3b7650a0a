"""Compiles a template's elements, once, into functions from a card to a block."""

from collections.abc import Callable
from dataclasses import replace
from typing import get_args

from printkit.decks.columns.cards import Card
from printkit.decks.template import contents, effects
from printkit.decks.template.computed import CardWithItem, items_in
from printkit.decks.template.contents import BlockMaker
from printkit.decks.template.idle_keys import warn_of_bound_colour, warn_of_idle_keys
from printkit.decks.template.placement import (
    SIDES,
    CardColumn,
    Extent,
    FirstThatFits,
    Paint,
    Placed,
    Placement,
)
from printkit.decks.template.properties import Properties
from printkit.decks.template.scope import STYLE_KEYS, Scope
from printkit.decks.template.shapes import SHAPES
from printkit.limits import NESTING_LEVELS, TEMPLATE_ELEMENTS
from printkit.page import Block, Layers, Row, Stock
from printkit.page.frames.frame import LowInk
from printkit.page.geometry import BLEED, Box, four_sides, mm
from printkit.page.theme import Align, VAlign
from printkit.problems import nearest, quote, refusal

# Each kind of element, with the keys that only it takes. Any element may also have a `shape`.
KINDS = {
    "text": [*STYLE_KEYS, "valign", "max_lines"],
    "picture": ["fit", "anchor", "stand_in"],
    "icons": ["count", "size", "gap", "align", "direction", "colour"],
    "values": [*STYLE_KEYS, "label_style", "badge", "stacked"],
    "row": ["gap", "align"],
    "column": ["gap", "align", "valign"],
    "layers": [],
    "either": [],
    "use": [],
    "shape": [],
}
BOX_KEYS = [*SIDES, "width", "height", "min_width", "min_height", "grow", "padding", "reach"]
BOX_KEYS += ["ideal_height", "shape", "fill", "stroke", "stroke_width", "radius", "shadow"]
BOX_KEYS += ["outline", "gradient", "opacity", "rotate", "low_ink"]
CONTROL_KEYS = ["when", "unless", "repeat", "allow"]
_CONTENTS = {
    "text": contents.text,
    "picture": contents.picture,
    "icons": contents.icons,
    "values": contents.values,
}


def compile_element(
    props: Properties, scope: Scope, depth: int = 0, parent: str = ""
) -> BlockMaker:
    _count(props, scope, depth)
    kind = _kind(props)
    if kind is None:
        return lambda card: None
    props.allow([kind, *KINDS[kind], *BOX_KEYS, *CONTROL_KEYS, *(() if depth else ("in",))])
    warn_of_idle_keys(props, kind, parent)
    if kind == "values":
        warn_of_bound_colour(props)
    if "repeat" in props and parent not in ("row", "column"):
        hint = "put this element in a row: or a column:, which lays out its copies"
        props.error("repeat", "only an element in a row or a column can repeat.", hint)
    scope = replace(scope, repeats=True) if "repeat" in props else scope
    holds = scope.condition(props)
    scope = scope.under(holds).allowing(props)
    content = _content(kind, props, scope, depth)
    is_boxed = any(key in scope.styled(props, key) for key in BOX_KEYS)
    placement = _placement(kind, props, scope) if is_boxed else None
    if placement and not depth and kind not in ("shape", "picture"):
        _check_room(props, placement, scope)
    fill, stroke = effects.fill(props, scope), scope.colour(props, "stroke")
    outline, shadow = effects.outline(props, scope), effects.shadow(props, scope)
    # A shape with no fill or stroke would be invisible, so it gets an outline.
    plain = "ink" if kind == "shape" and "fill" not in props and "stroke" not in props else None

    def make(card: Card) -> Block | None:
        block = content(card) if holds is None or holds(card) else None
        if block is None or placement is None:
            return block
        return Placed(
            block, placement, Paint(fill(card), stroke(card) or plain, outline(card), shadow(card))
        )

    return content if holds is None and placement is None else make


def area_of(props: Properties, stock: Stock) -> Box:
    """What an outermost element measures from."""
    areas = {"safe": stock.safe_box, "trim": stock.box, "bleed": stock.box.inset(-BLEED)}
    return areas[props.choice("in", areas) or "safe"]


def _check_room(props: Properties, placement: Placement, scope: Scope) -> None:
    """Reports an element that is off the card once, rather than for every row."""
    area = area_of(props, scope.stock)
    axes = ((placement.across, area.width, "wide"), (placement.down, area.height, "tall"))
    for extent, room, way in axes:
        if max(extent.before or 0, extent.after or 0) >= room:
            hint = f"it has a space {room / mm:.1f} mm {way}, and a bare number is in mm"
            props.error("", "this element is off the card.", hint)


def _count(props: Properties, scope: Scope, depth: int) -> None:
    scope.usage.elements += 1
    hint = "look for a part that uses itself"
    if depth > NESTING_LEVELS:
        message = f"elements are nested deeper than the limit of {NESTING_LEVELS} levels."
        raise refusal(props.place(), message, hint)
    if scope.usage.elements > TEMPLATE_ELEMENTS:
        message = f"this template is over the limit of {TEMPLATE_ELEMENTS:,} elements."
        raise refusal(props.place(), message, hint)


def _kind(props: Properties) -> str | None:
    kind = next((kind for kind in KINDS if kind in props), None)
    if kind is None:
        unknown = [key for key in props.values if key not in BOX_KEYS]
        near = next(filter(None, (nearest(key, KINDS, cutoff=0.7) for key in unknown)), None)
        hint = f"did you mean {quote(near)}?" if near else f"give it one of: {', '.join(KINDS)}"
        props.error("", "this element does not say what it is.", hint)
    return kind


def _content(kind: str, props: Properties, scope: Scope, depth: int) -> BlockMaker:
    if kind in _CONTENTS:
        return _CONTENTS[kind](props, scope)
    if kind == "shape":
        return lambda card: Block()
    if kind == "use":
        listed = scope.parts.each(props.choice("use", scope.parts.values) or "")
    else:
        listed = props.each(kind)
    if kind == "use" and len(listed) == 1:
        return compile_element(listed[0], scope, depth + 1, kind)
    makers = [
        (_copies(child, scope), compile_element(child, scope, depth + 1, kind)) for child in listed
    ]
    gap = props.length("gap", scope.scale) or 0
    align: Align = props.choice("align", get_args(Align)) or "left"
    valign: VAlign = props.choice("valign", get_args(VAlign)) or "top"

    def make(card: Card) -> Block | None:
        blocks = (
            block
            for copies, maker in makers
            for copy in (copies(card) if copies else (card,))
            if (block := maker(copy)) is not None
        )
        if (first := next(blocks, None)) is None:
            return None
        if kind == "either":
            return FirstThatFits(first, blocks)
        children = [first, *blocks]
        if kind == "row":
            return Row(*children, gap=gap, align=align)
        if kind == "column":
            return CardColumn(*children, gap=gap, align=align, valign=valign)
        return children[0] if kind == "use" and len(children) == 1 else Layers(*children)

    return make


def _copies(props: Properties, scope: Scope) -> Callable[[Card], list[Card]] | None:
    """The card once for each item of the list that an element repeats over, if it has one."""
    if "repeat" not in props:
        return None
    pattern = scope.pattern(props, "repeat", ", ".join(props.texts("repeat")))

    def copies(card: Card) -> list[Card]:
        place = pattern.source(card)
        items = items_in(pattern.fill(card), place, scope.report)
        scope.usage.repeats[card.row.number] += len(items)
        if scope.usage.repeats[card.row.number] > TEMPLATE_ELEMENTS:
            message = f"this card is over the limit of {TEMPLATE_ELEMENTS:,} repeated elements."
            raise refusal(place, message, "shorten its lists")
        return [CardWithItem(card, item, place) for item in items]

    return copies


def _placement(kind: str, props: Properties, scope: Scope) -> Placement:
    scale, bleed = scope.scale, scope.stock.box.inset(-BLEED)
    typed = " ".join(props.texts("padding")).split()[:4]
    padding = tuple(props.measure("padding", text, scale, mm, False) or 0 for text in typed)
    words = " ".join(props.texts("reach")).replace(",", " ").split()
    sides = [props.one_of("reach", word, (*SIDES, "all")) for word in words]
    edges = zip(SIDES, (bleed.y, bleed.right, bleed.bottom, bleed.x), strict=True)
    reach = tuple(edge if side in sides or "all" in sides else None for side, edge in edges)
    return Placement(
        across=_extent(props, "left", "right", "width", scope.stock.width, scale),
        down=_extent(props, "top", "bottom", "height", scope.stock.height, scale),
        padding=four_sides(padding or (0,)),
        weight=props.number("grow", 0, 1000) or 0,
        ideal_height=props.length("ideal_height", scale, whole=scope.stock.height) or 0,
        shape=props.choice("shape", SHAPES) or "rect",
        radius=props.length("radius", scale) or 0,
        stroke_width=props.length("stroke_width", scale, unit=1) or 0.6,
        opacity=effects.opacity(props),
        rotate=props.number("rotate", -360, 360) or 0,
        low_ink=props.choice("low_ink", get_args(LowInk)),
        reach=reach if sides else (),
        is_picture=kind == "picture",
    )


def _extent(
    props: Properties, before: str, after: str, size: str, whole: float, scale: float
) -> Extent:
    fits = props.values.get(size) == "fit"
    return Extent(
        props.length(before, scale, whole=whole, signed=True),
        props.length(after, scale, whole=whole, signed=True),
        None if fits else props.length(size, scale, whole=whole),
        fits,
        props.length(f"min_{size}", scale, whole=whole) or 0,
    )
