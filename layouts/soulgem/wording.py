"""Every rule in our own words, written once for the sheets, the cards and the reference page."""

from typing import NamedTuple

from printkit.rules import count
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import (
    EMOTION_DICE,
    HOPE_FACE,
    MAGIC_DICE,
    PHYSICAL_DICE,
    RESPONSES,
    TRUTH_FACE,
)
from printkit.rules.soulgem.odds import chance_to_win

# The numbers of dice for which odds are printed.
POOL_SIZES = (EMOTION_DICE, EMOTION_DICE + MAGIC_DICE // 2, EMOTION_DICE + MAGIC_DICE)
OFFER = "One wish, granted. In return, fight Witches and save the universe."


class Topic(NamedTuple):
    title: str
    text: str
    icon: str = ""
    points: tuple[str, ...] = ()
    start: int = 0
    closing: str = ""

    @property
    def marked(self) -> str:
        return f":{self.icon}: {self.title}" if self.icon else self.title

    @property
    def run_in(self) -> str:
        """The title and the rule as one paragraph."""
        return f"{f':{self.icon}: ' if self.icon else ''}**{self.title}:** {self.text}"


EMOTION = Topic("Emotion", f"Your talent. Roll all you have: {EMOTION_DICE} at first.", "emotion")
PHYSICAL = Topic(
    "Physical",
    f"Your body. Add any; they stay. **Past {PHYSICAL_DICE}, you die** this scene.",
    "physical",
)
MAGIC = Topic(
    "Magic", f"Your marvels. Add up to {MAGIC_DICE} for this roll, plus any permanent.", "magic"
)
ENTROPY = Topic("Entropy", "The danger. The Wishgranter picks how many.", "entropy")
POOLS = (EMOTION, PHYSICAL, MAGIC, ENTROPY)

GATHER = Topic("Gather", "Six-sided dice, a colour for each pool.")
DOMINATE = Topic("Dominate", "Win or lose, the pool with the highest die acts.")
FORCE = Topic("Force it", "you may score your number of Physical dice instead.")
LOSS = Topic("If you lose", "the Wishgranter adds 1 Physical or checks a response.")

RESPONSE = Topic("Responses", f"Share {RESPONSES} boxes. Check one, and act it out.")
HATE = Topic("Hate", "Lash out, blind to pain, at foe or friend.", "hate")
HORROR = Topic("Horror", "Flee, lie, deny it or freeze.", "horror")
SOUL_GEM = Topic(
    "Your soul gem",
    "When it darkens, one Emotion die becomes **permanent Magic** and your responses clear. "
    "With no Emotion, **you are a Witch.**",
)
GRIEF_SEEDS = Topic("Grief Seeds", "Agree on a rule. They might slow a gem’s darkening.")
KINDNESS = Topic(
    "Play kindly",
    "This story holds despair and death. Agree first what to leave out. "
    "Anyone may pause or skip a scene.",
)


def share_label(response: str) -> str:
    return f"{response.title()} boxes, 0 to {RESPONSES}"


def chance(dice: int, entropy: int, house: House) -> str:
    """Never 0% or 100%, since neither side is ever certain."""
    return f"{min(99, max(1, round(100 * chance_to_win(dice, entropy, house))))}%"


def counting(house: House) -> Topic:
    return Topic("Count", f"Each {house.success_up_to} or less is a success.")


def winning(house: House) -> Topic:
    tie = "you" if house.tie_goes_to == "girl" else "Entropy"
    return Topic("More successes win", f"a tie goes to {tie}.")


def tied_pools(house: House) -> Topic:
    order = ", ".join(house.dominance_order)
    return Topic("Tied", f"compare the next highest dice, then go {order}.")


def dominance(house: House) -> tuple[Topic, ...]:
    return (
        EMOTION._replace(text="In control. You may lower Physical by 1 or clear a response."),
        PHYSICAL._replace(text=f"Overstrained. Raise Physical by {house.physical_rise}."),
        MAGIC._replace(text="Check a response. None left? Your gem darkens."),
        ENTROPY._replace(text="Things go badly. The Wishgranter gains a Horrible Truth."),
    )


def hope(house: House) -> Topic:
    uses = (
        f"add a {HOPE_FACE} to any pool",
        "lower Physical by 1",
        f"{house.hope_on_response.removesuffix('s')} a response",
        "undo one permanent Magic",
    )
    return Topic("Hope", "All players share it. Spend 1 to:", "hope", uses, house.starting_hope)


def horrible_truth(house: House) -> Topic:
    effects = (f"adds a {TRUTH_FACE} to a pool, or", f"takes a {TRUTH_FACE} from a pool.")
    closing = f"It then becomes {house.hope_per_truth} Hope."
    opening = "The Wishgranter spends any number. Each:"
    return Topic("Horrible Truths", opening, "truth", effects, house.starting_truths, closing)


def house_rules(house: House) -> tuple[str, ...]:
    """How we settle what the game's text leaves open."""
    tie = "you" if house.tie_goes_to == "girl" else "Entropy"
    verb = house.hope_on_response.removesuffix("s")
    return (
        f"**{house.success_up_to} or less** succeeds. Tied scores go to {tie}.",
        f"**Highest die** dominates. If Physical, it rises by {house.physical_rise}.",
        f"**Start** with {house.starting_hope} Hope and {count(house.starting_truths, 'Truth')}.",
        f"**Spent Truths** become Hope, to {verb} responses.",
        "**Playbooks, Witches and Entropy** are guides.",
    )
