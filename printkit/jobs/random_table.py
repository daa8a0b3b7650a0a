"""Random tables on their own: printed as a handout, or rolled on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from printkit.export.writing import file_stem
from printkit.gamefile.characters.schema import OTHER
from printkit.gamefile.folder import Folder
from printkit.gamefile.roleplay import folder_tables
from printkit.gamefile.sheet import table_pages
from printkit.inputs.records import word_key
from printkit.jobs.characters.finding import nearby_game
from printkit.jobs.registry import game_file
from printkit.jobs.roll import new_seed
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.limits import TABLE_ROLLS
from printkit.problems import NOWHERE, Place, PrintkitError, Report, count, quote, refusal, suggest
from printkit.rules.chance.patterns import Answer, Roller, Scope, slots_in
from printkit.rules.chance.reading import read_tables, table_files
from printkit.rules.chance.tables import RandomTable, as_label

Tables = dict[str, RandomTable]

_MOST_NEIGHBOURS = 50


def table(
    file: str | Path,
    name: str | None = None,
    *,
    roll: int | None = None,
    seed: int | str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Write the tables in a file, a folder or a game as a handout, or just the one called `name`.

    With `roll`, write nothing, and give that many results in `data["rolls"]`.
    """
    run, path = Run(settings), Path(file)
    if roll is not None and not 1 <= roll <= TABLE_ROLLS:
        message = f"{roll:,} is not a number of rolls that works."
        raise refusal(NOWHERE, message, f"ask for 1 to {TABLE_ROLLS:,}")
    own = _read(run, path)
    chosen = _chosen(run, path, own, name, just_one=roll is not None)
    scope = Scope(_with_neighbours(run, path, own), {} if OTHER in own else {OTHER: None})
    # A game's tables may name its characters' fields, which a handout prints as they are.
    game = nearby_game(path / "-" if path.is_dir() else path) if roll is None else None
    if game and any(each.samefile(run.inputs[0]) for each in game.files if each.exists()):
        run.context(game)
    elif not scope.check_tables(chosen, run.report):
        run.report.stop_on_errors()
    if roll is not None:
        problems = run.verdict()
        seed = new_seed() if seed is None else seed
        rolls = _rolls(chosen[0], scope, roll, Random(str(seed)))
        return Result(problems=problems, data={"seed": seed, "rolls": rolls}, text="\n".join(rolls))
    whole = path.absolute().parent if game_file(path) == path else path.absolute()
    stem = whole.stem + (f"-{chosen[0].name}" if name and len(own) > 1 else "")
    title = as_label(whole.stem) if chosen[1:] else ""
    called = [] if chosen[1:] else scope.called_by(chosen[0])
    pages = table_pages([*chosen, *called], run.paper.page, title=title)
    run.add(PrintJob("tables", file_stem(stem, "table"), title or chosen[0].title, [pages]))
    return write_run(run)


def _read(run: Run, path: Path) -> Tables:
    if found := game_file(path):
        tables = folder_tables(folder := Folder(found))
        run.report.add(*folder.report.problems)
        run.inputs += folder.files
    else:
        run.inputs += table_files(path)
        tables = read_tables(run.inputs, run.report, run.reading)
    if not tables:
        run.report.stop_on_errors()
        hint = "give a CSV file, a workbook or a YAML file, with a row for each result"
        raise refusal(Place(str(path)), "there are no tables here.", hint)
    return tables


def _chosen(
    run: Run, path: Path, tables: Tables, name: str | None, just_one: bool
) -> Sequence[RandomTable]:
    if name and word_key(name) not in tables:
        message = f"there is no table called {quote(name)} here."
        raise refusal(Place(str(path)), message, suggest(name, tables))
    if name:
        return [tables[word_key(name)]]
    if not just_one or len(tables) == 1:
        return list(tables.values())
    first = tables.get(word_key(path.stem)) or next(iter(tables.values()))
    message = f"rolled on {quote(first.name)}, of {count(len(tables), 'table')}."
    run.report.note(Place(str(path)), message, "name another after the file")
    return [first]


def _with_neighbours(run: Run, path: Path, own: Tables) -> Tables:
    """With those that they call from the files beside them. Others' faults are passed over."""
    tables = dict(own)
    unread = [each for each in table_files(path.parent) if each != path] if path.is_file() else []
    for _ in range(min(len(unread), _MOST_NEIGHBOURS)):
        if not (missing := _missing(tables)):
            break
        unread.remove(file := min(unread, key=lambda each: word_key(each.stem) not in missing))
        if (found := read_tables([file], faults := Report())).keys() & missing:
            tables = found | tables
            run.report.add(*faults.problems)
            run.inputs.append(file)
    return tables


def _missing(tables: Mapping[str, RandomTable]) -> set[str]:
    names: set[str] = set()
    for cell in (cell for each in tables.values() for row in each.entries for cell in row.cells):
        with suppress(PrintkitError):  # It is reported when the table is checked.
            names.update(slot.name for slot in slots_in(cell) if not slot.dice)
    return names - {OTHER, *tables}


def _rolls(table: RandomTable, scope: Scope, number: int, rng: Random) -> list[str]:
    """Each row's text, on one line."""
    roller, answers = Roller(rng), {OTHER: Answer("someone")}
    results = (scope.roll(roller.entry(table).text, roller, answers) for _ in range(number))
    return [" ".join(result.text.split()) for result in results]
