"""Which column of a table is the title, the text, the cost and so on."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from typing import NamedTuple

from printkit.inputs.files import is_web_address
from printkit.inputs.records import Table, plain_key
from printkit.inputs.scalars import copies_in
from printkit.problems import Place, Report, nearest, quote, suggest

# The likeliest header comes first. Accents are taken off before comparing.
_HEADERS = {
    "title": "title name card_name card_title cardname card nom titre nombre titulo nome titel "
    "titolo naam nazwa название имя 名前 カード名 名称 이름",
    "quantity": "quantity qty copies count amount number_of_copies in_deck number_in_deck "
    "no_in_deck copies_in_deck no_of_copies of_copies number_of_cards of_cards card_count "
    "num_copies how_many cnt qnty qtt quant qte anz nb "
    "quantite exemplaires anzahl "
    "menge cantidad copias quantidade quantita aantal ilosc количество 枚数 数量 수량",
    "text": "text rules rules_text card_text effect effects ability abilities description desc "
    "body prompt question front texte effet regles texto efecto efeito descripcion descricao "
    "effekt beschreibung testo effetto tekst opis текст описание 効果 テキスト 效果 描述 효과",
    "type": "type card_type cardtype category kind suit class typ art_der_karte tipo categorie "
    "categoria kategorie soort тип 種類 タイプ 类型 종류",
    "cost": "cost mana_cost price mana energy cout prix kosten preis coste costo custo koszt "
    "стоимость цена コスト 费用 비용",
    "colour": "colour color couleur farbe cor colore kleur kolor цвет 色 颜色 색",
    "art": "art image picture workbook_picture artwork illustration img photo art_file image_file "
    "file filename bild imagen imagem immagine картинка 画像 图片 그림",
    "flavour": "flavour flavor flavour_text flavor_text quote lore snark ambiance citation zitat "
    "フレーバー",
    "icon": "icon gameicon game_icon symbol emblem icone icono icona symbole アイコン",
    "back_art": "back_art back_image back_picture back_img card_back back dos verso ruckseite",
    "back_text": "back_text back_description back_rules back_effect "
    "back answer dos verso ruckseite reponse antwort respuesta",
}
# A column with one of these headers goes on the back if the table is a list of words.
_MEANINGS = "translation meaning definition english french german spanish italian japanese chinese"
# Headers that give no role by themselves, but that no card would have.
_OTHER_HEADERS = "id word term action hint clue notes rarity level value attack health speed tags"
# Words that leave a header's meaning as it is: `type_code` and `Card Type Line` are `Type`.
_FILLER = {"card", "cards", "code", "line", "front", "face", "main", "the", "of", "path", "url"}
# Whatever comes before these, as in `Gold Cost` or `Oracle Text`, the column has their role.
_LAST_WORDS = {"cost": "cost", "text": "text", "name": "title", "title": "title"}
_NOT_THE_CARDS = {"back", "artist", "author", "designer", "file", "image", "set", "deck", "player"}
_SECOND_COLUMNS = "hint clue instruction instructions details explanation"
_PRIVATE = re.compile(
    r"(designer|design|dev|internal|private|playtest|artist)('?s)?_(note|comment)s?"
)
ROLES = tuple(_HEADERS)
USUAL_HEADERS = frozenset(" ".join(_HEADERS.values()).split())
# Besides a role, --column can make a column a labelled value, or leave it off the cards.
_CHOICES = {role: role for role in (*ROLES, "value", "skip")}
_CHOICES |= {"name": "title", "qty": "quantity", "color": "colour", "flavor": "flavour"}

_PICTURE = re.compile(
    r".+\.(png|jpe?g|webp|svg|gif|bmp|tiff?|psd|heic|avif)(\?\S*)?|.+\.svg#[\w.:-]+", re.IGNORECASE
)
_LONGEST_COST, _LONGEST_TITLE = 8, 40


class ColumnRoles(NamedTuple):
    """`columns` has each role's column. `chosen` are those named by --column.

    `private` columns are the designer's own notes, or hidden. They print only if they are named.
    """

    columns: dict[str, str]
    skipped: tuple[str, ...]
    chosen: tuple[str, ...]
    private: tuple[str, ...]


def find_roles(table: Table, choices: Sequence[tuple[str, str]], report: Report) -> ColumnRoles:
    """`choices` are the user's pairs of role and header, which overrule the usual names."""
    pairs = _checked(choices, table, report)
    columns = {role: column for role, column in pairs if role in ROLES}
    chosen = tuple(column for _, column in pairs)
    # Copies of a row say nothing more about its columns.
    rows = {tuple(row.cells.items()): row for row in table.rows}.values()
    free = {
        column: [row[column] for row in rows if row[column]]
        for column in table.headers
        if column not in chosen
    }

    def give(role: str, candidates: list[str], suits: Callable[[list[str]], bool]) -> None:
        column = next((column for column in candidates if suits(free[column])), None)
        if role not in columns and column is not None:
            columns[role] = column
            del free[column]

    bare = {column: _bare(plain_key(table.headers[column])) for column in free}
    # A hidden column of quantities still counts, since it would not have printed anyway.
    hidden = [c for c in table.hidden if c in free and role_named(table.headers[c]) != "quantity"]
    private = tuple(c for c in bare if (c in hidden or _PRIVATE.fullmatch(bare[c])) and free.pop(c))

    def named(headers: str) -> list[str]:
        names = [_bare(name) for name in headers.split()]
        return [column for name in names for column in free if bare[column] == name]

    for role, headers in _HEADERS.items():
        give(role, named(headers), _CELL_CHECKS.get(role, lambda cells: True))
    for role in ROLES:
        loosely = [column for column in free if role_named(table.headers[column]) == role]
        if len(loosely) == 1 and free[loosely[0]]:
            give(role, loosely, _LOOSE_CHECKS.get(role) or _CELL_CHECKS.get(role, bool))
    # Roles that no header gave are guessed from the cells.
    give("art", list(free), lambda cells: sum(map(is_picture, cells)) * 2 >= len(cells) > 0)
    if "text" not in columns and "title" not in columns:
        give("title", list(free), _are_names)
        if "title" in columns and "cost" not in columns:
            give("back_text", named(_MEANINGS), bool)
        if "back_text" not in columns:
            give("text", named(_SECOND_COLUMNS), bool)
    by_length = sorted(free, key=lambda column: -sum(map(len, free[column])))
    give("text", by_length, lambda cells: any(len(cell) > _LONGEST_TITLE for cell in cells))
    if "back_text" not in columns and not any(map(role_named, table.headers.values())):
        give("text", [c for c in by_length if c in free], _are_sentences)
    if not table.header_row:
        give("text", [c for c in by_length if c in free], _has_words)
    skipped = tuple(column for role, column in pairs if role == "skip")
    return ColumnRoles(columns, skipped, chosen, private)


