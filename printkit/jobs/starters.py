"""Commented files to start from."""

import os
from collections.abc import Mapping
from pathlib import Path

from printkit.decks.template.loading import EXAMPLE, find_template, templates_folder
from printkit.export.writing import Batch
from printkit.inputs.files import read_bytes
from printkit.jobs.characters.finding import option_for
from printkit.jobs.characters.party import characters_of
from printkit.jobs.registry import find_game, game_ids
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import DEFAULTS, Result, Written
from printkit.limits import DOCUMENT_BYTES
from printkit.page.resources import resource
from printkit.problems import Place, Report, refusal


def new_character(game: str | Path, out: str | Path = ".") -> Result:
    """Write a character file to fill in."""
    found = find_game(game)
    starter = characters_of(found).rules.starter.encode()
    # A folder's faults come out here.
    Run(DEFAULTS).context(found)
    name = f"{found.id}-character.yaml"
    command = f"printkit sheet {Path(out, name)}{option_for(Path(out, name), found)}"
    return write_new({name: starter}, out, f"Edit it, then run `{command}`.")


def new_data(game: str, out: str | Path = ".") -> Result:
    """Write a game's own data files, to edit and pass as `data`."""
    found = find_game(game)
    if found.files:
        message = "a game folder is its own data, so there is nothing to write."
        raise refusal(
            Place(str(found.files[0])), message, "edit its files, or a copy of the folder"
        )
    files = {file.name: (found.data.folder / file.name).read_bytes() for file in found.data.files}
    advice = f"Edit them, then run `printkit build {found.id} --data {out}`, or name one file."
    return write_new(files, out, advice)


def new_deck(out: str | Path = ".", template: str | None = None) -> Result:
    """Write a working deck to edit. `template` is a built-in one to start from, or `showcase`."""
    is_example = (template or "").lower() == EXAMPLE
    files = files_under(templates_folder() / (EXAMPLE if is_example else "starter"))
    if template and not is_example:
        files["template.yaml"] = read_bytes(find_template(template), DOCUMENT_BYTES, "a template")
    command = f"printkit deck {Path(out, 'cards.csv')} --template {Path(out, 'template.yaml')}"
    return write_new(files, out, f"Edit them, then run `{command}`.")


def new_game(out: str | Path = ".", rpg: bool = False) -> Result:
    """Write a working game folder to edit: a board game, or with `rpg` a role-playing game."""
    files = files_under(resource("layouts", "starters") / ("rpg" if rpg else "game"))
    # An installed game's id would win over a folder of that name.
    name = f"./{out}" if str(out) in game_ids() else out
    command = f"printkit roll {name} -n 4 --kit" if rpg else f"printkit build {name} --kit"
    return write_new(files, out, f"Start with game.yaml. To see it all, run `{command} --open`.")


def files_under(folder: Path) -> dict[str, bytes]:
    paths = [path for path in sorted(folder.rglob("*")) if path.is_file()]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_new(files: Mapping[str, bytes], out: str | Path, advice: str) -> Result:
    """Write all of `files` under `out`, or none if any is there already."""
    report, paths = Report(), {Path(out, name): data for name, data in files.items()}
    for path in paths:
        if os.path.lexists(path):
            hint = "move it, or choose another folder with --out"
            report.error(Place(str(path)), "exists already, and is never overwritten.", hint)
    report.stop_on_errors()
    with Batch() as batch:
        for path, data in paths.items():
            # Without a byte order mark, Excel misreads a CSV file's accents.
            marked = path.suffix == ".csv" and not data.isascii() and not data.startswith(_BOM)
            batch.write(path, _BOM + data if marked else data)
    return Result(tuple(Written(path, advice=advice) for path in paths))


_BOM = "\ufeff".encode()
