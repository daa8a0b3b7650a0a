import unicodedata

import pytest

from printkit.inputs.files import find_file, read_bytes
from printkit.problems import PrintkitError


def test_a_picture_is_found_as_typed_on_any_system(tmp_path):
    picture = tmp_path / "art" / unicodedata.normalize("NFD", "épée.png")
    picture.parent.mkdir()
    picture.touch()
    for typed in ("art/épée.png", "Art\\ÉPÉE.PNG", "./art/../ART/épée.png"):
        assert find_file(tmp_path, typed).samefile(picture)
    for typed in ("art/other.png", "art", "", "x" * 5000, "a\0b"):
        assert find_file(tmp_path, typed) is None


@pytest.mark.parametrize(
    ("name", "words"),
    [("card.csv", 'did you mean "cards.csv"'), ("", "a folder"), ("cards.csv", "limit of 1 MB")],
)
def test_a_file_that_cannot_be_read_says_why(tmp_path, name, words):
    (tmp_path / "cards.csv").write_bytes(bytes(1_200_000))
    with pytest.raises(PrintkitError, match=words):
        read_bytes(tmp_path / name, 1_000_000, "a table")
