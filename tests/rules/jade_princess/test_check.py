from dataclasses import replace

import pytest
from rules.reading import read_starter

from printkit.rules.jade_princess import CHARACTERS, Suitor, pregens
from printkit.rules.jade_princess.model import Asset, Bought, Shortcoming, Tracks


def faults(suitor, court, severity="error"):
    return [fault for fault in CHARACTERS.check(suitor, court) if fault.severity == severity]


def party_faults(court, *party):
    return [(seat, f.key, f.severity) for seat, f in CHARACTERS.check_party(party, court)]


def test_the_sample_is_legal_and_adds_up(sample, court):
    assert list(CHARACTERS.check(sample, court)) == []
    assert CHARACTERS.derived(sample, court) == {
        "clout_to_bid": 98,
        "clout_spent": 57,
        "refunds": 2,
        "grease": 35,
        "starting_favour": 50,
        "clout_unspent": 45,
        "starting_mystery": 65,
        "mystery": 65,
    }


def test_a_blank_suitor_is_legal_and_has_blank_sums(court):
    assert faults(Suitor(), court) == []
    assert [fault.message for fault in faults(Suitor(), court, "note")] == ["100 clout is unspent."]
    assert set(CHARACTERS.derived(Suitor(), court).values()) == {None}


@pytest.mark.parametrize(("princess", "favour"), [(False, 20), (True, 50)])
def test_totals_are_known_before_any_bid(sample, court, princess, favour):
    derived = CHARACTERS.derived(replace(sample, bought=Bought(), princess=princess), court)
    totals = [derived[key] for key in ("clout_spent", "mystery", "grease", "starting_favour")]
    assert totals == [4, 118, 20, favour]


def test_a_name_alone_earns_the_free_points(court):
    derived = CHARACTERS.derived(Suitor(name="Oom"), court)
    assert (derived["clout_spent"], derived["grease"], derived["mystery"]) == (0, 20, 120)
    assert set(CHARACTERS.derived(Suitor(player="Ann"), court).values()) == {None}


def test_the_princess_starts_with_fifty_favour(sample, court):
    assert (
        CHARACTERS.derived(Suitor(princess=True, bought=Bought(favour=0)), court)["starting_favour"]
        == 50
    )
    assert CHARACTERS.derived(replace(sample, princess=True), court)["starting_favour"] == 80


def test_mystery_follows_play(sample, court):
    played = replace(sample, tracks=Tracks(clout_gained=5, fees_paid=3, extra_cards=2))
    assert CHARACTERS.derived(played, court)["mystery"] == 67


def test_overspending_is_more_than_a_hundred_plus_refunds(court):
    over = Suitor(assets=(Asset(name="Hat", cost=1),), bought=Bought(favour=100))
    (fault,) = faults(over, court)
    assert fault.key == "bought.favour"
    assert "101" in fault.message
    assert "take 1 off" in fault.hint
    assert faults(replace(over, shortcomings=(Shortcoming(refund=1),)), court) == []
    assert faults(replace(over, assets=()), court) == []
    assert faults(replace(over, in_play=True), court) == []


@pytest.mark.parametrize("number", [-1, 1000])
def test_impossible_numbers_are_errors_even_in_play(court, number):
    suitor = Suitor(
        in_play=True,
        assets=(Asset(cost=1), Asset(cost=number)),
        shortcomings=(Shortcoming(refund=number),),
        bought=Bought(grease=number),
        tracks=Tracks(fees_paid=number, extra_cards=number),
    )
    assert [fault.key for fault in faults(suitor, court)] == [
        "assets.2.cost",
        "bought.grease",
        "shortcomings.1.refund",
        "tracks.fees_paid",
        "tracks.extra_cards",
    ]


def test_the_gm_may_set_any_price(court):
    suitor = Suitor(assets=(Asset(cost=7), Asset(cost=1, best_at="sulking")))
    assert faults(suitor, court) == []
    assert "assets.2.cost" in [fault.key for fault in faults(suitor, court, "note")]


def test_the_best_spy_must_have_bid(court):
    (fault,) = faults(Suitor(best_spy=True, bought=Bought(spying=0)), court)
    assert fault.key == "bought.spying"


@pytest.mark.parametrize(
    "typed", ["Catching Lies", " catching   lies", "CATCHING-LIES.", "ｃatchinglies"]
)
def test_only_one_is_best_at_a_thing(sample, court, typed):
    rival = Suitor(in_play=True, assets=(Asset(best_at="fibbing"), Asset(best_at=typed)))
    assert party_faults(court, sample, rival) == [(1, "assets.2.best_at", "warning")]
    starting = replace(rival, in_play=False)
    assert party_faults(court, sample, starting) == [(1, "assets.2.best_at", "error")]


def test_one_best_spy_and_one_princess(court):
    both = Suitor(best_spy=True, princess=True)
    assert party_faults(court, both, both) == [(1, "princess", "error"), (1, "best_spy", "error")]
    by_asset = Suitor(assets=(Asset(best_at="Spying"),))
    assert party_faults(court, both, by_asset) == [(1, "assets.1.best_at", "error")]


def test_an_outbid_best_spy_is_warned(sample, court):
    spy = Suitor(best_spy=True, bought=Bought(spying=7))
    assert party_faults(court, sample, spy) == [(1, "bought.spying", "warning")]


def test_a_rich_party_is_told_to_bring_more_cards(court):
    rich = [Suitor(bought=Bought(grease=80))] * 4
    assert party_faults(court, *rich) == [(0, "bought.grease", "note")]


def test_the_starter_and_the_pregens_are_legal(court, tmp_path):
    for suitor in (read_starter(CHARACTERS, tmp_path), *pregens()):
        assert list(CHARACTERS.check(suitor, court)) == []
    assert party_faults(court, *pregens()) == []
    assert [suitor.best_spy for suitor in pregens()].count(True) == 1


def test_best_at_names_a_thing_and_is_no_yes_or_no(court):
    [fault] = faults(Suitor(assets=(Asset(name="Hat", cost=5, best_at="True"),)), court)
    assert fault.key == "assets.1.best_at"
