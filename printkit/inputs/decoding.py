"""Bytes to text, in whatever encoding a spreadsheet or an editor saved them."""

import codecs
import re

from printkit.problems import Place, Report, quote, refusal

# UTF-32 comes first because its little-endian mark begins with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8"),
)
_SAVE_AGAIN = "save it again as UTF-8, or name its encoding with --encoding"
_FENCED = re.compile(r"(\s*+)(```++|~~~++) *+\w*+ *+(\n.*\n) *\2\s*", re.DOTALL)


def decode(data: bytes, file: str, report: Report, encoding: str | None = None) -> str:
    """Text with `\\n` line ends. A byte-order mark settles the encoding; a guess is noted."""
    marked = next((name for mark, name in _MARKS if data.startswith(mark)), None)
    chosen = marked or encoding or _guess(data, file, report)
    try:
        text = data.decode(chosen)
        text.encode()  # Codecs such as utf-7 can let half a character through.
    except UnicodeDecodeError as error:
        place = Place(file, line=data.count(b"\n", 0, error.start) + 1)
        raise refusal(place, f"this is not valid {chosen} text.", _SAVE_AGAIN) from None
    except (LookupError, ValueError):
        message = f"{quote(chosen)} is not an encoding that this file can be read in."
        raise refusal(Place(file), message, "try utf-8, utf-16, cp1252 or shift-jis") from None
    if "\0" in text:
        raise refusal(Place(file), "this is not a text file.", _SAVE_AGAIN)
    # Old DOS tools end a file with Ctrl-Z.
    return unix_lines(text.lstrip("\ufeff").removesuffix("\x1a"))


def unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the Markdown fence of text copied from a chat. Lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[3] if fenced else text


def _guess(data: bytes, file: str, report: Report) -> str:
    if b"\0" not in data and _is_utf8(data):
        return "utf-8"
    from printkit.inputs.legacy_encodings import likeliest_encoding

    guess = likeliest_encoding(data)
    if guess is None:
        raise refusal(Place(file), "this is not a text file in any usual encoding.", _SAVE_AGAIN)
    if guess != "utf-8":
        message = f"this is not UTF-8, so it was read as {guess}."
        report.note(Place(file), message, f"if letters come out wrong, {_SAVE_AGAIN}")
    return guess


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True
