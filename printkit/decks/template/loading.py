"""A template file, compiled against one table."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from printkit.decks.assets.icons import Icons
from printkit.decks.assets.typefaces import read_families
from printkit.decks.columns.cards import Binding, Card
from printkit.decks.columns.roles import ColumnRoles
from printkit.decks.sizes import piece_stock
from printkit.decks.template.colours import SHADES, parse_colour, shades
from printkit.decks.template.idle_keys import warn_of_bound_colour
from printkit.decks.template.keywords import Keywords
from printkit.decks.template.properties import Properties
from printkit.decks.template.scope import EFFECT_KEYS, STYLE_KEYS, Scope
from printkit.decks.template.sides import CardSide
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.files import names_in
from printkit.inputs.records import AS_FOUND, BUNDLED, Record, Table, plain_key
from printkit.page import Stock, Theme
from printkit.page.resources import resource
from printkit.press.stock import POKER
from printkit.problems import Place, Report, nearest, quote, refusal, suggest

TEMPLATE_FORMAT = 1
# A whole deck in the templates' folder. Its template fits only its own table.
EXAMPLE = "showcase"
TEMPLATE_KEYS = ["format", "kind", "size", "shape", "landscape", "adaptive", "fonts", "icons"]
TEMPLATE_KEYS += ["colours", "palette", "vivid", "styles", "keywords", "parts"]
TEMPLATE_KEYS += ["front", "back", "layouts", "layout_by"]
_PALETTE = ["#2a62ad", "#b8322c", "#35803f", "#6f4199", "#b85c12", "#1a7a7c", "#a83270", "#59616e"]


class CardLayout(NamedTuple):
    front: CardSide | None
    back: CardSide | None


class Template(NamedTuple):
    """`layouts` is keyed by the value of the `layout_by` column; `usual` is for other cards."""

    scope: Scope
    theme: Theme
    usual: CardLayout
    layouts: dict[str, CardLayout]
    layout_by: str

    def layout(self, card: Card) -> CardLayout:
        name = card[self.layout_by]
        return self.layouts.get(plain_key(name), self.usual) if name else self.usual


def templates_folder() -> Path:
    return resource("layouts", "templates")


def built_in_templates() -> dict[str, Path]:
    folder = templates_folder()
    return {Path(name).stem: folder / name for name in names_in(folder) if name.endswith(".yaml")}


def find_template(name: str | Path) -> Path:
    if Path(name).suffix.lower() in DOCUMENT_SUFFIXES or Path(name).name != str(name):
        return Path(name)
    built_in = built_in_templates()
    if (path := built_in.get(str(name).lower())) is None:
        hint = f"name a .yaml file, or one of: {', '.join(built_in)}"
        if nearest(str(name).lower(), [EXAMPLE]):
            hint = f"`printkit new deck --template {EXAMPLE}` writes that example, with its table"
        raise refusal(Place(key="--template"), f"there is no template {quote(name)}.", hint)
    return path


def read_template(path: Path, report: Report) -> Record:
    reading = BUNDLED if path.parent == templates_folder() else AS_FOUND
    record, *others = read_records(path, report, reading)
    if others:
        hint = "put the elements in a list under front:"
        raise refusal(others[0].place, "a template is one set of keys, not a list.", hint)
    typed = str(record.data.get("format") or TEMPLATE_FORMAT)
    if typed != str(TEMPLATE_FORMAT):
        message = f"format {quote(typed)} is not one that this printkit reads."
        raise refusal(record.place_of("format"), message, f"write format: {TEMPLATE_FORMAT}")
    return record


def compile_template(
    record: Record,
    table: Table,
    roles: ColumnRoles,
    stock: Stock,
    report: Report,
    files: list[Path],
) -> Template:
    """Faults go to `report`. The fonts and icons that it names are added to `files`."""
    props, folder = Properties(record, report, record.data), Path(record.place.file).parent
    props.allow(TEMPLATE_KEYS)
    props.choice("kind", ["template"])
    palette = [c for text in props.texts("palette") if (c := _own_colour(props, "palette", text))]
    vivid = bool(props.flag("vivid"))
    theme = _theme(props.inner("colours"), (palette or _PALETTE)[0], vivid)
    icons = Icons(_icon_folder(props, folder, table), report)
    if column := roles.columns.get("icon"):
        for row in table.rows:
            if row[column]:
                icons.add_cell(row[column], table.path.parent, row.place(column))
    files += icons.files.values()
    binding = Binding(table, roles, icons, palette or _PALETTE, theme.colours["accent"])
    binding.vivid = vivid
    binding.adaptive, binding.landscape = bool(props.flag("adaptive")), stock.width > stock.height

    @cache
    def all_text() -> str:
        cells = (cell for row in table.rows for cell in row.cells.values())
        return "".join([*cells, *table.headers.values(), table.path.stem, str(record.data)])

    families = read_families(props.inner("fonts"), folder, all_text, files, report)
    names, scale = [role for role, _ in theme.roles], _scale(stock) if binding.adaptive else 1
    scope = Scope(binding, report, folder, stock, scale, names, families, props.inner("parts"))
    styles = props.inner("styles")
    for name in sorted(styles.values, key=lambda name: name != "default"):
        styles.inner(name).allow([*STYLE_KEYS, *EFFECT_KEYS])
        warn_of_bound_colour(styles.inner(name))
        scope.add_style(name, styles.inner(name))
    scope = replace(scope, keywords=Keywords(props.inner("keywords"), scope))
    usual = _layout(props, scope, CardLayout(None, None))
    layouts, by = _layouts(props, scope, usual)
    if usual.front is None and not layouts:
        props.error("front", "this template has no front.", "add front: and a list of elements")
    return Template(scope, theme, usual, layouts, by)


def template_stock(
    record: Record,
    size: str | None,
    shape: str | None,
    landscape: bool,
    place: Place,
    report: Report,
) -> Stock:
    """The template's own size and shape, where no other is given at `place`."""
    props = Properties(record, report, record.data)
    place = place if size or shape else props.place("size")
    shape = shape or props.text("shape") or "rect"
    landscape = bool(props.flag("landscape")) or landscape
    return piece_stock(size or props.text("size"), shape, landscape, place)


