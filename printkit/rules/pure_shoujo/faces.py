"""The names of the built-in faces. Users' files store them, so none may be renamed or dropped."""

from collections.abc import Sequence

from .model import Shoujo
from .roll import gender_of, is_adult
from .words import Data

GIRLS = ("ponytail", "buns", "hime", "ringlets", "waves", "pixie")
BOYS = ("bowl", "quiff", "curly", "swept", "cap", "band")
STAFF = ("beard", "plait", "tousled", "pearls", "bald", "scarf")
SAMPLES = {
    name: name.split("-")[0].lower()
    for name in (
        *("Suzi-chan", "Taki-kun", "Elie-chan", "Nada-kun", "Mari-chan", "Kolder-kun"),
        *("Taniyama-sensei", "Yashita-sensei", "Konyada-sensei"),
        *("Tanaka-sensei", "Benshya-sensei", "Tsuyuan-sensei"),
    )
}


def _coloured(styles: Sequence[str], colours: str) -> tuple[str, ...]:
    return tuple(f"{style}-{colour}" for style in styles for colour in colours.split())


_PUPILS = {
    "female": _coloured(GIRLS, "black brown blond red blue lilac"),
    "male": _coloured(BOYS, "black brown blond red blue lilac"),
}
_ADULTS = _coloured(STAFF, "black red")
NPC_PUPILS = {
    "female": _coloured((*GIRLS, "bob"), "mint peach silver"),
    "male": _coloured((*BOYS, "neat"), "mint peach silver"),
}
NPC_STAFF = _coloured(STAFF, "brown silver")

DEALT = (*_PUPILS["female"], *_PUPILS["male"], *_ADULTS)
RESERVED = (*SAMPLES.values(), *NPC_PUPILS["female"], *NPC_PUPILS["male"], *NPC_STAFF)


def suiting(character: Shoujo, data: Data) -> Sequence[str]:
    """Whoever only may be an adult gets no face: the signs are a guess, and could mislead."""
    if character.name in SAMPLES:
        return (SAMPLES[character.name],)
    if is_adult(character, data.words):
        return _ADULTS if character.name.casefold().endswith("sensei") else ()
    return _PUPILS.get(gender_of(character), _PUPILS["female"] + _PUPILS["male"])
