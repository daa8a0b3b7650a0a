"""The back of a girl's sheet: her responses, her tracks and how to roll."""

from printkit.page import (
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Grid,
    Item,
    Row,
    Stock,
    Text,
    Tick,
    Track,
    line,
    rect,
)
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.model import EMOTION_DICE, MAGIC_DICE, PHYSICAL_DICE, RESPONSES

from . import rules_text as rules
from .example import example
from .look import BODY, HEADING, LABEL, picture, prose
from .ornaments import heading, labelled, number_box, page, plate, steps, strap, summary

_BOX = 19.0


def terms(stock: Stock, house: House, boxes: tuple[int, int] | None) -> Frame:
    """`boxes` are her numbers of Hate and Horror boxes, where she has chosen them."""
    body = Column(
        Column(
            strap("Terms & Conditions", "Please read after signing."),
            Row(_soul_gem().grow(1.4), _responses(boxes), gap=8),
            Row(_physical().grow(1.4), _magic(), gap=8),
            gap=8,
        ),
        procedure(house, example(house)),
        outcomes(house),
        Row(*(token_rule(*pair) for pair in currencies(house)), gap=14),
        _grief_seeds(),
        gap=6,
        spread=True,
    )
    return page(stock, body)


def procedure(house: House, worked: Block | None = None) -> Block:
    return Column(
        heading("When you roll"), Grid(steps(rules.roll_steps(house)), 2, 14, 5), worked, gap=4
    )


def currencies(house: House) -> tuple[tuple[str, rules.Topic], ...]:
    return ("hope", rules.hope(house)), ("truth", rules.horrible_truth(house))


def token_rule(art: str, topic: rules.Topic) -> Block:
    return Row(Art(picture(art)).sized(34), summary(topic), gap=8)


def outcomes(house: House) -> Block:
    """What losing costs, and what each pool does when it dominates."""
    pools = (plate(summary(topic), "tint", (5, 7)) for topic in rules.dominance(house))
    loss = prose(rules.ENTROPY_WINS.run_in)
    title = heading("What dominates", "It happens whether you win or lose.")
    return Column(title, Row(*pools, gap=6), loss, gap=4)


def gem_stage(lost: int, *, ticks: bool = False) -> Block:
    """The gem with `lost` Emotion dice turned to Magic, above the dice that she then rolls."""
    dice = ":emotion:" * (EMOTION_DICE - lost) + ":magic:" * lost
    words = "Witch" if lost == EMOTION_DICE else f"{EMOTION_DICE - lost} Emotion"
    tick = Tick("tracks.permanent_magic", f"Permanent Magic {lost}", lost, size=12)
    caption = Row(
        tick if ticks and lost else None,
        Text(words, LABEL.but(tracking=0.03), valign="middle").hug(),
        gap=3,
        align="centre",
    )
    return Column(
        Art(picture(f"gem-{lost}"), low_ink="keep").grow(),
        prose(dice, BODY.but(size=12, align="centre")),
        caption.tall(13),
    )


def _soul_gem() -> Block:
    stages = Row(*(gem_stage(lost, ticks=True) for lost in range(EMOTION_DICE + 1)), gap=2)
    words = prose(f"{rules.EMOTION.run_in} {rules.SOUL_GEM.text}")
    return plate(Column(Text(rules.SOUL_GEM.title, HEADING), stages.tall(116), words, gap=4))


def _responses(boxes: tuple[int, int] | None) -> Block:
    hate, horror = boxes or (RESPONSES, RESPONSES)
    how = rules.RESPONSE.text + ("" if boxes else " Strike out the boxes that are not yours.")
    return plate(
        Column(
            Column(Text(rules.RESPONSE.title, HEADING), prose(how), gap=2),
            _response(rules.HATE, hate),
            _response(rules.HORROR, horror),
            gap=5,
            spread=True,
        )
    )


def _response(topic: rules.Topic, owned: int) -> Block:
    boxes = (
        Tick(f"tracks.{topic.icon}", f"{topic.title} {n}", n, size=_BOX, radius=3)
        if n <= owned
        else Draw(_struck_out).sized(_BOX)
        for n in range(1, RESPONSES + 1)
    )
    title = prose(topic.marked, HEADING.but(size=12)).align("left").wide(62)
    return Column(Row(title, *boxes, gap=5), prose(topic.text), gap=2)


def _struck_out(box: Box) -> list[Item]:
    return [
        rect(box, None, "rule", 0.5, radius=3, dash=(1, 2)),
        line([(box.x + 2, box.bottom - 2), (box.right - 2, box.y + 2)], "rule", 0.5),
    ]


def _physical() -> Block:
    top = Row(
        prose(rules.PHYSICAL.marked, HEADING.but(size=12)).align("left").wide(64),
        Track("tracks.physical", "Physical", PHYSICAL_DICE, size=_BOX, gap=4, radius=3),
        Text("then death", LABEL, valign="middle"),
        gap=7,
    )
    return plate(Column(top, prose(rules.PHYSICAL.text), gap=3))


def _magic() -> Block:
    dice = (Art(picture("magic"), "second").sized(13) for _ in range(MAGIC_DICE))
    title = prose(rules.MAGIC.marked, HEADING.but(size=12)).align("left").wide(62)
    return plate(Column(Row(title, *dice, gap=5).tall(_BOX), prose(rules.MAGIC.text), gap=3))


def _grief_seeds() -> Block:
    words = prose(rules.GRIEF_SEEDS.run_in)
    rule = labelled("Our rule", "grief_seed_rule", "Our rule for Grief Seeds")
    return Row(number_box("tracks.grief_seeds", "Grief Seeds held"), Column(words, rule), gap=8)
