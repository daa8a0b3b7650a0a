"""A study as data and as a table."""

from collections.abc import Sequence

from printkit.inputs.records import Plain
from printkit.problems import count
from printkit.rules.bakarina.model import SUITOR_OF
from printkit.rules.bakarina.play.study import ENDINGS, Series, Study

REPORT_FORMAT = 1

HEADER = (
    *("Table", "Players", "Wins"),
    *("Great", "Fine", "Bad", "Death", "Flags", "Stopped", "Rounds"),
    *(suitor.capitalize() for suitor in SUITOR_OF.values()),
)
LEGEND = (
    "Great to Death: the groom’s token. Flags: lost to Death Flags. Rounds: the median. "
    "Suitors: share of the weddings."
)


def as_data(study: Study) -> dict[str, Plain]:
    """Counts of games, so that nothing is lost to rounding."""
    return {
        "format": REPORT_FORMAT,
        "seed": study.seed,
        "games": study.games,
        "tables": [_counts(series) for series in study.series],
        "notes": list(study.notes),
    }


def _counts(series: Series) -> Plain:
    endings, rounds, grooms = zip(*series.outcomes, strict=True)
    return {
        "style": series.style,
        "players": series.players,
        "wins": sum(ending in series.winning for ending in endings),
        "endings": {ending: endings.count(ending) for ending in ENDINGS},
        "rounds": {str(length): rounds.count(length) for length in sorted(set(rounds))},
        "weddings": {suitor: grooms.count(n) for n, suitor in enumerate(SUITOR_OF.values())},
    }


def cells(series: Series) -> tuple[str, ...]:
    """One row under `HEADER`."""
    suitors = series.suitors
    return (
        series.style.capitalize(),
        str(series.players),
        f"{series.wins:.0%}",
        *(f"{series.share(ending):.0%}" for ending in ENDINGS),
        f"{series.median_rounds:g}",
        *(f"{share:.0%}" if any(suitors) else "-" for share in suitors),
    )


def sample_size(study: Study) -> str:
    return (
        f"{count(study.games, 'simulated game')} a row, seed {study.seed}; a share of them is "
        f"good to about {count(round(study.margin * 100), 'point')} either way."
    )


def as_text(study: Study) -> str:
    if not study.series:
        return "\n".join(study.notes)
    rows = [HEADER, *map(cells, study.series)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]

    def line(row: Sequence[str]) -> str:
        figures = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        return " ".join((row[0].ljust(widths[0]), *figures))

    legend = LEGEND.replace("’", "'").replace(" Rounds", "\nRounds")
    return "\n".join((*map(line, rows), "", legend, sample_size(study), *study.notes))
