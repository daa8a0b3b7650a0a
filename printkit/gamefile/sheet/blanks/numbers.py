"""Numbers, and what is worked out from them: a few in badges, and many in a list."""

import math
from collections.abc import Callable, Sequence

from printkit.gamefile.characters.schema import SheetField
from printkit.gamefile.sheet import wording
from printkit.gamefile.sheet.blanks.setting import (
    Setting,
    columns_in,
    downwards,
    even,
    main_numbers,
)
from printkit.gamefile.sheet.packing import Tile
from printkit.page import NUMERALS, Blank, Block, Column, Layers, Panel, Row, Text, markup
from printkit.page.theme import Align

# More numbers than this in a run are listed, as skills are.
_MOST_BADGES = 9
_GAP, _SMALLEST_BADGE = 4.0, 44.0


def numbers(setting: Setting, fields: list[SheetField]) -> list[Tile]:
    """Numbers come before what is worked out from them, under the budgets that they share."""
    chosen = [field for field in fields if field.kind == "number"]
    bonuses = bonuses_of(fields)
    derived = [f for f in fields if f.kind == "formula" and f not in bonuses.values()]
    keys, schema = {field.key for field in chosen}, setting.schema
    rules = [wording.budget(b, schema, keys) for b in schema.budgets if keys & set(b.keys)]
    if not bonuses and _is_listed(setting, chosen, derived):
        shared = wording.shared_span(chosen)
        rules += [f"Each is **{shared}**."] if shared else []
        narrowest, make = _listed(setting, chosen + derived, bool(shared))
    else:
        shared = wording.shared_sum([(f, bonuses[f.key]) for f in chosen if f.key in bonuses])
        rules += [f"Below each score, write {shared}."] if shared else []
        narrowest, make = _Badges(setting, chosen, derived, bonuses, bool(shared)).tile()
    above = Text(markup(" ".join(rules)), setting.body).keep_with_next() if rules else None

    def whole(width: float) -> Block:
        return Column(above, make(width).grow(), gap=setting.gap * 0.8)

    return [Tile(whole, narrowest, widest=len(fields) * 150)]


def _is_listed(setting: Setting, chosen: list[SheetField], derived: list[SheetField]) -> bool:
    """Badges are for the numbers that a game turns on, and not for an age or a purse."""
    if len(chosen) > _MOST_BADGES or any(field.most > 999 for field in chosen):
        return True
    if main_numbers(setting.schema) & {field.key for field in chosen}:
        return False
    return setting.is_crowded or (not derived and len(chosen) <= 2)


def bonuses_of(fields: Sequence[SheetField]) -> dict[str, SheetField]:
    """By each number's key, a formula of that number alone, if most of the numbers have one."""
    chosen = [field for field in fields if field.kind == "number"]
    found: dict[str, SheetField] = {}
    for field in fields:
        names = list(field.formula.names) if field.formula else []
        if len(names) == 1 and any(number.key == names[0] for number in chosen):
            found.setdefault(names[0], field)
    return found if len(found) >= max(2, len(chosen) * 0.7) else {}


def _longest_word(texts: Sequence[Text]) -> float:
    return max(text.least_width() for text in texts)


def _cell(setting: Setting, field: SheetField) -> Block:
    value = Blank(
        field.value_key, field.label, style=NUMERALS.but(size=round(14 * setting.type_scale))
    )
    return Panel(value, behind=lambda at: setting.dress.cell(at, field.kind == "formula"))


def _listed(
    setting: Setting, fields: Sequence[SheetField], is_span_said: bool
) -> tuple[float, Callable[[float], Block]]:
    digits = max(len(str(end)) for field in fields for end in (field.least, field.most))
    wide = min(90, max(34, 10 + 9 * digits))

    def row(field: SheetField) -> Block:
        span = "" if is_span_said else wording.span(field)
        hint = " · ".join(filter(None, (span, *wording.number_hint(field).split("\n"))))
        name = Text(field.label, setting.label, place=field.place)
        words = Column(name, setting.small_print(field, hint) if hint else None, valign="middle")
        return Row(_cell(setting, field).sized(wide, 24 * setting.type_scale), words, gap=6)

    rows = [row(field) for field in fields]
    names = [Text(field.label, setting.label) for field in fields]
    column = max(_longest_word(names) + wide + 8, min(max(each.width() for each in rows), 120))

    def make(width: float) -> Block:
        return downwards(rows, even(len(rows), columns_in(width, column, 8)), 4, 8)

    return column, make


