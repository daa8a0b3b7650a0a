"""Formulas that users write, such as `2 + nerve + floor(luck / 4)`. They are parsed, never run."""

import ast
import math
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from printkit.inputs.records import plain_key
from printkit.problems import NOWHERE, Place, quote, refusal, suggest

Number = int | Fraction
Bounds = tuple[Fraction, Fraction]

MOST_CHARACTERS, MOST_STEPS = 500, 200
FUNCTIONS = ("floor", "ceil", "min", "max")

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_SYMBOLS = str.maketrans("×÷−–", "*/--")
_TOKEN = re.compile(r"\{([^{}]+)\}|((?:\d*\.)?\d+)(?![\w.])|(\w+(?:\.\w+)?)")
_HINT = "use names, numbers, + - * /, brackets, floor, ceil, min and max"
_APPLY: dict[str, Callable[..., Number]] = {
    "+": lambda a, b: a + b,
    "-": lambda a, b: a - b,
    "*": lambda a, b: a * b,
    "/": lambda a, b: a / b,
    "negate": lambda a: -a,
    "floor": math.floor,
    "ceil": math.ceil,
    "min": min,
    "max": max,
}
_BINDING = {"+": 1, "-": 1, "*": 2, "/": 2, "negate": 3}


@dataclass(frozen=True)
class Expression:
    """A `number`, a `name`, or an operator or function over its `parts`."""

    kind: str
    parts: tuple["Expression", ...] = ()
    number: Fraction = Fraction(0)
    name: str = ""

    @staticmethod
    def parse(text: str, place: Place = NOWHERE) -> "Expression":
        """Names become `plain_key`s. One with a space or a hyphen is written `{Hit points}`."""
        return _Parser(text, place).expression()

    def steps(self) -> Iterator["Expression"]:
        """Itself and everything inside it, each after its parts."""
        for part in self.parts:
            yield from part.steps()
        yield self

    @cached_property
    def size(self) -> int:
        return 1 + sum(part.size for part in self.parts)

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(step.name for step in self.steps() if step.kind == "name"))

    def value(self, values: Mapping[str, Number]) -> Fraction:
        """The exact result. Raises KeyError for a missing name, and ZeroDivisionError."""
        if not self.parts:
            return Fraction(values[self.name]) if self.kind == "name" else self.number
        return Fraction(_APPLY[self.kind](*(part.value(values) for part in self.parts)))

    def bounds(self, ranges: Mapping[str, tuple[Number, Number]]) -> Bounds:
        """Limits that no result passes. Raises ZeroDivisionError if a divisor's span zero."""
        if not self.parts:
            low, high = ranges[self.name] if self.kind == "name" else (self.number, self.number)
            return Fraction(low), Fraction(high)
        own, apply = [part.bounds(ranges) for part in self.parts], _APPLY[self.kind]
        if self.kind == "/" and own[1][0] <= 0 <= own[1][1]:
            raise ZeroDivisionError
        if self.kind in _OPERATORS.values():
            ends = [apply(a, b) for a in own[0] for b in own[1]]
        else:
            ends = [apply(*end) for end in zip(*own, strict=True)]
        return Fraction(min(ends)), Fraction(max(ends))

    def substituted(self, others: Mapping[str, "Expression"]) -> "Expression":
        """With each name in `others` replaced by its expression."""
        if not self.parts:
            return others.get(self.name, self)
        return Expression(self.kind, tuple(part.substituted(others) for part in self.parts))

    def in_words(self, labels: Mapping[str, str]) -> str:
        """As a sheet prints it: `2 + Nerve + (Luck ÷ 4, rounded down)`."""
        return self._words(labels, 0)

    def _words(self, labels: Mapping[str, str], around: float) -> str:
        if not self.parts:
            return labels.get(self.name, self.name) if self.name else decimal(self.number, 9)
        binding, first = _BINDING.get(self.kind, 0), self.parts[0]
        varied = [part for part in self.parts if part.names]
        if self.kind == "negate":
            text = "−" + first._words(labels, binding + 0.5)
        elif self.kind in ("floor", "ceil"):
            way = "down" if self.kind == "floor" else "up"
            text = f"{first._words(labels, 0.5)}, rounded {way}"
        elif self.kind in ("min", "max") and len(self.parts) == 2 and len(varied) == 1:
            [limit] = (part._words(labels, 0.5) for part in self.parts if not part.names)
            way = "most" if self.kind == "min" else "least"
            words = varied[0]._words(labels, 0)
            text = f"{words}, at {way} {limit}" if around else f"{words} (at {way} {limit})"
        elif self.kind in ("min", "max"):
            *most, last = (part._words(labels, 0.5) for part in self.parts)
            word = {"min": ("lower", "lowest"), "max": ("higher", "highest")}[self.kind]
            text = f"{word[len(most) > 1]} of {', '.join(most)} and {last}"
        else:
            sign = self.kind.translate(str.maketrans("*/-", "×÷−"))
            right = self.parts[1]._words(labels, binding + 0.5 * (self.kind in "-/"))
            text = f"{first._words(labels, binding)} {sign} {right}"
        return f"({text})" if binding < around else text


