"""What one table needs tonight: a cover, the sheets, tents, ties and the game master's pages."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from printkit import furniture
from printkit.furniture.handout.wording import dice_for
from printkit.game import Contents, Context, Kit, Seat, Section
from printkit.gamefile.characters.schema import Schema, SheetField
from printkit.gamefile.sheet.blanks.numbers import bonuses_of
from printkit.gamefile.sheet.blanks.setting import main_numbers
from printkit.gamefile.sheet.dresses import Dress
from printkit.gamefile.sheet.tents import tent
from printkit.gamefile.sheet.ties_map import ties_map
from printkit.gamefile.sheet.wording import figure, missing_dice
from printkit.page import Block, Column, Fitted, Piece, Row, Text, clipped, mm
from printkit.rules import PARTY_SIZE, Character, Npc, by_party, flat_values
from printkit.rules.chance.tables import RandomTable
from printkit.rules.keys import without

_COVER_GAP, _LEAST_CREST = 14.0, 110.0
_FOR_THE_GM = "For the game master"
# The digest is a reminder, and the sheets have the rest.
_MOST_NUMBERS, _MOST_FACTS, _LONGEST_LABEL = 12, 5, 24


def kit(
    context: Context[Any],
    seats: Sequence[Seat[Any]],
    npcs: Sequence[Npc],
    handouts: Sequence[Section],
    tables: Sequence[RandomTable],
    schema: Schema,
    dress: Dress,
) -> Kit:
    """`tables` are those that the handouts print."""
    parties = by_party(seat.character for seat in seats)
    summary = _Summary(context, schema)
    digest = partial(furniture.digest, context, facts=summary.facts, numbers=summary.numbers)
    digests = (digest(party, look=_look(context, dress), title="The party") for party in parties)
    secrets = [
        key for key, field in schema.fields.items() if field.secret and key == field.value_key
    ]
    public = [[without(who, secrets) for who in party] for party in parties]
    tents = [
        tent(context, dress, who, picture or dress.sitter(), _calling(who, schema))
        for party in public
        for who, picture in zip(party, context.portraits(party), strict=True)
    ]
    maps = [piece for party in public for piece in ties_map(context, dress, party)]
    sections = [
        *(seat.section for seat in seats),
        Section("Name tents, to cut and fold", "The table", tents),
        Section("Who is what to whom", "The table", maps),
        *handouts,
        Section("The party at a glance", "GM", [piece for own in digests for piece in own]),
        Section("The cast", "GM", npc_pages(context, npcs, dress)),
    ]
    asked = context.game.bring or context.game.to_buy
    dice = missing_dice(asked, {sides for table in tables for sides in dice_for(table)})
    bring = (*asked, *dice, "Pencils, an eraser and scissors")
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
        fields = [f for f in self.schema.fields.values() if f.kind in ("number", "formula")]
        main = main_numbers(self.schema)
        bonuses = bonuses_of([f for f in fields if f.key in main or f.formula])
        fields = [field for field in fields if field not in bonuses.values()]
        fields.sort(key=lambda f: (f.key not in main, not f.formula))

        def said(field: SheetField) -> tuple[str, str]:
            """A score shares its box with its bonus."""
            label = clipped(field.label, _LONGEST_LABEL)
            value = figure(values.get(field.value_key, ""), field.signed)
            if not (bonus := bonuses.get(field.key)):
                return label, value
            name, worth = said(bonus)
            return f"{label}\n({name})", f"{value} ({worth})" if worth else value

        return dict(map(said, fields[: _MOST_NUMBERS - len(bonuses) // 2]))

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
    """The title, the game's emblem over the party, and at the foot what is in the kit."""
    stock, game = context.paper.page, context.game
    room = dress.room(stock, game.credit)
    kicker = " · ".join(filter(None, ("Tonight’s game", contents.note)))
    title = dress.masthead(game.title, kicker, tall := room.height * 0.15)

    def words(listed: Contents) -> Fitted:
        style = dress.body.but(size=11.5)
        return furniture.cover_text(listed, dress.headline, style, "ground", room.width > 400)

    # The party's captions say which sheets are theirs, so the contents need not.
    shown = party[:PARTY_SIZE]
    sheets = [(first, last) for _, first, last in contents.sections[: len(shown)]]
    line_up = _line_up(context, dress, shown, sheets, room.width)
    rest = words(replace(contents, sections=contents.sections[len(shown) :])).make(11.5)
    spare = room.height - sum(b.height(room.width) + _COVER_GAP for b in (title, line_up, rest))
    if spare > _COVER_GAP:
        crest = dress.crest(game.title).grow() if spare > _LEAST_CREST else None
        # The logo is shown once.
        title = dress.banner(clipped(game.title, 90), kicker).tall(tall) if crest else title
        body = Column(title, crest, line_up, rest, gap=_COVER_GAP)
    else:
        body = Column(title, words(contents), gap=_COVER_GAP)
    face = dress.page(stock, body.pad(0, 0, 4 * mm), game.credit)
    return Piece("Cover", stock, face, theme=dress.theme)


def _line_up(
    context: Context[Any],
    dress: Dress,
    party: Sequence[Character],
    sheets: Sequence[tuple[int, int]],
    room: float,
) -> Block:
    column = min(150, (room + 10) / len(party) - 10)
    width = min(84, column)

    def seat(who: Character, picture: Block | None, own: tuple[int, int]) -> Block:
        name, player = (
            dress.brief(text) for text in (who.name or who.player, who.name and who.player)
        )
        where = "sheet {}" if own[0] == own[1] else "sheets {}–{}"
        under = " · ".join(filter(None, (player, where.format(*own).replace(" ", "\u00a0"))))
        style = dress.heading.but(size=12, floor=7, align="centre")
        return Column(
            Column(
                dress.mount(picture or dress.sitter()).sized(width, width * 1.15), align="centre"
            ),
            Text(name, style).pad(4, 0, 0),
            Text(under, dress.body.but(colour="muted", align="centre", floor=7)),
            gap=1,
        ).wide(column)

    return Row(*map(seat, party, context.portraits(party), sheets), gap=10, align="centre")
