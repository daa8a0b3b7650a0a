"""What happens in the picture on each goal card. Every suit follows its own couple.

Measures are in points from the picture's top left corner.
"""

from typing import NamedTuple

from printkit.page import Box

from .cast import Pose

_ABOVE, _ASIDE = Box(41, 7, 80, 37), Box(102, 5, 53, 52)


class Actor(NamedTuple):
    """`part` is the suit's girl (g), its boy (b) or either (x), or the next suit's (G, B)."""

    part: str
    pose: Pose
    x: float
    top: float
    width: float


class Prop(NamedTuple):
    name: str
    x: float
    y: float
    size: float
    turn: float = 0


class Staging(NamedTuple):
    """`stage` runs from back to front, and its first actor speaks.

    Each suit has its own place and its own line. With no places, the ground is speed lines.
    """

    stage: tuple[Actor | Prop, ...]
    places: tuple[str, ...]
    balloon: Box
    lines: tuple[str, str, str, str]
    shout: bool = False


# fmt: off
STAGINGS = {
    "A": Staging(
        (Actor("g", Pose("shy", "reach", profile=True), 40.5, 46, 84),
         Actor("b", Pose("gaze", "reach", profile=True, left=True), 118.5, 46, 84),
         Prop("heart", 79.5, 80, 22), Prop("rose", 6, 148, 44), Prop("rose", 154, 140, 44, 60)),
        ("avenue", "bridge", "beach", "tower"), _ABOVE, (
        "It was you all along!", "My heart! Is this… a cold?",
        "Where did the roses come from?", "This was not in my notes.")),
    "2": Staging(
        (Prop("umbrella", 82, 86, 134),
         Actor("b", Pose("shy", "hold", profile=True), 53, 71, 70),
         Actor("g", Pose("joy", "clasp", left=True, lean=5), 115, 72, 70)),
        ("street", "gate", "avenue", "temple"), _ABOVE, (
        "There’s room under mine.", "It’s not even raining. So?",
        "Walk home with me? Always?", "I forecast rain. For years.")),
    "3": Staging(
        (Actor("g", Pose("calm", "hold", lean=4), 44, 50, 84),
         Prop("book", 42, 141, 27, 4),
         Actor("b", Pose("gaze", "offer", profile=True, left=True), 126, 50, 80)),
        ("library", "gallery", "aquarium", "library"), _ABOVE, (
        "You cried at that page too?", "You just get me. It’s annoying.",
        "We don’t need to say a word.", "So you wrote in the margins!")),
    "4": Staging(
        (Actor("g", Pose("cross", "clench", profile=True, left=True), 42, 54, 82),
         Actor("B", Pose("cross", "clench", profile=True), 119, 50, 82),
         Prop("anger", 80, 62, 17)),
        ("classroom", "street", "avenue", "lockers"), _ABOVE, (
        "That is my seat.", "You! From this morning!",
        "You trod on my tulips.", "Hmph. Nice haircut."), shout=True),
    "5": Staging(
        (Actor("g", Pose("joy", "offer", profile=True), 34, 52, 82),
         Actor("G", Pose("starry", "cheeks", left=True, lean=4), 124, 54, 80),
         Prop("lunch", 72, 128, 27)),
        ("rooftop", "classroom", "avenue", "gym"), _ABOVE, (
        "Shall we eat lunch together?", "You’re weird. I like you!",
        "I saved you the last one!", "Want to join my club?")),
    "6": Staging(
        (Actor("b", Pose("oops", "sorry", lean=-4), 38, 54, 80),
         Actor("g", Pose("tears", "clench", profile=True), 124, 54, 80),
         Prop("broken-heart", 80, 62, 24)),
        ("bridge", "gym", "lockers", "station"), _ABOVE, (
        "You’re like a sister to me.", "It’s not you. It’s baseball.",
        "We can still share notes?", "I have done the sums, and…")),
    "7": Staging(
        (Actor("g", Pose("starry", "clasp", lean=4), 62, 30, 108),
         Prop("rose", 138, 132, 54),
         Prop("sparkle", 134, 88, 26), Prop("sparkle", 10, 84, 20)),
        ("avenue", "concert", "gate", "gallery"), _ASIDE, (
        "Is he… sparkling?", "Don’t stare. Don’t stare.",
        "That smile! Who is that?", "Why is there harp music?")),
    "8": Staging(
        (Actor("g", Pose("fury", "point", profile=True), 30, 52, 84),
         Actor("G", Pose("fury", "clench", profile=True, left=True), 132, 52, 84),
         Prop("bolt", 81, 88, 44, -12)),
        (), _ABOVE, (
        "You’ll regret this!", "Rooftop. After school!",
        "No more Miss Nice!", "At last, a worthy foe!"), shout=True),
    "9": Staging(
        (Actor("b", Pose("shy", "shake", profile=True), 42, 48, 80),
         Actor("B", Pose("joy", "shake", profile=True, left=True), 117, 48, 80)),
        ("beach", "bridge", "street", "library"), _ABOVE, (
        "You fought well, I suppose.", "I didn’t do it for you, OK?",
        "Truce? I brought buns.", "I may have been… wrong.")),
    "10": Staging(
        (Actor("g", Pose("tears", "hold"), 44, 46, 90),
         Prop("letter", 44, 145, 27, -4),
         Actor("b", Pose("calm", "rest", profile=True), 132, 76, 52)),
        ("gate", "lockers", "street", "station"), _ABOVE, (
        "If only he’d turn round…", "He called me “pal”. Again.",
        "Draft forty. Still unsent.", "He thinks my name is Yuki.")),
    "J": Staging(
        (Actor("x", Pose("tears", "wave", profile=True), 44, 44, 92),),
        ("station", "bus", "house", "station"), _ASIDE, (
        "My train is at five.", "Don’t you dare forget me!",
        "We’re moving to Brazil.", "I’ll write every day.")),
    "Q": Staging(
        (Actor("g", Pose("gaze", "wave", lean=3), 64, 30, 108),
         Prop("crown", 62, 28, 30, -10)),
        ("classroom", "opera", "library", "gate"), _ASIDE, (
        "I’m new here. Be kind!", "The star has arrived!",
        "Is this seat taken?", "We meet again.")),
    "K": Staging(
        (Actor("b", Pose("wink", "peace", lean=-3), 64, 30, 108),
         Prop("crown", 58, 28, 30, -10),
         Prop("rose", 142, 138, 46)),
        ("avenue", "lockers", "gate", "classroom"), _ASIDE, (
        "Did you drop this rose?", "Yo. Which class is this?",
        "Sorry I’m late! A cat…", "I have just transferred.")),
}
# fmt: on
