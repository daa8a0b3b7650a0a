"""What a table gets, read back from the finished files."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader
from pypdfium2 import PdfDocument

PLAYERS = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo"]


def squashed(text):
    return "".join(text.split())


def pages(name):
    with PdfDocument(f"output/jade-princess/{name}.pdf") as document:
        return [squashed(page.get_textpage().get_text_range()) for page in document]


@pytest.fixture
def roll(cli):
    def roll(players, *more):
        command = ("roll", "jade-princess", "--seed", 3, "--players", ",".join(PLAYERS[:players]))
        cli(*command, *more, "--kit", "--paper", "letter")
        return json.loads(cli(*command, *more, "--json").stdout)

    return roll


def test_nothing_private_reaches_the_file_of_tents(roll):
    party = roll(4)
    reader = PdfReader("output/jade-princess/rolled-3-tents.pdf")
    objects = [reader.get_object(number) for number in range(1, reader.trailer["/Size"])]
    everything = "".join(pages("rolled-3-tents")) + squashed(repr(objects))
    assert not reader.attachments
    for suitor in party:
        for key in ("name", "appearance", "communication"):
            assert squashed(suitor[key]) in everything
        private = [suitor[key] for key in ("race", "concept", "secret")]
        private += [item["description"] for item in suitor["assets"] + suitor["shortcomings"]]
        assert not [words for words in private if squashed(words) in everything]


@pytest.mark.parametrize(("players", "length"), [(1, 7), (4, 15), (6, 20)])
def test_the_best_spy_gets_a_copy_of_each_rival_on_a_leaf_of_its_own(roll, players, length):
    party = roll(players)
    kit = pages("rolled-3-kit")
    assert len(kit) == length
    *kit, digest, _, ledger = kit
    assert all(squashed(s["secret"]) in page for s in party for page in (digest, ledger))
    for suitor in party:
        holding = [page for page in kit if squashed(suitor["secret"]) in page]
        stamped = ["Bestspy’scopy" in page for page in holding]
        assert stamped == ([False] if suitor.get("best_spy") else [False, True])
    assert all(sum(squashed(s["secret"]) in page for s in party) <= 1 for page in kit)


def test_split_gives_the_copies_to_the_best_spy_alone(roll, cli):
    party = roll(4)
    cli("sheet", "output/jade-princess/rolled-3.yaml", "--split")
    for suitor in party:
        text = "".join(pages(f"../rolled-3-{suitor['player']}"))
        assert text.count("Bestspy’scopy") == (3 if suitor.get("best_spy") else 0)


def test_open_bids_bring_slips_and_a_copy_of_everyone(roll):
    roll(4, "--open-bids")
    kit = pages("rolled-3-kit")
    assert len(kit) == 17
    assert "".join(kit).count("SEALEDBID") == "".join(kit).count("Bestspy’scopy") == 4


def test_open_totals_are_blank_on_paper_and_live_in_a_form(cli):
    text = "game: jade-princess\nassets:\n  - {name: Hat, cost: 7}\n"
    Path("hat.yaml").write_text(text, encoding="utf-8")
    cli("sheet", "hat.yaml")
    printed = PdfReader("output/hat-sheet.pdf").pages[0].extract_text()
    assert "93" in printed
    assert "113" not in printed
    cli("sheet", "hat.yaml", "--fillable", "-o", "form")
    (form,) = (
        fields
        for file in Path("form").glob("*sheet*.pdf")
        if (fields := PdfReader(file).get_fields())
    )
    assert form["character1.derived_mystery"]["/V"] == "113"


def test_a_blank_kit_has_slips_and_no_copies(cli):
    cli("build", "jade-princess", "sheet", "--kit", "--players", "Ann,Bo,Cy,Di")
    kit = pages("blank-kit")
    assert len(kit) == 13
    assert "".join(kit).count("SEALEDBID") == 4
    assert "Bestspy’scopy" not in "".join(kit)


def test_an_overspent_suitor_prints_only_in_play(cli):
    text = "game: jade-princess\nbought:\n  favour: 101\n"
    Path("over.yaml").write_text(text, encoding="utf-8")
    assert "line 3, bought.favour: 101 clout" in cli("sheet", "over.yaml", code=1).stderr
    Path("over.yaml").write_text(text + "in_play: true\n", encoding="utf-8")
    cli("sheet", "over.yaml")
    assert len(PdfReader("output/over-sheet.pdf").pages) == 1
