"""Building a game's parts."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from printkit.game import Context, Game, Part
from printkit.jobs.characters.kit import add_blank_kit, add_game_kit
from printkit.jobs.registry import find_game, games
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.problems import NOWHERE, DoesNotFit, Place, Problem, quote, refusal, suggest


def build(
    game: str | Path | None = None,
    parts: Sequence[str] = (),
    *,
    players: Sequence[str] = (),
    kit: bool = False,
    settings: Settings = DEFAULTS,
) -> Result:
    """Write some parts of a game, all of them, or with no game every kit.

    With `kit`, also write one file of blank sheets and aids for `players`, or else for four.
    For a game with no characters, `kit` writes the parts as one file behind a cover instead.
    """
    if game is None and (parts or kit or settings.data):
        raise refusal(NOWHERE, "this needs a game.", "name one: `printkit games` lists them")
    run = Run(settings)
    for each in [find_game(game)] if game else games():
        chosen = find_parts(each, parts)
        context = run.context(each)
        whole_game = kit and each.characters is None
        for target in dict.fromkeys(settings.targets):
            if whole_game and target == "home" and not run.selection.is_partial:
                add_game_kit(run, context, [part for part in chosen if parts or part.in_kit])
                continue
            aimed = context if target == "home" else replace(context, target=target)
            for part in chosen:
                with run.attempt():
                    try:
                        _add_part(run, aimed, part, len(chosen) < len(each.parts))
                    except DoesNotFit as error:
                        if parts:
                            raise
                        pass_over(run, part, error.problems[0])
        if players or (kit and not whole_game):
            blanks = [blank for part in chosen if parts for blank in part.blanks]
            add_blank_kit(run, context, players, kit, blanks)
    return write_run(run)


def find_parts(game: Game[Any], names: Sequence[str]) -> list[Part[Any]]:
    """The named parts, or all. A fillable twin's name finds its part."""
    known = {part.name: part for part in game.parts}
    twins = {f"{part.name}-fillable": part for part in game.parts if part.fillable}
    found = {}
    for name in [names] if isinstance(names, str) else names or known:
        part = (known | twins).get(name.casefold())
        if part is None:
            raise refusal(
                NOWHERE, f"{quote(name)} is not a part of {game.id}.", suggest(name, known)
            )
        found[part.name] = part
    return list(found.values())


def pass_over(run: Run, part: Part[Any], reason: Problem) -> None:
    """Only a warning, so that a box too large for the paper does not stop its deck."""
    run.report.warn(Place(part.name), f"passed over: {reason.message}", reason.hint)


def _add_part(run: Run, context: Context[Any], part: Part[Any], only_some: bool) -> None:
    game, pieces = context.game, list(part.pieces(context))
    title = f"{game.title}: {part.name.replace('-', ' ')}"
    job = PrintJob(game.id, part.name, title, [pieces], context.target, to_buy=game.to_buy)
    run.add(job._replace(keeps_others=only_some))
    if part.fillable and context.target == "home":
        run.add(job._replace(name=f"{part.name}-fillable", fillable=True))
