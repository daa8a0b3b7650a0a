"""Dice and their odds, drawn."""

import math
from collections.abc import Mapping, Sequence

from printkit.page import (
    Block,
    Box,
    Draw,
    Frame,
    Item,
    Panel,
    Row,
    Space,
    Style,
    Text,
    art,
    ellipse,
    group,
    line,
    place_art,
    rect,
    tint,
)

# How far down each die's middle face is, as a share of its height.
_DIE_FACES = {4: 0.64, 6: 0.5, 8: 0.52, 10: 0.5, 12: 0.51, 20: 0.54}
# A d6's pips, as places on a grid of nine.
_PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}
_MOST_BARS = 120


def odds_bar(ways: int, most: int, length: float, colour: str, thickness: float = 4) -> Block:
    """A bar that is `length` long for the likeliest result."""

    def paint(box: Box) -> list[Item]:
        bar = box.within(max(2, length * ways / most), thickness, 0)
        return [group([rect(bar, colour)], low_ink="keep")]

    return Draw(paint).wide(length)


def table_row(roll: Block, words: Block, odds: Block, padding: float) -> Block:
    """`words` between a roll and its odds, which have set widths. Long words can run on."""
    ends = Row(roll, Space(), odds)
    sides = (padding, odds.width(), padding, roll.width())
    return Panel(words, padding=sides, behind=ends.place)


def percent(ways: int, outcomes: int) -> str:
    """To one place, or to as many as a rare result needs."""
    share = 100 * ways / outcomes
    if share < 0.001:
        return "<0.001%"
    places = 1 if share >= 1 else 1 - math.floor(math.log10(share))
    return f"{share:.{places}f}".rstrip("0").removesuffix(".") + "%"


def die(sides: int, figure: Style, size: float, showing: int = 0) -> Block:
    """It shows its highest face unless told. One with no shape of its own is drawn as a d10."""
    showing = showing or sides
    shape = sides if sides in _DIE_FACES else 10

    def paint(box: Box) -> list[Item]:
        items: list[Item] = [
            place_art(art(f"dice/d{shape}"), box, "accent", colours={"facet": tint("accent", 0.5)})
        ]
        if shape == 6:
            places = (divmod(int(place), 3) for place in _PIPS[showing])
            corner = box.moved(size * 0.3, size * 0.3)
            at = (Box(corner.x + x * size / 5, corner.y + y * size / 5, 0, 0) for y, x in places)
            pips = [ellipse(pip.inset(-size * 0.068), "paper") for pip in at]
            dark = Frame(0, 0, tuple(pip._replace(fill="accent") for pip in pips))
            return [*items, group(pips, low_ink=dark)]
        share = 0.3 if showing < 100 else 0.2
        style = figure.but(size=max(7, size * share), colour="paper", align="centre", leading=1)
        face = box.moved(0, size * (_DIE_FACES[shape] - 0.5))
        return [*items, *Text(str(showing), style, valign="middle").place(face)]

    return Draw(paint).sized(size)


def odds_chart(
    ways: Mapping[int, int], runs: Sequence[Sequence[int]], label: Style
) -> Block | None:
    """A bar for each total, shaded alike where neighbours give the same result."""
    if len(ways) > _MOST_BARS or len(set(ways.values())) == 1:
        return None
    style = label.but(size=11, colour="ink", align="centre", tracking=0, leading=1)
    totals, most = list(ways), max(ways.values())
    run_of = {total: number for number, run in enumerate(runs) for total in run}

    def paint(box: Box) -> list[Item]:
        step, plot = box.width / len(totals), box.inset(13, 0, 15)
        every = math.ceil((Text(str(max(totals, key=abs)), style).width() + 8) / step)
        counted = Text(f"{most:,}", style).width() + 3 < step
        items: list[Item] = []
        for number, total in enumerate(totals):
            slot = plot._replace(x=plot.x + number * step, width=step)
            bar = slot.within(step * 0.82, max(0.8, plot.height * ways[total] / most), 0.5, 1)
            shade = tint("accent", 0.3 if run_of.get(total, 0) % 2 else 0.8)
            items.append(rect(bar, shade))
            if counted:
                count = Text(f"{ways[total]:,}", style.but(size=10, colour="muted"))
                items += count.place(Box(slot.x, bar.y - 12.5, step, 12))
            if number % every == 0:
                under = Box(slot.centre[0] - 30, plot.bottom + 3, 60, 12)
                items += Text(str(total).replace("-", "−"), style).place(under)
        return [*items, line([(plot.x, plot.bottom), (plot.right, plot.bottom)], "ink", 0.8)]

    return Draw(paint)
