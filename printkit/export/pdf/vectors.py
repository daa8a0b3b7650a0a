"""Artwork as vectors: svg2pdf makes a page of it, which is copied in as a form."""

import io
from functools import lru_cache
from typing import Any

from printkit.export.pdf.objects import PdfFile
from printkit.page.pictures.svg.artwork import Artwork

_SIDE = 1000


def as_form(file: PdfFile, artwork: Artwork, colours: tuple[str, ...]) -> str | None:
    """None if svg2pdf fails on it, or has no build for this computer."""
    try:
        import svg2pdf_py
    except ImportError:
        return None
    from pypdf import PdfReader

    if not (pdf := _converted(svg2pdf_py, artwork, colours)):
        return None
    page: Any = PdfReader(io.BytesIO(pdf)).pages[0]
    width, height, copy = page.mediabox.width, page.mediabox.height, _Copier(file)
    entries = {
        "Subtype": "/Form",
        "BBox": f"[0 0 {width} {height}]",
        "Matrix": f"[{1 / width:.10f} 0 0 {1 / height:.10f} 0 0]",
        "Resources": copy.source(page.raw_get("/Resources")),
        # Isolated, so that its blend modes see only the drawing, as in a browser.
        "Group": "<</S /Transparency /I true /CS /DeviceRGB>>",
    }
    # A form inherits these from whatever was drawn before it.
    defaults = b"0 g 0 G 1 w 0 J 0 j 10 M [] 0 d\n"
    return file.stream(entries, defaults + page.get_contents().get_data())


@lru_cache(maxsize=100)
def _converted(svg2pdf: Any, artwork: Artwork, colours: tuple[str, ...]) -> bytes | None:
    fonts = svg2pdf.FontDatabase()
    for path in artwork.fonts:
        fonts.load_font_file(str(path))
    scale = _SIDE / max(artwork.width, artwork.height)
    size = max(1, round(artwork.width * scale)), max(1, round(artwork.height * scale))
    document = artwork.document(size, dict(zip(artwork.colours, colours, strict=True)))
    try:
        options = svg2pdf.ConversionOptions(embed_text=False)
        return bytes(svg2pdf.svg_to_pdf(document, fonts, options))
    except (KeyboardInterrupt, SystemExit):
        raise
    except BaseException:  # A panic in Rust is not an Exception.
        return None


class _Copier:
    """Writes another file's objects into ours, in an order that depends only on their content."""

    def __init__(self, file: PdfFile) -> None:
        self.file = file
        self.references: dict[int, str] = {}

    def source(self, thing: Any) -> str:
        if hasattr(thing, "idnum"):
            if thing.idnum not in self.references:
                self.references[thing.idnum] = self._object(thing.get_object())
            return self.references[thing.idnum]
        if isinstance(thing, dict):
            pairs = (f"{key} {self.source(value)}" for key, value in sorted(thing.items()))
            return f"<<{' '.join(pairs)}>>"
        if isinstance(thing, list):
            return f"[{' '.join(map(self.source, thing))}]"
        thing.write_to_stream(written := io.BytesIO())
        return written.getvalue().decode("latin-1")

    def _object(self, thing: Any) -> str:
        if not hasattr(thing, "get_data"):
            return self.file.put(self.file.reserve(), self.source(thing))
        # pypdf leaves a JPEG as it is, and undoes any other filter.
        dropped = () if thing.get("/Filter") == "/DCTDecode" else ("/Filter", "/DecodeParms")
        entries = {k[1:]: self.source(v) for k, v in sorted(thing.items()) if k not in dropped}
        return self.file.stream(entries, thing.get_data())
