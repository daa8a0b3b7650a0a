"""Random tables on their own: printed as a handout, or rolled on."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from random import Random

from printkit.export.writing import file_stem
from printkit.gamefile.about import About, read_about
from printkit.gamefile.characters.schema import OTHER
from printkit.gamefile.folder import Folder
from printkit.gamefile.roleplay import read_roleplay
from printkit.gamefile.sheet import table_pages
from printkit.inputs.records import word_key
from printkit.jobs.registry import game_file, game_with_table
from printkit.jobs.roll import new_seed
from printkit.jobs.run.gathering import Run
from printkit.jobs.run.print_job import PrintJob
from printkit.jobs.run.writing import write_run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.limits import TABLE_ROLLS
from printkit.problems import NOWHERE, Place, PrintkitError, Report, count, quote, refusal, suggest
from printkit.rules.chance.patterns import Answer, Roller, Scope, slots_in
from printkit.rules.chance.reading import read_tables, table_files
from printkit.rules.chance.tables import Entry, RandomTable, as_label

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

    With `roll`, write nothing, and give that many results in `data["rolls"]`. Then `name` may
    also be a pattern, such as `{given} {family}`.
    """
    run, path = Run(settings), Path(file)
    if roll is not None and not 1 <= roll <= TABLE_ROLLS:
        message = f"{roll:,} is not a number of rolls that works."
        raise refusal(NOWHERE, message, f"ask for 1 to {TABLE_ROLLS:,}")
    own, scope, about = _load(run, path)
    if roll is not None:
        if name and "{" in name:
            chosen = RandomTable(name, ("",), (Entry((name,), (1,)),))
        else:
            chosen = _chosen(run, path, own, name, just_one=True)[0]
        scope.check_tables([chosen], run.report)
        problems = run.verdict()
        seed = new_seed() if seed is None else seed
        rolls = _rolls(chosen, scope, roll, Random(str(seed)))
        return Result(problems=problems, data={"seed": seed, "rolls": rolls}, text="\n".join(rolls))
    first, *rest = _chosen(run, path, own, name, just_one=False)
    scope.check_tables([first, *rest], run.report)
    run.report.stop_on_errors()
    whole = path.absolute().parent if game_file(path) == path else path.absolute()
    stem = whole.stem + (f"-{first.name}" if name and len(own) > 1 else "")
    title = ("Random tables" if game_file(path) else as_label(whole.stem)) if rest else ""
    tables = [first, *(rest or scope.called_by(first))]
    pages = table_pages(tables, run.paper.page, about.look, about.credit, about.title, title)
    run.add(PrintJob("tables", file_stem(stem, "table"), title or first.title, [pages]))
    return write_run(run)


def _load(run: Run, path: Path) -> tuple[Tables, Scope, About]:
    """The tables at `path`, all that they may call, and the game that they belong to, if any."""
    if game := game_file(path) or game_with_table(path):
        about = read_about(folder := Folder(game))
        scope = read_roleplay(folder, about).scope
        run.report.add(*folder.report.problems)
        run.inputs += folder.files
    if game_file(path):
        own = dict(scope.tables)
    else:
        run.inputs += (files := table_files(path))
        own = read_tables(files, Report() if game else run.report, run.reading)
    if not own:
        run.report.stop_on_errors()
        hint = "give a CSV file, a workbook or a YAML file, with a row for each result"
        raise refusal(Place(str(path)), "there are no tables here.", hint)
    if game:
        return {key: scope.tables.get(key, each) for key, each in own.items()}, scope, about
    fields = {} if OTHER in own else {OTHER: None}
    return own, Scope(_with_neighbours(run, path, own), fields), About("", "")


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
    """Each row's text, on one line. There is no character, so a field stays as it was typed."""
    roller, answers = Roller(rng), {key: Answer(f"{{{key}}}") for key in scope.fields}
    results = (scope.roll(roller.entry(table).text, roller, answers) for _ in range(number))
    return [" ".join(result.text.split()) for result in results]
