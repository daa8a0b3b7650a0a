"""BLAKE2 without OpenSSL, which `hashlib` takes several milliseconds of every run to load."""

from typing import TYPE_CHECKING

__all__ = ["blake2b"]

if TYPE_CHECKING:
    from hashlib import blake2b
else:
    try:
        from _blake2 import blake2b
    except ImportError:
        from hashlib import blake2b
