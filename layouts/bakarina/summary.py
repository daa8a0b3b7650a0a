"""The round and the symbols in a few words, for the mood cards and the rules' overviews."""

from printkit.rules.bakarina.model import DIE_GOAL, DRAW, EXTRA_PROBLEMS, FLAGS_TO_LOSE, HAND, House

# Each entry is an icon's id, its name and what it does.
ICON_KEY = (
    ("heart", "Heart", "That suitor’s die goes up by 1."),
    ("peek", "Peek", "One player looks at a Value token."),
    ("swap", "Swap", "Switch two Value tokens, unseen."),
    ("flag", "Flag", f"Raise a flag. With {FLAGS_TO_LOSE}, you lose."),
    ("compulsory", "Compulsory", "It happens unless you pay."),
    ("any", "Any", "Pay one symbol of any suit."),
    ("each", "Each", "Pay one of any suit per player."),
)


def icon_key() -> dict[str, str]:
    """`ICON_KEY` as `markup`, by icon."""
    return {icon: f"**{name}.** {meaning}" for icon, name, meaning in ICON_KEY}


def round_in_brief(house: House) -> tuple[tuple[str, str], ...]:
    """A heading and a line for each step."""
    draft = f"Of your {HAND} cards, keep one, play one and pass one; draw\u00a0{DRAW}."
    return (
        ("Draft", f"{draft} Make {house.picks}\u00a0picks.†"),
        ("Sort", f"The highest Problems count: one for each player, plus\u00a0{EXTRA_PROBLEMS}."),
        ("Pay", "Spend Resources. Never say why."),
        ("Resolve", f"Peeks, swaps, hearts, flags.† A die at {DIE_GOAL} ends the game."),
    )
