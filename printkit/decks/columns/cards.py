"""What a template's `{names}` mean for one table, and their values on one card."""

import re
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from printkit.decks.assets.icons import Icons, icon_name
from printkit.decks.columns.roles import ROLES, USUAL_HEADERS, ColumnRoles
from printkit.decks.template.colours import deal, is_code, parse_colour, unlike
from printkit.inputs.records import Table, TableRow, plain_key
from printkit.inputs.tables.filler import SERIAL
from printkit.problems import Place

EXTRAS = (
    "deck",
    "row",
    "accent",
    "emblem",
    "landscape",
    "illustrated",
    "brief",
    "values",
    "numbers",
    "words",
)
# These contain a space, which a column's key never does, so they cannot clash with one.
_EXTRA, _NO_COLUMN = "extra ", " "
_PLAIN_EMBLEMS = ("star", "gem", "moon", "sun", "leaf", "magic", "crown", "key", "flag", "bolt")
_LONGEST_BRIEF = 20
_NUMBER = re.compile(r"[-+−]?\d[\d.,/+%-]{0,3}|[Xx*?–—-]")
_VERSION = re.compile(
    r"( (v ?\d[\d.]*|\d+\.[\d.]+|\d{8}|\d{4} \d\d \d\d|\(\d+\)|final|copy|draft|sheet\d))+$",
    re.IGNORECASE,
)


class LabelledValue(NamedTuple):
    """A cell of a column that the template does not otherwise use."""

    label: str
    text: str
    place: Place


class Binding:
    """Maps a template's names to columns. An `adaptive` one names only roles, all optional."""

    def __init__(
        self, table: Table, roles: ColumnRoles, icons: Icons, palette: list[str], accent: str
    ) -> None:
        self._accent = accent
        self.table, self.roles, self.icons, self._palette = table, roles, icons, palette
        self.adaptive = self.landscape = self.vivid = False
        self.listed: set[str] = set()
        self._named: set[str] = set()
        # What a template works out from a card's cells, under keys that contain a space.
        self.computed: dict[str, Callable[[Card], str]] = {}
        self.used = {*roles.skipped, self.column("quantity")}

    @property
    def unprinted(self) -> set[str]:
        """The columns that make no difference to how a card looks."""
        return {*self.roles.skipped, *self.roles.private, self.column("quantity")} - self._named

    def column(self, role: str) -> str:
        return self.roles.columns.get(role, _NO_COLUMN)

    def resolve(self, name: str) -> str | None:
        """The key under which a `Card` has this name's value; None if it means nothing."""
        key = plain_key(name)
        overruled = self.adaptive or self.column(key) in self.roles.chosen
        if key in ROLES and overruled:
            key = self.column(key)
        elif key in EXTRAS and (self.adaptive or key not in self.table.headers):
            return self.extra(key)
        elif key not in self.table.headers:
            if key not in self.roles.columns:
                return None
            key = self.column(key)
        self.used.add(key)
        self._named.add(key)
        return key

    def extra(self, name: str) -> str:
        self.used.add(_EXTRA + name)
        return _EXTRA + name

    def columns_shown(self, key: str) -> list[str]:
        """The columns whose cells show when this key does."""
        match key.removeprefix(_EXTRA) if key.startswith(_EXTRA) else None:
            case None:
                return [key]
            case "emblem":
                return [self.column("icon")]
            case "values":
                return list(self.spare)
            case "numbers" | "words" as which:
                return [c for c, number in self.spare.items() if number == (which == "numbers")]
        return []

    def uses(self, extra: str) -> bool:
        return _EXTRA + extra in self.used

    def labels(self, column: str) -> bool:
        """Whether a `values` element prints this spare column."""
        return "all" in self.listed or ("numbers" if self.spare[column] else "words") in self.listed

    @cached_property
    def spare(self) -> dict[str, bool]:
        """The filled columns that no element names, and whether each holds short numbers."""
        spare = {}
        for column in self.table.headers:
            cells = [] if column in self.used else [r[column] for r in self.table.rows if r[column]]
            if column == self.column("colour"):
                # A colour's name may matter to the rules, so it prints as a value. A code does not.
                cells = [cell for cell in cells if not is_code(cell)]
            drawn = column == self.column("icon") and self.uses("emblem")
            if cells and not (drawn or column in self.roles.private):
                spare[column] = not SERIAL.fullmatch(column) and all(map(_NUMBER.fullmatch, cells))
        return spare

    @cached_property
    def bad_colours(self) -> set[str]:
        """The cells of the colour column that are meant as codes, but are not colours."""
        column = self.column("colour")
        cells = {row.cells.get(column, "") for row in self.table.rows}
        return {cell for cell in cells if is_code(cell) and not parse_colour(cell)}

    @cached_property
    def accents(self) -> dict[str, str]:
        """A colour for each value of the colour column or, where that is blank, the type."""
        names = [self.kind(row) for row in self.table.rows]
        own = {name: parse_colour(name) for name in dict.fromkeys(names)}
        # Colours that are dealt out must not look like the ones that the table names.
        free = unlike(self._palette, filter(None, own.values()))
        unpainted = (name for name, colour in own.items() if name and not colour)
        dealt = deal(unpainted, self._palette, set(self._palette).difference(free))
        return {name: own[name] or dealt.get(name, self._accent) for name in own}

    @cached_property
    def emblems(self) -> dict[str, str]:
        types = {plain_key(row[self.column("type")]) for row in self.table.rows} - {""}
        own = {name: icon for name in types if (icon := self.icons.suggested_by(name))}
        dealt = deal(types.difference(own), _PLAIN_EMBLEMS, set(own.values()))
        return {**own, **dealt, "": _PLAIN_EMBLEMS[0]}

    @cached_property
    def is_word_list(self) -> bool:
        """Whether the cards are vocabulary or words to guess, which get no stand-in picture."""
        of_a_game = self.column("title") in USUAL_HEADERS or "cost" in self.roles.columns
        has_rules = "text" in self.roles.columns and "back_text" not in self.roles.columns
        return not of_a_game and not has_rules and sum(self.spare.values()) < 2

    @cached_property
    def is_brief(self) -> bool:
        texts = (row[self.column("text")] for row in self.table.rows)
        return "title" not in self.roles.columns and max(map(len, texts)) <= _LONGEST_BRIEF

    def kind(self, row: TableRow) -> str:
        colour = row[self.column("colour")]
        return (
            colour if colour and colour not in self.bad_colours else row[self.column("type")]
        ).casefold()


