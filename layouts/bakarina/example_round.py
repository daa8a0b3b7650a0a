"""The example round, told in words and cards."""

from collections import Counter
from collections.abc import Sequence

from printkit.page import Art, Block, Grid, Icon, Layers, Row, Span, Style, Text
from printkit.problems import count
from printkit.rules.bakarina.example import PLAYERS, Settled, example_round
from printkit.rules.bakarina.model import DIE_GOAL, DIE_START, FLAGS_TO_LOSE, Bakarina, Card

from .figures import captioned, card_picture, sized
from .symbols import coin, reward_symbol

Words = list[str | Span | Icon]


class ExampleRound:
    """Each step gives its words, then its pictures."""

    def __init__(self, game: Bakarina) -> None:
        self.game, self.round = game, example_round(game)
        shown = (*self.round.first_pick, *self.round.resources, *self.round.dropped)
        problems = (one.problem for one in self.round.settled)
        self.pictures = {card: card_picture(card, game.house) for card in (*shown, *problems)}

    def _strip(self, cards: Sequence[tuple[Card, str]], width: float) -> Block:
        """Captioned cards across `width`, in rows of up to six."""
        across = min(max(len(cards), 3), 6)
        each = (width - 4 * (across - 1)) / across
        if each < 29 or len(cards) > across:
            # Too narrow for captions; the words beside the strip say the same.
            return Layers(
                Grid([Art(self.pictures[card]) for card, _ in cards], max(across, len(cards)), 2)
            )
        cells = (captioned(self.pictures[card], caption, each) for card, caption in cards)
        return Row(*cells, gap=4, align="centre")

    def draft(self, style: Style, width: float) -> list[Block]:
        one, other = (mood.name for mood in self.game.moods[:PLAYERS])
        keep, play, spare = pick = self.round.first_pick
        words: Words = [f"{one} and {other} are playing. {one} keeps ", _title(keep)]
        words += [" for its ", *_pays(keep)] if keep.pays else []
        words += [", plays ", _title(play), " and passes ", _title(spare), "."]
        cards = list(zip(pick, ("Keep", "Play", "Pass"), strict=True))
        return [Text(words, style).keep_with_next(), self._strip(cards, width)]

    def sort(self, style: Style, width: float) -> list[Block]:
        settled, came_out = self.round.settled, self.round.came_out
        words: Words = [f"After {self.game.house.picks} picks each, "]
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

    def pay(self, style: Style, width: float) -> list[Block]:
        symbols = [
            icon for card in self.round.resources for icon in (*_pays(card), " ") if card.pays
        ]
        words: Words = ["Between them, their Resources pay ", *(symbols[:-1] or ["nothing"]), "."]
        rows = [self._payment(one, style, width) for one in self.round.settled]
        return [Text(words, style).keep_with_next(), *rows]

    def _payment(self, settled: Settled, style: Style, width: float) -> Block:
        problem = settled.problem
        cost = [Icon(coin(symbol), scale=1.1) for symbol in problem.cost]
        rewards = [Icon(reward_symbol(reward), scale=1.1) for reward in problem.rewards]
        words: Words = [Span(problem.title, bold=True), " costs ", *cost, ". "]
        if settled.spent:
            words += ["They spend "]
            for n, card in enumerate(settled.spent):
                words += [" and " * bool(n), *_pays(card)]
            words += [" to prevent " if problem.compulsory else " to gain ", *rewards, "."]
        elif problem.compulsory:
            words += ["They cannot pay, and it is compulsory, so ", *rewards, " happens anyway."]
        else:
            words += ["They cannot pay, so nothing happens."]
        text = Text(words, style, place=problem.place("title"))
        return Row(sized(self.pictures[problem], width), text.align("left"), gap=style.size * 0.7)

    def result(self, style: Style) -> list[Block]:
        rewards = Counter(reward for one in self.round.settled for reward in one.rewards)
        kinds = Counter(reward.kind for reward in rewards.elements())
        lines = [f"They may take {count(kinds[k], k)}." for k in ("peek", "swap") if kinds[k]]
        dice = {r.suit: min(DIE_START + n, DIE_GOAL) for r, n in rewards.items() if r.suit}
        for suit, die in dice.items():
            lines.append(f"{self.game.suitor(suit).name}’s die goes from {DIE_START} to {die}.")
        if kinds["flag"]:
            lines.append(f"They raise {count(kinds['flag'], 'Death Flag')}.")
        over = kinds["flag"] >= FLAGS_TO_LOSE or DIE_GOAL in dice.values()
        lines.append("That ends the game." if over else "They discard everything and play on.")
        return [Text(" ".join(lines), style)]


def _title(card: Card) -> Span:
    return Span(card.title, italic=True)


def _pays(card: Card) -> list[Icon]:
    return [Icon(coin(card.suit), scale=1.1)] * card.pays
