"""Your cards. What the user chooses for each table is kept in one hidden file in the folder."""

import json
from collections import Counter
from dataclasses import dataclass, field, replace
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal

from flask import Blueprint, Response, current_app

from printkit.app.folder import OUTPUT, Folder, this_folder
from printkit.app.gallery.gallery import Gallery
from printkit.app.gallery.subjects import Facts, LiveTable, Parts
from printkit.app.tasks import argument, command_line, flag, start
from printkit.app.web import asked, shown
from printkit.decks.columns.cards import Binding
from printkit.decks.columns.roles import ROLES
from printkit.decks.deck import DeckOptions
from printkit.decks.sizes import SHAPES
from printkit.decks.template.loading import built_in_templates, templates_folder
from printkit.export.writing import Batch, free_path
from printkit.inputs.convert import convert, to_plain
from printkit.inputs.documents.document import read_records
from printkit.inputs.files import read_bytes
from printkit.inputs.records import Record
from printkit.inputs.tables.workbooks.opening import is_workbook, open_workbook
from printkit.inputs.web import is_address
from printkit.jobs.deck import deck
from printkit.jobs.run.gathering import Run
from printkit.jobs.starters import new_deck
from printkit.jobs.tables import Source, load_decks
from printkit.limits import TABLE_BYTES
from printkit.press.stock import CARD_STOCKS
from printkit.problems import NOWHERE, Place, Report, refusal

routes = Blueprint("cards", __name__)
_CHOICES_FILE = ".printkit-decks.json"


@dataclass(frozen=True)
class Choices:
    """`deck`'s options for one table, a folder of pictures or a link. A header maps to its role."""

    table: str = ""
    template: str = ""
    size: str = ""
    shape: str = ""
    landscape: bool = False
    worksheet: str = ""
    columns: dict[str, str] = field(default_factory=dict)

    def options(self, folder: Folder) -> dict[str, Any]:
        is_built_in = not self.template or self.template in built_in_templates()
        return {
            "template": (self.template or None) if is_built_in else folder.path(self.template),
            "size": self.size or None,
            "landscape": self.landscape,
            "columns": tuple((role, header) for header, role in self.columns.items()),
            "shape": self.shape or None,
        }

    @property
    def flags(self) -> list[str]:
        pairs = [(key, getattr(self, key)) for key in ("template", "size", "shape", "worksheet")]
        pairs += [("column", f"{role}={header}") for header, role in self.columns.items()]
        words = [word for key, value in pairs if value for word in (f"--{key}", value)]
        return words + ["--landscape"] * self.landscape


@dataclass(frozen=True)
class Choice:
    """One change, so that two tabs do not undo each other. A blank `column` means all of them."""

    table: str = ""
    key: Literal["template", "size", "shape", "landscape", "worksheet", "columns"] = "template"
    value: str = ""
    column: str = ""


@dataclass(frozen=True)
class Order:
    table: str = ""
    target: str = "home"
    box: bool = False
    draft: bool = False


def _all_choices(folder: Folder) -> dict[str, Choices]:
    path, report = folder.root / _CHOICES_FILE, Report()
    records = read_records(path, report) if path.exists() and folder.holds(path) else []
    return {each.table: each for r in records if (each := convert(r, Choices, report))}


def _choices(folder: Folder, table: str) -> Choices:
    return _all_choices(folder).get(table, Choices(table))


def _keep(folder: Folder, choices: Choices) -> None:
    every = {**_all_choices(folder), choices.table: choices}
    text = json.dumps(to_plain(list(every.values())), indent=2, ensure_ascii=False) + "\n"
    with Batch() as batch:
        batch.write(folder.root / _CHOICES_FILE, text.encode())


def _table(folder: Folder, name: str, is_given: bool = False) -> LiveTable:
    """A link is fetched only if the user `is_given` it now, or gave it before."""
    if not is_address(name):
        return LiveTable(folder.path(name))
    if not is_given and name not in _all_choices(folder):
        raise refusal(NOWHERE, "this link has not been added here.", "paste it under Your cards")
    links: dict[str, LiveTable] = current_app.config.setdefault("LINKS", {})
    return links.setdefault(name, LiveTable(name, folder.root))


def _gallery(folder: Folder, name: str) -> Gallery:
    table = _table(folder, name)
    return folder.gallery(
        ("deck", name),
        name,
        partial(_cards, folder, name, table),
        named=[table.typed if isinstance(table.typed, Path) else folder.root],
        others=[folder.root / _CHOICES_FILE],
        settings=lambda: folder.settings(worksheet=_choices(folder, name).worksheet or None),
    )


@routes.get("/api/decks")
def listing() -> dict[str, Any]:
    folder = this_folder()
    games = {path.parent for path in folder.files("game")} - {folder.root}
    elsewhere = [folder.root / OUTPUT, *games]

    def own(kind: Any) -> list[Path]:
        found = folder.files(kind)
        return [path for path in found if not any(map(path.is_relative_to, elsewhere))]

    tables, pictures = own("table"), Counter(path.parent for path in own("picture"))
    # Pictures that are beside a table, or in a folder beside it, are taken to be its art.
    art = {folder.root, *(path.parent for path in tables)}
    chosen = _all_choices(folder)
    finished = (
        folder.name(path)
        for path, number in pictures.items()
        if folder.name(path) in chosen
        or (number > 1 and path not in art and not (tables and path.parent in art))
    )
    return {
        "tables": [*map(folder.name, tables), *filter(is_address, chosen), *finished],
        "templates": [folder.name(path) for path in own("template")],
        "sizes": list(CARD_STOCKS),
        "shapes": list(SHAPES),
        "roles": ROLES,
    }


