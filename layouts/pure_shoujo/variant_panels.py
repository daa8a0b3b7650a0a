"""The panel that a Maho or a Mecha sheet has in place of the list of goals."""

from printkit.page import NUMERALS, Blank, Block, Column, Lines, Panel, Row, Text, Track, mm
from printkit.rules.pure_shoujo.numbers import MAHO_BONUS, MECHA_HURT_BOXES

from .pages import labelled, prose
from .tabs import titled
from .theme import LABEL, PROMPT, SMALL, signed

_MAHO_LEVELS = 3
_VIRTUE_WIDTH = 62.0
_RULES = PROMPT.but(size=8, leading=1.12)


def maho_panel() -> Block:
    identity = Row(
        labelled("Transformed self", "maho.name"),
        labelled("Virtue", "maho.virtue").wide(_VIRTUE_WIDTH + 26),
        gap=8,
    )
    levels = (
        Row(_magic("attack", level, 1), _magic("monster", level, -1), gap=12)
        for level in range(1, _MAHO_LEVELS + 1)
    )
    rules = (
        "Each costs a specialty. Transforming takes an action. A monster’s modifier falls on its "
        "foes; any hit Hurts it, and its level or higher destroys it."
    )
    lines = Column(labelled("Transformation", "maho.sequence"), *levels)
    body = Column(lines, prose(rules, _RULES), gap=5)
    return titled("Magic", body, beside=identity.pad(3, 0, 0, 4), gap=0)


def _magic(kind: str, level: int, sign: int) -> Block:
    key, label = f"maho.{kind}s.{level}", f"{kind.title()} {level}"
    name = Text(f"{label} ({signed(sign * MAHO_BONUS * level)})", LABEL).pad(9, 0, 0, 0)
    virtue = Lines(f"{key}.virtue", f"{label}: virtue").wide(_VIRTUE_WIDTH)
    under = Text("Virtue", SMALL).pad(10, 0, 0, 0)
    row = Row(name.hug(), Lines(f"{key}.name", label), under.hug(), virtue, gap=3)
    return row.grow(1.2 if kind == "attack" else 1)


def mecha_panel() -> Block:
    level = Panel(
        Blank("mecha.level", "Mecha level", style=NUMERALS),
        stroke="accent",
        stroke_width=1,
        radius=6,
    )
    identity = Row(
        labelled("Name", "mecha.name").pad(0, 0, 3),
        labelled("Virtue", "mecha.virtue").pad(0, 0, 3).wide(_VIRTUE_WIDTH + 26),
        Text("Level", LABEL, valign="middle").hug(),
        level.sized(13 * mm, 8 * mm),
        Text("Hurt", LABEL, valign="middle").hug(),
        Track("tracks.mecha_hurt", "Mecha Hurt", MECHA_HURT_BOXES),
        gap=6,
    )
    half = MECHA_HURT_BOXES // 2
    attacks = [labelled(f"Level {n} attack", f"mecha.attacks.{n}") for n in range(1, 2 * half + 1)]
    rules = (
        "Each level costs a specialty. Lower-level attacks cannot Hurt it; Hurt once per level, "
        "it is Ineffective. Each action, fire attacks totalling its level or less."
    )
    lines = Row(Column(*attacks[:half]), Column(*attacks[half:]), gap=12)
    body = Column(lines, prose(rules, _RULES), gap=5)
    return titled("Mecha", body, beside=identity.pad(6, 0, 0, 4), gap=0)
