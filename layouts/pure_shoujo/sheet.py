"""The character sheet. Its foot folds back to hide the secrets."""

from printkit.page import Block, Box, Column, Draw, Item, Lines, Piece, Row, Rule, Stock, Text, Tick
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import Variant
from printkit.rules.pure_shoujo.numbers import GOAL_BOXES, GROWTH
from printkit.rules.pure_shoujo.ties import tie_lines

from . import wording
from .headliners import headliner
from .ornaments import GUTTER, Slant, drift, framed, panel, screentone, spot
from .pages import heading, labelled, leader, page, prose, stationery
from .portraits import portrait_panel
from .theme import HEADING, LABEL, LOGO, MAHO_THEME, MECHA_THEME, PROMPT, SMALL, THEME
from .topics import dice, target
from .variant_panels import maho_panel, mecha_panel
from .virtue_panels import specialties_panel, virtues_panel

_KIND_WIDTH = 39.0
_NAME_WIDTH = 112.0
_LEAN = 16


def sheet(house: House, stock: Stock, variant: Variant = "", face: Block | None = None) -> Piece:
    theme = {"maho": MAHO_THEME, "mecha": MECHA_THEME}.get(variant, THEME)
    # A4 is taller than Letter by two lines. A variant's fuller sheet keeps one of them as air.
    ties = tie_lines(variant) + (1 if variant else 2) * (stock.height > 820)
    side = Column(_rolling(house).grow(), _notes(2 if variant else 4), gap=GUTTER)
    tiers = [
        Row(
            _title(variant).wide(192 if variant else 128),
            portrait_panel(face, Slant(left=_LEAN, right=_LEAN)).wide(68 if variant else 96),
            _identity(),
            gap=GUTTER,
        ).tall(83 if variant else 104),
        Row(
            virtues_panel(variant).wide(196),
            specialties_panel(house, variant),
            side.wide(150),
            gap=GUTTER,
        ).grow(),
        _relationships(house, ties),
        {"maho": maho_panel, "mecha": mecha_panel}[variant]() if variant else None,
        _goals(),
        _fold(),
        _secrets(),
    ]
    name = f"{variant or 'character'} sheet".capitalize()
    return Piece(name, stock, page(stock, tiers), theme=theme, stationery=stationery)


def _title(variant: Variant) -> Block:
    def paint(box: Box) -> list[Item]:
        if variant:
            picture = headliner(variant, box, 0.73)
        else:
            roses = ((0.74, 0.94, 36), (0.07, 0.98, 40), (0.9, 0.14, 26))
            picture = [screentone(box.inset(-10), -1.8, 2.8)]
            picture += [spot("rose", box, x, y, size, size * 9) for x, y, size in roses]
        style = LOGO.but(size=22 if variant else 30, leading=0.98)
        logo = Text(f"{variant.title() or 'Pure'}\nShoujo", style).place(box.inset(9))
        return [*framed(Slant(right=_LEAN).corners(box), picture), *logo]

    return Draw(paint)


def _identity() -> Block:
    return panel(
        Column(
            Row(heading("Who are you?", 1).hug(), labelled("Player", "player"), gap=10),
            Row(labelled("Name", "name", width=30), labelled("Gender", "gender").wide(78), gap=6),
            labelled("Concept", "concept", 2, width=30),
            spread=True,
        ).pad(0, 0, 2, 0),
        Slant(left=_LEAN),
        padding=(3, 7),
    )


