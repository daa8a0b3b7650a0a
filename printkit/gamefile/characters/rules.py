"""Schemas as the same `CharacterRules` that a built-in game declares."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from printkit.gamefile.about import About
from printkit.gamefile.characters.check import check, check_party
from printkit.gamefile.characters.model import model_of
from printkit.gamefile.characters.roll import known_by, roll_npcs, roll_party
from printkit.gamefile.characters.schema import TIES, Schema
from printkit.gamefile.characters.starter import starter
from printkit.problems import refusal
from printkit.rules.characters import CannotFinish, Character, CharacterRules, Npc, Question, Ties
from printkit.rules.formulas import Formula


def rules_of(about: About, schema: Schema, npcs: Sequence[Schema]) -> CharacterRules[Any, Any]:
    model, fields = model_of(schema), schema.fields
    try:
        [example] = roll_party([model()], Random(about.id), schema)
    except CannotFinish as stuck:
        raise refusal(fields[stuck.fault.key].place, *stuck.fault[1:3]) from None

    def people(number: int, party: Sequence[Character], rng: Random, data: Any) -> list[Npc]:
        return roll_npcs(number, party, rng, npcs)

    return CharacterRules(
        model=model,
        check=lambda who, data: check(who, schema),
        check_party=lambda party, data: check_party(party, schema),
        roll=lambda party, rng, data, choices: roll_party(party, rng, schema),
        starter=starter(about.id, about.title, schema, example),
        formulas={key: Formula(f.formula, f.signed) for key, f in fields.items() if f.formula},
        signed=tuple(field.value_key for field in fields.values() if field.signed),
        pictures=tuple(
            dict.fromkeys(["portrait", *(k for k in fields if fields[k].kind == "picture")])
        ),
        ties=Ties(key=TIES, known_by=known_by) if schema.ties else None,
        follows={key: _followers(key, schema) for key in fields},
        sources={key: _sources(key, schema) for key in fields},
        roll_npcs=people if npcs else None,
        questions=dict(_questions(schema)),
    )


def _followers(key: str, schema: Schema) -> list[str]:
    """What is rolled from it, and what shares its budget. A formula passes the change on."""
    found = [other for budget in schema.budgets if key in budget.keys for other in budget.keys]
    changed = {key}
    for field in map(schema.fields.__getitem__, schema.order):
        if field.kind == "formula" and changed.intersection(field.needs):
            changed.add(field.key)
        elif field.kind != "track" and changed.intersection(field.needs):
            found.append(field.key)
    return [other for other in found if other != key]


def _sources(key: str, schema: Schema) -> list[str]:
    """The fields that its roll names. A formula stands for the numbers in it."""
    field, found = schema.fields[key], []
    named = field.needs if field.kind == "formula" else field.scope.used if field.scope else ()
    for other in (schema.fields[name] for name in named if name in schema.fields):
        if other.kind == "formula":
            found += _sources(other.key, schema)
        elif other.kind != "track" and other.key != "player":
            found.append(other.key)
    return found


def _questions(schema: Schema) -> Iterator[tuple[str, Question]]:
    for section in schema.sections:
        for field in (field for field in section.fields if field.kind != "formula"):
            choices = tuple(dict.fromkeys(choice.text for choice in field.choices))
            asked = Question(label=field.label, hint=field.hint, heading=section.heading)
            if field.is_list:
                yield field.key, asked
            key = field.value_key + ".*" * field.is_list
            yield key, replace(asked, choices=choices, closed=bool(choices))
