"""Putting answers in the fields of blank pieces. What does not fit goes on another page."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from printkit.page.fields.continuation import Overflow, continuation, key_as_label
from printkit.page.fields.handwriting import tick_mark, write
from printkit.page.frames.frame import Field, Frame, Group, Item, group
from printkit.page.frames.pieces import Answers, Piece
from printkit.page.geometry import IDENTITY, Matrix
from printkit.problems import Place


def fill(pieces: Sequence[Piece], answers: Answers) -> list[Piece]:
    """The pieces with their answers, then a continuation page for whatever had no room."""
    filler = _Filler(pieces, answers)
    filled = [
        replace(
            piece,
            face=filler.frame(piece.face),
            back=piece.back and filler.frame(piece.back),
            answers=answers,
        )
        for piece in pieces
    ]
    return filled + continuation(filler.overflows(), filled[0], answers)


def is_under(key: str, parent: str) -> bool:
    return key == parent or key.startswith(parent + ".")


@lru_cache(maxsize=64)
def _separate(frame: Frame) -> tuple[Frame, list[tuple[Field, Matrix]]]:
    """Splits a sheet's fields from its artwork, so that a party's PDF holds the artwork once."""
    fields = [(item, matrix) for item, matrix in frame.walk(Field) if isinstance(item, Field)]
    return _without_fields(frame), fields


def _without_fields(frame: Frame) -> Frame:
    if Field not in frame.kinds:
        return frame
    items = (
        item._replace(frame=_without_fields(item.frame)) if isinstance(item, Group) else item
        for item in frame.items
        if not isinstance(item, Field)
    )
    return Frame(frame.width, frame.height, tuple(items))


class _Filler:
    def __init__(self, pieces: Sequence[Piece], answers: Answers) -> None:
        self.answers, self.values = answers, answers.values
        self.fields = [f for p in pieces for side in p.sides for f, _ in _separate(side)[1]]
        by_size = sorted(self.fields, key=lambda f: -f.box.width * f.box.height)
        self.main = {f.key: f for f in by_size[::-1] if f.kind not in ("tick", "caption")}
        self.tails: dict[str, Overflow] = {}
        self.shown: set[str] = set()
        # An answer that a tick box stands for is not written out on the line beside it too.
        self.ticked = {key for f in self.fields if f.kind == "tick" for key in self.chosen(f)}

    def keys_of(self, field: Field) -> list[str]:
        if field.key in self.values:
            return [field.key]
        return [key for key in self.values if key.rpartition(".")[0] == field.key]

    def chosen(self, field: Field) -> list[str]:
        """The keys whose whole value this tick box shows."""
        return [key for key in self.keys_of(field) if self.values[key] == field.option]

    def place(self, key: str) -> Place:
        return self.answers.places.get(key, Place(self.answers.title, key=key))

    def frame(self, blank: Frame) -> Frame:
        artwork, fields = _separate(blank)
        items: list[Item] = [artwork.at()]
        for field, matrix in fields:
            answered = self.tick(field) if field.kind == "tick" else self.text(field)
            items.append(answered if matrix == IDENTITY else group([answered], matrix))
        return Frame(blank.width, blank.height, tuple(items))

    def tick(self, field: Field) -> Field:
        value = self.values.get(field.key)
        counts = type(field.option) is int and isinstance(value, int)
        ticked = int(value or 0) >= int(field.option) if counts else bool(self.chosen(field))
        if value is False or (counts and value == 0):
            self.shown.add(field.key)
        return field._replace(value=ticked, shown=tick_mark(field) if ticked else None)

    def text(self, field: Field) -> Field:
        written, tail = self.written(field)
        main = self.main.get(field.key)
        if main is None or field.kind == "caption":
            return written
        if field is not main:
            # Only a key's largest field continues on another page. Smaller ones repeat its value.
            whole = not tail and written.value == self.written(main)[0].value
            return written if whole else written._replace(kind="caption")
        keys = self.keys_written_in(field)
        self.shown.update(keys)
        if tail:
            self.tails[field.key] = Overflow(field._replace(part=1), tail, self.place(keys[0]))
        return written

    def keys_written_in(self, field: Field) -> list[str]:
        keys = self.keys_of(field) if field.kind == "list" else [field.key]
        skipped = self.ticked if field.kind in ("text", "list") else ()
        return [key for key in keys if key in self.values and key not in skipped]

    def written(self, field: Field) -> tuple[Field, str]:
        keys = self.keys_written_in(field)
        if not keys:
            return field, ""
        text = field.separator.join(str(self.values[key]) for key in keys)
        return write(field, text, self.place(keys[0] if len(keys) == 1 else field.key))

    def overflows(self) -> list[Overflow]:
        overflows = list(self.tails.values())
        captions = {field.key for field in self.fields if field.kind == "caption"}
        done = self.shown | self.ticked | captions
        for key, value in self.values.items():
            if key not in done and not any(is_under(key, k) for k in self.answers.unprinted):
                text = ("yes" if value else "no") if isinstance(value, bool) else str(value)
                overflows.append(Overflow.of(key, key_as_label(key), text, self.place(key)))
        return overflows
