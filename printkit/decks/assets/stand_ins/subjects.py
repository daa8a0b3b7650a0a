"""The thing that a card is about, as a drawing: an icon, or an outline from the emoji font."""

import re
import unicodedata
from functools import cache

from printkit.decks.assets.icons import title_words
from printkit.decks.columns.cards import Card
from printkit.page.colours import CURRENT
from printkit.page.fonts import EMOJI
from printkit.page.frames.frame import Frame, Shape, group
from printkit.page.frames.paths import Path
from printkit.page.geometry import Matrix
from printkit.page.pictures.inks import recolourable
from printkit.page.text.outlines import glyph_outline

# Each of these goes by its name in Unicode, less any "face".
_NAMED = (
    "🐀🐁🐂🐄🐅🐆🐇🐈🐉🐊🐋🐌🐍🐎🐐🐑🐒🐓🐔🐕🐖🐗🐘🐙🐛🐜🐟🐢🐦🐧🐨🐬🐸🐹🐺🐻🐼🕷🦀🦁🦂🦃🦄🦅🦆🦇"
    "🦈🦉🦊🦋🦌🦍🦎🦐🦑🦒🦓🦔🦚🦜🦝🦞🦡🦢🦣🦥🦦🦩🦪🦫🪱🪲🪸👻🤖🧙🧚🧛🧞🧟🧌🥷👸🤴"
    "🌵🌷🌹🌻🍄🍅🍇🍋🍌🍍🍐🍓🍞🍪🥕🥚🥧☁☂☃☄🌈🌋⚓⛺⛲🎈🎸🎺🎻💍💣📜🔔🔭🕯🚪🦴🧭🧲🧹🧺🪁🪓🪜🪞🪶🫖"
)
_ALSO = {"bee": "🐝", "squirrel": "🐿", "hare": "🐇", "hound": "🐕", "toad": "🐸", "stag": "🦌"}
_ALSO |= {"serpent": "🐍", "kraken": "🦑", "dinosaur": "🦖", "wizard": "🧙", "alien": "👽"}
_ALSO |= {"apple": "🍎", "cheese": "🧀", "cake": "🍰", "breakfast": "🥞", "shell": "🐚"}
_ALSO |= {"flower": "🌼", "ship": "⛵", "boat": "⛵", "map": "🗺", "lantern": "🏮", "letter": "✉"}
_EMOJI = {unicodedata.name(each).lower().removesuffix(" face"): each for each in _NAMED} | _ALSO


def subject_of(card: Card) -> Frame | None:
    """The card's icon cell decides; then its title, read as `Icons.of` reads it."""
    icons = card.binding.icons
    name = card.own_icon
    if not icons.in_cell(card.role("icon")) and name not in icons.files:
        words = title_words(card.role("title"))
        for number, word in enumerate(words):
            emoji = _EMOJI.get(word) or _EMOJI.get(word.removesuffix("s"))
            if emoji and not any(map(icons.suggested_by, words[:number])):
                return _drawing(emoji)
    return recolourable(icons[name].drawing, True) if name else None


@cache
def _drawing(emoji: str) -> Frame:
    """Lines in the current colour, over a `wash` that fills each of their loops."""
    path = glyph_outline(EMOJI, EMOJI.shape(emoji).glyphs[0].id)
    box = path.bounds
    loops = [Shape(Path(loop, box), "wash|#ffffff") for loop in re.split("(?<=h) ", path.operators)]
    upright = Matrix(1, 0, 0, -1, -box.x, box.bottom)
    return Frame(box.width, box.height, (group([*loops, Shape(path, CURRENT)], upright),))
