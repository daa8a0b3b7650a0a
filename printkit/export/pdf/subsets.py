"""The part of a font that a file uses. reportlab cuts it out, and it is kept for the next run."""

import io
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from printkit.page.fonts import Font
from printkit.problems import Place, refusal


class Subset(NamedTuple):
    """A TrueType program whose nth glyph is the nth asked for, and its descriptor's measures."""

    name: str
    measures: dict[str, Any]
    program: bytes


def subset(font: Font, glyphs: Sequence[int]) -> Subset:
    """`glyphs` are all different, and start with 0."""
    made = _cut(font, glyphs)
    header, _, program = (made or b"").partition(b"\n")
    name, measures = json.loads(header)
    return Subset(name, measures, program)


def _cut(font: Font, glyphs: Sequence[int]) -> bytes:
    face = _parsed(font)
    # reportlab asks by character, but a lining figure is not any character's default glyph.
    face.charToGlyph = dict(enumerate(glyphs))
    program: bytes = face.makeSubset(range(len(glyphs)))
    measures = {
        "Ascent": round(face.ascent),
        "Descent": round(face.descent),
        "CapHeight": round(face.capHeight),
        "ItalicAngle": round(face.italicAngle),
        "StemV": face.stemV,
        "Flags": face.flags,
        "FontBBox": f"[{' '.join(str(round(side)) for side in face.bbox)}]",
    }
    name = "".join(c for c in face.name.decode("ascii", "ignore") if c.isalnum() or c == "-")
    return json.dumps([name, measures]).encode() + b"\n" + program


@lru_cache(maxsize=64)
def _parsed(font: Font) -> Any:
    from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

    try:
        return TTFontFile(io.BytesIO(font.data))
    except TTFError as error:
        message = f"this font cannot be embedded: {error}."
        raise refusal(Place(str(font.path)), message, "choose another font") from error
