"""What one table needs tonight: a cover, the sheets, and the game master's pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from printkit import furniture
from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.gamefile.characters.schema import TIES, Schema
from printkit.gamefile.sheet.dresses import Dress
from printkit.page import Block, Column, Piece, Row, Text, clipped
from printkit.rules import PARTY_SIZE, Character, Npc, by_party, flat_values

_FOR_THE_GM = "For the game master"


def kit(
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    npcs: Sequence[Npc],
    handouts: Sequence[Section],
    schema: Schema,
    dress: Dress,
) -> Kit:
    parties = by_party(seat.character for seat in seats)
    look, facts = _look(context, dress), partial(_facts, context, schema)
    digests = (furniture.digest(context, party, facts, look, title="The party") for party in parties)
    sections = [
        *(seat.section for seat in seats),
        Section("The party at a glance", "GM", [piece for own in digests for piece in own]),
        Section("The cast", "GM", npc_pages(context, npcs, dress)),
        *handouts,
    ]
    bring = (*(context.game.bring or context.game.to_buy), "Pencils and an eraser")
    return Kit(sections, bring, partial(_cover, context, dress, parties[0]))


def npc_pages(context: Context[Any], npcs: Sequence[Npc], dress: Dress) -> list[Piece]:
    return furniture.npc_pages(context, npcs, _look(context, dress), "The cast")


def _look(context: Context[Any], dress: Dress) -> furniture.Look:
    return dress.shared(f"{context.game.title} · {_FOR_THE_GM}", context.game.credit)


def _facts(context: Context[Any], schema: Schema, who: Character) -> dict[str, str]:
    values = flat_values(who)
    return {f.label: str(values.get(f.key, "")) for f in schema.fields.values() if f.secret}


def _cover(
    context: Context[Any], dress: Dress, party: Sequence[Character], contents: Contents
) -> Piece:
    stock, game = context.paper.page, context.game
    body = Column(
        dress.masthead(game.title, "Tonight’s game", 150),
        furniture.cover_text(contents, dress.headline, dress.body.but(size=13), "wash"),
        gap=20,
    )
    return Piece("Cover", stock, dress.page(stock, body, game.credit), theme=dress.theme)
