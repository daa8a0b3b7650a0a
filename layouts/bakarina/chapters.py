"""The rules as titled runs of blocks, for the rulebook and the booklet to arrange."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from printkit.page import Block, Column, Frame, Row, Style
from printkit.rules.bakarina.model import TOKEN_NAMES, Bakarina, Card

from . import rules_text as text
from .card_face import CARD
from .covers import cover
from .example_round import ExampleRound
from .figures import card_picture, cut_out, fan, labelled_card, sized, token_picture
from .token_faces import flag_face, value_face
from .typography import aside, beside, heading, listed, numbered, paragraph, symbol_key


class Chapter(NamedTuple):
    title: str
    blocks: list[Block]

    def set(self, style: Style) -> Block:
        return Column(heading(self.title, style), *self.blocks, gap=style.size * 0.5)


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
        cards = self.game.cards
        faces = [card_picture(cards[len(cards) * n // 9], self.house) for n in (2, 5)]
        return [cut_out(cover(CARD.width, CARD.height)), *faces]

    def story(self, style: Style) -> Chapter:
        aim = aside(paragraph(text.aim(self.house), style), style)
        return Chapter("The Story", [paragraph(text.STORY, style), aim])

    def suitors(self, style: Style, portraits: Iterable[Block]) -> Chapter:
        return Chapter("The Suitors", [paragraph(text.SUITORS, style), *portraits])

    def components(self, style: Style, height: float) -> Chapter:
        picture = Row(fan(self.hand, height), align="centre")
        return Chapter("Components", [listed(text.components(self.game), style), picture])

    def set_up(self, style: Style) -> Chapter:
        return Chapter("Setting Up", [numbered(text.SET_UP, style)])

    def labelled(self, style: Style, width: float) -> tuple[Block, Block]:
        """The labelled card and its key."""
        parts = text.CARD_PARTS
        card = labelled_card(self.specimen, self.house, list(parts), width, style.size * 1.3)
        return card, numbered(parts.values(), style)

    def perils(self, style: Style, width: float) -> Chapter:
        compulsory = beside(sized(self.menace, width), paragraph(text.COMPULSORY, style), style)
        flags = paragraph(text.death_flags(self.house), style)
        return Chapter("Or Else", [compulsory, flags])

    def talk(self, style: Style) -> Chapter:
        return Chapter("Table Talk", [listed(text.TALK, style)])

    def draft(self, style: Style) -> Chapter:
        opening = paragraph(text.DRAFT, style).keep_with_next()
        picks = paragraph(text.picks(self.house), style)
        return Chapter("1. Draft", [opening, listed(text.PICK, style), picks])

    def sort(self, style: Style) -> Chapter:
        paragraphs = (text.reveal(self.house), text.SORT)
        return Chapter("2. Sort", [paragraph(each, style) for each in paragraphs])

    def pay(self, style: Style) -> Chapter:
        return Chapter("3. Pay", [paragraph(text.PAY, style), listed(text.PAYING, style)])

    def resolve(self, style: Style) -> Chapter:
        before, after = paragraph(text.RESOLVE, style), paragraph(text.NEXT_ROUND, style)
        return Chapter("4. Resolve", [before, symbol_key(text.REWARDS, style), after])

    def doom(self, style: Style) -> Block:
        flag = sized(token_picture(flag_face()), style.size * 3.2)
        return beside(flag, paragraph(text.doom(self.house), style), style)

    def endings(self, style: Style) -> list[Block]:
        """Each Value token in the game, and what it means."""
        rows = []
        for token, name in TOKEN_NAMES.items():
            if token in self.house.tokens:
                verdict = "you win" if token in self.house.winning else "you lose"
                words = paragraph(f"**{name}: {verdict}.** *{text.ENDINGS[token]}*", style)
                picture = sized(token_picture(value_face(token)), style.size * 3.2)
                rows.append(beside(picture, words, style))
        return rows