def _scale(stock: Stock) -> float:
    """How much bigger than poker a card is, going by its area unless it is very narrow."""
    by_area = (stock.width * stock.height / (POKER.width * POKER.height)) ** 0.5
    return float(min(by_area, min(stock.width, stock.height) / POKER.width * 1.05))


def _own_colour(props: Properties, key: str, text: str | None) -> str | None:
    colour = parse_colour(text or "")
    if text is not None and colour is None:
        props.error(
            key, f"{quote(text)} is not a colour.", 'write "#cc3333", or a name such as red'
        )
    return colour


def _theme(colours: Properties, accent: str, vivid: bool) -> Theme:
    own = {n: c for n in colours.values if (c := _own_colour(colours, n, colours.text(n)))}
    for name in own:
        if not name.isidentifier() or name in SHADES[1:]:
            hint = f"use one word that is not {', '.join(SHADES[1:])}"
            colours.error(name, f"{quote(name)} cannot name a colour.", hint)
    accent = own.pop("accent", accent)
    return Theme({**dict(shades(accent, vivid)), **own})


def _icon_folder(props: Properties, folder: Path, table: Table) -> Path:
    name = props.text("icons")
    icons = folder / name.replace("\\", "/") if name else table.path.parent / "icons"
    if name and not names_in(icons):
        hint = f"put SVG or PNG files in it; paths start at the template's folder, {folder}"
        props.error("icons", f"the folder {quote(name)} is missing or empty.", hint)
    return icons


def _layout(props: Properties, scope: Scope, usual: CardLayout) -> CardLayout:
    """A side that is left out comes from `usual`. `back: []` means no back."""

    def side(name: str, otherwise: CardSide | None) -> CardSide | None:
        if name not in props:
            return otherwise
        return CardSide(elements, scope) if (elements := props.each(name)) else None

    return CardLayout(side("front", usual.front), side("back", usual.back))


def _layouts(
    props: Properties, scope: Scope, usual: CardLayout
) -> tuple[dict[str, CardLayout], str]:
    listed = props.inner("layouts")
    if not listed.values:
        if "layout_by" in props:
            props.warn(
                "layout_by", "this does nothing without layouts.", "add them, or take it out"
            )
        return {}, ""
    key = "layout_by" if "layout_by" in props else "layouts"
    by = scope.column(props, key, props.text("layout_by") or "type")
    present = {plain_key(row[by]): row[by] for row in scope.binding.table.rows if row[by]}
    layouts = {}
    for name, typed in listed.typed.items():
        listed.inner(name).allow(("front", "back"))
        layouts[plain_key(typed)] = _layout(listed.inner(name), scope, usual)
        if by and plain_key(typed) not in present:
            hint = suggest(typed, list(present.values())[:20])
            scope.report.warn(listed.place(name), "no card has this layout.", hint)
    return layouts, by
