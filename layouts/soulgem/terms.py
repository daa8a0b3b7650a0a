"""The back of a girl's sheet: her responses, her tracks and how to roll."""

from functools import lru_cache

from printkit.page import (
    NUMERALS,
    Art,
    Block,
    Box,
    Column,
    Draw,
    Frame,
    Item,
    Lines,
    Row,
    Stock,
    Style,
    Text,
    Tick,
    Track,
    line,
    rect,
)
from printkit.rules.soulgem.house import House
from printkit.rules.soulgem.numbers import EMOTION_DICE, MAGIC_DICE, PHYSICAL_DICE, RESPONSES

from . import wording as rules
from .example import example
from .ornaments import dotted, heading, labelled, number_box, plate, steps, summary
from .pages import page, strap
from .theme import BODY, HEADING, LABEL, SUBHEADING, body_on, picture, prose, section_gap

_BOX = 20.0


def terms(stock: Stock, house: House, boxes: tuple[int, int]) -> Frame:
    """`boxes` are how many Hate and Horror boxes are left open; the rest are struck out."""
    style, gap = body_on(stock), section_gap(stock)
    tracks = Column(
        strap("Terms & Conditions", "Please read after signing."),
        Row(_soul_gem(style).grow(1.4), _responses(boxes, style), gap=7).grow(),
        Row(_physical(style).grow(1.4), _magic(style), gap=7),
        gap=7,
    )
    return page(stock, Column(tracks.grow(), _rules(house, style, gap), gap=gap))


@lru_cache(maxsize=4)
def _rules(house: House, style: Style, gap: float) -> Block:
    """The part that every girl shares. It is cached, so its text is typeset once."""
    return Column(
        procedure(house, style, "The Wishgranter runs the game, and says when."),
        outcomes(house, style),
        Column(token_rules(house, style), _grief_seeds(style), gap=8),
        gap=gap,
    )


def procedure(house: House, style: Style, aside: str = "", title: str = "When you roll") -> Block:
    """The steps run down two columns, and end in a worked roll."""
    blocks = [*steps(rules.roll_steps(house), style), example(house, style)]
    half = len(blocks) // 2
    columns = (Column(*part, gap=6, spread=True) for part in (blocks[:half], blocks[half:]))
    return Column(heading(title, aside), Row(*columns, gap=16), gap=5)


def currencies(house: House) -> tuple[tuple[str, rules.Topic], ...]:
    return ("hope", rules.hope(house)), ("truth", rules.horrible_truth(house))


def token_rules(house: House, style: Style) -> Block:
    pair = (_pictured(art, summary(topic, style)) for art, topic in currencies(house))
    return Column(heading("Bending fate", "Keep count with the tokens."), Row(*pair, gap=16), gap=5)


def _pictured(art: str, words: Block) -> Block:
    return Row(Art(picture(art), low_ink="keep").sized(34), words, gap=8)


def outcomes(house: House, style: Style) -> Block:
    """What each pool does when it dominates."""
    smaller = style.but(size=BODY.size)
    pools = (plate(summary(topic, smaller), "tint", (7, 8)) for topic in rules.dominance(house))
    title = heading("What dominates", "It happens whether you win or lose.")
    return Column(title, Row(*pools, gap=7), gap=5)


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


def _soul_gem(style: Style) -> Block:
    stages = Row(*(gem_stage(lost, ticks=True) for lost in range(EMOTION_DICE + 1)), gap=2)
    words = prose(f"{rules.EMOTION.run_in} {rules.SOUL_GEM.text}", style)
    return plate(Column(Text(rules.SOUL_GEM.title, HEADING), stages.grow(), words, gap=5))


def _responses(boxes: tuple[int, int], style: Style) -> Block:
    hate, horror = boxes
    return plate(
        Column(
            Column(Text(rules.RESPONSE.title, HEADING), prose(rules.RESPONSE.text, style), gap=2),
            dotted(),
            _response(rules.HATE, hate, style),
            dotted(),
            _response(rules.HORROR, horror, style),
            gap=5,
            spread=True,
        )
    )


def _response(topic: rules.Topic, open_boxes: int, style: Style) -> Block:
    """One response's boxes. Its number is the same field as on the front."""
    boxes = (
        Tick(f"tracks.{topic.icon}", f"{topic.title} {n}", n, size=_BOX, radius=3)
        if n <= open_boxes
        else Draw(_struck_out).sized(_BOX)
        for n in range(1, RESPONSES + 1)
    )
    top = Row(
        prose(topic.marked, SUBHEADING).align("left").wide(58),
        *boxes,
        Text("I have", LABEL.but(align="right", tracking=0.03), valign="middle"),
        Lines(topic.icon, rules.share_label(topic.icon), style=NUMERALS.but(size=13)).sized(_BOX),
        gap=4,
    )
    return Column(top, prose(topic.text, style), gap=3)


def _struck_out(box: Box) -> list[Item]:
    return [
        rect(box, None, "rule", 0.5, radius=3, dash=(1, 2)),
        line([(box.x + 2, box.bottom - 2), (box.right - 2, box.y + 2)], "rule", 0.5),
    ]


def _physical(style: Style) -> Block:
    top = Row(
        prose(rules.PHYSICAL.marked, SUBHEADING).align("left").wide(68),
        Track("tracks.physical", "Physical", PHYSICAL_DICE, size=_BOX, gap=4, radius=3),
        Text("1 box is 1 die", LABEL, valign="middle"),
        gap=7,
    )
    return plate(Column(top, prose(rules.PHYSICAL.text, style), gap=3))


def _magic(style: Style) -> Block:
    dice = (Art(picture("magic"), "second").sized(13) for _ in range(MAGIC_DICE))
    title = prose(rules.MAGIC.marked, SUBHEADING).align("left").wide(58)
    top = Row(title, *dice, gap=5).tall(_BOX)
    return plate(Column(top, prose(rules.MAGIC.text, style), gap=3))


def _grief_seeds(style: Style) -> Block:
    topic = rules.GRIEF_SEEDS
    words = Row(Text(topic.title, SUBHEADING).hug(), prose(topic.text, style).align("left"), gap=7)
    rule = labelled("Our rule", "grief_seed_rule", "Our rule for Grief Seeds")
    held = Column(
        Text("Held", LABEL.but(align="centre")),
        number_box("tracks.grief_seeds", "Grief Seeds held"),
    )
    return _pictured("seed", Row(Column(words, rule), held.hug(), gap=10, valign="bottom"))
