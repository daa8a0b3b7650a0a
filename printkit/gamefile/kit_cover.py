"""The cover of a folder's kit: the game's own pieces, and what to do with every sheet."""

import math
from collections.abc import Sequence

from printkit.furniture.cover import cover_text
from printkit.furniture.miniatures import fan
from printkit.game import Contents, Context, Section
from printkit.gamefile.components.shelf import Made, Shelf
from printkit.gamefile.look import Look
from printkit.gamefile.stationery import stationery, text_area
from printkit.page import Art, Block, Column, Draw, Fitted, Panel, Piece, Row, Rule, Text, rect
from printkit.problems import count

_SMALLEST = 7.5


def kit_cover(shelf: Shelf, context: Context[Made], contents: Contents) -> Piece:
    about, stock = shelf.about, context.paper.page
    look, area = about.look, text_area(stock)
    under = " · ".join(filter(None, ("Print and play", about.players)))
    banner = shelf.showcase(context).banner(about.title, under, about.place)
    words: Block = Fitted(lambda size: _listing(contents, look, size), 11.5, _SMALLEST)
    least = area.height * 0.2
    if words.height(area.width) > area.height - least - 14:
        # With this many parts there is no room for their pictures.
        heading = look.manner.section
        words = cover_text(contents, lambda title: heading(title, 13), look.body, "wash")
        least = area.height * 0.13
    wanted = _listing(contents, look, 10).height(area.width)
    tall = min(area.height * 0.62, max(least, area.height - wanted - 15))
    body = Column(banner.tall(tall), words.grow(), gap=14)
    return Piece("Cover", stock, stationery(about, stock, body, ""), theme=look.theme)


def _listing(contents: Contents, look: Look, size: float) -> Block:
    section, body = look.manner.section, look.body.but(size=size, leading=1.2, floor=7)
    tick = Draw(lambda box: [rect(box, None, "ink", 0.7, radius=1.5)]).sized(size * 0.9)
    bring = (
        Row(tick.align().sized(size, size * 1.2), Text(thing, body), gap=4, valign="top")
        for thing in contents.bring
    )
    notes = Row(
        Column(section("Bring", size * 1.5), Column(*bring, gap=size / 4), gap=size / 2),
        Column(section("Print", size * 1.5), Text(_printing(contents), body), gap=size / 2),
        gap=size * 2,
    )
    rows = [
        Panel(
            _entry(contents, *listed, look, size),
            padding=(2.5, 6),
            stripe="wash" if n % 2 else None,
        )
        for n, listed in enumerate(contents.sections)
    ]
    title = section(f"In this kit: {count(contents.sheets, 'sheet')}", size * 1.5)
    return Column(
        Column(title, Column(*rows, Rule("soft", 1)), gap=size / 3), notes, gap=size * 1.1
    )


def _printing(contents: Contents) -> str:
    mixed = len({section.for_whom.partition(";")[0] for section, _, _ in contents.sections}) > 1
    return contents.printing + " To change paper, print each part by its pages." * mixed


def _entry(
    contents: Contents, part: Section, first: int, last: int, look: Look, size: float
) -> Block:
    body = look.body.but(size=max(7, size * 0.86), leading=1.15, floor=7)
    name, _, amount = part.title.removesuffix(")").partition(" (")
    material, _, finishing = part.for_whom.partition("; ")
    each = math.ceil(contents.pages / contents.sheets)
    pages = _span("PDF page", (first - 1) * each + 1, min(contents.pages, last * each))
    return Row(
        Art(fan(_shown(part.pieces))).sized(size * 4.8, size * 2.8),
        Column(
            Text(name, body.but(size=size * 1.05, bold=True, colour="deep"), max_lines=2),
            Text(amount, body.but(colour="muted")) if amount else None,
            valign="middle",
        ).wide(size * 8),
        Column(
            Text(f"{_span('Sheet', first, last)}, {material.lower()}", body.but(bold=True)),
            Text(pages, body.but(colour="muted")) if each > 1 else None,
            valign="middle",
        ).wide(size * 10.4),
        Text(f"{finishing[:1].upper()}{finishing[1:] or 'Nothing to cut'}.", body, valign="middle"),
        gap=size * 0.7,
    )


def _span(noun: str, first: int, last: int) -> str:
    return f"{noun} {first}" if first == last else f"{noun}s {first}–{last}"


def _shown(pieces: Sequence[Piece]) -> Sequence[Piece]:
    """A book or a box is known by its first face."""
    return pieces if pieces[0].stock.kind == "card" else pieces[:1]
