"""The simulation's report: three charts and the table of figures."""

from collections import Counter

from printkit import Context
from printkit.furniture import table
from printkit.page import (
    SANS,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Piece,
    Row,
    Rule,
    Style,
    Text,
    rect,
    tint,
)
from printkit.rules import count
from printkit.rules.bakarina import Bakarina
from printkit.rules.bakarina.model import TOKEN_NAMES
from printkit.rules.bakarina.numbers import FLAGS_TO_LOSE
from printkit.rules.bakarina.play import report
from printkit.rules.bakarina.play.referee import Ending
from printkit.rules.bakarina.play.study import ENDINGS, Series, Study

from .covers import TITLE
from .ornaments import suitor_cameo
from .pages import letter, masthead
from .theme import BODY, THEME
from .typography import aside, heading

_TEXT = BODY.but(size=10)
_LABEL = Style(SANS, 8, leading=1.15)
_CENTRED = _LABEL.but(align="centre")
# Each ending's name, fill and letter. The letter keeps the chart readable without colour.
_LOOKS: dict[Ending, tuple[str, str, str]] = {
    "great": (TOKEN_NAMES["great"], "gold-pale", "G"),
    "fine": (TOKEN_NAMES["fine"], tint("grit", 0.22), "F"),
    "bad": (TOKEN_NAMES["bad"], tint("wit", 0.45), "B"),
    "death": ("Death token", tint("grace", 0.5), "D"),
    "flags": (f"{FLAGS_TO_LOSE} Death Flags", tint("crimson", 0.1), "X"),
    "unfinished": ("Stopped", "paper", "S"),
}
_LONG_GAME = 12  # this many rounds and more share a column


def simulation_page(context: Context[Bakarina], study: Study) -> Piece:
    deck = f"{count(len(context.data.deck), 'card')} in simulated play"
    notes = aside(Text(" ".join(study.notes), _TEXT), _TEXT) if study.notes else None
    charts = _charts(context.data, study) if study.series else []
    body = Column(masthead(TITLE, deck, 68), notes, *charts, gap=10)
    stock = context.paper.page
    note = report.sample_size(study)
    return Piece("Simulation", stock, letter(stock, body, note=note), theme=THEME)


def _charts(game: Bakarina, study: Study) -> list[Block]:
    bars = (_ending_bar(series) for series in study.series)
    styles = (
        "A careful table plays to win, and each player knows only the tokens that they have seen "
        "and what the others do in the open. A random table leaves every choice to chance."
    )
    endings = Column(heading("Endings", _TEXT), Text(styles, _TEXT), _key(), *bars, gap=3)
    lengths = Column(heading("Rounds, Careful Play", _TEXT), _lengths(study), gap=6)
    verdict = Text(report.verdict(study), _TEXT.but(italic=True, align="centre"))
    suitors = Column(
        heading("Weddings, Careful Play", _TEXT), _suitors(game, study), verdict, gap=6
    )
    return [endings.grow(), Row(lengths, suitors, gap=20).grow(2), _figures(study)]


def _key() -> Block:
    def entry(name: str, fill: str, mark: str) -> Block:
        letter_mark = Text(mark, _CENTRED.but(bold=True, size=7), valign="middle")
        swatch = Draw(lambda box: [rect(box, fill, "ink", 0.4), *letter_mark.place(box)]).sized(10)
        return Row(swatch, Text(name, _LABEL, valign="middle").hug(), gap=3).hug()

    return Row(*(entry(*_LOOKS[ending]) for ending in ENDINGS), gap=11, align="centre").pad(2, 0)


def _ending_bar(series: Series) -> Block:
    def paint(box: Box) -> list[Item]:
        items: list[Item] = []
        x = box.x
        for ending in filter(series.share, ENDINGS):
            share, (_, fill, mark) = series.share(ending), _LOOKS[ending]
            part = box._replace(x=x, width=box.width * share)
            items.append(rect(part, fill, "ink", 0.4))
            if part.width > 8:
                words = f"{mark}  {share:.0%}" if part.width > 36 else mark
                items += Text(words, _CENTRED, valign="middle").place(part)
            x = part.right
        return items

    name = Text(f"{series.style.capitalize()}, {series.players} players", _LABEL, valign="middle")
    wins = Text(f"{series.wins:.0%} won", _LABEL.but(bold=True, align="right"), valign="middle")
    return Row(name.wide(74), Draw(paint), wins.wide(42), gap=4).grow()


def _column(share: float, tallest: float, colour: str, label: str = "") -> Block:
    """An upright bar, with any label on top of it."""

    def paint(box: Box) -> list[Item]:
        room = box.height - (11 if label else 0)
        bar = box.within(box.width * 0.76, room * share / (tallest or 1), down=1)
        above = Box(box.x, bar.y - 11, box.width, 10)
        words = Text(label, _CENTRED.but(bold=True)).place(above) if label else []
        return [rect(bar, colour, "ink", 0.4), *words] if share else words

    return Draw(paint).grow()


def _lengths(study: Study) -> Block:
    """A histogram for each size of table, all to one scale."""
    careful, lengths = study.of("careful"), range(1, _LONG_GAME + 1)
    tallies = [Counter(min(o.rounds, _LONG_GAME) for o in series.outcomes) for series in careful]
    tallest = max(max(tally.values()) for tally in tallies)
    rows = []
    for series, tally in zip(careful, tallies, strict=True):
        name = Text(f"{series.players} players", _LABEL, valign="bottom").wide(38)
        bars = Row(*(_column(tally[n], tallest, "suit-soft") for n in lengths)).grow()
        rows.append(Row(name, Column(bars, Rule("rule", 0.5))).grow())
    axis = (Text(f"{n}{'+' * (n == _LONG_GAME)}", _CENTRED.but(size=7)) for n in lengths)
    return Column(*rows, Row(Block().wide(38), *axis), gap=3).grow()


def _suitors(game: Bakarina, study: Study) -> Block:
    shares = study.pooled("careful").suitors
    cells = (
        Column(
            _column(share, max(shares), tint(suitor.suit, 0.3), f"{share:.0%}"),
            Rule("rule", 0.5),
            Art(suitor_cameo(suitor)).sized(30, 36).pad(3, 0, 1),
            Text(suitor.id.capitalize(), _CENTRED),
            align="centre",
        )
        for suitor, share in zip(game.suitors, shares, strict=True)
    )
    return Row(*cells).grow()


def _figures(study: Study) -> Block:
    right = _LABEL.but(align="right")
    styles = [_LABEL, right, right.but(bold=True), *[right] * (len(report.HEADER) - 3)]
    figures = table(
        report.rows(study),
        styles,
        ["fit", *(len(name) + 2.0 for name in report.HEADER[1:])],
        header=report.HEADER,
        header_style=_LABEL.but(size=7, bold=True, colour="accent"),
        stripe=tint("suit-pale", 0.5),
        padding=(1.8, 3),
        gap=1,
    )
    legend = Text(report.LEGEND, _LABEL.but(size=7.5))
    return Column(heading("The Figures", _TEXT), figures, legend, gap=3)
