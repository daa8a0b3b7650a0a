"""Anyone's deck from a table."""

import os
from collections.abc import Iterable, Mapping
from itertools import product
from pathlib import Path

from printkit.decks.columns.cards import deck_name
from printkit.decks.deck import Deck, DeckOptions, deck_pieces
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.jobs.tables import Source, find_table, load_decks
from printkit.problems import Place, refusal


def deck(
    table: str | Path | Source,
    *,
    template: str | Path | None = None,
    size: str | None = None,
    shape: str | None = None,
    landscape: bool = False,
    columns: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    box: bool = False,
    box_title: str | None = None,
    box_depth: float | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Write the cards in a spreadsheet, or in a YAML or JSON list, from a file or an address;
    or a folder of finished pictures.

    `template` is a built-in name or a file. `columns` gives roles their headers.
    `box_depth` is the deck's thickness in millimetres; it and `box_title` each ask for a `box`.
    """
    if box_depth is not None and box_depth <= 0:
        raise refusal(Place("--box-depth"), "a deck has some thickness.", "measure it, as in 24mm")
    run = Run(settings)
    pairs = tuple(columns.items() if isinstance(columns, Mapping) else columns)
    with run.attempt():
        options = DeckOptions(template, size, landscape, pairs, shape=shape)
        source = find_table(table, settings)
        decks, stem, path = load_decks(run, source, options), source.path.stem, source.file
        stem = path.resolve().name if os.path.isdir(path) else stem  # noqa: PTH112
        for (inner, loaded), target in product(decks.items(), dict.fromkeys(settings.targets)):
            pieces, lettering, sheet = loaded.pieces, loaded.lettering, loaded.worksheet
            # Windows drops a folder's last dots and spaces, and `..` would leave the output folder.
            folder = f"decks/{stem.rstrip('. ') or 'deck'}/{inner}".rstrip("/")
            title = f"{stem}: {sheet}" if inner else stem
            run.add(PrintJob(folder, "cards", title, [pieces], target, table=path, worksheet=sheet))
            if pieces and (box or box_title or box_depth):
                from printkit.decks.tuck_box import deck_box

                name = box_title or (sheet if inner else deck_name(stem))
                # A table called cards.csv has no name to show.
                shown = box_title or ("" if name.casefold() in ("cards", "card", "deck") else name)
                made = deck_box(shown, pieces, lettering, box_depth, loaded.back_pattern)
                nets = made.pieces(target, run.paper)
                run.add(PrintJob(folder, "box", f"{name}: box", [nets], target))
    return write_run(run)


def load_deck(run: Run, table: Path, options: DeckOptions) -> Deck:
    # --only may name any row by its number.
    options = options._replace(each_row=bool(run.settings.only))
    loaded = deck_pieces(table, run.report, options, run.reading)
    run.inputs += loaded.files
    return loaded
