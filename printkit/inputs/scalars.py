"""Numbers and yes-or-no answers as people type them."""

import re
import unicodedata

# At most two zeros may follow the point, because `1.000` means a thousand in many countries.
_WHOLE = re.compile(r"([+-]?)\s*([0-9]{1,9})(?:[.,]00?)?")
_YES = {"true", "yes", "y", "on", "1", "x", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui"}
_NO = {"false", "no", "n", "off", "0", "falsch", "faux", "falso", "nein", "non"}


def whole_number(text: str) -> int | None:
    """`3`, `3 `, `３` and `3.0` are 3. None if the text is not a whole number."""
    if not text.isascii() and re.search("[²³¹⁰-₉]", text):
        return None  # Normalising would turn 10² into 102.
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip().replace("−", "-"))
    return int(match[1] + match[2]) if match else None


def copies_in(cell: str) -> int | None:
    """`2`, `x2` and `2×` are two, and a blank is one."""
    return whole_number(cell.strip("xX×")) if cell else 1


def yes_or_no(text: str) -> bool | None:
    """None if the text is neither."""
    word = unicodedata.normalize("NFKC", text).strip().casefold()
    return True if word in _YES else False if word in _NO else None
