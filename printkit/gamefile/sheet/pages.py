"""The pages of one folder's role-playing game."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import zip_longest
from typing import Any

from printkit import furniture
from printkit.game import Context, Faces, Kit, Seat, Section
from printkit.gamefile.characters.schema import Choice, Schema, SheetField
from printkit.gamefile.look import Look
from printkit.gamefile.sheet.arranging import arrange, portrait_key
from printkit.gamefile.sheet.blanks import PICTURE
from printkit.gamefile.sheet.blanks.setting import Setting, shaded_keys
from printkit.gamefile.sheet.dresses import dress_of
from printkit.gamefile.sheet.dresses.base import EMBLEMS
from printkit.gamefile.sheet.kit import kit, npc_pages
from printkit.gamefile.sheet.packing import Tile
from printkit.page import Block, Column, Frame, Item, Piece, Stock, group, rect
from printkit.rules import Character, Npc
from printkit.rules.chance.tables import RandomTable

Offered = tuple[tuple[str, tuple[Choice, ...]], ...]


class Pages:
    """`samples` gives the longest answer that a roll can put in each key, to size its blank."""

    def __init__(
        self, schema: Schema, look: Look, samples: Callable[[], Mapping[str, str]] = dict
    ) -> None:
        self.schema, self.dress, self._samples = schema, dress_of(look), cache(samples)
        self.faces: Faces[Any, Any] = Faces(
            EMBLEMS, self.dress.emblem, traits=lambda emblem: emblem.split("-")[::-1]
        )
        self._shaded = shaded_keys(schema)
        self._bodies: dict[Hashable, Tile] = {}
        self._sides = lru_cache(maxsize=32)(self._lay_out)

    def sheet(self, context: Context[Any], who: Character) -> Sequence[Piece]:
        """One layout serves a whole party. What differs for each is drawn over it."""
        stock, game, dress = context.paper.page, context.game, self.dress
        # A form's answers can be retyped, so nothing that is drawn may depend on them.
        fields = [] if context.fillable else self.schema.fields.values()
        offered = tuple((field.key, _offered(field, who)) for field in fields if field.by)
        derived = game.characters.rules.derived(who, context.data) if game.characters else {}
        sizes = {f.value_key: derived.get(f.key) for f in fields if f.size_key}
        shaded = {f.value_key for f in fields if f.key in self._shaded}

        def picture(key: str, is_portrait: bool) -> Block:
            if (own := context.picture(who, key)) or not is_portrait:
                return own or Block()
            name = "" if context.fillable else who.name
            return dress.emblem(who.portrait, name) if who.portrait in EMBLEMS else dress.sitter()

        def stationery(stock: Stock, title: Block, body: Block) -> Frame:
            return dress.page(stock, Column(title.tall(30), body.grow(), gap=8), game.credit)

        has_photo = bool(context.picture(who, "portrait"))
        shared = self._sides(stock, game.title, game.credit, offered, has_photo)
        sides = [
            Frame(
                side.width,
                side.height,
                (side.at(), *_veils(side, sizes, shaded), *self._mounted(side, picture)),
            )
            for side in shared
        ]
        return [
            Piece("Character sheet", stock, face, back, dress.theme, stationery=stationery)
            for face, back in zip_longest(sides[::2], sides[1::2])
        ]

    def _lay_out(
        self, stock: Stock, title: str, credit: str, offered: Offered, has_portrait: bool
    ) -> list[Frame]:
        setting = Setting(self.schema, self.dress, 1, self._samples(), dict(offered), self._bodies)
        bodies = arrange(setting, title, self.dress.room(stock, credit), has_portrait)
        return [self.dress.page(stock, body, credit) for body in bodies]

    def _mounted(self, side: Frame, picture: Callable[[str, bool], Block]) -> Iterator[Item]:
        portrait = portrait_key(self.schema) or "portrait"
        for field in side.fields:
            if (key := field.key.removeprefix(PICTURE)) != field.key:
                yield from self.dress.mount(picture(key, key == portrait)).place(field.box)

    def npc_pages(self, context: Context[Any], npcs: Sequence[Npc]) -> list[Piece]:
        return npc_pages(context, npcs, self.dress)

    def kit(
        self,
        context: Context[Any],
        seats: Sequence[Seat[Any]],
        npcs: Sequence[Npc] = (),
        handouts: Sequence[Section] = (),
        tables: Sequence[RandomTable] = (),
    ) -> Kit:
        return kit(context, seats, npcs, handouts, tables, self.schema, self.dress)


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
    return furniture.table_pages(
        tables, stock, dress_of(look or Look()).shared(kicker, credit), title
    )


def _offered(field: SheetField, who: Character) -> tuple[Choice, ...]:
    """The choices of her own group, and any others that she has come by in play."""
    own, answer = field.choices_for(getattr(who, field.by)), getattr(who, field.key)
    has = set(answer if field.is_list else [answer]) - {choice.text for choice in own}
    return (*own, *(choice for choice in field.choices if choice.text in has))


def _veils(side: Frame, sizes: Mapping[str, object], shaded: set[str]) -> Iterator[Item]:
    """Fades each box or line that is past her own number of them, and the figure beside it."""
    for field in side.fields:
        key, _, item = field.key.rpartition(".")
        if field.kind == "tick":
            key, item, box = field.key, str(field.option), field.box.inset(-1, -1, -10)
        else:
            box = field.box.inset(1, -1, -1.5, -19)
        if isinstance(own := sizes.get(key), int) and item.isdigit() and int(item) > own:
            white = rect(box, "paper")._replace(fill_opacity=0.75)
            veil = white._replace(fill="ground") if key in shaded else white
            yield group([veil], low_ink=Frame(0, 0, (white,)))
