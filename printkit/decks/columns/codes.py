"""A cell's styles, markup and icon codes as the content of a text block."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

from printkit.decks.assets.icons import Icons
from printkit.decks.columns.roles import is_picture
from printkit.inputs.cells import is_all, stretches_of
from printkit.inputs.files import find_picture
from printkit.page.text.spans import Content, Icon, Span, markup
from printkit.problems import Place, PrintkitError, Report, quote

_AMOUNT = re.compile(r"(?<=\d) (?=:[\w-]+:)")
# Other tools' names for an icon: {W}, [sword], {{sword}}, [[sword]].
_CODE = re.compile(r"(\{\{[^{}\n]{1,40}\}\}|\{[^{}\n]{1,40}\}|\[\[?[^\[\]\n]{1,300}\]\]?)")
_SYMBOL = re.compile(r"\{[0-9A-Z/]{1,3}\}")
_OPENS_A_CODE = re.compile(r"[*:{\[]")


def is_plain(cell: str) -> bool:
    """Whether it has no style, markup or icon code. Most cells have none."""
    return type(cell) is str and not _OPENS_A_CODE.search(cell)


def spans_of(cell: str, in_italics: bool) -> list[Span]:
    """Italics inside italics are upright, but a cell that is all in italics stays so."""
    plain = {"italic"} if in_italics and is_all(cell, "italic") else set()
    return [
        Span(text, **dict.fromkeys(marks - plain, True))  # type: ignore[arg-type]
        for text, marks in stretches_of(cell)
    ]


def content_of(
    spans: Sequence[Span], icons: Icons, folder: Path, place: Place, report: Report
) -> Content:
    """`folder` is where the names of picture files start."""

    def unknown(name: str) -> None:
        message = f"there is no icon {quote(name)}, so it prints as typed."
        report.warn(place, message, icons.hint(name))

    def with_codes(span: Span) -> Iterator[Span | Icon]:
        for number, text in enumerate(_CODE.split(span.text)):
            icon = _coded_icon(text, icons, folder, place, report) if number % 2 else None
            yield icon or span._replace(text=text)

    # An amount stays on the line of its icon.
    spans = [
        look._replace(text=_AMOUNT.sub("\xa0", "".join(span.text for span in alike)))
        for look, alike in groupby(spans, lambda span: span._replace(text=""))
    ]
    is_unstyled = len(spans) == 1 and spans[0] == Span(spans[0].text)
    content = markup(spans[0].text if is_unstyled else spans, icons, unknown)
    if not any(_CODE.search(span.text) for span in spans):
        return content
    parts = [Span(content)] if isinstance(content, str) else content
    return [each for p in parts for each in (with_codes(p) if isinstance(p, Span) else [p])]


def _coded_icon(code: str, icons: Icons, folder: Path, place: Place, report: Report) -> Icon | None:
    name = code.strip("{}[] ")
    if is_picture(name) and not name.startswith("sound:"):
        icons.add_cell(name, folder, place)
        if not icons.in_cell(name):
            try:
                find_picture(folder, name, place)
            except PrintkitError as error:
                report.add(*error.problems)
            return None
        return icons[icons.in_cell(name)]
    if own := icons.own_file(name):
        return icons[own]
    if built_in := icons.built_in(name):
        hint = f"write :{built_in}: for the icon"
        report.warn(place, f"{quote(code)} prints as typed.", hint)
    elif _SYMBOL.fullmatch(code):
        hint = f"for a symbol, put {name.replace('/', '')}.svg or .png in the icon folder"
        report.warn(place, f"{quote(code)} prints as typed.", hint)
    return None
