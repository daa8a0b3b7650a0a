"""Text runs as PDF operators, and the fonts that they need."""

import re
from zlib import crc32

from printkit.export.pdf.objects import PdfFile, dictionary
from printkit.export.pdf.subsets import subset
from printkit.page.fonts import Font
from printkit.page.frames.frame import TextRun

_TO_UNICODE = """/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo <</Registry (Adobe) /Ordering (UCS) /Supplement 0>> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange
<0000> <ffff>
endcodespacerange
{}endcmap CMapName currentdict /CMap defineresource pop end end
"""
_MOST_IN_A_BLOCK = 100


class Typeface(dict[str, str]):
    """One font in one file, where each character has a code of its own, in order of use.

    Remembers each word as the inside of a TJ array; a number in braces there is in ems.
    """

    def __init__(self, font: Font, name: str) -> None:
        self.font, self.name = font, name
        self._codes: dict[str, str] = {}
        self._advances: dict[str, float] = {}

    def show(self, run: TextRun, colour: str) -> str:
        glyphs = "".join(map(self.__getitem__, run.words)).replace("><", "")
        if "{" in glyphs:
            glyphs = re.sub(r"\{(.*?)\}", lambda ems: f"{float(ems[1]) * run.size:.2f}", glyphs)
        shown = (
            f"BT {colour} rg /{self.name} {run.size:.2f} Tf "
            f"1 0 0 -1 {run.x:.2f} {run.y:.2f} Tm [{glyphs}] TJ ET"
        )
        return f"q {run.tracking * run.size:.3f} Tc {shown} Q" if run.tracking else shown

    def __missing__(self, word: str) -> str:
        shaped, parts = self.font.shape(word), []
        for index, character in enumerate(word):
            if character not in self._codes:
                self._codes[character] = f"<{len(self._codes) + 1:04x}>"
                # Viewers keep widths as whole thousandths.
                self._advances[character] = round(self.font.plain_advance(character), 3)
            code = self._codes[character]
            dx, dy = shaped.offsets[index] if shaped.offsets else (0, 0)
            if dx or dy:
                code = f"] TJ {{{dy}}} Ts [{-dx * 1000:.0f}{code}] TJ 0 Ts ["
            kern = round((self._advances[character] + dx - shaped.advances[index]) * 1000)
            parts.append(f"{code}{kern} " if kern else code)
        self[word] = "".join(parts)
        return self[word]

    def embed(self, file: PdfFile) -> str:
        """Call last, when every character has been shown."""
        used = [0, *map(self.font.glyph, self._codes)]
        kept = sorted(set(used))
        name, measures, program = subset(self.font, kept)
        tag = "".join(chr(ord("A") + int(digit, 16)) for digit in f"{crc32(program):08x}"[:6])
        named = f"/{tag}+{name}"
        program_stream = file.stream({"Length1": len(program)}, program)
        descriptor = {"Type": "/FontDescriptor", "FontName": named, "FontFile2": program_stream}
        numbers = {glyph: number.to_bytes(2) for number, glyph in enumerate(kept)}
        widths = " ".join(f"{advance * 1000:.0f}" for advance in self._advances.values())
        glyphs = {
            "Subtype": "/CIDFontType2",
            "CIDSystemInfo": dictionary(
                {"Registry": "(Adobe)", "Ordering": "(Identity)", "Supplement": 0}
            ),
            "FontDescriptor": file.add({**descriptor, **measures}),
            "CIDToGIDMap": file.stream({}, b"".join(numbers[glyph] for glyph in used)),
            "W": f"[1 [{widths}]]",
        }
        font = {"Type": "/Font", "BaseFont": named}
        whole = {"Subtype": "/Type0", "Encoding": "/Identity-H"}
        whole["DescendantFonts"] = f"[{file.add({**font, **glyphs})}]"
        return file.add({**font, **whole, "ToUnicode": file.stream({}, self._to_unicode())})

    def _to_unicode(self) -> bytes:
        pairs = [f"{code} <{c.encode('utf-16-be').hex()}>\n" for c, code in self._codes.items()]
        blocks = (pairs[i : i + _MOST_IN_A_BLOCK] for i in range(0, len(pairs), _MOST_IN_A_BLOCK))
        mapping = "".join(
            f"{len(block)} beginbfchar\n{''.join(block)}endbfchar\n" for block in blocks
        )
        return _TO_UNICODE.format(mapping).encode()
