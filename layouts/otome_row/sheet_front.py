"""The side of the sheet that faces up in play."""

from printkit.page import (
    HANDWRITING,
    NUMERALS,
    Blank,
    Block,
    Box,
    Column,
    Frame,
    Item,
    Layers,
    Lines,
    Panel,
    Row,
    Style,
    Text,
    Tick,
    group,
    line,
    rect,
)
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.house import House

from . import wording
from .ornaments import blob, cut_out, heading, sprayed, tape_strip, taped
from .theme import BODY, CENTRED, DISPLAY, LABEL, SMALL, picture, prose

# Room for what she learns in play, so that one more skill does not cost one more page.
_SPARE_SKILLS, _SPARE_TAGS = 2, 1
_GEAR_LINES = 5
_FATE_BOXES = 2 * n.FATE_POOL
_BOX = 14.0
_DAMAGE = "tracks.damage"

_STAT_USES = {
    "melee": "hit and block",
    "physique": "run and endure",
    "shoot": "aim and throw",
    "charm": "coax and con",
    "presence": "lead and scare",
    "smarts": "spot and know",
    "tech": "fix and hack",
}


def front(house: House, spent: bool) -> Block:
    return Column(
        _identity(),
        _stats(spent).grow(0.4),
        Row(_derived(), _tracks(house).wide(258), gap=20).grow(0.5),
        Row(_skills(), Column(_tags().grow(), _gear().grow(), gap=9).wide(258), gap=20).grow(3),
        _how_to_roll(house),
        gap=10,
    )


def _labelled(key: str, label: str, style: Style = HANDWRITING) -> Block:
    caption = Text(label, LABEL, valign="bottom").pad(0, 0, 1, 0).wide(42)
    return Row(caption, Lines(key, label, style=style))


def _identity() -> Block:
    lines = Column(
        _labelled("name", "Name", HANDWRITING.but(size=16)).tall(30),
        _labelled("player", "Player").tall(23),
        _labelled("concept", "Concept").tall(23),
    )
    logo = Column(
        Row(picture("emblem").sized(62, 32), _slogan(), gap=4).pad(0, 0, 0, 6),
        sprayed("Otome Row", 184),
        gap=-4,
    )
    step = blob("1", 24).pad(6, 0, 0, 0).tall(30)
    return Row(logo.wide(184), step, lines.tall(76), gap=6, valign="top")


def _slogan() -> Block:
    words = "Angel Street Otome\nmember’s file"
    return Text(words, DISPLAY.but(size=9.5, leading=1.1), valign="middle")


def _stats(spent: bool) -> Block:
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
    left = Row() if spent else left
    tiles = Row(*map(_stat, n.STATS), gap=8).pad(0, 2, 2, 0)
    return Column(Row(heading("Stats", 2, advice), left.hug(), gap=6), tiles.grow(), gap=6)


def _stat(stat: str) -> Block:
    value = Blank(f"stats.{stat}", stat.title(), style=NUMERALS.but(size=22))
    tile = Column(
        Text(stat, CENTRED.but(size=11)),
        Row(picture(stat, "spray").sized(24), value).grow(),
        Text(_STAT_USES[stat], SMALL.but(align="centre")),
    )
    return Panel(Layers(Block().tall(52), tile), padding=(6, 3, 4, 4), behind=cut_out)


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
            ).sized(46),
            Text(key, CENTRED.but(size=11)).pad(2, 0, 0, 0),
            Text(formula, SMALL.but(align="centre")),
            align="centre",
        )
        for key, formula in sums
    )
    title = heading("Vitals", 3, "Work these out from her stats.")
    return Column(title, Row(*rings).align().grow(), gap=3).pad(0, 0, 2, 0)


def _tracks(house: House) -> Block:
    health = Column(
        _track_title("Health", f"Tick off damage. Out with {house.out_at_health} left."),
        _track(_DAMAGE, "Damage", n.HEALTH_MAX, 0),
        Text("Cross out any boxes past her Health.", SMALL.but(colour="ink")),
        gap=2,
    )
    fate = Column(
        _track_title("Fate", f"Tick what you hold. You start with {n.FATE_POOL}."),
        _track("tracks.fate", "Fate", _FATE_BOXES, n.FATE_POOL),
        gap=2,
    )
    return Column(health, fate, gap=4, spread=True).pad(5, 0, 2, 0)


