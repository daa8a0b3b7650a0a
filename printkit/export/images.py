"""Frames to RGB PNGs at 300 dpi, from the drawing that a PDF would have.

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
from itertools import cycle
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen

from printkit.export.pdf.document import render_pdf
from printkit.page.frames.frame import Frame
from printkit.press.sheets import Page
from printkit.press.vendors import DPI

# pdfium keeps what it has decoded until a document is closed.
_FRAMES_IN_A_PDF = 250
_FRAMES_IN_A_REQUEST, _REQUESTS_AHEAD = 3, 3
_FRAMES_WORTH_A_PROCESS, _MOST_PROCESSES = 12, 4


def render_pngs(frames: Sequence[Frame]) -> Iterator[bytes]:
    """A PNG for each frame, in order. The bytes do not depend on how many processes work."""
    processes = min(os.cpu_count() or 1, _MOST_PROCESSES, len(frames) // _FRAMES_WORTH_A_PROCESS)
    done = 0
    if processes > 1 and sys.executable:
        # If a process cannot start, or dies, this one does what is left.
        with suppress(OSError, EOFError, pickle.UnpicklingError):
            for png in _shared_out(frames, processes):
                yield png
                done += 1
    if done < len(frames):
        from printkit.export.raster import Rasteriser

        with closing(Rasteriser()) as rasteriser:
            for pdf, pages in _requests(frames, done):
                yield from rasteriser.pngs(pdf, pages, DPI)


def _requests(frames: Sequence[Frame], first: int = 0) -> Iterator[tuple[bytes, range]]:
    for start in range(first - first % _FRAMES_IN_A_PDF, len(frames), _FRAMES_IN_A_PDF):
        pages = [Page(frame) for frame in frames[start : start + _FRAMES_IN_A_PDF]]
        pdf = render_pdf(pages, "")
        for page in range(max(0, first - start), len(pages), _FRAMES_IN_A_REQUEST):
            yield pdf, range(page, min(page + _FRAMES_IN_A_REQUEST, len(pages)))


def _shared_out(frames: Sequence[Frame], processes: int) -> Iterator[bytes]:
    with ExitStack() as stack:
        workers = [stack.enter_context(closing(_Worker())) for _ in range(processes)]
        waiting: deque[Future[list[bytes]]] = deque()
        for worker, (pdf, pages) in zip(cycle(workers), _requests(frames)):
            waiting.append(worker.thread.submit(worker.pngs, pdf, pages))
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

    def pngs(self, pdf: bytes, pages: range) -> list[bytes]:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests and replies
        pickle.dump((b"" if pdf is self._pdf else pdf, pages, DPI), requests)
        requests.flush()
        self._pdf = pdf
        pngs: list[bytes] = pickle.load(replies)
        return pngs

    def close(self) -> None:
        with suppress(OSError), self._process:
            self._process.kill()
            self.thread.shutdown(cancel_futures=True)
