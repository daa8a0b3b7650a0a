"""What a gallery shows: a table's deck or a game's parts, and the files that they come from."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from printkit.decks.deck import NO_SET_UP, DeckOptions
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.tables.table import TABLE_SUFFIXES
from printkit.inputs.web import is_address
from printkit.jobs.registry import find_game, game_file, game_ids
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings
from printkit.jobs.tables import Source, find_table, load_decks
from printkit.page.frames.pieces import Piece
from printkit.page.pictures.photo import picture_files
from printkit.problems import NOWHERE, DoesNotFit, Place, refusal

Parts = dict[str, list[Piece]]
# What a screen needs besides the pieces, as JSON.
Facts = dict[str, Any]


class Snapshot(NamedTuple):
    """`parts` is empty if the files could not be used at all."""

    run: Run
    parts: Parts
    facts: Facts
    files: list[Path]


@dataclass(frozen=True)
class Subject:
    """`parts` lays the pieces out, and may add facts even if it then fails.

    The user's paths start beside the `named` files. `others` are watched as well.
    `fetch` gets a table from the web again.
    """

    name: str
    parts: Callable[[Run, Facts], Parts]
    settings: Callable[[], Settings]
    named: Sequence[Path] = ()
    others: Sequence[Path] = ()
    fetch: Callable[[], object] = lambda: None

    @property
    def homes(self) -> list[Path]:
        return [path if path.is_dir() else path.parent for path in self.named]

    def lay_out(self) -> Snapshot:
        run, parts, facts = Run(self.settings()), Parts(), Facts()
        with run.attempt():
            parts = self.parts(run, facts)
        pictures = picture_files(s for part in parts.values() for p in part for s in p.sides)
        files = [*self.named, *self.others, *run.inputs, *pictures]
        return Snapshot(run, parts, facts, list(dict.fromkeys(files)))


def game_parts(name: str, run: Run, facts: Facts) -> Parts:
    context, parts = run.context(find_game(name)), Parts()
    game = context.game
    facts |= {"title": game.title, "summaries": {part.name: part.summary for part in game.parts}}
    for part in game.parts:
        try:
            parts[part.name] = list(part.pieces(context))
        except DoesNotFit as error:
            run.report.add(*error.problems)
    return parts


class LiveTable:
    """A file, or a link. A link is fetched once, and then only when the user asks.

    A link's pictures start at `home`.
    """

    def __init__(self, typed: str | Path, home: Path = Path()) -> None:
        self.typed, self._home = typed, home
        self._source: Source | None = None
        self._fetched = 0.0

    def fetch(self, settings: Settings) -> Source:
        found = find_table(self.typed, settings)
        self._source, self._fetched = found._replace(path=self._home / found.path), time.time()
        return self._source

    def source(self, settings: Settings, facts: Facts) -> Source:
        source = self._source or self.fetch(settings)
        if is_address(self.typed):
            facts |= {"title": source.path.name, "fetched": self._fetched}
        # Its copy for use offline needs keeping only once.
        self._source = source._replace(is_fresh=False)
        return source


def find_subject(typed: str, options: DeckOptions, settings: Settings) -> Subject:
    """What `preview` shows. Raises for mistakes in the command, which no save can mend."""
    path, is_link = Path(typed), is_address(typed)
    is_table = path.suffix.lower() in TABLE_SUFFIXES | DOCUMENT_SUFFIXES or path.exists()
    if is_link or (is_table and typed not in game_ids() and not game_file(typed)):
        if settings.data:
            hint = "name the game instead: printkit preview GAME --data FILE"
            raise refusal(NOWHERE, "--data is for a game, and this is a table.", hint)
        table = LiveTable(typed if is_link else _existing(path))
        fetch = partial(table.fetch, settings)
        name = fetch().path.name

        def parts(run: Run, facts: Facts) -> Parts:
            decks = load_decks(run, table.source(settings, facts), options)
            return {sheet or "cards": deck.pieces for sheet, deck in decks.items()}

        named = [Path() if is_link else path, *filter(Path.is_file, [Path(options.template or "")])]
        return Subject(name, parts, lambda: settings, named, fetch=fetch)
    if options != NO_SET_UP:
        message = "--template, --size, --shape, --landscape and --column are for a table."
        raise refusal(NOWHERE, message, "leave them out, or name your table's file")
    data = _existing(Path(settings.data)) if settings.data else None
    own = [each for each in (data, game_file(typed)) if each]
    name = typed if game_file(typed) else find_game(typed).id
    return Subject(name, partial(game_parts, typed), lambda: settings, own)


def _existing(path: Path) -> Path:
    if not path.exists():
        raise refusal(Place(str(path)), "there is no such file.", "check its name and folder")
    return path
