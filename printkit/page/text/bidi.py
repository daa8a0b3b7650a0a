"""The order of text that mixes directions, by the Unicode Bidirectional Algorithm (UAX #9).

A character's level is odd if it runs right to left. Comments give the algorithm's rule numbers.
Embeddings and overrides are taken as isolates, which is what CSS does with `dir`.
"""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby

# One letter for each class, so that the rules can be regular expressions. Neutrals are a dot.
_CLASSES = {"L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%"}
_CLASSES |= dict.fromkeys(("NSM", "BN"), "m")
_CLASSES |= dict.fromkeys(("LRE", "RLE", "LRO", "RLO", "LRI", "RLI", "FSI"), "<")
_CLASSES |= dict.fromkeys(("PDF", "PDI"), ">")
_OPENING, _CLOSING = "([{⟦⟨⟪〈《「『【〔（［｛", ")]}⟧⟩⟫〉》」』】〕）］｝"
_MOST_OPEN_BRACKETS, _DEEPEST_LEVEL = 63, 12


def starts_right(text: str, otherwise: bool = False) -> bool:
    """Whether the first letter that has a direction runs right to left (P2)."""
    depth = 0
    for kind in map(_class, text):
        depth = max(0, depth + (kind == "<") - (kind == ">"))
        if kind in "LRA" and not depth:
            return kind != "L"
    return otherwise


def isolated(name: str) -> str:
    """A user's words for use in an English phrase, which they must not turn round."""
    return f"\u2068{name}\u2069"


def levels_of(paragraph: str, base: int, override: bool = False) -> list[int]:
    kinds, inner = list(map(_class, paragraph)), {}
    for start, end in _isolates(kinds) if base < _DEEPEST_LEVEL else ():
        text, control = paragraph[start + 1 : end], unicodedata.bidirectional(paragraph[start])
        right = starts_right(text) if control == "FSI" else control[0] == "R"
        level = base + 1 if (base + 1) % 2 == right else base + 2
        inner[start + 1] = levels_of(text, level, control.endswith("O"))
        kinds[start:end] = "." * (end - start)
    own = "LR"[base % 2]
    resolved = own * len(kinds) if override else _resolved(paragraph, "".join(kinds), own)
    steps = {"L": 1, "R": 0} if base % 2 else {"L": 0, "R": 1, "1": 2, "2": 2}
    levels = [base + steps.get(kind, 1) for kind in resolved]
    for start, nested in inner.items():
        levels[start : start + len(nested)] = nested
    return levels


def left_to_right(levels: Sequence[int]) -> list[int]:
    """The indexes of one line's runs, in the order in which they stand (L2)."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        deep = [own >= level for own in levels]
        runs = [(turns, list(run)) for turns, run in groupby(order, deep.__getitem__)]
        order = [index for turns, run in runs for index in (run[::-1] if turns else run)]
    return order


def _class(character: str) -> str:
    return _CLASSES.get(unicodedata.bidirectional(character), ".")


def _isolates(kinds: list[str]) -> list[tuple[int, int]]:
    """Where each outermost isolate opens and closes."""
    found, depth = [], 0
    for index, kind in enumerate(kinds):
        if kind == "<":
            found += [] if depth else [(index, len(kinds))]
            depth += 1
        elif kind == ">" and depth:
            depth -= 1
            found[-1] = found[-1][0], len(kinds) if depth else index
    return found


def _resolved(text: str, kinds: str, own: str) -> str:
    """Each character as L, R or a number. `own` is the paragraph's direction."""
    kinds = own + kinds
    kinds = re.sub(r"(.)m+", lambda m: m[1] * len(m[0]), kinds)  # W1
    kinds = re.sub(r"A[^LR]*", lambda m: m[0].replace("1", "2").replace("A", "R"), kinds)  # W2, W3
    kinds = re.sub(r"(?<=2),(?=2)", "2", re.sub(r"(?<=1)[+,](?=1)", "1", kinds))  # W4
    kinds = re.sub(r"[%1]+", lambda m: "1" * len(m[0]) if "1" in m[0] else m[0], kinds)  # W5
    kinds = re.sub(r"[^LR12]", ".", kinds)  # W6
    kinds = re.sub(r"L[^R]*", lambda m: m[0].replace("1", "L"), kinds)  # W7
    sides = _with_brackets(" " + text, re.sub("[12]", "R", kinds), own) + own
    sides = re.sub(r"(?<=([LR]))\.++(?=\1)", lambda m: m[1] * len(m[0]), sides)  # N1
    sides = sides.replace(".", own)  # N2
    return "".join(k if k in "12" else side for k, side in zip(kinds, sides, strict=False))[1:]


def _with_brackets(text: str, sides: str, own: str) -> str:
    """Both brackets of a pair take one direction (N0)."""
    pairs, opened = [], list[tuple[str, int]]()
    for index, character in enumerate(text):
        if character in _OPENING and len(opened) < _MOST_OPEN_BRACKETS:
            opened.append((_CLOSING[_OPENING.index(character)], index))
        elif character in _CLOSING and any(closing == character for closing, _ in opened):
            while (last := opened.pop())[0] != character:
                pass
            pairs.append((last[1], index))
    resolved = list(sides)
    for start, end in sorted(pairs):
        if inside := set(sides[start:end]) - {"."}:
            earlier = (resolved[i] for i in range(start - 1, -1, -1) if resolved[i] != ".")
            resolved[start] = resolved[end] = own if own in inside else next(earlier)
    return "".join(resolved)
