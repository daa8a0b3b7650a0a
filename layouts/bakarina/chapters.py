"""The rules as titled runs of blocks, for the rulebook, booklet and reference to arrange."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from printkit import Context
from printkit.page import Block, Column, Row, Style
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import Card

from . import wording as text
from .diagrams import Diagrams
from .example_round import ExampleRound
from .figures import fan, labelled_card, sized
from .ornaments import cameo
from .theme import MOOD_SUITS
from .tokens import flag_face, value_back
from .typography import aside, beside, heading, house_rules_box, listed, numbered, paragraph


class Chapter(NamedTuple):
    title: str
    blocks: list[Block | None]

    def set(self, style: Style) -> Column:
        return Column(heading(self.title, style), *self.blocks, gap=style.size * 0.5)

    def spaced(self, style: Style) -> Column:
        """With any spare height shared between its blocks, and under the last."""
        aired = (Column(block).grow() for block in self.blocks if block)
        return Column(heading(self.title, style), *aired, gap=style.size * 0.5)


class Chapters:
    """Holds the pictures, which are the same at every size of type."""

    def __init__(self, game: Bakarina, target: str) -> None:
        self.game, self.house = game, game.house
        self.diagrams = Diagrams(game, target)
        self.example = ExampleRound(self.diagrams)

    @cached_property
    def specimen(self) -> Card:
        """The card that shows most about an ordinary Problem."""
        return max(
            self.game.cards,
            key=lambda card: (not card.compulsory, card.pays > 0, min(len(card.cost), 3)),
        )

    def story(self, style: Style) -> Chapter:
        aim = aside(paragraph(text.aim(self.house), style), style)
        return Chapter("The Story", [paragraph(text.STORY, style), aim])

    def suitors(self, style: Style, portraits: Iterable[Block]) -> Chapter:
        return Chapter("The Suitors", [paragraph(text.SUITORS, style), *portraits])

    def components(self, style: Style, height: float) -> tuple[Block, Block]:
        """The list, and a picture of the pieces."""
        shown, cards = self.diagrams, self.game.cards
        hand = [shown.back, *(shown.face(cards[len(cards) * n // 9]) for n in (2, 5))]
        faces = (value_back(shown.radius), flag_face(shown.radius))
        tokens = (sized(shown.token(face), height * 0.22) for face in faces)
        picture = Row(
            fan(hand, height * 0.75),
            sized(shown.board, height * shown.board.width / shown.board.height),
            Column(*tokens, gap=4, valign="middle").hug(),
            gap=height * 0.05,
            align="centre",
        )
        return listed(text.components(self.game), style), picture

    def labelled(self, style: Style, width: float) -> tuple[Block, Block]:
        """The labelled card and its key."""
        parts, picture = text.CARD_PARTS, self.diagrams.face(self.specimen)
        card = labelled_card(self.specimen, picture, list(parts), width, style.size * 1.3)
        return card, numbered(parts.values(), style)

    def perils(self, style: Style, width: float) -> Chapter:
        cards = self.game.cards
        forced = max(cards, key=lambda card: (card.compulsory, not card.is_death_flag))
        flag = max(cards, key=lambda card: card.is_death_flag)
        told = ((forced, text.COMPULSORY), (flag, text.death_flags(self.house)))
        rows = (
            beside(sized(self.diagrams.face(card), width), paragraph(words, style), style)
            for card, words in told
        )
        return Chapter("Or Else", [*rows])

    def talk(self, style: Style) -> Chapter:
        return Chapter("Table Talk", [listed(text.TALK, style), self.diagrams.talk(style)])

    def draft(self, style: Style, card: float) -> Chapter:
        rules = paragraph(f"{text.DRAFT} {text.picks(self.house)}", style)
        return Chapter("1. Draft", [self.diagrams.draft(style, card), rules])

    def sort(self, style: Style, corner: float) -> Chapter:
        shown = self.diagrams
        rules = (paragraph(each, style) for each in (text.reveal(self.house), text.SORT))
        return Chapter("2. Sort", [shown.ranking(style, corner), *rules, shown.counts(style)])

    def pay(self, style: Style, strip: float) -> Chapter:
        shown = self.diagrams
        blocks = [shown.payment(style, strip), listed(text.PAYING, style), shown.costs(style)]
        return Chapter("3. Pay", blocks)

    def resolve(self, style: Style) -> Chapter:
        order, onwards = (paragraph(each, style) for each in (text.RESOLVE, text.NEXT_ROUND))
        shown = self.diagrams
        return Chapter("4. Resolve", [shown.outcomes(style), order, shown.rewards(style), onwards])

    def ending(self, style: Style, columns: int) -> Chapter:
        rules = listed((text.doom(self.house), text.WEDDING), style)
        return Chapter("The Ending", [rules, self.diagrams.endings(style, columns)])

    def advice(self, style: Style, width: float) -> Chapter:
        return Chapter("A Little Advice", [self.tip(mood, style, width) for mood in text.ADVICE])

    def tip(self, mood: str, style: Style, width: float) -> Block:
        """A piece of advice, from the mood who would give it."""
        portrait = sized(cameo(mood, MOOD_SUITS[mood]), width)
        return beside(portrait, paragraph(text.ADVICE[mood], style), style)

    def house_rules(self, style: Style) -> Block:
        return house_rules_box(text.house_rules(self.house), style)


@lru_cache(maxsize=1)
def chapters_for(context: Context[Bakarina]) -> Chapters:
    """The parts of one run share their pictures."""
    return Chapters(context.data, context.target)
