"""The back of a girl's sheet: her responses, her tracks, how to roll, and room for notes."""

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
from printkit.rules.soulgem.numbers import EMOTION_DICE, PHYSICAL_DICE, RESPONSES

from . import wording as rules
from .dice import diagram
from .ornaments import heading, labelled, listed, notes, number_box, plate
from .pages import page, strap
from .theme import BODY, HEADING, LABEL, SUBHEADING, picture, prose

_BOX = 20.0


def terms(stock: Stock, house: House, boxes: tuple[int, int]) -> Frame:
    """`boxes` are how many Hate and Horror boxes are left open; the rest are struck out."""
    body = Column(
        strap("Terms & Conditions", "Please read after signing."),
        Row(
            _soul_gem().grow(1.2), Column(_responses(boxes).grow(), _physical(), gap=6), gap=6
        ).grow(),
        _rules(house),
        _grief_seeds(),
        notes(3).grow().pad(0, 0, 6),
        gap=7,
    )
    return page(stock, body)


@lru_cache(maxsize=4)
def _rules(house: House) -> Block:
    """The part that every girl shares. It is cached, so its text is typeset once."""
    pair = (
        plate(Row(token_art(topic).sized(44), spending(topic, BODY), gap=9), padding=(7, 10))
        for topic in (rules.hope(house), rules.horrible_truth(house))
    )
    return Column(
        heading("When you roll"), diagram(house, BODY), Row(*pair, gap=6).pad(3, 0, 0), gap=5
    )


def token_art(topic: rules.Topic) -> Block:
    return Art(picture(topic.icon), "ink", low_ink="keep")


def spending(topic: rules.Topic, style: Style, emblem: Block | None = None) -> Block:
    """What a kind of token buys. With an `emblem`, the title takes two lines beside it."""
    name, start = (
        Text(topic.title, SUBHEADING),
        Text(f"Start {topic.start}", LABEL, valign="middle"),
    )
    title = (
        Row(emblem, Column(name, start, gap=1, valign="middle"), gap=7).pad(0, 0, 3)
        if emblem
        else Row(name.hug(), start.hug(), gap=7)
    )
    closing = prose(topic.closing, style) if topic.closing else None
    return Column(title, prose(topic.text, style), listed(topic.points, style), closing, gap=2)


def gem_stages(*, ticks: bool = False) -> Block:
    """The gem as each Emotion die turns to Magic, above the dice that she then rolls."""

    def stage(lost: int) -> Block:
        dice = ":emotion:" * (EMOTION_DICE - lost) + ":magic:" * lost
        tick = Tick("tracks.permanent_magic", f"Permanent Magic {lost}", lost, size=14)
        start = Text("Start", LABEL.but(align="centre"), valign="middle")
        return Column(
            Art(picture(f"gem-{lost}"), low_ink="keep").grow(),
            prose(dice, BODY.but(size=13 if ticks else 11, align="centre")),
            (tick.align() if lost else start).tall(16) if ticks else None,
        )

    return Row(*(stage(lost) for lost in range(EMOTION_DICE + 1)), gap=2)


def _soul_gem() -> Block:
    title, words = Text(rules.SOUL_GEM.title, HEADING), prose(rules.SOUL_GEM.text)
    return plate(Column(title, gem_stages(ticks=True).grow(), words, gap=3), padding=(7, 10))


def _responses(boxes: tuple[int, int]) -> Block:
    title = Column(Text(rules.RESPONSE.title, HEADING), prose(rules.RESPONSE.text))
    both = map(_response, (rules.HATE, rules.HORROR), boxes)
    return plate(Column(title, *(one.align("left").grow() for one in both), gap=6), padding=(7, 10))


def _response(topic: rules.Topic, open_boxes: int) -> Block:
    """One response's boxes. Its number is the same field as on the front."""
    boxes = (
        Tick(f"tracks.{topic.icon}", f"{topic.title} {n}", n, size=_BOX, radius=3)
        if n <= open_boxes
        else Draw(_struck_out).sized(_BOX)
        for n in range(1, RESPONSES + 1)
    )
    top = Row(
        _track_name(topic),
        *boxes,
        Text("I have", LABEL.but(align="right", tracking=0.03), valign="middle"),
        Lines(topic.icon, rules.share_label(topic.icon), style=NUMERALS.but(size=13)).sized(_BOX),
        gap=4,
    )
    return Column(top, prose(topic.text), gap=3)


def _track_name(topic: rules.Topic, colour: str = "accent") -> Block:
    return prose(topic.marked, SUBHEADING.but(colour=colour)).align("left").wide(68)


def _struck_out(box: Box) -> list[Item]:
    return [
        rect(box, None, "rule", 0.5, radius=3, dash=(1, 2)),
        line([(box.x + 2, box.bottom - 2), (box.right - 2, box.y + 2)], "rule", 0.5),
    ]


def _physical() -> Block:
    track = Track("tracks.physical", "Physical", PHYSICAL_DICE, size=_BOX, gap=4, radius=3)
    return plate(Row(_track_name(rules.PHYSICAL, "physical"), track, gap=4), padding=(7, 10))


def _grief_seeds() -> Block:
    topic = rules.GRIEF_SEEDS
    words = Row(Text(topic.title, SUBHEADING).hug(), prose(topic.text).align("left"), gap=7)
    rule = labelled("Our rule", "grief_seed_rule", "Our rule for Grief Seeds")
    held = (
        Text("Held", LABEL, valign="middle").hug(),
        number_box("tracks.grief_seeds", "Grief Seeds held"),
    )
    return Row(Art(picture("seed"), low_ink="keep").sized(36), Column(words, rule), *held, gap=7)
