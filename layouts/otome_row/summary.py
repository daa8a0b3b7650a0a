"""The rules of play in brief. Every page that states a rule takes its words from here."""

from typing import NamedTuple

from printkit.problems import count
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.words import House


class Subject(NamedTuple):
    """One side of a reference card. `points` are paragraphs in markup."""

    title: str
    icon: str
    points: tuple[str, ...]


POOL = (
    f"**Roll stat + skill** in d{n.DIE}s. Each **{n.THRESHOLD} or more** is a success. "
    "More 1s than successes is a **botch**; otherwise 1s do no harm."
)
SKILL = (
    f"**One skill adds dice:** +{n.SKILL_DICE} if it is specific and spot on, "
    f"+{n.PERIPHERAL_DICE} if it is only near. If two very different skills both fit well, "
    f"succeed on {n.TWO_SKILL_THRESHOLD} or more."
)
STUNT = (
    "**Describe something bold** that uses a Fate Tag: yours, a foe’s or the scene’s. "
    f"That earns **{count(n.STUNT_SUCCESSES, 'free success', 'free successes')}** "
    "and some say in the story."
)
COMPEL = (
    f"**Gain {n.FATE_FOR_COMPEL} Fate** when a tag of yours really costs you. If the GM "
    f"calls on it, give in and gain {n.FATE_FOR_COMPEL}, or pay {n.FATE_FOR_COMPEL} to refuse."
)
PRESSURE = (
    "**Pressure** is background trouble, such as cops or a mob. Each round the gang must put that "
    "many successes into it, or risk harm and interruption."
)
BACKUP = "**Call in the gang,** if you can afford the noise: its Pressure cancels theirs."
MOVING = (
    "**Move one bracket a turn;** Long and Extreme may take longer, and bad ground a roll. "
    "To go further, stunt, or win a chase by a wide margin."
)
EMERGENCY = f"**At {n.GANG_RANK} or above,** the pair can take emergency actions when together."

SPENDS = (
    (n.FATE_FOR_TAGS, "Tag team", "One more success for each tag in the stunt."),
    (n.FATE_FOR_REROLL, "Reroll", "Roll the pool again and keep either result."),
    (n.FATE_FOR_DEFENCE, "Perfect defence", "Stop attacks on body or mind until your next turn."),
    (n.FATE_FOR_AUTOMATIC, "Sure thing", "Every die in the pool succeeds."),
    (n.FATE_FOR_MIRACLE, "Big drama", "The GM saves the day, usually at a sacrifice."),
)

RANGES = dict(
    zip(
        n.RANGES,
        (
            "Nose to nose. Melee rules; most guns are useless.",
            "The width of a small room.",
            "Cover starts to count. The usual limit indoors.",
            "End to end of a warehouse, or the Gothedral.",
            "Battlefield distance. Rare.",
            "Sniper country: many hundreds of metres.",
        ),
        strict=True,
    )
)


def needed(house: House) -> str:
    successes = count(house.successes_needed, "success", "successes")
    return f"Unopposed, you need {successes}† unless the GM says more."


def turn(house: House) -> tuple[str, ...]:
    least = f", at least {house.least_damage}" if house.least_damage else ""
    return (
        f"**Initiative + 1d{n.DIE},** highest first. A turn is one Move, one Melee and one Shoot, "
        "at one target, if range and the weapon in hand allow. A mob is one target.",
        "**Mooks** just take your successes. Others roll a defence, and win ties. Each defence "
        f"after a round’s first costs {count(house.dice_lost_per_defence, 'die', 'dice')}† more; "
        "if you have yet to act, so do your actions.",
        f"**Damage** is successes over the defence + Melee or Shoot + weapon − Soak†{least}.",
    )


def subjects(house: House) -> tuple[Subject, ...]:
    """In pairs: the two sides of each card."""
    rolling = (
        f"{POOL} {needed(house)}",
        SKILL,
        "**The GM may move the threshold** for odd conditions, or raise it for expert work "
        "tried without the skill.",
        "**Wrong number of dice?** Roll the missing ones, or drop extras from the right.",
    )
    stunts = (
        f"{STUNT} No tag, no bonus.",
        "**Others’ tags** can be known, guessed, stumbled on or found with a good second look. "
        "Some gear needs the right skill to shine in a stunt.",
        "**A perfect defence** can undo poison and the like, or get you out of the fight, but "
        "harms nobody. It stops mooks if it plausibly could; a boss can stunt past it.",
    )
    regaining = (
        COMPEL,
        "**No gain** if it turns out harmless, or comes from your own stunt, even a failed one.",
        "**Use a foe’s tags** in a stunt and she gains 1 Fate for each. So do you, when she uses "
        "yours.",
        "**Distracted** in a crisis, with no worse result? You lose a full round.",
    )
    links = (
        f"**Friend, contact, rival or enemy:** note which. New links start at {n.FIRST_RANK}; "
        "they have a cost, but come mostly from play.",
        f"**A link may** act as a weak tag ({n.FATE_FOR_TAGS}-Fate spends only), give a rare "
        "lasting favour, or let you trade with a GM’s character.",
        EMERGENCY,
    )
    surplus = "**Far more than enough** may thin the mooks faster, or be wasted."
    spends = tuple(f"**{cost} Fate: {name}.** {effect}" for cost, name, effect in SPENDS)
    brackets = tuple(f"**{name}.** {text}" for name, text in RANGES.items())
    return (
        Subject("Rolling", "d10", rolling),
        Subject("Pressure", "presence", (PRESSURE, surplus, BACKUP)),
        Subject("Fighting", "melee", turn(house)),
        Subject("Ranges", "shoot", (*brackets, MOVING)),
        Subject("Stunts", "star", stunts),
        Subject(
            "Spending Fate", "heart", ("**In a stunt,** buy one; a reroll can follow.", *spends)
        ),
        Subject("Regaining Fate", "heart", regaining),
        Subject("Social Links", "charm", links),
    )
