"""Tokens, tiles and standees, which have no room for a card's layout.

Each has a rim in its colour around a window. In the window are its picture or icon and its value,
over a band with its name. The colours and the type are the template's.
"""

import math
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, cached_property
from itertools import product
from typing import NamedTuple

from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.codes import content_of, spans_of
from printkit.decks.template.scope import BODY, Scope
from printkit.decks.template.shapes import outline
from printkit.inputs.records import TableRow
from printkit.page import (
    BLEED,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Pen,
    Photo,
    Shape,
    Stock,
    Style,
    Text,
    ellipse,
    group,
    line,
    mm,
    place_art,
    rect,
)
from printkit.page.frames.frame import Flaw, Gradient, TextRun
from printkit.page.frames.paths import Path
from printkit.page.pictures.inks import recolourable
from printkit.page.theme import SMALLEST_TYPE
from printkit.problems import Place, quote

# A piece this wide also has room for its type and its rules.
_ROOMY = 37 * mm
# A standee this wide is its figure, with any value in a roundel.
_LEAST_BADGED = 20 * mm
_LEAST_ICON = 3 * mm
_VALUE = re.compile(r"[-+−x×$€£]?\d[\d.,/+%-]{0,4}|[X?!*]")


def _at(style: Style, size: float) -> Style:
    """At just that size, or the smallest that prints."""
    return style.but(size=max(size, SMALLEST_TYPE), floor=max(size, SMALLEST_TYPE))


def _take_columns(binding: Binding, rows: Sequence[TableRow], roomy: bool) -> tuple[str, str]:
    """Marks the columns that will print, and gives those of the name and the value."""
    named_by = binding.column("title" if "title" in binding.roles.columns else "text")
    roles = ["title", "art", "cost", "emblem", "back_art", "back_text"]
    roles += ["text", "type"] * roomy
    # Where there is no room to print the type, it still shows as the colour.
    roles += ["type"] * ("colour" not in binding.roles.columns)
    binding.used.add(named_by)
    for role in roles:
        binding.resolve(role)
    binding.used.update(c for c in binding.table.headers if not any(row[c] for row in rows))
    numbers = [column for column, is_number in binding.spare.items() if is_number]
    names = [row[named_by] for row in rows if row[named_by]]
    valued_by = named_by
    if not names or not all(map(_VALUE.fullmatch, names)):
        cost = [binding.column("cost")] * ("cost" in binding.roles.columns)
        valued_by = next(iter(cost + numbers), named_by)
    binding.spare.pop(valued_by, None)
    if roomy:
        binding.listed.add("all")
    return named_by, valued_by


class _Label(NamedTuple):
    """A name and any rules, set at `size` in `box`."""

    size: float
    box: Box
    block: Block


