from dataclasses import dataclass

import pytest

from printkit.rules.characters import Fault
from printkit.rules.faults import empty_lists, outside, repeats, stray_placeholders


@dataclass
class Words:
    lines: tuple[str, ...] = ()
    books: "tuple[Words, ...]" = ()


@pytest.mark.parametrize(
    ("value", "faults"),
    [
        (None, []),
        (1, []),
        (3, []),
        (0, [Fault("hate", "0 is below 1.", "use a number from 1 to 3")]),
        (4, [Fault("hate", "4 is above 3.", "share them")]),
    ],
)
def test_a_number_out_of_range_is_named_with_its_remedy(value, faults):
    assert list(outside("hate", value, 1, 3, if_above="share them")) == faults


def test_a_repeat_is_a_warning_and_blanks_are_not_repeats():
    (fault,) = repeats("skills", ["Judo", "", "", "JUDO!"])
    assert fault == ("skills.4", '"JUDO!" is listed twice.', "replace or remove one", "warning")


def test_an_empty_list_is_found_at_any_depth_unless_it_is_optional():
    words = Words(books=(Words(),))
    assert [fault.key for fault in empty_lists(words, ["*.books"])] == ["lines", "books.1.lines"]


def test_a_placeholder_belongs_only_where_it_is_filled():
    words = Words(("{who}", "{woh}"), (Words(("{who}", "a { alone")),))
    assert [fault[:3] for fault in stray_placeholders(words, {"lines.*": ["{who}"]})] == [
        ("lines.2", '"{woh}" is not a placeholder here.', "use {who}"),
        ("books.1.lines.1", '"{who}" is not a placeholder here.', "write it out without braces"),
        ("books.1.lines.2", '"{" is not a placeholder here.', "write it out without braces"),
    ]
