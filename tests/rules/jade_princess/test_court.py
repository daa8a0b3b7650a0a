import pytest

from printkit.problems import PrintkitError, Report
from printkit.rules.data import DataFiles
from printkit.rules.jade_princess import DATA


@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("words", "[Ossuline, Tintinnar, Vitrelle]", "[]", "species.1.peoples"),
        ("words", "flat note | 3 |", "flat note | three |", "species.1.assets.1"),
        ("words", "health hazard | 2", "health hazard", "species.1.shortcomings.1"),
        ("words", "[Princess]", "[]", "princess_calling.titles"),
        ("words", " | Still sulking about a cabin", "", "gossip.1"),
        ("house-values", "bid: 1", "bid: -4", "lowest_spy_bid"),
    ],
)
def test_an_edit_that_would_break_rolling_is_reported(tmp_path, file, old, new, key):
    text = (DATA.folder / f"{file}.yaml").read_text(encoding="utf-8")
    edited = tmp_path / "mine.yaml"
    edited.write_text(text.replace(old, new), encoding="utf-8")
    report = Report()
    files = DataFiles(DATA.folder, DATA.files, report)
    files.take(edited)
    with pytest.raises(PrintkitError) as caught:
        DATA.load(files, report)
        report.stop_on_errors()
    assert [problem.place.key for problem in caught.value.problems] == [key]
