"""Each entry under `components`, as a part of the game."""

import re
from functools import partial

from printkit.decks.template.properties import Properties
from printkit.game import Part
from printkit.gamefile.about import is_name, slug
from printkit.gamefile.components.boards import read_board
from printkit.gamefile.components.box import read_box
from printkit.gamefile.components.decks import read_deck
from printkit.gamefile.components.shelf import Component, Made, Maker, Shelf
from printkit.gamefile.components.texts import read_text
from printkit.gamefile.roleplay import RolePlay
from printkit.inputs.records import Record
from printkit.problems import Report, nearest, quote

# The key that says what a component is, and its other keys. The first that it has decides.
KINDS = {
    "table": ["worksheet", "template", "size", "landscape", "columns", "shape"],
    "pictures": ["size", "landscape", "shape", "back"],
    "text": ["size", "booklet", "copies"],
    "random_table": [],
    "box": ["picture"],
    "picture": ["size", "copies"],
    "template": ["size", "landscape", "copies"],
}
_UNTOLD = (
    "this part does not say what it is.",
    f"give it one of {', '.join(KINDS)}, as in {{table: cards.csv}}",
)
# Other files of a game have these names.
_TAKEN = r"(blank-)?kit|.*-(partial(-2)?|fillable|fronts|backs)"


def read_components(shelf: Shelf, roleplay: RolePlay) -> list[Part[Made]]:
    listed, own = shelf.folder.keys.inner("components"), {part.name for part in roleplay.parts}
    names = {key: slug(typed) for key, typed in listed.typed.items()}
    entries = {name: _entry(listed, key) for key, name in names.items()}
    for key, name in names.items():
        if not is_name(typed := listed.typed[key]):
            hint = "use letters, digits and hyphens, as in event-cards"
            listed.error(key, f"{quote(typed)} cannot name a file.", hint)
        elif name in own or re.fullmatch(_TAKEN, name):
            listed.error(key, f"printkit names another file {quote(name)}.", "rename this part")
    as_typed = shelf.folder.keys.values.get("components")
    if isinstance(as_typed, dict) and len(entries) < len(as_typed):
        listed.error("", "two parts have names that differ only in their spelling.", "rename one")
    # A box needs to know the kinds of the others.
    shelf.components = {name: Component(_kind(props), None) for name, props in entries.items()}
    for name, (kind, _) in shelf.components.items():
        shelf.components[name] = Component(kind, _maker(kind, name, entries[name], shelf, roleplay))
    return [Part(name, "", partial(shelf.pieces, name)) for name in entries]


def _entry(listed: Properties, key: str) -> Properties:
    if isinstance(listed.values[key], dict):
        return listed.inner(key)
    listed.error(key, *_UNTOLD)
    return Properties(Record({}), Report(), {})


def _kind(props: Properties) -> str:
    if kind := next((kind for kind in KINDS if kind in props), ""):
        props.allow([kind, *KINDS[kind]])
        return kind
    for key, typed in props.typed.items():
        if near := nearest(key, KINDS, cutoff=0.7):
            props.error(key, f"{quote(typed)} is not a key here.", f"did you mean {quote(near)}?")
            return ""
    props.error("", *_UNTOLD)
    return ""


def _maker(
    kind: str, name: str, props: Properties, shelf: Shelf, roleplay: RolePlay
) -> Maker | None:
    match kind:
        case "table" | "pictures":
            return read_deck(kind, props, shelf)
        case "picture" | "template":
            return read_board(kind, name, props, shelf)
        case "text":
            return read_text(name, props, shelf)
        case "box":
            return read_box(props, shelf)
    return roleplay.handout(props) if kind else None
