"""Laying out a table, for the tests of what its cells print."""

from typing import NamedTuple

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


def laid_out(path, template=None, **options):
    """A template with a colon in it is the text of a file."""
    if template and ":" in template:
        path.with_name("template.yaml").write_text(template, encoding="utf-8")
        template = path.with_name("template.yaml")
    report = Report()
    deck = deck_pieces(path, report, DeckOptions(template, **options))
    report.add(*(problem for found in preflight(deck.pieces).values() for problem in found))
    return Made(deck.pieces, deck.files, list(report.problems))
