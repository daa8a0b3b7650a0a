"""A tuck box that is sized to the parts that it names, and shows them."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from printkit.decks.template.properties import Properties
from printkit.game import Context
from printkit.gamefile.about import About, slug
from printkit.gamefile.components.shelf import Maker, Shelf
from printkit.gamefile.showcase import Showcase
from printkit.page import BLEED, Block, Box, Column, Draw, Item, Photo, Piece, Stock, Text, mm
from printkit.page.frames.frame import Flaw
from printkit.press.stock import MINI
from printkit.press.tuckbox import TuckBox
from printkit.problems import Place, count, quote, refusal, suggest

_LONGEST = 160 * mm
# A layer of tokens is as thick as this many cards, since they may be chipboard, and lie loosely.
_LOOSE_LAYER = 6


def read_box(props: Properties, shelf: Shelf) -> Maker | None:
    report, faults = shelf.folder.report, len(shelf.folder.report.errors)
    others = [name for name, each in shelf.components.items() if each.kind != "box"]
    names, picture = props.texts("box"), shelf.folder.path(props, "picture")
    if not names and len(report.errors) == faults:
        hint = f"list what goes in it, as in box: [{', '.join(others[:2] or ['cards'])}]"
        props.error("box", "this box names no part.", hint)
    for typed in names:
        if slug(typed) not in others:
            hint = suggest(typed, others) if others else "add that part under components:"
            props.error("box", f"{quote(typed)} is not a part that a box can hold.", hint)
    if len(report.errors) > faults:
        return None

    def pieces(context: Context[Any]) -> list[Piece]:
        held = {slug(name): shelf.pieces(slug(name), context) for name in names}
        box = _box(held, shelf.showcase(context), picture, props.place("box"))
        return box.pieces(context.target, context.paper)

    return pieces


def _box(
    held: Mapping[str, Sequence[Piece]], showcase: Showcase, picture: Path | None, place: Place
) -> TuckBox:
    about, stock = showcase.about, _footprint(held, place)
    every = [piece for pieces in held.values() for piece in pieces]
    inside = {name: pieces for name, pieces in showcase.parts.items() if name in held}
    totals: Counter[str] = Counter()
    for piece in (piece for pieces in inside.values() for piece in pieces):
        totals[piece.stock.noun] += piece.copies
    has_rules = any(piece.stock.kind == "booklet" for piece in every)
    listed = [count(n, noun) for noun, n in totals.items()] + ["a booklet"] * has_rules
    front: Block = showcase.poster(about.title, about.players, about.place).pad(
        9.5 * mm, 5 * mm, 6 * mm
    )
    if picture:
        front = Photo(picture.parent, picture.name, place).pad(-BLEED, 0, 0)
    size = min(12, stock.width / 19)
    back = Column(
        Showcase(about, inside).spread() if inside else None,
        showcase.blurb(None, size, about.players, "Inside: " + ", ".join(listed)),
        gap=2 * mm,
        valign="middle",
    )
    spine = Draw(partial(_spine, about))
    return TuckBox(
        stock=stock,
        cards=_thickness(every, stock),
        booklet_pages=sum(piece.stock.kind == "booklet" for piece in every),
        holds=tuple(held),
        theme=about.look.theme,
        ground="deep",
        pattern=lambda box: [about.look.manner.ground(box)],
        front=front,
        back=back.pad(6 * mm),
        side=spine,
        top=spine,
        bottom=spine,
    )


def _footprint(held: Mapping[str, Sequence[Piece]], place: Place) -> Stock:
    """The smallest upright size that every piece lies flat in."""
    width, height = MINI.width, MINI.height
    for name, pieces in held.items():
        for stock in {piece.stock for piece in pieces}:
            short, long = sorted(stock.box[2:])
            if long > _LONGEST:
                message = f"{quote(name)} is {long / mm:.0f} mm long, too large for a tuck box."
                hint = "leave it out of the box, or give it a card's size, as in size: poker"
                raise refusal(place, message, hint)
            width, height = max(width, short), max(height, long)
    return Stock("box", width, height)


def _thickness(pieces: Sequence[Piece], floor: Stock) -> int:
    """In cards. Small pieces lie side by side in layers."""
    layers = loose = 0.0
    for piece in pieces:
        short, long = sorted(piece.stock.box[2:])
        if piece.stock.noun in ("card", "board"):
            layers += piece.copies
        elif piece.stock.kind != "booklet":
            loose += piece.copies / (
                int(floor.width / short + 0.01) * int(floor.height / long + 0.01)
            )
    return int(layers) + math.ceil(loose) * _LOOSE_LAYER


def _spine(about: About, box: Box) -> list[Item]:
    """The game's name. It is left off a panel too thin for it, since the front has it too."""
    size = min(17, box.height * 0.42)
    if size < 8:
        return []
    style = about.look.heading.but(size=size, align="centre", floor=8)
    name = Text(about.title, style, valign="middle", max_lines=1)
    plate = about.look.manner.plate(name.pad(-size * 0.15, size / 2), size * 0.3)
    items = plate.wide(min(plate.width(), box.width - 10 * mm)).align().place(box)
    return [] if any(isinstance(item, Flaw) for item in items) else items