def words_of(header: str) -> list[str]:
    """`ManaCost`, `mana_cost` and `Mana cost` have the same words."""
    apart = re.sub(r"(?<=[a-z])(?=[A-Z])|[().]", " ", header[:100])
    return [word for word in map(_bare, plain_key(apart).split("_")) if word]


def role_named(header: str) -> str | None:
    """The role that a header asks for, by a usual name or one close to it."""
    words = words_of(header)
    meant = [word for word in words if word not in _FILLER]
    names = [_bare(plain_key(header[:100])), "_".join(words), "_".join(meant)]
    if len(meant) == 2 and meant[1] in ("name", "text", "file", "value"):
        names.append(meant[0])
    if role := next((_ROLE_OF[name] for name in names if name in _ROLE_OF), None):
        return role
    if 1 < len(meant) < 4 and _NOT_THE_CARDS.isdisjoint(meant[:-1]):
        return _LAST_WORDS.get(meant[-1])
    return "quantity" if nearest("".join(meant), ["quantity"], cutoff=0.85) else None


def is_usual_header(header: str) -> bool:
    others = f"{_OTHER_HEADERS} {_MEANINGS} {_SECOND_COLUMNS}".split()
    return bool(role_named(header)) or plain_key(header[:100]) in others


def is_picture(cell: str) -> bool:
    return bool(_PICTURE.fullmatch(cell))


def _checked(
    choices: Sequence[tuple[str, str]], table: Table, report: Report
) -> list[tuple[str, str]]:
    pairs = []
    place = Place(str(table.path), key="--column")
    for role, header in choices:
        if plain_key(role) not in _CHOICES:
            hint = suggest(role, dict.fromkeys(_CHOICES.values()))
            report.error(place, f"{quote(role)} is not a role.", hint)
        elif plain_key(header) not in table.headers:
            hint = suggest(header, table.headers.values())
            report.error(place, f"there is no column {quote(header)}.", hint)
        else:
            pairs.append((_CHOICES[plain_key(role)], plain_key(header)))
    return pairs


def _bare(column: str) -> str:
    """`Coût (or)` and `cout` are the same header."""
    letters = unicodedata.normalize("NFD", column.partition("(")[0])
    return "".join(c for c in letters if c != "." and not unicodedata.combining(c)).strip("_:#*@?")


def _are_pictures(cells: list[str]) -> bool:
    """An Art column often holds notes for the artist instead."""
    return sum(is_picture(cell) or is_web_address(cell) for cell in cells) * 2 >= len(cells)


def _are_costs(cells: list[str]) -> bool:
    short = (re.sub(r"\{[^{}]+\}|\[[^\[\]]+\]", "x", re.sub(r":[\w-]+:", "xx", c)) for c in cells)
    return all(len(cell) <= _LONGEST_COST for cell in short)


def _has_words(cells: list[str]) -> bool:
    return any(re.search(r"[^\W\d]{2}", cell) for cell in cells)


def _are_sentences(cells: list[str]) -> bool:
    return sum(bool(re.search(r" .*\w[.!?]$", cell)) for cell in cells) * 2 > len(cells)


def _are_names(cells: list[str]) -> bool:
    wordy = all(len(cell) <= _LONGEST_TITLE and re.search(r"[^\W\d]", cell) for cell in cells)
    return wordy and len(set(cells)) * 2 > len(cells)


_CELL_CHECKS: dict[str, Callable[[list[str]], bool]] = {
    "title": lambda cells: not all(cell.isdecimal() for cell in cells),
    "text": lambda cells: bool(cells) and not _are_pictures(cells),
    "art": _are_pictures,
    "back_art": _are_pictures,
    "cost": _are_costs,
}
# A column whose header is only close to a usual one must look the part too.
_LOOSE_CHECKS: dict[str, Callable[[list[str]], bool]] = {
    "title": _are_names,
    "quantity": lambda cells: any(copies_in(cell) is not None for cell in cells),
}
_ROLE_OF = {_bare(name): role for role in reversed(ROLES) for name in _HEADERS[role].split()}
