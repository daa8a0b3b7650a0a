"""What a handout says: how to roll, and its cells with their own rolls marked."""

from printkit.furniture.handout.odds import percent
from printkit.page import (
    Icon,
    Span,
    art,
)
from printkit.page.text.spans import emphasised
from printkit.problems import PrintkitError
from printkit.rules.chance.patterns import Slot, split_pattern
from printkit.rules.chance.tables import Entry, RandomTable, as_label

_REAL_DICE = (4, 6, 8, 10, 12, 20, 100)

Words = list[str | Span | Icon]


def how_to_roll(table: RandomTable) -> tuple[list[int], Words]:
    """The sides of each die to roll, and what to do with them."""
    many, dice = len(table.entries), table.dice
    if dice and dice.pools[0].faces[0] > 10:
        sides = [6] * len(str(dice.pools[0].faces[0]))
        words = f"Roll **{dice}**: a six-sided die for each digit."
    elif dice:
        # Fate dice are cubes.
        sides = [6 if p.faces[0] < 0 else len(p.faces) for p in dice.pools for _ in range(p.count)]
        words = f"Roll **{dice}**."
    elif sides := [each for each in _REAL_DICE if each >= many][:1]:
        words = (
            f"Roll **d{sides[0]}**" + f", and again if it is over {many}" * (sides[0] > many) + "."
        )
    else:
        words = f"Pick a number from **1 to {many:,}** at random."
    if is_even(table) and many > 1:
        words += f" Each result is 1 in {many:,}, or {percent(1, many)}."
    content: Words = [*emphasised(Span(words))]
    cells = (cell_content(cell) for entry in table.entries for cell in entry.cells)
    if any(isinstance(part, Icon) for cell in cells for part in cell):
        content += [" ", _icon(), " marks another roll."]
    return sides, content


def is_even(table: RandomTable) -> bool:
    return len({entry.ways for entry in table.entries}) == 1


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
    """A cell, with a die before each roll that is in it."""
    try:
        parts = split_pattern(text)
    except PrintkitError:
        parts = (text,)
    content: Words = []
    for part in parts:
        if isinstance(part, Slot):
            name = str(part.dice) if part.dice else as_label(part.typed.replace(".", "’s "))
            content += [_icon(), Span(f"\u00a0{name}", bold=True, colour="accent")]
        else:
            content += emphasised(Span(part))
    return content or [""]
