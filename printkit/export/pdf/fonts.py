"""Text runs as PDF operators, and the font subsets that they need.

reportlab's TTFont addresses glyphs by character, which cannot name a lining figure or a joined
letter. So these are what its `ttfonts` module calls dynamic fonts, and are addressed by glyph.
"""

import io
import re
import struct
from collections.abc import Sequence
from functools import cache
from types import SimpleNamespace
from typing import Any, NamedTuple
from zlib import crc32

import uharfbuzz
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFStream,
    PDFString,
    PDFZCompress,
)
from reportlab.pdfgen.canvas import Canvas

from printkit.page.fonts import Font, Glyph, clustered
from printkit.page.frames.frame import TextRun
from printkit.page.text.bidi import starts_right

FONT_NAME = "printkit"

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""
_MOST_IN_A_BLOCK = 100
_SYMBOLIC = 4
_LARGEST_COORDINATE = 32767
# Text is shaped before it reaches the file.
_UNUSED_TABLES = (b"GSUB", b"GPOS", b"GDEF", b"BASE", b"STAT")


class _Cluster(NamedTuple):
    """Glyphs that the file holds as one: each one's id and offset, and their advance, in ems."""

    parts: tuple[tuple[int, float, float], ...]
    advance: float


class Subset:
    """The glyphs that one file uses of one font.

    Each has a code for each text that it stands for, so that the text can be copied out exactly.
    A letter with its marks, or a syllable, becomes one composite glyph. ActualText could say the
    same, but pdf.js and pypdf do not read it.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._codes: dict[tuple[int | _Cluster, str], str] = {}
        # A deck has few words and fewer glyphs, however many cards it has.
        self._word, self._glyph = cache(self._encode_word), cache(self._encode_glyph)

    def show(self, run: TextRun, colour: str) -> str:
        if run.glyphs:
            glyphs = "".join(map(self._cluster, clustered(run.glyphs)))
        elif run.spacing:
            space = f"{self._word(' ')}{-run.spacing / run.size * 1000:.1f} "
            glyphs = "".join(space if word == " " else self._word(word) for word in run.words)
        else:
            glyphs = "".join(map(self._word, run.words))
        if "{" in glyphs:
            glyphs = re.sub(r"\{(.*?)\}", lambda ems: f"{float(ems[1]) * run.size:.2f}", glyphs)
        shown = (
            f"BT {colour} rg /{self.name} {run.size:.2f} Tf "
            f"1 0 0 -1 {run.x:.2f} {run.y:.2f} Tm [{glyphs.replace('><', '')}] TJ ET"
        )
        return f"q {run.tracking * run.size:.3f} Tc {shown} Q" if run.tracking else shown

    def _encode_word(self, word: str) -> str:
        return "".join(map(self._glyph, self.font.shape(word).glyphs))

    def _encode_glyph(self, glyph: Glyph) -> str:
        """Part of a TJ array. A number in braces is in ems, for `show` to scale."""
        code = self._code(glyph.id, glyph.text)
        if glyph.dx or glyph.dy:
            code = f"] TJ {{{glyph.dy}}} Ts [{-glyph.dx * 1000:.0f}{code}] TJ 0 Ts ["
        kern = round(self._width(glyph.id) + (glyph.dx - glyph.advance) * 1000)
        return f"{code}{kern} " if kern else code

    def _cluster(self, glyphs: Sequence[Glyph]) -> str:
        parts, x = [], 0.0
        for glyph in glyphs:
            parts.append((glyph.id, x + glyph.dx, glyph.dy))
            x += glyph.advance
        reach = max(abs(x), *(abs(at) for _, *offset in parts for at in offset))
        if (reach + 2) * self.font.em > _LARGEST_COORDINATE:
            return "".join(map(self._glyph, glyphs))
        # Readers turn a right-to-left line round character by character, even inside a glyph.
        text = glyphs[0].text[:: -1 if starts_right(glyphs[0].text) else 1]
        cluster = _Cluster(tuple(parts), max(x, 0))
        kern = round(self._width(cluster) - x * 1000)
        return self._code(cluster, text) + (f"{kern} " if kern else "")

    def _code(self, glyph: int | _Cluster, text: str) -> str:
        return self._codes.setdefault((glyph, text), f"<{len(self._codes) + 1:04x}>")

    def _width(self, glyph: int | _Cluster) -> int:
        """In whole thousandths of an em, as viewers keep it."""
        return round((self.font.advance(glyph) if isinstance(glyph, int) else glyph.advance) * 1000)

    def addObjects(self, document: Any) -> None:
        """reportlab calls this when it saves, after every glyph has been shown."""
        glyphs = [glyph for glyph, _ in self._codes]
        program, new_ids = _cut(self.font, glyphs)
        tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{crc32(program):08x}"[:6])
        name = f"/{tag}+{self.font.postscript_name}"
        descriptor = _dictionary(
            Type="/FontDescriptor",
            FontName=name,
            FontFile2=_stream(program, Length1=len(program)),
            **_measures(self.font),
        )
        system = _dictionary(
            Registry=PDFString("Adobe"), Ordering=PDFString("Identity"), Supplement=0
        )
        by_code = _dictionary(
            Type="/Font",
            Subtype="/CIDFontType2",
            BaseFont=name,
            CIDSystemInfo=system,
            FontDescriptor=document.Reference(descriptor),
            CIDToGIDMap=_stream(b"".join(new_ids[glyph].to_bytes(2) for glyph in [0, *glyphs])),
            W=PDFArray([1, PDFArray([self._width(glyph) for glyph in glyphs])]),
        )
        font = _dictionary(
            Type="/Font",
            Subtype="/Type0",
            BaseFont=name,
            Encoding="/Identity-H",
            DescendantFonts=PDFArray([document.Reference(by_code)]),
            ToUnicode=_stream(self._to_unicode()),
        )
        document.idToObject[BasicFonts][self.name] = document.Reference(font)

    def _to_unicode(self) -> bytes:
        pairs = [f"{c} <{t.encode('utf-16-be').hex()}>\n" for (_, t), c in self._codes.items()]
        blocks = (pairs[i : i + _MOST_IN_A_BLOCK] for i in range(0, len(pairs), _MOST_IN_A_BLOCK))
        mapping = "".join(
            f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks
        )
        return _TO_UNICODE.format(mapping).encode()


class _SubsetName(str):
    subset: Subset


class _DynamicFont:
    """The one font that reportlab knows. It hands each subset to the document that uses it.

    reportlab's register of fonts is global and keeps them for good, so subsets stay out of it.
    """

    fontName, face = FONT_NAME, SimpleNamespace(name=FONT_NAME)
    _dynamicFont, _multiByte, shapable = True, False, False

    def stringWidth(self, text: str, size: float, encoding: str = "utf8") -> float:
        return 0

    def splitString(self, text: _SubsetName, document: Any) -> list[tuple[int, bytes]]:
        document.delayedFonts.append(text.subset)
        return []


pdfmetrics.registerFont(_DynamicFont())


def new_subset(canvas: Canvas, font: Font, name: str) -> Subset:
    """A subset that the canvas embeds when it is saved."""
    text = _SubsetName(name)
    text.subset = Subset(font, name)
    canvas.beginText().textOut(text)
    return text.subset


def _cut(font: Font, glyphs: list[int | _Cluster]) -> tuple[bytes, dict[int | _Cluster, int]]:
    """A TrueType file of only those glyphs, and the id that each has in it."""
    clusters = [glyph for glyph in dict.fromkeys(glyphs) if isinstance(glyph, _Cluster)]
    wanted = uharfbuzz.SubsetInput()
    wanted.glyph_set.update([0, *(glyph for glyph in glyphs if isinstance(glyph, int))])
    wanted.glyph_set.update([part[0] for cluster in clusters for part in cluster.parts])
    wanted.drop_table_tag_set.update(map(int.from_bytes, _UNUSED_TABLES))
    plan = uharfbuzz.SubsetPlan(font.harfbuzz.face, wanted)
    program, ids = plan.execute().blob.data, dict(plan.old_to_new_glyph_mapping.items())
    return _with_clusters(program, ids, clusters, font.em) if clusters else (program, ids)


def _with_clusters(
    program: bytes, ids: dict[int | _Cluster, int], clusters: list[_Cluster], em: int
) -> tuple[bytes, dict[int | _Cluster, int]]:
    from fontTools.pens.ttGlyphPen import TTGlyphPen
    from fontTools.ttLib import TTFont

    font, saved = TTFont(io.BytesIO(program), recalcTimestamp=False), io.BytesIO()
    # These have an entry for each glyph, and no reader of a PDF needs them.
    for table in {"hdmx", "LTSH", "vhea", "vmtx", "gvar", "HVAR", "VVAR"} & set(font.keys()):
        del font[table]
    outlines, metrics, names = font["glyf"], font["hmtx"], list(font.getGlyphOrder())
    for cluster in clusters:
        pen, name = TTGlyphPen(outlines), f"cluster{len(names)}"
        for glyph, dx, dy in cluster.parts:
            pen.addComponent(names[ids[glyph]], (1, 0, 0, 1, round(dx * em), round(dy * em)))
        outlines[name] = composite = pen.glyph(componentFlags=0)
        composite.recalcBounds(outlines)
        metrics[name] = round(cluster.advance * em), composite.xMin
        ids[cluster] = len(names)
        names.append(name)
    font.setGlyphOrder(names)
    font.save(saved)
    return saved.getvalue(), ids


def _measures(font: Font) -> dict[str, object]:
    face, extents = font.harfbuzz.face, font.harfbuzz.get_font_extents("ltr")
    corners = struct.unpack_from(">4h", face.reference_table("head").data, 36)
    return {
        "Ascent": extents.ascender * 1000 // face.upem,
        "Descent": extents.descender * 1000 // face.upem,
        "CapHeight": round(font.cap_height * 1000),
        "FontBBox": PDFArray([corner * 1000 // face.upem for corner in corners]),
        "Flags": _SYMBOLIC,
        # Required, but only a viewer that lacks the font would use them.
        "ItalicAngle": 0,
        "StemV": 80,
    }


def _dictionary(**entries: object) -> PDFDictionary:
    return PDFDictionary(entries)


def _stream(data: bytes, **entries: object) -> PDFStream:
    return PDFStream(PDFDictionary(entries), data, [PDFZCompress])
