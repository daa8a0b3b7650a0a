"""What a preview shows: a table's deck or a game's parts, and the files that they come from."""

from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from printkit.decks.deck import NO_SET_UP, DeckOptions
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.tables.table import TABLE_SUFFIXES
from printkit.inputs.web import is_address
from printkit.jobs.registry import find_game
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import Settings
from printkit.jobs.tables import Source, find_table, load_decks
from printkit.page.frames.pieces import Piece
from printkit.page.pictures.photo import picture_files
from printkit.problems import NOWHERE, Place, Problem, refusal


class Snapshot(NamedTuple):
    """`parts` is empty if the files could not be used at all."""

    parts: dict[str, list[Piece]]
    problems: tuple[Problem, ...]
    files: list[Path]


@dataclass
class Subject:
    """A `table` or, if there is none, the game of that `name`.

    A table from an `address` is `fetched` once, and not again until `refetch`.
    """

    name: str
    table: Path | None
    options: DeckOptions
    settings: Settings
    address: str = ""
    fetched: Source | None = None

    def refetch(self) -> None:
        """The next layout fetches the table again."""
        self.fetched = None

    @property
    def named_files(self) -> list[Path]:
        named = (self.table, self.options.template, self.settings.data)
        return [Path(name) for name in named if name and Path(name).exists()]

    @property
    def homes(self) -> list[Path]:
        homes = [path if path.is_dir() else path.parent for path in self.named_files]
        return [Path(), *homes] if self.address else homes

    def lay_out(self) -> Snapshot:
        run, parts = Run(self.settings), {}
        with run.attempt():
            parts = self._parts(run)
        pictures = picture_files(s for part in parts.values() for p in part for s in p.sides)
        files = [*([self.table] if self.table else []), *self.named_files, *run.inputs, *pictures]
        return Snapshot(parts, run.report.problems, list(dict.fromkeys(files)))

    def _parts(self, run: Run) -> dict[str, list[Piece]]:
        if self.table:
            source = self.fetched or find_table(self.address or self.table, self.settings)
            self.fetched = source._replace(is_fresh=False)
            decks = load_decks(run, source, self.options)
            return {sheet or "cards": deck.pieces for sheet, deck in decks.items()}
        context = run.context(find_game(self.name))
        parts = {part.name: list(part.pieces(context)) for part in context.game.parts}
        return dict(sorted(parts.items(), key=lambda part: part[0] != "cards"))


def find_subject(typed: str, options: DeckOptions, settings: Settings) -> Subject:
    """Raises for mistakes in the command itself, which editing a file cannot fix."""
    path = Path(typed)
    is_named_so = is_address(typed) or path.suffix.lower() in TABLE_SUFFIXES | DOCUMENT_SUFFIXES
    if is_named_so or path.is_file():
        if settings.data:
            hint = "name the game instead: printkit preview GAME --data FILE"
            raise refusal(NOWHERE, "--data is for a game, and this is a table.", hint)
        if is_address(typed):
            fetched = find_table(typed, settings)
            return Subject(fetched.path.name, fetched.path, options, settings, typed, fetched)
        subject = Subject(path.name, path, options, settings)
    elif options != NO_SET_UP:
        message = "--template, --size, --landscape and --column are for a table."
        raise refusal(NOWHERE, message, "leave them out, or name your table's file")
    else:
        subject = Subject(find_game(typed).id, None, options, settings)
    if (source := subject.table or settings.data) and not Path(source).exists():
        raise refusal(Place(str(source)), "there is no such file.", "check its name and folder")
    return subject
