"""An SVG's text is set in the bundled fonts, so that it prints alike on every computer."""

import re
import unicodedata
from pathlib import Path
from xml.etree.ElementTree import Element

from printkit.page.fonts import (
    CHINESE_KOREAN,
    CONDENSED,
    EMOJI,
    HAND,
    JAPANESE,
    SANS,
    SANS_SCRIPTS,
    SERIF,
)
from printkit.page.pictures.svg.parsing import Warn
from printkit.page.text.scripts import INVISIBLE, needs_shaping
from printkit.problems import NOWHERE, quote, refusal

_FAMILIES = {
    "Fira Sans": SANS,
    "Alegreya": SERIF,
    "Fira Sans Condensed": CONDENSED,
    "Shantell Sans": HAND,
}
_GENERIC = {"serif": "Alegreya", "cursive": "Shantell Sans", "fantasy": "Shantell Sans"}
_GENERIC |= dict.fromkeys(("sans-serif", "sans", "system-ui"), "Fira Sans")
_EXACT = _GENERIC | {name.lower(): name for name in _FAMILIES}
_ALIKE = {
    "condensed|narrow|impact": "Fira Sans Condensed",
    "comic|script|hand|brush|marker|virgil": "Shantell Sans",
    "(?<!sans )serif|times|georgia|garamond|palatino|minion|cambria|baskerville": "Alegreya",
}
_OUTLINE_IT = "turn the text into outlines or paths in your editor"


def set_lettering(root: Element, warn: Warn) -> tuple[Path, ...]:
    """Gives each piece of text a bundled family. Returns the font files that may be needed."""
    words = "".join(part for text in root.iter("text") for part in text.itertext())
    if not words.strip():
        return ()
    _choose(root, "serif", False, warn)
    faces = [f.face(b, i) for f in _FAMILIES.values() for i in (False, True) for b in (False, True)]
    fonts = list(dict.fromkeys([*faces[:4], JAPANESE, CHINESE_KOREAN, *faces]))
    others = [*(f.face(bold, False) for f in SANS_SCRIPTS for bold in (False, True)), EMOJI]
    for character in dict.fromkeys(words.translate(INVISIBLE)):
        unseen = character.isspace() or unicodedata.category(character) == "Cf"
        if unseen or any(font.has(character) for font in fonts):
            continue
        if not (able := [font for font in others if font.has(character)]):
            named = f"{quote(character)} (U+{ord(character):04X})"
            raise refusal(NOWHERE, f"has the character {named}, which no font has.", _OUTLINE_IT)
        fonts += able
    for line in ("".join(text.itertext()) for text in root.iter("text")):
        # resvg draws crosses where shaped text needs more than one font.
        letters = "".join(line.translate(INVISIBLE).split())
        if needs_shaping(line) and not any(font.has(letters) for font in others):
            message = f"has the text {quote(line.strip())}, which no one font has all of."
            raise refusal(NOWHERE, message, f"split it by script, or {_OUTLINE_IT}")
    return tuple(font.path for font in fonts)


def _choose(element: Element, asked: str, in_text: bool, warn: Warn) -> None:
    own = element.attrib.pop("font-family", "inherit").strip()
    asked, in_text = asked if own == "inherit" else own, in_text or element.tag == "text"
    if in_text:
        names = [name.strip(" \"'") for name in asked.split(",")]
        element.set("font-family", f"'{_nearest(names)}'")
        own_words = (element.text or "") + "".join(child.tail or "" for child in element)
        if own_words.strip() and names[0].lower() not in _EXACT:
            message = (
                f"text in {quote(names[0])} is set in {_nearest(names)}, and may look different."
            )
            warn(message, f"to keep the font, {_OUTLINE_IT}")
    for child in element:
        _choose(child, asked, in_text, warn)


def _nearest(names: list[str]) -> str:
    for name in map(str.lower, names):
        alike = (family for words, family in _ALIKE.items() if re.search(words, name))
        if found := _EXACT.get(name) or next(alike, None):
            return found
    return "Fira Sans"
