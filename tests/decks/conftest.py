from typing import NamedTuple

import pytest

from printkit.decks.deck import DeckOptions, deck_pieces
from printkit.press.preflight import preflight
from printkit.problems import Report


class Made(NamedTuple):
    pieces: list
    files: list
    problems: list

    @property
    def faces(self):
        return [piece.face.text for piece in self.pieces]

    def said(self, severity):
        return [str(problem) for problem in self.problems if problem.severity == severity]


@pytest.fixture
def make(tmp_path):
    """Lays out a table's text; a template with a colon in it is the text of a file."""

    def make(table, template=None, name="cards.csv", **options):
        (tmp_path / name).write_text(table, encoding="utf-8")
        if template and ":" in template:
            (tmp_path / "template.yaml").write_text(template, encoding="utf-8")
            template = tmp_path / "template.yaml"
        report = Report()
        deck = deck_pieces(tmp_path / name, report, DeckOptions(template, **options))
        report.add(*(problem for found in preflight(deck.pieces).values() for problem in found))
        return Made(deck.pieces, deck.files, list(report.problems))

    return make
