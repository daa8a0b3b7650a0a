"""What a game's covers share: its name on a plate, over its own pieces."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from printkit.furniture.miniatures import fan, tableau
from printkit.gamefile.about import About
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Grid,
    Item,
    Panel,
    Piece,
    Row,
    Text,
    mm,
)
from printkit.page.frames.frame import TextRun
from printkit.problems import Place, count

_LEAST_TAILPIECE = 16 * mm
# A page wider than this has room for the whole game at its foot.
_WIDE = 140 * mm


@dataclass(frozen=True)
class Showcase:
    """`parts` has the pieces that are played with, by their component's name.

    Those that could not be made are `unmade`.
    """

    about: About
    parts: Mapping[str, Sequence[Piece]]
    unmade: Sequence[str] = ()

    def poster(self, title: str, under: str, place: Place) -> Block:
        """It fills any box, and needs the look's ground behind it."""

        def paint(box: Box) -> list[Item]:
            beside = bool(self.parts) and box.width > 2.2 * box.height
            width = box.width * (0.38 if beside else 1 if box.width < box.height else 0.72)
            # The plate is about this many times as tall as its type.
            lines = 4.2 if self.about.look.logo else 3
            size = min(width / 6, box.height / (lines if beside or not self.parts else 7))
            plate = self.plate(title, under, size, width, place)
            if not self.parts:
                return plate.align().place(box)
            pieces = Art(tableau(self.parts, box.width > box.height)).grow()
            if beside:
                return Row(plate.align().wide(width), pieces, gap=size / 3).place(box)
            return Column(plate, pieces, gap=size / 3, align="centre").place(box)

        return Draw(paint)

    def spread(self) -> Block:
        """The pieces alone, as large as a column leaves room for."""
        return Art(tableau(self.parts, wide=True)).grow()

    def tailpieces(self, pages: Sequence[Block], width: float, height: float) -> list[Block]:
        """Where a page ends early, a part that it speaks of fills the room. None shows twice."""
        left, filled = dict(self.parts), []
        for page in pages:
            room = height - page.height(width)
            if not left or room < max(_LEAST_TAILPIECE, height / 4):
                filled.append(page)
                continue
            face = Frame(width, height, tuple(page.place(Box(0, 0, width, height))))
            words = " ".join(run.text for run, _ in face.walk(TextRun) if isinstance(run, TextRun))
            said = {name: words.casefold().count(title_of(name).casefold()[:-1]) for name in left}
            drawing = fan(left.pop(max(said, key=said.__getitem__)))
            if width > _WIDE and len(self.parts) > 1:
                drawing = tableau(self.parts, wide=True)
            art = Art(drawing).sized(width * 0.8, min(room * 0.76, width * 0.5))
            filled.append(Column(page, art.align().grow()))
        return filled

    def banner(self, title: str, under: str, place: Place) -> Block:
        """The poster as a picture at the head of a white page."""
        window = self.about.look.manner.window
        return Panel(self.poster(title, under, place), padding=(14, 20), behind=window)

    def plate(self, title: str, under: str, size: float, width: float, place: Place) -> Block:
        look, padding = self.about.look, max(5, size * 0.36)
        style = look.heading.but(size=size, align="centre", floor=max(9, size * 0.7))
        name = Text(title, style, max_lines=1, place=place)
        if not name.fitting_size(width - 2.4 * padding):
            style = style.but(size=max(9, size * 0.7), floor=9)
            lines = title.replace(": ", ":\n", 1)
            name = Text(lines, style, max_lines=2 + (len(title) > 24), place=place)
        small = look.label.but(size=max(8, size * 0.3), align="centre", floor=7)
        logo = look.logo_block()
        words = Column(
            logo and logo.tall(size * 1.1),
            name,
            Text(under, small, place=place) if under else None,
            gap=size * 0.1,
        )
        snug = max(width * 0.7, words.width() + 4 * padding)
        return look.manner.plate(words, padding).wide(min(width, snug))

    def blurb(self, words: Block | None, size: float, *facts: str) -> Block:
        """For the back of a booklet or a box: a plate with the game's name and credit."""
        about, look = self.about, self.about.look
        name = look.heading.but(size=size * 1.7, align="centre", floor=8)
        label = look.label.but(size=max(8, size * 0.85), align="centre", floor=7)
        small = look.body.but(size=max(7.5, size * 0.8), align="centre", colour="muted", floor=7)
        lines = Column(
            Text(about.title, name, max_lines=3, place=about.place),
            words,
            *(Text(fact, label, place=about.place) for fact in facts if fact),
            Text(about.credit, small, place=about.place) if about.credit else None,
            gap=size * 0.6,
        )
        return look.manner.plate(lines, size * 1.1).align()

    def inventory(self, size: float, columns: int) -> Block:
        """A picture of each part, with its name and number."""
        look = self.about.look
        name = look.body.but(size=size, bold=True, align="centre", leading=1.15, floor=7)
        cells = [
            Column(
                Art(fan(pieces)).tall(size * 4.6).pad(0, 0, 2),
                Text(title_of(part), name),
                Text(amount(pieces), name.but(bold=False, colour="muted")),
            )
            for part, pieces in self.parts.items()
        ]
        rows = math.ceil(len(cells) / columns)
        return Grid(cells, math.ceil(len(cells) / rows) if rows else 1, size * 0.6)


def title_of(part: str) -> str:
    return part.replace("-", " ").replace("_", " ").capitalize()


def amount(pieces: Sequence[Piece]) -> str:
    """`22 cards`."""
    return count(sum(piece.copies for piece in pieces), pieces[0].stock.noun)
