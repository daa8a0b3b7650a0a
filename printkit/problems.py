"""What went wrong, where, and what to do about it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

Severity = Literal["error", "warning", "note"]


class Place(NamedTuple):
    """Where a value came from: a row and column of a table, or a line and key of a document."""

    file: str = ""
    row: int | None = None
    line: int | None = None
    key: str = ""
    page: int | None = None

    def __str__(self) -> str:
        row = f"row {self.row}" if self.row else ""
        line = f"line {self.line}" if self.line else ""
        page = f"page {self.page}" if self.page else ""
        return ", ".join(part for part in (self.file, page, row, line, self.key) if part)


NOWHERE = Place()


@dataclass(frozen=True)
class Problem:
    """One finding. An error stops the run; a warning or a note does not."""

    severity: Severity
    place: Place
    message: str
    hint: str = ""

    def __str__(self) -> str:
        label = "" if self.severity == "error" else f"{self.severity}: "
        place = f"{self.place}: " if self.place != NOWHERE else ""
        hint = f"\n  hint: {self.hint}" if self.hint else ""
        return f"{label}{place}{self.message}{hint}"


class PrintkitError(Exception):
    """A run was refused. `problems` has everything that it found, notes included."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class DoesNotFit(PrintkitError):
    """A piece cannot be made at its size."""


def refusal(place: Place, message: str, hint: str) -> PrintkitError:
    """The exception for one error after which the work at hand cannot go on."""
    return PrintkitError([Problem("error", place, message, hint)])


class Report:
    """Collects problems so that one run can name them all, each once."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}

    @property
    def problems(self) -> tuple[Problem, ...]:
        return tuple(self._found)

    @property
    def errors(self) -> tuple[Problem, ...]:
        return tuple(problem for problem in self._found if problem.severity == "error")

    def add(self, *problems: Problem) -> None:
        self._found.update(dict.fromkeys(problems))

    def error(self, place: Place, message: str, hint: str) -> None:
        self.add(Problem("error", place, message, hint))

    def warn(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Problem("warning", place, message, hint))

    def note(self, place: Place, message: str, hint: str = "") -> None:
        self.add(Problem("note", place, message, hint))

    def stop_on_errors(self) -> None:
        if self.errors:
            raise PrintkitError(self.problems)


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The choice that `word` is most likely a misspelling of."""
    from difflib import get_close_matches

    folded = {choice.casefold(): choice for choice in choices}
    matches = get_close_matches(word.casefold()[:100], folded, n=1, cutoff=cutoff)
    return folded[matches[0]] if matches else None


def suggest(word: str, choices: Iterable[str]) -> str:
    """A hint that names the nearest choice, or failing that all of them."""
    known = list(choices)
    match = nearest(word, known)
    return f"did you mean {quote(match)}?" if match else f"use one of: {', '.join(known)}"


def quote(value: object, most: int = 40) -> str:
    """A user's value as a message shows it: on one line, harmless to a terminal, cut short."""
    text = "".join(c if c.isprintable() else "?" for c in " ".join(str(value)[: most * 4].split()))
    return f'"{text[: most - 3]}..."' if len(text) > most else f'"{text}"'


def listed(names: Sequence[str], most: int = 3) -> str:
    """`"a", "b", "c" and 4 more`."""
    more = f" and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(map(quote, names[:most])) + more


def count(number: int, noun: str, plural: str = "") -> str:
    """`1 card`, `2 cards`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"
