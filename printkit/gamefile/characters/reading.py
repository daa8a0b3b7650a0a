"""`character`, `budgets`, `ties` and `npcs` to schemas, with each field tied to those it uses."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from graphlib import CycleError, TopologicalSorter

from printkit.decks.template.properties import Properties
from printkit.gamefile.characters.budgets import read_budget
from printkit.gamefile.characters.fields import Tables, as_field, is_field, read_field
from printkit.gamefile.characters.formulas import with_formula
from printkit.gamefile.characters.results import with_legal_roll
from printkit.gamefile.characters.schema import (
    MOST_FIELDS,
    OTHER,
    TIES,
    Budget,
    Schema,
    SheetField,
    SheetSection,
)
from printkit.gamefile.folder import Folder
from printkit.inputs.records import Plain, join_key, word_key
from printkit.limits import FIELD_CHARACTERS
from printkit.problems import PrintkitError, count, quote, refusal, suggest
from printkit.rules.chance.patterns import Scope, slots_in, too_long
from printkit.rules.chance.tables import RandomTable

Fields = dict[str, SheetField]

# What a character's file or sheet uses for something else, and what every character has.
_RESERVED = {"game", "format", "derived", "tracks", "party", "in_play", "note", "npc"}
_FIXED_KINDS = {"name": "text", "player": "text", "notes": "text", "portrait": "picture"}
_MOST_KINDS_OF_NPC = 100


class SchemaReader:
    """Faults go to the folder's report. A schema is of use only if there are none."""

    def __init__(self, folder: Folder, tables: Tables) -> None:
        self.folder, self.keys, self.report = folder, folder.keys, folder.report
        self.tables = tables
        # Fields with a fault, so that those which use them are not blamed as well.
        self.faulty: set[str] = set()

    @contextmanager
    def attempt(self, key: str = "") -> Iterator[None]:
        before = len(self.report.errors)
        with self.folder.attempt():
            yield
        if len(self.report.errors) > before:
            self.faulty.add(key)

    def character(self) -> Schema:
        fields: Fields = {}
        headings = {
            heading: self.read_fields(written, path, fields)
            for heading, written, path in self.groups("character", "a heading")
        }
        self.check_keys(fields)
        missing = [key for key in ("name", "player") if key not in fields]
        fields |= {key: SheetField(kind="text", key=key, label=key.title()) for key in missing}
        first = headings.setdefault(next(iter(headings), "Character"), [])
        first[:0] = missing[: "name" in missing]
        if "player" in missing:
            first.insert(first.index("name") + 1 if "name" in first else 0, "player")
        order = self.link(fields)
        budgets: list[Budget] = []
        for props in self.keys.each("budgets"):
            with self.attempt():
                if not self.faulty.intersection(map(word_key, props.texts("fields"))):
                    budgets.append(read_budget(props, fields, budgets))
        sections = (
            SheetSection(heading, tuple(fields[key] for key in keys))
            for heading, keys in headings.items()
        )
        return self.with_ties(Schema(tuple(sections), tuple(budgets), order=order))

    def npcs(self) -> list[Schema]:
        """A schema for each kind, which is the heading of its one section."""
        schemas = []
        for kind, written, path in self.groups("npcs", "a kind of person"):
            fields: Fields = {}
            self.faulty.clear()
            self.read_fields(written, path, fields)
            order = self.link(fields)
            schemas.append(Schema((SheetSection(kind, tuple(fields.values())),), order=order))
            if len(schemas) > _MOST_KINDS_OF_NPC:
                self.keys.error("npcs", f"there are over {_MOST_KINDS_OF_NPC} kinds.", "keep fewer")
                break
        return schemas

    def groups(self, key: str, what: str) -> Iterator[tuple[str, dict[str, Plain], str]]:
        """Each name under a key of game.yaml, its fields as written, and their dotted key."""
        hint = f"write {what} on a line of its own, and indent its fields under it"
        groups = self.keys.values.get(key)
        if key in self.keys and not (groups and isinstance(groups, dict)):
            self.keys.error(key, "this has no fields.", hint)
        for name, written in groups.items() if isinstance(groups, dict) else ():
            path = join_key(self.keys.typed[key], name)
            place = self.folder.record.place_of(path)._replace(key=name)
            if not (written and isinstance(written, dict)):
                self.report.error(place, f"{quote(name)} has no fields.", hint)
            elif is_field(written):
                self.report.error(place, f"{quote(name)} is a field, where {what} belongs.", hint)
            else:
                yield " ".join(name.split()), written, path

    def read_fields(self, written: dict[str, Plain], path: str, fields: Fields) -> list[str]:
        """Adds them to `fields`, and gives their keys."""
        keys, record = [], self.folder.record
        for typed, said in written.items():
            key, own = word_key(typed), join_key(path, typed)
            place = record.place_of(own)._replace(key=typed)
            if len(fields) >= MOST_FIELDS:
                place = self.keys.place(path.partition(".")[0])
                self.report.error(place, f"there are over {MOST_FIELDS} fields.", "keep fewer")
                break
            with self.attempt(key):
                if key in fields:
                    message = (
                        f"{quote(typed)} is already a field, on line {fields[key].place.line}."
                    )
                    raise refusal(place, message, "give one another key, and the same label")
                if said is not None and not isinstance(said, dict):
                    hint = f"write it as {as_field(said)}, under a heading"
                    raise refusal(place, "this does not say what the field holds.", hint)
                props = Properties(record, self.report, said, own)
                fields[key] = read_field(typed, props, self.tables)
                keys.append(key)
        return keys

    def check_keys(self, fields: Fields) -> None:
        copies = (f"{key}_copy" for key in fields if fields[key].kind == "picture")
        reserved = {*_RESERVED, "portrait_copy", *copies, *[TIES] * (TIES in self.keys)}
        for key, field in fields.items():
            hint = f"call it my_{key}, and give it label: {field.label}"
            if key in reserved:
                message = f"a character's file uses {quote(key)} for something else."
                self.report.error(field.place, message, hint)
            elif field.kind != (kind := _FIXED_KINDS.get(key, field.kind)):
                if (key, field.kind, field.is_list) != ("name", "choice", False):
                    message = f"{quote(key)} is a {kind} field in every game."
                    self.report.error(field.place, message, hint)
            elif key in ("name", "player") and field.secret:
                message = f"the {key} heads every page, so it cannot be secret."
                self.report.error(field.place, message, "keep the secret in a field of its own")

    def link(self, fields: Fields) -> tuple[str, ...]:
        """Completes each field from those that it uses, and gives the order for rolling."""
        for key, field in fields.items():
            with self.attempt(key):
                fields[key] = replace(field, table=field.table or self.drawn_from(field, fields))
        for key, field in fields.items():
            with self.attempt(key):
                fields[key] = self.with_scope(field, fields)
        try:
            graph = {key: [k for k in field.needs if k in fields] for key, field in fields.items()}
            order = tuple(TopologicalSorter(graph).static_order())
        except CycleError as error:
            first, *rest = error.args[1][::-1]
            through = f", through {' and '.join(map(quote, rest[:-1][:5]))}" * bool(rest[:-1])
            hint = "work it out from fields that do not need it"
            self.report.error(
                fields[first].place, f"{quote(first)} depends on itself{through}.", hint
            )
            return ()
        for key in order:
            if self.faulty.intersection((key, *fields[key].needs)):
                self.faulty.add(key)
                continue
            with self.attempt(key):
                fields[key] = self.completed(fields[key], fields)
        return order

    def drawn_from(self, field: SheetField, fields: Fields) -> RandomTable | None:
        """The first table that its pattern names."""
        own = (name for name in _names_in(field) if name == field.key or name not in fields)
        return next((self.tables[name] for name in own if name in self.tables), None)

    def scope(self, fields: Mapping[str, SheetField], own: SheetField | None = None) -> Scope:
        """In a field's own pattern, its key means the table of that name, if there is one."""
        tables, drawn = dict(self.tables), {key: field.table for key, field in fields.items()}
        if own and own.table:
            tables[word_key(own.table.name)] = own.table
        if own and own.key in tables:
            del drawn[own.key]
        return Scope(tables, dict.fromkeys(self.faulty - drawn.keys() - tables.keys()) | drawn)

    def with_scope(self, field: SheetField, fields: Fields) -> SheetField:
        scope = self.scope(fields, field)
        if field.key in self.faulty or self.faulty.intersection(_names_in(field)):
            self.faulty.add(field.key)
            return field
        if not scope.check([(pattern, field.place) for pattern in field.patterns], self.report):
            self.faulty.add(field.key)
        needs = (*scope.used, *(field.formula.names if field.formula else ()), field.by)
        for key in needs:
            if key in fields and fields[key].secret and not field.secret:
                message = f"this is not secret, but comes from the secret {quote(key)}."
                self.report.warn(field.place, message, "add secret: true, if it gives that away")
        return replace(field, scope=scope, needs=tuple(filter(None, needs)))

    def completed(self, field: SheetField, fields: Fields) -> SheetField:
        assert field.scope
        if field.formula:
            field = with_formula(field, fields)
        if field.by:
            field = _grouped(field, fields)
        if field.patterns and field.kind in ("number", "choice"):
            field = with_legal_roll(field, fields)
        if field.kind == "list" and len(field.patterns) > field.size:
            message = f"this has {len(field.patterns)} rolls for {count(field.size, 'item')}."
            raise refusal(field.place, message, "take some out, or make the list longer")
        assert field.scope
        samples = [field.scope.longest(text, _samples(fields)) for text in field.patterns]
        if any(len(sample) > FIELD_CHARACTERS for sample in samples):
            raise too_long(field.place)
        if field.kind == "list":
            samples = [item.strip() for sample in samples for item in sample.split(";")]
        if field.kind in ("number", "formula"):
            samples = [str(field.least), str(field.most)]
        samples += [choice.text for choice in field.choices]
        return replace(field, sample=max(samples, key=len, default=""))

    def with_ties(self, schema: Schema) -> Schema:
        if (typed := self.keys.text(TIES)) is None:
            return schema
        if (table := self.tables.get(word_key(typed))) is None:
            hint = suggest(typed, self.tables) if self.tables else "add it under tables"
            self.keys.error(TIES, f"there is no table called {quote(typed)}.", hint)
            return schema
        scope = self.scope(schema.fields)
        scope.fields = {**scope.fields, OTHER: None}
        cells = [(cell, row.place) for row in table.entries for cell in row.cells[:2]]
        if not scope.check(cells, self.report):
            return schema
        samples = _samples(schema.fields)
        samples[OTHER] = samples["name"] or "Alexandra"
        longest = max((scope.longest(cell, samples) for cell, _ in cells), key=len)
        return replace(schema, ties=table, tie_scope=scope, sample_tie=longest)


