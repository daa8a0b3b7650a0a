"""The example round, told in words and cards."""

from collections import Counter
from collections.abc import Sequence

from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Icon,
    Item,
    Row,
    Span,
    Style,
    Text,
    place_art,
)
from printkit.problems import count
from printkit.rules.bakarina.example import PLAYERS, Settled, example_round
from printkit.rules.bakarina.model import DIE_GOAL, DIE_START, EACH, FLAGS_TO_LOSE, Bakarina, Card

from .card_face import CARD
from .figures import captioned, card_picture
from .symbols import coin, reward_symbol
from .theme import DISPLAY
from .typography import aside

Words = list[str | Span | Icon]

_LEAST_CARD = 44.0


class ExampleRound:
    """Each step gives its words and its pictures, for a page to arrange."""

    TITLE = "An Example Round"

    def __init__(self, game: Bakarina) -> None:
        self.game, self.round = game, example_round(game)
        shown = (*self.round.first_pick, *self.round.resources, *self.round.dropped)
        problems = (one.problem for one in self.round.settled)
        self.pictures = {card: card_picture(card, game.house) for card in (*shown, *problems)}

    def _strip(self, cards: Sequence[tuple[Card, str]], width: float) -> Block:
        """Captioned cards, in as many rows as it takes for the captions to fit."""
        across = min(len(cards), int(width / _LEAST_CARD))
        each = (width - 4 * (across - 1)) / across
        cells = [captioned(self.pictures[card], caption, each) for card, caption in cards]
        rows = (cells[n : n + across] for n in range(0, len(cells), across))
        return Column(*(Row(*row, gap=4, align="centre") for row in rows), gap=4)

    def draft(self, style: Style, width: float) -> list[Block]:
        one, other = (mood.name for mood in self.game.moods[:PLAYERS])
        keep, play, spare = pick = self.round.first_pick
        words: Words = [_step("Draft"), f"{one} and {other} are playing. On the first pick, "]
        words += [f"{one} keeps ", _title(keep)]
        words += [" for its ", *_pays(keep)] if keep.pays else []
        words += [", plays ", _title(play), " and passes ", _title(spare), "."]
        cards = list(zip(pick, ("Keep", "Play", "Pass"), strict=True))
        return [Text(words, style).keep_with_next(), self._strip(cards, width)]

    def sort(self, style: Style, width: float) -> list[Block]:
        settled, came_out = self.round.settled, self.round.came_out
        words: Words = [_step("Sort"), f"After {self.game.house.picks} picks each, "]
        words += [f"{count(len(self.round.resources), 'Problem')} have been played"]
        if len(came_out) == 1:
            words += [", and a hidden Death Flag, ", _title(came_out[0]), ", joins them"]
        elif came_out:
            words += [f", and {len(came_out)} hidden Death Flags join them"]
        tied = ", with ties," if len(settled) > PLAYERS + 1 else ""
        words += [f". The highest {len(settled)}{tied} count."]
        cards = [(one.problem, "Counts") for one in settled]
        cards += [(card, "Out") for card in self.round.dropped]
        return [Text(words, style).keep_with_next(), self._strip(cards, width)]

    def resources(self, style: Style) -> Block:
        words: Words = [_step("Pay"), "Between them they kept "]
        for n, card in enumerate(self.round.resources, 1):
            joint = {1: "", len(self.round.resources): " and "}.get(n, ", ")
            words += [joint, *_pays(card)] if card.pays else [joint, "a card that pays nothing"]
        return Text([*words, "."], style).keep_with_next()

    def payments(self, style: Style, width: float) -> list[tuple[Block, Block]]:
        """For each Problem, a picture of it on the cards spent, and what happened."""
        return [(self._stack(one, width), self._told(one, style)) for one in self.round.settled]

    def _stack(self, settled: Settled, width: float) -> Block:
        """The Resources are tucked under the Problem, with their corners showing."""
        cards, step = (*settled.spent, settled.problem), width * 0.25

        def paint(box: Box) -> list[Item]:
            first = box._replace(width=width)
            return [
                place_art(self.pictures[c], first.moved(n * step, 0)) for n, c in enumerate(cards)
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
            words += [" to prevent " if problem.compulsory else " to gain ", *rewards, "."]
        elif problem.compulsory:
            words += ["They cannot pay, so the compulsory ", *rewards, " happens."]
        else:
            words += ["They cannot pay, so nothing happens."]
        return Text(words, style, place=problem.place("title"))

    def result(self, style: Style) -> Block:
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
        return aside(Text([_step("Resolve"), " ".join(lines)], style), style)


def _step(name: str) -> Span:
    return Span(f"{name}. ", colour="accent", family=DISPLAY, scale=1.15)


def _title(card: Card) -> Span:
    return Span(card.title, italic=True)


def _pays(card: Card) -> list[Icon]:
    return [Icon(coin(card.suit), scale=1.1)] * card.pays
