"""What happens in the picture on each goal card. Every suit follows its own couple."""

from typing import Literal, NamedTuple


class Staging(NamedTuple):
    """`cast` says who is on: the suit's girl (g), boy (b) or either (x), or another's (G, B).

    The first of them says the suit's line. `lean` draws a pair together, or apart.
    """

    cast: str
    moods: tuple[str, ...]
    prop: str
    backdrop: Literal["bubbles", "petals", "roses", "rush", "rain"]
    lean: float
    lines: tuple[str, str, str, str]


# fmt: off
STAGINGS = {
    "A": Staging("gb", ("love", "love"), "heart", "roses", 8, (
        "It was you all along!", "My heart! Is this… a cold?",
        "Where did the roses come from?", "This was not in my notes.")),
    "2": Staging("bg", ("shy", "joy"), "umbrella", "bubbles", 7, (
        "There’s room under mine.", "It’s not even raining. So?",
        "Walk home with me? Always?", "I forecast rain. For years.")),
    "3": Staging("gb", ("calm", "gaze"), "book", "petals", 6, (
        "You cried at that page too?", "You just get me. It’s annoying.",
        "We don’t need to say a word.", "So you wrote in the margins!")),
    "4": Staging("gB", ("cross", "cross"), "anger", "rush", -8, (
        "That is my seat.", "You! From this morning!",
        "You trod on my tulips.", "Hmph. Nice haircut.")),
    "5": Staging("gG", ("joy", "wink"), "blossom", "petals", 7, (
        "Shall we eat lunch together?", "You’re weird. I like you!",
        "I saved you the last one!", "Want to join my club?")),
    "6": Staging("bg", ("oops", "tears"), "broken-heart", "rain", -7, (
        "You’re like a sister to me.", "It’s not you. It’s baseball.",
        "We can still share notes?", "I have done the sums, and…")),
    "7": Staging("", (), "rose", "bubbles", 0, (
        "Is he… sparkling?", "Don’t stare. Don’t stare.",
        "That smile! Who is that?", "Why is there harp music?")),
    "8": Staging("gG", ("fury", "fury"), "bolt", "rush", 5, (
        "You’ll regret this!", "Rooftop. After school!",
        "No more Miss Nice!", "At last, a worthy foe!")),
    "9": Staging("bB", ("shy", "joy"), "flag", "bubbles", 2, (
        "You fought well, I suppose.", "I didn’t do it for you, OK?",
        "Truce? I brought buns.", "I may have been… wrong.")),
    "10": Staging("gb", ("tears", "calm"), "letter", "rain", -3, (
        "If only he’d turn round…", "He called me “pal”. Again.",
        "Draft forty. Still unsent.", "He thinks my name is Yuki.")),
    "J": Staging("x", ("tears",), "plane", "petals", -5, (
        "My train is at five.", "Don’t you dare forget me!",
        "We’re moving to Brazil.", "I’ll write every day.")),
    "Q": Staging("g", ("gaze",), "crown", "roses", 4, (
        "I’m new here. Be kind!", "The star has arrived!",
        "Is this seat taken?", "We meet again.")),
    "K": Staging("b", ("wink",), "crown", "roses", 4, (
        "Did you drop this rose?", "Yo. Which class is this?",
        "Sorry I’m late! A cat…", "I have just transferred.")),
}
# fmt: on