def _names_in(field: SheetField) -> list[str]:
    try:
        return [slot.name for pattern in field.patterns for slot in slots_in(pattern)]
    except PrintkitError as error:
        raise PrintkitError(replace(p, place=field.place) for p in error.problems) from None


def _samples(fields: Mapping[str, SheetField]) -> dict[str, str]:
    return {k: ", ".join([f.sample] * (f.size if f.is_list else 1)) for k, f in fields.items()}


def _grouped(field: SheetField, fields: Fields) -> SheetField:
    """With each choice's group spelt as the `by` field spells it."""
    leader = fields.get(field.by)
    if leader is None or leader.kind != "choice" or leader.is_list:
        message = f"by names {quote(field.by)}, which is not a field with one choice."
        raise refusal(field.place, message, "name a field such as playbook: {choose: playbooks}")
    groups = {"": ""} | {word_key(choice.text): choice.text for choice in leader.choices}
    assert field.table
    for row in field.table.entries:
        if word_key(group := row.cells[field.table.column(field.by)]) not in groups:
            message = f"{quote(group)} is not a choice of {quote(field.by)}."
            raise refusal(row.place, message, suggest(group, filter(None, groups.values())))
    choices = (replace(each, group=groups[word_key(each.group)]) for each in field.choices)
    field = replace(field, choices=tuple(choices))
    for group in filter(None, groups.values()):
        if (many := len({each.text for each in field.choices_for(group)})) < field.size:
            message = f"{quote(group)} has {count(many, 'choice')}, and this asks for {field.size}."
            raise refusal(field.place, message, f"add {field.size - many} more for it")
    return field
