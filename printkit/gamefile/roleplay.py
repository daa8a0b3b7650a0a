"""The keys of a role-playing game: `tables`, `character`, `budgets`, `ties` and `npcs`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from printkit.decks.template.properties import Properties
from printkit.game import Characters, Context, Part
from printkit.gamefile.about import About
from printkit.gamefile.folder import Folder
from printkit.page import Piece

Maker = Callable[[Context[Any]], Iterable[Piece]]


@dataclass(frozen=True)
class RolePlay:
    """`parts`, such as the blank sheet, come before the folder's components."""

    characters: Characters[Any, Any] | None = None
    parts: tuple[Part[Any], ...] = ()

    def handout(self, props: Properties) -> Maker | None:
        """A `random_table` component. None if its fault has been reported."""
        props.error("random_table", "this game has no tables.", "name their folder as tables:")
        return None


def read_roleplay(folder: Folder, about: About) -> RolePlay:
    """Faults go to the folder's report."""
    return RolePlay()
