"""The rules in printkit's words. Every number comes from the rules or the house values."""

from printkit.rules.pure_shoujo.dice import RANDOM_DICE, ROLL, SEMI_RANDOM_DICE
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import KINDS
from printkit.rules.pure_shoujo.numbers import (
    CAMEO_MECHA_VIRTUE,
    GROWTH,
    HIGHEST,
    LOWEST,
    MAHO_BONUS,
    POINTS,
    SEMI_RANDOM_POINTS,
    SPECIALTIES,
)

from .theme import signed

Rows = list[tuple[str, str]]

KIND_NAMES = dict(zip(KINDS, ("Friend", "Enemy", "SO", "Nemesis", "True Love"), strict=True))
VIRTUE_MEANINGS = {
    "honor": "Resolve against temptation",
    "cunning": "Bright ideas and low tricks",
    "discernment": "Reading deeds and motives",
    "passion": "Strong feeling and drive",
    "style": "Poise and influence",
    "beauty": "Good looks and charm",
    "prowess": "Strength, speed and skill",
}
METHOD_RULES = {
    "random": f"{RANDOM_DICE} each",
    "semi-random": f"{SEMI_RANDOM_DICE} each, plus {SEMI_RANDOM_POINTS} points",
    "deterministic": f"{POINTS} points",
}
CREATION = (
    "Pick gender and first impression: your concept.",
    f"Set seven virtues, {LOWEST}–{HIGHEST}. Use one:\n"
    + "\n".join(f"• {rule}" for rule in METHOD_RULES.values()),
    f"Put {SPECIALTIES} specialties under virtues.",
    "Write secrets: family, growing up, recent. They can wait or change.",
)
DEALER = "Nobody runs the plot. Pick a dealer."
KINDNESS = "**Be kind** to beloved characters: talk, or rest them. Enjoy setbacks."
WHEN = "Roll if unsure or opposed."
RESISTING = "To **resist**, equal or beat their degree."
MATCHES = [
    ("Any", "You may draw a card"),
    ("1-1", "You may force it on someone"),
    ("6-6", "Draw two, keep one"),
]
SO = "**SO:** significant other."
BONDS = "Only the largest counts: add it if you help that bond, subtract it if you harm it."
INJURY = "**Hurt** lasts until healed. **Death** needs the player’s consent, and fulfils a Jack."
GOAL_STEPS = (
    "Start with one **hidden** card per character. No jokers.",
    "Goal met? Reveal it and vote.",
    "Passed? Discard and redraw.",
    f"Ace to 10: any character of yours gains **+{GROWTH} virtue** or a **specialty**.",
)
NEWCOMERS = "For a newcomer, the vote lets them in. The table may waive their gender."
SCENE_STEPS = (
    f"The **dealer** rolls {ROLL} on an agreed table, School first.",
    "Play your characters. None there? Play a **Cameo**, who fails every roll. "
    "A card can make one a character.",
    "Any relationship vote ends it. Vote to end early, or once to extend.",
)
VOTES = (
    "Majority wins; the dealer counts, and breaks ties. Anyone may call one to end a dispute, "
    "settle influence, or stop an act against concept."
)
PUPILS_AND_ADULTS = "Romance is never between a pupil and an adult."
MAHO = [
    ("Transform", "One action, no roll. Describe it once."),
    ("Attack", f"Or special move: +{MAHO_BONUS}\u00a0per level."),
    ("Monster", f"A villain’s Cameo. Foes take −{MAHO_BONUS}\u00a0per level."),
    ("Any hit", "Hurts it; its level or more destroys it."),
]
MAHO_COST = "Each is a specialty. Levels follow the order taken."
MECHA = [
    ("Armour", "Lower-level attacks cannot Hurt it."),
    ("Hurt", "Ineffective when Hurts reach its level."),
    ("Attacks", "One per level. Each action, fire up to its level in total."),
    (
        "Cameos",
        f"Up to half the group’s best level, rounded down. Virtue {CAMEO_MECHA_VIRTUE}.",
    ),
]
MECHA_COST = "Each level is a specialty. Roll its virtue."


def equal_roll(house: House) -> str:
    return f"Equal {'succeeds' if house.equal_succeeds else 'fails'}."


def house_rules(house: House) -> list[str]:
    return [
        "Only Cakewalk and Insane are the game’s own\u00a0modifiers.",
        f"An equal roll {'succeeds' if house.equal_succeeds else 'fails'}.",
        "Play starts at School.",
        "We add the openings, extras and starting\u00a0relationships.",
        "Pupils and adults are never a\u00a0couple.",
    ]


def difficulties(house: House) -> Rows:
    return [(name, signed(value)) for name, value in house.difficulties.items()]


def conditions(house: House) -> Rows:
    return [("Specialty", signed(house.specialty)), ("Hurt", signed(house.hurt))]


def bonds(house: House) -> Rows:
    return [
        ("Friend, enemy", f"±{house.friend_or_enemy}"),
        ("SO, nemesis", f"±{house.significant_other_or_nemesis}"),
        ("True Love", f"±{house.true_love}"),
    ]


def chances(house: House) -> dict[int, float]:
    return {
        virtue: ROLL.ways_under(virtue, equal_succeeds=house.equal_succeeds) / ROLL.outcomes
        for virtue in range(6, HIGHEST + 1, 2)
    }
