"""A workbook's own pictures, as files that the cells of a picture column name."""

from hashlib import blake2b
from pathlib import Path

from printkit.decks.columns.roles import is_picture, role_named
from printkit.inputs.cells import is_all
from printkit.inputs.confinement import is_scratch, scratch_folder
from printkit.inputs.tables.grid import NAME_A_FILE, CellProblem, GridRow, SheetPicture
from printkit.inputs.tables.table import Grid
from printkit.inputs.tables.workbooks.opening import DAMAGE
from printkit.page.pictures.photo import load_picture
from printkit.problems import NOWHERE, Place, PrintkitError, Report, count, quote

_PICTURE_ROLES = ("art", "icon", "back_art", "back_text")


def is_embedded(path: Path) -> bool:
    return is_scratch(path)


def with_pictures(grid: Grid, report: Report) -> Grid:
    """A picture goes to the column that it is in, if that is for pictures, or else is the art."""
    if not grid.pictures:
        return grid
    headers, rows = dict(grid.header.cells), {row.number: row for row in grid.body}
    worded = {c for row in grid.body for c, cell in row.cells.items() if not is_picture(cell)}
    roles = {column: role_named(header) for column, header in headers.items()}
    own = {c for c, role in roles.items() if role == "icon" or c not in worded}
    own &= {c for c, role in roles.items() if role in (None, *_PICTURE_ROLES)}
    art = next((c for c in sorted(own) if roles[c] == "art"), max([*headers, *worded]) + 1)
    unused = []
    for picture in grid.pictures:
        column = picture.column if picture.column in own else art
        if picture.row > grid.header.number and picture.column in own:
            rows.setdefault(picture.row, GridRow(picture.row, {}))
        row = rows.get(picture.row)
        if row is None or column in row.cells:
            unused.append(picture)
        elif not (row.cells and all(is_all(cell, "strike") for cell in row.cells.values())):
            headers.setdefault(column, "Workbook picture")
            rows[row.number] = _with_picture(row, column, picture)
    if unused:
        message = (
            f"left out {count(len(unused), 'picture')} over a row that has no card, "
            "or that has a picture already, starting here."
        )
        hint = "a picture belongs to the row that its top is in"
        report.warn(Place(str(grid.path), row=unused[0].row), message, hint)
    body = [rows[number] for number in sorted(rows)]
    return grid._replace(header=grid.header._replace(cells=headers), body=body)


def _with_picture(row: GridRow, column: int, picture: SheetPicture) -> GridRow:
    if path := _saved(picture):
        return row._replace(cells=row.cells | {column: str(path)})
    name = f"the picture {quote(picture.name)}" if picture.name else "the picture here"
    problem = CellProblem(column, f"{name} cannot be read from the workbook.", NAME_A_FILE)
    return row._replace(problems=(*row.problems, problem))


def _saved(picture: SheetPicture) -> Path | None:
    if picture.read is None:
        return None
    try:
        data = picture.read()
        name = "".join(c for c in picture.name[-60:] if c.isalnum() or c in "._-").strip(".")
        folder = scratch_folder() / blake2b(data, digest_size=8).hexdigest()
        # Rows that show the same picture share one file, so a PDF holds it once.
        path = next(folder.glob("*"), folder / (name if is_picture(name) else f"{name}x.png"))
        if not path.exists():
            folder.mkdir(exist_ok=True)
            path.write_bytes(data)
        load_picture(path, NOWHERE)
    except (PrintkitError, *DAMAGE):
        return None
    return path
