"""Form fields."""

from collections.abc import Sequence

from printkit.export.painting import Painter
from printkit.press.sheets import Page


def add_form(
    painter: Painter, pages: Sequence[Page], references: Sequence[str], catalog: dict[str, object]
) -> list[str | None]:
    return [None for _ in pages]
