"""A frame is an immutable size plus positioned items. Layouts make frames; exports read them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path as File
from typing import Literal, NamedTuple, TypeAlias

from printkit.page.colours import Roles, roles
from printkit.page.fonts import Font, Glyph
from printkit.page.frames.paths import Path
from printkit.page.geometry import IDENTITY, Box, Matrix, shift
from printkit.page.pictures.bitmaps import Bitmap
from printkit.page.pictures.svg.artwork import Artwork
from printkit.page.theme import Allowance, Style
from printkit.problems import NOWHERE, Place, Severity

LowInk = Literal["auto", "keep", "omit"]


class TextRun(NamedTuple):
    """Words and spaces in one font, size and colour, from `x` along the baseline `y`.

    `words` are in reading order. Fully shaped text also has its `glyphs`, from left to right.
    In other text that is justified, each word that is a space is `spacing` points wider.
    """

    x: float
    y: float
    width: float
    words: tuple[str, ...]
    font: Font
    size: float
    colour: str
    tracking: float = 0.0
    place: Place = NOWHERE
    glyphs: tuple[Glyph, ...] = ()
    spacing: float = 0.0
    allows: tuple[Allowance, ...] = ()

    @property
    def text(self) -> str:
        return "".join(self.words)

    @property
    def box(self) -> Box:
        """From the top of a capital to the foot of a descender."""
        rise = self.font.cap_height * self.size
        return Box(self.x, self.y - rise, self.width, rise + 0.2 * self.size)


class Gradient(NamedTuple):
    """Evenly spaced colours across a shape's bounds, each with its opacity.

    They run towards `angle`, in degrees clockwise from the top; with none, out from the centre.
    """

    colours: tuple[str, ...]
    opacities: tuple[float, ...]
    angle: float | None = 180


class Shape(NamedTuple):
    """A `gradient` is painted in place of the fill, which stands for it where one colour must."""

    path: Path
    fill: str | None = None
    stroke: str | None = None
    width: float = 0.6
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    even_odd: bool = False
    fill_opacity: float = 1.0
    stroke_opacity: float = 1.0
    gradient: Gradient | None = None


class Picture(NamedTuple):
    """A bitmap, or an SVG that is more than plain shapes, which exactly fills `box`.

    With an `ink`, only its outline counts, and is filled with that colour.
    A `strength` under 1 thins it with white.
    """

    source: Bitmap | Artwork
    box: Box
    ink: str | None = None
    strength: float = 1.0


class Field(NamedTuple):
    """A place to write or tick, which names a key of the model.

    A tick stands for one `option` of its key or, if that is a number, for that box of a track.
    A list shows every item under its key, joined by `separator`. A caption is never editable.
    Filling sets `value` and `shown`; `part` counts the continuations of a long answer.
    A `provisional` value is still to change: a form shows it, and paper leaves it for the pencil.
    """

    key: str
    label: str
    box: Box
    kind: Literal["text", "number", "list", "tick", "caption"]
    style: Style
    lines: int = 1
    ruled: bool = False
    separator: str = "\n"
    option: str | int | bool = True
    mark: "Frame | None" = None
    part: int = 0
    value: str | bool = ""
    shown: "Frame | None" = None
    provisional: bool = False


class Flaw(NamedTuple):
    """Something that layout could not do, left where it happened for preflight to report.

    `file` is the picture that was missing or unreadable, if that is the cause.
    """

    box: Box
    message: str
    hint: str
    place: Place = NOWHERE
    severity: Severity = "error"
    file: File | None = None


class Group(NamedTuple):
    """A frame inside another. `clip` is in the outer frame's coordinates.

    A `shared` frame is embedded once in a file however often it is placed.
    `file` is the user's picture that the group shows, if it shows one.
    A frame given as `low_ink` takes its place in low ink. A `halo` is an outline or a shadow
    that comes first in its frame, and is left out unless the rest of that frame is kept.
    """

    frame: "Frame"
    matrix: Matrix = IDENTITY
    clip: Path | None = None
    colours: Roles = ()
    shared: bool = False
    low_ink: 'LowInk | Literal["halo"] | Frame' = "auto"
    file: File | None = None
    opacity: float = 1.0


Item: TypeAlias = TextRun | Shape | Picture | Field | Flaw | Group


@dataclass(frozen=True, eq=False)
class Frame:
    """Items may reach past the size, into the bleed."""

    width: float
    height: float
    items: tuple[Item, ...] = ()

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def at(self, x: float = 0, y: float = 0, colours: Mapping[str, str] | None = None) -> Group:
        """This frame as an item of another, embedded once however often it is placed."""
        return Group(self, shift(x, y), colours=roles(colours), shared=True)

    def adding(self, items: Iterable[Item]) -> "Frame":
        return Frame(self.width, self.height, (*self.items, *items))

    @cached_property
    def kinds(self) -> frozenset[type]:
        """The types of item anywhere inside, so that a search can skip plain art."""
        found: set[type] = set(map(type, self.items))
        for item in self.items:
            if type(item) is Group:
                found |= item.frame.kinds
            elif type(item) is Field and item.shown:
                found |= item.shown.kinds
        return frozenset(found)

    def walk(self, *kinds: type, matrix: Matrix = IDENTITY) -> Iterator[tuple[Item, Matrix]]:
        """Each item of those types, answers included, with its transform to this frame."""
        for item in self.items:
            if type(item) in kinds:
                yield item, matrix
            if type(item) is Group and not item.frame.kinds.isdisjoint(kinds):
                yield from item.frame.walk(*kinds, matrix=item.matrix.then(matrix))
            elif type(item) is Field and item.shown:
                yield from item.shown.walk(*kinds, matrix=shift(*item.box[:2]).then(matrix))

    @property
    def fields(self) -> list[Field]:
        return [item for item, _ in self.walk(Field) if isinstance(item, Field)]

    @property
    def text(self) -> str:
        """All the words, in drawing order, with a space between runs."""
        runs = (item.text for item, _ in self.walk(TextRun) if isinstance(item, TextRun))
        return " ".join(" ".join(runs).split())


def group(
    items: Iterable[Item],
    matrix: Matrix = IDENTITY,
    *,
    clip: Path | None = None,
    colours: Mapping[str, str] | None = None,
    low_ink: LowInk | Frame = "auto",
) -> Group:
    """Items transformed, clipped, recoloured or treated in low ink together."""
    return Group(Frame(0, 0, tuple(items)), matrix, clip, roles(colours), low_ink=low_ink)
