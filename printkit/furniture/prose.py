"""Lists and tables for rule text."""

from collections.abc import Sequence
from typing import Literal

from printkit.page import Block, Column, Content, Item, Panel, Row, Rule, Style, Text, group
from printkit.page.frames.frame import TextRun


def hanging(marker: Block, width: float, text: Content, style: Style) -> Block:
    """A paragraph with a bullet, number or icon beside its first line."""
    beside = marker.align().tall(style.size * style.leading).wide(width)
    return Row(beside, Text(text, style), gap=style.size * 0.4, valign="top")


def bullets(items: Sequence[Content], style: Style, marker: Block | None = None) -> Block:
    """`marker` is a small sized block, such as a game's own ornament."""
    dot = marker or Text("•", style.but(colour="accent", align="centre"))
    rows = (hanging(dot, max(dot.width(), style.size * 0.6), item, style) for item in items)
    return Column(*rows, gap=style.size * 0.25)


def steps(items: Sequence[Content], style: Style, numerals: Style | None = None) -> Block:
    numerals = (numerals or style.but(colour="accent", bold=True)).but(align="centre")
    numbers = [Text(str(number), numerals) for number in range(1, len(items) + 1)]
    width = max(style.size * 0.8, *(number.width() for number in numbers))
    rows = (hanging(n, width, item, style) for n, item in zip(numbers, items, strict=True))
    return Column(*rows, gap=style.size * 0.25)


def table(
    rows: Sequence[Sequence[Content | Block]],
    styles: Sequence[Style],
    widths: Sequence[float | Literal["fit"]],
    *,
    header: Sequence[Content] = (),
    header_style: Style | None = None,
    stripe: str | None = None,
    rule: str | None = None,
    padding: tuple[float, float] = (2, 3),
    gap: float = 6,
) -> Block:
    """A column is as wide as its widest cell (`fit`), or takes that share of what is left.

    The rows share any spare height, and a long table splits between rows.
    """

    def cell(content: Content | Block, style: Style) -> Block:
        return content if isinstance(content, Block) else Text(content, style, valign="middle")

    heads = [(header_style or style.but(bold=True)).but(align=style.align) for style in styles]
    grid = [list(map(cell, header, heads))] if header else []
    grid += [list(map(cell, row, styles)) for row in rows]
    widest = [max(block.width() for block in column) for column in zip(*grid, strict=True)]
    lines: list[Block] = []
    for number, cells in enumerate(grid, 0 if header else 1):
        sized = (
            block.wide(most) if width == "fit" else block.grow(width)
            for block, width, most in zip(cells, widths, widest, strict=True)
        )
        line = Panel(Row(*sized, gap=gap), padding=padding, stripe=stripe if number % 2 else None)
        lines.append(line.grow() if number else line.keep_with_next())
        if rule and number < len(rows):
            lines.append(Rule(rule, 0.4 if number else 0.8).keep_with_next())
    return Column(*lines)


def text_bottom(items: Sequence[Item]) -> float:
    """The lowest edge of the text among placed items."""
    runs = group(items).frame.walk(TextRun)
    return max(at.box(run.box).bottom for run, at in runs if isinstance(run, TextRun))
