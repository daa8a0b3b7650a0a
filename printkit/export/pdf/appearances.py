"""Where each form field stands, and how its answer looks.

reportlab draws every answer, so that it shows in any script with no click. The drawings go on one
extra page at the end, from which forms.py takes them.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from printkit.export.pdf.painting import Painter, Step, XObject, numbers
from printkit.page.colours import Palette
from printkit.page.fields.handwriting import tick_mark
from printkit.page.frames.frame import Field, Frame, Group
from printkit.page.frames.pieces import Answers
from printkit.page.geometry import IDENTITY, Box, Matrix
from printkit.press.sheets import Page


class Widget(NamedTuple):
    """A field on a page. `matrix` leads to the page's own upward coordinates.

    `shown` and `blank` number its appearances, in the order in which the extra page draws them.
    """

    field: Field
    answers: Answers
    page: int
    matrix: Matrix
    palette: Palette
    shown: int
    blank: int


def draw_widgets(pages: Sequence[Page], painter: Painter) -> list[Widget]:
    """Every page's widgets, in tab order."""
    drawn: dict[XObject, int] = {}

    def appearance(frame: Frame | None, box: Box, matrix: Matrix, palette: Palette) -> int:
        # A turned field gets a turned drawing, which the viewer fits to the widget.
        turn = Matrix(matrix.a, matrix.b, matrix.c, matrix.d, 0, 0)
        turned = turn.box(Box(0, 0, box.width, box.height))
        steps: list[Step] = []
        if frame:
            start = f"/Tx BMC q {numbers(*turn[:4], -turned.x, -turned.y)} cm"
            steps = [start, *painter.paint(frame, palette), "Q EMC"]
        xobject = painter.xobject(steps, Box(0, 0, turned.width, turned.height))
        return drawn.setdefault(xobject, len(drawn))

    widgets = []
    for number, page in enumerate(pages):
        if page.answers is None:
            continue
        upwards = Matrix(1, 0, 0, -1, 0, page.frame.height)
        for field, matrix, palette in _fields(page.frame, IDENTITY, painter.palette):
            matrix = matrix.then(upwards)
            answer = tick_mark(field) if field.kind == "tick" else field.shown
            shown, blank = (appearance(f, field.box, matrix, palette) for f in (answer, None))
            widgets.append(Widget(field, page.answers, number, matrix, palette, shown, blank))
    if widgets:
        painter.draw(drawn)
        painter.canvas.showPage()
    return widgets


def _fields(
    frame: Frame, matrix: Matrix, palette: Palette
) -> Iterator[tuple[Field, Matrix, Palette]]:
    for item in frame.items:
        if isinstance(item, Field) and item.kind != "caption":
            yield item, matrix, palette
        elif isinstance(item, Group) and Field in item.frame.kinds:
            yield from _fields(item.frame, item.matrix.then(matrix), palette.within(item.colours))
