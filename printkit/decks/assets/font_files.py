"""A user's font file as TrueType, which is the only kind that the PDF writer embeds."""

import io
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from typing import Any

import uharfbuzz
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.cu2quPen import Cu2QuPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont

from printkit.inputs.files import read_bytes
from printkit.limits import FONT_BYTES
from printkit.page.fonts import Font
from printkit.page.text.scripts import needs_shaping
from printkit.problems import Place, quote, refusal

_NO_EMBEDDING = 0x0002
_FIRST_EASTERN = 0x2E80
_BITMAPS = {"CBDT", "sbix"}
_COLOUR_DRAWINGS = {"COLR", "SVG "}


def load_font(path: Path, bold: bool, all_text: Callable[[], str], place: Place) -> Font:
    """A variable font is set to weight 400, or to 700 if `bold`."""
    data = read_bytes(path, FONT_BYTES, "a font")
    used = sorted(set(all_text()))
    unusual = "".join(c for c in used if ord(c) >= _FIRST_EASTERN or needs_shaping(c))
    try:
        return _font(path, data, _weight(data, 700 if bold else 400), unusual)
    except _Unusable as reason:
        message, hint = reason.args
        raise refusal(place, message.format(quote(path.name)), hint) from None
    except Exception as error:  # fontTools raises whatever a damaged table happens to cause.
        message = f"{quote(path.name)} is damaged, or is not a font."
        raise refusal(place, message, "use a .ttf or .otf file") from error


class _Unusable(Exception):
    """A message with a place for the file's name, and a hint."""


def _weight(data: bytes, wanted: int) -> float | None:
    """The nearest weight that a variable font has; None if the file is already right."""
    font = TTFont(io.BytesIO(data), fontNumber=0, lazy=True)
    for axis in font["fvar"].axes if "fvar" in font else ():
        nearest = float(min(max(wanted, axis.minValue), axis.maxValue))
        # A few old fonts count weight from 1, not in hundreds.
        if axis.axisTag == "wght" and axis.maxValue >= 100 and nearest != axis.defaultValue:
            return nearest
    return None


@lru_cache(maxsize=16)
def _font(path: Path, data: bytes, weight: float | None, unusual: str) -> Font:
    font = TTFont(io.BytesIO(data), fontNumber=0, recalcTimestamp=False)
    _check(font)
    if weight is not None:
        data = _at_weight(_plain_file(font, data), weight)
        font = TTFont(io.BytesIO(data), recalcTimestamp=False)
    if "glyf" not in font:
        _to_quadratic(font, unusual)
        return Font(path, _saved(font))
    return Font(path, _plain_file(font, data) if font["glyf"] else _saved(font))


def _check(font: Any) -> None:
    if "OS/2" in font and font["OS/2"].fsType & 0xF == _NO_EMBEDDING:
        message = "the maker of {} does not allow it to be put in a PDF."
        raise _Unusable(message, "use another font, or a licensed copy of this one")
    tables = set(font.keys())
    if tables & (_BITMAPS | _COLOUR_DRAWINGS | {"EBDT"}) and not _has_outlines(font):
        kind = "colour bitmap" if tables & _BITMAPS else "bitmap" if "EBDT" in tables else "colour"
        message = f"{{}} is a {kind} font, and printkit prints only one-colour outlines."
        raise _Unusable(message, "use an outline font; emoji print with no font of your own")
    for needed in ("cmap", "head", "hhea", "hmtx", "maxp", "name", "post"):
        font[needed]
    if not font.getBestCmap():
        raise ValueError("no Unicode character map")


def _has_outlines(font: Any) -> bool:
    """Whether most characters have a plain drawing too, as some colour fonts give them."""
    if not {"glyf", "CFF ", "CFF2"} & set(font.keys()):
        return False
    names, glyphs, drawn = list(font.getBestCmap().values()), font.getGlyphSet(), 0
    for name in (sample := names[:: len(names) // 50 + 1]):
        glyphs[name].draw(pen := AreaPen(glyphs))
        drawn += bool(pen.value)
    return 2 * drawn >= len(sample)


def _plain_file(font: Any, data: bytes) -> bytes:
    """The font out of any web wrapper or collection."""
    return data if font.flavor is None and not data.startswith(b"ttcf") else _saved(font)


def _saved(font: Any) -> bytes:
    font.flavor, saved = None, io.BytesIO()
    font.save(saved)
    return saved.getvalue()


def _at_weight(data: bytes, weight: float) -> bytes:
    face, wanted = uharfbuzz.Face(data), uharfbuzz.SubsetInput()
    wanted.keep_everything()
    wanted.pin_all_axes_to_default(face)
    wanted.pin_axis_location(face, "wght", weight)
    return bytes(uharfbuzz.subset(face, wanted).blob.data)


def _to_quadratic(font: Any, unusual: str) -> None:
    """Replace PostScript outlines. To save time, glyphs that cannot be needed are left empty."""
    mapped = font.getBestCmap().items()
    wanted = {name for code, name in mapped if code < _FIRST_EASTERN or chr(code) in unusual}
    if any(needs_shaping(chr(code)) for code, _ in mapped if chr(code) in unusual):
        # Joined forms and ligatures have no character of their own.
        eastern = {
            n for code, n in mapped if code >= _FIRST_EASTERN and not needs_shaping(chr(code))
        }
        wanted |= set(font.getGlyphOrder()) - eastern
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
