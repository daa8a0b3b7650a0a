"""Which characters need full shaping, and which belong together as one letter or emoji."""

import re
import unicodedata
from collections.abc import Iterator

SOFT_HYPHEN, ZERO_WIDTH_SPACE, _JOINER = "\xad", "\u200b", "\u200d"

# Scripts that run right to left, join, reorder or stack: Hebrew to Myanmar, and their kin.
COMPLEX = re.compile(
    "[\u0590-\u109f\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uab2f\uabc0-\uabff"
    "\ufb1d-\ufdff\ufe70-\ufefe\U00010800-\U00011fff\U0001e800-\U0001efff]"
)
# Thai, Lao, Myanmar and Khmer have no spaces between words.
UNSPACED = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]")
_SKIN_TONES_AND_TAGS = "\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f"
_FLAG_HALF = "[\U0001f1e6-\U0001f1ff]"
_JOINED_EMOJI = f"{_JOINER}[\u2190-\u2bff\U0001f000-\U0001faff]"
EMOJI_SEQUENCE = re.compile(f"[\u20e3{_SKIN_TONES_AND_TAGS}]|{_FLAG_HALF}|{_JOINED_EMOJI}")
_EXTENDING = re.compile(
    f"{_JOINED_EMOJI}|[\u0e33\u0eb3\u200c{_JOINER}{_SKIN_TONES_AND_TAGS}]"  # Thai and Lao AM.
)
_FLAG = re.compile(_FLAG_HALF * 2)
_ALONE = f" \n\ufffc{SOFT_HYPHEN}{ZERO_WIDTH_SPACE}"

_CONTROLS = [0x61C, *range(0x200C, 0x2010), *range(0x202A, 0x202F), *range(0x2066, 0x206A)]
INVISIBLE = dict.fromkeys([*_CONTROLS, 0x2060, 0xFE0E, 0xFE0F, 0xFEFF])


def needs_shaping(text: str) -> bool:
    return not text.isascii() and bool(COMPLEX.search(text) or EMOJI_SEQUENCE.search(text))


def clusters(text: str) -> Iterator[tuple[int, int]]:
    """Where each letter with its marks, or each whole emoji, starts and ends."""
    start = 0
    while start < len(text):
        end = start + (2 if _FLAG.match(text, start) else 1)
        while end < len(text) and text[start] not in _ALONE:
            if more := _EXTENDING.match(text, end):
                end = more.end()
            elif unicodedata.category(text[end])[0] == "M":
                end += 1
            else:
                break
        yield start, end
        start = end
