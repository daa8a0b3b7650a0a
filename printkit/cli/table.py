"""`table`."""

from typing import TYPE_CHECKING

import click

import printkit
from printkit.cli import options
from printkit.cli.reporting import show_json, show_problems, show_result
from printkit.cli.roll import as_seed

if TYPE_CHECKING:
    from printkit import Settings


@click.command()
@click.argument("file", type=click.Path())
@click.argument("name", required=False)
@click.option("--roll", type=int, metavar="N", help="Roll N times, and write no file.")
@click.option("--seed", help="The same seed gives the same rolls.")
@options.with_settings(*options.PRINTING, *options.READING)
@options.json_option
@options.open_option
def table(
    file: str,
    name: str | None,
    roll: int | None,
    seed: str | None,
    settings: "Settings",
    as_json: bool,
    open_result: bool,
) -> None:
    """Print a random table with its odds, or roll on it.

    NAME picks one table from a file, a folder or a game that has several. With --roll, it may be
    a pattern.

    \b
    Examples:
      printkit table weather.csv --open
      printkit table words.yaml taverns --roll 5
      printkit table words.yaml "{given} {family}" --roll 20
    """
    if roll is None and (as_json or seed):
        raise click.UsageError("--json and --seed go with --roll, as in: --roll 5 --json")
    result = printkit.table(file, name, roll=roll, seed=as_seed(seed), settings=settings)
    if roll is None:
        show_result(result, open_result)
        return
    show_problems(result.problems)
    if as_json:
        show_json(result.data["rolls"])
    else:
        click.echo(result.text)
