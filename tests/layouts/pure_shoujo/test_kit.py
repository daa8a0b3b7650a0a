from math import ceil
from random import Random

import pytest
from pypdfium2 import PdfDocument

import printkit
from printkit.game import Seat
from printkit.layouts.pure_shoujo.kit import kit
from printkit.layouts.pure_shoujo.relationship_map import relationship_map
from printkit.layouts.pure_shoujo.roster import npc_pages
from printkit.press.preflight import preflight
from printkit.rules.pure_shoujo.model import Relationship, Shoujo
from printkit.rules.pure_shoujo.school import roll_npcs


def test_a_kit_for_four(tmp_path):
    players = ["Ann", "Bo", "Cy", "Di"]
    settings = printkit.Settings(out=tmp_path)
    result = printkit.roll("pure-shoujo", seed=5, players=players, kit=True, settings=settings)
    reader = PdfDocument(tmp_path / "pure-shoujo" / "rolled-5-kit.pdf")
    pages = [" ".join(page.get_textpage().get_text_bounded().split()) for page in reader]
    assert len(pages) == 15
    assert "playing cards" in pages[0]
    for number, one in enumerate(result.characters, 1):
        assert [n for n, page in enumerate(pages) if one["secrets"]["family"] in page] == [number]


@pytest.mark.parametrize(("players", "references", "spares"), [(1, 1, 4), (6, 2, 8), (13, 5, 16)])
def test_numbers_follow_the_table(shoujo, players, references, spares):
    seats = [Seat(f"P{n}", Shoujo(), shoujo.sheets(Shoujo())) for n in range(players)]
    sections = kit(shoujo, seats, Random(players)).sections[players:]
    counts = [sum(piece.copies for piece in section.pieces) for section in sections]
    assert counts == [references, 1, 1, ceil(players / 6), 3, 1, spares]


@pytest.mark.parametrize("many", [2, 8, 12, 13])
def test_the_map_names_everyone_whatever_their_ties(shoujo, many):
    party = [
        Shoujo(name=f"N{n}x", relationships=(Relationship(name=f"N{n + 1}x", kind="true love"),))
        for n in range(many)
    ]
    pages = relationship_map(shoujo, party)
    assert preflight(pages) == {}
    assert all(any(one.name in page.face.text for page in pages) for one in party)


def test_six_classmates_and_teachers_fit_a_page_whole(shoujo):
    npcs = roll_npcs(48, [], Random(1), shoujo.data)
    pages = npc_pages(shoujo, npcs)
    assert (len(pages), preflight(pages)) == (8, {})
    for number, npc in enumerate(npcs):
        text = "".join(pages[number // 6].face.text.split())
        for words in (npc.name, npc.concept, *npc.details.values()):
            assert words.replace(" ", "") in text
