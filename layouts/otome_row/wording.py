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

COMBINING = "Pay Fate for **one** of these; only a Reroll may follow Tag team."
SPENDS = (
    (n.FATE_FOR_TAGS, "Tag team", "+1 success for each tag in the stunt."),
    (n.FATE_FOR_REROLL, "Reroll", "Roll again; keep either result."),
    (n.FATE_FOR_DEFENCE, "Perfect defence", "Stop attacks on body or mind."),
    (n.FATE_FOR_AUTOMATIC, "Sure thing", "Every die in the pool succeeds."),
    (n.FATE_FOR_MIRACLE, "Big drama", "The GM works a wonder, at a price."),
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


_DEFENCE = "roll Melee to block or Physique to dodge, plus a skill"


def house_rules(house: House) -> list[str]:
    """What is ours and not the game's, with the game's own rule where we changed it."""
    least = f"A hit does at least {house.least_damage}." if house.least_damage else ""
    return [
        f"**Soak comes off damage;** the game’s text takes damage off Soak. {least}".strip(),
        f"**To defend,** {_DEFENCE}.",
        f"**A later defence’s −1** is {count(house.dice_lost_per_defence, 'die', 'dice')}.",
        f"**Unopposed,** {count(house.successes_needed, 'success', 'successes')} will do.",
        f"**Out of the fight** at {house.out_at_health} Health.",
        "**Ours:** foes’ numbers, mook boxes, the spends’ names.",
    ]


def needed(house: House) -> str:
    successes = count(house.successes_needed, "success", "successes")
    return f"Unopposed, you need {successes} unless the GM says more."


def _fighting(house: House) -> tuple[str, ...]:
    least = f" A hit does at least {house.least_damage}." if house.least_damage else ""
    penalty = count(house.dice_lost_per_defence, "die", "dice")
    return (
        f"**Roll Initiative + 1d{n.DIE}.** The highest acts first.",
        "**On your turn** take one Move, one Melee and one Shoot, as range and the weapon in hand "
        "allow. All attacks share one target; a mob counts as one.",
        f"**Defend** against each attack, and win ties: {_DEFENCE}. Mooks, the nameless extras, "
        "don’t defend.",
        f"**Each defence after the first** in a round loses a further {penalty}. "
        "If you have yet to act, your actions take the last penalty too.",
        "**Damage** is your successes over the defence, plus Melee or Shoot, plus weapon, "
        f"less her Soak."
        f"{least} She is out at {house.out_at_health} Health.",
    )


def _faces(names: str) -> tuple[str, ...]:
    return tuple(f"faces/{name}" for name in names.split())


def subjects(house: House) -> tuple[Subject, ...]:
    """In pairs: the two sides of each card."""
    rolling = (
        f"{POOL} Otherwise 1s do no harm. {needed(house)}",
        SKILL,
        f"**The GM may move the threshold** of {n.THRESHOLD} a little in odd conditions, even "
        "in a fight, and raise it for expert work tried without the skill.",
        "**Wrong number of dice?** Keep the roll. Add more, or drop extras from the right.",
    )
    pressure = (
        PRESSURE,
        "**Far more than enough** may thin the mooks, or be wasted.",
        BACKUP,
    )
    stunts = (
        f"{STUNT} It costs no Fate, but with no tag there is no bonus.",
        "**Places and things have tags too.** Know, guess or find them, or roll for a "
        "second look. Some gear needs the right skill.",
        "**A good tag** is exact, far-reaching and double-edged.",
    )
    spending = (
        COMBINING,
        "**A perfect defence** lasts until your next turn. It can undo poison or get you out, "
        "but hurts nobody. It stops mooks if it could; a boss can stunt past it.",
    )
    regaining = (
        COMPEL,
        "**No gain** if it turns out harmless, or comes from your own stunt, even a failed one.",
        "**Each tag used in another’s stunt** earns its owner 1 Fate, if she has a pool.",
        "**Distracted** in a crisis, and nothing worse? Lose a round.",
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
        Subject("Stunts", "star", stunts, _faces("ponytail mooks boss quiff")),
        Subject("Spending Fate", "heart", spending, lists_spends=True),
        Subject("Regaining Fate", "heart", regaining, _faces("buns quiff cap")),
        Subject("Fighting", "melee", _fighting(house)),
        Subject("Ranges", "shoot", (*brackets, MOVING), views),
        Subject("Pressure", "siren", pressure, _faces("cop boss mooks")),
        Subject("Social Links", "link", links, _faces("goggles mask ponytail")),
    )
