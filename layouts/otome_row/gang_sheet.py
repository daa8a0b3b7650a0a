"""The GM's page: who acts when, who is what to whom, and the Pressure."""

from collections.abc import Sequence
from functools import cache

from printkit.game import Context
from printkit.inputs.convert import flatten
from printkit.inputs.records import Plain
from printkit.page import (
    HANDWRITING,
    NUMERALS,
    Block,
    Column,
    Layers,
    Panel,
    Piece,
    Row,
    Stock,
    Text,
)
from printkit.rules.characters import PARTY_SIZE
from printkit.rules.otome_row import CHARACTERS
from printkit.rules.otome_row import numbers as n
from printkit.rules.otome_row.model import Otome, link_to, short_name
from printkit.rules.otome_row.words import Data

from . import summary
from .copies import copied, filled_in
from .look import CENTRED, LABEL, THEME, heading, masthead, page, picture, prose

_FEWEST_ROWS = 4
_FOE_ROWS = 3
_ROUNDS = 6
_NAME_WIDTH = 72
_NUMBER = NUMERALS.but(size=13)
_NAME = HANDWRITING.but(align="centre")
_OUTLINE = Panel(Block(), stroke="ink", stroke_width=1.6)
_TITLE = LABEL.but(align="centre")
# A column with no key is written in during the fight.
_ROSTER = (
    ("Initiative", "initiative"),
    (f"+ 1d{n.DIE}", ""),
    ("Health", "health"),
    ("Soak", "soak"),
    ("Damage", ""),
    ("Fate", ""),
)


def blank_gang_sheet(context: Context[Data]) -> list[Piece]:
    return [_blank(context.paper.page, PARTY_SIZE)]


def gang_sheets(context: Context[Data], party: Sequence[Otome]) -> list[Piece]:
    """A page for every six girls."""
    pieces = []
    for start in range(0, len(party), PARTY_SIZE):
        gang = party[start : start + PARTY_SIZE]
        blank = _blank(context.paper.page, max(len(gang), _FEWEST_ROWS))
        values = flatten([_entry(girl, gang, context.data) for girl in gang])
        pieces.append(filled_in(blank, values))
    return pieces


def _entry(girl: Otome, gang: Sequence[Otome], data: Data) -> Plain:
    links: list[Plain] = []
    for other in gang:
        index = None if other is girl else link_to(girl, other)
        link = None if index is None else girl.links[index]
        links.append({"rank": link.rank, "nature": link.nature} if link else None)
    names: dict[str, Plain] = {"name": girl.name, "player": girl.player}
    return {
        **names,
        "short": short_name(girl.name),
        "links": links,
        **CHARACTERS.derived(girl, data),
    }


@cache
def _blank(stock: Stock, size: int) -> Piece:
    body = Column(
        masthead("The gang", "Who hits first, who has whose back, and how hot it’s getting."),
        _roster(size).grow(),
        _link_grid(size).grow(2.5),
        _pressure(),
        gap=10,
    )
    return Piece("Gang sheet", stock, page(stock, body), theme=THEME)


def _cell(content: Block | None = None, wash: str | None = None) -> Block:
    return Panel(content or Block(), padding=(1, 4), stroke="rule", stroke_width=0.5, fill=wash)


def _table(titles: Block, rows: Sequence[Block], least: float) -> Block:
    tall_enough = (Layers(Block().tall(least), row).grow() for row in rows)
    outlined = Panel(Column(*tall_enough).grow(), in_front=_OUTLINE.place)
    return Column(titles, outlined, gap=3).grow()


def _roster(size: int) -> Block:
    def row(who: Block, player: Block | None, seat: int) -> Block:
        numbers = (copied(f"{seat}.{key}", _NUMBER) if key else None for _, key in _ROSTER)
        return Row(_cell(who).grow(3.6), _cell(player).grow(1.5), *map(_cell, numbers))

    girls = [row(copied(f"{s}.name"), copied(f"{s}.player"), s) for s in range(1, size + 1)]
    foe = Text("Foe", LABEL.but(size=7, colour="accent"), valign="middle")
    foes = [row(foe, None, size + extra) for extra in range(1, _FOE_ROWS + 1)]
    titles = Row(
        Text("Name", LABEL).grow(3.6),
        Text("Player", LABEL).grow(1.5),
        *(Text(title, _TITLE) for title, _ in _ROSTER),
    )
    advice = f"Each adds 1d{n.DIE} to her Initiative. The highest total goes first."
    return Column(heading("Initiative", aside=advice), _table(titles, girls + foes, 21), gap=5)


def _link_grid(size: int) -> Block:
    seats = range(1, size + 1)

    def link(mine: int, hers: int) -> Block:
        if mine == hers:
            return _cell(Layers(picture("heart", "accent").sized(18)))
        key = f"{mine}.links.{hers}"
        rank = Panel(copied(f"{key}.rank", _NUMBER.but(size=11)), stroke="accent", radius=8)
        return _cell(Row(rank.sized(16), copied(f"{key}.nature", HANDWRITING.but(size=9.5)), gap=3))

    def name(seat: int) -> Block:
        return _cell(copied(f"{seat}.short", _NAME))

    corner = _cell(Text("To →\nFrom ↓", _TITLE, valign="middle")).wide(_NAME_WIDTH)
    top = Row(corner, *map(name, seats)).tall(24)
    rows = (
        Layers(
            Block().tall(30), Row(name(mine).wide(_NAME_WIDTH), *(link(mine, s) for s in seats))
        ).grow()
        for mine in seats
    )
    advice = f"Rank in the ring, nature beside it. Within the gang, all start at {n.GANG_RANK}."
    grid = Panel(Column(top, *rows).grow(), in_front=_OUTLINE.place)
    return Column(heading("Social Links", aside=advice), grid, gap=6)


def _pressure() -> Block:
    rounds = range(1, _ROUNDS + 1)
    titles = Row(
        Text("Round", LABEL).wide(118), *(Text(str(r), CENTRED.but(size=11)) for r in rounds)
    )
    rows = [
        Row(_cell(Text(title, LABEL, valign="middle"), wash).wide(118), *(_cell() for _ in rounds))
        for title, wash in (
            ("Their Pressure", None),
            ("− our backup", None),
            ("= successes needed", "tint"),
            ("Successes made", None),
        )
    ]
    foes = Row(picture("mooks").sized(36, 41), picture("cop").sized(36, 41), gap=2).hug()
    title = Row(heading("Pressure"), foes, valign="bottom")
    rules = Column(title, prose(summary.PRESSURE), prose(summary.BACKUP), gap=4, spread=True)
    return Row(rules.wide(200), _table(titles, rows, 24), gap=16)
