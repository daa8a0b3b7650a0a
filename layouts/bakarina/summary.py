"""The round and the symbols in a few words, for the mood cards and the rules' overviews."""

from printkit.rules.bakarina.model import DIE_GOAL, DRAW, EXTRA_PROBLEMS, FLAGS_TO_LOSE, HAND, House

# Each entry is an icon's id, its name and what it does.
ICON_KEY = (
    ("heart", "Heart", "Add 1 to that suitor’s die."),
    ("peek", "Peek", "One player sees one token."),
    ("swap", "Swap", "Switch two tokens, unseen."),
    ("flag", "Flag", f"Raise a flag. With {FLAGS_TO_LOSE}, you lose."),
    ("compulsory", "Compulsory", "Pay, or it happens."),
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
        ("Pay", "Spend Resources on the Problems that you want paid. Never say why."),
        ("Resolve", f"Peeks, swaps, hearts, flags.† A die at {DIE_GOAL} ends the game."),
    )