def with_health(face: Frame, health: int) -> Frame:
    """The page with her last Health box picked out, and those past it crossed through."""
    boxes = [field.box for field in face.fields if field.key == _DAMAGE]
    if not 0 < health <= len(boxes):
        return face
    marks: list[Item] = []
    for box in boxes[health:]:
        marks += [
            rect(box, "tint", "ink", 0.9),
            line([(box.x, box.y), (box.right, box.bottom)], "ink", 1.2),
            line([(box.x, box.bottom), (box.right, box.y)], "ink", 1.2),
        ]
    marks.append(group([rect(boxes[health - 1].inset(-0.6), None, "accent", 2.4)], low_ink="keep"))
    return Frame(face.width, face.height, (face.at(), *marks))


def _track_title(title: str, advice: str) -> Block:
    return Row(Text(title, DISPLAY.but(size=12), valign="middle").hug(), Text(advice, BODY), gap=6)


def _track(key: str, label: str, boxes: int, marked: int) -> Block:
    """Numbered boxes, the first `marked` of them outlined in the hot colour."""

    def cell(number: int) -> Block:
        def outline(box: Box) -> list[Item]:
            colour, width = ("spray", 1.8) if number <= marked else ("ink", 0.9)
            return [rect(box, None, colour, width, radius=_BOX / 2 if marked else 0)]

        tick = Panel(
            Tick(key, f"{label} {number}", number, size=_BOX, outline=None), behind=outline
        )
        return Column(tick, Text(str(number), LABEL.but(align="centre", tracking=0)), gap=1.5).wide(
            _BOX
        )

    return Row(*map(cell, range(1, boxes + 1)), gap=3.4)


def _number(number: int, starting: int) -> Block:
    mark, colour = (str(number), "accent") if number <= starting else ("+", "muted")
    return Text(mark, CENTRED.but(size=12, colour=colour), valign="bottom").pad(0, 0, 3, 0).wide(17)


def _skills() -> Block:
    advice = f"Invent **{n.SKILLS},** each specific: Kendo, say, and not just Fighting."
    lines = (
        Row(_number(number, n.SKILLS), Lines(f"skills.{number}", f"Skill {number}"), gap=4).grow()
        for number in range(1, n.SKILLS + _SPARE_SKILLS + 1)
    )
    return Column(heading("Skills", 4, advice), *lines)


def _tags() -> Block:
    def strip(number: int) -> Block:
        field = Lines(f"tags.{number}", f"Fate Tag {number}", rule=None).pad(0, 5, 2, 3)
        torn = Panel(Row(_number(number, n.TAGS), field), padding=(0, 0, 0, 5), behind=tape_strip)
        indent = 7 * (number % 2)
        return torn.pad(0, 7 - indent, 0, indent).grow()

    advice = f"**{n.TAGS}** traits, like Short Fuse. Those that hurt earn Fate."
    strips = map(strip, range(1, n.TAGS + _SPARE_TAGS + 1))
    return Column(heading("Fate Tags", 5, advice).pad(0, 0, 2, 0), *strips, gap=3)


def _gear() -> Block:
    advice = "Light weapons, outfit, cheap ride, tools. Any may have a small perk."
    lines = Lines("gear", "Gear", _GEAR_LINES, separator="\n")
    return Column(heading("Gear", 6, advice), lines.grow())


def _how_to_roll(house: House) -> Block:
    title = Column(
        picture("d10", "spray").tall(30), Text("Roll it", CENTRED.but(size=12)), valign="middle"
    )
    pool = prose(f"{wording.POOL} {wording.needed(house)}")
    return taped(Row(title.wide(50), pool.grow(1.4), prose(wording.SKILL), gap=12), 8).pad(
        4, 2, 2, 0
    )
