"""The elements that show something of a card: text, a picture, icons and labelled values."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import get_args

from printkit.decks.assets.stand_ins import landscapes
from printkit.decks.assets.stand_ins.styles import PATTERNS, STYLES, stand_in
from printkit.decks.columns.cards import Card, LabelledValue
from printkit.decks.columns.codes import content_of, is_plain, spans_of
from printkit.decks.template.placeholders import styled_pattern
from printkit.decks.template.placement import CardColumn, Wrap
from printkit.decks.template.properties import Properties, normalised
from printkit.decks.template.scope import Scope, is_bound
from printkit.inputs.scalars import whole_number, yes_or_no
from printkit.page.blocks.base import Art, Block, Draw, Panel
from printkit.page.blocks.stacks import Row
from printkit.page.frames.frame import Flaw, Frame, Item
from printkit.page.frames.paths import Point
from printkit.page.geometry import Box, mm
from printkit.page.pictures.drawings import CENTRE, Fit, place_art
from printkit.page.pictures.inks import recolourable
from printkit.page.pictures.photo import Photo
from printkit.page.text.block import Text
from printkit.page.text.spans import Content, Span
from printkit.page.theme import SHARE, Align, Style, VAlign
from printkit.problems import NOWHERE, Place, quote

BlockMaker = Callable[[Card], Block | None]

_SMALLEST_ICON, _MOST_ICONS = 2 * mm, 100
_LONGEST_RUN_IN = 24
_ICON_CODE = re.compile(r":[\w-]+:|\{[\w/]+\}|\[[\w/]+\]|<img ")
_FITS: tuple[Fit, ...] = ("cover", "contain")


def text(props: Properties, scope: Scope) -> BlockMaker:
    pattern, style = scope.pattern(props, "text"), scope.style(props)
    colour = scope.colour(props, "colour") if is_bound(props, "colour") else None
    boxed = "fill" in props or "stroke" in props
    valign: VAlign = props.choice("valign", get_args(VAlign)) or ("middle" if boxed else "top")
    max_lines = int(props.number("max_lines", 1, 100) or 0) or None
    styled = styled_pattern(pattern, style.italic)
    with_keywords = _keywords(props, scope)

    def make(card: Card) -> Block | None:
        if not (words := pattern.fill(card)):
            return None
        place = pattern.source(card)
        if codes := _ICON_CODE.findall(words):
            scope.count_icons(card, len(codes), place)
        own = style.but(colour=colour(card)) if colour else style
        content = with_keywords(styled(card, lambda spans: _marked_up(spans, place, scope)))
        return _text(content, own, place, valign, max_lines)

    return make


def _text(
    content: Content, style: Style, place: Place, valign: VAlign = "top", lines: int | None = None
) -> Text:
    hashable = content if isinstance(content, str) else tuple(content)
    return _shared_text(hashable, style, valign, lines).typed_at(place)


@lru_cache(maxsize=512)
def _shared_text(content: Content, style: Style, valign: VAlign, lines: int | None) -> Text:
    """Types, costs and labels recur from card to card, so each is broken into lines once."""
    return Text(content, style, valign=valign, max_lines=lines)


def _keywords(props: Properties, scope: Scope) -> Callable[[Content], Content]:
    is_off = scope.styled(props, "keywords").flag("keywords") is False
    return (lambda content: content) if is_off else scope.keywords


def _marked_up(spans: list[Span], place: Place, scope: Scope) -> Content:
    binding = scope.binding
    return content_of(spans, binding.icons, binding.table.path.parent, place, scope.report)


def picture(props: Properties, scope: Scope) -> BlockMaker:
    pattern = scope.pattern(props, "picture")
    chosen = props.choice("fit", (*_FITS, "auto"))
    fit: Fit = "contain" if chosen == "contain" else "cover"
    anchor = _anchor(props, scope)
    stands_in = yes_or_no(props.text("stand_in") or "yes")
    style = props.choice("stand_in", (*STYLES, "true", "false")) if stands_in is None else None
    if style in PATTERNS:
        scope.usage.back_pattern = style
    folder = scope.binding.table.path.parent if pattern.keys else scope.folder
    if not pattern.keys and not pattern.literals[0]:
        scope.show("")  # An empty name acts as a cell that is always blank.

    # Cards share pictures, so each file is looked for once.
    found = cache(lambda name, fit, anchor=CENTRE: Photo(folder, name, NOWHERE, fit, anchor))

    def make(card: Card) -> Block | None:
        if name := pattern.fill(card):
            photo: Photo = found(name, fit, anchor(card)).typed_at(pattern.source(card))
            scope.usage.pictures[photo.file] = None
            if chosen == "auto" and photo.is_cut_out:
                scope.usage.accent = True
                whole = found(name, "contain").typed_at(photo.source)
                return Draw(lambda box: landscapes.backed(whole, box, scope.stock.safe_box))
            return photo
        if stands_in is False:
            return None
        scope.usage.accent = True
        if style:
            return Draw(stand_in(style, card))
        if icon := card.own_icon:
            drawing = recolourable(scope.binding.icons[icon].drawing, True)
            return Draw(lambda box: landscapes.spotlight(drawing, box, scope.stock.safe_box))
        return Draw(landscapes.scene(card.name, card.role("type")))

    return make


def _anchor(props: Properties, scope: Scope) -> Callable[[Card], Point]:
    """`top`, `bottom left`, or percentages across and down."""
    pattern = scope.pattern(props, "anchor")

    def read(text: str, place: Place) -> Point:
        words = [normalised(word) for word in text.replace(",", " ").replace("-", " ").split()]
        if shares := re.fullmatch(r"(\d+\.?\d*) ?%[ ,]+(\d+\.?\d*) ?%", text):
            if max(point := (float(shares[1]) / 100, float(shares[2]) / 100)) <= 1:
                return point
        elif len(words) <= 2 and all(word in SHARE for word in words):
            across = [SHARE[word] for word in words if word in ("left", "right")]
            down = [SHARE[word] for word in words if word in ("top", "bottom")]
            if len(across) < 2 and len(down) < 2:
                return (*across, 0.5)[0], (*down, 0.5)[0]
        hint = "write top, bottom, left, right or a corner; or across and down, as in 50% 20%"
        scope.report.error(place, f"{quote(text)} is not a place in a picture.", hint)
        return CENTRE

    if pattern.keys:
        return lambda card: read(pattern.fill(card), pattern.source(card))
    fixed = read(pattern.literals[0], pattern.place)
    return lambda card: fixed


def icons(props: Properties, scope: Scope) -> BlockMaker:
    names, colour = scope.pattern(props, "icons"), scope.colour(props, "colour")
    count = scope.pattern(props, "count") if "count" in props else None
    size = props.length("size", scope.scale) or 5 * mm * scope.scale
    gap = props.length("gap", scope.scale)
    share = SHARE[props.choice("align", get_args(Align)) or "left"]
    # An emblem with a colour of its own keeps it.
    is_emblem = scope.binding.adaptive and props.text("icons") == "{emblem}"
    down = props.choice("direction", ("across", "down")) == "down"
    folder = scope.binding.table.path.parent if names.keys else scope.folder

    def make(card: Card) -> Block | None:
        typed = count.fill(card) or "0" if count else "1"
        times, place = whole_number(typed), (count or names).source(card)
        if times is None or not 0 <= times <= _MOST_ICONS:
            hint = f"use a whole number from 0 to {_MOST_ICONS}"
            scope.report.error(place, f"{quote(typed)} is not a number of icons.", hint)
            return None
        drawings, own = [], colour(card)
        listed = re.findall(r"[^\s,:;]+", names.fill(card))
        scope.count_icons(card, len(listed) * times, place)
        for name in listed:
            if icon := scope.icon(name, folder, names.source(card)):
                drawings.append(recolourable(icon.drawing, is_emblem) if own else icon.drawing)
        if not drawings or not times:
            return None
        spacing = size / 8 if gap is None else gap
        return _IconStrip(drawings * times, size, spacing, share, down, own or "ink", place)

    return make


@dataclass(eq=False)
class _IconStrip(Block):
    """Icons in a line, smaller than `size` if they have to be."""

    drawings: list[Frame]
    size: float
    gap: float
    share: float
    down: bool
    colour: str
    source: Place

    @property
    def length(self) -> float:
        return len(self.drawings) * (self.size + self.gap) - self.gap

    def measure(self, width: float) -> float:
        return self.length if self.down else self.size

    def natural_width(self) -> float:
        return self.size if self.down else self.length

    def draw(self, box: Box) -> list[Item]:
        width, height = self.natural_width(), self.measure(0)
        scale = min(1, box.width / width, box.height / height)
        side, step = self.size * scale, (self.size + self.gap) * scale
        if side < min(_SMALLEST_ICON, self.size):
            message = f"{len(self.drawings)} icons do not fit here."
            return [Flaw(box, message, "use fewer, or give them more room", self.source)]
        x, y, _, _ = box.within(width * scale, height * scale, self.share, 0 if self.down else 0.5)
        dx, dy = (0.0, step) if self.down else (step, 0.0)
        return [
            place_art(drawing, Box(x + n * dx, y + n * dy, side, side), self.colour)
            for n, drawing in enumerate(self.drawings)
        ]


def values(props: Properties, scope: Scope) -> BlockMaker:
    """The columns that nothing else shows: numbers as badges, and words with their labels."""
    which = props.choice("values", ("all", "numbers", "words")) or "all"
    scope.binding.listed.add(which)
    scope.show(scope.binding.extra("values" if which == "all" else which))
    style = scope.style(props)
    label = scope.named_style(props, "label_style", style.but(bold=True))
    stacked, with_keywords = props.flag("stacked"), _keywords(props, scope)
    badge = props.inner("badge")
    badge.allow(("fill", "stroke", "stroke_width", "radius"))
    fill, stroke = scope.fixed_colour(badge, "fill"), scope.fixed_colour(badge, "stroke")
    radius = badge.length("radius", scope.scale) or 0
    stroke_width = badge.length("stroke_width", scope.scale, unit=1) or 0.6
    padding = (style.size * 0.12, style.size * 0.4) if fill or stroke else (0, style.size * 0.15)

    def as_badge(value: LabelledValue) -> Block:
        icon = scope.binding.icons.suggested_by(value.label)
        side = style.size * 0.85
        row = Row(
            Art(scope.binding.icons[icon].drawing, label.colour).sized(side) if icon else None,
            _text(spans_of(value.text, style.italic), style, value.place, "middle").hug(),
            _text(value.label, label, value.place, "middle").hug(),
            gap=style.size * 0.22,
        )
        return Panel(
            row, padding=padding, fill=fill, stroke=stroke, stroke_width=stroke_width, radius=radius
        ).hug()

    def labelled(value: LabelledValue) -> Block:
        words: Content = value.text
        if not is_plain(value.text):
            words = _marked_up(spans_of(value.text, style.italic), value.place, scope)
        words = with_keywords(words)
        if stacked:
            above = _text(value.label, label, value.place)
            return CardColumn(above, _text(words, style, value.place), gap=style.size * 0.1)
        name = (value.label.upper() if label.upper else value.label).replace(" ", "\xa0")
        lead = Span(f"{name} ", label.bold, label.italic, label.colour, label.family)
        content: Content = [lead, words] if isinstance(words, str) else [lead, *words]
        return _text(content, style, value.place)

    def make(card: Card) -> Block | None:
        numbers = [] if which == "words" else card.labelled("numbers")
        words = [] if which == "numbers" else card.labelled("words")
        short = [value for value in words if len(value.text) <= _LONGEST_RUN_IN and not stacked]
        blocks = [labelled(value) for value in words if value not in short]
        if short:
            blocks.append(Wrap([labelled(v).hug() for v in short], style.size, 0, style.align))
        if numbers:
            gap = style.size * 0.25
            blocks.append(Wrap([as_badge(n) for n in numbers], gap, gap, style.align))
        return CardColumn(*blocks, gap=style.size * (0.45 if stacked else 0.3)) if blocks else None

    return make
