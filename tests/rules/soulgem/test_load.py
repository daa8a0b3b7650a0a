import pytest
from rules.reading import load_edited

from printkit.rules.soulgem import DATA


@pytest.mark.parametrize(
    ("file", "old", "new", "key"),
    [
        ("words.yaml", "To know {subject}.", "To know {it}.", "playbooks.seeker.wishes.1.wish"),
        ("words.yaml", "    hate: 3", "    hate: 4", "playbooks.rebel.hate"),
        ("house.yaml", "success_up_to: 3", "success_up_to: 6", "success_up_to"),
        ("house.yaml", "[Emotion, Magic,", "[Magic, Magic,", "dominance_order"),
    ],
)
def test_a_broken_edit_is_named(tmp_path, file, old, new, key):
    _, problems = load_edited(DATA, tmp_path, file, old, new)
    assert [problem.place.key for problem in problems] == [key]
