"""Each entry under `components`, as a part of the game."""

from collections.abc import Iterable
from typing import Any

from printkit.decks.template.properties import Properties
from printkit.game import Context, Part
from printkit.gamefile.about import About, is_name, slug
from printkit.gamefile.cards import read_table
from printkit.gamefile.folder import Folder
from printkit.gamefile.roleplay import Maker, RolePlay
from printkit.page import Piece
from printkit.problems import quote

# The key that says what a component is, and its other keys. The first that it has decides.
KINDS = {
    "table": ["worksheet", "template", "size", "landscape", "columns", "shape"],
    "random_table": [],
}


def read_components(folder: Folder, about: About, roleplay: RolePlay) -> list[Part[Any]]:
    listed, parts = folder.keys.inner("components"), []
    for key, typed in listed.typed.items():
        if not is_name(typed):
            hint = "use letters, digits and hyphens, as in event-cards"
            listed.error(key, f"{quote(typed)} cannot name a file.", hint)
        maker = _maker(listed.inner(key), folder, about, roleplay)
        parts.append(Part(slug(typed), "", maker or _nothing))
    return parts


def _maker(props: Properties, folder: Folder, about: About, roleplay: RolePlay) -> Maker | None:
    kind = next((kind for kind in KINDS if kind in props), None)
    if kind is None:
        props.error("", "this does not say what it is.", f"add one of: {', '.join(KINDS)}")
        return None
    props.allow([kind, *KINDS[kind]])
    return read_table(props, folder, about) if kind == "table" else roleplay.handout(props)


def _nothing(context: Context[Any]) -> Iterable[Piece]:
    return ()
