"""What a handout says: how to roll, and its cells with their own rolls marked."""

from functools import partial
from statistics import mode

from printkit.furniture.handout.odds import percent
from printkit.page import (
    Icon,
    Span,
    art,
)
from printkit.page.text.spans import emphasised
from printkit.problems import PrintkitError
from printkit.rules.chance.dice import Dice
from printkit.rules.chance.patterns import Slot, slots_in, split_pattern
from printkit.rules.chance.tables import Entry, RandomTable, as_label

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)

Words = list[str | Span | Icon]


def how_to_roll(table: RandomTable) -> tuple[list[int], Words]:
    """The sides of each die to roll, and what to do with them."""
    many, dice = len(table.entries), table.dice
    if dice:
        sides, by_digit = _sides(dice), dice.pools[0].faces[0] > 10
        words = f"Roll **{dice}**" + ": a six-sided die for each digit" * by_digit + "."
    elif sides := [each for each in _REAL_DICE if each >= many][:1]:
        words = (
            f"Roll **d{sides[0]}**" + f", and again if it is over {many}" * (sides[0] > many) + "."
        )
    else:
        words = f"Pick a number from **1 to {many:,}** at random."
    if is_even(table) and many > 1:
        words += f" Each result is 1 in {many:,}, or {percent(1, many)}."
    elif odd := _exceptions(table):
        usual, outcomes = mode(entry.ways for entry in table.entries), table.outcomes
        others = " and ".join(f"**{e.label}** is {e.ways:,} in {outcomes:,}" for e in odd)
        words += f" Most results are {usual:,} in {outcomes:,}, or {percent(usual, outcomes)};"
        words += f" {others}."
    content: Words = [*emphasised(Span(words))]
    cells = (cell_content(cell) for entry in table.entries for cell in entry.cells)
    if any(isinstance(part, Icon) for cell in cells for part in cell):
        content += [" ", _icon(), " marks another roll to make."]
    return sides, content


def dice_for(table: RandomTable) -> set[int]:
    """The sides of each real die that the table or one of its cells asks for."""
    slots = (slot for entry in table.entries for cell in entry.cells for slot in slots_in(cell))
    rolls = (sides for slot in slots if slot.dice for sides in _sides(slot.dice))
    return {*how_to_roll(table)[0], *rolls}.intersection(_REAL_DICE)


def _sides(dice: Dice) -> list[int]:
    if dice.pools[0].faces[0] > 10:
        return [6] * len(str(dice.pools[0].faces[0]))
    # Fate dice are cubes.
    return [6 if p.faces[0] < 0 else len(p.faces) for p in dice.pools for _ in range(p.count)]


def is_even(table: RandomTable) -> bool:
    return len({entry.ways for entry in table.entries}) == 1


def is_nearly_even(table: RandomTable) -> bool:
    """Whether one sentence can give all its odds, so that it needs no column of them."""
    return is_even(table) or bool(_exceptions(table))


def _exceptions(table: RandomTable) -> list[Entry]:
    """The results whose odds differ from the rest, if they are few among many."""
    usual = mode(entry.ways for entry in table.entries)
    odd = [entry for entry in table.entries if entry.ways != usual]
    return odd if len(odd) <= min(3, len(table.entries) // 5) else []


def labelled(table: RandomTable, entry: Entry) -> Words:
    """Its cells after the first, each led by its column's header."""
    content: Words = []
    for head, text in zip(table.columns[1:], entry.cells[1:], strict=True):
        if text:
            content += [
                " · ",
                Span(f"{head}: ", italic=True, colour="accent"),
                *cell_content(text),
            ]
    return content[1:]


def _icon() -> Icon:
    return Icon(art("icons/die"), "accent", 0.8)


def cell_content(text: str) -> Words:
    """A cell, with a die before each roll that is in it. A roll on a table is an instruction."""
    try:
        parts = split_pattern(text)
    except PrintkitError:
        parts = (text,)
    content: Words = []
    for part in parts:
        if isinstance(part, Slot) and part.dice:
            content += [_icon(), Span(f"\u00a0{part.dice}", bold=True, colour="accent")]
        elif isinstance(part, Slot) and part.name == "other":
            content += [Span("(another character)", italic=True, colour="accent")]
        elif isinstance(part, Slot):
            name = as_label(part.typed.replace(".", "’s "))
            aside = partial(Span, italic=True, colour="accent")
            content += [aside("("), _icon(), aside("\u00a0roll\u00a0on "), aside(name, bold=True)]
            content += [aside(")")]
        else:
            content += emphasised(Span(part))
    return content or [""]
