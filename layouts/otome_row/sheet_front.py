"""The side of the sheet that faces up in play."""

from printkit.page import (
    HANDWRITING,
    NUMERALS,
    Blank,
    Block,
    Box,
    Column,
    Item,
    Layers,
    Lines,
    Panel,
    Row,
    Style,
    Text,
    Tick,
    rect,
)
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.words import House

from . import summary
from .look import (
    BODY,
    CENTRED,
    DISPLAY,
    LABEL,
    SMALL,
    blob,
    cut_out,
    heading,
    picture,
    prose,
    sprayed,
    taped,
)

# Room for what she learns in play, so that one more skill does not cost one more page.
_SPARE_SKILLS, _SPARE_TAGS = 2, 1
_GEAR_LINES = 4
_FATE_BOXES = 2 * n.FATE_POOL
_BOX = 14.0

_STAT_USES = {
    "melee": "hit and block",
    "physique": "run and endure",
    "shoot": "aim and throw",
    "charm": "coax and con",
    "presence": "lead and scare",
    "smarts": "spot and know",
    "tech": "fix and hack",
}


def front(house: House) -> Block:
    return Column(
        _identity(),
        _stats().grow(1),
        Row(_derived(), _tracks().wide(258), gap=14),
        Row(_skills(), Column(_tags().grow(), _gear().grow(), gap=7), gap=20).grow(3),
        _how_to_roll(house),
        gap=9,
    )


def _labelled(key: str, label: str, style: Style = HANDWRITING) -> Block:
    caption = Text(label, LABEL, valign="bottom").pad(0, 0, 1, 0).wide(42)
    return Row(caption, Lines(key, label, style=style))


def _identity() -> Block:
    name = Row(blob("1", 24), _labelled("name", "Name", HANDWRITING.but(size=16)).tall(28), gap=5)
    rest = Column(_labelled("player", "Player"), _labelled("concept", "Concept"), gap=2)
    logo = Column(
        Row(picture("emblem").sized(66, 34), _slogan(), gap=5).pad(0, 0, 0, 8),
        sprayed("Otome Row", 192),
        gap=-6,
    )
    return Row(logo.wide(192), Column(name, rest, gap=3), gap=10).tall(84)


def _slogan() -> Block:
    words = "Angel Street Otome\nmember’s file"
    return Text(words, DISPLAY.but(size=9.5, leading=1.1), valign="middle")


def _stats() -> Block:
    advice = (
        f"Start each at {n.STAT_MIN} and add **{n.POINTS_TO_SPEND} more points,** for a total of "
        f"{n.STAT_TOTAL}. None goes above {n.STAT_MAX}."
    )
    left = Row(
        Text("Points\nleft", LABEL.but(size=7, align="right"), valign="middle").wide(30),
        Panel(
            Blank("derived.points_left", "Points left", style=NUMERALS.but(size=12)),
            stroke="ink",
        ).sized(28, 20),
        gap=4,
    )
    tiles = Row(*map(_stat, n.STATS), gap=8).pad(0, 2, 2, 0)
    return Column(Row(heading("Stats", 2, advice), left.hug(), gap=6), tiles.grow(), gap=6)


def _stat(stat: str) -> Block:
    value = Blank(f"stats.{stat}", stat.title(), style=NUMERALS.but(size=22))
    tile = Column(
        Text(stat, CENTRED.but(size=11.5)),
        Row(picture(stat, "accent").sized(21), Column(value.grow(), Block().tall(0))).grow(),
        Text(_STAT_USES[stat], SMALL.but(align="centre")),
    )
    return Panel(Layers(Block().tall(54), tile), padding=(6, 4, 4, 6), behind=cut_out)


def _derived() -> Block:
    sums = (
        ("initiative", "Smarts + Physique"),
        ("health", f"Melee + Physique + {n.HEALTH_BASE}"),
        ("soak", "Same as Melee"),
    )
    rings = (
        Column(
            Layers(
                picture("spray-ring"),
                Blank(f"derived.{key}", key.title(), style=NUMERALS.but(size=19)).sized(34, 29),
            ).sized(48),
            Text(key, CENTRED.but(size=11)),
            Text(formula, SMALL.but(align="centre")),
            align="centre",
        )
        for key, formula in sums
    )
    return Row(Column(blob("3", 24)).wide(24), Row(*rings))


def _tracks() -> Block:
    damage = _track("tracks.damage", "Damage", n.HEALTH_MAX, 0)
    fate = _track("tracks.fate", "Fate", _FATE_BOXES, n.FATE_POOL)
    return Column(
        _track_title("Damage", "Tick each point, up to your Health."),
        damage,
        _track_title("Fate", f"Tick what you hold. You start with {n.FATE_POOL}.").pad(3, 0, 0, 0),
        fate,
        gap=1,
    )


def _track_title(title: str, advice: str) -> Block:
    return Row(Text(title, DISPLAY.but(size=11), valign="middle").hug(), Text(advice, BODY), gap=6)


def _track(key: str, label: str, boxes: int, marked: int) -> Block:
    """Numbered boxes, the first `marked` of them outlined in the hot colour."""

    def cell(number: int) -> Block:
        def outline(box: Box) -> list[Item]:
            colour, width = ("accent", 1.8) if number <= marked else ("ink", 0.9)
            return [rect(box, None, colour, width, radius=_BOX / 2 if marked else 0)]

        tick = Panel(
            Tick(key, f"{label} {number}", number, size=_BOX, outline=None), behind=outline
        )
        return Column(tick, Text(str(number), SMALL.but(size=7, align="centre")), gap=1).wide(_BOX)

    return Row(*map(cell, range(1, boxes + 1)), gap=3.4)


def _numbered(key: str, label: str, starting: int, spare: int) -> Block:
    def entry(number: int) -> Block:
        mark = str(number) if number <= starting else "+"
        style = CENTRED.but(size=11, colour="accent" if number <= starting else "muted")
        bullet = Text(mark, style, valign="bottom").pad(0, 0, 2, 0).wide(15)
        return Row(bullet, Lines(f"{key}.{number}", f"{label} {number}"), gap=3).grow()

    return Column(*map(entry, range(1, starting + spare + 1)))


def _skills() -> Block:
    advice = f"Invent **{n.SKILLS}.** Be specific: Kendo, not Fighting."
    lines = _numbered("skills", "Skill", n.SKILLS, _SPARE_SKILLS)
    return Column(heading("Skills", 4, advice), lines.grow())


def _tags() -> Block:
    advice = f"**{n.TAGS}** phrases that are hers alone. Those that cause trouble earn Fate."
    lines = _numbered("tags", "Fate Tag", n.TAGS, _SPARE_TAGS)
    return Column(heading("Fate Tags", 5, advice), lines.grow())


def _gear() -> Block:
    advice = "Light weapons, outfit, cheap ride, tools. An item may have a small perk."
    lines = Lines("gear", "Gear", _GEAR_LINES, separator="; ")
    return Column(heading("Gear", 6, advice), lines.grow())


def _how_to_roll(house: House) -> Block:
    title = Column(
        picture("d10", "accent").tall(30), Text("Roll it", CENTRED.but(size=12)), valign="middle"
    )
    pool = prose(f"{summary.POOL} {summary.needed(house)}")
    return taped(Row(title.wide(50), pool.grow(1.2), prose(summary.SKILL), gap=12), 8).pad(
        4, 2, 2, 0
    )
