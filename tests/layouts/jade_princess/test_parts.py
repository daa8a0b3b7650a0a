from dataclasses import replace
from random import Random

import pytest

from printkit.inputs.convert import flatten, to_plain
from printkit.layouts.jade_princess.portraits import FACES
from printkit.layouts.jade_princess.spy import spy_copies
from printkit.page import mm
from printkit.page.frames.frame import Field
from printkit.press.preflight import preflight
from printkit.rules.jade_princess import CHARACTERS, Suitor, pregens
from printkit.rules.jade_princess.model import Asset, Tracks


@pytest.fixture(params=["letter", "a4"])
def court(context, request):
    return context("jade-princess", request.param)


def part(court, name):
    return list(next(p for p in court.game.parts if p.name == name).pieces(court))


def party_part(court, name, party):
    parts = court.game.characters.party_parts
    return list(next(p for p in parts if p.name == name).pieces(court, party))


def answers(piece):
    return {field.key: field.value for field in piece.face.fields if field.value}


def test_every_part_passes_preflight_with_room_to_write(court):
    for each in court.game.parts:
        pieces = list(each.pieces(court))
        assert preflight(pieces) == {}, each.name
        ruled = [field for piece in pieces for field in piece.face.fields if field.ruled]
        assert all(field.box.height / field.lines >= 6.35 * mm - 0.01 for field in ruled)


def test_the_blank_sheet_is_one_empty_side(court):
    (sheet,) = part(court, "sheet")
    assert sheet.back is None
    assert answers(sheet) == {}


def test_every_key_has_a_place_on_the_sheet(court):
    suitor = replace(
        pregens()[3],
        player="Ann",
        notes="Owes the cook",
        princess=True,
        tracks=Tracks(clout_gained=4, fees_paid=1, extra_cards=2),
    )
    (sheet,) = court.sheets(suitor)
    shown = answers(sheet)
    assert set(flatten(to_plain(suitor))) - {"portrait"} <= set(shown)
    assert (shown["derived.starting_favour"], shown["derived.mystery"]) == ("76", "56")


def test_the_purse_is_shared_exactly_among_the_four_halls(court):
    for suitor in pregens():
        shown = answers(court.sheets(suitor)[0])
        shares = ("bought.spying", "bought.favour", "bought.grease", "derived.clout_unspent")
        assert sum(int(shown[key]) for key in shares) == int(shown["derived.clout_to_bid"])


def test_the_true_favour_is_on_the_ledger_alone(court):
    party = [replace(s, tracks=Tracks(true_favour=-87)) for s in pregens()]
    (ledger,) = party_part(court, "ledger", party)
    assert answers(ledger)["suitors.1.true_favour"] == "-87"
    seen = [*court.sheets(party[0]), *party_part(court, "tents", party), *spy_copies(court, party)]
    assert not [p.name for p in seen if "87" in p.face.text or "87" in repr(p.answers)]


def test_the_spy_sees_no_grease_mystery_or_notes(court):
    party = [replace(s, notes="Private plans") for s in pregens()]
    copies = spy_copies(court, party)
    assert [answers(copy)["name"] for copy in copies] == [s.name for s in party[:3]]
    for copy in copies:
        held = repr(copy.answers) + repr(answers(copy))
        assert not [word for word in ("grease", "mystery", "unspent", "plans") if word in held]
    assert spy_copies(court, [replace(party[0], in_play=True), *party[1:]]) == []


def test_every_species_has_a_picture_of_its_own(court):
    kinds = [Suitor(concept=f"{kind.creature}, at large") for kind in court.data.words.species]
    faces = [face for suitor in kinds for face in FACES.suiting(suitor, court.data)]
    assert len(set(faces)) == len(kinds)
    assert all(FACES.draw(name).frame(50, 50).items for name in FACES.known)


