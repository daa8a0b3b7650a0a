"""The rules as titled runs of blocks, for the rulebook and the booklet to arrange."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from printkit import Context
from printkit.page import Block, Column, Frame, Grid, Row, Style
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import DEATH, TOKEN_NAMES, Card

from . import wording as text
from .card_face import CARD
from .covers import cover
from .example_round import ExampleRound
from .figures import (
    captioned,
    card_picture,
    cut_out,
    fan,
    labelled_card,
    sized,
    tailpiece,
    token_picture,
)
from .hot_boys import hot_boys_face
from .theme import HOUSE_SUIT
from .tokens import flag_face, value_back, value_face
from .typography import aside, beside, heading, listed, numbered, paragraph, symbol_key


class Chapter(NamedTuple):
    """`scene` and `suit` give the picture that fills any room left under it."""

    title: str
    blocks: list[Block]
    scene: str = "rose-garden"
    suit: str = HOUSE_SUIT

    def set(self, style: Style) -> Column:
        return Column(heading(self.title, style), *self.blocks, gap=style.size * 0.5)

    def filled(self, block: Block) -> Block:
        return Column(block, tailpiece(self.scene, self.suit))


class Chapters:
    """Holds the pictures, which are the same at every size of type."""

    def __init__(self, game: Bakarina) -> None:
        self.game, self.house = game, game.house
        self.example = ExampleRound(game)

    @cached_property
    def specimen(self) -> Card:
        """The card that shows most about an ordinary Problem."""
        return max(
            self.game.cards,
            key=lambda card: (not card.compulsory, card.pays > 0, min(len(card.cost), 3)),
        )

    @cached_property
    def menace(self) -> Frame:
        card = max(self.game.cards, key=lambda card: (card.compulsory, card.is_death_flag))
        return card_picture(card, self.house)

    @cached_property
    def hand(self) -> list[Frame]:
        """The back of a card, and two faces."""
        cards = self.game.cards
        faces = [card_picture(cards[len(cards) * n // 9], self.house) for n in (2, 5)]
        return [cut_out(cover(CARD.width, CARD.height)), *faces]

    @cached_property
    def board(self) -> Frame:
        return cut_out(hot_boys_face(self.game))

    def story(self, style: Style) -> Chapter:
        aim = aside(paragraph(text.aim(self.house), style), style)
        return Chapter("The Story", [paragraph(text.STORY, style), aim], "carriage", "grace")

    def suitors(self, style: Style, portraits: Iterable[Block]) -> Chapter:
        return Chapter("The Suitors", [paragraph(text.SUITORS, style), *portraits])

    def components(self, style: Style, height: float) -> Chapter:
        tokens = (sized(token_picture(face), height * 0.25) for face in (value_back(), flag_face()))
        picture = Row(
            fan(self.hand, height * 0.7),
            sized(self.board, height * self.board.width / self.board.height),
            Column(*tokens, gap=4, valign="middle").hug(),
            gap=height * 0.05,
            align="centre",
        )
        blocks = [listed(text.components(self.game), style), picture.pad(3, 0, 0)]
        return Chapter("Components", blocks)

    def set_up(self, style: Style) -> Chapter:
        return Chapter("Setting Up", [numbered(text.SET_UP, style)], "place-cards", "grace")

    def labelled(self, style: Style, width: float) -> tuple[Block, Block]:
        """The labelled card and its key."""
        parts = text.CARD_PARTS
        card = labelled_card(self.specimen, self.house, list(parts), width, style.size * 1.3)
        return card, numbered(parts.values(), style)

    def perils(self, style: Style, width: float) -> Chapter:
        compulsory = beside(sized(self.menace, width), paragraph(text.COMPULSORY, style), style)
        flags = paragraph(text.death_flags(self.house), style)
        return Chapter("Or Else", [compulsory, flags], "raven", DEATH)

    def talk(self, style: Style) -> Chapter:
        return Chapter("Table Talk", [listed(text.TALK, style)], "gossip", "wit")

    def draft(self, style: Style) -> Chapter:
        back, face, _ = self.hand
        cards = zip((back, face, back), ("Keep", "Play", "Pass"), strict=True)
        cells = (captioned(picture, caption, style.size * 4.4) for picture, caption in cards)
        blocks = [
            paragraph(text.DRAFT, style),
            listed(text.PICK, style),
            Row(*cells, gap=style.size, align="centre"),
            paragraph(text.picks(self.house), style),
        ]
        return Chapter("1. Draft", blocks, "fan", "grace")

    def sort(self, style: Style) -> Chapter:
        blocks = [paragraph(each, style) for each in (text.reveal(self.house), text.SORT)]
        blocks.append(self.example.ranking(style))
        return Chapter("2. Sort", blocks, "tea-party", "sweets")

    def pay(self, style: Style) -> Chapter:
        blocks = [paragraph(text.PAY, style), listed(text.PAYING, style)]
        return Chapter("3. Pay", blocks, "market", "grit")

    def resolve(self, style: Style) -> Chapter:
        blocks = [paragraph(text.RESOLVE, style), symbol_key(text.REWARDS, style)]
        return Chapter("4. Resolve", blocks, "love-letter", "wit")

    def next_round(self, style: Style) -> Chapter:
        blocks = [self._doom(style), paragraph(text.NEXT_ROUND, style)]
        return Chapter("Still Alive?", blocks, "storm-tower", DEATH)

    def wedding(self, style: Style, columns: int) -> Chapter:
        endings = Grid(self._endings(style), columns, 20, style.size * 0.4)
        return Chapter("The Wedding", [paragraph(text.WEDDING, style), endings], "ring")

    def advice(self, style: Style) -> Chapter:
        return Chapter("A Little Advice", [listed(text.ADVICE, style)], "cat", "nerve")

    def _doom(self, style: Style) -> Block:
        flag = sized(token_picture(flag_face()), style.size * 3.2)
        return beside(flag, paragraph(text.doom(self.house), style), style)

    def _endings(self, style: Style) -> list[Block]:
        """Each Value token in the game, and what it means."""
        rows = []
        for token, name in TOKEN_NAMES.items():
            if token in self.house.tokens:
                verdict = "you win" if token in self.house.winning else "you lose"
                words = paragraph(f"**{name}: {verdict}.** *{text.ENDINGS[token]}*", style)
                picture = sized(token_picture(value_face(token)), style.size * 3.2)
                rows.append(beside(picture, words, style))
        return rows


@lru_cache(maxsize=1)
def chapters_for(context: Context[Bakarina]) -> Chapters:
    """The rulebook and the booklet of one run share their pictures."""
    return Chapters(context.data)
