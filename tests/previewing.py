"""A preview running in this process."""

from contextlib import contextmanager
from threading import Event, Thread

from printkit import Settings
from printkit.app.gallery import Gallery
from printkit.app.session import follow, serving
from printkit.app.subjects import find_subject
from printkit.decks.deck import DeckOptions


@contextmanager
def previewing(subject, template=None, **settings):
    """Gives the address and the gallery."""
    gallery = Gallery(find_subject(str(subject), DeckOptions(template), Settings(**settings)))
    follower = Thread(target=follow, args=(gallery, stop := Event()))
    with serving(gallery, 0) as address:
        follower.start()
        try:
            yield address, gallery
        finally:
            stop.set()
            follower.join()


def save_by_rename(path, text):
    (temporary := path.with_name(f".{path.name}.tmp")).write_text(text, encoding="utf-8")
    temporary.replace(path)
