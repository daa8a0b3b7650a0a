"""What one table needs tonight: a cover, the sheets, and the game master's pages."""

from collections.abc import Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from printkit import furniture
from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.gamefile.characters.schema import MOST_TIES, TIES, Schema
from printkit.gamefile.sheet.dresses import Dress
from printkit.gamefile.sheet.wording import figure
from printkit.page import Block, Column, Piece, Row, Text, clipped
from printkit.rules import PARTY_SIZE, Character, Npc, by_party, flat_values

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


class _Summary(NamedTuple):
    """What the digest says of each character. Secrets and ties are what it is for."""

    context: Context[Any]
    schema: Schema

    def numbers(self, who: Character) -> dict[str, str]:
        assert self.context.game.characters
        derived = self.context.game.characters.rules.derived(who, self.context.data)
        values = flat_values(who) | flat_values({"derived": derived})
        fields = (f for f in self.schema.fields.values() if f.kind in ("number", "formula"))
        return {
            clipped(f.label, _LONGEST_LABEL): figure(values.get(f.value_key, ""), f.signed)
            for f in islice(fields, _MOST_NUMBERS)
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
        secret = [field for field in fields if field.secret][:_MOST_FACTS]
        known = [f for f in fields if not f.secret and said(f.key)]
        # What she has chosen says more about her than what she carries.
        kept = sorted(known, key=lambda f: f.kind != "choice")[: _MOST_FACTS - len(secret)]
        facts = {clipped(f.label, _LONGEST_LABEL): said(f.key) for f in known if f in kept}
        notes = (said(f"{TIES}.{number}.note") for number in range(1, MOST_TIES + 1))
        if ties := " ".join(filter(None, notes)):
            facts["Ties"] = ties
        for field in secret:
            label = clipped(field.label, _LONGEST_LABEL)
            facts[label if "secret" in label.casefold() else f"{label} (secret)"] = said(field.key)
        return facts


def _cover(
    context: Context[Any], dress: Dress, party: Sequence[Character], contents: Contents
) -> Piece:
    stock, game = context.paper.page, context.game
    # A long list of contents needs the room.
    is_roomy = len(contents.sections) <= 14 and stock.height > 700
    kicker = " · ".join(filter(None, ("Tonight’s game", contents.note)))
    body = Column(
        dress.masthead(game.title, kicker, stock.height * (0.19 if is_roomy else 0.1)),
        _line_up(context, dress, party[:PARTY_SIZE]) if is_roomy else None,
        furniture.cover_text(contents, dress.headline, dress.body.but(size=14), "tint"),
        gap=20,
    )
    return Piece("Cover", stock, dress.page(stock, body, game.credit), theme=dress.theme)


def _line_up(context: Context[Any], dress: Dress, party: Sequence[Character]) -> Block:
    width = min(104, (context.paper.page.width - 80) / len(party) - 10)

    def seat(who: Character) -> Block:
        picture = context.portrait(who) or dress.emblem(who.name or who.player)
        name, player = (_brief(text) for text in (who.name or who.player, who.name and who.player))
        style = dress.heading.but(size=12, floor=7, align="centre")
        return Column(
            dress.mount(picture).tall(width * 1.15),
            Text(name, style).pad(4, 0, 0),
            Text(player, dress.body.but(colour="muted", align="centre", floor=7)),
            gap=1,
        ).wide(width)

    return Row(*map(seat, party), gap=10, align="centre")


def _brief(name: str) -> str:
    return clipped(" ".join(clipped(word, 13) for word in name.split()), 32)
