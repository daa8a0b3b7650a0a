"""`printkit simulate bakarina`. The simulator is imported only when it runs."""

from collections.abc import Sequence

from printkit import Context, Findings, Simulation
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import MOODS


def _run(context: Context[Bakarina], players: Sequence[int], games: int, seed: int) -> Findings:
    from printkit.rules.bakarina.play.report import as_data, as_text
    from printkit.rules.bakarina.play.study import study

    from .simulation_page import simulation_page

    found = study(context.data, players, games, seed)
    return Findings(as_data(found), as_text(found), lambda: [simulation_page(context, found)])


SIMULATION = Simulation(_run, range(2, len(MOODS) + 1), games=800)