@routes.get("/api/deck")
def cards() -> Response:
    return shown(_gallery(this_folder(), asked(Order).table))


def _cards(folder: Folder, name: str, table: LiveTable, run: Run, facts: Facts) -> Parts:
    choices = _choices(folder, name)
    facts |= {"choices": vars(choices), "command": _command(folder, choices), "columns": []}
    options = DeckOptions(**choices.options(folder))
    if isinstance(options.template, Path):
        run.inputs.append(options.template)
    source = table.source(run.settings, facts)
    if not source.path.is_dir():
        content = read_bytes(source.path, TABLE_BYTES, "a table", source.content)
        facts["worksheets"] = _sheet_names(content, str(source.path))
    decks = load_decks(run, source, options)
    if binding := next((each.binding for each in decks.values()), None):
        facts["columns"] = _columns(binding)
    return {sheet or "cards": each.pieces for sheet, each in decks.items()}


@lru_cache(maxsize=2)
def _sheet_names(content: bytes, file: str) -> list[str]:
    if not is_workbook(content):
        return []
    with open_workbook(content, file) as sheets:
        return [sheet.name for sheet in sheets]


def _columns(binding: Binding) -> list[dict[str, str]]:
    """How each column was read. One that a template names itself has the role `named`."""
    table, roles = binding.table, binding.roles
    read = dict.fromkeys(binding.used, "named")
    read |= {column: "value" if binding.labels(column) else "skip" for column in binding.spare}
    read |= {column: role for role, column in roles.columns.items()}
    read |= dict.fromkeys(roles.skipped, "skip")
    return [
        {
            "header": header,
            "role": read.get(column, "skip"),
            "sample": next((row[column][:80] for row in table.rows if row[column]), ""),
        }
        for column, header in table.headers.items()
    ]


@routes.get("/api/looks")
def looks() -> Response:
    return shown(this_folder().gallery("looks", "Looks", _looks))


def _looks(run: Run, facts: Facts) -> Parts:
    """One card of the sample deck in each built-in template."""
    source = Source(templates_folder() / "starter" / "cards.csv")
    return {
        name: load_decks(Run(run.settings), source, DeckOptions(name))[""].pieces[2:3]
        for name in built_in_templates()
    }


@routes.post("/api/deck/choose")
def choose() -> dict[str, Any]:
    folder, choice = this_folder(), asked(Choice)
    _table(folder, choice.table)
    with folder.engine.working():
        old = _choices(folder, choice.table)
        value: Any = choice.value
        if choice.key == "columns":
            # A role belongs to one column, unless it is one that many may have.
            shared = choice.value not in ROLES
            others = {h: role for h, role in old.columns.items() if shared or role != choice.value}
            value = {**others, choice.column: choice.value} if choice.column else {}
        new = convert(Record({**vars(old), choice.key: value}), Choices, Report()) or old
        new.options(folder)
        # Another sheet has other headers.
        _keep(folder, replace(new, columns={}) if choice.key == "worksheet" else new)
    return {}


@routes.post("/api/deck/fetch")
def fetch() -> dict[str, Any]:
    """Adds a link, or fetches it again."""
    folder, name = this_folder(), asked(Order).table
    if not is_address(name):
        raise refusal(Place(name), "this is not a link.", "copy it from the browser's address bar")
    _table(folder, name, is_given=True).fetch(
        folder.settings(worksheet=_choices(folder, name).worksheet or None)
    )
    with folder.engine.working():
        _keep(folder, _choices(folder, name))
    _gallery(folder, name).forget()
    return {"table": name}


@routes.post("/api/deck/sample")
def sample() -> dict[str, Any]:
    folder = this_folder()
    with folder.engine.working():
        new_deck(out := free_path(folder.path("sample-deck"), Path.exists, Report()))
    return {"table": folder.name(out / "cards.csv")}


def _command(folder: Folder, choices: Choices, *more: object) -> str:
    name = choices.table
    typed = name if is_address(name) else argument(folder, folder.path(name))
    return command_line("deck", typed, *choices.flags, *more)


@routes.post("/api/deck/print")
def print_deck() -> dict[str, Any]:
    folder, order = this_folder(), asked(Order)
    choices, table = _choices(folder, order.table), _table(folder, order.table)
    target = flag("--for", order.target, "home")
    return start(
        lambda settings: deck(
            table.source(settings, {}), box=order.box, settings=settings, **choices.options(folder)
        ),
        _command(folder, choices, order.box and "--box", *target, order.draft and "--draft"),
        f"{'cards' if is_address(order.table) else Path(order.table).stem}-{order.target}",
        targets=(order.target,),
        draft=order.draft,
        worksheet=choices.worksheet or None,
    )
