"""Fold-up figures for the range track, on one page with the Fate that their players need."""

from collections.abc import Sequence
from itertools import cycle, islice

from printkit.game import Context
from printkit.page import HANDWRITING, Block, Column, Grid, Panel, Piece, Row, Rule, Text, Turned
from printkit.press.stock import CHIT
from printkit.rules.characters import PARTY_SIZE
from printkit.rules.otome_row.words import Data

from .copies import copied, filled_in
from .look import CENTRED, LABEL, THEME, heading, page, picture
from .tokens import token, tokens_for

_FACES = 6
_FOES = (("boss", "Boss"), ("mooks", "Mooks"), ("cop", "Cops"), ("mooks", "Mooks"))
_ACROSS, _FIGURES = 6, 12
_FOOT = 19.0
_TOKENS_ACROSS = 10
_NAME = HANDWRITING.but(size=12, align="centre")


def standees(context: Context[Data], names: Sequence[str]) -> list[Piece]:
    """A page for every six names; a blank name leaves room to write one."""
    gangs = (names[start : start + PARTY_SIZE] for start in range(0, len(names), PARTY_SIZE))
    return [
        filled_in(_blank(context, len(gang)), {str(n): name for n, name in enumerate(gang, 1)})
        for gang in gangs
    ]


def _blank(context: Context[Data], girls: int) -> Piece:
    figures = [_standee(f"girl-{n % _FACES + 1}", copied(str(n + 1), _NAME)) for n in range(girls)]
    figures += [
        _standee(face, Text(title, CENTRED.but(size=12), valign="middle"))
        for face, title in islice(cycle(_FOES), _FIGURES - girls)
    ]
    chits = [_cut(token()).sized(CHIT.width)] * tokens_for(girls)
    rows = (chits[at : at + _TOKENS_ACROSS] for at in range(0, len(chits), _TOKENS_ACROSS))
    advice = "Cut the solid lines and fold the dashed ones. Tape the two feet together underneath."
    body = Column(
        heading("Standees", aside=advice),
        Grid(figures, _ACROSS).grow(),
        heading("Fate", aside="Deal each player her pool. The rest are the GM’s to hand out."),
        Column(*(Row(*row, align="centre") for row in rows)),
        gap=6,
    )
    stock = context.paper.page
    return Piece("Standees and Fate", stock, page(stock, body), theme=THEME)


def _cut(child: Block) -> Block:
    return Panel(child, stroke="muted", stroke_width=0.5)


def _standee(face: str, name: Block) -> Block:
    plate = Panel(name, padding=(0, 2), stroke="ink", stroke_width=1.4).tall(19)
    side = Column(picture(face).grow(), plate, gap=-0.7).grow().pad(6, 6, 4)
    foot = Text("foot", LABEL.but(size=7, colour="muted", align="centre"), valign="middle")
    fold = Rule("muted", 0.5, (3, 2))
    half = Column(side, fold, foot.tall(_FOOT))
    return _cut(Column(Turned(half, 180).grow(), fold, half.grow()))
