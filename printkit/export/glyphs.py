"""Text runs as PDF operators, in subsets of the fonts that a file uses."""

import io
import re
from functools import lru_cache
from typing import Any

from reportlab.pdfbase.ttfonts import TTFError, TTFont

from printkit.export.objects import PdfFile
from printkit.page.fonts import Font
from printkit.page.frames import TextRun
from printkit.problems import Place, refusal


class _Embeddable(TTFont):
    def addObjects(self, doc: Any) -> None:
        """reportlab maps characters above U+FFFF as if they were UTF-16, so they copy wrongly."""
        super().addObjects(doc)
        for name, stream in doc.idToObject.items():
            if name.startswith("toUnicodeCMap:"):
                stream.content = re.sub(r"<([0-9A-F]{5,6})>", _as_utf16, stream.content)


def _as_utf16(code: re.Match[str]) -> str:
    return f"<{chr(int(code[1], 16)).encode('utf-16-be').hex()}>"


@lru_cache(maxsize=64)
def _embeddable(font: Font) -> Any:
    try:
        return _Embeddable(f"font{id(font)}", io.BytesIO(font.data), asciiReadable=False)
    except TTFError as error:
        message = f"this font cannot be embedded: {error}."
        raise refusal(Place(str(font.path)), message, "choose another font") from error


class Typeface(dict[str, str]):
    """One font in one file. Remembers each word as the inside of a TJ array, in which a number
    in braces is in ems, to be multiplied by the size.
    """

    def __init__(self, font: Font, file: PdfFile, number: int) -> None:
        self.font, self.document, self.embedded = font, file.document, _embeddable(font)
        # Two font files may share a name, and reportlab names its objects after it.
        self.embedded.face.subfontNameX = b"-%d" % number
        self.embedded.splitString(" ", self.document)
        self.first_subset = self.embedded.getSubsetInternalName(0, self.document)
        self.codes: dict[str, tuple[str, str, float]] = {}

    def show(self, run: TextRun, colour: str) -> str:
        glyphs, size = "".join(map(self.__getitem__, run.words)), f"{run.size:.2f}"
        if "{" in glyphs:
            glyphs = re.sub(r"\{(.*?)\}", lambda ems: f"{float(ems[1]) * run.size:.2f}", glyphs)
        shown = (
            f"BT {colour} rg {self.first_subset} {size} Tf "
            f"1 0 0 -1 {run.x:.2f} {run.y:.2f} Tm [{glyphs.replace('><', '')}] TJ"
        )
        return f"q {run.tracking * run.size:.3f} Tc {shown} ET Q" if run.tracking else shown + " ET"

    def code(self, character: str) -> tuple[str, str, float]:
        """Its subset, its code there, and the advance that a viewer gives it."""
        if character not in self.codes:
            advance, face = self.font.plain_advance(character), self.embedded.face
            # reportlab knows only a character's default glyph, which a lining figure is not.
            face.charToGlyph[ord(character)] = self.font.glyph(character)
            face.charWidths[ord(character)] = advance * 1000
            [(subset, code)] = self.embedded.splitString(character, self.document)
            name = self.embedded.getSubsetInternalName(subset, self.document)
            self.codes[character] = name, f"<{code.hex()}>", advance
        return self.codes[character]

    def __missing__(self, word: str) -> str:
        shaped, parts, current = self.font.shape(word), [], self.first_subset
        for index, character in enumerate(word):
            subset, code, advance = self.code(character)
            if subset != current:
                parts.append(f"] TJ {subset} {{1}} Tf [")
                current = subset
            dx, dy = shaped.offsets[index] if shaped.offsets else (0, 0)
            if dx or dy:
                code = f"] TJ {{{dy}}} Ts [{-dx * 1000:.0f}{code}] TJ 0 Ts ["
            kern = round((advance + dx - shaped.advances[index]) * 1000)
            parts.append(f"{code}{kern} " if kern else code)
        if current != self.first_subset:
            parts.append(f"] TJ {self.first_subset} {{1}} Tf [")
        self[word] = "".join(parts)
        return self[word]
