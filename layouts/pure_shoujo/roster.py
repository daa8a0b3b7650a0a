"""The sample class, twelve to a page."""

from printkit.page import Block, Box, Column, Draw, Grid, Item, Piece, Row, Span, Stock, Text, group
from printkit.rules import Place
from printkit.rules.pure_shoujo import Data, Shoujo
from printkit.rules.pure_shoujo.model import VIRTUES, Virtue
from printkit.rules.pure_shoujo.roll import is_adult

from .ornaments import GUTTER, Slant, framed, panel, screentone
from .pages import banner, page
from .portraits import Portrait, portrait
from .theme import BODY, HEADING, HOUSE_NOTE, PROMPT, ROSE, SMALL, TEAL, THEME
from .wording import PUPILS_AND_ADULTS

_COLUMNS, _ROWS = 2, 6
_LEAN = 8
_FACE_WIDTH = 72
_WORDS = PROMPT.but(size=10, floor=7, leading=1.12)


def roster(data: Data, stock: Stock) -> list[Piece]:
    blurb = f"Play one now, or bring one in on a King or a Queen.\n{PUPILS_AND_ADULTS}"
    top = banner(data.cast.name, blurb, 3, ("joy", "gaze"), "school")
    entries = [
        _entry(one, number, adult=is_adult(one, data.words))
        for number, one in enumerate(data.cast.characters)
    ]
    pieces, each = [], _COLUMNS * _ROWS
    for start in range(0, len(entries), each):
        cells = entries[start : start + each]
        cells += [Draw(lambda _: [])] * (each - len(cells))
        face = page(stock, [top, Grid(cells, _COLUMNS, GUTTER).grow()], HOUSE_NOTE)
        pieces.append(Piece("Class roster", stock, face, theme=THEME))
    return pieces


def _entry(character: Shoujo, number: int, *, adult: bool) -> Block:
    lean = _LEAN * (-1) ** (number // _COLUMNS)
    place = Place(character.name)
    words = Column(
        Column(
            Text(character.name, HEADING.but(floor=8), max_lines=1, place=place),
            Text(character.concept, _WORDS.but(italic=True), place=place),
        ),
        Row(*(_score(character, virtue) for virtue in VIRTUES)),
        Text(_specialties(character), _WORDS, place=place, valign="middle").tall(34),
        spread=True,
    )
    entry = Row(
        _picture(portrait(character, number, adult=adult), lean).wide(_FACE_WIDTH),
        panel(words, Slant(left=lean), padding=(5, 6)),
    )
    return Draw(lambda box: [group(entry.place(box), colours=TEAL if adult else ROSE)])


def _picture(face: Portrait, lean: float) -> Block:
    def paint(box: Box) -> list[Item]:
        width = box.width * 1.22
        top = max(box.y + 3, box.bottom - width * 1.1)
        picture = [screentone(box.inset(-8), 2.6, 0), face.drawn(box.centre[0], top, width)]
        return framed(Slant(right=lean).corners(box), picture)

    return Draw(paint)


def _specialties(character: Shoujo) -> list[str | Span]:
    """The lines break between virtues, unless a virtue's list is too long to be kept whole."""
    content: list[str | Span] = []
    for virtue in VIRTUES:
        if names := ", ".join(character.specialties.under(virtue)):
            label = Span(f"{virtue.title()}\u00a0", bold=True, colour="accent")
            content += [
                label,
                (names.replace(" ", "\u00a0") if len(names) < 26 else names) + "\u00a0 ",
            ]
    return content


def _score(character: Shoujo, virtue: Virtue) -> Block:
    score = str(character.virtues.given.get(virtue, "–"))
    # A virtue with a specialty is picked out.
    colour = "accent" if character.specialties.under(virtue) else "ink"
    return Column(
        Text(score, BODY.but(size=14, bold=True, leading=1.05, colour=colour, align="centre")),
        Text(virtue.title(), SMALL.but(align="centre")),
    ).grow(len(virtue) + 1.5)
