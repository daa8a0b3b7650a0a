"""The goal that each rank of playing card sets."""

from typing import NamedTuple


class Goal(NamedTuple):
    """`grows` is whether fulfilling it earns a virtue point or a specialty."""

    rank: str
    title: str
    brief: str
    task: str
    grows: bool = True


SUITS = ("hearts", "diamonds", "clubs", "spades")

# fmt: off
GOALS = (
    Goal("A", "True Love", "Find True Love",
         "Find your True Love. What are you waiting for?"),
    Goal("2", "Going Steady", "Friend to SO, or SO to True Love",
         "Move up: friend to significant other, or on to True Love."),
    Goal("3", "Platonic Relationship", "Gain an SO through feelings",
         "Gain a significant other through a meeting of hearts."),
    Goal("4", "Immediate Dislike", "Gain an enemy",
         "Gain an enemy. One look may be enough."),
    Goal("5", "Budding Friendship", "Gain a friend",
         "Gain a friend. Anyone at all will do."),
    Goal("6", "Just Friends", "SO to friend or enemy",
         "A significant other becomes only a friend, or an enemy."),
    Goal("7", "Starry-Eyed", "Gain an SO through looks",
         "Gain a significant other whose looks caught your eye."),
    Goal("8", "This Means War", "Gain or change a nemesis",
         "Get a nemesis, or swap yours for another."),
    Goal("9", "Best of Enemies", "Enemy or nemesis to friend or better",
         "Win over an enemy or nemesis, as a friend or more."),
    Goal("10", "Unrequited Love", "A one-sided True Love",
         "Find a True Love who does not love you back."),
    Goal("J", "A Farewell", "A character leaves; if your only one, add anyone instead",
         "A character leaves. If you have just one, bring in anyone new.", grows=False),
    Goal("Q", "The New Girl", "Add a female character",
         "Bring a new female character into the story.", grows=False),
    Goal("K", "The New Boy", "Add a male character",
         "Bring a new male character into the story.", grows=False),
)
# fmt: on
