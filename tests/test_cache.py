import os
import subprocess
import sys

import printkit
from printkit.cache import cached

ART = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="5 5 90 90">
<clipPath id="c"><circle cx="50" cy="50" r="40"/></clipPath>
<g clip-path="url(#c)" transform="rotate(9)">
<path d="M9 9L80 20 50 90Z" fill="{}" stroke="#000"/></g>
</svg>"""


def test_only_the_same_sources_give_a_kept_result():
    assert cached(lambda: b"first", b"a", b"bc") == b"first"
    assert cached(lambda: b"second", b"a", b"bc") == b"first"
    assert cached(lambda: b"third", b"ab", b"c") == b"third"


def test_a_cold_warm_damaged_or_unwritable_cache_gives_the_same_pdf(tmp_path):
    def deck(cache="cache"):
        command = [sys.executable, "-m", "printkit", "deck", "own.csv"]
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / cache)}
        subprocess.run(command, cwd=tmp_path, env=environment, check=True, capture_output=True)
        return (tmp_path / "output/decks/own/cards.pdf").read_bytes()

    (tmp_path / "own.csv").write_text("Name,Art\nKite,kite.svg\n")
    (tmp_path / "kite.svg").write_text(ART.format("#f00"))
    cold = deck()
    assert deck() == cold
    kept = list(tmp_path.glob("cache/printkit/*"))
    assert len(kept) >= 3
    for file in kept:
        file.write_bytes(file.read_bytes()[:-9])
    assert deck() == cold
    assert deck(cache="own.csv") == cold
    (tmp_path / "kite.svg").write_text(ART.format("#00f"))
    assert deck() != cold


def test_a_templates_problems_are_reported_every_time(tmp_path):
    (tmp_path / "a.csv").write_text("Name\nKite\n")
    (tmp_path / "t.yaml").write_text("front:\n  - {text: a, size: 9, size: 10}\n")
    checks = [printkit.check(tmp_path / "a.csv", template=tmp_path / "t.yaml") for _ in range(2)]
    assert not checks[0].ok
    assert checks[0].problems == checks[1].problems
