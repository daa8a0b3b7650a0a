from pathlib import Path

import pypdfium2
import pytest
from PIL import ImageStat
from pypdf import PdfReader


def texts(name):
    return [page.extract_text() for page in PdfReader(Path("output/otome-row") / name).pages]


def test_a_kit_for_four_is_short_complete_and_light_on_ink(cli):
    cli("roll", "otome-row", "--players", "Ann,Bo,Cy,Di", "--seed", 3, "--kit", "--paper", "letter")
    pages = texts("rolled-3-kit.pdf")
    assert len(pages) <= 18
    for title in ("THE RULES", "THE GANG", "THE ODDS", "MOVES AWAY", "STANDEES"):
        assert sum(title in page for page in pages) == 1
    assert sum("HER STORY" in page for page in pages) == 4
    (gang,) = texts("rolled-3-gang.pdf")
    assert all(player in gang for player in ("Ann", "Bo", "Cy", "Di"))
    with pypdfium2.PdfDocument("output/otome-row/rolled-3-kit.pdf") as kit:
        greys = [page.render(scale=1.5).to_pil().convert("L") for page in kit]
    assert max(1 - ImageStat.Stat(grey).mean[0] / 255 for grey in greys) < 0.12


@pytest.mark.parametrize("players", [1, 7])
def test_a_blank_kit_names_each_standee_after_its_player(players, cli):
    names = [f"Player{letter}" for letter in "ABCDEFG"[:players]]
    cli("build", "otome-row", "odds", "--kit", "--players", ",".join(names), "--paper", "letter")
    cut_outs = " ".join(page for page in texts("blank-kit.pdf") if "STANDEES" in page)
    assert all(name in cut_outs for name in names)


def test_a_kit_for_two_gangs_gives_each_a_gang_sheet_of_its_own(cli):
    cli("roll", "otome-row", "-n", 8, "--seed", 1, "--kit")
    in_kit = [page for page in texts("rolled-1-kit.pdf") if "THE GANG" in page]
    assert in_kit == texts("rolled-1-gang.pdf") and len(in_kit) == 2


def test_the_cover_lists_the_rules_and_namesakes_get_their_own_standees(cli):
    for family in ("Ito", "Sato"):
        Path(f"{family}.yaml").write_text(f"game: otome-row\nname: Mia {family}\n")
    given = ("--with", "Ito.yaml", "--with", "Sato.yaml")
    cli("roll", "otome-row", "--players", "Ann", *given, "--seed", 1, "--kit")
    cover, *_, cut_outs = texts("rolled-1-kit.pdf")
    assert "the rules in brief" in cover
    assert [cut_outs.count(name) for name in ("Mia I.", "Mia S.")] == [2, 2]
