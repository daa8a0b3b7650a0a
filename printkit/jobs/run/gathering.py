"""The first half of a run: gathering its pieces and every problem. Nothing is written here."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from printkit import limits
from printkit.inputs.records import Reading
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.selection import Selection
from printkit.jobs.settings import Settings
from printkit.page import Piece, mm
from printkit.press.low_ink import low_ink
from printkit.press.preflight import marked_as_draft, preflight
from printkit.press.scaling import on_the_sheet, page_scale
from printkit.press.sheets import Printer
from printkit.press.stock import find_paper
from printkit.problems import (
    NOWHERE,
    DoesNotFit,
    Place,
    PrintkitError,
    Problem,
    Report,
    quote,
    refusal,
)

if TYPE_CHECKING:
    from printkit.game import Context, Game


class Run:
    def __init__(self, settings: Settings) -> None:
        self.settings, self.report, self.out = settings, Report(), Path(settings.out)
        self.reading = Reading(settings.encoding, next(reversed(settings.worksheets), None))
        self.paper = find_paper(settings.paper)
        if settings.margin is not None:
            self.paper = self.paper._replace(margin=settings.margin * mm, give=0)
        offset = settings.back_offset[0] * mm, settings.back_offset[1] * mm
        self.printer = Printer(
            self.paper, settings.backs, settings.flip, offset, settings.bleed * mm, settings.marks
        )
        self.inputs: list[Path] = []
        self.jobs: list[PrintJob] = []
        self._contexts: dict[str, Context[Any]] = {}
        self._fatal: set[Problem] = set()
        self.selection = Selection(settings, self.report)
        # The PDF that this run's cards or sheets are compared with.
        self.since = self.selection.since

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Go on after a refusal, to find the other problems. It stays an error even in a draft."""
        try:
            yield
        except PrintkitError as error:
            self.report.add(*error.problems)
            self._fatal.update(error.problems)

    def context(self, game: "Game[Any]", data: str | Path | None = None) -> "Context[Any]":
        """The game with its data loaded: the user's files where they gave any."""
        # A deck has no game, and these take 30 ms to import.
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
            self.inputs += [*game.files, *files.replaced.values()]
            self._contexts[game.id] = Context(
                game,
                loaded,
                self.paper,
                fillable=self.settings.fillable,
                report=self.report,
                inputs=self.inputs,
                reading=self.reading,
            )
        return self._contexts[game.id]

    def refuse_too_many_sheets(self, characters: int) -> None:
        """Call before the work of rolling them or laying them out."""
        kind = "fillable sheets" if self.settings.fillable else "sheets"
        most = limits.FILLABLE_SHEETS if self.settings.fillable else limits.SHEETS
        if characters > most:
            message = (
                f"{kind} for {characters:,} characters are over the limit of {most:,} in a run."
            )
            raise refusal(NOWHERE, message, "do them in several runs")

    def inspect(self, pieces: Iterable[Piece]) -> list[Piece]:
        """Preflight. In a draft, the pieces that fail come back marked."""
        pieces = list(pieces)
        total = sum(piece.copies for piece in pieces if piece.stock.kind != "page")
        if total > limits.CARDS:
            message = f"{total:,} cards after copies is over the limit of {limits.CARDS:,}."
            raise refusal(NOWHERE, message, "lower the quantities, or split the deck")
        found = preflight(pieces)
        self._refuse_small_paper(found)
        self.report.add(*(problem for problems in found.values() for problem in problems))
        failed = {piece for piece, own in found.items() if any(p.severity == "error" for p in own)}
        return [marked_as_draft(piece) if piece in failed else piece for piece in pieces]

    def _refuse_small_paper(self, found: Mapping[Piece, list[Problem]]) -> None:
        """One error for the paper, in place of one for each thing that a page has no room for."""
        for piece, own in found.items() if self.paper.is_small and not self.settings.draft else ():
            in_layout = any(p.severity == "error" and p.place == Place(piece.name) for p in own)
            if in_layout and piece.stock in (self.paper.page, self.paper.landscape):
                message = f"{quote(piece.name)} needs more room than {self.paper.name} paper has."
                hint = "use --paper a4 or --paper letter"
                raise DoesNotFit([Problem("error", NOWHERE, message, hint)])

    def _on_sheets(self, pieces: list[Piece]) -> list[Piece]:
        scaled = [on_the_sheet(piece, self.paper) for piece in pieces]
        if scaled != pieces:
            message = (
                f"whole pages are drawn at {page_scale(self.paper):.0%}, to suit the paper and its "
                "margin. Cards and other pieces keep their size."
            )
            self.report.note(Place(self.paper.name), message)
        return scaled

    def add(self, whole: PrintJob) -> None:
        if not whole.target:
            asked = [target for target in ("home", "png") if target in self.settings.targets]
            for target in asked or ["home"]:
                self.add(whole._replace(target=target, keeps_others=True))
            return
        if (job := self.selection.apply(whole)) is None:
            return
        sides = (side for piece in job.pieces for side in piece.sides if job.fillable)
        if (fields := sum(len(side.fields) for side in sides)) > limits.FORM_FIELDS:
            message = f"{fields:,} fields is over the limit of {limits.FORM_FIELDS:,} in a form."
            raise refusal(Place(job.name), message, "do them in several runs, or not as a form")
        sections = [self._on_sheets(self.inspect(section)) for section in job.sections]
        if self.settings.low_ink and job.target == "home":
            saved = iter(low_ink(piece for section in sections for piece in section))
            sections = [[next(saved) for _ in section] for section in sections]
        self.jobs.append(job._replace(sections=sections))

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
