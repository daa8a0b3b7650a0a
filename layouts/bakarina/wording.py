"""The words of the rules, in `markup`. The rulebook and the booklet both print all of them."""

from collections import Counter

from printkit.rules import count
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import SUITS, TOKEN_NAMES, House, Token
from printkit.rules.bakarina.numbers import (
    DIE_GOAL,
    DIE_START,
    DRAW,
    EXTRA_PROBLEMS,
    FLAGS_TO_LOSE,
    HAND,
)

STORY = (
    "You have woken up inside a romance game, as the villainess. Only a happy marriage can save "
    "you. Unfortunately you are also a committee: each player is one of her moods, and the moods "
    "are not on speaking terms."
)

SUITORS = (
    "Each has a suit of cards, a die for how close you are, and a face-down **Value token** for "
    "what marrying him would be like."
)

SET_UP = (
    f"Stand a die showing {DIE_START} by each suitor on the **Hot Boys** card.",
    "Each take a **mood card**; all play alike. Choose a **Narrator**.",
    "Each look secretly at one **Value token**, and put it face down by a free suitor. "
    "Place\u00a0the rest unseen.",
    f"Shuffle the **deck** and deal {HAND} cards each. Discards go face up.",
)

CARD = "Kept, a card is a **Resource** to spend. Played, it is a **Problem** to pay for, or not."

# By the zone of the card that each describes.
CARD_PARTS = {
    "value": "**Value.** Only the highest Problems count.",
    "suit": "**Suit.** Each belongs to one suitor.",
    "pays": "**Gives.** The symbols it pays as a Resource.",
    "cost": "**Cost.** The symbols it needs as a Problem.",
    "reward": "**Reward.** A heart shows its suitor’s suit.",
}

COMPULSORY = (
    "A :compulsory: Problem is **compulsory**: its reward happens *unless* you pay. That may be a "
    "disaster, or a free heart."
)

TALK = (
    "Never reveal your hand, or a token that you have seen.",
    "Say which Problems you want paid, or not, but **never why**.",
    "Undecided? Vote. Ties go the Narrator’s way, or else the next voter’s to their left.",
)
MAY_SAY, MAY_NOT_SAY = "“Not that one.”", "“He’s a bad match!”"

DRAFT = "All pick at once."
# What becomes of each card in a hand.
PICK = {
    "Keep": "a Resource,\nface down",
    "Play": "a Problem,\nface up",
    "Pass": f"leftwards,\ndraw {DRAW}",
}

SORT = (
    f"The highest Problems count: **players\u00a0+\u00a0{EXTRA_PROBLEMS}**, with any tied for "
    "last. Discard the rest."
)

PAYING = (
    "Club together to pay a cost **in full**, or not at all. Each Resource goes to one Problem, "
    "and gives no change.",
    "Offer your cards to a Problem, or refuse. The Narrator places those offered.",
)
COSTS = {
    "suit": "That suit",
    "any": "Any suit",
    "each": "Any suit, per player",
}

RESOLVE = "Take the rewards in this order:"
REWARDS = {
    "peek": "**Peek.** One player sees a Value token.",
    "swap": "**Swap.** One player switches two, unseen.",
    "heart": f"**Heart.** His die rises by 1, up to {DIE_GOAL}.",
    "flag": "**Flag.** Add a Death Flag token.",
}
NEXT_ROUND = (
    f"To play on, discard every card and draw {HAND} each. When the deck runs out, shuffle the "
    "discards into a new one."
)

WEDDING = (
    f"If a round ends with a die at **{DIE_GOAL}**, marry that suitor (agree on one, if several) "
    "and turn over his token."
)
ENDINGS: dict[Token, str] = {
    "great": "They will write operas about you.",
    "fine": "Two libraries, one pudding.",
    "bad": "He chews. Loudly. For fifty years.",
    "death": "What a curious taste this toast has.",
}

