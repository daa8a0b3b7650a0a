"""The places where scenes happen."""

import re

from printkit.page import Box, Item, group, place_art, rect, tint

from .theme import drawing

# A scene shows the first picture that has one of its words, so the particular comes first.
_WORDS = {
    "bus": "bus coach",
    "party": "party birthday",
    "fireworks": "firework festival lantern",
    "tournament": "tournament",
    "dojo": "kendo dojo judo",
    "podium": "competition contest final",
    "gymnastics": "gymnastics",
    "gym": "gym basketball sport",
    "history": "history castle",
    "science": "science planetarium",
    "gallery": "art museum gallery",
    "lab": "chemistry lab laboratory",
    "english": "english",
    "study": "cram study homework exam",
    "classroom": "homeroom classroom class lesson",
    "temple": "temple shrine",
    "bridge": "bridge river",
    "burger": "burger",
    "noodles": "chinese restaurant noodle ramen",
    "diner": "diner cafe café",
    "tower": "tower",
    "alley": "alley alleyway",
    "station": "train station platform",
    "aquarium": "aquarium",
    "library": "library bookshop",
    "hotel": "hotel inn",
    "concert": "concert music piano",
    "opera": "opera theatre theater stage",
    "weird": "weirdness",
    "beach": "beach sea seaside",
    "disco": "dance disco karaoke",
    "house": "house home",
    "rooftop": "roof rooftop",
    "street": "street shop town",
    "avenue": "park garden end",
    "lockers": "locker",
    "home-time": "after bicycle",
    "gate": "school gate",
}
_DISTANT = {
    "ink": tint("accent", 0.5),
    "accent": tint("tone", 0.75),
    "tone": tint("tone", 0.38),
    "tint": tint("tint", 0.6),
    "board": "#c5e3d2",
    "leaf": "#d5ecd9",
    "wood": "#f6e6d0",
    "gold": "#ffe9ad",
}


def picture_of(place: str) -> str | None:
    """The picture that suits a scene, if any of its words suggests one."""
    words = set(re.findall(r"\w+", place.casefold()))
    words |= {word.removesuffix("s") for word in words}
    return next((name for name, signs in _WORDS.items() if words & set(signs.split())), None)


def setting(name: str, box: Box) -> list[Item]:
    """A place that fills `box`."""
    sky = group([rect(box, "tint")], low_ink="omit")
    return [sky, place_art(drawing(f"places/{name}"), box, fit="cover")]


def distant(name: str, box: Box) -> list[Item]:
    """A place in pale lines, for figures to stand in front of."""
    return [paled(group(setting(name, box)))]


def paled(place: Item) -> Item:
    return group([place], colours=_DISTANT)
