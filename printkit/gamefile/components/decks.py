"""Components that `deck` prints: the rows of a table, or a folder of finished pictures."""

import re
from dataclasses import replace
from functools import partial
from typing import Any

from printkit.decks.deck import DeckOptions, deck_pieces
from printkit.decks.sizes import SHAPES, piece_stock
from printkit.decks.template.properties import Properties
from printkit.game import Context
from printkit.gamefile.components.shelf import Maker, Shelf
from printkit.gamefile.look import find_template
from printkit.page import Piece
from printkit.problems import PrintkitError, Problem, Report, quote, suggest

# The options of `deck` that hints name, and how game.yaml writes each.
_AS_KEYS = (
    (r"--column (\w+)=(\w+)", r"columns: {\1: \2}"),
    (r"--(size|shape|template|worksheet)\b", r"\1:"),
)


def read_deck(kind: str, props: Properties, shelf: Shelf) -> Maker | None:
    folder, look, faults = shelf.folder, shelf.about.look, len(shelf.folder.report.errors)
    source, worksheet = folder.path(props, kind), props.text("worksheet")
    if source and source.is_dir() != (kind == "pictures"):
        message = f"{quote(source.name)} is a {'folder' if source.is_dir() else 'file'}."
        hint = "write pictures: for a folder of faces, table: for a table, or picture: for a board"
        props.error(kind, message, hint)
    options = DeckOptions(
        find_template(folder, props, "template") or look.template or look.name,
        props.text("size"),
        bool(props.flag("landscape")),
        _columns(props.inner("columns")),
        # --only may name any row by its number. Vendors merge those that are alike.
        each_row=True,
        restyle=partial(look.restyled, folder=folder),
        shape=_shape(props),
        back=folder.path(props, "back"),
    )
    with folder.attempt():
        piece_stock(options.size, options.shape or "rect", place=props.place("size"))
    if source is None or len(folder.report.errors) > faults:
        return None

    def pieces(context: Context[Any]) -> list[Piece]:
        report, reading = Report(), context.reading._replace(worksheet=worksheet)
        try:
            with folder.confined():
                deck = deck_pieces(source, report, options, reading)
        except PrintkitError as error:
            found = (*report.problems, *error.problems)
            raise PrintkitError(_for_a_folder(found, props)) from error
        context.report.add(*_for_a_folder(report.problems, props))
        context.inputs.extend(deck.files)
        if deck.binding:
            folder.refuse_outsiders(deck.binding.icons.files.values(), props.place(kind))
        return deck.pieces

    return pieces


def _shape(props: Properties) -> str | None:
    shape = (props.text("shape") or "").strip().lower()
    if shape and shape not in SHAPES:
        props.error("shape", f"{quote(shape)} is not a shape.", suggest(shape, SHAPES))
    return shape if shape in SHAPES else None


def _columns(props: Properties) -> list[tuple[str, str]]:
    return [(typed, header) for key, typed in props.typed.items() for header in props.texts(key)]


def _for_a_folder(problems: tuple[Problem, ...], props: Properties) -> list[Problem]:
    """In the words of game.yaml, and without what a folder makes needless."""
    kept = []
    for problem in problems:
        # A game has many tables, and any column that does not print has a warning of its own.
        is_routine = problem.severity == "note" and "ROLE=HEADER corrects" in problem.hint
        if is_routine or "outside the deck's folder" in problem.message:
            continue
        place = problem.place
        if place.key.startswith("--"):
            place = props.place(place.key[2:].replace("column", "columns"))
        kept.append(replace(problem, place=place, hint=in_keys(problem.hint)))
    return kept


def in_keys(hint: str) -> str:
    """A remedy that names `deck`'s options, with the keys of game.yaml in their place."""
    for option, key in _AS_KEYS:
        hint = re.sub(option, key, hint)
    return hint