class _Badges:
    """`is_sum_said` if one sentence has already explained all the `bonuses`."""

    def __init__(
        self,
        setting: Setting,
        chosen: list[SheetField],
        derived: list[SheetField],
        bonuses: dict[str, SheetField],
        is_sum_said: bool,
    ) -> None:
        self.setting, self.chosen, self.derived = setting, chosen, derived
        self.bonuses, self.is_sum_said = bonuses, is_sum_said
        # The numbers that a game turns on are the largest.
        is_main = any(field.key in main_numbers(setting.schema) for field in chosen)
        self.side = max(_SMALLEST_BADGE, (54 if is_main else 44) * setting.scale)
        self.label = setting.label.but(size=setting.label.size * 1.08)

    def _least(self, fields: Sequence[SheetField]) -> float:
        """The least width for each of these, side by side."""
        hints = [self.setting.small_print(f, wording.number_hint(f)) for f in fields]
        names = [Text(field.label, self.label) for field in fields]
        # Small print may take three lines.
        wordy = min(120, max(hint.width() for hint in hints) / 2.4)
        return max(self.side + 7, _longest_word(names + hints) + 4, wordy)

    def tile(self) -> tuple[float, Callable[[float], Block]]:
        both = self.chosen + self.derived
        cell = self._least(both)

        def make(width: float) -> Block:
            # What is worked out starts a row of its own, unless that takes one more or
            # leaves a badge alone.
            most, apart = columns_in(width, cell, _GAP), [self.chosen, self.derived]
            rows_apart = sum(math.ceil(len(run) / most) for run in apart)
            is_joined = rows_apart > math.ceil(len(both) / most) or 1 in map(len, apart)
            runs = [both] if is_joined and not self.bonuses else filter(None, apart)
            rows = (row for run in runs for row in self._rows(run, width))
            return Column(*rows, gap=self.setting.gap)

        return max(120, min(len(both), 2) * (cell + _GAP)), make

    def _rows(self, fields: list[SheetField], width: float) -> list[Block]:
        across = even(len(fields), columns_in(width, self._least(fields), _GAP))
        cell = (width + _GAP) / across - _GAP
        is_paired = any(field.key in self.bonuses for field in fields)
        has_words = all(map(wording.number_hint, fields)) and not is_paired
        is_wide = has_words and cell >= self.side + 10 + max(70, self._least(fields))
        rows = []
        for start in range(0, len(fields), across):
            run = list(enumerate(fields[start : start + across], start))
            if is_wide:
                row = Row(*(self._beside(*each).wide(cell) for each in run), gap=_GAP)
            else:
                # The badges stay level, however many lines their labels take.
                tallest = max(Text(field.label, self.label).height(cell) for _, field in run)
                cells = (self._under(*each, tallest).wide(cell) for each in run)
                row = Row(*cells, gap=_GAP, align="centre")
            rows.append(row.align().grow())
        return rows

    def _badge(self, number: int, field: SheetField, side: float) -> Block:
        dress, is_derived = self.setting.dress, field.kind == "formula"
        figures = NUMERALS.but(size=round(side * 0.38))
        badge = Panel(
            Blank(field.value_key, field.label, style=figures),
            padding=(side * 0.2, side * 0.14, side * (0.2 if is_derived else 0.24)),
            behind=lambda box: dress.badge(box, is_derived, number),
        ).sized(side)
        words = wording.span(field)
        tag = dress.tag(words, self.setting.type_scale).align(down="bottom") if words else Block()
        return Layers(Column(badge, align="centre"), tag).tall(side + 4)

    def _hint(self, field: SheetField, words: str, align: Align) -> Block | None:
        style = self.setting.hint.but(align=align)
        return Text(markup(words), style, place=field.place) if words else None

    def _beside(self, number: int, field: SheetField) -> Block:
        name = Text(field.label, self.label.but(size=self.label.size * 1.1), place=field.place)
        hint = self._hint(field, wording.number_hint(field), "left")
        words = Column(name, hint, gap=2, valign="middle").pad(0, 4, 4, 0)
        return Row(self._badge(number, field, self.side).wide(self.side + 4), words, gap=6)

    def _under(self, number: int, field: SheetField, name_height: float) -> Block:
        label = self.label.but(align="centre")
        name = Text(field.label, label, valign="bottom", place=field.place).tall(name_height)
        parts: list[Block | None] = [
            name.pad(0, 0, max(0, self.setting.gap - 6)),
            self._badge(number, field, self.side),
        ]
        if bonus := self.bonuses.get(field.key):
            words = bonus.hint if self.is_sum_said else wording.number_hint(bonus)
            own = Text(bonus.label, label.but(size=label.size * 0.82), place=bonus.place)
            side = max(38, self.side * 0.72)
            small = self._badge(number, bonus, side).tall(side)
            if self.setting.is_crowded:
                small = Column(_cell(self.setting, bonus).sized(36, 20), align="centre")
            parts += [small, own, self._hint(bonus, words, "centre")]
        return Column(*parts, self._hint(field, wording.number_hint(field), "centre"), gap=3)