class Card(dict[str, str]):
    """One row's values, under the keys that `Binding.resolve` gives."""

    def __init__(self, row: TableRow, binding: Binding) -> None:
        super().__init__(row.cells)
        self.row, self.binding = row, binding

    def __missing__(self, key: str) -> str:
        if key.startswith(_EXTRA):
            self[key] = self._extra(key.removeprefix(_EXTRA))
        else:
            self[key] = self.binding.computed[key](self) if key in self.binding.computed else ""
        return self[key]

    def look(self, keys: Iterable[str]) -> tuple[object, ...]:
        """The cells with their styles: cards whose looks are equal print these keys alike."""
        return tuple([getattr(cell, "stretches", cell) for cell in map(self.__getitem__, keys)])

    def role(self, role: str) -> str:
        return self[self.binding.column(role)]

    def place(self, key: str) -> Place:
        return self.row.place(key if key in self.row.headers else "")

    @cached_property
    def name(self) -> str:
        words = self.role("title") or self.role("text")[:60].replace("*", "")
        # A token is often named by its value, which is no title.
        return " ".join((words or self["name"]).split()) or f"row {self.row.number}"

    @cached_property
    def accent(self) -> str:
        return self.binding.accents[self.binding.kind(self.row)]

    @cached_property
    def own_icon(self) -> str:
        """The icon that the card's icon cell or its title suggests, if any."""
        icons = self.binding.icons
        cell = self.role("icon")
        return icons.in_cell(cell) or icons.of(icon_name(cell)) or icons.of(self.role("title"))

    def labelled(self, which: str) -> list[LabelledValue]:
        """`numbers`, `words`, or with `values` both."""
        colour = self.binding.column("colour")
        return [
            LabelledValue(self.binding.table.headers[column], self[column], self.place(column))
            for column, is_number in self.binding.spare.items()
            if self[column] and which != ("words" if is_number else "numbers")
            if column != colour or not is_code(self[column])
        ]

    def _emblem(self) -> str:
        if named := self.binding.icons.in_cell(self.role("icon")):
            return named
        # A stand-in picture already shows the suggested icon, so the type's emblem is used.
        # On a flash card, the suggested icon would give the answer away.
        suggested = "" if self._wants_picture() or self.role("back_text") else self.own_icon
        return suggested or self.binding.emblems[plain_key(self.role("type"))]

    def _wants_picture(self) -> bool:
        """False for a prompt or a single word, which is set in big type instead."""
        if "art" in self.binding.roles.columns:
            return True
        title, text = self.role("title"), self.role("text")
        if title and self.binding.is_word_list:
            return False
        more = text or self.role("flavour") or self.role("cost") or self.labelled("values")
        return bool(more if title else not text)

    def _extra(self, name: str) -> str:
        match name:
            case "deck":
                return deck_name(self.binding.table.path.stem)
            case "row":
                return str(self.row.number)
            case "accent":
                return self.accent
            case "emblem":
                return self._emblem()
            case "illustrated":
                return "yes" * self._wants_picture()
            case "brief":
                return "yes" * self.binding.is_brief
            case "landscape":
                return "yes" * self.binding.landscape
        return ", ".join(f"{value.label} {value.text}" for value in self.labelled(name))


@lru_cache(maxsize=16)
def deck_name(stem: str) -> str:
    """A file's name without its version, so that a reprint's backs match the old ones."""
    words = re.sub(r"[\s_-]+", " ", stem).strip()
    words = _VERSION.sub("", words)
    return words.title() if words.islower() else words
