"""How each built-in look sets a page: its type, colours and ornament."""

from printkit.gamefile.manners.base import Manner
from printkit.gamefile.manners.classic import CLASSIC
from printkit.gamefile.manners.modern import MODERN
from printkit.gamefile.manners.playful import PLAYFUL

MANNERS: dict[str, Manner] = {"classic": CLASSIC, "modern": MODERN, "playful": PLAYFUL}

__all__ = ["MANNERS", "Manner"]
