"""A study as data and as a table."""

from collections.abc import Sequence
from typing import Any

from printkit.rules import count

from ..model import SUITOR_OF
from .study import ENDINGS, STYLES, Series, Study

REPORT_FORMAT = 1
_FEWEST_WEDDINGS = 100

HEADER = (
    *("Table", "Players", "Wins"),
    *("Great", "Fine", "Bad", "Death", "Flags", "Stopped", "Rounds"),
    *(suitor.capitalize() for suitor in SUITOR_OF.values()),
)
LEGEND = (
    "Great to Death: the groom’s token. Flags: lost to Death Flags. Rounds: the median. "
    f"Suitors: share of weddings, if {_FEWEST_WEDDINGS} or more."
)


def as_data(study: Study) -> dict[str, Any]:
    """The results as counts of games, which avoids rounding."""
    return {
        "format": REPORT_FORMAT,
        "seed": study.seed,
        "games": study.games,
        "tables": [_counts(series) for series in study.series],
        "notes": list(study.notes),
    }


def _counts(series: Series) -> dict[str, Any]:
    endings, rounds, grooms = zip(*series.outcomes, strict=True)
    return {
        "style": series.style,
        "players": series.players,
        "wins": sum(ending in series.winning for ending in endings),
        "endings": {ending: endings.count(ending) for ending in ENDINGS},
        "rounds": {str(length): rounds.count(length) for length in sorted(set(rounds))},
        "weddings": {suitor: grooms.count(n) for n, suitor in enumerate(SUITOR_OF.values())},
    }


def rows(study: Study) -> list[tuple[str, ...]]:
    """The rows under `HEADER`: each style at each size of table, then at all of them."""
    found = []
    for style in STYLES:
        found += [_cells(series, str(series.players)) for series in study.of(style)]
        if len(study.of(style)) > 1:
            found.append(_cells(study.pooled(style), "all"))
    return found


def _cells(series: Series, players: str) -> tuple[str, ...]:
    enough = series.weddings >= _FEWEST_WEDDINGS
    return (
        series.style.capitalize(),
        players,
        f"{series.wins:.0%}",
        *(f"{series.share(ending):.0%}" for ending in ENDINGS),
        f"{series.median_rounds:g}",
        *(f"{share:.0%}" if enough else "-" for share in series.suitors),
    )


def sample_size(study: Study) -> str:
    return (
        f"{count(study.games, 'simulated game')} at each table, seed {study.seed}. "
        f"Chance may move a share by {count(round(study.margin * 100), 'point')}."
    )


def verdict(study: Study) -> str:
    """Whether a designer should read anything into the suitors' shares."""
    careful = study.pooled("careful")
    if careful.weddings < _FEWEST_WEDDINGS:
        return "Too few weddings to compare the suitors."
    if careful.suitors_are_level:
        return "The suitors look level: chance could explain the gaps."
    return "The suitors are not level: chance is unlikely to explain the gaps."


def as_text(study: Study) -> str:
    if not study.series:
        return "\n".join(study.notes)
    grid = [HEADER, *rows(study)]
    widths = [max(map(len, column)) for column in zip(*grid, strict=True)]

    def line(row: Sequence[str]) -> str:
        figures = (cell.rjust(width) for cell, width in zip(row[1:], widths[1:], strict=True))
        return " ".join((row[0].ljust(widths[0]), *figures))

    legend = LEGEND.replace("’", "'").replace(" Rounds", "\nRounds")
    return "\n".join(
        (*map(line, grid), "", legend, sample_size(study), verdict(study), *study.notes)
    )
