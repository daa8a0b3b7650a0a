"""A game's data files, and the user's edited twins that replace them."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, Generic, TypeVar, get_type_hints

from printkit.inputs.convert import convert
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.records import AS_FOUND, BUNDLED, Reading, Record, Table
from printkit.inputs.scalars import whole_number
from printkit.inputs.tables.table import TABLE_SUFFIXES, read_table
from printkit.problems import Place, PrintkitError, Problem, Report, quote, refusal, suggest
from printkit.rules.characters import Fault

D = TypeVar("D")
T = TypeVar("T")

DATA_FORMAT = 1


@dataclass(frozen=True)
class DataFile:
    """A table, known by its `columns`, or a YAML file, known by its `kind` key."""

    name: str
    kind: str = ""
    columns: tuple[str, ...] = ()
    optional_columns: tuple[str, ...] = ()

    @property
    def all_columns(self) -> tuple[str, ...]:
        return self.columns + self.optional_columns

    def share_of(self, columns: Collection[str]) -> float:
        """The fraction of this table's required columns that are in `columns`."""
        return sum(column in columns for column in self.columns) / len(self.columns)


@dataclass(frozen=True)
class GameData(Generic[D]):
    """The files in `folder`, and the function that turns them into the game's data.

    `load` reports what is wrong and still returns what it can, so that later checks run too.
    """

    folder: Path
    files: tuple[DataFile, ...]
    load: "Callable[[DataFiles, Report], D]"


def yaml_data(
    folder: Path, game: str, model: type[D], **checks: Callable[[Any], Iterable[Fault]]
) -> GameData[D]:
    """Data with a YAML file for each field of `model`: `house` is house.yaml, of kind GAME-house.

    `checks` has the function that checks each field, under the field's name.
    """
    types = get_type_hints(model)

    def load(files: DataFiles, report: Report) -> D:
        return model(**{key: files.model(f"{key}.yaml", types[key], checks[key]) for key in types})

    return GameData(folder, tuple(DataFile(f"{key}.yaml", f"{game}-{key}") for key in types), load)


NO_DATA: GameData[Any] = GameData(Path(), (), lambda files, report: None)


