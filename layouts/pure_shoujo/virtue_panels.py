"""Steps 2 and 3 of the sheet: two panels whose rows line up, a specialty beside its virtue."""

from printkit.page import NUMERALS, Art, Blank, Block, Column, Lines, Panel, Row, Text, Tick, mm
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import VIRTUES, Variant, Virtue
from printkit.rules.pure_shoujo.numbers import HIGHEST, LOWEST, SPECIALTIES

from . import wording
from .ornaments import panel
from .pages import heading, prose
from .theme import HEADING, LABEL, PROMPT, SMALL, drawing, signed

_METHOD = PROMPT.but(size=8)
_SCORE_WIDTH = 13 * mm
_HEAD_HEIGHT = 60.0
_SPENT_ELSEWHERE = {
    "maho": "Your magic below counts among them.",
    "mecha": "Each Mecha level counts among them.",
}


def virtues_panel(variant: Variant) -> Block:
    total = Panel(
        Blank("derived.virtue_total", "Total of the virtues", style=NUMERALS.but(size=11)),
        stroke="rule",
        radius=4,
    )
    methods = (
        Row(
            Tick("method", f"Method: {name}", name, size=3.5 * mm),
            prose(f"**{name.capitalize()}:** {rule}", _METHOD),
            gap=4,
        )
        for name, rule in wording.METHOD_RULES.items()
    )
    title = heading("Virtues", 2, f"{LOWEST} to {HIGHEST}")
    head = Column(
        Row(
            title, Text("Total", LABEL, valign="middle").hug(), total.sized(_SCORE_WIDTH, 17), gap=4
        ),
        Column(*methods, gap=3).pad(0, 0, 0, 4.5),
        gap=2,
    )
    return _ruled(head, [_virtue(virtue, _score_height(variant)) for virtue in VIRTUES])


def specialties_panel(house: House, variant: Variant) -> Block:
    hint = (
        f"Name **{SPECIALTIES} things** you do well, each beside the virtue it draws on. "
        f"One that fits a roll gives {signed(house.specialty)}. "
    ) + _SPENT_ELSEWHERE.get(variant, "Try Poetry beside Passion.")
    head = Column(heading("Specialties", 3), prose(hint), gap=3)
    return _ruled(head, [_specialty(virtue, _score_height(variant)) for virtue in VIRTUES])


def _score_height(variant: Variant) -> float:
    """A variant's fuller sheet has lower boxes, to keep them apart."""
    return (8 if variant else 10) * mm


def _ruled(head: Block, rows: list[Block]) -> Block:
    level = (Row(row).grow() for row in rows)
    return panel(Column(head.tall(_HEAD_HEIGHT), *level, gap=3).pad(0, 0, 1), padding=(4, 9))


def _virtue(virtue: Virtue, height: float) -> Block:
    name = virtue.title()
    words = Column(
        Text(name, HEADING.but(size=12, colour="ink", leading=1.05)),
        Text(wording.VIRTUE_MEANINGS[virtue], SMALL),
        valign="middle",
    )
    score = Panel(Blank(f"virtues.{virtue}", name), stroke="accent", stroke_width=1, radius=6)
    icon = Art(drawing(f"virtue-{virtue}"), "accent").sized(19)
    return Row(icon, words, score.sized(_SCORE_WIDTH, height), gap=5)


def _specialty(virtue: Virtue, height: float) -> Block:
    lines = Lines(f"specialties.{virtue}", f"{virtue.title()} specialties", separator="; ")
    icon = Art(drawing(f"virtue-{virtue}"), "accent").sized(11)
    return Row(icon, lines.pad(0, 0, 3, 0).tall(height), gap=4)
