"""The game's symbols. Costs are round coins, and rewards are hearts and tiles."""

from functools import cache

from printkit.page import Box, Frame, Icon, Item, art, ellipse, group, place_art, rect
from printkit.rules.bakarina.model import ANY, DEATH, EACH, SUITS, Reward

_BOX = Box(0, 0, 20, 20)


def glyph(name: str) -> Frame:
    """A bare one-colour icon."""
    return art(f"bakarina/icons/{'flag' if name == DEATH else name}")


def _symbol(*items: Item) -> Frame:
    return Frame(_BOX.width, _BOX.height, (group(items, low_ink="keep"),))


@cache
def coin(symbol: str) -> Frame:
    """One symbol of a cost, or of what a Resource pays."""
    if symbol in SUITS:
        return _symbol(ellipse(_BOX, symbol), place_art(glyph(symbol), _BOX.inset(3), "paper"))
    if symbol == EACH:
        return _symbol(
            ellipse(_BOX.inset(0.5), "gold-pale", "ink", 1),
            place_art(glyph(EACH), _BOX.inset(3.6).moved(0, -0.8), "ink"),
        )
    return _symbol(
        ellipse(_BOX.inset(0.5), "paper", "muted", 1),
        place_art(glyph(ANY), _BOX.inset(4).moved(0, -0.4), "muted"),
    )


@cache
def reward_symbol(reward: Reward) -> Frame:
    """A heart carries its suitor's suit, so that colour is never the only sign of whose it is."""
    if reward.kind == "heart":
        heart = place_art(glyph("heart"), _BOX.inset(-0.6), reward.suit or "accent")
        if not reward.suit:
            return _symbol(heart)
        return _symbol(heart, place_art(glyph(reward.suit), _BOX.inset(4.2, 4.6, 5), "paper"))
    fill, edge, mark = (
        (DEATH, "crimson", "paper") if reward.kind == "flag" else ("gold-pale", "rule", "ink")
    )
    return _symbol(
        rect(_BOX.inset(0.5), fill, edge, 1, radius=3.5),
        place_art(glyph(reward.kind), _BOX.inset(2.8), mark),
    )


@cache
def compulsory_mark() -> Frame:
    return _symbol(place_art(glyph("compulsory"), _BOX, "crimson"))


def symbol(name: str) -> Frame:
    """A symbol as the cards print it: a suit, `any`, `each`, `compulsory`, or a reward.

    `heart` is nobody's heart, and `heart-wit` is one suitor's.
    """
    if name in (*SUITS, ANY, EACH):
        return coin(name)
    if name == "compulsory":
        return compulsory_mark()
    return reward_symbol(_REWARDS[name])


_REWARDS = {
    "heart": Reward("heart"),
    "peek": Reward("peek"),
    "swap": Reward("swap"),
    "flag": Reward("flag"),
    **{f"heart-{suit}": Reward("heart", suit) for suit in SUITS},
}


@cache
def inline_icons() -> dict[str, Icon]:
    """Every symbol by name, for `markup`."""
    names = (*SUITS, ANY, EACH, "compulsory", *_REWARDS)
    return {name: Icon(symbol(name), scale=1.1) for name in names}
