"""A whole game from outside printkit, written against its public names alone."""

from dataclasses import dataclass, replace

from printkit import (
    CARD_STOCKS,
    Character,
    CharacterRules,
    Characters,
    Fault,
    Game,
    Option,
    Part,
    Sum,
)
from printkit.page import Blank, Column, Lines, Panel, Piece, Row, Style, Text, Theme, mm

THEME = Theme({"accent": "#9a4b00"})
MOST_OIL = 6


@dataclass(frozen=True, kw_only=True)
class Keeper(Character):
    oil: int | None = None


def check(keeper, data):
    if (keeper.oil or 0) > MOST_OIL:
        yield Fault("oil", f"{keeper.oil} is more than a lantern holds.", f"use {MOST_OIL} or less")


def roll(seats, dice, data, options):
    def finish(keeper):
        oil = MOST_OIL if options["full"] else dice.randint(1, MOST_OIL)
        name = keeper.name or dice.choice(["Wick", "Tallow", "Ember"])
        return replace(keeper, name=name, oil=oil if keeper.oil is None else keeper.oil)

    return [finish(keeper) for keeper in seats]


def sheet(context, keeper):
    def number(key, label):
        box = Panel(Blank(key, label), stroke="accent", radius=4).tall(14 * mm)
        return Column(Text(label, THEME.label), box, gap=2)

    body = Column(
        Text("Lantern", THEME.heading),
        Lines("name", "Name"),
        Lines("player", "Player"),
        Row(number("oil", "Oil"), number("derived.hours", "Hours of light"), gap=12),
        gap=12,
    )
    stock = context.paper.page
    return [Piece("Keeper", stock, body.pad(15 * mm).frame(stock.width, stock.height), theme=THEME)]


def cards(context):
    stock, style = CARD_STOCKS["poker"], Style(size=24, colour="accent", align="centre")
    for name in ("Dusk", "Midnight", "Dawn"):
        face = Text(name, style, valign="middle").pad(stock.safe).frame(stock.width, stock.height)
        yield Piece(name, stock, face, theme=THEME, copies=2)


GAME = Game(
    id="lantern",
    title="Lantern",
    summary="Keep the light burning until dawn.",
    credit="An example game.",
    parts=(
        Part("sheet", "The blank sheet.", lambda context: context.sheets(Keeper()), fillable=True),
        Part("cards", "The hours of the night.", cards),
    ),
    characters=Characters(
        rules=CharacterRules(
            model=Keeper,
            check=check,
            roll=roll,
            starter="game: lantern\nname: Wick\noil: 3\n",
            formulas={"hours": Sum({"oil": 2})},
            options=(Option("full", "Start with a full lantern."),),
        ),
        sheet=sheet,
    ),
)
