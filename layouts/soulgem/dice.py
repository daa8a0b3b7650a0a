"""The roll as a diagram, with one worked throw that is read by the same house values."""

from printkit.page import (
    Block,
    Box,
    Column,
    Draw,
    Item,
    Layers,
    Row,
    Style,
    Text,
    ellipse,
    group,
    line,
    polygon,
    rect,
    tint,
)
from printkit.rules.soulgem.dice import read_roll
from printkit.rules.soulgem.house import House, Pool

from . import wording as rules
from .ornaments import cog, plate
from .theme import SUBHEADING, prose

_THROW: dict[Pool, tuple[int, ...]] = {
    "Emotion": (2, 3, 5),
    "Physical": (4,),
    "Magic": (1, 6),
    "Entropy": (1, 3, 4, 5),
}
# Each pair of opposite pips, with the lowest face that has it.
_PIP_PAIRS = ((2, 1, -1), (4, 1, 1), (6, 1, 0))
_GAP = 6.0


def diagram(house: House, style: Style) -> Block:
    """A column for each pool, and a band for each of the three steps."""
    die, margin = style.size * 1.7, style.size * 8.4

    def band(number: int, step: rules.Topic, content: Block) -> Block:
        title = Row(cog(number), Text(step.title, SUBHEADING, valign="middle"), gap=4)
        side = Column(title, prose(step.text, style), gap=2).wide(margin)
        return Row(side, content, gap=_GAP, valign="top")

    pools = (
        _card(Column(_named(topic, style).grow(), _throw(pool, house, die), gap=4), topic)
        for topic, pool in zip(rules.POOLS, _THROW, strict=True)
    )
    verdict = Column(*verdicts(house, style), gap=1, valign="middle")
    effects = (
        _card(_named(topic, style), topic, _is_dominant(topic, house))
        for topic in rules.dominance(house)
    )
    last = Column(Row(*effects, gap=_GAP), prose(rules.tied_pools(house).run_in, style), gap=3)
    return Column(
        band(1, rules.GATHER, Row(*pools, gap=_GAP)),
        _score(house, style).pad(1, 0, 0, margin + _GAP),
        band(2, rules.counting(house), plate(verdict, padding=(6, 8))).pad(6, 0, 7),
        band(3, rules.DOMINATE, last),
    )


def verdicts(house: House, style: Style) -> list[Block]:
    return [prose(t.run_in, style) for t in (rules.winning(house), rules.FORCE, rules.LOSS)]


def _score(house: House, style: Style) -> Block:
    """Brackets that gather her three pools, and Entropy, into a number each."""
    hers, against = _totals(house)
    bold = style.but(bold=True, colour="accent", align="centre")
    sides = ((f"In this example, you score {hers}", 3.1), (f"Entropy scores {against}", 1))
    totals = (Column(Draw(_bracket).tall(11), Text(t, bold)).grow(share) for t, share in sides)
    return Row(*totals, gap=_GAP)


def worked(house: House, style: Style) -> Block:
    """The same throw as a table, for a card."""
    hers, against = _totals(house)
    rows = [
        Row(prose(topic.marked, style).align("left"), _throw(pool, house, 19).hug())
        for topic, pool in zip(rules.POOLS, _THROW, strict=True)
    ]
    result = Text(
        f"{hers} against {against}", style.but(bold=True, colour="accent", align="centre")
    )
    return plate(Column(*rows, result, gap=4, spread=True).grow(), padding=(9, 8, 7))


def _throw(pool: Pool, house: House, size: float) -> Block:
    """Successes are the dark dice."""
    return Row(*(_die(pool, n, n <= house.success_up_to, size) for n in _THROW[pool]), gap=3)


def _totals(house: House) -> tuple[int, int]:
    outcome = read_roll(_THROW, house)
    return outcome.successes, outcome.against


def _is_dominant(topic: rules.Topic, house: House) -> bool:
    return topic.title == read_roll(_THROW, house).dominant


def _named(topic: rules.Topic, style: Style) -> Block:
    return Column(
        prose(topic.marked, SUBHEADING.but(colour=topic.icon)), prose(topic.text, style), gap=1
    )


def _card(content: Block, pool: rules.Topic, dominant: bool = False) -> Block:
    """The pool that dominates in the worked throw is shown with its highest die."""
    card = plate(content, tint(pool.icon, 0.09), (6, 4, 6, 7))
    return Layers(card, Draw(_top_die)) if dominant else card


def _top_die(box: Box) -> list[Item]:
    pool = max(_THROW, key=lambda pool: max(_THROW[pool]))
    return _die(pool, max(_THROW[pool]), False, 15).place(Box(box.right - 21, box.y + 5, 15, 15))


def _bracket(box: Box) -> list[Item]:
    x, y = box.centre[0], box.y + 5
    ends = [(box.x + 6, box.y + 1), (box.x + 6, y), (box.right - 6, y), (box.right - 6, box.y + 1)]
    return [line(ends, "accent", 1), polygon([(x - 5, y), (x + 5, y), (x, y + 5.5)], "accent")]


def _die(pool: Pool, face: int, succeeds: bool, size: float) -> Block:
    spots = [(0, 0)] * (face % 2)
    spots += [(x * s, y * s) for least, x, y in _PIP_PAIRS if face >= least for s in (1, -1)]
    colour = pool.lower()
    ground, pip = (colour, "paper") if succeeds else ("paper", colour)

    def paint(box: Box) -> list[Item]:
        middle, step = box.within(size * 0.19, size * 0.19), size * 0.26
        pips = [ellipse(middle.moved(x * step, y * step), pip) for x, y in spots]
        return [group([rect(box, ground, colour, 0.7, radius=3), *pips], low_ink="keep")]

    return Draw(paint).sized(size)
