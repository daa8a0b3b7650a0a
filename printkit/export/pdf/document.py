"""Pages to a PDF. The same pages always give the same bytes."""

import io
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import closing
from itertools import chain
from typing import Any, BinaryIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from printkit import __version__
from printkit.export.pdf.appearances import Widget, draw_widgets
from printkit.export.pdf.fonts import FONT_NAME
from printkit.export.pdf.painting import Painter, numbers
from printkit.export.pdf.pictures import Variant, prepared
from printkit.export.pdf.seal import seal
from printkit.page.geometry import Box
from printkit.press.sheets import Flip, Page

Track = Callable[[Sequence[Page]], Iterable[Page]]

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}

# ASCII85 makes every stream a quarter larger, for the sake of seven-bit mail.
rl_config.useA85 = 0


def write_pdf(
    file: BinaryIO,
    pages: Sequence[Page],
    title: str,
    *,
    flip: Flip | None = None,
    fillable: bool = False,
    records: Mapping[str, bytes] | None = None,
    track: Track = iter,
) -> None:
    """`file` is empty, and open to read and write. `flip` is how it prints on both sides, if it
    does. `records` are kept as streams, under those keys of its catalog. `track` may show progress.
    """
    pdf, widgets, pictures = _drawn(pages, title, flip, fillable, track)
    if widgets or records or pictures:
        with closing(prepared(pictures, (page.frame for page in pages))) as rest:
            # Asking for the first picture sets other cores to work on the next ones.
            images = chain([next(rest)], rest) if pictures else None
            # pypdf takes a tenth of a second to import, and most files do not need it.
            from printkit.export.pdf.amending import write_amended

            write_amended(file, pdf, widgets, records or {}, images)
    else:
        file.write(pdf)
    seal(file)


def render_pdf(pages: Sequence[Page], title: str, **options: Any) -> bytes:
    """What `write_pdf` writes, for a file that is small enough to hold."""
    write_pdf(file := io.BytesIO(), pages, title, **options)
    return file.getvalue()


def _drawn(
    pages: Sequence[Page], title: str, flip: Flip | None, fillable: bool, track: Track
) -> tuple[bytes, list[Widget], list[Variant]]:
    # Without an initial font of our own, every file would name Helvetica and not embed it.
    canvas = Canvas(
        io.BytesIO(), pdfVersion=(1, 7), invariant=1, pageCompression=1, initialFontName=FONT_NAME
    )
    canvas.setTitle(_encodable(title))
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator(f"printkit {__version__}")
    preferences = {"PrintScaling": "None", "Duplex": _DUPLEX[flip], "DisplayDocTitle": "true"}
    for preference, value in preferences.items():
        canvas.setViewerPreference(preference, value)
    painter = Painter(canvas, fillable)
    for number, page in enumerate(track(pages)):
        _draw_page(page, f"page{number}", painter)
    widgets = draw_widgets(pages, painter) if fillable else []
    pictures = painter.make_room_for_pictures()
    return canvas.getpdfdata(), widgets, pictures


def _draw_page(page: Page, key: str, painter: Painter) -> None:
    canvas, frame = painter.canvas, page.frame

    def corners(box: Box) -> tuple[float, float, float, float]:
        return box.x, frame.height - box.bottom, box.right, frame.height - box.y

    canvas.setPageSize((frame.width, frame.height))
    canvas.setBleedBox(page.trim and corners(frame.box))
    canvas.setTrimBox(page.trim and corners(page.trim))
    painter.draw([f"1 0 0 -1 0 {numbers(frame.height)} cm", *painter.paint(frame, painter.palette)])
    named = [(0, page.bookmark)] if page.bookmark else []
    for number, (level, words) in enumerate(named if page.headings is None else page.headings):
        canvas.bookmarkPage(own := f"{key}.{number}" if number else key)
        canvas.addOutlineEntry(_encodable(words[:200]), own, level)
    canvas.showPage()


def _encodable(text: str) -> str:
    """A file's name may have bytes that are no character."""
    return text.encode("utf-8", "replace").decode()
