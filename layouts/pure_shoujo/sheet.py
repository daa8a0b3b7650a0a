"""The character sheet. Its foot folds back to hide the secrets."""

from printkit.page import Block, Box, Column, Draw, Item, Lines, Piece, Row, Rule, Stock, Text, Tick
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import KINDS, Variant
from printkit.rules.pure_shoujo.numbers import GOAL_BOXES, GROWTH
from printkit.rules.pure_shoujo.ties import tie_lines

from . import wording
from .cast import couple
from .ornaments import GUTTER, Slant, drift, framed, panel, screentone, spot
from .pages import heading, labelled, leader, page, prose, stationery
from .portraits import Portrait
from .theme import HOUSE_NOTE, LABEL, LOGO, MAHO_THEME, MECHA_THEME, PROMPT, SMALL, THEME
from .variant_panels import maho_panel, mecha_panel
from .virtue_panels import specialties_panel, virtues_panel

_KIND_NAMES = dict(zip(KINDS, ("Friend", "Enemy", "SO", "Nemesis", "True Love"), strict=True))
_KIND_WIDTH = 37.0
_NAME_WIDTH = 112.0


def sheet(house: House, stock: Stock, variant: Variant = "", face: Portrait | None = None) -> Piece:
    theme = {"maho": MAHO_THEME, "mecha": MECHA_THEME}.get(variant, THEME)
    extra = {"maho": maho_panel, "mecha": mecha_panel}.get(variant, _goals)
    # A4 is taller than Letter by two lines.
    ties = tie_lines(variant) + 2 * (stock.height > 820)
    tiers = [
        Row(_title(variant, face).wide(228), _identity(), gap=GUTTER),
        Row(
            virtues_panel().wide(206),
            specialties_panel(house, variant),
            _rolling(house).wide(150),
            gap=GUTTER,
        ).grow(),
        _relationships(house, ties),
        extra(),
        _fold(),
        _secrets(),
    ]
    front = page(stock, tiers, HOUSE_NOTE)
    name = f"{variant or 'character'} sheet".capitalize()
    return Piece(name, stock, front, theme=theme, stationery=stationery)


def _title(variant: Variant, face: Portrait | None) -> Block:
    pair = {"maho": 1, "mecha": 3}.get(variant, 0)
    emblem = {"maho": "wand", "mecha": "mecha"}.get(variant, "rose")

    def paint(box: Box) -> list[Item]:
        stage = box.within(126, box.height, 1, 0).moved(-2, 0)
        cast = (
            [face.drawn(stage.centre[0], box.y + 2, 92)]
            if face
            else couple(stage, pair, ("gaze", "wink"), 76)
        )
        picture = [
            screentone(box.inset(-10), -1.8, 2.8),
            *drift("sparkle", stage, 9, 17),
            *cast,
            spot(emblem, box, 0.2, 0.8, 28),
        ]
        logo = Text(f"{variant.title() or 'Pure'}\nShoujo", LOGO.but(size=26, leading=0.95))
        return [*framed(Slant(right=20).corners(box), picture), *logo.place(box.inset(6, 9))]

    return Draw(paint)


def _identity() -> Block:
    label = Column(Text("Concept", LABEL), Text("How you seem at first", SMALL), gap=1)
    return panel(
        Column(
            Row(heading("Who are you?", 1), labelled("Player", "player").wide(140)),
            Row(labelled("Name", "name", width=38), labelled("Gender", "gender").wide(90), gap=8),
            Row(label.pad(9, 0, 0, 0).wide(38), Lines("concept", "Concept", 2), gap=3),
        ).pad(0, 0, 2, 0),
        Slant(left=20),
        padding=(5, 9),
    )


def _rolling(house: House) -> Block:
    ladder = [leader(name, value, PROMPT) for name, value in wording.difficulties(house)]
    specialty, hurt = (leader(name, value, PROMPT) for name, value in wording.conditions(house))
    half = GOAL_BOXES // 2
    goals = [Tick("tracks.goals", f"Goals met {n}", n, radius=6) for n in range(1, GOAL_BOXES + 1)]
    return panel(
        Column(
            heading("Rolling"),
            prose(f"{wording.roll_rule(house)} **To resist**, roll under by as much or more."),
            Column(Text("If nobody opposes you", LABEL), *ladder),
            Column(Rule("tone"), specialty, Row(Tick("tracks.hurt", "Hurt"), hurt, gap=3), gap=1.5),
            prose(wording.MATCHES),
            Row(
                Text("Goals met", LABEL, valign="middle"),
                Column(Row(*goals[:half], gap=3), Row(*goals[half:], gap=3), gap=2).hug(),
            ),
            gap=2,
            spread=True,
        ),
        Slant(left=-12),
        padding=(6, 8),
    )


def _relationships(house: House, rows: int) -> Block:
    kinds = (
        prose(f"{name}\n±{house.bond(kind)}†", LABEL.but(align="centre")).wide(_KIND_WIDTH)
        for kind, name in _KIND_NAMES.items()
    )
    rule = (
        "Helping a bond? Add its number to your virtue. Harming it? Subtract. Only the largest "
        "counts. An SO is a significant other."
    )
    titles = Row(heading("Relationships").wide(_NAME_WIDTH), *kinds, prose(rule).pad(0, 0, 0, 8))
    lines = Column(titles, *map(_relationship, range(1, rows + 1)))
    return panel(lines.pad(0, 0, 2, 0), Slant(bottom=7), padding=(5, 9))


def _relationship(number: int) -> Block:
    key, label = f"relationships.{number}", f"Relationship {number}"
    ticks = (
        Tick(f"{key}.kind", f"{label}: {name}", kind, radius=6)
        .align(down="bottom")
        .wide(_KIND_WIDTH)
        for kind, name in _KIND_NAMES.items()
    )
    return Row(
        Lines(f"{key}.name", f"{label}: who").wide(_NAME_WIDTH),
        *ticks,
        Lines(f"{key}.note", f"{label}: the story").pad(0, 0, 0, 8),
    )


def _goals() -> Block:
    rank = PROMPT.but(bold=True, colour="accent", align="centre")
    cells = [Row(Text(goal.rank, rank).wide(11), Text(goal.brief, PROMPT), gap=3) for goal in GOALS]
    columns = (
        Column(*cells[:5], gap=2).hug(),
        Column(*cells[5:10], gap=2).hug(),
        Column(*cells[10:], gap=2),
    )
    rule = (
        "Your playing cards set your goals. Met one? Show it, win the vote and draw again. "
        f"Ace to 10 also earns +{GROWTH} in a virtue, or a specialty."
    )
    words = Column(heading("Goal cards"), prose(rule), gap=2).wide(134)
    return panel(Row(words, *columns, gap=9).pad(0, 0, 2, 0), Slant(top=7))


def _fold() -> Block:
    dashes = Rule("ink", 0.6, (4, 3))
    words = Text("Fold back here to keep your secrets", SMALL.but(upper=True, tracking=0.12))
    return Row(dashes, words.hug(), dashes, gap=6).tall(7)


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
        panel(lines.pad(0, 0, 4, 0), Slant(left=14), padding=(3, 9)),
        gap=GUTTER,
    )
