"""The choices that every job shares, and what every job gives back."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, get_args

from printkit.limits import BACK_OFFSET, LEAST_DPI, MOST_DPI
from printkit.page import mm
from printkit.press.stock import find_paper
from printkit.press.vendors import DPI
from printkit.problems import NOWHERE, Problem, quote, refusal, suggest

MarksName = Literal["corners", "lines", "none"]
BacksName = Literal["duplex", "manual", "fold", "none"]
FlipName = Literal["long", "short"]
Target = Literal["home", "shop", "gamecrafter", "mpc", "tts", "png"]
Progress = Callable[[Sequence[Any], str], Iterable[Any]]


@dataclass(frozen=True, kw_only=True)
class Settings:
    """The command line's shared options. Lengths are in millimetres.

    `progress` wraps each long loop: it is given the items and a label, and yields the items.
    """

    out: str | Path = "output"
    paper: str = "a4"
    low_ink: bool = False
    backs: BacksName = "duplex"
    flip: FlipName = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    targets: Sequence[Target] = ("home",)
    base_url: str | None = None
    draft: bool = False
    fillable: bool = False
    data: str | Path | None = None
    encoding: str | None = None
    worksheet: str | Sequence[str] | None = None
    only: Sequence[str] = ()
    since: str | Path | None = None
    stamp: str | None = None
    progress: Progress = lambda items, label: items
    margin: float | None = None
    marks: MarksName = "corners"

    @property
    def worksheets(self) -> tuple[str, ...]:
        named = self.worksheet
        return (named,) if isinstance(named, str) else tuple(named or ())

    dpi: int = DPI

    def __post_init__(self) -> None:
        chosen = [(self.marks, MarksName), (self.backs, BacksName), (self.flip, FlipName)]
        for value, kind in [*chosen, *((target, Target) for target in self.targets)]:
            if value not in get_args(kind):
                hint = suggest(str(value), get_args(kind))
                raise refusal(NOWHERE, f"{quote(value)} is not a choice here.", hint)
        paper = find_paper(str(self.paper))
        if not 0 <= (self.margin or 0) <= (most := int(paper.width / mm / 5)):
            message = f"a margin of {self.margin:g} mm does not suit {paper.name} paper."
            raise refusal(NOWHERE, message, f"give the edge that does not print: 0 to {most} mm")
        if not LEAST_DPI <= self.dpi <= MOST_DPI:
            message = f"{self.dpi:,} dpi is outside the limit of {LEAST_DPI} to {MOST_DPI:,}."
            raise refusal(NOWHERE, message, "100 suits a chat, and 300 a printed rulebook")
        if self.bleed < 0:
            raise refusal(NOWHERE, "a bleed cannot be negative.", "give 0 or more")
        if not all(abs(length) <= BACK_OFFSET for length in self.back_offset):
            typed = "{:g},{:g}".format(*self.back_offset)
            message = f"a back offset of {typed} mm is over the limit of {BACK_OFFSET} mm each way."
            hint = "read X and Y from the page that `printkit calibrate` prints, as in 1.5,-2"
            raise refusal(NOWHERE, message, hint)


DEFAULTS = Settings()


@dataclass(frozen=True)
class Written:
    """A file or folder that a job wrote. `advice` says how to print or use it."""

    path: Path
    description: str = ""
    advice: str = ""
    pages: int = 0


@dataclass(frozen=True)
class Result:
    """`data` is what `--json` prints, and `text` what a command prints for people to read."""

    files: tuple[Written, ...] = ()
    problems: tuple[Problem, ...] = ()
    characters: tuple[Mapping[str, Any], ...] = ()
    data: Mapping[str, Any] = field(default_factory=dict)
    text: str = ""

    @property
    def ok(self) -> bool:
        return not any(problem.severity == "error" for problem in self.problems)
