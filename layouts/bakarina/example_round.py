"""The example round, told in words and cards."""

from collections import Counter
from collections.abc import Sequence

from printkit.page import (
    Art,
    Block,
    Column,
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
from .figures import CAPTION, captioned, die, fan, sized
from .ornaments import suitor_cameo
from .symbols import coin, glyph, reward_symbol
from .theme import DISPLAY
from .typography import beside, plate
from .wording import PICK

Words = list[str | Span | Icon]

_ACROSS, _GUTTER, _CARD_GAP = 3, 14.0, 3.0
_CONTINUED = "Example, continued"


class ExampleRound:
    """One round of the deck in use, step by step."""

    TITLE = "An Example Round"

    def __init__(self, diagrams: Diagrams) -> None:
        self.game, self.round, self.face = diagrams.game, diagrams.round, diagrams.face

    def in_full(self, style: Style, width: float) -> list[Block]:
        """For a whole page: the story down the left, and its cards in three even columns."""
        card, settled = width / 5.1, self.round.settled
        cards = _ACROSS * (card + _GUTTER) - _GUTTER
        paying = Column(self._sorted(style), self._resources(style), gap=style.size)
        rows = [(self._drafted(style), self._first_pick(card, _GUTTER))]
        for n in range(0, len(settled), _ACROSS):
            problems = self._problems(settled[n : n + _ACROSS], card, _GUTTER, style)
            rows.append((Block() if n else paying, problems))
        return [
            *(
                Row(words.align("left"), shown.wide(cards), gap=2 * _GUTTER)
                for words, shown in rows
            ),
            self._result(style, cards),
        ]

    def in_small(self, style: Style, width: float) -> list[tuple[str, list[Block]]]:
        """The same, as a booklet's titled pages. Ties make more Problems, and so smaller cards."""
        settled, gap = self.round.settled, 2 * _CARD_GAP
        card = (width - gap) / 2

        def told(one: Settled, width: float) -> Block:
            return beside(sized(self.face(one.problem), width), self._told(one, style), style)

        def held(height: float) -> Block:
            hand = fan([self.face(card) for card in self.round.first_pick], height, 9)
            verbs = Row(*(Text(verb, CAPTION) for verb in PICK)).pad(0, 10)
            return plate(Column(hand.align(), verbs, gap=2), _CARD_GAP)

        drafted, ranked, kept = self._drafted(style), self._sorted(style), self._resources(style)
        if len(settled) <= _ACROSS:
            first = [drafted, held(106)]
            second = [Column(ranked, kept, gap=2), self._problems(settled[:2], card, gap, style)]
            last = [told(one, card * 1.18) for one in settled[2:]]
        else:
            small = [told(one, 35) for one in settled]
            first, second = [drafted, held(70), ranked], [kept, *small[:_ACROSS]]
            last = small[_ACROSS:]
        result = self._result(style).grow()
        return [(self.TITLE, first), (_CONTINUED, second), (_CONTINUED, [*last, result])]

    def _first_pick(self, width: float, gap: float) -> Block:
        cards = zip(self.round.first_pick, PICK, strict=True)
        return Row(*(captioned(self.face(card), verb, width) for card, verb in cards), gap=gap)

    def _problems(
        self, settled: Sequence[Settled], width: float, gap: float, style: Style
    ) -> Block:
        """Side by side, each over how it was paid."""
        centred = style.but(align="centre", leading=1.2)
        cells = (
            Column(sized(self.face(one.problem), width), self._told(one, centred), gap=6).wide(
                width
            )
            for one in settled
        )
        return Row(*cells, gap=gap)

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

    def _result(self, style: Style, dice_width: float = 0) -> Block:
        """The words over the dice, or beside dice that are given a width."""
        rewards = Counter(reward for one in self.round.settled for reward in one.rewards)
        kinds = Counter(reward.kind for reward in rewards.elements())
        lines = [f"They may take {count(kinds[k], k)}." for k in ("peek", "swap") if kinds[k]]
        dice = {r.suit: min(DIE_START + n, DIE_GOAL) for r, n in rewards.items() if r.suit}
        for suit, value in dice.items():
            rise = f"{DIE_START}\u00a0to\u00a0{value}"
            lines.append(f"{self.game.suitor(suit).name}’s die goes from {rise}.")
        if kinds["flag"]:
            lines.append(f"They raise {count(kinds['flag'], 'Death Flag')}.")
        over = kinds["flag"] >= FLAGS_TO_LOSE or DIE_GOAL in dice.values()
        lines.append("That ends the\u00a0game." if over else "Play\u00a0goes\u00a0on.")
        words = Text([_step("Resolve"), " ".join(lines)], style)
        rises = [
            self._rise(suit, value, style.size * (2.4 if dice_width else 2))
            for suit, value in list(dice.items())[:1]
        ]
        if not dice_width:
            return Column(words, *(plate(rise, 3) for rise in rises), gap=6)
        shown = Row(*rises, align="centre").wide(dice_width)
        return Row(words.align("left"), shown, gap=2 * _GUTTER)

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
