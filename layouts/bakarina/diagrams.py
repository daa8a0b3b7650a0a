"""The rules as diagrams and tables, made from the game's own pieces."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from printkit.furniture import table
from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Content,
    Draw,
    Frame,
    Grid,
    Item,
    Panel,
    Row,
    Rule,
    Shape,
    Span,
    Style,
    Text,
    as_picture,
    group,
    place_art,
    rect,
    shift,
    tint,
)
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.example import Settled, example_round
from printkit.rules.bakarina.model import SUITS, TOKEN_NAMES, Card
from printkit.rules.bakarina.numbers import DIE_START, EXTRA_PROBLEMS, FLAGS_TO_LOSE, HAND

from . import wording as text
from .card_face import CARD, STRIP, in_suit, problem_strip
from .covers import cover
from .figures import CAPTION, card_picture, corner, cut_out, die, fan, sized
from .hot_boys import DIE, hot_boys_face
from .mood_faces import mood_face
from .ornaments import cameo, suitor_cameo
from .symbols import coin, glyph, symbol
from .theme import FIGURES, HOUSE_SUIT
from .tokens import corner_radius, flag_face, value_back, value_face
from .typography import badge, beside, paragraph, rich

_MOST_RANKED, _LAST_COUNTING = 5, 3
_PILES = ("Deck", "Discards", "Problems", "Flags")
_PILE = Box(0, 0, 35, 49)
_LEAST_LABELLED = 0.7


class Table(NamedTuple):
    """Where the four piles lie, and the corner of the Hot Boys card, with the players beside it."""

    box: Box
    piles: tuple[tuple[float, float], ...]
    board: tuple[float, float]


WIDE = Table(Box(0, 0, 300, 176), ((11, 23), (54, 23), (11, 101), (54, 101)), (97, 8))
TALL = Table(Box(0, 0, 214, 266), ((18, 14), (66, 14), (114, 14), (162, 14)), (10, 92))


class Diagrams:
    """Each takes its size from the text beside it."""

    def __init__(self, game: Bakarina, target: str) -> None:
        self.game, self.house, self.round = game, game.house, example_round(game)
        self.radius = corner_radius(target)
        self.back = cut_out(cover(CARD.width, CARD.height))
        self._faces: dict[Card, Frame] = {}

    def face(self, card: Card) -> Frame:
        if card not in self._faces:
            self._faces[card] = card_picture(card, self.house)
        return self._faces[card]

    def token(self, face: Frame) -> Frame:
        return cut_out(face, self.radius)

    @cached_property
    def board(self) -> Frame:
        return cut_out(hot_boys_face(self.game))

    @cached_property
    def _laid_board(self) -> Frame:
        """The Hot Boys card with a die and a face-down token in each suitor's dashed places."""
        shapes = self.board.walk(Shape)
        places = [at.box(s.path.bounds) for s, at in shapes if isinstance(s, Shape) and s.dash]
        pieces: list[Item] = []
        for place in places[: 2 * len(SUITS)]:
            piece = die(DIE_START) if place.width < DIE + 1 else self.token(value_back(self.radius))
            pieces.append(place_art(piece, place))
        return self.board.adding(pieces)

    @cached_property
    def _seats(self) -> Item:
        """The Hot Boys card, and two players' moods and hands."""
        items: list[Item] = [place_art(self._laid_board, Box(0, 0, 102, 160))]
        for mood, y in zip(self.game.moods, (4, 88), strict=False):
            items.append(place_art(cut_out(mood_face(mood, self.house)), Box(110, y, 43, 68)))
            for n in range(HAND):
                held = Box(159 + n * 4, y + 14 + abs(n - 1), 26, 36)
                items.append(place_art(self.back, held, rotate=(n - 1) * 12))
        return group(items)

    def _laid(self, plan: Table) -> Frame:
        deck, *empty, flags = (_PILE.moved(*at) for at in plan.piles)
        flag = self.token(flag_face(self.radius))
        items: tuple[Item, ...] = (
            rect(plan.box.inset(1), tint("suit-pale", 0.5), "gold", 1, radius=16),
            group([self._seats], shift(*plan.board)),
            *(place_art(self.back, deck.moved(1 - n, 1 - n)) for n in range(3)),
            *(rect(pile, "paper", "suit", radius=3, dash=(2, 1.5)) for pile in empty),
            *(
                place_art(flag, Box(flags.x + 3 + n % 2 * 9, flags.y - 1 + n * 15, 21, 21))
                for n in range(FLAGS_TO_LOSE)
            ),
        )
        return Frame(plan.box.width, plan.box.height, items)

    def set_up(self, width: float, style: Style, plan: Table = WIDE) -> Block:
        """The table for two, with the number of each step on what it lays out."""
        scale, mark, (left, top) = width / plan.box.width, style.size * 1.35, plan.board
        # The marks for the dice and the tokens sit on the card's top edge, clear of every piece.
        steps = ((left + 3, top + 4), (left + 131, top + 80), (left + 94, top + 4))
        label = style.but(size=min(9, max(8, 11 * scale)), align="centre")

        def paint(box: Box) -> list[Item]:
            def at(x: float, y: float, width: float, height: float) -> Box:
                return Box(box.x + x * scale - width / 2, box.y + y * scale, width, height)

            items: list[Item] = [place_art(self._laid(plan), box)]
            for number, (x, y) in enumerate((*steps, plan.piles[0]), 1):
                items += badge(number, mark).place(at(x, y, mark, mark).moved(0, -mark / 2))
            if scale >= _LEAST_LABELLED:
                for name, (x, y) in zip(_PILES, plan.piles, strict=True):
                    items += Text(name, label).place(at(x + 17.5, y + 52, 50, 12))
            return items

        return Draw(paint).sized(width, plan.box.height * scale)

    def start(self, size: float) -> Block:
        """A suitor with his die and his secret, and a hand, as they are when play begins."""
        return Row(
            sized(suitor_cameo(self.game.suitors[0]), size),
            sized(die(DIE_START), size * 0.85),
            sized(self.token(value_back(self.radius)), size),
            fan([self.back] * HAND, size * 1.3).pad(0, 0, 0, size * 0.6).hug(),
            gap=size * 0.25,
            align="centre",
        )

    def draft(self, style: Style, width: float) -> Block:
        """What becomes of the three cards in a hand, each `width` wide."""
        pictures = (self.back, self.face(self.round.first_pick.play), self.back)
        labelled: list[tuple[Block, Content]] = [
            (sized(picture, width), [Span(verb, bold=True), f"\n{words}"])
            for picture, (verb, words) in zip(pictures, text.PICK.items(), strict=True)
        ]
        centred = style.but(align="centre", leading=1.08)
        cells = (
            Column(card, Text(words, centred), gap=2, align="centre") for card, words in labelled
        )
        return Row(*cells, gap=2)

    def ranking(self, style: Style, width: float) -> Block:
        """The corners of a sorted pile, each `width` wide, on either side of the cut."""
        counting = [one.problem for one in self.round.settled][-_LAST_COUNTING:]
        dropped = self.round.dropped[: _MOST_RANKED - len(counting)]

        def run(cards: Sequence[Card], caption: str) -> Block:
            corners = Row(*(sized(corner(card, 0), width) for card in cards), align="centre")
            return Column(corners, Text(caption, CAPTION), gap=1).hug()

        cut = [Rule("ink", 0.8, (2, 2)).sized(6, width * 1.9), run(dropped, "Out")]
        counts = run(counting, "In")
        return Row(counts, *cut * bool(dropped), gap=3, align="centre")

    def counts(self, style: Style) -> Block:
        """How many Problems count at each table."""
        tables, centred = self.house.player_counts, style.but(align="centre")
        return table(
            [(rich("**Problems**"), *(str(players + EXTRA_PROBLEMS) for players in tables))],
            (style, *[centred] * len(tables)),
            ("fit", *[1] * len(tables)),
            header=("Players", *map(str, tables)),
            header_style=style.but(bold=True, colour="accent"),
            rule="gold",
            padding=(1.5, 0),
        )

    def payment(self, style: Style, width: float) -> Block | None:
        """The Resources that paid for a Problem, pointing at its cost."""
        paid: list[Settled] = [one for one in self.round.settled if 0 < len(one.spent) <= 2]
        if not paid:
            return None
        problem, spent = min(paid, key=lambda one: one.problem.compulsory)
        width *= 0.85 ** (len(spent) - 1)
        strip = as_picture(in_suit(problem.suit, [problem_strip(problem).at(-STRIP.x, -STRIP.y)]))
        cost = Frame(STRIP.width + 2, STRIP.height + 2, (strip.at(1, 1),))
        return Row(
            *(sized(corner(card, card.pays), width * 0.2) for card in spent),
            Art(glyph("arrow"), "ink").sized(width * 0.1),
            sized(cost, width),
            gap=3,
            align="centre",
        )

    def costs(self, style: Style) -> Block:
        size = style.size * 1.3

        def coins(name: str) -> Block:
            names = SUITS if name == "suit" else (name,)
            return Row(*(Art(coin(each)).sized(size) for each in names), gap=0.5, align="right")

        rows = [(coins(name), words) for name, words in text.COSTS.items()]
        return table(rows, (style, style), ("fit", 1), rule="gold", padding=(2.2, 0), gap=5)

    def outcomes(self, style: Style) -> Block:
        rows = [
            (rich("**To gain**"), "Reward", "Nothing"),
            (rich(":compulsory:\u00a0**Or else**"), "Nothing", "Reward"),
        ]
        return table(
            rows,
            (style, *[style.but(align="centre")] * 2),
            ("fit", 1, 1),
            header=("", "Paid", "Unpaid"),
            header_style=style.but(bold=True, colour="accent"),
            rule="gold",
            padding=(1.5, 0),
        )

    def rewards(self, style: Style) -> Block:
        rows = (
            beside(Art(symbol(name)).sized(style.size * 1.5), paragraph(words, style), style)
            for name, words in text.REWARDS.items()
        )
        return Column(*rows, gap=style.size * 0.3)

    def endings(self, style: Style, columns: int = 0) -> Block:
        """Each Value token and its verdict: in a row, or in `columns` with its story."""
        cells = []
        for token in (token for token in TOKEN_NAMES if token in self.house.tokens):
            verdict = "Win" if token in self.house.winning else "Lose"
            picture = sized(
                self.token(value_face(token, self.radius)),
                style.size * (3.2 if columns == 1 else 3.6),
            )
            if columns:
                words = f"**{TOKEN_NAMES[token]}: {verdict.lower()}.**\n*{text.ENDINGS[token]}*"
                cells.append(beside(picture, paragraph(words, style), style))
            else:
                label = Text(verdict, style.but(bold=True, align="centre"))
                cells.append(Column(picture, label, gap=1, align="centre"))
        return Grid(cells, columns or len(cells), 14 if columns else 0, style.size * 0.4)

    def suits(self, style: Style) -> Block:
        """Whose heart is whose."""
        cells = (
            Column(
                sized(suitor_cameo(suitor), style.size * 3.2),
                Art(symbol(f"heart-{suitor.suit}")).sized(style.size * 1.8),
                gap=2,
                align="centre",
            )
            for suitor in self.game.suitors
        )
        return Row(*cells)

    def talk(self, style: Style, portrait: float = 4.1) -> Block:
        """One thing that may be said, and one that may not. `portrait` is a width in ems."""

        def said(picture: str, verdict: str, colour: str, words: str) -> Block:
            label = Text(verdict, Style(FIGURES, style.size * 1.1, colour, leading=1.1))
            speech = Column(label, Text(words, style.but(italic=True)))
            bubble = Panel(speech, padding=(3, 6), stroke=colour, stroke_width=0.9, radius=6)
            speaker = sized(cameo(picture, HOUSE_SUIT), style.size * portrait)
            return beside(speaker, bubble, style)

        return Column(
            said("discreet", "Allowed", "grit", text.MAY_SAY),
            said("blurting", "Not allowed", "crimson", text.MAY_NOT_SAY),
            gap=3,
        )
