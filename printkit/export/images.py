"""Frames to RGB PNGs, from the drawing that a PDF would have.

Nearly all the time goes to pdfium, which cannot run in threads, so a long job is shared between
processes. They are not multiprocessing's, which would run a calling script a second time.
"""

import os
import pickle
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import cycle, pairwise
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from printkit.export.pdf.document import render_pdf
from printkit.page.frames.frame import Frame, Group, Picture
from printkit.page.geometry import Matrix
from printkit.press.sheets import Page
from printkit.press.vendors import DPI

# pdfium keeps what it has decoded until a document is closed.
_FRAMES_IN_A_PDF = 250
# In square points: the different pictures that would cover about 25 poker cards.
_PICTURE_AREA_IN_A_PDF = 1_200_000
_FRAMES_IN_A_REQUEST, _REQUESTS_AHEAD = 3, 3
_FRAMES_WORTH_A_PROCESS, _MOST_PROCESSES = 12, 4


def render_pngs(frames: Sequence[Frame], dpi: int = DPI) -> Iterator[bytes]:
    """A PNG for each frame, in order. The bytes do not depend on how many processes work."""
    if (zoom := dpi / DPI) != 1:
        # The page grows instead of the resolution, so that its pictures keep their detail too.
        larger = Matrix(zoom, 0, 0, zoom)
        frames = [Frame(f.width * zoom, f.height * zoom, (Group(f, larger),)) for f in frames]
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(frames) // _FRAMES_WORTH_A_PROCESS)
    done = 0
    if processes > 1 and sys.executable:
        # If a process cannot start, or dies, this one does what is left.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            for png in _shared_out(frames, processes, dpi):
                yield png
                done += 1
    if done < len(frames):
        from printkit.export.raster import Rasteriser

        with closing(Rasteriser()) as rasteriser:
            for pdf, pages in _requests(frames, done):
                yield from rasteriser.pngs(pdf, pages, DPI, dpi)


def _requests(frames: Sequence[Frame], first: int = 0) -> Iterator[tuple[bytes, range]]:
    for start, end in pairwise([*_starts(frames), len(frames)]):
        if end > first:
            pdf = render_pdf([Page(frame) for frame in frames[start:end]], "")
            for page in range(max(0, first - start), end - start, _FRAMES_IN_A_REQUEST):
                yield pdf, range(page, min(page + _FRAMES_IN_A_REQUEST, end - start))


def _starts(frames: Sequence[Frame]) -> Iterator[int]:
    """The first frame of each PDF."""
    start = -_FRAMES_IN_A_PDF
    areas: dict[object, float] = {}
    for number, frame in enumerate(frames):
        if number - start >= _FRAMES_IN_A_PDF or sum(areas.values()) > _PICTURE_AREA_IN_A_PDF:
            start, areas = number, {}
            yield start
        for item, matrix in frame.walk(Picture):
            if isinstance(item, Picture):
                areas[item.source] = item.box.width * item.box.height * matrix.scale**2


def _shared_out(frames: Sequence[Frame], processes: int, dpi: int) -> Iterator[bytes]:
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(_Worker())) for _ in range(processes)]
        waiting: deque[Future[list[bytes]]] = deque()
        for worker, (pdf, pages) in zip(cycle(workers), _requests(frames)):
            waiting.append(worker.thread.submit(worker.pngs, pdf, pages, dpi))
            if len(waiting) > processes * _REQUESTS_AHEAD:
                yield from waiting.popleft().result()
        while waiting:
            yield from waiting.popleft().result()


class _Worker:
    """A process that runs raster.py, and a thread to wait for it."""

    def __init__(self) -> None:
        # -P keeps the script's folder, whose modules have common names, off the import path.
        command = [sys.executable, "-P", str(Path(__file__).with_name("raster.py"))]
        self._process = Popen(command, stdin=PIPE, stdout=PIPE, stderr=DEVNULL)
        self._pdf = b""
        self.thread = ThreadPoolExecutor(1)

    def pngs(self, pdf: bytes, pages: range, dpi: int) -> list[bytes]:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        pickle.dump((b"" if pdf is self._pdf else pdf, pages, DPI, dpi), requests)
        requests.flush()
        self._pdf = pdf
        pngs: list[bytes] = pickle.load(replies)
        return pngs

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
            self.thread.shutdown(cancel_futures=True)
