"""The character sheet. Its foot folds back to hide the secrets."""

from printkit.page import Block, Column, Draw, Lines, Piece, Row, Rule, Stock, Text, Tick, mm
from printkit.rules.pure_shoujo.goals import GOALS
from printkit.rules.pure_shoujo.house import House
from printkit.rules.pure_shoujo.model import Variant
from printkit.rules.pure_shoujo.numbers import GOAL_BOXES, GROWTH
from printkit.rules.pure_shoujo.ties import tie_lines

from . import wording
from .ornaments import GUTTER, Slant, panel, spot
from .pages import labelled, leader, logo, page, prose, stationery
from .portraits import portrait_panel
from .tabs import PADDING, tab_width, titled
from .theme import HEADING, LABEL, MAHO_THEME, MECHA_THEME, PROMPT, SMALL, THEME
from .topics import dice, target
from .variant_panels import maho_panel, mecha_panel
from .virtue_panels import virtues_panel

_KIND_WIDTH = 39.0
_NAME_WIDTH = 112.0
_STUB_WIDTH = 143.0
_LEAN = 16


def sheet(house: House, stock: Stock, variant: Variant = "", face: Block | None = None) -> Piece:
    theme = {"maho": MAHO_THEME, "mecha": MECHA_THEME}.get(variant, THEME)
    # A4 is taller than Letter, which gives its lists one more line.
    spare = stock.height > 820
    notes = titled("Notes", Lines("notes", "Notes", (1 if variant else 2) + spare), gap=0)
    tiers = [
        Row(
            logo(variant, 21 if variant else 30, _LEAN).wide(184 if variant else 128),
            portrait_panel(face, Slant(left=_LEAN, right=_LEAN)).wide(86 if variant else 100),
            _identity(variant),
            gap=GUTTER,
        ).tall(86 if variant else 109),
        Row(
            virtues_panel(variant),
            Column(_rolling(house, not variant).grow(), notes, gap=GUTTER).wide(152),
            gap=GUTTER,
        ).grow(),
        _relationships(house, tie_lines(variant) + spare),
        {"maho": maho_panel, "mecha": mecha_panel}[variant]() if variant else None,
        _goals(),
        _fold(),
        _secrets(),
    ]
    name = f"{variant or 'character'} sheet".capitalize()
    return Piece(name, stock, page(stock, tiers), theme=theme, stationery=stationery)


def _identity(variant: Variant) -> Block:
    """A variant's lower panel has the player's line beside its title."""
    player = labelled("Player", "player", width=None if variant else 30)
    lines = Column(
        None if variant else player,
        Row(labelled("Name", "name", width=30), labelled("Gender", "gender").wide(78), gap=6),
        labelled("Concept", "concept", 2, width=30),
    )
    beside = player.pad(3, 0, 0, 6) if variant else None
    return titled("Who are you?", lines, Slant(left=_LEAN), 1, beside, gap=0)


def _rolling(house: House, roomy: bool) -> Block:
    ladder = [leader(name, value, PROMPT) for name, value in wording.difficulties(house)]
    specialty, hurt = (leader(name, value, PROMPT) for name, value in wording.conditions(house))
    under = Text("under", HEADING.but(size=9.5), valign="middle").hug()
    label, divider = Text("Unopposed", LABEL).tall(10), Rule("tone", 0.6) if roomy else None
    if roomy:
        unopposed: Block = Column(label, Row(Column(*ladder[:4]), Column(*ladder[4:]), gap=9))
    else:
        unopposed = Row(Column(label, *ladder[:3]), Column(*ladder[3:]), gap=9)
    body = Column(
        Row(dice(20), under, target(PROMPT.but(size=8)).hug(), gap=4.5),
        prose(f"{wording.equal_roll(house)} The gap is your **degree**.\n{wording.RESISTING}"),
        divider,
        unopposed,
        Row(specialty, Row(Tick("tracks.hurt", "Hurt"), hurt, gap=3), gap=9),
        divider,
        Column(
            Text("Doubles", LABEL),
            *(prose(f"**{match}:** {rule.lower()}") for match, rule in wording.MATCHES),
        ),
        gap=3,
        spread=True,
    )
    return titled("Rolling", body, gap=5)


def _relationships(house: House, rows: int) -> Block:
    kinds = (
        prose(f"{name}\n±{house.bond(kind)}", LABEL.but(align="centre")).wide(_KIND_WIDTH)
        for kind, name in wording.KIND_NAMES.items()
    )
    titles = Row(
        Block().wide(_NAME_WIDTH + PADDING - tab_width("Relationships")),
        *kinds,
        prose(f"{wording.BONDS} {wording.SO}").pad(0, 0, 0, 8),
    )
    lines = Column(*map(_relationship, range(1, rows + 1)))
    return titled("Relationships", lines, beside=titles.pad(6, 0, 0), gap=0)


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
    met = (
        Tick("tracks.goals", f"Goals met {n}", n, size=3.5 * mm, radius=6)
        for n in range(1, GOAL_BOXES + 1)
    )
    rule = prose(f"Keep cards hidden.\n**A to 10:** +{GROWTH} virtue or a specialty.", SMALL)
    own = Column(Row(*met, gap=2.5), rule, gap=4)
    columns = (Column(*cells[:5]).hug(), Column(*cells[5:10]).hug(), Column(*cells[10:]))
    listed = Row(*columns, gap=8).align(down="middle")
    return Row(
        titled("Goals met", own, Slant(right=-8), gap=5).wide(_STUB_WIDTH),
        panel(listed, Slant(left=-8), padding=(7, 7)),
        gap=GUTTER,
    )


def _fold() -> Block:
    dashes = Rule("ink", 0.6, (4, 3))
    words = Text("Fold back here to keep your secrets", SMALL.but(upper=True, tracking=0.12))
    return Row(dashes, words.hug(), dashes, gap=6).tall(8)


def _secrets() -> Block:
    lock = Draw(lambda box: [spot("lock", box, 0.55, 0.3, 32, 10)])
    prompt = prose("Each should be a little embarrassing. They can wait, or change.")
    lines = Column(
        labelled("Family", "secrets.family", width=42),
        labelled("Growing up", "secrets.childhood", width=42),
        labelled("Recent", "secrets.recent", width=42),
    )
    stub = titled("Secrets", Row(prompt, lock.wide(34)), Slant(right=8), 4, gap=4)
    return Row(
        stub.wide(_STUB_WIDTH),
        panel(lines.pad(0, 0, 4, 0), Slant(left=8), padding=(2, 9)),
        gap=GUTTER,
    )
