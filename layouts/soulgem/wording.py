"""Every rule in our own words, written once for the sheets, the cards and the reference page."""

from typing import NamedTuple

from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import (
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
    "The Wishgranter, a small, soft creature, offers you one wish. In return you will be a magical "
    "girl, and fight monsters called Witches for the sake of the universe."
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
    f"The talent your contract woke. You begin with {EMOTION_DICE} dice, used in every roll.",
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
    f"Your power, and any lesser marvel. Add up to {MAGIC_DICE} dice at will, for that roll only.",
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
    f"How you break when the strain, or the truth, is too much. You have {RESPONSES} boxes in all. "
    "When a rule checks one, act it out.",
)
HATE = Topic(
    "Hate",
    "Lash out, blind to pain: at a Witch, her familiars, the Wishgranter or even a friend.",
    "hate",
)
HORROR = Topic(
    "Horror",
    "Flee, lie, deny it or refuse to act. You may freeze just as danger bears down.",
    "horror",
)
SOUL_GEM = Topic(
    "Your soul gem",
    "If Magic dominates with no response left to check, one Emotion die becomes **permanent "
    "Magic** and your responses clear. With no Emotion left, **you are a Witch.**",
)
GRIEF_SEEDS = Topic(
    "Grief Seeds",
    "Left by beaten Witches. Agree on a rule: they might keep a gem from darkening.",
    "grief-seed",
)


def share_label(response: str) -> str:
    return f"{response.title()} boxes, 0 to {RESPONSES}"


def roll_steps(house: House) -> tuple[Topic, ...]:
    tie = "you" if house.tie_goes_to == "girl" else "Entropy"
    return (
        Topic(
            "Gather",
            f"Take your Emotion, permanent Magic and Physical dice ({DIE_SIDES}-sided†, a colour "
            f"for each pool). Add any new Physical, and up to {MAGIC_DICE} Magic.",
        ),
        Topic(
            "Count",
            f"Roll against the Wishgranter’s Entropy dice. Each {house.success_up_to} or less is "
            f"a success†. The side with more successes wins, and a tie goes to {tie}†.",
        ),
        Topic(
            "Force it",
            "If you rolled more Physical dice than you have successes, you may take the number "
            "of those dice as your successes instead.",
        ),
        Topic(
            "If you lose",
            "The Wishgranter either raises your Physical by 1 or checks one of your responses.",
        ),
        Topic(
            "See what dominates",
            "It is the pool with the highest die†. If tied, compare the next highest, and so on; "
            f"then go by {', '.join(house.dominance_order)}†.",
        ),
    )


def dominance(house: House) -> tuple[Topic, ...]:
    return (
        EMOTION._replace(
            text="You stay in control. You may lower Physical by 1 or clear one response."
        ),
        PHYSICAL._replace(
            text="You asked too much of your body, and it will not forget. "
            f"Raise Physical by {house.physical_rise}†."
        ),
        MAGIC._replace(
            text="Check a response and act it out. With none left, your soul gem darkens."
        ),
        ENTROPY._replace(
            text="Doors shut; much may be lost. The Wishgranter gains a Horrible Truth."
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
