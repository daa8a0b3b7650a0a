"""The pages of one folder's role-playing game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any

from printkit.furniture import handout
from printkit.game import Context, Faces, Kit, Seat, Section
from printkit.gamefile.characters.schema import Choice, Schema, SheetField
from printkit.gamefile.look import Look
from printkit.gamefile.sheet.arranging import arrange
from printkit.gamefile.sheet.blanks import Blanks
from printkit.gamefile.sheet.dresses import dress_of
from printkit.gamefile.sheet.kit import kit, npc_pages
from printkit.page import Block, Column, Frame, Item, Pen, Piece, Shape, Stock, group
from printkit.page.frames.frame import Field
from printkit.rules import Character, Npc
from printkit.rules.chance.tables import RandomTable

Offered = tuple[tuple[str, tuple[Choice, ...]], ...]
Pictures = tuple[tuple[str, Block | None], ...]


class Pages:
    """`samples` gives the longest answer that a roll can put in each key, to size its blank."""

    # No built-in portraits, but users' own are shown.
    faces: Faces[Any, Any] = Faces((), lambda name: Block())

    def __init__(
        self, schema: Schema, look: Look, samples: Callable[[], Mapping[str, str]] = dict
    ) -> None:
        self.schema, self.dress, self._samples = schema, dress_of(look), cache(samples)
        self._blank = lru_cache(maxsize=32)(self._lay_out)

    def sheet(self, context: Context[Any], who: Character) -> Sequence[Piece]:
        fields = self.schema.fields.values()
        keys = dict.fromkeys(["portrait", *(f.key for f in fields if f.kind == "picture")])
        pictures = tuple((key, _picture(context, who, key)) for key in keys)
        if context.fillable:
            return self._blank(context, (), pictures)
        offered = tuple((field.key, _offered(field, who)) for field in fields if field.by)
        leaves = self._blank(context, offered, pictures)
        assert context.game.characters
        derived = context.game.characters.rules.derived(who, context.data)
        sizes = {
            f.value_key: n
            for f in fields
            if f.size_key and isinstance(n := derived.get(f.key), int)
        }
        return [
            replace(
                leaf, face=_faded(leaf.face, sizes), back=leaf.back and _faded(leaf.back, sizes)
            )
            for leaf in leaves
        ]

    def _lay_out(self, context: Context[Any], offered: Offered, pictures: Pictures) -> list[Piece]:
        dress, stock, credit = self.dress, context.paper.page, context.game.credit

        def blanks(scale: float) -> Blanks:
            return Blanks(self.schema, dress, scale, self._samples(), dict(offered), dict(pictures))

        def stationery(stock: Stock, title: Block, body: Block) -> Frame:
            return dress.page(stock, Column(title.tall(30), body.grow(), gap=8), credit)

        bodies = arrange(blanks, context.game.title, dress.room(stock, credit))
        sides = [dress.page(stock, body, credit) for body in bodies]
        return [
            Piece("Character sheet", stock, face, back, dress.theme, stationery=stationery)
            for face, back in zip_longest(sides[::2], sides[1::2])
        ]

    def npc_pages(self, context: Context[Any], npcs: Sequence[Npc]) -> list[Piece]:
        return npc_pages(context, npcs, self.dress)

    def kit(
        self,
        context: Context[Any],
        seats: Sequence[Seat[Any]],
        npcs: Sequence[Npc] = (),
        handouts: Sequence[Section] = (),
    ) -> Kit:
        return kit(context, seats, npcs, handouts, self.schema, self.dress)


def table_pages(
    tables: RandomTable | Sequence[RandomTable],
    stock: Stock,
    look: Look | None = None,
    credit: str = "",
    game: str = "",
    title: str = "",
) -> list[Piece]:
    """Random tables as a handout, in a look's dress. `game` is named under the title."""
    tables = [tables] if isinstance(tables, RandomTable) else tables
    kicker = game or ("Random tables" if title else "Random table")
    return handout.table_pages(
        tables, stock, dress_of(look or Look()).shared(kicker, credit), title
    )


def _picture(context: Context[Any], who: Character, key: str) -> Block | None:
    found = context.pictures.get((who.name, getattr(who, key, "")))
    return found.block if found else None


def _offered(field: SheetField, who: Character) -> tuple[Choice, ...]:
    """The choices of her own group, and any others that she has come by in play."""
    own, answer = field.choices_for(getattr(who, field.by)), getattr(who, field.key)
    has = set(answer if field.is_list else [answer]) - {choice.text for choice in own}
    return (*own, *(choice for choice in field.choices if choice.text in has))


def _faded(side: Frame, sizes: Mapping[str, int]) -> Frame:
    """With a veil over each box or line that is past her own number of them."""
    pen, veiled = Pen(), False
    for field, matrix in side.walk(Field):
        assert isinstance(field, Field)
        key, _, item = field.key.rpartition(".")
        if field.kind == "tick" and field.key in sizes and int(field.option) > sizes[field.key]:
            veiled = bool(pen.rect(matrix.box(field.box).inset(-1, -1, -9.5)))
        elif key in sizes and item.isdigit() and int(item) > sizes[key]:
            veiled = bool(pen.rect(matrix.box(field.box).inset(1, -1, -1.5, -18)))
    veil: Item = group([Shape(pen.path(), "paper", fill_opacity=0.78)], low_ink="keep")
    return Frame(side.width, side.height, (side.at(), veil)) if veiled else side
