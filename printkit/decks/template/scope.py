"""What a template's elements share while they compile: names, colours, styles and sizes."""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, NamedTuple, get_args

from printkit.decks.columns.cards import Binding, Card
from printkit.decks.template.colours import NAMED, SHADES, parse_colour, stops_in
from printkit.decks.template.computed import ITEM, Value, card_numbers, padded
from printkit.decks.template.properties import Properties, normalised
from printkit.inputs.records import plain_key
from printkit.limits import CARD_ICONS
from printkit.page import SERIF, Family, Stock
from printkit.page.pictures.svg.parts import file_and_part
from printkit.page.text.spans import Content, Icon
from printkit.page.theme import SMALLEST_TYPE, Align, Allowance, Style
from printkit.problems import Place, PrintkitError, Report, quote, refusal, suggest

STYLE_KEYS = ["style", "font", "size", "min_size", "colour", "bold", "italic", "align"]
STYLE_KEYS += ["leading", "tracking", "upper", "paragraph_gap", "keywords", "avoid_runts"]
# Any element may have these, and a text may also take them from its style.
EFFECT_KEYS = ["outline", "shadow"]
BODY = Style(SERIF, 9, leading=1.2, floor=8)

Colour = Callable[[Card], str | None]
Condition = Callable[[Card], bool]
Use = tuple[str, tuple[Condition, ...]]

_COLOUR_HINT = 'write "#cc3333", a name such as red, or one of the template\'s colours'
_SPACED_SUM, _ANY_SUM = re.compile(r" [-+*/×÷−] "), re.compile(r"[-+*/×÷−(]")
_TINIEST_TYPE = 3.0
_COMPARISON = re.compile(r"(.+?)\s*(<=|>=|!=|==?|<|>|(?<= )contains )\s*(.*)", re.DOTALL)
_ORDERS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}


class Pattern(NamedTuple):
    """Text with `{column}` placeholders. Each key stands between two literals."""

    literals: tuple[str, ...]
    keys: tuple[str, ...]
    place: Place

    def fill(self, card: Card) -> str:
        """Empty if every cell is blank, so `{cost} gold` is left off a card with no cost."""
        if self.literals == ("", ""):
            return str(card[self.keys[0]])
        cells = [card[key] for key in self.keys]
        if cells and not any(cells):
            return ""
        return self.literals[0] + "".join(map(operator.add, cells, self.literals[1:]))

    def source(self, card: Card) -> Place:
        """The cell that most of the text comes from."""
        if len(self.keys) > 1:
            return card.place(max(self.keys, key=lambda key: len(card[key])))
        return card.place(self.keys[0]) if self.keys else self.place


@dataclass
class Usage:
    """What a template uses, recorded as its elements are compiled and its cards are made.

    `shown` has each key that an element prints, and `tested` each key that a condition reads.
    Each comes with the conditions under which that happens. `sources` has the keys that
    a computed value is made from, which are recorded in its place.
    """

    shown: list[Use] = field(default_factory=list)
    tested: list[Use] = field(default_factory=list)
    pictures: dict[Path, None] = field(default_factory=dict)
    icons: Counter[int] = field(default_factory=Counter)
    repeats: Counter[int] = field(default_factory=Counter)
    sources: dict[str, list[str]] = field(default_factory=lambda: {ITEM: []})
    elements: int = 0
    accent: bool = False
    back_pattern: str = ""


