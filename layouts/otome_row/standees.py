"""Fold-up figures for the range track, on one page with the Fate that their players need."""

from collections.abc import Sequence
from math import ceil

from printkit import CHIT, Context
from printkit.furniture import copied, filled_in
from printkit.page import (
    HANDWRITING,
    Block,
    Column,
    Grid,
    Panel,
    Piece,
    Rule,
    Text,
    Turned,
    clipped,
)
from printkit.rules import Npc, flat_values, in_sixes
from printkit.rules.otome_row import Data, Otome
from printkit.rules.otome_row.model import call_names
from printkit.rules.otome_row.numbers import FATE_POOL

from .ornaments import heading
from .pages import page
from .portraits import FOES, face, gang_faces, posed
from .theme import CENTRED, LABEL, THEME
from .tokens import token, tokens_for

_ACROSS, _FIGURES = 6, 12
_FOOT = 22.0
_TOKENS_ACROSS = 10
_NAME = HANDWRITING.but(size=12, align="centre")


def standees(
    context: Context[Data], gang: Sequence[Otome], foes: Sequence[Npc] = ()
) -> list[Piece]:
    """A page for every six girls, with these foes or else three stock ones."""
    others = [(context.portrait(foe), foe.kind.split(" · ")[-1].split()[-1]) for foe in foes]
    others = others or [(face(name), title) for name, title in FOES]
    return [
        filled_in(_blank(context, faces, others), flat_values(names))
        for names, faces in zip(
            in_sixes(plate_names(gang)), in_sixes(gang_faces(context, gang)), strict=True
        )
    ]


def plate_names(gang: Sequence[Otome]) -> list[str]:
    return [name or girl.player for name, girl in zip(call_names(gang), gang, strict=True)]


def _blank(
    context: Context[Data], faces: Sequence[Block | None], foes: Sequence[tuple[Block | None, str]]
) -> Piece:
    girls, title = len(faces), CENTRED.but(size=11, floor=7)
    figures = [_standee(own, copied(str(n), _NAME)) for n, own in enumerate(faces, 1)]
    figures += [
        _standee(own, Text(clipped(kind, 12), title, valign="middle")) for own, kind in foes
    ]
    figures += [_standee(None, Block())] * (_FIGURES - len(figures))
    rows = ceil(tokens_for(girls) / _TOKENS_ACROSS)
    chits = [_cut(token()).tall(CHIT.height)] * rows * _TOKENS_ACROSS
    advice = "Cut solid lines, fold dashed ones into a tent, and tape the feet. Draw on the spares."
    body = Column(
        heading("Standees", aside=advice),
        Grid(figures, _ACROSS).grow(),
        heading("Fate", aside=f"{FATE_POOL} for each player. The rest are the GM’s to hand out."),
        Grid(chits, _TOKENS_ACROSS),
        gap=6,
    )
    stock = context.paper.page
    return Piece("Standees and Fate", stock, page(stock, body), theme=THEME)


def _cut(child: Block) -> Block:
    return Panel(child, stroke="muted", stroke_width=0.5)


def _standee(portrait: Block | None, name: Block) -> Block:
    """The same on both sides, so that the whole table can tell who is where."""
    plate = Panel(name, padding=(0, 2), stroke="ink", stroke_width=0.9).tall(19)
    foot = Text("foot", LABEL.but(size=7, colour="muted", align="centre"), valign="middle")
    fold = Rule("muted", 0.5, (3, 2))

    side = Column(posed(portrait).grow(), plate, gap=-0.5).grow().pad(6, 6, 4)
    half = Column(side, fold, foot.tall(_FOOT)).grow()
    return _cut(Column(Turned(half, 180).grow(), fold, half))
