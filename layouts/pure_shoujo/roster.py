"""The sample class, twelve to a page."""

from printkit.page import Art, Block, Column, Grid, Icon, Piece, Row, Span, Stock, Text
from printkit.problems import Place
from printkit.rules.pure_shoujo.files import Cast
from printkit.rules.pure_shoujo.model import VIRTUES, Shoujo, Virtue

from .manga import GUTTER, Slant, drift, panel, spot
from .style import BODY, HEADING, LABEL, PROMPT, THEME, drawing
from .widgets import banner, page

_COLUMNS, _ROWS = 2, 6
_LEAN = 9


def roster(cast: Cast, stock: Stock) -> list[Piece]:
    blurb = "Play one now, or bring one in on a King or a Queen."
    top = banner(cast.name, blurb, 3, ("joy", "gaze"), "school")
    pieces, each = [], _COLUMNS * _ROWS
    for start in range(0, len(cast.characters), each):
        cells = [_entry(one, n) for n, one in enumerate(cast.characters[start : start + each])]
        cells += [Block()] * (each - len(cells))
        face = page(stock, [top, Grid(cells, _COLUMNS, GUTTER).grow()])
        pieces.append(Piece("Class roster", stock, face, theme=THEME))
    return pieces


def _entry(character: Shoujo, number: int) -> Block:
    row, column = divmod(number, _COLUMNS)
    lean = _LEAN * (-1) ** row
    place = Place(character.name)
    specialties: list[str | Span | Icon] = []
    for virtue in VIRTUES:
        if names := character.specialties.under(virtue):
            specialties += [
                Span(f"{virtue.title()}\u00a0", bold=True, colour="accent"),
                ", ".join(names) + " \u00a0 ",
            ]
    body = Column(
        Column(
            Text(character.name, HEADING.but(floor=8), max_lines=1, place=place),
            Text(character.concept, BODY.but(italic=True, floor=7, leading=1.15), place=place),
        ).pad(0, 26, 0, 0),
        Row(*(_score(character, virtue) for virtue in VIRTUES)),
        Text(specialties, PROMPT.but(size=10, floor=7, leading=1.1), place=place),
        spread=True,
    )
    emblem = "book" if character.name.endswith("-sensei") else "blossom"
    return panel(
        body,
        Slant(left=lean) if column else Slant(right=lean),
        lambda box: [
            *drift("petal", box.within(44, 26, 1, 0), 2, 9, number),
            spot(emblem, box, 0.92, 0.19, 24),
        ],
        padding=(5, 8),
    )


def _score(character: Shoujo, virtue: Virtue) -> Block:
    score = str(character.virtues.given.get(virtue, "–"))
    number = Text(score, BODY.but(size=13, bold=True, leading=1.1)).hug()
    return Column(
        Row(Art(drawing(f"virtue-{virtue}"), "accent").sized(11), number, gap=2, align="centre"),
        Text(virtue.title(), LABEL.but(size=7, bold=False, colour="muted", align="centre")),
    ).grow(1.25 if virtue == "discernment" else 1)
