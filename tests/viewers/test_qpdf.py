"""Our PDFs are well formed, in the eyes of qpdf."""

import shutil
import subprocess
from pathlib import Path

import pytest

PHOTOS = Path(__file__).parents[1] / "stored" / "0.1.0" / "deck" / "cards.csv"
COMMANDS = {
    "cards": ["build", "bakarina", "jumbo", "--for", "home", "--for", "shop"],
    "blank form": ["build", "soulgem", "sheet"],
    "filled form": ["roll", "otome-row", "--players", "Łucja,さくら", "--seed", 1, "--fillable"],
    "photos": ["deck", PHOTOS, "--box"],
}


@pytest.mark.skipif(not shutil.which("qpdf"), reason="qpdf is not on the PATH")
@pytest.mark.parametrize("name", COMMANDS)
def test_qpdf_finds_no_error_and_gives_no_warning(name, cli):
    cli(*COMMANDS[name])
    pdfs = list(Path("output").rglob("*.pdf"))
    assert pdfs
    for pdf in pdfs:
        checked = subprocess.run(["qpdf", "--check", pdf], capture_output=True, text=True)
        assert checked.returncode == 0, checked.stdout + checked.stderr
