"""A card to fill in by hand, with a white place for everything that a printed card says."""

from printkit.page import (
    LINE_PITCH,
    Art,
    Block,
    Column,
    Draw,
    Frame,
    Row,
    Space,
    Text,
    ellipse,
    group,
    line,
    mm,
    rect,
)
from printkit.rules.bakarina.model import DEATH
from printkit.rules.bakarina.numbers import MOST_COST, MOST_PAYS, MOST_REWARDS

from .card_face import (
    PICTURE,
    STRIP,
    VALUE,
    WORDS,
    backdrop,
    coin_places,
    furniture,
    in_suit,
    pennant,
)
from .ornaments import cartouche, damask
from .symbols import compulsory_mark
from .theme import LABEL

_TICK = 3.6 * mm
_LABEL = LABEL.but(align="centre")


def blank_face(suit: str) -> Frame:
    pays = 0 if suit == DEATH else MOST_PAYS
    rule = WORDS.y + LINE_PITCH
    items = [
        backdrop().at(),
        damask(PICTURE),
        group(cartouche(PICTURE.inset(8, 8, 20, 39)), low_ink="omit"),
        furniture(suit).at(colours={"ribbon": "cream", "suit-deep": "paper"}),
        pennant(suit, pays).at(),
        rect(VALUE.inset(-2, 0.5, 0), "paper", radius=3),
        *(ellipse(place, "paper", "suit-dark") for place in coin_places(pays)),
        rect(STRIP, "suit-pale", radius=5),
        *_problem().place(STRIP.inset(3, 3, 2)),
        line([(WORDS.x + 2, rule), (WORDS.right - 2, rule)]),
    ]
    return in_suit(suit, items)


def _slot(size: float, radius: float) -> Block:
    return Draw(lambda box: [rect(box, "paper", "suit-dark", radius=radius)]).sized(size)


def _problem() -> Block:
    def cell(label: Block, count: int, radius: float) -> Block:
        return Column(label.tall(_TICK), Row(*[_slot(15, radius)] * count, gap=1).grow()).hug()

    gain = Text("Gain", _LABEL.but(tracking=0), valign="middle").hug()
    compulsory = Row(gain, Space(), Art(compulsory_mark()).sized(_TICK), _slot(_TICK, 1), gap=1)
    return Row(
        cell(Text("Pay", _LABEL, valign="middle"), MOST_COST, 7.5),
        Space(),
        cell(compulsory, MOST_REWARDS, 3),
    )