@dataclass(frozen=True)
class Scope:
    """`scale` multiplies lengths. `guards` are the conditions on this element and its parents."""

    binding: Binding
    report: Report
    folder: Path
    stock: Stock
    scale: float
    colour_names: list[str]
    families: dict[str, Family]
    parts: Properties
    styles: dict[str, Style] = field(default_factory=dict)
    style_keys: dict[str, dict[str, Properties]] = field(default_factory=dict)
    keywords: Callable[[Content], Content] = lambda content: content
    guards: tuple[Condition, ...] = ()
    allows: tuple[Allowance, ...] = ()
    repeats: bool = False
    usage: Usage = field(default_factory=Usage)

    def under(self, condition: Condition | None) -> "Scope":
        return replace(self, guards=(*self.guards, condition)) if condition else self

    def allowing(self, props: Properties) -> "Scope":
        """What an element allows holds for those inside it too."""
        typed = (word for text in props.texts("allow") for word in text.split(","))
        own = [props.one_of("allow", word, get_args(Allowance)) for word in typed]
        return replace(self, allows=(*self.allows, *filter(None, own))) if own else self

    @property
    def paints(self) -> bool:
        """Whether a card's own colour shows anywhere."""
        return self.usage.accent or self.binding.uses("accent")

    def column(self, props: Properties, key: str, name: str) -> str:
        """The key under which a card has the value of this name, or of this sum."""
        binding, headers = self.binding, self.binding.table.headers
        if self.repeats and plain_key(name) == "item":
            return ITEM
        # `Cost - 1` has the same key as a column called `Cost 1`.
        is_header = any(name.strip().casefold() == own.casefold() for own in headers.values())
        operands = [plain_key(word) for word in _SPACED_SUM.split(name)]
        is_sum = len(operands) > 1 and all(w in headers or w.isdecimal() for w in operands)
        if (is_header or not is_sum) and (column := binding.resolve(name)) is not None:
            return column
        if plain_key(name) in ("number", "total"):
            return self._numbering(plain_key(name))
        if digits := re.fullmatch(r"(.+):\s*(0{1,9})\s*", name):
            inner = self.column(props, key, digits[1])
            return self._computed(f"{inner}:{digits[2]}", padded(inner, len(digits[2])), [inner])
        if _ANY_SUM.search(name) and (column := self._sum(props, key, name)) is not None:
            return column
        hint = suggest(name, headers.values())
        if plain_key(name) == "item":
            hint = 'give this element a list to repeat over, as in repeat: "{Tags}"'
        props.error(key, f"the table has no column {quote(name)}.", hint)
        return ""

    def _computed(self, name: str, value: Value, keys: list[str]) -> str:
        key = f"computed {name}"
        self.binding.computed[key] = value
        self.usage.sources[key] = [source for own in keys for source in self._sources(own)]
        return key

    def _sources(self, key: str) -> list[str]:
        return self.usage.sources.get(key, [key])

    def _numbering(self, name: str) -> str:
        numbers = card_numbers(self.binding)
        if name == "total":
            return self._computed(name, lambda card: str(len(numbers)), [])
        row = self.binding.extra("row")
        return self._computed(name, lambda card: numbers.get(card.row.number, ""), [row])

    def _sum(self, props: Properties, key: str, typed: str) -> str | None:
        """None if it is more likely a misspelt header, such as `Hit-pionts`."""
        # Few templates have a sum, and the rules take 20 ms to import.
        from printkit.decks.template.sums import sum_of
        from printkit.rules.expressions import Expression

        is_meant = bool(re.search(r"[+*×÷]|\w\(| [-/−] ", typed))
        try:
            formula = Expression.parse(typed, props.place(key))
        except PrintkitError as error:
            if is_meant:
                self.report.add(*error.problems)
            return "" if is_meant else None
        if not formula.names:
            return None
        if not is_meant and not any(name in self.binding.table.headers for name in formula.names):
            return None
        keys = {name: self.column(props, key, name) for name in formula.names}
        value = sum_of(formula, keys, typed, self.report)
        return self._computed(f"{typed} {keys}", value, list(keys.values()))

    def show(self, key: str) -> None:
        self.usage.shown += [(source, self.guards) for source in self._sources(key)]

    def icon(self, name: str, folder: Path, place: Place) -> Icon | None:
        """An icon by its name, or the part of an SVG in `folder` that `file.svg#id` names."""
        icons, (file, part) = self.binding.icons, file_and_part(name)
        if part:
            icons.add_cell(name, folder, place)
        if icon := icons.get(icons.in_cell(name) if part else name):
            return icon
        hint = f"put {file} in {folder}" if part else icons.hint(name)
        self.report.error(place, f"there is no icon {quote(name)}.", hint)
        return None

    def count_icons(self, card: Card, number: int, place: Place) -> None:
        self.usage.icons[card.row.number] += number
        if self.usage.icons[card.row.number] > CARD_ICONS:
            message = f"this card is over the limit of {CARD_ICONS:,} icons."
            raise refusal(place, message, "write a number beside one icon")

    def pattern(self, props: Properties, key: str, text: str | None = None) -> Pattern:
        """Here and below, `text` is the part of the key's value to read, if not all of it."""
        literals, columns, text = [""], [], text or props.text(key) or ""
        for n, piece in enumerate(re.split(r"(\{\{|\}\}|\{[^{}]+\})", text)):
            if n % 2 == 0 or piece in ("{{", "}}"):
                literals[-1] += piece[0] if n % 2 else piece
            else:
                columns.append(self.column(props, key, piece[1:-1]))
                self.show(columns[-1])
                literals.append("")
        return Pattern(tuple(literals), tuple(columns), props.place(key))

    def fixed_colour(self, props: Properties, key: str, text: str | None = None) -> str | None:
        if (text := text or props.text(key)) is None or text == "none":
            return None
        if (colour := parse_colour(text, self.colour_names)) is None:
            hint = suggest(text, [*self.colour_names, *NAMED]) if text.isalpha() else _COLOUR_HINT
            if len(stops_in(text)) > 1:
                hint = "use one colour; only an element's fill can be a gradient"
            props.error(key, f"{quote(text)} is not a colour.", hint)
        self.usage.accent |= text.lower().startswith(SHADES)
        return colour

    def colour(self, props: Properties, key: str, text: str | None = None) -> Colour:
        if not ("{" in text if text else is_bound(props, key)):
            fixed = self.fixed_colour(props, key, text)
            return lambda card: fixed
        pattern = self.pattern(props, key, text)

        def from_cell(card: Card) -> str | None:
            text = pattern.fill(card)
            colour = parse_colour(text, self.colour_names)
            if text and colour is None:
                message = f"{quote(text)} is not a colour."
                self.report.error(pattern.source(card), message, _COLOUR_HINT)
            return colour

        return from_cell

    def named_style(self, props: Properties, key: str, default: Style) -> Style:
        style = self.styles.get(props.choice(key, self.styles) or "", default)
        return style.but(allows=self.allows)

    def add_style(self, name: str, props: Properties) -> None:
        self.styles[name] = self.style(props)
        self.style_keys[name] = self._inherited(props) | dict.fromkeys(props.values, props)

    def styled(self, props: Properties, key: str) -> Properties:
        """Where to read a key that is no part of a `Style`: the element, or else its style."""
        if key in props or not ("text" in props or "values" in props):
            return props
        return self._inherited(props).get(key, props)

    def _inherited(self, props: Properties) -> dict[str, Properties]:
        return self.style_keys.get(normalised(props.text("style") or "default"), {})

    def style(self, props: Properties) -> Style:
        base = self.named_style(props, "style", self.styles.get("default", BODY))
        floor = self._type_size(props, "min_size") or base.floor or SMALLEST_TYPE
        size = self._type_size(props, "size")
        align: Any = props.choice("align", (*get_args(Align), "justify"))
        return base.but(
            family=self.families.get(props.choice("font", self.families) or ""),
            # On a small card, type scales down only as far as its floor.
            size=size and max(size * self.scale, min(size, floor)),
            floor=floor,
            colour=None if is_bound(props, "colour") else self.fixed_colour(props, "colour"),
            bold=props.flag("bold"),
            italic=props.flag("italic"),
            upper=props.flag("upper"),
            avoid_runts=props.flag("avoid_runts"),
            align="left" if align == "justify" else align,
            justify=align and align == "justify",
            leading=props.number("leading", 0.7, 4),
            tracking=props.number("tracking", -0.1, 1),
            paragraph_gap=props.number("paragraph_gap", 0, 4),
        )

    def _type_size(self, props: Properties, key: str) -> float | None:
        size = props.length(key, unit=1)
        least = _TINIEST_TYPE if "small_type" in self.allows else SMALLEST_TYPE
        if size is not None and size < least:
            message = f"{size:g} pt is too small to read in print."
            way_out = ", or set it on an element that has allow: small type" * (
                least > _TINIEST_TYPE
            )
            props.error(key, message, f"use {least:g} pt or more{way_out}")
            return None
        return size

    def condition(self, props: Properties) -> Condition | None:
        """All of `when` must hold, and none of `unless`."""
        typed = [(key, text) for key in ("when", "unless") for text in props.texts(key)]
        if not typed:
            return None
        tests: list[Condition] = []
        read: list[tuple[int, str, bool]] = []
        for number, (key, text) in enumerate(typed):
            match = _COMPARISON.fullmatch(text)
            names = (match[1] if match else text).split("|")
            columns = [self.column(props, key, name.strip(" {}")) for name in names]
            test = self._test(props, key, columns, match)
            tests.append(test if key == "when" else _opposite(test))
            read += [(number, column, bool(match and match[2] in _ORDERS)) for column in columns]
        for number, column, ordered in read:
            # A cell counts as used if it decided the condition. Text cannot satisfy a numeric
            # condition, so there it still counts as unprinted.
            others = (*tests[:number], *tests[number + 1 :], *[_has_number(column)] * ordered)
            self.usage.tested += [
                (source, self.guards + others) for source in self._sources(column)
            ]
        return tests[0] if len(tests) == 1 else lambda card: all(test(card) for test in tests)

    def _test(
        self, props: Properties, key: str, columns: list[str], match: re.Match[str] | None
    ) -> Condition:
        if not match:
            return lambda card: any(map(card.__getitem__, columns))
        if match[2] not in _ORDERS:
            wanted = {plain_key(value.strip(" \"'")) for value in match[3].split("|")}
            if match[2] == "contains ":
                return lambda card: any(w in plain_key(card[c]) for c in columns for w in wanted)
            self._warn_if_never(props, key, columns, match[3])
            equal = match[2] != "!="
            return lambda card: any(plain_key(card[c]) in wanted for c in columns) == equal
        bound, compare = _number(match[3]), _ORDERS[match[2]]
        if math.isnan(bound):
            props.error(key, f"{quote(match[3])} is not a number.", "compare words with = or !=")
        return lambda card: any(compare(_number(card[column]), bound) for column in columns)

    def _warn_if_never(self, props: Properties, key: str, columns: list[str], values: str) -> None:
        """A misspelt value would silently leave its element off every card."""
        table = self.binding.table
        if self.binding.adaptive or not all(column in table.headers for column in columns):
            return
        cells = dict.fromkeys(row[column] for row in table.rows for column in columns)
        present = {plain_key(cell): cell for cell in cells if cell}
        for value in (value.strip(" \"'") for value in values.split("|")):
            if value and present and plain_key(value) not in present:
                header, hint = table.headers[columns[0]], suggest(value, [*present.values()][:20])
                if any(plain_key(value) in cell for cell in present):
                    hint = f"for a part of the cell, write {header} contains {value}"
                props.warn(key, f"no card's {header} is {quote(value)}.", hint)


def is_bound(props: Properties, key: str) -> bool:
    value = props.values.get(key)
    return isinstance(value, str) and "{" in value


def _opposite(test: Condition) -> Condition:
    return lambda card: not test(card)


def _has_number(column: str) -> Condition:
    return lambda card: not math.isnan(_number(card[column]))


def _number(text: str) -> float:
    """Not-a-number, which fails every comparison, for a blank or a word."""
    try:
        return float(text.replace(",", ".").replace("−", "-"))
    except ValueError:
        return math.nan
