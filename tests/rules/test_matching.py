import pytest

from printkit.rules.matching import find_name, folded, name_forms, stems


def test_case_spacing_punctuation_and_width_do_not_tell_texts_apart():
    assert len(set(map(folded, ["Catching  Lies", "catching-lies.", "ｃatchinglies"]))) == 1
    assert len(set(map(folded, ["???", "!!!", "", "C", "C++"]))) == 5


@pytest.mark.parametrize(
    "words", ["hacker hacking Hacks", "bike biker bikes", "medic medical", "dress dresses"]
)
def test_forms_of_a_word_have_one_stem(words):
    assert len(stems(words)) == 1


def test_only_telling_words_have_stems_and_they_differ():
    assert stems("A girl who would never", "do this") == frozenset()
    assert not stems("start") & stems("stars")


@pytest.mark.parametrize(
    ("written", "index"),
    [(["Bo", "mia"], 1), (["Ito"], 0), (["Mia", "MIA  ITO"], 1), (["Mia Sato", ""], None)],
)
def test_a_friend_is_found_by_any_of_her_names(written, index):
    assert find_name(written, name_forms("Mia Ito")) == index


def test_a_blank_name_is_nobodys():
    assert find_name([""], name_forms("")) is None
