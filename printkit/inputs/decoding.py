"""Bytes to text, in whatever encoding a spreadsheet or an editor saved them."""

import re

from printkit.problems import Place, Report, quote, refusal

# What spreadsheets and editors write. Among all encodings, chardet misreads half of short tables.
_ENCODINGS = (
    *("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac-roman"),
    *("cp1250", "cp1251", "cp1252", "cp1253", "cp1254", "cp1255", "cp1256", "cp874"),
    *("cp932", "cp949", "cp950", "gb18030"),
)
_SAVE_AGAIN = "save it again as UTF-8, or name its encoding with --encoding"
_FENCED = re.compile(r"(\s*+)(```++|~~~++) *+\w*+ *+(\n.*\n) *\2\s*", re.DOTALL)


def decode(data: bytes, file: str, report: Report, encoding: str | None = None) -> str:
    """Text with `\\n` line ends. A guess at anything but Unicode is noted."""
    data = data[:-1] if data.endswith(b"\n\x1a") else data  # DOS tools end a file with Ctrl-Z.
    chosen = encoding or _detect(data, file, report)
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
        place = Place(file, line=text.count("\n", 0, text.index("\0")) + 1)
        raise refusal(place, "this line is damaged, or this is not a text file.", _SAVE_AGAIN)
    return unix_lines(text.lstrip("\ufeff"))


def unix_lines(text: str) -> str:
    if "\r" not in text:
        return text
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def unfenced(text: str) -> str:
    """Without the Markdown fence of text copied from a chat. Lines keep their numbers."""
    fenced = _FENCED.fullmatch(text)
    return fenced[1] + fenced[3] if fenced else text


def _detect(data: bytes, file: str, report: Report) -> str:
    import chardet

    guess = chardet.detect(
        data,
        max_bytes=len(data) or 1,
        prefer_superset=True,
        compat_names=False,
        include_encodings=_ENCODINGS,
    )["encoding"]
    if guess is None:
        raise refusal(Place(file), "this is not a text file in any usual encoding.", _SAVE_AGAIN)
    if not (guess.startswith("utf") or data.isascii()):
        message = f"this is not UTF-8, so it was read as {guess}."
        report.note(Place(file), message, f"if letters come out wrong, {_SAVE_AGAIN}")
    return guess