ADVICE = {
    "anxious": "**Doom first.** The Problems pile shows which suits you will need.",
    "dreamy": "**Court one man.** Scattered hearts give the Death Flags time.",
    "scheming": "**Trust a refusal.** That mood may have seen his token.",
}


def players(house: House) -> str:
    fewest, most = house.fewest_players, house.most_players
    return f"{fewest} players" if fewest == most else f"{fewest} to {most} players"


def aim(house: House) -> str:
    winners = " or a ".join(name for token, name in TOKEN_NAMES.items() if token in house.winning)
    return (
        f"Marry a **{winners}** before {FLAGS_TO_LOSE} Death Flags are raised. You all win or "
        "lose together."
    )


def components(game: Bakarina) -> tuple[str, ...]:
    deck, tokens = game.deck, Counter(game.house.tokens)
    flags = sum(card.is_death_flag for card in deck)
    mix = ", ".join(f"{tokens[token]}\u00a0{token}" for token in TOKEN_NAMES if tokens[token])
    return (
        f"**{count(len(deck), 'card')}**, with {count(flags, 'Death Flag')}",
        f"**1 Hot Boys card**, **{len(game.moods)} mood cards**",
        f"**{len(SUITS)} Value tokens:** {mix}",
        f"**{FLAGS_TO_LOSE} Death Flag tokens**",
        f"**{len(SUITS)} six-sided dice**, which you supply",
    )


def picks(house: House) -> str:
    return (
        f"Make **{house.picks} picks**. On the last, do not pass or draw: that card is left over."
    )


def death_flags(house: House) -> str:
    fate = "joins the Problems anyway" if house.flags_come_out else "does no harm"
    return f"A **Death Flag** card gives nothing. Kept or left over, it {fate}."


def reveal(house: House) -> str:
    joins = " Death Flags among them join the Problems." * house.flags_come_out
    return f"Turn up Resources and left-overs.{joins}"


def doom(house: House) -> str:
    same_round = "even if" if house.flags_beat_wedding else "unless"
    flags = f"**{FLAGS_TO_LOSE} Death Flag tokens**"
    return f"With {flags} you lose, {same_round} a die reached {DIE_GOAL}."


def house_rules(house: House) -> tuple[str, ...]:
    """What is printkit's own, with the published rule wherever that differs."""
    flags = (
        ["**Hidden Death Flags** come out. The original would discard them."]
        if house.flags_come_out
        else []
    )
    return (
        "**Ours:** every card, suit, suitor and mood; the player count; the token mix, and which "
        "tokens win.",
        f"**{house.picks} picks each.** The original drafts “twice the number of players” in "
        "cards, and always passes and draws.",
        *flags,
        "**Gaps we filled:** unseen tokens and swaps, passing left, ties, votes, the Narrator, how "
        f"costs are paid, reward order, dice stopping at {DIE_GOAL}, and a last flag arriving "
        f"with a {DIE_GOAL}.",
    )


# Each entry is an icon's id, its name and what it does.
ICON_KEY = (
    ("peek", "Peek", "One player sees a token."),
    ("swap", "Swap", "Switch two tokens, unseen."),
    ("heart", "Heart", "His die rises by 1."),
    ("flag", "Flag", f"Add one. With {FLAGS_TO_LOSE}, you lose."),
    ("compulsory", "Compulsory", "Pay, or it happens."),
    ("any", "Any", "Pay one of any suit."),
    ("each", "Each", "Pay one of any suit per player."),
)


def round_in_brief(house: House) -> tuple[tuple[str, str], ...]:
    """A heading and a line for each step."""
    return (
        (
            "Draft",
            f"Make {house.picks} picks: keep one, play one. Between picks, pass one and "
            f"draw\u00a0{DRAW}.",
        ),
        ("Sort", f"The highest Problems count: players\u00a0+\u00a0{EXTRA_PROBLEMS}."),
        ("Pay", "Spend Resources. Never say why."),
        ("Resolve", f"Peeks, swaps, hearts, flags. A die at {DIE_GOAL} ends the\u00a0game."),
    )
