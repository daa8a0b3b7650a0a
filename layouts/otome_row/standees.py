"""Fold-up figures for the range track, on one page with the Fate that their players need."""

from collections.abc import Sequence

from printkit.game import Context
from printkit.page import (
    HANDWRITING,
    Block,
    Box,
    Column,
    Draw,
    Grid,
    Item,
    Layers,
    Panel,
    Piece,
    Rule,
    Text,
    Turned,
    place_art,
)
from printkit.press.stock import CHIT
from printkit.rules.characters import PARTY_SIZE
from printkit.rules.otome_row.numbers import FATE_POOL
from printkit.rules.otome_row.words import Data

from .copies import copied, filled_in
from .look import CENTRED, LABEL, THEME, drawing, heading, page, picture
from .tokens import token, tokens_for

_FOES = (("boss", "Boss"), ("mooks", "Mooks"), ("cop", "Cops"))
_ACROSS, _FIGURES = 6, 12
_FOOT = 22.0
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
    figures = [_standee(f"girl-{n + 1}", copied(str(n + 1), _NAME)) for n in range(girls)]
    figures += [
        _standee(face, Text(title, CENTRED.but(size=12), valign="middle")) for face, title in _FOES
    ]
    figures += [_standee("", Block())] * (_FIGURES - len(figures))
    chits = [_cut(token()).tall(CHIT.height)] * tokens_for(girls)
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


def _standee(face: str, name: Block) -> Block:
    """With no `face` it is a spare, to draw on. Its back has no portrait, to save ink."""
    plate = Panel(name, padding=(0, 2), stroke="ink", stroke_width=0.9).tall(19)
    foot = Text("foot", LABEL.but(size=7, colour="muted", align="centre"), valign="middle")
    fold = Rule("muted", 0.5, (3, 2))

    def half(above: Block) -> Block:
        side = Column(above.grow(), plate, gap=-0.5).grow().pad(6, 6, 4)
        return Column(side, fold, foot.tall(_FOOT)).grow()

    front = half(Draw(lambda box: [_standing(face, box)] if face else []))
    return _cut(
        Column(Turned(half(Layers(picture("emblem").sized(48, 28))), 180).grow(), fold, front)
    )


def _standing(face: str, box: Box) -> Item:
    bust = drawing(face)
    height = min(box.height, box.width * bust.height / bust.width)
    return place_art(bust, box.within(box.width, height, down=1))
