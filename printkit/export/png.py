"""Frames to RGB PNGs at 300 dpi, rendered by pdfium from the drawing that a PDF would have."""

import ctypes
import struct
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any

import pypdfium2
from isal import isal_zlib
from pypdfium2 import raw

from printkit.export.pdf import render_pdf
from printkit.page.frames import Frame
from printkit.press.sheets import Page
from printkit.press.vendors import DPI, PIXEL

# pdfium keeps what it has parsed and decoded until a document is closed.
_FRAMES_IN_A_DOCUMENT = 250
_BYTES_WAITING = 16_000_000
_ENCODERS = 2
_WHITE = 0xFFFFFFFF


def render_pngs(frames: Sequence[Frame]) -> Iterator[bytes]:
    """In order. pdfium is not thread-safe, so it draws here while other threads compress."""
    waiting: deque[tuple[Future[bytes], int]] = deque()
    with ThreadPoolExecutor(_ENCODERS) as encoders:
        for rows, width, height in _rasters(frames):
            waiting.append((encoders.submit(_encode, rows, width, height), len(rows)))
            while waiting and (waiting[0][0].done() or sum(n for _, n in waiting) > _BYTES_WAITING):
                yield waiting.popleft()[0].result()
        for encoding, _ in waiting:
            yield encoding.result()


def _rasters(frames: Sequence[Frame]) -> Iterator[tuple[bytearray, int, int]]:
    for start in range(0, len(frames), _FRAMES_IN_A_DOCUMENT):
        some = frames[start : start + _FRAMES_IN_A_DOCUMENT]
        with pypdfium2.PdfDocument(render_pdf([Page(frame) for frame in some], "")) as document:
            for index, frame in enumerate(some):
                width, height = round(frame.width / PIXEL), round(frame.height / PIXEL)
                yield _draw(document, index, width, height), width, height


def _draw(document: Any, index: int, width: int, height: int) -> bytearray:
    """Straight into a PNG's rows, each of which starts with a zero for "not filtered"."""
    stride = 1 + 3 * width
    rows = bytearray(stride * height + 1)
    first_pixel = ctypes.addressof(ctypes.c_char.from_buffer(rows, 1))
    bitmap = raw.FPDFBitmap_CreateEx(width, height, raw.FPDFBitmap_BGR, first_pixel, stride)
    page = raw.FPDF_LoadPage(document.raw, index)
    try:
        if not (bitmap and page):
            raise RuntimeError(f"pdfium could not draw an image of {width} x {height} pixels")
        raw.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, _WHITE)
        raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, width, height, 0, raw.FPDF_REVERSE_BYTE_ORDER)
    finally:
        raw.FPDF_ClosePage(page)
        raw.FPDFBitmap_Destroy(bitmap)
    return rows


def _encode(rows: bytearray, width: int, height: int) -> bytes:
    per_metre = round(DPI / 0.0254)
    chunks = (
        (b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)),
        (b"pHYs", struct.pack(">IIB", per_metre, per_metre, 1)),
        (b"IDAT", isal_zlib.compress(memoryview(rows)[:-1], 1)),
        (b"IEND", b""),
    )
    parts = [b"\x89PNG\r\n\x1a\n"]
    for kind, data in chunks:
        check = isal_zlib.crc32(data, isal_zlib.crc32(kind))
        parts += struct.pack(">I", len(data)), kind, data, struct.pack(">I", check)
    return b"".join(parts)
