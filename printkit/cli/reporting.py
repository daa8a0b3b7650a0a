"""Telling the user what happened. Data goes to standard output, problems to standard error."""

import json
import os
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, TextIO

import click

if TYPE_CHECKING:
    from printkit.jobs.settings import Result, Written
    from printkit.problems import Problem

_COLOURS = {"error": "red", "warning": "yellow", "note": None}
_PATIENCE_SECONDS = 0.4


def show_problems(problems: Iterable["Problem"]) -> None:
    from printkit.cli.causes import told

    for problem, text in told(problems):
        first, *rest = text.split("\n")
        styled = click.style(first, fg=_COLOURS[problem.severity])
        click.echo("\n".join([styled, *rest]), err=True)


def show_refusal(problems: Sequence["Problem"]) -> None:
    show_problems(problems)
    if (errors := sum(problem.severity == "error" for problem in problems)) > 1:
        click.echo(f"{errors:,} errors; nothing was written.", err=True)


def show_result(result: "Result", open_result: bool = False) -> None:
    """The problems, then the files, grouped by how to print them."""
    show_problems(result.problems)
    groups: dict[str, list[Written]] = {}
    for written in result.files:
        groups.setdefault(written.advice, []).append(written)
    width = max((len(str(written.path)) for written in result.files), default=0)
    for number, (advice, files) in enumerate(groups.items()):
        click.echo("\n" if number else "", nl=False)
        for written in files:
            click.echo(f"{written.path!s:{width}}  {written.description}".rstrip())
        if advice:
            shown = (
                click.wrap_text(advice, 100, "  ", "  ")
                if is_terminal(sys.stdout)
                else f"  {advice}"
            )
            click.secho(shown, dim=True)
    if open_result:
        open_files(result)


def open_files(result: "Result") -> None:
    """Opens the kit if there is one, else the first PDF; or the folder, for a whole game."""
    paths = [written.path for written in result.files if written.path.suffix != ".yaml"]
    if not paths:
        return
    kits = [p for p in paths if f"-{p.stem}".endswith(("-kit", "-kit-fronts", "-kit-backs"))]
    chosen = [str(p) for p in kits or paths[: 2 if paths[0].stem.endswith("-fronts") else 1]]
    if not kits and not result.characters and len(paths) > len(chosen):
        chosen = [os.path.commonpath([path.absolute() for path in paths])]
    for path in chosen:
        if click.launch(os.path.abspath(path)) != 0:  # noqa: PTH100 (a link keeps its name)
            click.echo(f"note: no viewer could open {path}; open it yourself.", err=True)


def is_terminal(stream: TextIO | None) -> bool:
    """A stream that was closed before the run began is None."""
    return bool(stream and stream.isatty())


def show_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2))


def progress(items: Sequence[Any], label: str) -> Iterator[Any]:
    """Yields `items`. On a terminal, a progress bar appears if the work takes long."""
    deadline = time.monotonic() + _PATIENCE_SECONDS if is_terminal(sys.stderr) else float("inf")
    for done, item in enumerate(items):
        if time.monotonic() > deadline:
            with click.progressbar(length=len(items), label=label, file=sys.stderr) as bar:
                bar.update(done)
                for later in items[done:]:
                    yield later
                    bar.update(1)
            return
        yield item
