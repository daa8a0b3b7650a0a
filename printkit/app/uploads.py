"""Files that are dropped on the page. None is kept unless printkit can read it."""

import shutil
from dataclasses import dataclass
from hashlib import file_digest
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from flask import Blueprint, request

from printkit import limits
from printkit.app.folder import PICTURE_SUFFIXES, kind_of, this_folder
from printkit.app.web import asked
from printkit.export.writing import Batch, free_path
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES, read_records
from printkit.inputs.forms.answers import read_form
from printkit.inputs.records import AS_FOUND
from printkit.inputs.tables.table import TABLE_SUFFIXES, read_grid
from printkit.page.pictures.photo import load_picture
from printkit.problems import NOWHERE, Place, PrintkitError, Report, refusal

routes = Blueprint("uploads", __name__)

# In bytes, for each kind of file that is taken.
LIMITS = {
    **dict.fromkeys(sorted(TABLE_SUFFIXES), limits.TABLE_BYTES),
    **dict.fromkeys([*sorted(DOCUMENT_SUFFIXES), ".md"], limits.DOCUMENT_BYTES),
    **dict.fromkeys(sorted(PICTURE_SUFFIXES), limits.PICTURE_BYTES),
    **dict.fromkeys((".ttf", ".otf"), limits.FONT_BYTES),
    ".svg": limits.SVG_BYTES,
    ".pdf": limits.PDF_BYTES,
}


@dataclass(frozen=True)
class Upload:
    """To `replace` a file, the page gives the version that it asked the user about."""

    name: str = ""
    replace: str = ""
    keep_both: bool = False


@routes.put("/api/upload")
def upload() -> tuple[dict[str, Any], int]:
    folder, wanted = this_folder(), asked(Upload)
    path = folder.path(wanted.name)
    _check_size(path, request.content_length or 0)
    request.max_content_length = LIMITS[path.suffix.lower()]
    with TemporaryDirectory() as scratch:
        arrived = Path(scratch, f"upload{path.suffix}")
        with arrived.open("wb") as file:
            shutil.copyfileobj(request.stream, file)
        with folder.engine.working():
            _check_contents(arrived, path)
            if wanted.keep_both:
                path = free_path(path, Path.exists, Report())
            if path.is_dir():
                raise refusal(Place(str(path)), "a folder has this name.", "rename your file")
            there = _version(path) if path.exists() else ""
            if there != _version(arrived):
                if there not in ("", wanted.replace):
                    return {"exists": there}, HTTPStatus.CONFLICT
                with Batch() as batch, arrived.open("rb") as source:
                    batch.write(path, lambda target: shutil.copyfileobj(source, target))
            return {"name": folder.name(path), "kind": kind_of(path)}, HTTPStatus.OK


def _version(path: Path) -> str:
    with path.open("rb") as file:
        return file_digest(file, "sha256").hexdigest()


def _check_size(path: Path, size: int) -> None:
    if (most := LIMITS.get(path.suffix.lower())) is None:
        message = "printkit cannot use this kind of file."
        raise refusal(Place(str(path)), message, f"use one of: {', '.join(LIMITS)}")
    if size > most:
        megabytes, allowed = size / limits.MEGABYTE, most // limits.MEGABYTE
        message = f"this file is {megabytes:,.1f} MB, over the limit of {allowed:,} MB."
        raise refusal(Place(str(path)), message, "make it smaller, or split it")


def _check_contents(arrived: Path, path: Path) -> None:
    suffix = path.suffix.lower()
    try:
        if suffix in PICTURE_SUFFIXES:
            load_picture(arrived, NOWHERE)
        elif suffix in TABLE_SUFFIXES:
            read_grid(arrived, Report(), AS_FOUND, ())
        elif suffix in DOCUMENT_SUFFIXES:
            read_records(arrived, Report())
        elif suffix == ".pdf":
            read_form(arrived, Report())
    except PrintkitError as error:
        first = error.problems[0]
        message = first.message.replace(f'"{arrived.name}"', "this file")
        raise refusal(first.place._replace(file=str(path)), message, first.hint) from error
