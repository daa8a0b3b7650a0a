"""The Photo block."""

import pytest
from PIL import Image

from printkit.page import Photo
from printkit.page.frames.frame import Flaw
from printkit.page.pictures.photo import picture_files
from printkit.problems import NOWHERE

SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><circle r="9"/></svg>'


@pytest.fixture
def folder(tmp_path):
    Image.new("RGB", (300, 300)).save(tmp_path / "a.png")
    (tmp_path / "b.svg").write_text(SQUARE)
    (tmp_path / "damaged.png").write_bytes(b"not a picture")
    return tmp_path


@pytest.mark.parametrize("name", ["a.png", "b.svg"])
def test_drawing_does_not_read_the_file(folder, name):
    photo = Photo(folder, name, NOWHERE)
    (folder / name).unlink()
    frame = photo.frame(50, 50)
    assert frame.items
    assert Flaw not in frame.kinds


def test_frames_name_their_pictures_even_missing_and_damaged_ones(folder):
    names = ["a.png", "b.svg", "damaged.png", "missing.png"]
    frames = [Photo(folder, name, NOWHERE).frame(50, 50) for name in names]
    assert picture_files(frames) == [folder / name for name in names]
