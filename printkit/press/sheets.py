"""Sheets of paper, and how the home printer is set up."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from printkit.limits import MEASURED_BACK_OFFSET
from printkit.page import Answers, Box, Matrix, Pen, Piece, mm, shift, turn
from printkit.page.frames.frame import Frame, Group
from printkit.press.stock import A4, Paper
from printkit.problems import NOWHERE, refusal

Backs = Literal["duplex", "manual", "fold", "none"]
Flip = Literal["long", "short"]
Marks = Literal["corners", "lines", "none"]


class Printer(NamedTuple):
    """`back_offset` is right and down on the portrait sheet, seen from the back."""

    paper: Paper = A4
    backs: Backs = "duplex"
    flip: Flip = "long"
    back_offset: tuple[float, float] = (0, 0)
    bleed: float = 0
    marks: Marks = "corners"


class Page(NamedTuple):
    """One page of a PDF. `answers` fill its fields; `trim` is for a print shop.

    `headings` are as a piece's, and take the place of the `bookmark`.
    """

    frame: Frame
    bookmark: str = ""
    answers: Answers | None = None
    trim: Box | None = None
    headings: tuple[tuple[int, str], ...] | None = None


class Sheet(NamedTuple):
    """One leaf. `finishing` says what to do with it after printing."""

    front: Page
    back: Page | None = None
    finishing: str = ""


def placed(piece: Piece, side: Frame, box: Box, bleed: float = 0, *, shared: bool = False) -> Group:
    """One side of a piece in its theme's colours, with its trim at `box`."""
    clip = Pen().rect(box.inset(-bleed)).path()
    return Group(side, shift(box.x, box.y), clip, piece.theme.roles, shared)


def for_the_flip(back: Frame, printer: Printer, used: Sequence[Box] = ()) -> Frame:
    """Turns and shifts a back for the printer. `back` assumes a flip like a book's page.

    The offset may not push any of the `used` boxes off the paper.
    """
    landscape = back.width > back.height
    matrix = turn(180, back.box.centre) if landscape == (printer.flip == "long") else Matrix()
    right, down = printer.back_offset
    # Printers turn a landscape page anticlockwise, so its top lies along the sheet's left edge.
    matrix = matrix.then(shift(-down, right) if landscape else shift(right, down))
    # What is left of the margin after the largest offset that the test page can measure.
    paper = back.box.inset(printer.paper.margin - printer.paper.give - MEASURED_BACK_OFFSET * mm)
    if (right or down) and not all(paper.contains(matrix.box(box)) for box in used):
        message = (
            f"a back offset of {right / mm:g},{down / mm:g} mm "
            f"pushes the backs off {printer.paper.name} paper, or to its very edge."
        )
        hint = (
            f"up to {MEASURED_BACK_OFFSET} mm each way always fits; "
            "measure again with `printkit calibrate`, or use --backs fold"
        )
        raise refusal(NOWHERE, message, hint)
    return back if matrix == Matrix() else Frame(back.width, back.height, (Group(back, matrix),))


def is_two_sided(sheets: Sequence[Sheet]) -> bool:
    return any(sheet.back for sheet in sheets)


def backs_of(sheets: Sequence[Sheet]) -> list[Page]:
    """A page behind every front, blank if need be, so that each front starts a fresh leaf."""
    return [s.back or Page(Frame(s.front.frame.width, s.front.frame.height)) for s in sheets]


def in_order(sheets: Sequence[Sheet]) -> list[Page]:
    """The pages for a duplex printer; or, if no sheet has a back, just the fronts."""
    if not is_two_sided(sheets):
        return [sheet.front for sheet in sheets]
    pages = [p for s, back in zip(sheets, backs_of(sheets), strict=True) for p in (s.front, back)]
    return pages if sheets[-1].back else pages[:-1]
