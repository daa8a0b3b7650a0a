"""`deck`."""

from typing import Any

import click

import printkit
from printkit.cli import options
from printkit.cli.reporting import show_result
from printkit.cli.values import LENGTH, complete_size, complete_template


def _pairs(_: click.Context, __: click.Parameter, typed: tuple[str, ...]) -> tuple[Any, ...]:
    for text in typed:
        if "=" not in text:
            raise click.BadParameter(f"{text!r} is not ROLE=HEADER; write it as text=Effect.")
    return tuple(text.partition("=")[::2] for text in typed)


def deck_options(command: options.Command) -> options.Command:
    """Adds the options that are named in `DeckOptions`, for any command that takes a deck."""
    for option in (
        click.option(
            "--column",
            "columns",
            multiple=True,
            metavar="ROLE=HEADER",
            callback=_pairs,
            help="Which column is the title, quantity, text, type, cost, colour, art, flavour, "
            "icon, back_art, back_text, size or shape, or is a value or one to skip; repeatable.",
        ),
        click.option("--landscape", is_flag=True, help="Turn the cards on their side."),
        click.option(
            "--shape",
            type=click.Choice(("rect", "circle", "hex", "standee"), case_sensitive=False),
            help="A hex is measured from point to point.  [default: rect]",
        ),
        click.option(
            "--size",
            metavar="SIZE",
            shell_complete=complete_size,
            help="poker, bridge, mini, tarot, jumbo, square, 19mm or 63x88mm.  [default: poker]",
        ),
        click.option(
            "--template",
            metavar="NAME|FILE",
            shell_complete=complete_template,
            help="classic, modern, playful or your own YAML file.  [default: classic]",
        ),
    ):
        command = option(command)
    return command


@click.command()
@click.argument("table", type=click.Path())
@deck_options
@click.option("--box", is_flag=True, help="Also a tuck box that fits the deck.")
@click.option("--box-title", metavar="TEXT", help="The name on the box.  [default: the file's]")
@click.option("--box-depth", type=LENGTH, help="How thick your printed deck is, such as 24mm.")
@options.with_settings(*options.PRINTING, *options.READING, *options.CARDS)
@options.open_option
def deck(table: str, open_result: bool, **how: Any) -> None:
    """Print your own cards from CSV, TSV, XLSX, ODS, YAML or JSON, or from pictures.

    \b
    Examples:
      printkit deck cards.xlsx
      printkit deck cards.xlsx --worksheet Spells --worksheet Items
      printkit deck "https://docs.google.com/spreadsheets/d/KEY/edit#gid=0"
      printkit deck cards.csv --template playful --size mini --column text=Notes
      printkit deck coins.csv --shape circle --size 19mm
      printkit deck my-finished-pictures
      printkit deck cards.csv --template template.yaml --box --for gamecrafter
    """
    show_result(printkit.deck(table, **how), open_result)
