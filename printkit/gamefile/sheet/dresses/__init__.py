"""The ornament of each look, for sheets and the game master's pages."""

from printkit.gamefile.look import Look
from printkit.gamefile.sheet.dresses.base import Dress
from printkit.gamefile.sheet.dresses.classic import Classic
from printkit.gamefile.sheet.dresses.modern import Modern
from printkit.gamefile.sheet.dresses.playful import Playful

__all__ = ["Dress", "dress_of"]

_DRESSES: dict[str, type[Dress]] = {"classic": Classic, "modern": Modern, "playful": Playful}


def dress_of(look: Look) -> Dress:
    return _DRESSES[look.name](look)