def decimal(number: Number, places: int = 2) -> str:
    """`3`, `2.5` or `0.67`. A half rounds up."""
    scaled: int = math.floor(number * 10**places + Fraction(1, 2))
    whole, rest = divmod(abs(scaled), int(10**places))
    return "-" * (scaled < 0) + f"{whole}.{rest:0{places}}".rstrip("0").removesuffix(".")


class _Parser:
    """Python sees only `_0`, `_1` and so on, so a name may be `def`, `class` or `2nd`."""

    def __init__(self, text: str, place: Place) -> None:
        self.text, self.place = text, place
        self.leaves: dict[str, Expression] = {}

    def refuse(self, what: str, hint: str = _HINT) -> Exception:
        return refusal(self.place, f"{quote(self.text, 60)} {what}.", hint)

    def expression(self) -> Expression:
        too_long = self.refuse("is too long for a formula", "split it into shorter ones")
        if len(self.text) > MOST_CHARACTERS:
            raise too_long
        text = unicodedata.normalize("NFKC", self.text.replace("²", "^")).translate(_SYMBOLS)
        source = " ".join(_TOKEN.sub(self.stand_in, text).split()).removeprefix("=").strip()
        if stray := re.search(r"[^\w +\-*/(),]|\*\*|//", source):
            raise self.refuse(f"has {quote(stray[0])}, which a formula cannot use")
        if source.count("(") != source.count(")"):
            raise self.refuse("has a bracket with no partner", "close each ( with a )")
        try:
            tree = ast.parse(source, mode="eval").body
        except (SyntaxError, ValueError):
            hint = "put + - * or / between its parts; write a name with spaces as hit_points"
            raise self.refuse("is not a formula", hint) from None
        if sum(isinstance(node, ast.expr) for node in ast.walk(tree)) > MOST_STEPS:
            raise too_long
        return self.node(tree)

    def stand_in(self, token: re.Match[str]) -> str:
        if token[2] and len(token[2]) > 12:
            raise self.refuse("has a number that is too long", "use at most 12 digits")
        name = f"_{len(self.leaves)}"
        self.leaves[name] = (
            Expression("number", number=Fraction(token[2]))
            if token[2]
            else Expression("name", name=plain_key(token[1] or token[3]))
        )
        return f" {name} "

    def node(self, node: ast.expr) -> Expression:
        match node:
            case ast.Name(name):
                return self.leaves[name]
            case ast.BinOp(left, operator, right):
                return Expression(_OPERATORS[type(operator)], (self.node(left), self.node(right)))
            case ast.UnaryOp(ast.UAdd(), operand):
                return self.node(operand)
            case ast.UnaryOp(ast.USub(), operand):
                return Expression("negate", (self.node(operand),))
            case ast.Call(ast.Name(name), arguments, []) if self.leaves[name].name:
                return self.call(self.leaves[name].name, arguments)
        raise self.refuse("is not a formula")

    def call(self, function: str, arguments: Sequence[ast.expr]) -> Expression:
        if function not in FUNCTIONS:
            what = f"uses {quote(function)}, which is not a function"
            raise self.refuse(what, suggest(function, FUNCTIONS))
        rounds = function in ("floor", "ceil")
        if len(arguments) != 1 if rounds else len(arguments) < 2:
            example = f"{function}(luck / 4)" if rounds else f"{function}(1, luck)"
            what = f"must give {function} {'one value' if rounds else 'two values or more'}"
            raise self.refuse(what, f"for example: {example}")
        return Expression(function, tuple(map(self.node, arguments)))
