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
    "**Describe something bold** using a Fate Tag: yours, a foe’s or the scene’s. "
    f"That earns **{count(n.STUNT_SUCCESSES, 'free success', 'free successes')}** "
    "and some say in the story."
)
COMPEL = (
    f"**Gain {n.FATE_FOR_COMPEL} Fate** when your tag really costs you. If the GM "
    f"calls on it, give in, or pay {n.FATE_FOR_COMPEL} to refuse."
)
PRESSURE = (
    "**Pressure** is background trouble. Each round, put that many successes into it, "
    "or risk harm and interruption."
)
BACKUP = "**Call in the gang:** it is noisy, but its Pressure cancels theirs."
MOVING = (
    "**Move one bracket a turn;** Long and Extreme may take longer, and bad ground a roll.\n"
    "**To go further,** stunt, or win a chase by far."
)
EMERGENCY = f"**At {n.GANG_RANK} or above,** a pair together can take emergency actions."
SKILL_DICE = (
    (f"+{n.SKILL_DICE} dice", "One skill, spot on"),
    (f"+{n.PERIPHERAL_DICE} die", "One skill, only near"),
    (f"{n.TWO_SKILL_THRESHOLD}+ succeeds", "Two very different skills"),
)
NEED = "Their Pressure **−** your gang’s"
DAMAGE = ("Successes over the defence", "**+** Melee or Shoot", "**+** weapon", "**−** her Soak")

COMBINING = "Pay for **one**; only a Reroll may follow Tag team."
SPENDS = (
    (n.FATE_FOR_TAGS, "Tag team", "+1 success per tag used."),
    (n.FATE_FOR_REROLL, "Reroll", "Keep either result."),
    (n.FATE_FOR_DEFENCE, "Perfect defence", "Stop attacks on body or mind."),
    (n.FATE_FOR_AUTOMATIC, "Sure thing", "Every die succeeds."),
    (n.FATE_FOR_MIRACLE, "Big drama", "A wonder, at a price."),
)

RANGES = dict(
    zip(
        n.RANGES,
        (
            "Melee shines; most guns fail.",
            "Across a small room.",
            "Cover counts. Most indoor fights.",
            "A warehouse’s length.",
            "Battlefields. Rare.",
            "Snipers: hundreds of metres.",
        ),
        strict=True,
    )
)


def house_rules(house: House) -> tuple[str, ...]:
    """How we settle what the game's text leaves open."""
    penalty = count(house.dice_lost_per_defence, "die", "dice")
    successes = count(house.successes_needed, "success", "successes")
    return (
        f"**Soak comes off damage,** down to {house.least_damage}.",
        f"**Melee or Physique defends;** repeats cost {penalty}.",
        f"**Unopposed rolls** need {successes}.",
        f"**{house.out_at_health} Health** is out. Change foes’ numbers freely.",
    )


def needed(house: House) -> str:
    successes = count(house.successes_needed, "success", "successes")
    return f"Unopposed, you need {successes} unless the GM says more."


def _fighting(house: House) -> tuple[str, ...]:
    least = f" A hit does at least {house.least_damage}." if house.least_damage else ""
    penalty = count(house.dice_lost_per_defence, "die", "dice")
    return (
        f"**Initiative + 1d{n.DIE}:** highest first.",
        "**One Move, one Melee, one Shoot,** as range and weapon allow, at one target or mob.",
        "**Defend** with Melee or Physique, plus a skill; you win ties. Mooks don’t defend.",
        f"**Each further defence** this round loses {penalty} more; "
        "actions still to come lose as many.",
        f"**Out** at {house.out_at_health} Health.{least}",
    )


def _faces(names: str) -> tuple[str, ...]:
    return tuple(f"faces/{name}" for name in names.split())


def subjects(house: House) -> tuple[Subject, ...]:
    """In pairs: the two sides of each card."""
    rolling = (
        needed(house).replace("Unopposed,", "**Unopposed,**"),
        f"**The GM may shift the {n.THRESHOLD}** a little, and raise it for untrained expert work.",
        "**Miscounted dice?** Add more, or drop from the right.",
    )
    pressure = (
        "**Spend them** on the cops or the mob, or risk harm and interruption.",
        "**Spares** may thin the mooks.",
        "**Calling in the gang** is noisy.",
    )
    stunts = (
        STUNT,
        "**Find tags** on places and things: know, guess or roll. Some gear needs its skill.",
        "**A good tag** is exact, broad and double-edged.",
    )
    spending = (
        "**Perfect defence** lasts until your next turn, even against poison, and hurts nobody. "
        "It stops mooks if it could; a boss can stunt past.",
    )
    regaining = (
        COMPEL,
        "**No gain** if it proves harmless, or from your own stunt.",
        "**Each tag in another’s stunt** earns its owner 1.",
        "**Merely distracted** in a crisis? Lose a round.",
    )
    links = (
        f"**Friend, contact, rival or enemy.** New links start at {n.FIRST_RANK}, "
        "have a cost, and come from play.",
        f"**A link may** be a weak tag ({n.FATE_FOR_TAGS}-Fate spends), a rare lasting favour, "
        "or someone to trade with.",
        EMERGENCY,
    )
    return (
        Subject("Rolling", "d10", rolling),
        Subject("Stunts", "star", stunts, _faces("mooks ponytail boss")),
        Subject("Spending Fate", "heart", spending),
        Subject("Regaining Fate", "heart", regaining, _faces("buns quiff cap")),
        Subject("Fighting", "burst", _fighting(house)),
        Subject("Ranges", "boot", tuple(MOVING.split("\n"))),
        Subject("Pressure", "siren", pressure, _faces("cop boss mooks")),
        Subject("Social Links", "link", links, _faces("goggles mask ponytail")),
    )
