"""An SVG that is more than plain shapes, made self-contained and ready for resvg."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zlib import crc32

SVG = "http://www.w3.org/2000/svg"


@dataclass(frozen=True, eq=False)
class Artwork:
    """`markup` is an `svg` element of this size. Its `colours` are theme roles, written in it
    as `blank_for` gives them, and filled in when it is drawn. That holds `layers` copies of it.
    """

    path: Path
    width: float
    height: float
    markup: str
    colours: tuple[str, ...] = ()
    fonts: tuple[Path, ...] = ()
    layers: float = 1

    @cached_property
    def checksum(self) -> int:
        return crc32(self.markup.encode())

    def document(self, size: tuple[int, int], colours: Mapping[str, str]) -> str:
        """An SVG file of exactly `size` pixels, with `#rrggbb` for each of its `colours`."""
        markup = self.markup
        for colour in self.colours:
            markup = markup.replace(blank_for(colour), colours[colour])
        return (
            f'<svg xmlns="{SVG}" width="{size[0]}" height="{size[1]}" '
            f'viewBox="0 0 {self.width} {self.height}" preserveAspectRatio="none" '
            f'font-size="16">{markup}</svg>'
        )

    def png(self, size: tuple[int, int], colours: Mapping[str, str]) -> bytes:
        """Raises ValueError if it cannot be drawn."""
        from resvg_py import svg_to_bytes

        fonts, document = [str(path) for path in self.fonts], self.document(size, colours)
        try:
            return bytes(svg_to_bytes(document, skip_system_fonts=True, font_files=fonts, dpi=96))
        except (KeyboardInterrupt, SystemExit, MemoryError):
            raise
        except BaseException as error:  # A panic in Rust is not an Exception.
            raise ValueError(str(error)) from error


def blank_for(colour: str) -> str:
    """`accent|#c2185b` as art writes it: `var(--accent, #c2185b)`."""
    role, _, fallback = colour.partition("|")
    return f"var(--{role}, {fallback or '#000000'})"