def test_two_of_a_kind_and_an_invented_people_have_faces_of_their_own(court):
    party = [Suitor(race="A hive"), Suitor(race="A swarm"), Suitor(race="Sentient fog")]
    first, *others = (s.portrait for s in FACES.dealt(party, court.data, lambda _: Random(1)))
    assert first == "bees"
    assert len(set(others)) == 2 and all(face.startswith("stranger") for face in others)


def test_rolled_suitors_need_no_continuation_page(context):
    court, rng = context("jade-princess", "letter"), Random(4)
    for number in range(12):
        party = CHARACTERS.roll([Suitor()] * 6, rng, court.data, {"princess": number % 4 == 0})
        pieces = [piece for suitor in party for piece in court.sheets(suitor)]
        pieces += party_part(court, "tents", party) + party_part(court, "ledger", party)
        assert len(pieces) == 6 + 6 + 1
        assert preflight(pieces) == {}


def test_the_ledger_has_the_numbers_and_titles_and_secrets(court):
    party = pregens()
    (ledger,) = party_part(court, "ledger", party)
    shown = answers(ledger)
    assert [shown[f"suitors.1.{key}"] for key in ("grease", "favour", "mystery")] == [
        "32",
        "75",
        "43",
    ]
    assert shown["suitors.4.best_spy"] is True
    assert shown["suitors.3.best_at"] == "being rich (5)"
    assert [shown[f"suitors.{i}.secret"] for i in (1, 2, 3, 4)] == [s.secret for s in party]


def test_the_ledger_leaves_open_totals_for_the_auctions(court):
    (ledger,) = party_part(court, "ledger", [Suitor(name="Oom", assets=(Asset(cost=7),))])
    assert answers(ledger) == {"suitors.1.name": "Oom"}


def test_only_a_tent_without_a_name_asks_for_one(court):
    blank, named = party_part(court, "tents", [Suitor(), Suitor(name="Oom")])
    assert "NAME" in blank.face.text
    assert "NAME" not in named.face.text


def test_a_blank_tent_has_three_lines_for_each_answer(court):
    (blank,) = party_part(court, "tents", [Suitor()])
    lines = {field.key: field.lines for field, _ in blank.face.walk(Field)}
    assert (lines["appearance"], lines["communication"]) == (3, 3)


def test_two_parties_have_a_ledger_each(court):
    table = [Suitor(name=name, party=party) for name, party in ("A1", "B2", "C1")]
    first, second = party_part(court, "ledger", table)
    assert (list(answers(first).values()), list(answers(second).values())) == (["A", "C"], ["B"])


def test_a_large_party_loses_nothing_from_the_ledger(court):
    boasts = tuple(Asset(best_at=f"feat {number}") for number in range(1, 15))
    party = [Suitor(name="Boaster", assets=boasts), *(Suitor(name=f"Guest {n}") for n in range(7))]
    text = " ".join(piece.face.text for piece in party_part(court, "ledger", party))
    assert "feat 14" in text
    assert "Guest 6" in text


def test_reference_cards_and_page_say_the_same(court):
    cards = part(court, "reference-cards")
    (page,) = part(court, "reference")
    on_cards = " ".join(side.text for card in cards for side in card.sides)
    assert [len(card.sides) for card in cards] == [2] * 4
    for words in ("aces 11", "Announce them all", "plus 3 or more", "J, Q and K tie", "6 less"):
        assert words in " ".join(on_cards.split())
        assert words in " ".join(page.face.text.split())
    assert "†" not in on_cards + page.face.text
    assert on_cards.count("House rules") == page.face.text.count("House rules") == 1


def test_house_values_reach_the_page(court):
    house = replace(
        court.data.house, lowest_spy_bid=4, losing_spy_bids="returned", court_cards="ranked"
    )
    edited = replace(court, data=replace(court.data, house=house))
    assert "rank in that order" in part(edited, "reference")[0].face.text
    assert "losing bids are returned" in " ".join(part(edited, "bid-slips")[0].face.text.split())
