"""Every rule in our own words, written once for the sheets, the cards and the reference page."""

from typing import NamedTuple

from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import (
    DIE_SIDES,
    EMOTION_DICE,
    HOPE_FACE,
    MAGIC_DICE,
    PHYSICAL_DICE,
    RESPONSES,
    TRUTH_FACE,
)

HOUSE_NOTE = "† House value."
OFFER = (
    "Something small and soft would like to grant you a wish. In return you will be a magical "
    "girl, and fight Witches for the sake of the universe."
)


class Topic(NamedTuple):
    title: str
    text: str
    icon: str = ""

    @property
    def marked(self) -> str:
        return f":{self.icon}: {self.title}" if self.icon else self.title

    @property
    def run_in(self) -> str:
        """The title and the rule as one paragraph."""
        return f"{f':{self.icon}: ' if self.icon else ''}**{self.title}.** {self.text}"


EMOTION = Topic(
    "Emotion",
    f"The talent that your contract woke. Begin with {EMOTION_DICE} dice and always roll them.",
    "emotion",
)
PHYSICAL = Topic(
    "Physical",
    "Your body, pushed beyond pain. Dice that you add stay for every later roll; rest does not "
    f"help. **Past {PHYSICAL_DICE}, you die** by the scene’s end.",
    "physical",
)
MAGIC = Topic(
    "Magic",
    f"Your own power, and any lesser marvel. Add up to {MAGIC_DICE} dice whenever you like; "
    "they last for one roll.",
    "magic",
)
ENTROPY = Topic(
    "Entropy",
    "The Wishgranter’s only dice. They oppose every roll: the worse the hardship or danger, "
    "the more of them.",
    "entropy",
)
RESPONSE = Topic(
    "Responses",
    f"Your {RESPONSES} boxes are split between Hate and Horror. They are how you break when the "
    "strain, or the truth, is too much. Check one, then act it out.",
)
HATE = Topic(
    "Hate", "Lash out, blind to pain: at a Witch, a familiar, the Wishgranter or a friend.", "hate"
)
HORROR = Topic(
    "Horror", "Flee, lie, deny it or refuse to act. You may freeze as danger bears down.", "horror"
)
SOUL_GEM = Topic(
    "Your soul gem",
    "If Magic dominates and you have no response left to check, one Emotion die becomes "
    "**permanent Magic** and all your responses clear. With no Emotion left, **you are a Witch.**",
)
GRIEF_SEEDS = Topic(
    "Grief Seeds",
    "The game gives them no rule. Agree on one, such as holding back the dark in a gem.",
    "grief-seed",
)


def roll_steps(house: House) -> tuple[Topic, ...]:
    tie = "the girl" if house.tie_goes_to == "girl" else "Entropy"
    return (
        Topic(
            "Gather",
            f"Take your Emotion, permanent Magic and Physical dice ({DIE_SIDES}-sided†, a colour "
            f"for each pool). Add any new Physical, and up to {MAGIC_DICE} Magic.",
        ),
        Topic(
            "Count",
            f"Roll against the Wishgranter’s Entropy dice. Each {house.success_up_to} or less is "
            f"a success†. The side with more wins; a tie goes to {tie}†.",
        ),
        Topic(
            "Force it",
            "If you have fewer successes than the Physical dice that you rolled, you may count "
            "that number of dice as your successes instead.",
        ),
        Topic(
            "See what dominates",
            "It is the pool with the highest die†. If tied, compare the next highest, and so on; "
            f"then go by {', '.join(house.dominance_order)}†.",
        ),
    )


ENTROPY_WINS = Topic(
    "When Entropy wins",
    "The girl suffers: the Wishgranter either raises her Physical by 1 or checks one of her "
    "responses.",
)


def dominance(house: House) -> tuple[Topic, ...]:
    return (
        EMOTION._replace(
            text="You keep control and your ways stay open. You may lower Physical by 1 or "
            "clear one response."
        ),
        PHYSICAL._replace(
            text=f"You asked too much of your body. Raise Physical by {house.physical_rise}†."
        ),
        MAGIC._replace(
            text="You drew too deep. Check a response and act on it. With none left, your gem "
            "darkens."
        ),
        ENTROPY._replace(
            text="Doors shut, shadows grow, something may be lost. The Wishgranter gains a "
            "Horrible Truth."
        ),
    )


def hope(house: House) -> Topic:
    verb = house.hope_on_response.removesuffix("s")
    return Topic(
        "Hope",
        f"The players share it. Anyone may spend one to add a {HOPE_FACE} to any pool, lower "
        f"Physical by 1, {verb}† a response or undo one permanent Magic.",
    )


def horrible_truth(house: House) -> Topic:
    return Topic(
        "Horrible Truths",
        f"Only the Wishgranter spends them, any number at once. Each adds a {TRUTH_FACE} to a "
        f"pool or takes a {TRUTH_FACE} from one, then becomes {house.hope_per_truth} Hope†.",
    )
