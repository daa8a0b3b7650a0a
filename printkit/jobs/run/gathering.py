"""One run: gather the pieces and every problem, then write everything or nothing."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from printkit import limits
from printkit.export.writing import Batch
from printkit.inputs.records import Reading
from printkit.jobs.run.selection import Selection
from printkit.jobs.settings import Result, Settings, Written
from printkit.page.frames.pieces import Piece
from printkit.page.geometry import mm
from printkit.press.preflight import marked_as_draft, preflight
from printkit.press.sheets import Printer
from printkit.press.stock import PAPERS
from printkit.problems import NOWHERE, Place, PrintkitError, Problem, Report, refusal

if TYPE_CHECKING:
    from printkit.game import Context, Game


class Job(NamedTuple):
    """Pieces bound for one PDF, `folder/name.pdf` under the output folder, or for a vendor.

    Each of `sections` starts on a fresh leaf. `records` are kept in the PDF's catalog.
    A vendor's folder `keeps_others`, from earlier runs, when only some parts are rebuilt.
    A file `to_send` is laid out for no particular printer.
    """

    folder: str
    name: str
    title: str
    sections: Sequence[Sequence[Piece]]
    target: str = "home"
    fillable: bool = False
    to_buy: Sequence[str] = ()
    records: Mapping[str, bytes] = {}
    keeps_others: bool = False
    to_send: bool = False

    @property
    def pieces(self) -> list[Piece]:
        return [piece for section in self.sections for piece in section]


class Run:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.report, self.out = settings, Report(), Path(settings.out)
        self.reading = Reading(settings.encoding, settings.worksheet)
        self.paper = PAPERS[settings.paper]
        offset = settings.back_offset[0] * mm, settings.back_offset[1] * mm
        self.printer = Printer(
            self.paper, settings.backs, settings.flip, offset, settings.bleed * mm
        )
        self.inputs: list[Path] = []
        self.jobs: list[Job] = []
        self._texts: list[tuple[Written, str]] = []
        self._contexts: dict[str, Context[Any]] = {}
        self._fatal: set[Problem] = set()
        self._selection = Selection(self)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Go on after a refusal, to find the run's other problems. No draft excuses it."""
        try:
            yield
        except PrintkitError as error:
            self.report.add(*error.problems)
            self._fatal.update(error.problems)

    def context(self, game: "Game[Any]", data: str | Path | None = None) -> "Context[Any]":
        """The game with its data loaded: the user's files where they gave any."""
        from printkit.game import Context
        from printkit.rules.data import DataFiles

        if data or game.id not in self._contexts:
            files = DataFiles(game.data.folder, game.data.files, self.report)
            try:
                if path := data or self.settings.data:
                    files.take(Path(path), self.reading)
                loaded = game.data.load(files, self.report)
            except PrintkitError as error:
                self.report.add(*error.problems)
                raise PrintkitError(self.report.problems) from error
            if not files.usable:
                raise PrintkitError(self.report.problems)
            for name, own in files.replaced.items():
                self.report.note(Place(str(own)), f"used in place of {game.id}'s own {name}.")
            self.inputs += files.replaced.values()
            fillable = self.settings.fillable
            self._contexts[game.id] = Context(game, loaded, self.paper, fillable=fillable)
        return self._contexts[game.id]

    def inspect(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Preflight. In a draft, the pieces that fail come back marked."""
        pieces = list(pieces)
        total = sum(piece.copies for piece in pieces if piece.stock.kind != "page")
        if total > limits.CARDS:
            message = f"{total:,} cards after copies is over the limit of {limits.CARDS:,}."
            raise refusal(NOWHERE, message, "lower the quantities, or split the deck")
        found = preflight(pieces)
        self.report.add(*(problem for problems in found.values() for problem in problems))
        failed = {piece for piece, own in found.items() if any(p.severity == "error" for p in own)}
        return [marked_as_draft(piece) if piece in failed else piece for piece in pieces]

    def add(self, whole: Job) -> None:
        if (job := self._selection.apply(whole)) is None:
            return
        sections = [self.inspect(section) for section in job.sections]
        if self.settings.low_ink and job.target == "home":
            from printkit.press.low_ink import low_ink

            saved = iter(low_ink(piece for section in sections for piece in section))
            sections = [[next(saved) for _ in section] for section in sections]
        self.jobs.append(job._replace(sections=sections))

    def free_path(self, path: Path, is_the_users: Callable[[Path], bool]) -> Path:
        """`path`, or a numbered one beside it if the user's own work is there."""
        numbered = (path.with_stem(f"{path.stem}-{number}") for number in count(2))
        free = next(each for each in chain([path], numbered) if not is_the_users(each))
        if free != path:
            self.report.note(Place(str(path)), f"is yours now, so the new one is {free.name}.")
        return free

    def add_text(self, written: Written, text: str) -> None:
        self._texts.append((written, text))

    def verdict(self) -> tuple[Problem, ...]:
        """The run's problems, with errors excused in a draft; raises if any error is left."""
        problems = self.report.problems
        if self.settings.draft and set(self.settings.targets) == {"home"}:
            problems = tuple(
                replace(p, severity="warning")
                if p.severity == "error" and p not in self._fatal
                else p
                for p in problems
            )
        if any(problem.severity == "error" for problem in problems):
            raise PrintkitError(problems)
        return problems

    def finish(self) -> Result:
        from printkit.jobs.run.home import write_for_home

        with self.attempt():
            self._selection.finish()
        self.verdict()
        files: list[Written] = []
        with Batch(self.inputs) as batch:
            for job in self.jobs:
                if job.target == "home":
                    files += write_for_home(job, self, batch)
            if orders := [job for job in self.jobs if job.target != "home"]:
                from printkit.jobs.run.vendors import write_for_vendors

                files += write_for_vendors(orders, self, batch)
            for written, text in self._texts:
                batch.write(written.path, text.encode())
                files.append(written)
            problems = self.verdict()
        return Result(tuple(files), problems)