def _rolling(house: House) -> Block:
    ladder = [leader(name, value, PROMPT) for name, value in wording.difficulties(house)]
    specialty, hurt = (leader(name, value, PROMPT) for name, value in wording.conditions(house))
    under = Text("under", HEADING.but(size=9.5), valign="middle").hug()
    return panel(
        Column(
            heading("Rolling"),
            Row(dice(20), under, target(PROMPT.but(size=8)).hug(), gap=4.5),
            prose(f"{wording.equal_roll(house)} The gap is your **degree**.\n{wording.RESISTING}"),
            Column(Text("Unopposed", LABEL), Row(Column(*ladder[:4]), Column(*ladder[4:]), gap=9)),
            Row(specialty, Row(Tick("tracks.hurt", "Hurt"), hurt, gap=3), gap=9),
            Column(
                Text("Doubles", LABEL),
                *(prose(f"**{match}:** {rule.lower()}") for match, rule in wording.MATCHES),
            ),
            gap=2,
            spread=True,
        ),
        padding=(5, 8),
    )


def _notes(lines: int) -> Block:
    ruled = Lines("notes", "Notes", lines).pad(0, 0, 3)
    return panel(Column(heading("Notes"), ruled), padding=(4, 8))


def _relationships(house: House, rows: int) -> Block:
    kinds = (
        prose(f"{name}\n±{house.bond(kind)}", LABEL.but(align="centre")).wide(_KIND_WIDTH)
        for kind, name in wording.KIND_NAMES.items()
    )
    rule = f"{wording.BONDS} {wording.SO}"
    titles = Row(heading("Relationships").wide(_NAME_WIDTH), *kinds, prose(rule).pad(0, 0, 0, 8))
    lines = Column(titles, *map(_relationship, range(1, rows + 1)))
    return panel(lines.pad(0, 0, 2, 0), padding=(3, 9))


def _relationship(number: int) -> Block:
    key, label = f"relationships.{number}", f"Relationship {number}"
    ticks = (
        Tick(f"{key}.kind", f"{label}: {name}", kind, radius=6)
        .align(down="bottom")
        .wide(_KIND_WIDTH)
        for kind, name in wording.KIND_NAMES.items()
    )
    return Row(
        Lines(f"{key}.name", f"{label}: who").wide(_NAME_WIDTH),
        *ticks,
        Lines(f"{key}.note", f"{label}: the story").pad(0, 0, 0, 8),
    )


def _goals() -> Block:
    rank = PROMPT.but(bold=True, colour="accent", align="centre")
    cells = [Row(Text(goal.rank, rank).wide(10), prose(goal.brief), gap=2) for goal in GOALS]
    half = GOAL_BOXES // 2
    met = [Tick("tracks.goals", f"Goals met {n}", n, radius=6) for n in range(1, GOAL_BOXES + 1)]
    ticks = Column(Row(*met[:half], gap=2), Row(*met[half:], gap=2), gap=2)
    own = Column(heading("Goals met"), ticks, gap=3)
    rule = prose(f"Keep cards hidden. **A to 10:** +{GROWTH} virtue or a specialty.", SMALL)
    columns = (Column(*cells[:5]).hug(), Column(*cells[5:10]).hug(), Column(*cells[10:], rule))
    return panel(Row(own.wide(74), *columns, gap=9), padding=(3, 9))


def _fold() -> Block:
    dashes = Rule("ink", 0.6, (4, 3))
    words = Text("Fold back here to keep your secrets", SMALL.but(upper=True, tracking=0.12))
    return Row(dashes, words.hug(), dashes, gap=6).tall(8)


def _secrets() -> Block:
    def backdrop(box: Box) -> list[Item]:
        return [
            *drift("petal", box.within(30, 24, 0.95, 0.1), 2, 10),
            spot("lock", box, 0.83, 0.68, 30, 10),
        ]

    prompt = prose("Each should be a little embarrassing. They can wait, or change.").pad(
        0, 30, 0, 0
    )
    lines = Column(
        labelled("Family", "secrets.family", width=42),
        labelled("Growing up", "secrets.childhood", width=42),
        labelled("Recent", "secrets.recent", width=42),
    )
    return Row(
        panel(Column(heading("Secrets", 4), prompt, gap=2), Slant(right=14), backdrop).wide(138),
        panel(lines.pad(0, 0, 4, 0), Slant(left=14), padding=(1, 9)),
        gap=GUTTER,
    )
