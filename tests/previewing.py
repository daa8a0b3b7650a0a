"""A preview running in this process."""

from printkit import Settings, serve_preview


def previewing(subject, template=None, **settings):
    """A `with` block gets its address."""
    return serve_preview(subject, port=0, template=template, settings=Settings(**settings))


def save_by_rename(path, text):
    (temporary := path.with_name(f".{path.name}.tmp")).write_text(text, encoding="utf-8")
    temporary.replace(path)
