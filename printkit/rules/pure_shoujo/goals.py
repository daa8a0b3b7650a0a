"""The goal that each rank of playing card sets."""

from typing import NamedTuple


class Goal(NamedTuple):
    """`grows` is whether fulfilling it earns a virtue point or a specialty."""

    rank: str
    title: str
    task: str
    grows: bool = True


SUITS = ("hearts", "diamonds", "clubs", "spades")

GOALS = (
    Goal("A", "True Love", "Find a True Love."),
    Goal("2", "Going Steady", "Raise a friend to an SO, or an SO to a True Love."),
    Goal("3", "Platonic Relationship", "Gain an SO through a meeting of hearts."),
    Goal("4", "Immediate Dislike", "Gain an enemy."),
    Goal("5", "Budding Friendship", "Gain a friend."),
    Goal("6", "Just Friends", "An SO becomes only a friend, or an enemy."),
    Goal("7", "Physical Relationship", "Gain an SO through sheer good looks."),
    Goal("8", "This Means War", "Get a nemesis, or swap yours for another."),
    Goal("9", "Best of Enemies", "Win over an enemy or nemesis: a friend, or more."),
    Goal("10", "Unrequited Love", "Find a True Love who does not love you back."),
    Goal("J", "A Farewell", "A character leaves. Only have one? Bring in anyone new.", grows=False),
    Goal("Q", "Enter a Girl", "Bring a new female character into the story.", grows=False),
    Goal("K", "Enter a Boy", "Bring a new male character into the story.", grows=False),
)
