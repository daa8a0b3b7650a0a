"""A worked roll, read by the same house values as the rules beside it."""

from printkit.page import Block, Box, Column, Draw, Item, Row, Style, Text, ellipse, group, rect
from printkit.rules.soulgem.dice import read_roll
from printkit.rules.soulgem.house import House, Pool

from .theme import LABEL, prose

_ROLL: dict[Pool, tuple[int, ...]] = {
    "Emotion": (2, 3, 5),
    "Physical": (4,),
    "Magic": (1, 6),
    "Entropy": (1, 3, 4, 5),
}
_DIE = 16.0
# Each pair of opposite pips, with the lowest face that has it.
_PIP_PAIRS = ((2, 1, -1), (4, 1, 1), (6, 1, 0))


def example(house: House, style: Style) -> Block:
    outcome = read_roll(_ROLL, house)
    words = prose(
        f"Dark dice succeed: {outcome.successes} against {outcome.against}, so you "
        f"{'win' if outcome.wins else 'lose'}. The highest die is in {outcome.dominant}, so "
        f"{outcome.dominant} dominates.",
        style.but(italic=True),
    )
    pools = Row(*(_pool(name, dice, house) for name, dice in _ROLL.items()), gap=10)
    return Column(pools, words, gap=2).pad(0, 0, 0, 27)


def _pool(name: str, dice: tuple[int, ...], house: House) -> Block:
    faces = Row(*(_die(face, face <= house.success_up_to) for face in dice), gap=2, align="centre")
    label = Text(name, LABEL.but(align="centre", tracking=0.03))
    return Column(faces, label, gap=2).hug()


def _die(face: int, succeeds: bool) -> Block:
    spots = [(0, 0)] * (face % 2)
    spots += [(x * s, y * s) for least, x, y in _PIP_PAIRS if face >= least for s in (1, -1)]
    ground, pip = ("accent", "paper") if succeeds else ("paper", "accent")

    def paint(box: Box) -> list[Item]:
        middle, step = box.within(3, 3), _DIE * 0.26
        pips = [ellipse(middle.moved(x * step, y * step), pip) for x, y in spots]
        return [group([rect(box, ground, "accent", 0.7, radius=3), *pips], low_ink="keep")]

    return Draw(paint).sized(_DIE)
