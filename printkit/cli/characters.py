"""`sheet`, `check` and `read`."""

from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

import printkit
from printkit.cli import options
from printkit.cli.deck import deck_options
from printkit.cli.reporting import show_json, show_problems, show_result

if TYPE_CHECKING:
    from printkit import Problem, Settings

CHECK_FORMAT = 1


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@options.game_option
@options.kit_option
@options.split_option
@click.option("--only", multiple=True, metavar="WHO", help="Just these players' sheets.")
@click.option(
    "--since", type=click.Path(), metavar="OLD.pdf", help="Just the sheets changed since that PDF."
)
@options.with_settings(*options.PRINTING, *options.SHEETS, "fillable", "data", *options.READING)
@options.open_option
def sheet(
    files: tuple[str, ...], only: tuple[str, ...], since: str | None, open_result: bool, **how: Any
) -> None:
    """Print filled sheets from YAML, JSON, a table or a form.

    \b
    Examples:
      printkit sheet mia.yaml
      printkit sheet mia.yaml bo-filled.pdf --kit
      printkit sheet sign-ups.xlsx --game otome-row --split
      printkit sheet party.yaml --only Ann,Bo
    """
    how["settings"] = replace(how["settings"], only=only, since=since)
    show_result(printkit.sheet(files, **how), open_result)


def _as_data(problem: "Problem") -> dict[str, object]:
    said = {"severity": problem.severity, "message": problem.message, "hint": problem.hint}
    return {**said, "place": str(problem.place), **problem.place._asdict()}


@click.command()
@click.argument("files", nargs=-1, required=True, type=click.Path())
@options.game_option
@deck_options
@options.with_settings("paper", "data", *options.READING)
@options.json_option
def check(files: tuple[str, ...], settings: "Settings", as_json: bool, **how: Any) -> None:
    """Check characters, game data or decks; write nothing.

    \b
    Examples:
      printkit check mia.yaml bo.yaml
      printkit check cards.xlsx --json
    """
    result = printkit.check(files, settings=settings, **how)
    show_problems(result.problems)
    if as_json:
        problems = [_as_data(problem) for problem in result.problems]
        show_json({"format": CHECK_FORMAT, "problems": problems, "characters": result.characters})
    else:
        click.echo(result.text)
    click.get_current_context().exit(0 if result.ok else 1)


@click.command()
@click.argument("file", type=click.Path())
@options.game_option
@options.with_settings("data", *options.READING)
@click.option("-o", "--out", "target", type=click.Path(), help="A new YAML or JSON file to write.")
@options.json_option
def read(
    file: str, game: str | None, target: str | None, settings: "Settings", as_json: bool
) -> None:
    """Turn a filled PDF form back into YAML.

    \b
    Example:
      printkit read sheet-fillable.pdf -o mia.yaml
    """
    result = printkit.read(file, game=game, out=target, settings=settings)
    if as_json:
        show_problems(result.problems)
        show_json(result.characters)
        return
    show_result(result)
    if target is None:
        # As bytes, so that a redirected file is UTF-8 whatever the console's encoding.
        click.echo(result.text.encode(), nl=False)
