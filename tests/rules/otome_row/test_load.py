from random import Random

import pytest
import yaml
from rules.reading import load_text

from printkit.rules.otome_row import CHARACTERS, DATA
from printkit.rules.otome_row.model import Otome


def built_in(name):
    return yaml.safe_load((DATA.folder / name).read_text(encoding="utf-8"))


def load(content, tmp_path):
    return load_text(DATA, tmp_path / "mine.yaml", yaml.safe_dump(content))


def first_of_each(value):
    if isinstance(value, dict):
        return {key: first_of_each(item) for key, item in value.items()}
    return [first_of_each(value[0])] if isinstance(value, list) else value


def test_lists_of_one_entry_still_roll_a_legal_gang(tmp_path):
    data, problems = load(first_of_each(built_in("words.yaml")), tmp_path)
    assert problems == ()
    gang = CHARACTERS.roll([Otome()] * 6, Random(1), data, {})
    faults = [fault for girl in gang for fault in CHARACTERS.check(girl, data)]
    assert len(gang) == 6 and all(fault.severity != "error" for fault in faults)


@pytest.mark.parametrize(
    ("name", "edits"),
    [
        ("words.yaml", {"outfits": [], "gang_answers": ["Hello {fiend}"]}),
        ("words.yaml", {"lone_answers": ["Just {friend}"]}),
        ("house.yaml", {"least_damage": -1, "successes_needed": 0}),
    ],
)
def test_every_edit_that_would_break_a_roll_is_named(name, edits, tmp_path):
    _, problems = load(first_of_each(built_in(name)) | edits, tmp_path)
    assert {problem.severity for problem in problems} == {"error"}
    assert {problem.place.key.split(".")[0] for problem in problems} == set(edits)
