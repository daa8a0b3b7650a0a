"""The character sheet. Its foot folds back to hide the secrets."""

from printkit.page import (
    NUMERALS,
    Art,
    Blank,
    Block,
    Box,
    Column,
    Draw,
    Item,
    Lines,
    Panel,
    Piece,
    Row,
    Rule,
    Stock,
    Text,
    Tick,
    mm,
)
from printkit.rules.pure_shoujo.files import House
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.model import (
    GOAL_BOXES,
    KINDS,
    SPECIALTIES,
    VIRTUES,
    Variant,
    Virtue,
)

from . import wording
from .cast import couple
from .manga import GUTTER, Slant, drift, framed, panel, screentone, spot
from .style import (
    HEADING,
    HOUSE_NOTE,
    LABEL,
    LOGO,
    MAHO_THEME,
    MECHA_THEME,
    PROMPT,
    SMALL,
    THEME,
    drawing,
)
from .variant_panels import maho_panel, mecha_panel
from .widgets import heading, labelled, leader, page, prose

_KIND_NAMES = dict(zip(KINDS, ("Friend", "Enemy", "SO", "Nemesis", "True Love"), strict=True))
_KIND_WIDTH = 36.0
_NAME_WIDTH = 118.0
_MEANING_WIDTH = 92.0
_SCORE = (13 * mm, 10 * mm)


def sheet(house: House, stock: Stock, variant: Variant = "") -> Piece:
    theme = {"maho": MAHO_THEME, "mecha": MECHA_THEME}.get(variant, THEME)
    extra = {"maho": maho_panel, "mecha": mecha_panel}.get(variant, _goals)
    # A4 is taller than Letter by two lines.
    ties = (4 if variant else 6) + 2 * (stock.height > 820)
    tiers = [
        Row(_title(variant).wide(236), _identity(), gap=GUTTER),
        Row(_virtues(), _rolling(house).wide(150), gap=GUTTER).grow(),
        _relationships(house, ties),
        extra(),
        _fold(),
        _secrets(),
    ]
    face = page(stock, tiers, HOUSE_NOTE)
    return Piece(f"{variant or 'character'} sheet".capitalize(), stock, face, theme=theme)


def _title(variant: Variant) -> Block:
    pair = {"maho": 1, "mecha": 3}.get(variant, 0)
    emblem = {"maho": "wand", "mecha": "mecha"}.get(variant, "rose")

    def paint(box: Box) -> list[Item]:
        stage = box.within(128, box.height, 1, 0).moved(-2, 0)
        picture = [
            screentone(box.inset(-10), -1.8, 2.8),
            *drift("sparkle", stage, 9, 17),
            *couple(stage, pair, ("gaze", "wink"), 78),
            spot(emblem, box, 0.2, 0.8, 36),
            *drift("petal", box.within(120, 22, 1, 0), 4, 10),
        ]
        logo = Text(f"{variant.title() or 'Pure'}\nShoujo", LOGO.but(size=27, leading=0.95))
        return [*framed(Slant(right=20).corners(box), picture), *logo.place(box.inset(6, 9))]

    return Draw(paint)


def _identity() -> Block:
    return panel(
        Column(
            heading("Who are you?", 1, "The concept is how you seem at first glance."),
            labelled("Name", "name", width=30),
            Row(labelled("Gender", "gender", width=30), labelled("Player", "player"), gap=8),
            labelled("Concept", "concept", 2, width=30),
        ),
        Slant(left=20),
        padding=(5, 9),
    )


def _virtues() -> Block:
    methods = (
        Row(
            Tick("method", f"Method: {method}", method),
            Column(Text(method.capitalize(), LABEL), Text(rule, SMALL.but(colour="ink"))).hug(),
            gap=3,
        ).hug()
        for method, rule in wording.METHOD_RULES.items()
    )
    total = Panel(
        Blank("derived.virtue_total", "Total of the virtues", style=NUMERALS.but(size=11)),
        stroke="rule",
        radius=4,
    )
    ways = Row(heading("Virtues", 2).hug().pad(0, 6, 0, 0), *methods, gap=10)
    titles = Row(
        prose(wording.VIRTUE_RANGE).wide(_MEANING_WIDTH - 2),
        Text("Total", LABEL.but(align="right"), valign="middle").wide(21),
        total.sized(_SCORE[0], 17),
        heading("Specialties", 3, f"{SPECIALTIES} talents, beside their virtues.").pad(0, 0, 0, 5),
        gap=5,
    )
    rows = (_virtue(virtue).grow() for virtue in VIRTUES)
    return panel(Column(ways, titles, *rows, gap=1.5), Slant(right=-12), padding=(5, 9))


def _virtue(virtue: Virtue) -> Block:
    name = virtue.title()
    words = Column(
        Text(name, HEADING.but(size=12, colour="ink", leading=1.05)),
        Text(wording.VIRTUE_MEANINGS[virtue], SMALL),
        valign="middle",
    )
    score = Panel(Blank(f"virtues.{virtue}", name), stroke="accent", stroke_width=1, radius=8)
    return Row(
        Art(drawing(f"virtue-{virtue}"), "accent").sized(19),
        words.wide(_MEANING_WIDTH),
        score.sized(*_SCORE),
        Lines(f"specialties.{virtue}", f"{name} specialties", separator="; ")
        .tall(24)
        .pad(0, 0, 0, 5),
        gap=5,
    )


def _rolling(house: House) -> Block:
    ladder = [leader(name, value, PROMPT) for name, value in wording.difficulties(house)]
    specialty, hurt = (leader(name, value, PROMPT) for name, value in wording.conditions(house))
    half = GOAL_BOXES // 2
    goals = [Tick("tracks.goals", f"Goals met {n}", n, radius=6) for n in range(1, GOAL_BOXES + 1)]
    return panel(
        Column(
            heading("Rolling"),
            prose(f"{wording.roll_rule(house)} **To resist**, match or beat that gap."),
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
        "Add the largest that applies if you help that bond; take it off if you harm it. "
        "An SO is a significant other."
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
    columns = (Column(*cells[start:end]) for start, end in ((0, 5), (5, 10), (10, None)))
    rule = (
        "Hold a card for each character you play. Met its goal? Show it, win the vote and draw "
        f"again. {wording.GROWING}"
    )

    def corner(box: Box) -> list[Item]:
        return [
            *drift("petal", box.within(110, 26, 1, 1), 5, 11),
            spot("letter", box, 0.95, 0.74, 34),
        ]

    body = Column(heading("Goals", prompt=rule), Row(*columns, gap=6), gap=3)
    return panel(body, Slant(top=7), corner)


def _fold() -> Block:
    dashes = Rule("ink", 0.6, (4, 3))
    words = Text("Fold back here to keep your secrets", SMALL.but(upper=True, tracking=0.12))
    return Row(dashes, words.hug(), dashes, gap=6).tall(7)


def _secrets() -> Block:
    def backdrop(box: Box) -> list[Item]:
        return [screentone(box.inset(-8), -3.5, 2.4), spot("lock", box, 0.83, 0.68, 30, 10)]

    prompt = prose("A little embarrassing. They can wait, or change.").pad(0, 30, 0, 0)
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
