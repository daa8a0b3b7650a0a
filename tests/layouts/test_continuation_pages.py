from dataclasses import replace

import pytest

from printkit.press.preflight import preflight
from printkit.rules.jade_princess.model import Asset, Suitor
from printkit.rules.otome_row.model import Otome
from printkit.rules.pure_shoujo.model import Shoujo
from printkit.rules.soulgem.model import Signatory

LONG_NAME = "Wilhelmina Maximiliana Wolfeschlegelsteinhausen"


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(
    ("game", "blank", "masthead"),
    [
        ("jade-princess", Suitor(), "FURTHER PARTICULARS"),
        ("otome-row", Otome(), "THERE’S MORE"),
        ("pure-shoujo", Shoujo(), "But wait, there’s more!"),
        ("soulgem", Signatory(), "FURTHER CLAUSES"),
    ],
)
def test_a_long_answer_continues_on_the_games_own_stationery(context, paper, game, blank, masthead):
    words, table = [f"w{n}x" for n in range(700)], context(game, paper)
    pieces = table.sheets(replace(blank, name=LONG_NAME, concept=" ".join(words)))
    further = [side.text for piece in pieces[1:] for side in piece.sides]
    assert preflight(pieces) == {}
    assert len(further) > 1
    assert all(masthead in text and table.game.credit in text for text in further)
    assert set(words) <= {word for p in pieces for side in p.sides for word in side.text.split()}


def further_pages(context, assets):
    pieces = context("jade-princess").sheets(Suitor(name="Oom", assets=tuple(assets)))
    assert preflight(pieces) == {}
    return [piece.face.text for piece in pieces[1:]]


def test_the_rest_of_a_list_is_a_table_over_lines_for_notes(context):
    (page,) = further_pages(
        context, (Asset(name=f"Fan{n}", description="Waves", cost=0) for n in range(1, 9))
    )
    assert "Assets NAME DESCRIPTION COST 7 Fan7 Waves 0 8 Fan8 Waves 0 Notes" in page


def test_a_long_table_repeats_its_titles_and_loses_no_row(context):
    pages = further_pages(
        context, (Asset(name=f"Fan{n}", description="Waves", cost=0) for n in range(1, 61))
    )
    assert len(pages) == 2
    assert all("NAME DESCRIPTION COST" in page for page in pages)
    assert all(f" {n} Fan{n} Waves 0" in " ".join(pages) for n in range(7, 61))


def test_an_item_too_long_for_a_row_is_written_out_in_full(context):
    story = " ".join(f"w{n}x" for n in range(60))
    (page,) = further_pages(
        context,
        [
            *[Asset(name="Fan", description="Waves", cost=0)] * 7,
            Asset(name="Saga", description=story),
        ],
    )
    assert "7 Fan Waves 0" in page
    assert story in page
