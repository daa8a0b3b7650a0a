"""A face for each member of the class."""

from collections.abc import Sequence
from typing import NamedTuple

from printkit.page import Box, Item, place_art
from printkit.rules.pure_shoujo import Shoujo
from printkit.rules.pure_shoujo.roll import is_adult
from printkit.rules.pure_shoujo.words import Words

from .cast import BOYS, GIRLS, figure
from .theme import drawing

_TEACHERS_HAIR = {
    "bun": "#c9c2d6",
    "moustache": "#b9bcc6",
    "spectacles": "#9b93c4",
    "goggles": "#e08f62",
    "whistle": "#f0cf7a",
    "cardigan": "#b99f8a",
}


class Portrait(NamedTuple):
    """A pupil in some mood, or a teacher, whose drawing has its own expression."""

    who: str
    mood: str = ""

    def drawn(self, x: float, top: float, width: float) -> Item:
        if self.mood:
            return figure(self.who, self.mood, x, top, width)
        teacher = drawing(f"teacher-{self.who}")
        box = Box(x - width / 2, top, width, width * teacher.height / teacher.width)
        return place_art(teacher, box, colours={"hair": _TEACHERS_HAIR[self.who]})


SAMPLES = {
    "Suzi-chan": Portrait("long", "shy"),
    "Taki-kun": Portrait("spiky", "cross"),
    "Elie-chan": Portrait("twintails", "wink"),
    "Nada-kun": Portrait("prince", "gaze"),
    "Mari-chan": Portrait("braids", "calm"),
    "Kolder-kun": Portrait("fluffy", "joy"),
    "Taniyama-sensei": Portrait("bun"),
    "Yashita-sensei": Portrait("moustache"),
    "Konyada-sensei": Portrait("spectacles"),
    "Tanaka-sensei": Portrait("goggles"),
    "Benshya-sensei": Portrait("whistle"),
    "Tsuyuan-sensei": Portrait("cardigan"),
}
_MOODS = ("gaze", "joy", "wink", "calm", "oops")
# Adding this to a number changes the mood and keeps the face.
_ROUND = len(GIRLS + BOYS)


def portrait(character: Shoujo, number: int, *, adult: bool) -> Portrait:
    """A sample character's own face. Anyone else's goes by their place in the class."""
    if character.name in SAMPLES:
        return SAMPLES[character.name]
    if adult:
        return Portrait(list(_TEACHERS_HAIR)[number % len(_TEACHERS_HAIR)])
    faces = {"female": GIRLS, "male": BOYS}.get(character.gender.casefold(), GIRLS + BOYS)
    return Portrait(faces[number % len(faces)], _MOODS[number % len(_MOODS)])


def portraits(party: Sequence[Shoujo], words: Words) -> list[Portrait | None]:
    """A pupil's face each, none twice while there are enough.

    A character who may be an adult gets no face, because a pupil's could be wrong.
    """
    genders = [one.gender.casefold() for one in party]
    return [
        SAMPLES.get(one.name)
        if is_adult(one, words)
        else portrait(one, genders[:seat].count(genders[seat]) + _ROUND * seat, adult=False)
        for seat, one in enumerate(party)
    ]
