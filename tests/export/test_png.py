import io
import sys

import pytest
from PIL import Image
from swatches import FACE, colour, swatch

from printkit.export import images
from printkit.page import Stock


@pytest.fixture
def frames(monkeypatch):
    monkeypatch.setattr(images.os, "cpu_count", lambda: 2)
    monkeypatch.setattr(images, "_FRAMES_IN_A_PDF", 10)
    stocks = Stock("wide", 48, 24), Stock("tall", 24, 48)
    return [swatch(n, stocks[n % 2]).face for n in range(26)]


def test_processes_give_the_same_images_in_order(frames):
    shared = list(images._shared_out(frames, 2, 300))
    assert shared == [next(images.render_pngs([frame])) for frame in frames]
    for n, image in enumerate(Image.open(io.BytesIO(data)) for data in shared):
        assert image.size == ((200, 100), (100, 200))[n % 2]
        assert image.getpixel((0, 0)) == colour(n, FACE)


def test_the_work_is_done_here_if_no_process_starts(frames, monkeypatch, tmp_path):
    expected = list(images.render_pngs(frames))
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert list(images.render_pngs(frames)) == expected


def test_the_work_goes_on_from_where_a_process_died(frames, monkeypatch):
    expected, working, asked = list(images.render_pngs(frames)), images._Worker.pngs, []

    def dying(worker, pdf, pages, dpi):
        asked.append(pages)
        if len(asked) > 5:
            worker._process.kill()
            worker._process.wait()
        return working(worker, pdf, pages, dpi)

    monkeypatch.setattr(images._Worker, "pngs", dying)
    assert list(images.render_pngs(frames)) == expected
