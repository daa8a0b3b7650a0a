"""Four suitors who are ready to play together."""

from printkit.inputs.convert import convert
from printkit.inputs.documents import read_records
from printkit.problems import Report

from .court import DATA
from .model import Suitor


def pregens() -> list[Suitor]:
    report = Report()
    records = read_records(DATA.folder / "pregens.yaml", report)
    suitors = [convert(record, Suitor, report, ignore=("game",)) for record in records]
    report.stop_on_errors()
    return [suitor for suitor in suitors if suitor]
