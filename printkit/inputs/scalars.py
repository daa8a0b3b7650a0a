"""Numbers and yes-or-no answers as people type them."""

import re
import unicodedata

# At most two zeros may follow the point, because `1.000` means a thousand in many countries.
_WHOLE = re.compile(r"([+-]?)\s*([0-9]{1,9})(?:[.,]00?)?")
_YES = {"true", "yes", "y", "on", "1", "x", "✓", "✔", "wahr", "vrai", "verdadero", "ja", "oui"}
_NO = {"false", "no", "n", "off", "0", "falsch", "faux", "falso", "nein", "non"}


def whole_number(text: str) -> int | None:
    """`3`, `3 `, `３` and `3.0` are 3. None if the text is not a whole number."""
    match = _WHOLE.fullmatch(unicodedata.normalize("NFKC", text).strip().replace("−", "-"))
    return int(match[1] + match[2]) if match else None


def yes_or_no(text: str) -> bool | None:
    """None if the text is neither."""
    word = unicodedata.normalize("NFKC", text).strip().casefold()
    return True if word in _YES else False if word in _NO else None
