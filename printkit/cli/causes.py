"""Problems grouped by their cause, so that the first screen says what to do."""

import re
from collections.abc import Iterable, Iterator, Sequence

from printkit.problems import Place, Problem, count

_QUOTED = re.compile(r'"[^"]*"')
_PARTICULARS = re.compile(r'"[^"]*"|:[\w-]+:|\d[\d,.]*')
# So few different messages are each worth reading, with their own hints.
_TOLD_SINGLY, _LISTED = 3, 8


def told(problems: Iterable[Problem]) -> Iterator[tuple[Problem, str]]:
    """The first problem of each cause, with its text. Errors come last, nearest the prompt."""
    causes: dict[object, list[Problem]] = {}
    for problem in sorted(problems, key=lambda problem: problem.severity == "error"):
        causes.setdefault(_cause(problem), []).append(problem)
    for alike in causes.values():
        by_words: dict[tuple[str, str], list[Problem]] = {}
        for problem in alike:
            by_words.setdefault((problem.message, problem.hint), []).append(problem)
        for same in by_words.values() if len(by_words) <= _TOLD_SINGLY else [alike]:
            yield same[0], _text(same)


def _cause(problem: Problem) -> object:
    place = problem.place
    # A note about a whole file is a step to take, such as a card to remove, and each one counts.
    if problem.severity == "note" and not _position(place):
        return problem
    words = (_PARTICULARS.sub("", text) for text in (place.key, problem.message, problem.hint))
    return problem.severity, *words


def _position(place: Place) -> str:
    return str(place._replace(file="", key=""))


def _text(alike: Sequence[Problem]) -> str:
    first, *others = alike
    if not others:
        return str(first)
    one_file = all(other.place.file == first.place.file for other in others)
    rows = one_file and len({problem.place.row for problem in alike} - {None}) == len(alike)

    def where(problem: Problem) -> str:
        place, value = problem.place, _QUOTED.search(problem.message)
        at = str(place.row) if rows else (one_file and _position(place)) or str(place)
        return f"{at} ({value[0]})" if value and problem.message != first.message else at

    listed = (", " if rows else "; ").join(map(where, alike[:_LISTED]))
    more = f" and {len(alike) - _LISTED:,} more" if len(alike) > _LISTED else ""
    line = f"  in {count(len(alike), 'row' if rows else 'place')}: {listed}{more}"
    message, hint_label, hint = str(first).partition("\n  hint: ")
    return f"{message}\n{line}{hint_label}{hint}"
