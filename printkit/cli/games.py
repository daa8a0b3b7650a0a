"""`games`, `build` and `simulate`."""

from typing import Any

import click
from click.shell_completion import CompletionItem

import printkit
from printkit.cli import options
from printkit.cli.reporting import show_json, show_problems, show_result
from printkit.cli.values import GAME, completions


def _as_data(game: "printkit.Game[Any]") -> dict[str, object]:
    about = {key: getattr(game, key) for key in ("id", "title", "summary", "credit")}
    parts = [{"name": p.name, "summary": p.summary, "fillable": p.fillable} for p in game.parts]
    return {**about, "characters": game.characters is not None, "parts": parts}


@click.command()
@options.json_option
def games(as_json: bool) -> None:
    """List the games and their parts.

    \b
    Example:
      printkit games --json
    """
    installed = printkit.games()
    if as_json:
        show_json([_as_data(game) for game in installed])
        return
    for game in installed:
        click.echo(f"{click.style(game.id, bold=True)}  {game.title}: {game.summary}")
        for part in game.parts:
            click.echo(f"  {part.name:18}{part.summary}")
        click.echo()


def _complete_part(ctx: click.Context, _: click.Parameter, typed: str) -> list[CompletionItem]:
    chosen = [game for game in printkit.games() if game.id == ctx.params.get("game")]
    return completions([part.name for game in chosen for part in game.parts], typed)


@click.command()
@click.argument("game", type=GAME, required=False)
@click.argument("parts", nargs=-1, shell_complete=_complete_part)
@options.kit_option
@options.players_option
@options.with_settings(*options.PRINTING, "data", *options.READING, *options.CARDS)
@options.open_option
def build(
    game: str | None,
    parts: tuple[str, ...],
    players: tuple[str, ...] | None,
    open_result: bool,
    **how: Any,
) -> None:
    """Print every kit, one game's kit, or some of its parts.

    \b
    Examples:
      printkit build
      printkit build bakarina cards tokens --paper letter --low-ink
      printkit build bakarina --data cards.csv --for gamecrafter
      printkit build soulgem --kit --players Ann,Bo,Cy
      printkit build bakarina --kit
    """
    if game:
        from printkit.jobs.build import find_parts
        from printkit.jobs.registry import find_game

        found = find_game(game)
        try:
            find_parts(found, parts)
        except printkit.PrintkitError as error:
            raise click.UsageError(str(error)) from error
    if players and not how["kit"]:
        raise click.UsageError("--players goes with --kit: --kit --players Ann,Bo,Cy")
    if how["kit"] and not game:
        raise click.UsageError("--kit needs a game: printkit build soulgem --kit")
    show_result(printkit.build(game, parts, players=players or (), **how), open_result)


@click.command()
@click.argument("game", type=GAME)
@click.option(
    "--players", type=int, multiple=True, help="A table size; repeatable.  [default: all]"
)
@click.option("-n", "--games", type=click.IntRange(1), help="Games to play at each table.")
@click.option("--seed", type=int, default=1, show_default=True, help="The same seed repeats a run.")
@options.with_settings("out", "paper", "low_ink", "draft", "data", *options.READING)
@options.json_option
@options.open_option
def simulate(game: str, as_json: bool, open_result: bool, **how: Any) -> None:
    """Play a game many times and report how it goes.

    \b
    Examples:
      printkit simulate bakarina
      printkit simulate bakarina --data cards.csv --players 3 --games 2000
    """
    result = printkit.simulate(game, write=not as_json, **how)
    if as_json:
        show_problems(result.problems)
        show_json(result.data)
    else:
        click.echo(result.text.rstrip() + "\n")
        show_result(result, open_result)
