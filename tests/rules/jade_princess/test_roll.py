from dataclasses import replace
from itertools import combinations
from random import Random
from statistics import mean

import pytest

from printkit.inputs.convert import flatten, to_plain
from printkit.rules.characters import CannotFinish
from printkit.rules.jade_princess import CHARACTERS, Suitor
from printkit.rules.jade_princess.courtiers import roll_courtiers, roll_opening
from printkit.rules.jade_princess.model import Asset, Bought
from printkit.rules.jade_princess.origins import rolled_species


def roll(court, *seats, seed=1, **choices):
    return CHARACTERS.roll(seats, Random(seed), court, choices)


def serious_faults(party, court):
    found = [fault for suitor in party for fault in CHARACTERS.check(suitor, court)]
    found += [fault for _, fault in CHARACTERS.check_party(party, court)]
    return [fault for fault in found if fault.severity != "note"]


@pytest.fixture(scope="module")
def parties(court):
    return [roll(court, *[Suitor()] * (seed % 6 + 1), seed=seed) for seed in range(288)]


def test_rolled_parties_are_legal_and_have_one_best_spy(parties, court):
    for party in parties:
        assert serious_faults(party, court) == []
        assert sum(suitor.best_spy for suitor in party) == 1


def test_every_rolled_suitor_is_the_best_at_something(parties):
    assert all(any(a.best_at for a in suitor.assets) for party in parties for suitor in party)


def test_a_party_repeats_nothing_and_everyone_knows_everyone(parties):
    for party in parties:
        for key in ("name", "concept", "race", "secret"):
            assert len({getattr(suitor, key) for suitor in party}) == len(party)
        for suitor in party:
            others = [other.name for other in party if other is not suitor]
            assert [rival.name for rival in suitor.rivals] == others


def test_a_thousand_rolls_are_varied(parties):
    everyone = [suitor for party in parties for suitor in party][:1000]
    assert len({suitor.name for suitor in everyone}) >= 900
    assert len({suitor.concept for suitor in everyone}) >= 250


def test_two_parties_of_four_seldom_share_a_species_or_a_tie_line(court):
    tables = [roll(court, *[Suitor()] * 4, seed=seed, open_bids=True) for seed in range(250)]
    species = [{rolled_species(s, court.words).creature for s in party} for party in tables]
    gossip = [{rival.gossip for s in party for rival in s.rivals} for party in tables]
    for dealt in (species, gossip):
        assert mean(bool(one & other) for one, other in combinations(dealt, 2)) < 0.3


@pytest.mark.parametrize("seed", range(20))
def test_the_opening_is_about_the_courtiers_who_were_rolled(court, seed):
    rng = Random(seed)
    people = roll_courtiers(6, [], rng, court)
    assert len({npc.portrait for npc in people}) == 6
    story = " ".join(roll_opening(people, rng, court).values())
    assert people[1].name in story and people[2].name in story


def test_a_players_princess_is_not_also_the_gms(court):
    people = roll_courtiers(6, [Suitor(princess=True)], Random(1), court)
    assert "princess" not in {npc.portrait for npc in people}


def test_a_seed_repeats(court):
    assert roll(court, Suitor(), Suitor()) == roll(court, Suitor(), Suitor())


def test_open_bids_are_left_for_the_table(court):
    for suitor in roll(court, *[Suitor()] * 4, open_bids=True):
        assert (suitor.bought, suitor.best_spy) == (Bought(), None)
        assert suitor.assets


def test_the_princess_takes_the_first_free_seat(court, sample):
    party = roll(court, sample, Suitor(player="Bo"), Suitor(), princess=True)
    assert [suitor.princess for suitor in party] == [False, True, False]
    assert party[1].name.startswith("Princess")
    with pytest.raises(CannotFinish):
        roll(court, sample, princess=True)


@pytest.mark.parametrize("seed", range(30))
def test_what_a_player_brings_is_kept(court, sample, seed):
    sketch = Suitor(
        race="Sentient fog",
        assets=(Asset(name="Vague"), Asset(name="Waltz", cost=40, best_at="Dancing")),
        bought=Bought(favour=58),
    )
    veteran = Suitor(name="Old Hand", in_play=True, bought=Bought(favour=300))
    seats = [Suitor(player="Ann"), sample, sketch, veteran, Suitor(), Suitor()]
    party = roll(court, *seats, seed=seed)
    for seat, suitor in zip(seats, party, strict=True):
        assert flatten(to_plain(seat)).items() <= flatten(to_plain(suitor)).items()
        assert len(suitor.rivals) == 5
    assert CHARACTERS.derived(party[1], court) == CHARACTERS.derived(sample, court)
    assert serious_faults(party, court) == []


def test_a_sketch_is_finished_in_its_own_kind(court):
    bees, fog = roll(court, Suitor(race="A hive of Bees"), Suitor(race="Sentient fog"))
    assert bees.concept.startswith("A swarm of bees")
    assert fog.communication in court.words.anyone.voices


def test_no_legal_finish_names_the_key(court):
    with pytest.raises(CannotFinish) as caught:
        roll(court, Suitor(), Suitor(bought=Bought(grease=150)))
    assert (caught.value.seat, caught.value.fault.key) == (1, "bought.grease")


def test_short_lists_repeat(court):
    words = court.words
    few = replace(
        words, species=words.species[:1], callings=words.callings[:1], gossip=words.gossip[:1]
    )
    assert serious_faults(roll(replace(court, words=few), *[Suitor()] * 6), court) == []


def test_a_bid_that_nobody_can_beat_wins_the_auction(court):
    bidder = Suitor(bought=Bought(spying=100))
    party = roll(court, Suitor(), Suitor(), bidder)
    assert [suitor.best_spy for suitor in party] == [False, False, True]
    with pytest.raises(CannotFinish, match="nobody has the clout"):
        roll(court, Suitor(), replace(bidder, best_spy=False))
