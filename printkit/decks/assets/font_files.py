"""A user's font file as TrueType, which is the only kind that the PDF writer embeds."""

import io
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from printkit.inputs.files import read_bytes
from printkit.limits import FONT_BYTES
from printkit.page.fonts import Font
from printkit.problems import Place, quote, refusal

_NO_EMBEDDING = 0x0002
_FIRST_EASTERN = 0x2E80


def load_font(path: Path, all_text: Callable[[], str], place: Place) -> Font:
    data = read_bytes(path, FONT_BYTES, "a font")
    eastern = "".join(sorted(c for c in set(all_text()) if ord(c) >= _FIRST_EASTERN))
    try:
        return _font(path, data, eastern)
    except _Restricted:
        message = f"the maker of {quote(path.name)} does not allow it to be put in a PDF."
        raise refusal(place, message, "use another font, or a licensed copy of this one") from None
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause.
        message = f"{quote(path.name)} is damaged, or is not a font."
        raise refusal(place, message, "use a .ttf or .otf file") from error


class _Restricted(Exception):
    pass


@lru_cache(maxsize=16)
def _font(path: Path, data: bytes, eastern: str) -> Font:
    font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False)
    if "OS/2" in font and font["OS/2"].fsType & 0xF == _NO_EMBEDDING:
        raise _Restricted
    for needed in ("cmap", "head", "hhea", "hmtx", "maxp", "name", "post"):
        font[needed]
    if not font.getBestCmap():
        raise ValueError("no Unicode character map")
    if "glyf" not in font:
        _to_quadratic(font, eastern)
    elif font["glyf"] and font.flavor is None and not data.startswith(b"ttcf"):
        return Font(path, data)
    font.flavor, saved = None, io.BytesIO()
    font.save(saved)
    return Font(path, saved.getvalue())


def _to_quadratic(font: Any, eastern: str) -> None:
    """Replace PostScript outlines. To save time, unused CJK glyphs are left empty."""
    mapped = font.getBestCmap().items()
    wanted = {name for code, name in mapped if code < _FIRST_EASTERN or chr(code) in eastern}
    outlines, glyphs = font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        pen = TTGlyphPen(None)
        if name in wanted:
            outlines[name].draw(Cu2QuPen(pen, font["head"].unitsPerEm / 1000, True))
        glyphs[name] = pen.glyph()
    for table in ("CFF ", "CFF2", "VORG", "fvar", "avar", "HVAR", "MVAR", "STAT"):
        if table in font:
            del font[table]
    font.sfntVersion = "\0\1\0\0"
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs)
    builder.setupMaxp()
    for name, glyph in glyphs.items():
        font["hmtx"][name] = (font["hmtx"][name][0], getattr(glyph, "xMin", 0))
