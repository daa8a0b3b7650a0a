"""What game.yaml says about the game as a whole."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from printkit.gamefile.folder import Folder
from printkit.gamefile.look import Look, read_look
from printkit.problems import NOWHERE, Place, nearest, quote

_LONGEST_NAME = 60


@dataclass(frozen=True, eq=False)
class About:
    """`players` is ready to print, as in `2–4 players`. `place` is the title's."""

    id: str
    title: str
    credit: str = ""
    players: str = ""
    bring: tuple[str, ...] = ()
    look: Look = Look()  # noqa: RUF009 (it is frozen)
    place: Place = NOWHERE


def read_about(folder: Folder) -> About:
    keys = folder.keys
    name = slug(Path(os.path.abspath(folder.root)).name) or "game"  # noqa: PTH100
    if not nearest("title", keys.values, cutoff=0.75):
        keys.error("", "this game has no title.", "add a line such as title: My Game")
    if (typed := keys.text("id")) and not is_name(typed):
        hint = "use letters, digits and hyphens, as in my-game"
        keys.error("id", f"{quote(typed)} cannot name a folder.", hint)
    return About(
        slug(typed or "") or name,
        (keys.text("title") or name).strip(),
        (keys.text("credit") or "").strip(),
        _players((keys.text("players") or "").strip()),
        tuple(keys.texts("bring")),
        read_look(folder),
        keys.place("title"),
    )


def slug(name: str) -> str:
    """`Tide Pool` is `tide-pool`."""
    return re.sub(r"[^\w]+", "-", name.casefold())[:_LONGEST_NAME].strip("-")


def is_name(typed: str) -> bool:
    """Whether it can name a file on any system, as it is."""
    is_device = re.fullmatch(r"con|prn|aux|nul|(com|lpt)\d", slug(typed))
    return bool(re.fullmatch(rf"\w[\w -]{{0,{_LONGEST_NAME - 1}}}", typed)) and not is_device


def _players(typed: str) -> str:
    if not re.fullmatch(r"\d+(\s*(-|–|to)\s*\d+|\+)?", typed):
        return typed
    return re.sub(r"\s*(-|to)\s*", "–", typed) + (" player" if typed == "1" else " players")
