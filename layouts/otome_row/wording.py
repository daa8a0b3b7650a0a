"""The rules of play in brief. Every page that states a rule takes its words from here."""

from typing import NamedTuple

from printkit.rules import count
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.house import House


class Subject(NamedTuple):
    """One side of a reference card. `points` are paragraphs in markup; `cast` is its picture."""

    title: str
    icon: str
    points: tuple[str, ...]
    cast: tuple[str, ...] = ()
    lists_spends: bool = False


# Set apart, since a dagger that touches a word reads as a t.
DAGGER = "\N{NO-BREAK SPACE}†"

POOL = (
    f"**Roll stat + skill** in d{n.DIE}s. Each **{n.THRESHOLD} or more** is a success. "
    "More 1s than successes is a **botch**, and goes badly wrong."
)
SKILL = (
    f"**One skill adds dice:** +{n.SKILL_DICE} if specific and spot on, "
    f"+{n.PERIPHERAL_DICE} if only near. If two very different skills fit well, "
    f"succeed on {n.TWO_SKILL_THRESHOLD}+."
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
    (n.FATE_FOR_TAGS, "Tag team", "+1 success for each tag in the stunt."),
    (n.FATE_FOR_REROLL, "Reroll", "Roll again; keep either result."),
    (n.FATE_FOR_DEFENCE, "Perfect defence", "Stop attacks on body or mind."),
    (n.FATE_FOR_AUTOMATIC, "Sure thing", "Every die in the pool succeeds."),
    (n.FATE_FOR_MIRACLE, "Big drama", "The GM saves you all, at a sacrifice."),
)

RANGES = dict(
    zip(
        n.RANGES,
        (
            "Nose to nose. Melee shines; most guns fail.",
            "The width of a small room.",
            "Cover starts to count. The usual limit indoors.",
            "End to end of a warehouse or a cathedral.",
            "Battlefield distance. Rare.",
            "Sniper country: many hundreds of metres.",
        ),
        strict=True,
    )
)


def needed(house: House) -> str:
    successes = count(house.successes_needed, "success", "successes")
    return f"Unopposed, you need {successes}{DAGGER} unless the GM says more."


def _fighting(house: House) -> tuple[str, ...]:
    least = f" A hit does at least {house.least_damage}{DAGGER}." if house.least_damage else ""
    penalty = count(house.dice_lost_per_defence, "die", "dice")
    return (
        f"**Roll Initiative + 1d{n.DIE}.** The highest acts first.",
        "**On your turn** take one Move, one Melee and one Shoot, as range and the weapon in hand "
        "allow. All attacks share one target; a mob counts as one.",
        "**Mooks,** the nameless extras, don’t defend. Real fighters roll against each attack, "
        "and win ties.",
        f"**Each defence after the first** in a round loses a further {penalty}{DAGGER}. "
        "If you have yet to act, your actions take the last penalty too.",
        "**Damage** is your successes over the defence, plus Melee or Shoot, plus weapon, "
        f"less her Soak{DAGGER}."
        f"{least} She is out at {house.out_at_health} Health{DAGGER}.",
    )


def subjects(house: House) -> tuple[Subject, ...]:
    """In pairs: the two sides of each card."""
    rolling = (
        f"{POOL} Otherwise 1s do no harm. {needed(house)}",
        SKILL,
        f"**The GM may move the threshold** of {n.THRESHOLD} a little in odd conditions, even "
        "in a fight, and raise it for expert work tried without the skill.",
        "**Wrong number of dice?** Keep the roll. Add the missing ones, or drop extras from the "
        "right.",
    )
    pressure = (
        PRESSURE,
        "**Far more than enough** may thin the mooks faster, or just be wasted.",
        BACKUP,
    )
    stunts = (
        f"{STUNT} It costs no Fate, but with no tag there is no bonus.",
        "**Places and things have tags too.** You can know them, guess them, stumble on them or "
        "roll for a second look. Some gear needs the right skill to shine.",
        "**A good tag** is exact, far-reaching and double-edged. Back a key skill with one, or "
        "hint at a secret past.",
    )
    spending = (
        "**Buy one per stunt,** and a reroll too if you like.",
        "**A perfect defence** holds until your next turn. It can undo poison or get you clear, "
        "but hurts nobody. It stops mooks if it plausibly could; a boss can stunt past it.",
    )
    regaining = (
        COMPEL,
        "**No gain** if it turns out harmless, or comes from your own stunt, even a failed one.",
        "**Use a foe’s tags** in a stunt and she gains 1 Fate for each, if she has a pool. So do "
        "you, when she uses yours.",
        "**Distracted** in a crisis, with no worse result? You lose a full round.",
    )
    links = (
        f"**Friend, contact, rival or enemy:** note which. New links start at {n.FIRST_RANK}; "
        "they have a cost, but come mostly from play.",
        f"**A link may** act as a weak tag ({n.FATE_FOR_TAGS}-Fate spends only), give a rare "
        "lasting favour, or let you trade with a GM’s character.",
        EMERGENCY,
    )
    views = tuple(f"range-{bracket.lower()}" for bracket in n.RANGES[1:])
    brackets = tuple(f"**{name}.** {text}" for name, text in RANGES.items())
    return (
        Subject("Rolling", "d10", rolling),
        Subject("Stunts", "star", stunts, ("girl-3", "mooks", "boss", "girl-4")),
        Subject("Spending Fate", "heart", spending, lists_spends=True),
        Subject("Regaining Fate", "heart", regaining, ("girl-5", "girl-4", "girl-6")),
        Subject("Fighting", "melee", _fighting(house)),
        Subject("Ranges", "shoot", (*brackets, MOVING), views),
        Subject("Pressure", "presence", pressure, ("cop", "boss", "mooks")),
        Subject("Social Links", "charm", links, ("girl-2", "girl-1", "girl-3")),
    )