class TokenLayout:
    """Lays out the pieces of one size from one table."""

    def __init__(self, scope: Scope, rows: Sequence[TableRow]) -> None:
        self.scope, self.stock, self.rows = scope, scope.stock, rows
        self.side = min(self.stock.width, self.stock.height)
        self.roomy = self.side >= _ROOMY
        self.rim = max(self.stock.safe * 0.78, self.side * 0.07)
        self.line = min(1.4, max(0.5, self.side / 85))
        self.trim = next((c for c in ("brass", "sunshine") if c in scope.colour_names), "tint")
        self.plate = "parchment" if "parchment" in scope.colour_names else "paper"
        self.body = scope.styles.get("default", BODY).but(align="centre", leading=1.12)
        title = scope.styles.get("title", self.body)
        self.title = title.but(colour="deep", align="centre", leading=1)
        scope.usage.accent = True
        self.named_by, self.valued_by = _take_columns(scope.binding, rows, self.roomy)

    def sides(self, card: Card, painted: Callable[[Frame], Frame]) -> tuple[Frame, Frame]:
        """A tile has a plain back, to be drawn unseen. Any other piece repeats its face.

        `painted` gives a side the card's own colour.
        """
        face, binding = painted(self._face(card)), self.scope.binding
        if not (card.role("back_art") or card.role("back_text")):
            return face, self._plain_back if self.stock.shape == "hex" else face
        cells = {binding.column("art"): card.role("back_art")}
        cells[self.named_by] = card.role("back_text")
        return face, painted(self._face(Card(replace(card.row, cells=cells), binding)))

    @cached_property
    def _plain_back(self) -> Frame:
        stock, reach = self.stock, 2 * self.side
        rays = Shape(outline("rays", stock.box.within(reach, reach)), "strong")
        badge = stock.outline(self.side * 0.29)
        inside: list[Item] = [
            group([rect(stock.box, "deep"), rays], low_ink="omit"),
            Shape(badge, self.plate, self.trim, self.line * 2, join="round"),
            Shape(outline("burst", stock.box.within(self.side / 3.4, self.side / 3.4)), "strong"),
            Shape(stock.outline(self.side * 0.42), self.trim),
        ]
        return self._framed([], inside)

    def _face(self, card: Card) -> Frame:
        name, value = self._words(card)
        picture = self._photo(card, "art")
        icon = self._icon(card, not (name or value or picture) or self.roomy)
        label = self._shared_label(card) if name or self._rules(card) else None
        if label is None and name:
            if not (picture or icon or value):
                words = Text(name, _at(self.title, SMALLEST_TYPE), place=card.place(self.named_by))
                return self._framed(words.place(self.stock.safe_box))
            message = f"{quote(name)} does not fit on a {self.stock.name} {self.stock.noun}."
            if self._rules(card) or self.roomy:
                hint = "shorten its words, or use a larger size"
                return self._framed([Flaw(self.stock.box, message, hint, card.row.place())])
            hint = "it was left off; shorten it, or use a larger size"
            self.scope.report.warn(card.place(self.named_by), message, hint)
        top = self._window_box.y
        room = self._window_box._replace(height=label.box.y - self._pad - top) if label else None
        if label and not (picture or icon or value):
            return self._framed(label.block.place(label.box))
        scene = self._scene(picture, icon, value, card.place(self.valued_by), room)
        return self._framed(label.block.place(label.box) if label else [], scene, room)

    def _framed(
        self, words: list[Item], scene: list[Item] | None = None, room: Box | None = None
    ) -> Frame:
        """`scene` fills the window down to the foot of `room`, and the band is under that."""
        stock, window, inside = self.stock, self._window(0), list(scene or ())
        if room:
            band = stock.box.inset(room.bottom, 0, 0)
            edge = [band[:2], (band.right, band.y)]
            inside += [rect(band, self.plate), line(edge, "deep", self.line * 0.8)]
        ground = rect(stock.box.inset(-2 * BLEED - stock.foot), "accent")
        items = (
            group([ground, *self._studs()], low_ink="omit"),
            Shape(window, self.plate),
            group(inside, clip=window),
            Shape(window, None, "deep", self.line, join="round"),
            *words,
        )
        return Frame(stock.width, stock.height, items)

    def _words(self, card: Card) -> tuple[str, str]:
        """The name and the value. A name that is a number is the value."""
        name, value = card[self.named_by], card[self.valued_by]
        if self.valued_by == self.named_by:
            return ("", name) if _VALUE.fullmatch(name) else (name, "")
        return name, value

    def _photo(self, card: Card, role: str) -> Photo | None:
        if not (name := card.role(role)):
            return None
        binding = self.scope.binding
        photo = Photo(binding.table.path.parent, name, card.place(binding.column(role)))
        self.scope.usage.pictures[photo.file] = None
        photo.fit = "contain" if photo.is_cut_out else "cover"
        return photo

    def _icon(self, card: Card, needed: bool) -> Block | None:
        binding = self.scope.binding
        name = card.own_icon
        if not name and (card.role("icon") or card.role("type") or needed):
            name = card[binding.extra("emblem")]
        if not name:
            return None
        drawing = recolourable(binding.icons[name].drawing, True)
        return Draw(lambda box: [place_art(drawing, box, "deep", low_ink="keep")])

    def _rules(self, card: Card) -> list[tuple[str, Place]]:
        if not self.roomy:
            return []
        column = self.scope.binding.column("text")
        rules = [(card[column], card.place(column))] * (column != self.named_by)
        rules += [(f"{each.label}: {each.text}", each.place) for each in card.labelled("values")]
        return [rule for rule in rules if rule[0]]

    def _text(self, words: str, style: Style, place: Place, max_lines: int | None = None) -> Text:
        binding, spans = self.scope.binding, spans_of(words, False)
        folder = binding.table.path.parent
        content = content_of(spans, binding.icons, folder, place, self.scope.report)
        return Text(content, style, max_lines=max_lines, place=place)

    @property
    def _pad(self) -> float:
        return self.side * 0.03

    def _label(self, card: Card, largest: float = math.inf) -> _Label | None:
        """The largest that leaves the picture its room, as low as the piece's shape allows."""
        name, value = self._words(card)
        alone = not (value or card.role("art") or self._icon(card, self.roomy))
        rules, most = (
            self._rules(card),
            self.side * (0.3 if alone else 0.115 if self.roomy else 0.15),
        )
        steps = range(int(max(0, min(most, largest) - SMALLEST_TYPE) * 2), -1, -1)
        sizes = [SMALLEST_TYPE + step / 2 for step in steps]
        # A name stays on one line if that costs little of its size.
        ways = [(size, 1) for size in sizes if size >= most * 0.7] + [(size, 3) for size in sizes]
        least = max(0.42, (self.rim + self._pad + _LEAST_ICON) / self.stock.height)
        shares = [0.0] if alone else [0.6, 0.5, 0.3 if rules else least]
        widest = max((width for width, _ in self._chords), default=0)

        @cache
        def stacked(size: float, lines: int) -> tuple[list[Text], Block, float]:
            texts = self._texts(card, name, rules, size, lines)
            block = Column(*texts, gap=size * 0.08).pad(0, 0, size * 0.08)
            return texts, block, block.height(widest)

        for share, (size, lines) in product(shares, ways):
            texts, block, shortest = stacked(size, lines)
            for width, foot in self._chords:
                # Each later chord is higher still, so it would leave the picture less.
                if not alone and foot - shortest < share * self.stock.height:
                    break
                if all(text.fitting_size(width) for text in texts):
                    box = self.stock.box.within(width, block.height(width))
                    box = box if alone else box._replace(y=foot - box.height)
                    if box.y >= share * self.stock.height and self._inside.is_safe(box):
                        return _Label(size, box, block)
        return None

    def _texts(
        self, card: Card, name: str, rules: list[tuple[str, Place]], size: float, lines: int
    ) -> list[Text]:
        small = min(size * 0.62, 11)
        body = _at(self.body, max(8, small))
        tag = _at(body, small * 0.9).but(bold=True, upper=True, tracking=0.1, colour="strong")
        texts = [self._text(name, _at(self.title, size), card.place(self.named_by), lines)]
        if self.roomy and (kind := card.role("type")):
            texts.append(Text(kind, tag, max_lines=1, place=card.row.place()))
        return texts[not name :] + [self._text(words, body, place) for words, place in rules]

    @cached_property
    def _inside(self) -> Stock:
        """The stock, with a safe zone that is also clear of the rim."""
        return self.stock._replace(safe=max(self.stock.safe, self.rim + self.line + self._pad))

    @cached_property
    def _chords(self) -> list[tuple[float, float]]:
        """Widths of the safe zone, each with how far down it is, from the lowest."""
        stock = self._inside
        (x, y), chords = stock.box.centre, dict[float, float]()
        for share in range(20, 7, -1):
            width = (stock.width - 2 * stock.safe) * share / 20
            feet = (stock.height - stock.safe - step * self.side / 100 for step in range(50))
            safe = (f for f in feet if stock.is_safe(Box(x - width / 2, y, width, f - y), 0.01))
            if foot := next(safe, None):
                chords.setdefault(foot, width)
        return [(width, foot) for foot, width in sorted(chords.items(), reverse=True)]

    @cached_property
    def _sizes(self) -> set[float]:
        """The type sizes that the names would have, going by a sample of the longest."""
        binding = self.scope.binding
        rows = {row[self.named_by]: row for row in self.rows}
        longest = sorted(rows, key=len)[-20:]
        labels = (self._label(Card(rows[name], binding)) for name in longest)
        return {label.size for label in labels if label}

    def _shared_label(self, card: Card) -> _Label | None:
        """A set looks alike, so a name shrinks a little to match the longer ones."""
        if not (own := self._label(card)):
            return None
        size = min(size for size in (*self._sizes, own.size) if size >= own.size * 0.75)
        return own if size == own.size else self._label(card, size)

    @cached_property
    def _window_box(self) -> Box:
        return self.stock.box.inset(self.rim)

    def _window(self, inset: float) -> Path:
        box = self._window_box.inset(inset)
        if self.stock.shape == "rect":
            return Pen().rect(box, self.side * 0.08).path()
        if self.stock.shape != "standee":
            return self.stock.outline(self.rim + inset)
        rise, middle = min(box.width, box.height) * 0.42, box.centre[0]
        spring, pull = box.y + rise, box.width * 0.28
        pen = Pen().move(box.x, box.bottom).line(box.x, spring)
        pen.curve(box.x, spring - rise * 0.55, middle - pull, box.y, middle, box.y)
        pen.curve(middle + pull, box.y, box.right, spring - rise * 0.55, box.right, spring)
        return pen.line(box.right, box.bottom).close().path()

    def _studs(self) -> list[Item]:
        """The rim's ornament: beads on a round piece, and a second line on any other."""
        if self.stock.shape != "circle":
            edge = self._window(-self.line * 1.2)
            return [Shape(edge, None, self.trim, self.line * 1.5, join="round")]
        (x, y), radius, pen = self.stock.box.centre, self.side / 2 - self.rim * 0.56, Pen()
        beads = 4 * round(math.tau * radius / self.rim / 3)
        for angle in (math.tau * n / beads for n in range(beads)):
            centre = Box(x + radius * math.sin(angle), y + radius * math.cos(angle), 0, 0)
            pen.ellipse(centre.inset(-self.rim * 0.15))
        return [Shape(pen.path(), "tint")]

    def _scene(
        self, picture: Photo | None, icon: Block | None, value: str, place: Place, room: Box | None
    ) -> list[Item]:
        """`room` is the part of the window that a band leaves."""
        whole, window = room or self._window_box, self._window_box
        share = {"circle": 0.74, "hex": 0.74}.get(self.stock.shape, 0.8)
        side = min(whole.width * share, whole.height * (0.8 if room else share))
        inner, figure = whole.within(side, side, down=0.62 if room else 0.5), picture or icon
        is_pawn = self.stock.shape == "standee" and self.side >= _LEAST_BADGED
        # On a standee, the roundel is at the figure's feet and clear of its face.
        corner = whole.inset(self._pad).within(side * 0.85, side * 0.85, 1, 1) if is_pawn else inner
        if picture and picture.fit == "cover":
            behind = whole._replace(height=(whole.height + window.height) / 2)
            return [*picture.place(behind), *self._badge(value, place, corner)]
        if figure and (picture or self.roomy or is_pawn or not value):
            return [self._sunburst(inner), *figure.place(inner), *self._badge(value, place, corner)]
        width = min(side * 1.6, window.width * 0.86)
        if figure and not room:
            # An icon after a number can read as one more figure, so it goes underneath.
            above = inner.within(width * 0.9, side * 0.6, down=0.02)
            below = inner.within(side * 0.38, side * 0.38, down=1)
            counted = [*self._numeral(value, place, above), *figure.place(below)]
        else:
            counted = self._numeral(value, place, inner.within(width, side * 0.8), figure)
        return [self._sunburst(inner), *counted]

    def _sunburst(self, sun: Box) -> Item:
        reach = 2 * max(self.stock.width, self.stock.height)
        rays = Shape(outline("rays", sun.within(reach, reach)), self.plate, fill_opacity=0.24)
        light = Gradient((self.plate, "tint", "soft", "mid"), (1, 1, 1, 1), None)
        glow = Shape(Pen().ellipse(sun.inset(-sun.width * 0.45)).path(), "soft", gradient=light)
        return group([rect(self.stock.box, "mid"), glow, rays], low_ink="omit")

    def _numeral(self, value: str, place: Place, box: Box, icon: Block | None = None) -> list[Item]:
        """As large as its figures fit in `box` and in the safe zone, with any icon before them."""
        plain, size = self.title.but(upper=False, tracking=0), box.height * 1.25
        while True:
            text = Text(value, _at(plain, size), valign="middle", place=place)
            width, side = text.natural_width(), max(size, SMALLEST_TYPE) * 0.66 * bool(icon)
            both = box.within(width + side * 1.2, text.style.size * 1.2)
            items = text.place(both.within(width, both.height, 1))
            runs = (item.box for item in items if isinstance(item, TextRun))
            if size <= SMALLEST_TYPE or (
                both.width <= box.width and all(map(self.stock.is_safe, runs))
            ):
                return items + (icon.place(both.within(side, side, 0)) if icon else [])
            size *= 0.96

    def _badge(self, value: str, place: Place, figure: Box) -> list[Item]:
        """A value in a roundel, at the lower right of a picture."""
        if not value:
            return []
        side = max(11, figure.width * 0.46)
        disc, (x, y) = figure.within(side, side, 1, 1), self.stock.box.centre
        disc = disc.moved(side * 0.8 * (self.stock.shape != "standee"), 0)
        for _ in range(40):
            if not self._inside.is_safe(disc):
                disc = disc.moved((x - disc.centre[0]) * 0.06, (y - disc.centre[1]) * 0.06)
        numeral = self._numeral(value, place, disc.inset(side * 0.24, side * 0.12))
        return [ellipse(disc, self.plate, "deep", self.line * 0.8), *numeral]
