from random import Random

import pytest
import yaml

from printkit.problems import PrintkitError, Report
from printkit.rules.data import DataFiles
from printkit.rules.otome_row import CHARACTERS, DATA
from printkit.rules.otome_row.model import Otome


def built_in(name):
    return yaml.safe_load((DATA.folder / name).read_text(encoding="utf-8"))


def load_edited(content, tmp_path):
    (tmp_path / "mine.yaml").write_text(yaml.safe_dump(content), encoding="utf-8")
    report = Report()
    files = DataFiles(DATA.folder, DATA.files, report)
    files.take(tmp_path / "mine.yaml")
    loaded = DATA.load(files, report)
    report.stop_on_errors()
    return loaded


def first_of_each(value):
    if isinstance(value, dict):
        return {key: first_of_each(item) for key, item in value.items()}
    return [first_of_each(value[0])] if isinstance(value, list) else value


def test_lists_of_one_entry_still_roll_a_legal_gang(tmp_path):
    data = load_edited(first_of_each(built_in("words.yaml")), tmp_path)
    gang = CHARACTERS.roll([Otome()] * 6, Random(1), data, {})
    faults = [fault for girl in gang for fault in CHARACTERS.check(girl, data)]
    assert len(gang) == 6 and all(fault.severity != "error" for fault in faults)


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("words.yaml", {"outfits": [], "gang_answers": ["Hello {fiend}"]}),
        ("words.yaml", {"lone_answers": ["Just {friend}"]}),
        ("house-values.yaml", {"least_damage": -1, "successes_needed": 0}),
    ],
)
def test_every_edit_that_would_break_a_roll_is_named(name, edits, tmp_path):
    with pytest.raises(PrintkitError) as refusal:
        load_edited(first_of_each(built_in(name)) | edits, tmp_path)
    assert {problem.place.key.split(".")[0] for problem in refusal.value.problems} == set(edits)
