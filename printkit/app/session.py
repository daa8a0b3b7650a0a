"""A running preview."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread

from printkit.app.gallery import Gallery
from printkit.app.server import open_server
from printkit.app.watching import Watcher

_POLL_SECONDS, _SETTLE_SECONDS, _SETTLE_TRIES = 0.08, 0.03, 15


@contextmanager
def serving(gallery: Gallery, port: int | None) -> Iterator[str]:
    """Gives the gallery's address."""
    with open_server(gallery, port) as server:
        Thread(target=server.serve_forever, args=(_POLL_SECONDS,), daemon=True).start()
        try:
            yield server.address
        finally:
            server.shutdown()
            gallery.close()


def follow(gallery: Gallery, stop: Event) -> None:
    """Refreshes the gallery now and after each save, until `stop` is set."""
    watcher = Watcher()
    while not stop.is_set():
        watcher.about_to_read()
        snapshot = gallery.refresh()
        watcher.watch(snapshot.files, gallery.subject.homes, failed=not snapshot.parts)
        while not (stop.wait(_POLL_SECONDS) or watcher.changed()):
            pass
        # A save may be several writes and a rename.
        for _ in range(_SETTLE_TRIES):
            before = watcher.states()
            if stop.wait(_SETTLE_SECONDS) or watcher.states() == before:
                break
