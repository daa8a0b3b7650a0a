"""Reading a template's keys as typed values, with a line, a value and a hint for each fault."""

import re
from collections.abc import Collection, Iterable, Sequence
from typing import TypeVar

from printkit.inputs.records import Plain, Record, join_key, plain_key
from printkit.inputs.scalars import yes_or_no
from printkit.page.geometry import mm, parse_length
from printkit.problems import Place, Report, quote, suggest

T = TypeVar("T", bound=str)

_SPELLINGS = {"color": "colour", "colors": "colours", "center": "centre", "rectangle": "rect"}
_SPELLINGS |= {"circle": "ellipse", "image": "picture", "justified": "justify"}
# What other tools call a key. Styles and colours may have these names, so they are only hints.
_CALLED = {"x": "left", "y": "top", "w": "width", "h": "height", "font_size": "size", "if": "when"}
_CALLED |= {"background": "fill", "border": "stroke", "font_family": "font"}
_CALLED |= {"colour": "fill", "angle": "rotate", "text_align": "align", "elements": "front"}
_CALLED |= {"alpha": "opacity", "for_each": "repeat", "crop": "anchor", "focus": "anchor"}
_LONGEST = 1000 * mm


def normalised(word: str) -> str:
    key = plain_key(word)
    return _SPELLINGS.get(key, key)


class Properties:
    """One mapping of a template. A value that is absent or faulty reads as None."""

    def __init__(self, record: Record, report: Report, data: Plain, path: str = "") -> None:
        self._record, self._report, self._path = record, report, path
        if data is not None and not isinstance(data, dict):
            self.error("", f"{quote(data)} is not a set of keys.", "write key: value lines here")
        pairs = data.items() if isinstance(data, dict) else ()
        self.typed = {normalised(key): key for key, _ in pairs}
        self.values = {normalised(key): value for key, value in pairs}

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def place(self, key: str = "") -> Place:
        typed = self.typed.get(key, key) if key else ""
        path = join_key(self._path, typed) if typed else self._path
        return self._record.place_of(path)._replace(key=typed)

    def warn(self, key: str, message: str, hint: str) -> None:
        self._report.warn(self.place(key), message, hint)

    def error(self, key: str, message: str, hint: str) -> None:
        self._report.error(self.place(key), message, hint)

    def allow(self, known: Collection[str]) -> None:
        for key in self.values:
            if key not in known:
                hint = suggest(_CALLED.get(key, key), known)
                self.error(key, f"{quote(self.typed[key])} is not a key here.", hint)

    def inner(self, key: str) -> "Properties":
        path = join_key(self._path, self.typed.get(key, key))
        return Properties(self._record, self._report, self.values.get(key), path)

    def each(self, key: str) -> list["Properties"]:
        """The mappings in a list; a lone mapping is a list of one."""
        value = self.values.get(key)
        if not isinstance(value, list):
            return [] if value is None else [self.inner(key)]
        path = join_key(self._path, self.typed[key])
        items = enumerate(value, 1)
        return [
            Properties(self._record, self._report, item, join_key(path, n)) for n, item in items
        ]

    def text(self, key: str) -> str | None:
        value = self.values.get(key)
        if isinstance(value, dict | list):
            hint = 'put anything that starts with { or [ inside quotes, as in "{name}"'
            self.error(key, "this is a list or a set of keys, where one value belongs.", hint)
        elif value is not None:
            return str(value)
        elif key in self:
            hint = 'give it one; a # starts a comment, so put a colour in quotes: "#cc3333"'
            self.error(key, "this has no value.", hint)
        return None

    def texts(self, key: str) -> list[str]:
        value = self.values.get(key)
        if isinstance(value, list) and all(isinstance(item, str) for item in value):
            return list(map(str, value))
        return [] if (text := self.text(key)) is None else [text]

    def flag(self, key: str) -> bool | None:
        if (text := self.text(key)) is None:
            return None
        if (answer := yes_or_no(text)) is None:
            self.error(key, f"{quote(text)} is not a yes or a no.", "write true or false")
        return answer

    def choice(self, key: str, choices: Iterable[T]) -> T | None:
        text = self.text(key)
        return None if text is None else self.one_of(key, text, list(choices))

    def one_of(self, key: str, text: str, choices: Sequence[T]) -> T | None:
        found = next((choice for choice in choices if choice == normalised(text)), None)
        if found is None:
            hint = suggest(text, choices) if choices else "name it first, under styles: or parts:"
            if key == "font" and hint.startswith("use"):
                hint += "; or name its TTF or OTF file under fonts:"
            self.error(key, f"{quote(text)} is not a choice here.", hint)
        return found

    def number(self, key: str, least: float, most: float) -> float | None:
        if (text := self.text(key)) is None:
            return None
        number = float(text) if re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)", text) else None
        if number is None or not least <= number <= most:
            hint = f"use a number from {least:g} to {most:g}"
            self.error(key, f"{quote(text)} is not a number that works here.", hint)
            return None
        return number

    def length(
        self,
        key: str,
        scale: float = 1,
        *,
        unit: float = mm,
        whole: float = 0,
        signed: bool = False,
    ) -> float | None:
        """In points. A bare number is in `unit`, and a percentage is of `whole`."""
        if (text := self.text(key)) is None:
            return None
        if whole and text.endswith("%"):
            text, unit, scale = text[:-1], whole / 100, 1
        return self.measure(key, text, scale, unit, signed)

    def measure(self, key: str, text: str, scale: float, unit: float, signed: bool) -> float | None:
        length = parse_length(text, unit)
        if length is None or abs(length) > _LONGEST or (length < 0 and not signed):
            hint = "write a number and a unit, such as 5mm, 0.25in, 12pt or 60px"
            self.error(key, f"{quote(text)} is not a length that works here.", hint)
            return None
        return length * scale
