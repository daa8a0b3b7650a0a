"""Pages of a PDF to RGB PNGs, by pdfium.

Run as a script, it does this for another process. It imports nothing from printkit, so that it
starts quickly.
"""

import ctypes
import pickle
import struct
import sys
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import pypdfium2
from pypdfium2 import raw
from zlib_ng import zlib_ng

_WHITE = 0xFFFFFFFF


class Rasteriser:
    """Keeps the last PDF open, with the fonts and pictures that pdfium has decoded from it."""

    def __init__(self) -> None:
        self._pdf = b""
        self._document: Any = None
        self._rows = bytearray()

    def pngs(self, pdf: bytes, pages: Iterable[int], dpi: int, stated: int = 0) -> list[bytes]:
        """An empty `pdf` means the last one. `stated` is the dpi that the files say they have."""
        if pdf and pdf is not self._pdf:
            self.close()
            self._pdf, self._document = pdf, pypdfium2.PdfDocument(pdf)
        return [self._png(index, dpi, stated or dpi) for index in pages]

    def close(self) -> None:
        if self._document is not None:
            self._document.close()

    def _png(self, index: int, dpi: int, stated: int) -> bytes:
        """Drawn straight into a PNG's rows, each of which starts with 0 for "not filtered"."""
        page = self._document[index]
        width, height = (round(points * dpi / 72) for points in page.get_size())
        stride = 1 + 3 * width
        if len(self._rows) != stride * height + 1:
            self._rows = bytearray(stride * height + 1)
        self._rows[:-1:stride] = bytes(height)
        first_pixel = ctypes.addressof(ctypes.c_char.from_buffer(self._rows, 1))
        bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGR, first_pixel, stride)
        if not bitmap:
            raise MemoryError(f"pdfium could not draw an image of {width} x {height} pixels")
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, _WHITE)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        raw.FPDFBitmap_Destroy(bitmap)
        page.close()
        return _encode(memoryview(self._rows)[:-1], width, height, stated)


def _encode(rows: memoryview, width: int, height: int, dpi: int) -> bytes:
    per_metre = round(dpi / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", zlib_ng.compress(rows, 1)),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in chunks:
        check = zlib_ng.crc32(data, zlib_ng.crc32(kind))
        parts += struct.pack(">I", len(data)), kind, data, struct.pack(">I", check)
    return b"".join(parts)


def _serve() -> None:
    rasteriser, requests, replies = Rasteriser(), sys.stdin.buffer, sys.stdout.buffer
    with suppress(EOFError):
        while True:
            pickle.dump(rasteriser.pngs(*pickle.load(requests)), replies)
            replies.flush()


if __name__ == "__main__":
    _serve()
