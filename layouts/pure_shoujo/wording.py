"""The rules in printkit's words. Every number comes from the rules or the house values."""

from typing import NamedTuple

from printkit.rules.pure_shoujo.dice import RANDOM_DICE, ROLL, SEMI_RANDOM_DICE
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.numbers import (
    CAKEWALK,
    CAMEO_MECHA_VIRTUE,
    GROWTH,
    HIGHEST,
    INSANE,
    LOWEST,
    MAHO_BONUS,
    POINTS,
    SEMI_RANDOM_POINTS,
    SPECIALTIES,
)

from .theme import signed

VIRTUE_MEANINGS = {
    "honor": "Resolve; resisting temptation",
    "cunning": "Bright ideas and low tricks",
    "discernment": "Reading deeds and motives",
    "passion": "Strong feeling and drive",
    "style": "Poise and influence",
    "beauty": "Good looks and charm",
    "prowess": "Strength, speed and skill",
}
METHOD_RULES = {
    "random": f"{RANDOM_DICE} for each",
    "semi-random": f"{SEMI_RANDOM_DICE} each, then share out {SEMI_RANDOM_POINTS}",
    "deterministic": f"share out {POINTS} points",
}
VIRTUE_RANGE = f"Each starts at {LOWEST} to {HIGHEST}."
MATCHES = (
    "**Both dice the same?** You may draw a card. On 1-1 you may make another player take it. "
    "On 6-6 draw two and keep the one you like."
)
PUPILS_AND_ADULTS = "Romance is never between a pupil and an adult†."
GROWING = f"After an ace to 10, one of your characters gains +{GROWTH} in a virtue, or a specialty."
MAHO_LEVELS = (
    f"Number attacks and monsters in the order taken: that is their level. An attack gives "
    f"**+{MAHO_BONUS} a level**; a monster gives its foes **−{MAHO_BONUS} a level**."
)
MAHO_MONSTERS = "Any hit Hurts a monster; only an attack of its level or more destroys it."
MECHA_ARMOUR = (
    "Attacks below its level cannot Hurt it. Hurt as many times as its level, it is Ineffective."
)
MECHA_ATTACKS = (
    "Each level adds a special effect attack. In one action, fire any whose levels add up to "
    "the Mecha’s or less, at one foe or several."
)


class Section(NamedTuple):
    """One side of a reference card: paragraphs, with a small table after the first."""

    title: str
    paragraphs: tuple[str, ...]
    table: tuple[tuple[str, str], ...] = ()


def roll_rule(house: House) -> str:
    equal = "succeeds too" if house.equal_succeeds else "fails"
    return (
        f"Add modifiers to a virtue, then roll **{ROLL}** under it. Equal {equal}†. "
        "The gap is your degree of success."
    )


def difficulties(house: House) -> list[tuple[str, str]]:
    known = {"Cakewalk": CAKEWALK, "Insane": INSANE}
    ladder = house.difficulties.items()
    return [(name if name in known else f"{name}†", signed(value)) for name, value in ladder]


def conditions(house: House) -> list[tuple[str, str]]:
    return [("Specialty†", signed(house.specialty)), ("Hurt†", signed(house.hurt))]


def chances(house: House) -> dict[int, float]:
    return {
        virtue: ROLL.ways_under(virtue, equal_succeeds=house.equal_succeeds) / ROLL.outcomes
        for virtue in range(6, HIGHEST + 1, 2)
    }


def sections(house: House) -> list[Section]:
    bonds = (
        ("Friend, enemy†", f"±{house.friend_or_enemy}"),
        ("SO, nemesis†", f"±{house.significant_other_or_nemesis}"),
        ("True Love†", f"±{house.true_love}"),
    )
    methods = "; or ".join(METHOD_RULES.values())
    return [
        Section(
            "Getting started",
            (
                "Nobody runs the plot. One player is **dealer**: deals, rolls scenes, counts votes "
                "and breaks ties.",
                "**1** Pick a gender and a concept.",
                f"**2** Make seven virtues: {methods}. {VIRTUE_RANGE}",
                f"**3** Name {SPECIALTIES} talents, or **specialties**, each under a virtue.",
                "**4** Write secrets: family, growing up, recent. They can wait, or change.",
                "**Be kind.** Go gently with a character someone loves; talk, or rest them a "
                "while. Enjoy your disasters.",
            ),
        ),
        Section(
            "Scenes and votes",
            (
                f"The dealer opens each **scene** with {ROLL} on an agreed table. It ends after a "
                "relationship vote, won or lost. Vote to cut it short, or (once only) to keep it "
                "going.",
                "A **vote** is a majority of hands. Anyone may call one to end a dispute, settle "
                "how far a character is swayed, or stop an act far out of concept.",
                "Play any number of characters. With none there, play a **Cameo**: a bit part who "
                "fails every roll. The right card makes one a full character.",
            ),
        ),
        Section(
            "Rolling",
            (
                f"In doubt, or in a contest? {roll_rule(house)}",
                "**To resist**, roll under a fitting virtue by as much or more.",
                MATCHES,
                "**Injury** leaves you Hurt until you have had time to heal. Nobody dies unless "
                "their player agrees. A death fulfils the goal of a Jack.",
            ),
        ),
        Section(
            "Modifiers",
            (
                "Use a difficulty if nobody opposes you.",
                "Only the largest **relationship** counts: add it if you help that bond, take it "
                "off if you harm it.",
            ),
            (*difficulties(house), *conditions(house), *bonds),
        ),
        Section(
            "Goal cards",
            (
                "Start with a card for each character you play (no jokers). When you think a goal "
                "is met, show it for a **vote**. If it passes, set it aside and draw again.",
                GROWING,
                "For a newcomer, the vote is on letting them in. The table may waive a King’s or "
                "Queen’s gender.",
                PUPILS_AND_ADULTS,
            ),
        ),
        Section(
            "The goals",
            ("An **SO** is a significant other.",),
            tuple((goal.rank, goal.brief) for goal in GOALS),
        ),
        Section(
            "Maho Shoujo",
            (
                "Your transformed self is a specialty, under a virtue that suits it. Changing "
                "takes an action and no roll. Describe it for the table the first time.",
                "Each attack or special move is another (most have two or three), as is each type "
                "of monster that a villain summons. Monsters are Cameos.",
                f"{MAHO_LEVELS} {MAHO_MONSTERS}",
            ),
        ),
        Section(
            "Mecha Shoujo",
            (
                "A Mecha is a specialty, taken once for each level. Pilot and attack with the "
                "virtue it stands under.",
                f"{MECHA_ARMOUR} {MECHA_ATTACKS}",
                "A Cameo’s Mecha has at most half the group’s best level, rounded down, and rolls "
                f"on {CAMEO_MECHA_VIRTUE}.",
            ),
        ),
    ]
