"""Rules and preflight, with nothing written."""

from printkit.jobs.loading import load_members
from printkit.jobs.party import Member, check_rules, seats_for
from printkit.jobs.run import Run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.jobs.sheet import Files, as_paths


def check(files: Files, *, game: str | None = None, settings: Settings = DEFAULTS) -> Result:
    """Every problem of some character files. It does not raise: see `Result.ok`."""
    run = Run(settings)
    members: list[Member] = []
    for path in as_paths(files):
        with run.attempt():
            members += load_members(run, path, game)
    check_rules(members, run.report)
    for seat in seats_for(run, members).values():
        run.inspect(seat.pieces)
    return Result(problems=run.report.problems, characters=tuple(m.as_data() for m in members))
