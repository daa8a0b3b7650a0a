"""Steps 2 and 3 of the sheet: a row for each virtue, with its specialties beside it."""

from printkit.page import NUMERALS, Art, Blank, Block, Column, Lines, Panel, Row, Text, Tick, mm
from printkit.rules.pure_shoujo.model import VIRTUES, Variant, Virtue
from printkit.rules.pure_shoujo.numbers import HIGHEST, LOWEST, SPECIALTIES

from . import wording
from .pages import prose
from .tabs import PADDING, TAB_HEIGHT, tab, tab_width, titled
from .theme import HEADING, LABEL, SMALL, drawing

_SCORE_WIDTH = 13 * mm
_VIRTUE_WIDTH = 180.0
_HINTS = {
    "": "each\nbeside its virtue",
    "maho": "counting\nyour magic",
    "mecha": "counting\nMecha levels",
}


def virtues_panel(variant: Variant) -> Block:
    total = Panel(
        Blank("derived.virtue_total", "Total of the virtues", style=NUMERALS.but(size=11)),
        stroke="rule",
        radius=4,
    )
    sums = Row(
        prose(f"{LOWEST} to {HIGHEST}", SMALL),
        Text("Total", LABEL, valign="middle").hug(),
        total.sized(_SCORE_WIDTH, 16),
        gap=3,
    )
    hint = f"Pick **{SPECIALTIES}**, {_HINTS[variant]}."
    head = Row(
        sums.pad(5, 0, 0).wide(_VIRTUE_WIDTH + PADDING - tab_width("Virtues", 2)),
        tab("Specialties", 3).sized(tab_width("Specialties", 3), TAB_HEIGHT),
        prose(hint, SMALL).pad(5, 0, 0),
        gap=9,
        valign="top",
    )
    methods = (
        Row(
            Tick("method", f"Method: {name}", name, size=3.5 * mm),
            prose(f"**{name.capitalize()}:** {rule}", SMALL).hug(),
            gap=4,
        ).hug()
        for name, rule in wording.METHOD_RULES.items()
    )
    # A variant's fuller sheet has lower boxes, to keep them apart.
    height = (7.5 if variant else 9.5) * mm
    rows = (
        Panel(_virtue(virtue, height), stripe=None if n % 2 else "tint", radius=5).grow()
        for n, virtue in enumerate(VIRTUES)
    )
    body = Column(Column(*rows).grow(), Row(*methods, gap=14, align="centre"), gap=6)
    return titled("Virtues", body, step=2, beside=head, gap=6)


def _virtue(virtue: Virtue, height: float) -> Block:
    name = virtue.title()
    words = Column(
        Text(name, HEADING.but(size=min(13, height * 0.53), colour="ink", leading=1.05)),
        Text(wording.VIRTUE_MEANINGS[virtue], SMALL),
        valign="middle",
    )
    score = Panel(
        Blank(f"virtues.{virtue}", name), fill="paper", stroke="accent", stroke_width=1, radius=6
    )
    icon = Art(drawing(f"virtue-{virtue}"), "accent").sized(min(22, height * 0.85))
    scored = Row(icon, words, score.sized(_SCORE_WIDTH, height), gap=6).pad(0, 0, 0, 6)
    lines = Lines(f"specialties.{virtue}", f"{name} specialties", separator="; ")
    return Row(scored.wide(_VIRTUE_WIDTH), lines.pad(0, 8, 2, 0).tall(height), gap=10)
