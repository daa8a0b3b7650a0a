"""`roll`."""

import sys
from typing import TYPE_CHECKING, Any

import click

import printkit
from printkit.cli import options
from printkit.cli.reporting import open_files, show_json, show_problems, show_result
from printkit.cli.values import GAME, split_names

if TYPE_CHECKING:
    from printkit import Game, Settings


class WithGameOptions(click.Command):
    """Takes the options that the named game declares, or with no game those of them all."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        from printkit.jobs.registry import find_game, game_ids

        named = [find_game(name) for name in game_ids() if name in args]
        ctx.meta["game options"] = _game_options(named or printkit.games())
        return super().parse_args(ctx, args)

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*super().get_params(ctx), *ctx.meta.get("game options", ())]


def _game_options(games: "list[Game[Any]]") -> list[click.Option]:
    declared = {
        option.name.replace("_", "-"): (game, option)
        for game in games
        for option in (game.characters.rules.options if game.characters else ())
    }
    return [
        click.Option(
            [f"--{name}"],
            type=click.Choice(option.choices, case_sensitive=False) if option.choices else None,
            is_flag=not option.choices,
            default=None,
            help=f"{game.id}: {option.help}",
        )
        for name, (game, option) in declared.items()
    ]


def as_seed(typed: str | None) -> int | str | None:
    digits = typed and typed.isascii() and typed.removeprefix("-").isdigit() and len(typed) < 40
    return int(typed) if typed and digits else typed


def _ask_game() -> str:
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        raise click.UsageError("Name a game, such as: printkit roll otome-row")
    from printkit.inputs.records import plain_key

    games = [game for game in printkit.games() if game.characters]
    answers: dict[str, str] = {}
    for number, game in enumerate(games, 1):
        click.echo(f"  {number}  {game.title}: {game.summary}")
        answers |= {plain_key(name): game.id for name in (str(number), game.id, game.title)}
    while (answer := plain_key(click.prompt("Which game?", prompt_suffix=" "))) not in answers:
        click.echo(f"Give its name, or a number from 1 to {len(games)}.")
    return answers[answer]


def _ask_who() -> tuple[tuple[str, ...], int | None]:
    """The players' names, or else how many they are."""
    question = "Who is playing? (names with commas, how many, or Enter for one character)"
    answer = click.prompt(question, default="", show_default=False, prompt_suffix=" ").strip()
    return ((), int(answer[:9])) if answer.isdecimal() else (split_names(answer), None)


@click.command(cls=WithGameOptions)
@click.argument("game", type=GAME, required=False)
@click.option("-n", "--number", type=click.IntRange(0), help="How many new characters.")
@click.option("--seed", help="The same seed gives the same characters.")
@options.players_option
@click.option(
    "--with",
    "with_files",
    type=click.Path(),
    multiple=True,
    metavar="FILE",
    help="Add this character, and roll what she lacks; repeatable.",
)
@click.option("--npc", is_flag=True, help="The game master's people, on compact cards.")
@options.kit_option
@options.split_option
@options.with_settings(*options.PRINTING, *options.SHEETS, "fillable", "data", *options.READING)
@options.json_option
@options.open_option
def roll(
    game: str | None,
    number: int | None,
    seed: str | None,
    players: tuple[str, ...] | None,
    with_files: tuple[str, ...],
    npc: bool,
    kit: bool,
    split: bool,
    settings: "Settings",
    as_json: bool,
    open_result: bool,
    **game_options: Any,
) -> None:
    """Roll random characters who know each other.

    \b
    Examples:
      printkit roll soulgem -n 4 --seed 7
      printkit roll otome-row --players Ann,Bo,Cy --with mia.yaml --kit --low-ink --open
      printkit roll pure-shoujo --variant maho --fillable
      printkit roll otome-row --npc -n 6
    """
    if game is None and with_files:
        from printkit.jobs.roll import game_of

        game = game_of(with_files[0], settings)
    asking = game is None
    game = game or _ask_game()
    if asking and not npc and not players and number is None:
        players, number = _ask_who()
        kit = kit or (number or len(players)) > 1
    result = printkit.roll(
        game,
        number,
        seed=as_seed(seed),
        players=players or (),
        with_files=with_files,
        options=options.given(game_options),
        kit=kit,
        split=split,
        npc=npc,
        write=not as_json,
        settings=settings,
    )
    if as_json:
        show_problems(result.problems)
        if seed is None:
            click.echo(f"note: seed {result.data['seed']}.", err=True)
        show_json(result.characters)
        return
    if len(result.characters) <= 12:
        for character in result.characters:
            click.echo(
                ": ".join(
                    filter(
                        None,
                        (character.get("player") or character.get("kind"), character.get("name")),
                    )
                )
            )
        click.echo()
    show_result(result)
    if open_result or (asking and click.confirm("Open it?", default=True)):
        open_files(result)