class DataFiles:
    """The files of one run: the user's where they gave one, else the built-in one."""

    def __init__(self, folder: Path, files: Sequence[DataFile], report: Report) -> None:
        self._folder, self._report = folder, report
        self._files = {file.name: file for file in files}
        self._tables: dict[str, Table] = {}
        self._records: dict[str, Record] = {}
        self.replaced: dict[str, Path] = {}
        self.usable = True

    def table(self, name: str) -> Table:
        """That table. A missing column has already been reported, and reads as blank cells."""
        if name not in self._tables:
            self._tables[name] = self.built_in_table(name)
        return self._tables[name]

    def built_in_table(self, name: str) -> Table:
        """The game's own table, even if the user gave another."""
        return read_table(self._folder / name, self._report, BUNDLED)

    def record(self, name: str) -> Record:
        if name not in self._records:
            self._records[name] = read_records(self._folder / name, self._report, BUNDLED)[0]
        return self._records[name]

    def model(
        self, name: str, model: type[T], check: Callable[[T], Iterable[Fault]] = lambda value: ()
    ) -> T:
        """A YAML file as a dataclass, with each fault that `check` finds reported at its line.

        A missing key stops the run at once. Any other error stops it after every file is read,
        because layouts and rolls assume values that pass `check`.
        """
        value = convert(self.record(name), model, self._report, ignore=("kind", "format"))
        if value is None:
            raise PrintkitError(self._report.problems)
        for key, message, hint, severity in check(value):
            self._report.add(Problem(severity, self.record(name).place_of(key), message, hint))
            self.usable &= severity != "error"
        return value

    def take(self, path: Path, reading: Reading = AS_FOUND) -> None:
        """Use the user's file, or each data file in their folder."""
        if not path.is_dir():
            self._replace(self._identify(path, reading), path)
            return
        for file in sorted(path.iterdir()):
            hidden = file.name.startswith((".", "~$"))
            if hidden or file.suffix.lower() not in TABLE_SUFFIXES | DOCUMENT_SUFFIXES:
                continue
            try:
                self._replace(self._identify(file, reading), file)
            except _NotData as stranger:
                self._report.warn(Place(str(file)), f"passed over: {stranger.problems[0].message}")
            except PrintkitError as error:
                self._report.add(*error.problems)
        if not self.replaced and not self._report.errors:
            raise refusal(Place(str(path)), "this folder has no data for the game.", _NEW_DATA)

    def _replace(self, name: str, path: Path) -> None:
        if name in self.replaced:
            message = f"this and {self.replaced[name]} both replace {name}."
            self._report.error(Place(str(path)), message, "keep one, or name one with --data")
        self.replaced[name] = path

    def _identify(self, path: Path, reading: Reading) -> str:
        if path.suffix.lower() in DOCUMENT_SUFFIXES:
            return self._take_record(path, reading)
        return self._take_table(path, reading)

    def _take_record(self, path: Path, reading: Reading) -> str:
        records = read_records(path, self._report, reading)
        kinds = {file.kind: file.name for file in self._files.values() if file.kind}
        kind = str(records[0].data.get("kind") or "") if len(records) == 1 else ""
        if kind not in kinds:
            hint = suggest(kind, kinds) if kinds else _NEW_DATA
            message = f"its kind, {quote(kind)}, is not one of this game's data files."
            raise _NotData(refusal(Place(str(path), key="kind"), message, hint).problems)
        check_format(records[0], DATA_FORMAT)
        self._records[kinds[kind]] = records[0]
        return kinds[kind]

    def _take_table(self, path: Path, reading: Reading) -> str:
        files = [file for file in self._files.values() if file.columns]
        expected = [column for file in files for column in file.all_columns]
        table = read_table(path, self._report, reading, expect=expected)
        best = max(files, key=lambda file: file.share_of(table.headers), default=None)
        if best is None or best.share_of(table.headers) < 0.5:
            message = "its columns are not those of any of this game's tables."
            raise _NotData(refusal(Place(str(path)), message, _NEW_DATA).problems)
        self._check_columns(table, best)
        self._tables[best.name] = table
        return best.name

    def _check_columns(self, table: Table, file: DataFile) -> None:
        place = Place(str(table.path), row=table.header_row)
        for column in file.columns:
            if column not in table.headers:
                hint = f"add it, or mend its header; the table needs {', '.join(file.columns)}"
                self._report.error(place, f"the column {quote(column)} is missing.", hint)
        for column, header in table.headers.items():
            if column not in file.all_columns:
                hint = suggest(column, file.all_columns)
                self._report.warn(place._replace(key=header), "this column is not used.", hint)


@cache
def read_pregens(folder: Path, model: type[T]) -> tuple[T, ...]:
    """The ready-made characters in a game's `pregens.yaml`, which is an ordinary character file."""
    report = Report()
    records = read_records(folder / "pregens.yaml", report, BUNDLED)
    characters = [convert(record, model, report, ignore=("game",)) for record in records]
    report.stop_on_errors()
    return tuple(character for character in characters if character)


def check_format(record: Record, newest: int) -> None:
    """Refuse a file from a later release, whose keys may mean something else."""
    typed = str(record.data.get("format") or newest)
    if not 1 <= (whole_number(typed) or 0) <= newest:
        message = f"format {quote(typed)} is not one that this printkit reads."
        hint = f"write format: {newest}, or upgrade printkit if a newer one wrote the file"
        raise refusal(record.place_of("format"), message, hint)


class _NotData(PrintkitError):
    """A readable file that is not one of the game's data files."""


_NEW_DATA = "start from the files that `printkit new data GAME` writes"
