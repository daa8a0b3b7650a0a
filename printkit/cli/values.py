"""The kinds of value that options and arguments take."""

import re
from collections.abc import Callable, Set
from pathlib import Path
from typing import Any

import click
from click.shell_completion import CompletionItem

from printkit.problems import PrintkitError


def completions(choices: list[str], typed: str) -> list[CompletionItem]:
    return [CompletionItem(choice) for choice in choices if choice.startswith(typed)]


def _names_or_files(names: list[str], typed: str, suffixes: Set[str]) -> list[CompletionItem]:
    """Bash completes files only when nothing else matches, so they are listed with the names."""
    from printkit.inputs.files import names_in

    if not completions(names, typed):
        return [CompletionItem(typed, type="file")]
    files = [name for name in names_in(Path()) if Path(name).suffix.lower() in suffixes]
    return completions(names + files, typed)


def complete_subject(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
    from printkit.inputs.tables.table import TABLE_SUFFIXES
    from printkit.jobs.registry import game_ids

    return _names_or_files(game_ids(), typed, TABLE_SUFFIXES | DOCUMENT_SUFFIXES)


def complete_template(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    from printkit.decks.template.loading import built_in_templates
    from printkit.inputs.documents.document import DOCUMENT_SUFFIXES

    return _names_or_files(list(built_in_templates()), typed, DOCUMENT_SUFFIXES)


def complete_size(_: click.Context, __: click.Parameter, typed: str) -> list[CompletionItem]:
    from printkit.press.stock import CARD_STOCKS

    return completions(list(CARD_STOCKS), typed)


class _Game(click.ParamType[str]):
    name = "game"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from printkit.jobs.registry import find_game, game_file

        # A folder's faults are not mistakes in the command.
        if game_file(value):
            return str(value)
        try:
            return find_game(value).id
        except PrintkitError as error:
            self.fail(str(error), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from printkit.jobs.registry import game_ids

        return completions(game_ids(), incomplete)


class _Paper(click.ParamType[str]):
    name = "paper"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        from printkit.press.stock import find_paper

        try:
            return find_paper(value).name.lower()
        except PrintkitError as error:
            self.fail(str(error), param, ctx)

    def shell_complete(
        self, ctx: click.Context, param: click.Parameter, incomplete: str
    ) -> list[CompletionItem]:
        from printkit.press.stock import PAPERS

        return completions(list(PAPERS), incomplete)


def _millimetres(text: str) -> float | None:
    from printkit.page.geometry import mm, parse_length

    points = parse_length(text)
    return None if points is None or abs(points / mm) >= 1000 else round(points / mm, 6)


class _Parsed(click.ParamType[Any]):
    """What `parse` makes of the text. If that is None, `remedy` says how to write it."""

    def __init__(self, name: str, parse: Callable[[str], object], remedy: str) -> None:
        self.name, self.parse, self.remedy = name, parse, remedy

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if (parsed := self.parse(str(value))) is None:
            self.fail(self.remedy.format(value), param, ctx)
        return parsed


def _length(text: str) -> float | None:
    return None if (length := _millimetres(text)) is None or length < 0 else length


def _offset(text: str) -> tuple[float | None, ...] | None:
    lengths = tuple(map(_millimetres, text.replace("−", "-").split(",")))
    return lengths if len(lengths) == 2 and None not in lengths else None


def split_names(text: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in re.split("[,，、]", text) if name.strip())


GAME, PAPER = _Game(), _Paper()
LENGTH = _Parsed("length", _length, "{!r} is not a length; write 3mm, 0.125in or 9pt.")
OFFSET = _Parsed("x,y", _offset, "{!r} is not two lengths in mm; write them as 1.5,-2.")
_WITH_COMMAS = "give names with commas between them, such as Ann,Bo,Cy."
NAMES = _Parsed("names", lambda text: split_names(text) or None, _WITH_COMMAS)
