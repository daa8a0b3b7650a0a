"""The example round, told in words and cards."""

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial

from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Grid,
    Icon,
    Item,
    Panel,
    Row,
    Span,
    Style,
    Text,
    place_art,
)
from printkit.rules import count
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.example import PLAYERS, Settled, example_round
from printkit.rules.bakarina.model import EACH, SUITS, Card
from printkit.rules.bakarina.numbers import DIE_GOAL, DIE_START, FLAGS_TO_LOSE

from .card_face import CARD
from .figures import CAPTION, captioned, card_picture, sized
from .ornaments import suitor_cameo
from .sketches import corner, slip
from .symbols import coin, reward_symbol
from .theme import DISPLAY
from .typography import aside, beside

Words = list[str | Span | Icon]

_LEAST_CARD = 44.0
_ACROSS, _GUTTER = 3, 12.0
_MOST_RANKED = 5
_COUNTS = "Counts"


class ExampleRound:
    """One round of the deck in use, step by step."""

    TITLE = "An Example Round"

    def __init__(self, game: Bakarina) -> None:
        self.game, self.round = game, example_round(game)
        # Each picture is drawn once, however many sizes of type are tried.
        self._picture = cache(partial(card_picture, house=game.house))
        self._slip, self._corner = cache(slip), cache(corner)

    def in_full(self, style: Style, width: float) -> list[Block]:
        """Each step, for a whole page: every Problem that counts stands over how it was paid."""
        each, gap = (width - _GUTTER * (_ACROSS - 1)) / _ACROSS, style.size * 0.5
        hand = [captioned(self._slip(card), caption, each) for card, caption in self._first_pick()]
        counting = [sized(self._slip(one.problem), each) for one in self.round.settled]
        paying = [self._spending(one, style) for one in self.round.settled]
        steps = (
            (self._drafted(style), hand),
            (self._sorted(style), counting),
            (self._resources(style), paying),
        )
        blocks = [Column(words, Grid(cells, _ACROSS, _GUTTER), gap=gap) for words, cells in steps]
        return [*blocks, self._result(style)]

    def in_small(self, style: Style, width: float) -> list[Block]:
        """The same, for a booklet's pages."""
        payments = (
            Row(self._stack(one, 28), self._told(one, style).align("left"), gap=6)
            for one in self.round.settled
        )
        return [
            *(self._drafted(style), self._strip(self._first_pick(), width)),
            *(self._sorted(style), self._strip(self._pile(), width)),
            *(self._resources(style), *payments, self._result(style)),
        ]

    def ranking(self, style: Style) -> Block:
        """The corners of a sorted pile, from either side of the cut."""
        pile, width = self._pile(), style.size * 2.85
        first = max(0, min(len(self.round.settled) - _ACROSS, len(pile) - _MOST_RANKED))
        cells = (
            Column(
                sized(self._corner(card, 0), width),
                Text("In" if caption == _COUNTS else caption, CAPTION),
                gap=2,
                align="centre",
            ).wide(width + 4)
            for card, caption in pile[first : first + _MOST_RANKED]
        )
        note = Text(f"Sorting for {PLAYERS} players", style.but(italic=True, align="centre"))
        return Column(Row(*cells, align="centre"), note, gap=2).pad(3, 0, 0)

    def _first_pick(self) -> list[tuple[Card, str]]:
        return list(zip(self.round.first_pick, ("Keep", "Play", "Pass"), strict=True))

    def _pile(self) -> list[tuple[Card, str]]:
        counting = [(one.problem, _COUNTS) for one in self.round.settled]
        return counting + [(card, "Out") for card in self.round.dropped]

    def _strip(self, cards: Sequence[tuple[Card, str]], width: float) -> Block:
        """Captioned cards, in as many rows as it takes for the captions to fit."""
        across = min(len(cards), int(width / _LEAST_CARD))
        each = (width - 4 * (across - 1)) / across
        cells = [captioned(self._picture(card), caption, each) for card, caption in cards]
        rows = (cells[n : n + across] for n in range(0, len(cells), across))
        return Column(*(Row(*row, gap=4, align="centre") for row in rows), gap=4)

    def _drafted(self, style: Style) -> Block:
        one, other = (mood.name for mood in self.game.moods[:PLAYERS])
        keep, play, spare = self.round.first_pick
        words: Words = [_step("Draft"), f"{one} and {other} are playing. On the first pick, "]
        words += [f"{one} keeps ", _title(keep)]
        words += [" for its ", *_pays(keep)] if keep.pays else []
        words += [", plays ", _title(play), " and passes ", _title(spare), "."]
        return Text(words, style).keep_with_next()

    def _sorted(self, style: Style) -> Block:
        settled, came_out = self.round.settled, self.round.came_out
        words: Words = [_step("Sort"), f"After {self.game.house.picks} picks each, "]
        words += [f"{count(len(self.round.resources), 'Problem')} have been played"]
        if len(came_out) == 1:
            words += [", and a hidden Death Flag, ", _title(came_out[0]), ", joins them"]
        elif came_out:
            words += [f", and {len(came_out)} hidden Death Flags join them"]
        tied = ", with ties," if len(settled) > PLAYERS + 1 else ""
        words += [f". Only the top {len(settled)}{tied} count."]
        return Text(words, style).keep_with_next()

    def _resources(self, style: Style) -> Block:
        words: Words = [_step("Pay"), "Between them they kept "]
        for n, card in enumerate(self.round.resources, 1):
            joint = {1: "", len(self.round.resources): " and "}.get(n, ", ")
            words += [joint, *_pays(card)] if card.pays else [joint, "a card that gives nothing"]
        return Text([*words, "."], style).keep_with_next()

    def _spending(self, settled: Settled, style: Style) -> Block:
        """What happened, beside the corners of the cards that were spent."""
        spent = [sized(self._corner(card, card.pays), 26) for card in settled.spent]
        words = self._told(settled, style.but(size=10, leading=1.3))
        if len(spent) > 2:
            story: Block = Column(Grid(spent, 5), words, gap=4)
        else:
            forced = [Art(reward_symbol(reward)).sized(24) for reward in settled.rewards]
            pictures = spent or [Column(*forced, gap=2, valign="middle").hug()]
            story = Row(*pictures, words.align("left").pad(0, 0, 0, 5))
        verdict = Text("Paid" if spent else "Not paid", CAPTION.but(size=9))
        return Panel(Column(verdict, story.grow(), gap=4), padding=(6, 5), stroke="gold", radius=7)

    def _stack(self, settled: Settled, width: float) -> Block:
        """The Resources are tucked under the Problem, with their corners showing."""
        cards, step = (*settled.spent, settled.problem), width * 0.25

        def paint(box: Box) -> list[Item]:
            first = box._replace(width=width)
            return [
                place_art(self._picture(c), first.moved(n * step, 0)) for n, c in enumerate(cards)
            ]

        return Draw(paint).sized(
            width + step * len(settled.spent), width * CARD.height / CARD.width
        )

    def _told(self, settled: Settled, style: Style) -> Block:
        problem = settled.problem
        cost = [Icon(coin(symbol), scale=1.1) for symbol in problem.cost]
        rewards = [Icon(reward_symbol(reward), scale=1.1) for reward in problem.rewards]
        words: Words = [_title(problem), " costs ", *cost]
        if EACH in problem.cost:
            words += [f", or {len(problem.at_table(PLAYERS).cost)} symbols at this table"]
        words += [". "]
        if settled.spent:
            words += ["They spend "]
            for n, card in enumerate(settled.spent):
                words += [" and " * bool(n), *_pays(card)]
            words += [
                " to prevent\u00a0" if problem.compulsory else " to gain\u00a0",
                *rewards,
                ".",
            ]
        elif problem.compulsory:
            words += [self._lack(settled), ", so the compulsory ", *rewards, " happens."]
        else:
            words += [self._lack(settled), ", so nothing happens."]
        return Text(words, style, place=problem.place("title"))

    def _lack(self, settled: Settled) -> str:
        kept = {card.suit for card in self.round.resources if card.pays}
        missing = [suit for suit in settled.problem.cost if suit in SUITS and suit not in kept]
        return f"Nobody kept any {missing[0].title()}" if missing else "They cannot pay"

    def _result(self, style: Style) -> Block:
        rewards = Counter(reward for one in self.round.settled for reward in one.rewards)
        kinds = Counter(reward.kind for reward in rewards.elements())
        lines = [f"They may take {count(kinds[k], k)}." for k in ("peek", "swap") if kinds[k]]
        dice = {r.suit: min(DIE_START + n, DIE_GOAL) for r, n in rewards.items() if r.suit}
        for suit, die in dice.items():
            lines.append(f"{self.game.suitor(suit).name}’s die goes from {DIE_START} to {die}.")
        if kinds["flag"]:
            lines.append(f"They raise {count(kinds['flag'], 'Death Flag')}.")
        over = kinds["flag"] >= FLAGS_TO_LOSE or DIE_GOAL in dice.values()
        lines.append("That ends the game." if over else "A new round begins.")
        words: Block = Text([_step("Resolve"), " ".join(lines)], style)
        for suit in list(dice)[:1]:
            cameo = sized(suitor_cameo(self.game.suitor(suit)), style.size * 2)
            words = beside(cameo, words, style)
        return aside(words, style)


def _step(name: str) -> Span:
    return Span(f"{name}. ", colour="accent", family=DISPLAY, scale=1.15)


def _title(card: Card) -> Span:
    return Span(card.title, italic=True)


def _pays(card: Card) -> list[Icon]:
    return [Icon(coin(card.suit), scale=1.1)] * card.pays
