"""`new`."""

import click

import printkit
from printkit.cli.reporting import show_result
from printkit.cli.values import GAME, complete_template

_OUT = "Where to write.  [default: .]"
out_option = click.option("-o", "--out", default=".", metavar="DIR", type=click.Path(), help=_OUT)


@click.group()
def new() -> None:
    """Write commented files to start from.

    \b
    Examples:
      printkit new character soulgem
      printkit new data bakarina -o my-deck
      printkit new deck
      printkit new game -o my-game
    """


@new.command()
@click.argument("game", type=GAME)
@out_option
def character(game: str, out: str) -> None:
    """A character file to fill in.

    \b
    Example:
      printkit new character otome-row
    """
    show_result(printkit.new_character(game, out))


@new.command()
@click.argument("game", type=GAME)
@out_option
def data(game: str, out: str) -> None:
    """A game's tables, house values and word lists, for --data.

    \b
    Example:
      printkit new data bakarina -o my-deck
    """
    show_result(printkit.new_data(game, out))


@new.command()
@out_option
@click.option(
    "--template",
    metavar="NAME",
    shell_complete=complete_template,
    help="Start from a copy of classic, modern or playful; or from showcase, an illustrated deck.",
)
def deck(out: str, template: str | None) -> None:
    """A card table, a template and an icon that work together.

    \b
    Example:
      printkit new deck -o my-deck
    """
    show_result(printkit.new_deck(out, template))


@new.command()
@out_option
@click.option("--rpg", is_flag=True, help="A role-playing game, and not a board game.")
def game(out: str, rpg: bool) -> None:
    """A small, whole game in one folder, with comments that teach the format.

    \b
    Example:
      printkit new game -o my-game
    """
    show_result(printkit.new_game(out, rpg))
