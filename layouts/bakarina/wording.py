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

HOUSE_NOTE = "† marks a house value, which is not in the published rules."

STORY = (
    "You have woken up inside a romance game, and not as the heroine. You are the villainess, and "
    "you remember how it ends for her: exile, on a good day. Only a happy marriage can save you. "
    "Unfortunately you are also a committee. Each player is one of her moods, and the moods are "
    "not on speaking terms."
)

SUITORS = (
    "Each suitor has a suit of cards, a die that shows how close you have grown, and a face-down "
    "**Value token** that says what marrying him would really be like. When his die reaches "
    f"{DIE_GOAL}, you find out."
)

CARD = (
    "Every card works two ways. Kept, it is a **Resource**: a talent to spend. Played, it is a "
    "**Problem**: a scene to pay for, or not."
)

# By the zone of the card that each describes.
CARD_PARTS = {
    "value": "**Value.** Only the highest Problems count.",
    "suit": "**Suit.** " + ", ".join(f":{suit}:\u00a0{suit.title()}" for suit in SUITS) + ".",
    "pays": "**Gives.** The symbols that it is worth as a Resource.",
    "cost": "**Cost.** The symbols that it needs as a Problem.",
    "reward": "**Reward.** What paying gains you. A heart shows its suitor’s suit.",
    "id": "**Id.** It plays no part in the game.",
}

COMPULSORY = (
    "A Problem with the :compulsory: seal is **compulsory**: its reward happens *unless* you pay. "
    "That may be a disaster, or a free heart for the very man you wanted."
)

TALK = (
    "Never say, show or hint what you saw on a Value token, and keep your hand to yourself.",
    "You may say which Problems you want paid and which you do not, but **never why**. Watch what "
    "the others refuse: they may know something.",
    "If you cannot agree on a choice, vote. A tie goes the Narrator’s way or, failing that, the "
    "way of the next voter to their left.†",
)

DRAFT = "Everyone picks at once. From your hand:"
PICK = (
    "**Keep** one card face down. It is a Resource.",
    "**Play** one face up to the Problems pile.",
    f"**Pass** the last to your left, then draw {DRAW}.",
)

PAY = "Say which Problems you are willing to pay for, then lay Resources beside them."
PAYING = (
    "A suit symbol in a cost needs that suit. :any: takes one symbol of any suit, and :each: takes "
    "one of any suit **for each player**.†",
    "Players may club together. Each card is spent whole on one Problem, and gives no change.†",
    "A Problem is paid in full or not at all.† Nobody can spend your cards on a Problem that you "
    "refuse; the Narrator decides where offered cards go.†",
)

RESOLVE = (
    "Take the rewards of the ordinary Problems that you **paid** and of the :compulsory: "
    "compulsory ones that you **did not**. Resolve them in this order.†"
)
REWARDS = {
    "peek": "**Peek.** One player may look secretly at any one Value token.",
    "swap": "**Swap.** One player may exchange two Value tokens, without looking.",
    "heart": f"**Heart.** That suitor’s die goes up by 1, but never past {DIE_GOAL}.†",
    "flag": "**Flag.** Put a Death Flag token on the Hot Boys card. It never comes off.",
}
NEXT_ROUND = (
    f"If you have not lost and no die shows {DIE_GOAL}, discard every Problem and Resource, spent "
    f"or not, and draw {HAND} cards each for the next round. Whenever the deck runs out, shuffle "
    "the discards to make a new one."
)

WEDDING = (
    f"If a round ends with a die at {DIE_GOAL}, you marry that suitor. If several dice are at "
    f"{DIE_GOAL}, the table chooses one. Turn over his Value token to learn your fate."
)
ENDINGS: dict[Token, str] = {
    "great": "They will write operas about you.",
    "fine": "Separate libraries, shared puddings.",
    "bad": "He chews. You will hear it for fifty years.",
    "death": "What a curious taste this toast has.",
}

ADVICE = (
    "**Doom first.** Keep cards that give plenty, and look at the Problems pile before you choose: "
    "it shows which suits you will need.",
    "**Court one man.** Hearts spread over five suitors only give the Death Flags more time.",
    "**Trust a refusal.** A mood who will not pay for a heart may have seen his token. If the "
    "wrong man is winning, a :swap:\u00a0swap can make him the right one.",
)


def players(house: House) -> str:
    fewest, most = house.fewest_players, house.most_players
    return f"{fewest} players†" if fewest == most else f"{fewest} to {most} players†"


def winners(house: House) -> str:
    return " or a ".join(name for token, name in TOKEN_NAMES.items() if token in house.winning)


def aim(house: House) -> str:
    return (
        f"Win a suitor’s heart before {FLAGS_TO_LOSE} Death Flags are raised, and make sure that "
        f"he is a **{winners(house)}**.† It takes {players(house)}, who win or lose together."
    )


def components(game: Bakarina) -> tuple[str, ...]:
    deck, tokens = game.deck, Counter(game.house.tokens)
    flags = sum(card.is_death_flag for card in deck)
    mix = ", ".join(f"{tokens[token]}\u00a0{token}" for token in TOKEN_NAMES if tokens[token])
    return (
        f"**{count(len(deck), 'card')}:** {len(deck) - flags:,} in the {len(SUITS)} suits and "
        f"{count(flags, 'Death Flag')}",
        f"**1 Hot Boys card** and **{len(game.moods)} mood cards**",
        f"**{len(SUITS)} Value tokens:** {mix}†",
        f"**{FLAGS_TO_LOSE} Death Flag tokens**",
        f"**{len(SUITS)} six-sided dice**, which you supply",
    )


SET_UP = (
    f"Lay out the **Hot Boys** card. Stand a die showing {DIE_START} in each suitor’s row, and "
    "keep the Death Flag tokens near.",
    "Each take a **mood card**; all moods play alike. Choose a **Narrator** to settle ties.†",
    "Mix the **Value tokens** face down. Each take one, look at it secretly, and put it face down "
    "by a suitor who has none.",
    "Give any tokens left to the other suitors, with nobody looking at them.†",
    f"Shuffle the **deck** and deal {HAND} cards each. Leave room for Problems and a face-up "
    "discard pile.",
)


def picks(house: House) -> str:
    return (
        f"Make **{house.picks} picks** in all.† On the last, do not pass or draw: your third card "
        "is **left over**."
    )


def death_flags(house: House) -> str:
    if house.flags_come_out:
        return (
            "**Death Flag** cards give nothing, and cannot be hidden for long: one that is kept or "
            "left over joins the Problems anyway.†"
        )
    return "**Death Flag** cards give nothing, but one that is kept or left over does no harm.†"


def reveal(house: House) -> str:
    joins = "Any Death Flag among them joins the Problems pile.† " * house.flags_come_out
    return f"Turn up all Resources and left-over cards. {joins}Discard the remaining left-overs."


SORT = (
    f"Lay out the Problems with the **highest values**: one for each player, plus "
    f"{EXTRA_PROBLEMS}. If cards tie for the last place, they all count.† Discard the rest."
)


def doom(house: House) -> str:
    same_round = "even if" if house.flags_beat_wedding else "unless"
    return (
        f"With **{FLAGS_TO_LOSE} Death Flag tokens** on the Hot Boys card you lose, {same_round} "
        f"a die reached {DIE_GOAL} in that round.†"
    )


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
