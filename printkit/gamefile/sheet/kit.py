"""What one table needs tonight: a cover, the sheets, tents, ties and the game master's pages."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from printkit import furniture
from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.gamefile.characters.schema import Schema
from printkit.gamefile.sheet.blanks.setting import main_numbers
from printkit.gamefile.sheet.dresses import Dress
from printkit.gamefile.sheet.tents import tent
from printkit.gamefile.sheet.ties_map import ties_map
from printkit.gamefile.sheet.wording import figure
from printkit.page import Block, Column, Piece, Row, Text, clipped
from printkit.rules import PARTY_SIZE, Character, Npc, by_party, flat_values
from printkit.rules.keys import without

_COVER_GAP = 18.0
_FOR_THE_GM = "For the game master"
# The digest is a reminder, and the sheets have the rest.
_MOST_NUMBERS, _MOST_FACTS, _LONGEST_LABEL = 12, 5, 24


def kit(
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    npcs: Sequence[Npc],
    handouts: Sequence[Section],
    schema: Schema,
    dress: Dress,
) -> Kit:
    parties = by_party(seat.character for seat in seats)
    summary = _Summary(context, schema)
    digest = partial(furniture.digest, context, facts=summary.facts, numbers=summary.numbers)
    digests = (digest(party, look=_look(context, dress), title="The party") for party in parties)
    secrets = [
        key for key, field in schema.fields.items() if field.secret and key == field.value_key
    ]
    public = [[without(who, secrets) for who in party] for party in parties]
    tents = [tent(context, dress, who, _calling(who, schema)) for party in public for who in party]
    maps = [piece for party in public for piece in ties_map(context, dress, party)]
    sections = [
        *(seat.section for seat in seats),
        Section("Name tents, to cut and fold", "The table", tents),
        Section("Who is what to whom", "The table", maps),
        *handouts,
        Section("The party at a glance", "GM", [piece for own in digests for piece in own]),
        Section("The cast", "GM", npc_pages(context, npcs, dress)),
    ]
    bring = (*(context.game.bring or context.game.to_buy), "Pencils, an eraser and scissors")
    return Kit(sections, bring, partial(_cover, context, dress, public[0]))


def _calling(who: Character, schema: Schema) -> str:
    """Her first single choice, which is usually her job or her playbook."""
    fields = (f for f in schema.fields.values() if f.kind == "choice" and not f.is_list)
    return next((getattr(who, field.key) for field in fields if field.key != "name"), "")


def npc_pages(context: Context[Any], npcs: Sequence[Npc], dress: Dress) -> list[Piece]:
    return furniture.npc_pages(context, npcs, _look(context, dress), "The cast")


def _look(context: Context[Any], dress: Dress) -> furniture.Look:
    return dress.shared(f"{context.game.title} · {_FOR_THE_GM}", context.game.credit)


class _Summary(NamedTuple):
    """What the digest says of each character. Secrets are what it is for."""

    context: Context[Any]
    schema: Schema

    def numbers(self, who: Character) -> dict[str, str]:
        assert self.context.game.characters
        derived = self.context.game.characters.rules.derived(who, self.context.data)
        values = flat_values(who) | flat_values({"derived": derived})
        fields = (f for f in self.schema.fields.values() if f.kind in ("number", "formula"))
        main = main_numbers(self.schema)
        return {
            clipped(f.label, _LONGEST_LABEL): figure(values.get(f.value_key, ""), f.signed)
            for f in sorted(fields, key=lambda f: (f.key not in main, not f.formula))[
                :_MOST_NUMBERS
            ]
        }

    def facts(self, who: Character) -> dict[str, str]:
        values = flat_values(who)

        def said(key: str) -> str:
            own = (str(value) for k, value in values.items() if key in (k, k.rpartition(".")[0]))
            return "; ".join(own)

        fields = [
            field
            for field in self.schema.fields.values()
            if field.kind in ("text", "choice", "list") and field.key not in ("name", "player")
        ]
        # A character who is still to be made keeps a place for each secret.
        secret = [f for f in fields if f.secret and (said(f.key) or not who.name)][:_MOST_FACTS]
        known = [f for f in fields if not f.secret and said(f.key)]
        # What she has chosen says more about her than what she carries.
        kept = sorted(known, key=lambda f: f.kind != "choice")[: _MOST_FACTS - len(secret)]
        facts = {clipped(f.label, _LONGEST_LABEL): said(f.key) for f in known if f in kept}
        for field in secret:
            label = clipped(field.label, 2 * _LONGEST_LABEL)
            facts[label if "secret" in label.casefold() else f"{label} (secret)"] = said(field.key)
        return facts


def _cover(
    context: Context[Any], dress: Dress, party: Sequence[Character], contents: Contents
) -> Piece:
    stock, game = context.paper.page, context.game
    room = dress.room(stock, game.credit)
    kicker = " · ".join(filter(None, ("Tonight’s game", contents.note)))
    words = furniture.cover_text(contents, dress.headline, dress.body.but(size=14), "ground")
    # The title and the party take what the contents leave.
    spare = room.height - words.make(12).height(room.width) - 2 * _COVER_GAP
    line_up = _line_up(context, dress, party[:PARTY_SIZE], room.width)
    is_roomy = (title := spare - line_up.height(room.width)) > room.height * 0.1
    tall = min(title, room.height * 0.26) if is_roomy else room.height * 0.1
    body = Column(
        dress.masthead(game.title, kicker, tall),
        line_up if is_roomy else None,
        words,
        gap=_COVER_GAP,
    )
    return Piece("Cover", stock, dress.page(stock, body, game.credit), theme=dress.theme)


def _line_up(context: Context[Any], dress: Dress, party: Sequence[Character], room: float) -> Block:
    width = min(124, (room + 10) / len(party) - 10)

    def seat(who: Character) -> Block:
        picture = context.portrait(who) or (dress.emblem(who.name) if who.name else dress.sitter())
        name, player = (
            dress.brief(text) for text in (who.name or who.player, who.name and who.player)
        )
        style = dress.heading.but(size=12, floor=7, align="centre")
        return Column(
            dress.mount(picture).tall(width * 1.15),
            Text(name, style).pad(4, 0, 0),
            Text(player, dress.body.but(colour="muted", align="centre", floor=7)),
            gap=1,
        ).wide(width)

    return Row(*map(seat, party), gap=10, align="centre")
