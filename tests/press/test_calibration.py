import pytest
from PIL import ImageOps
from swatches import render

from printkit.jobs.config import read_config
from printkit.page import mm
from printkit.page.frames.frame import Shape, TextRun
from printkit.press.calibration import calibration_leaf
from printkit.press.preflight import preflight
from printkit.press.stock import A4, LETTER


@pytest.mark.parametrize("paper", [LETTER, A4])
def test_the_bar_on_a_line_names_the_offset_that_undoes_the_drift(paper):
    leaf = calibration_leaf(paper)
    assert preflight([leaf]) == {}
    shapes = [at.box(shape.path.bounds) for shape, at in leaf.back.walk(Shape)]
    labels = [(at.box(run.box).centre, run.text) for run, at in leaf.back.walk(TextRun)]
    # Backs that land 1.5 mm to the right and 2 mm up see the front's lines off the other way.
    x, y = paper.page.box.moved(-1.5 * mm, 2 * mm).centre
    [upright] = [b for b in shapes if abs(b.centre[0] - x) < 0.1 and 0 < b.width < mm]
    [level] = [b for b in shapes if abs(b.centre[1] - y) < 0.1 and 0 < b.height < mm]
    beside = (t for (a, b), t in labels if abs(b - upright.centre[1]) < 4 and abs(a - x) < 20 * mm)
    above = (t for (a, b), t in labels if abs(a - level.centre[0]) < 4 and abs(b - y) < 20 * mm)
    assert (list(beside), list(above)) == (["−1.5"], ["+2"])


def test_the_leaf_is_the_same_whatever_was_saved(cli, tmp_path):
    cli("calibrate")
    plain = render(tmp_path / "output/calibration.pdf")
    cli("config", "--flip", "short", "--backs", "fold", "--low-ink", "--back-offset", "3,3")
    assert "double-sided" in cli("calibrate").output
    again = render(tmp_path / "output/calibration.pdf")
    assert len(again) == 2
    for before, after in zip(plain, again, strict=True):
        assert ImageOps.grayscale(before).tobytes() == ImageOps.grayscale(after).tobytes()


def test_saving_keeps_the_other_settings_and_prints_nothing(cli, tmp_path):
    cli("config", "--paper", "letter")
    output = cli("calibrate", "--save", "-1.5,+2", "--flip", "short").output
    assert "1.5 mm left and 2 mm down" in output
    assert read_config() == {"paper": "letter", "flip": "short", "back_offset": (-1.5, 2)}
    assert "1.5,-2" in cli("calibrate", "--save", "X,Y", code=2).output
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", [("calibrate", "--save"), ("config", "--back-offset")])
def test_an_unlikely_offset_warns_and_an_impossible_one_is_not_saved(cli, command):
    assert cli(*command, "5,-5").stderr == ""
    assert "more than the 5 mm" in cli(*command, "0,-7").stderr
    assert "limit of 10 mm" in cli(*command, "150,20", code=1).stderr
    assert read_config() == {"back_offset": (0, -7)}
