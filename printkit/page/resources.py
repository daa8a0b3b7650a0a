"""Where the installed fonts and art are."""

from importlib import import_module
from pathlib import Path


def resource(package: str, name: str) -> Path:
    """A file or folder in `fonts` or `art`. (importlib.resources costs 15 ms to import.)"""
    return Path(import_module(f"printkit.{package}").__path__[0], name)
