"""The example round, told in words and cards."""

from collections import Counter

from printkit.page import (
    Art,
    Block,
    Column,
    Grid,
    Icon,
    Row,
    Span,
    Style,
    Text,
)
from printkit.rules import count
from printkit.rules.bakarina.example import PLAYERS, Settled
from printkit.rules.bakarina.model import SUITS, Card
from printkit.rules.bakarina.numbers import DIE_GOAL, DIE_START, FLAGS_TO_LOSE

from .diagrams import Diagrams
from .figures import captioned, corner, die, sized
from .ornaments import suitor_cameo
from .symbols import coin, glyph, reward_symbol
from .theme import DISPLAY
from .wording import PICK

Words = list[str | Span | Icon]

_ACROSS, _GUTTER, _CARD_GAP = 3, 12.0, 3.0
_SPENT = 0.23  # the width of a spent card's corner, as a share of a card's


class ExampleRound:
    """One round of the deck in use, step by step."""

    TITLE = "An Example Round"

    def __init__(self, diagrams: Diagrams) -> None:
        self.game, self.round, self.face = diagrams.game, diagrams.round, diagrams.face

    def in_full(self, style: Style, width: float) -> list[Block]:
        """Each step, for a whole page: every Problem that counts stands over how it was paid."""
        size, centred = style.size, style.but(align="centre", leading=1.2)
        card = (width - (_ACROSS - 1) * _GUTTER) / _ACROSS / (1 + 2 * _SPENT)
        problems = [
            Column(self._paid(one, card), self._told(one, centred), gap=4)
            for one in self.round.settled
        ]
        hand = self._first_pick(size * 7.4)
        return [
            Row(self._drafted(style).align("left"), hand, gap=_GUTTER * 1.5),
            Column(self._sorted(style), self._resources(style), gap=size * 0.2),
            Grid(problems, _ACROSS, _GUTTER),
            self._result(style),
        ]

    def in_small(self, style: Style, width: float) -> list[Block]:
        """The same, for a booklet's pages. Ties make more Problems, and so smaller cards."""
        card = 73 if len(self.round.settled) <= _ACROSS else 35
        problems = (
            Row(sized(self.face(one.problem), card), self._told(one, style).align("left"), gap=6)
            for one in self.round.settled
        )
        return [
            self._drafted(style),
            self._first_pick((width - 2 * _CARD_GAP) / 3),
            self._sorted(style),
            self._resources(style),
            *problems,
            self._result(style, stacked=True),
        ]

    def _first_pick(self, width: float) -> Block:
        cards = zip(self.round.first_pick, PICK, strict=True)
        cells = (captioned(self.face(card), verb, width) for card, verb in cards)
        return Row(*cells, gap=_CARD_GAP).hug()

    def _paid(self, settled: Settled, width: float) -> Block:
        """The Problem, beside the corners of the cards that were spent on it."""
        spent = [sized(corner(card, card.pays), width * _SPENT) for card in settled.spent[:2]]
        return Row(*spent, sized(self.face(settled.problem), width), align="centre")

    def _drafted(self, style: Style) -> Block:
        mood, (keep, play, spare) = self.game.moods[0].name, self.round.first_pick
        words: Words = [
            _step("Draft"),
            f"In a game for {PLAYERS}, {mood} keeps ",
        ]
        words += [_title(keep), ", plays ", _title(play), " and passes ", _title(spare)]
        words += [" to\u00a0the\u00a0left."]
        return Text(words, style).keep_with_next()

    def _sorted(self, style: Style) -> Block:
        settled, came_out = self.round.settled, self.round.came_out
        words: Words = [_step("Sort"), f"They played {count(len(self.round.resources), 'Problem')}"]
        if came_out:
            words += [f", and {count(len(came_out), 'Death Flag')} came out"]
        tied = ", with ties," if len(settled) > PLAYERS + 1 else ""
        return Text([*words, f". The top {len(settled)}{tied}\u00a0count."], style)

    def _resources(self, style: Style) -> Block:
        words: Words = [_step("Pay"), "They kept "]
        for n, card in enumerate(self.round.resources, 1):
            joint = {1: "", len(self.round.resources): "\u00a0and\u00a0"}.get(n, ", ")
            words += [joint, *_pays(card)] if card.pays else [joint, "a card that gives nothing"]
        return Text([*words, "."], style)

    def _told(self, settled: Settled, style: Style) -> Block:
        problem = settled.problem
        rewards = [Icon(reward_symbol(reward), scale=1.1) for reward in problem.rewards]
        words: Words = [Span("Paid" if settled.spent else "Unpaid.", bold=True)]
        if settled.spent:
            for n, card in enumerate(settled.spent):
                words += [" and\u00a0" if n else " with ", *_pays(card)]
            words += [
                ", to prevent\u00a0" if problem.compulsory else ", to gain\u00a0",
                *rewards,
                ".",
            ]
        elif problem.compulsory:
            words += [f" {self._lack(settled)}, so ", *rewards, "\u00a0happens."]
        else:
            words += [f" {self._lack(settled)}, so nothing\u00a0happens."]
        return Text(words, style)

    def _lack(self, settled: Settled) -> str:
        kept = {card.suit for card in self.round.resources if card.pays}
        missing = [suit for suit in settled.problem.cost if suit in SUITS and suit not in kept]
        return f"Nobody kept any {missing[0].title()}" if missing else "They cannot pay"

    def _result(self, style: Style, *, stacked: bool = False) -> Block:
        rewards = Counter(reward for one in self.round.settled for reward in one.rewards)
        kinds = Counter(reward.kind for reward in rewards.elements())
        lines = [f"They may take {count(kinds[k], k)}." for k in ("peek", "swap") if kinds[k]]
        dice = {r.suit: min(DIE_START + n, DIE_GOAL) for r, n in rewards.items() if r.suit}
        for suit, value in dice.items():
            lines.append(f"{self.game.suitor(suit).name}’s die goes from {DIE_START} to {value}.")
        if kinds["flag"]:
            lines.append(f"They raise {count(kinds['flag'], 'Death Flag')}.")
        over = kinds["flag"] >= FLAGS_TO_LOSE or DIE_GOAL in dice.values()
        lines.append("That ends the\u00a0game." if over else "Play\u00a0goes\u00a0on.")
        words = Text([_step("Resolve"), " ".join(lines)], style)
        rises = [
            self._rise(suit, value, style.size * 2.6) for suit, value in list(dice.items())[:1]
        ]
        if stacked:
            return Column(words, *rises, gap=8, align="centre")
        return Row(words.align("left"), *rises, gap=_GUTTER)

    def _rise(self, suit: str, value: int, size: float) -> Block:
        """A suitor, and his die before and after."""
        return Row(
            sized(suitor_cameo(self.game.suitor(suit)), size * 1.4),
            sized(die(DIE_START), size),
            Art(glyph("arrow"), "ink").sized(size * 0.55),
            sized(die(value), size),
            gap=size * 0.2,
        ).hug()


def _step(name: str) -> Span:
    return Span(f"{name}. ", colour="accent", family=DISPLAY, scale=1.15)


def _title(card: Card) -> Span:
    return Span(card.title, italic=True)


def _pays(card: Card) -> list[Icon]:
    return [Icon(coin(card.suit), scale=1.1)] * card.pays
