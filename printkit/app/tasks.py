"""Long work: it runs beside the page, which shows its progress, cancels it and takes its files."""

import os
import secrets
import shlex
import subprocess
from collections.abc import Callable, Iterator, Sequence
from http import HTTPStatus
from pathlib import Path
from tempfile import TemporaryFile
from threading import Thread
from typing import Any
from zipfile import ZipFile

from flask import Blueprint, Flask, Response, abort, current_app, send_file

from printkit.app.folder import Folder, this_folder
from printkit.jobs.settings import Result, Settings, Written
from printkit.problems import NOWHERE, PrintkitError, Problem

routes = Blueprint("tasks", __name__)
_TASKS_KEPT = 100
_BROKEN = Problem("error", NOWHERE, "printkit failed at this.", "its terminal has the details")

Work = Callable[[Settings], Result]
# Picks the files that the user asked for, from all that a job wrote.
Wanted = Callable[[Sequence[Written]], Sequence[Written]]


class Cancelled(Exception):
    """Raised inside a job, which then writes nothing."""


class Task:
    def __init__(self, folder: Folder, command: str, bundle: str) -> None:
        self.folder, self.bundle, self.is_cancelled = folder, bundle, False
        self.id, self.state = secrets.token_hex(8), dict[str, Any](state="working", command=command)
        self.files: Sequence[Written] = ()
        self.wanted: Sequence[Written] = ()

    def progress(self, items: Sequence[Any], label: str) -> Iterator[Any]:
        for done, item in enumerate(items):
            self._stop_if_cancelled()
            self.state = self.state | {"label": label, "done": done, "total": len(items)}
            yield item
        self._stop_if_cancelled()

    def _stop_if_cancelled(self) -> None:
        if self.is_cancelled:
            raise Cancelled

    def run(self, work: Work, wanted: Wanted, chosen: dict[str, Any]) -> None:
        engine = self.folder.engine
        outcome: dict[str, Any] = {"state": "failed", "problems": engine.as_data([_BROKEN])}
        try:
            with engine.working():
                self._stop_if_cancelled()
                result = work(self.folder.settings(progress=self.progress, **chosen))
            self.files, self.wanted = result.files, wanted(result.files)
            outcome = {
                "state": "done",
                "problems": engine.as_data(result.problems),
                "files": [self._described(n, file) for n, file in enumerate(self.files)],
                "download": f"/download/{self.id}" if self.wanted else "",
            }
        except Cancelled:
            outcome = {"state": "cancelled"}
        except PrintkitError as error:
            outcome["problems"] = engine.as_data(error.problems)
        finally:
            self.state = self.state | outcome

    def _described(self, number: int, file: Written) -> dict[str, Any]:
        return {
            "path": self.folder.name(file.path),
            "description": file.description,
            "advice": self.folder.engine.shortened(file.advice),
            "wanted": file in self.wanted,
            "download": f"/download/{self.id}/{number}",
        }


def command_line(*words: object) -> str:
    """As it is typed in the app's folder. A word that is blank or False is left out."""
    typed = ["printkit", *(str(word) for word in words if word)]
    return subprocess.list2cmdline(typed) if os.name == "nt" else shlex.join(typed)


def flag(name: str, value: str, usual: str = "") -> tuple[str, ...]:
    return () if value == usual else (name, value)


def argument(folder: Folder, path: Path) -> str:
    name = folder.name(path)
    return f"./{name}" if name.startswith("-") else name


def start(
    work: Work, command: str, bundle: str, wanted: Wanted = lambda files: files, **chosen: Any
) -> dict[str, Any]:
    """`bundle` names the zip, if the download needs one. `chosen` are settings."""
    task, known = Task(this_folder(), command, bundle), _tasks(current_app)
    known[task.id] = task
    for old in list(known)[:-_TASKS_KEPT]:
        known.pop(old, None)
    Thread(target=task.run, args=(work, wanted, chosen), daemon=True).start()
    return {"id": task.id, **task.state}


def cancel_all(site: Flask) -> None:
    for task in list(_tasks(site).values()):
        task.is_cancelled = True


def _tasks(site: Flask) -> dict[str, Task]:
    known: dict[str, Task] = site.config.setdefault("TASKS", {})
    return known


def _task(name: str) -> Task:
    if name not in _tasks(current_app):
        abort(HTTPStatus.NOT_FOUND, "printkit has been restarted since; make this again.")
    return _tasks(current_app)[name]


@routes.get("/api/task/<name>")
def state(name: str) -> dict[str, Any]:
    return {"id": name, **_task(name).state}


@routes.post("/api/task/<name>/cancel")
def cancel(name: str) -> dict[str, Any]:
    _task(name).is_cancelled = True
    return state(name)


@routes.get("/download/<name>")
@routes.get("/download/<name>/<int:number>")
def download(name: str, number: int | None = None) -> Response:
    """One file as it is, and several or a vendor's folder as a zip. No request names a path."""
    task = _task(name)
    paths = [f.path for f in (task.wanted if number is None else task.files[number : number + 1])]
    if not paths or not all(path.exists() and task.folder.holds(path) for path in paths):
        abort(HTTPStatus.NOT_FOUND, "This file has been moved or deleted; make it again.")
    if len(paths) == 1 and paths[0].is_file():
        return send_file(paths[0], as_attachment=True)
    bundle = TemporaryFile()  # noqa: SIM115 (the response closes it)
    with ZipFile(bundle, "w", strict_timestamps=False) as archive:
        for path in paths:
            for file in sorted(path.rglob("[!.]*")) if path.is_dir() else [path]:
                if task.folder.holds(file):
                    archive.write(file, file.relative_to(path.parent))
    bundle.seek(0)
    return send_file(bundle, as_attachment=True, download_name=f"{task.bundle}.zip")
