"""Starting and stopping the server, which listens to this computer only."""

import logging
import os
import socket
import time
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from threading import Thread
from typing import Any

from flask import Flask, request
from waitress import wasyncore
from waitress.server import create_server

from printkit.app import tasks, uploads
from printkit.app.engine import Engine
from printkit.app.folder import Folder
from printkit.app.gallery.galleries import Galleries
from printkit.app.gallery.subjects import find_subject
from printkit.app.screens import cards, games, party, printer
from printkit.app.web import make_site, shown
from printkit.decks.deck import DeckOptions
from printkit.jobs.settings import DEFAULTS, Settings
from printkit.limits import MEGABYTE
from printkit.problems import NOWHERE, Place, refusal

HOST, USUAL_PORT = "127.0.0.1", 8642
_PORTS_TRIED, _THREADS = 50, 12
_WAIT_SECONDS, _POLL_SECONDS = 20, 0.08


@contextmanager
def serve_app(folder: str | Path = ".", *, port: int | None = None) -> Iterator[str]:
    """Serve printkit's pages for that folder during a `with` block, and give their address."""
    if not Path(folder).is_dir():
        raise refusal(Place(str(folder)), "there is no such folder.", "make it, or name another")
    own = Folder(Path(folder).resolve())
    about = {"command": "app", "folder": str(own.root), "limits": uploads.LIMITS}
    site = make_site(own.engine, own.galleries, about)
    site.config["FOLDER"] = own
    for module in (games, party, cards, printer, tasks, uploads):
        site.register_blueprint(module.routes)
    with _served(site, own.engine, port) as address:
        try:
            yield address
        finally:
            tasks.cancel_all(site)


@contextmanager
def serve_preview(
    subject: str | Path,
    *,
    port: int | None = None,
    settings: Settings = DEFAULTS,
    columns: Mapping[str, str] | Iterable[tuple[str, str]] = (),
    **deck: Any,
) -> Iterator[str]:
    """Serve the live gallery of a game or a table during a `with` block, and give its address.

    `columns` and `deck` are `deck`'s options, such as `template` and `size`.
    """
    pairs = tuple(columns.items() if isinstance(columns, Mapping) else columns)
    options = DeckOptions(columns=pairs, **deck)
    found, engine = find_subject(str(subject), options, settings), Engine()
    galleries = Galleries(engine)
    gallery = galleries.of(None, found)
    site = make_site(engine, galleries, {"command": "preview", "folder": str(subject)})
    site.add_url_rule("/api/preview", "preview", lambda: shown(gallery))

    @site.post("/api/preview/fetch")
    def fetch() -> dict[str, Any]:
        found.fetch()
        gallery.forget()
        return {}

    @site.get("/state")
    def state() -> dict[str, Any]:
        """Waits a while for a version other than the one in the query."""
        known, until = request.query_string.decode("latin-1"), time.monotonic() + _WAIT_SECONDS
        while gallery.state()["version"] == known and time.monotonic() < until:
            time.sleep(_POLL_SECONDS)
        return gallery.state()

    with _served(site, engine, port) as address:
        yield address


@contextmanager
def _served(site: Flask, engine: Engine, port: int | None) -> Iterator[str]:
    # A short queue of requests is usual here, and the terminal is for the user's problems.
    logging.getLogger("waitress").setLevel(logging.ERROR)
    listener, channels = _listening(port), dict[int, Any]()
    address = f"http://{HOST}:{listener.getsockname()[1]}/"
    server: Any = create_server(
        site,
        channels,
        sockets=[listener],
        threads=_THREADS,
        max_request_body_size=max(uploads.LIMITS.values()) + MEGABYTE,
    )
    (loop := Thread(target=server.run, daemon=True)).start()
    try:
        yield address
    finally:
        engine.close()
        server.task_dispatcher.shutdown(timeout=1)
        server.trigger.pull_trigger(lambda: wasyncore.close_all(channels))
        loop.join()


def _listening(port: int | None) -> socket.socket:
    """With no `port`, the first free one from the usual, so that a restart finds the same one."""
    for usual in range(USUAL_PORT, USUAL_PORT + _PORTS_TRIED) if port is None else ():
        with suppress(OSError, OverflowError):
            return socket.create_server((HOST, usual))
    try:
        return socket.create_server((HOST, port or 0))
    except OSError as error:
        message = f"port {port or 0} cannot be used: {os.strerror(error.errno or 0)}."
        raise refusal(NOWHERE, message, "leave out --port, and a free one is found") from error
