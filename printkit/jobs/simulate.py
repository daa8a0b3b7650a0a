"""Playing a game many times, to judge its data."""

from collections.abc import Sequence
from dataclasses import replace

from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.limits import SIMULATED_GAMES
from printkit.problems import NOWHERE, refusal


def simulate(
    game: str,
    *,
    players: Sequence[int] = (),
    games: int | None = None,
    seed: int = 1,
    write: bool = True,
    settings: Settings = DEFAULTS,
) -> Result:
    """Play `games` games at each of the `players` counts, by default all that the game allows."""
    run, found = Run(settings), find_game(game)
    simulation = found.simulation
    if simulation is None:
        raise refusal(NOWHERE, f"{found.title} has no simulation.", "try `printkit games`")
    allowed = simulation.players
    if wrong := [number for number in players if number not in allowed]:
        hint = f"choose from {allowed[0]} to {allowed[-1]}"
        raise refusal(NOWHERE, f"{found.title} is not for {wrong[0]} players.", hint)
    if games is not None and games < 1:
        raise refusal(NOWHERE, f"{games} games is too few.", "play at least one")
    if games is not None and games > SIMULATED_GAMES:
        message = f"{games:,} games is over the limit of {SIMULATED_GAMES:,} at each table."
        raise refusal(NOWHERE, message, "2,000 games give each share to about two points in 100")
    context = run.context(found)
    run.verdict()
    findings = simulation.run(
        context, sorted({*players} or allowed), games or simulation.games, seed
    )
    if write:
        run.add(
            PrintJob(
                found.id, "simulation", f"{found.title}: simulation", [list(findings.pieces())]
            )
        )
    return replace(write_run(run), data=findings.data, text=findings.table)
