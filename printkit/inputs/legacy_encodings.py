"""Guessing which of the code pages that Excel and Notepad write a file is in.

General detectors need more text than a card table has: they read `Poção,Épée` as Baltic or
Chinese. Here each candidate is scored by how much its words look like its own languages.
"""

import re
from collections.abc import Callable

_SAMPLE_BYTES = 60_000
_WORD = re.compile(r"[A-Za-z]*[^\x00-\x7f][A-Za-z\x80-\U0010ffff]*")
_PUNCTUATION = "‘’“”„–—…•«»°×½¼¾€£¥©®™·¡¿§±²\xa0"
_WESTERN = ("àâæçéèêëîïôœùûü", "áàâãçéêíóôõúºª", "áéíñóúüºª", "äöüßé", "àèéìòù", "åäöæøé")
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýžľô", "áéíóöőúüű", "ăâîşţ", "čćđšž")


def likeliest_encoding(data: bytes) -> str | None:
    """None if the bytes do not look like text. A tie goes to the commoner encoding."""
    if b"\0" in data:
        return _unmarked_utf16(data)
    # Lines of plain ASCII say nothing, and could fill the sample.
    start = re.search(rb"[\x80-\xff]", data)
    sample = data[max(0, start.start() - 20) if start else 0 :][:_SAMPLE_BYTES]
    if len(sample) == _SAMPLE_BYTES:
        sample = sample.rpartition(b"\n")[0] or sample
    if _is_damaged_utf8(sample):
        return "utf-8"
    scores: dict[str, float] = {}
    for encoding, score in _CANDIDATES.items():
        try:
            scores[encoding] = score(_WORD.findall(sample.decode(encoding)))
        except UnicodeDecodeError:
            continue
    return max(scores, key=scores.__getitem__, default=None)


def _unmarked_utf16(data: bytes) -> str | None:
    """Commas and line ends put a zero in every other byte, on one side only."""
    even, odd = data[0:4000:2].count(0), data[1:4000:2].count(0)
    stray = max(even, odd) < max(2, len(data[:4000]) / 40)
    if stray or min(even, odd) * 4 > max(even, odd) or len(data) % 2:
        return None
    return "utf-16-le" if odd > even else "utf-16-be"


def _is_damaged_utf8(sample: bytes) -> bool:
    """Any other reading would garble every good letter to excuse a few bad bytes."""
    text = sample.decode(errors="replace")
    bad = text.count("\ufffd")
    good = len(text) - len(text.encode("ascii", "ignore")) - bad
    return good > 2 * bad


def _share(words: list[str], fits: Callable[[str], float]) -> float:
    total = sum(map(len, words))
    return sum(fits(word) * len(word) for word in words) / total if total else 0


def _cased_like_a_word(word: str) -> bool:
    return word.isupper() or word[1:] == word[1:].lower()


def _latin(alphabets: tuple[str, ...], weight: float) -> Callable[[list[str]], float]:
    def fits(word: str, alphabet: str) -> float:
        parts = re.split(f"[{_PUNCTUATION}]", word)
        accents = [c for c in "".join(parts).lower() if not c.isascii()]
        if not all(map(_cased_like_a_word, parts)) or len(accents) > len(word) / 2 + 1:
            return 0
        if re.search(r"\w[“”„–•«»°½¼¾€£¥©®™¡¿§±][a-z]|[“”„‘’–—•]{2}", word):
            return 0.3
        if all(c in alphabet for c in accents):
            return 1
        return 0.7 if all(c in "".join(alphabets) for c in accents) else 0

    def score(words: list[str]) -> float:
        return weight * max(_share(words, lambda w: fits(w, letters)) for letters in alphabets)  # noqa: B023

    return score


def _cyrillic(words: list[str]) -> float:
    def fits(word: str) -> float:
        word = word.strip(_PUNCTUATION + "№")
        letters = re.fullmatch("[А-яЁёІіЇїЄєҐґ’]*", word)
        return bool(letters) and _cased_like_a_word(word) * (0.6 if word.isupper() else 1)

    return 0.97 * _share(words, fits)


def _east_asian(encoding: str, common: bytes, weight: float) -> Callable[[list[str]], float]:
    """`common` matches the byte pairs of the code page's punctuation and everyday characters."""

    def fits(word: str) -> float:
        wide = [c for c in word if not c.isascii()]
        usual = sum(bool(re.fullmatch(common, c.encode(encoding, "replace"))) for c in wide)
        # One such character among Latin letters is more likely an accent and its neighbour.
        return usual / len(wide) * (0.5 if len(wide) * 2 <= len(word) else 1)

    return lambda words: weight * _share(words, fits)


_CANDIDATES = {
    "cp1252": _latin(_WESTERN, 1),
    "cp932": _east_asian("cp932", rb"(?s)[\x81-\x83\x88-\x98].", 0.99),
    "cp1250": _latin(_CENTRAL, 0.98),
    "cp1251": _cyrillic,
    "cp949": _east_asian("cp949", rb"[\xa1-\xa3\xb0-\xc8][\xa1-\xfe]", 0.96),
    "gb18030": _east_asian("gb18030", rb"[\xa1-\xa3\xb0-\xd7][\xa1-\xfe]", 0.95),
    "cp950": _east_asian("cp950", rb"(?s)[\xa1\xa4-\xc6].", 0.94),
    "mac-roman": _latin(_WESTERN, 0.9),
}
