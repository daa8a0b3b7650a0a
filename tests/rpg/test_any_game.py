"""Properties that hold for game definitions made at random."""

import json
import os
from pathlib import Path
from random import Random

import pytest
from paper import fields_of

import printkit
from printkit import Settings

WORDS = ["O’Neil", "Łucja", "さくら", "a; b, c", "(x) \\ <y> D&D", "007", "No", "Off", "Yes", "-1"]
TEXTS = [*WORDS, "one\ntwo", "Four hundred characters,\nwith breaks. " * 11 + "End."]
KEYS = [
    "class",
    "self",
    "type",
    "hp",
    "é",
    "力",
    "a_1",
    "a_2",
    "a",
    "values",
    "kind",
    "2nd",
    "a_box1",
]
LABEL = '"); MARK(); ("'


def any_field(rng, numbers):
    """A field, and an answer to it."""
    kind = rng.choice(
        ["text", "number", "choice", "list", "track", "formula"][: 6 if numbers else 5]
    )
    size = rng.randint(1, 4)
    if kind == "text":
        return {"lines": size}, rng.choice(TEXTS)
    if kind == "number":
        least = rng.randint(-3, 3)
        field = {"number": f"{least} to {least + 5}"}
        if numbers and rng.random() < 0.4:
            field["roll"] = f"min({least + 5}, max({least}, 1d6 - {rng.choice(numbers)} / 2))"
        return field, least + rng.randint(0, 5)
    if kind == "choice":
        choices = rng.sample(WORDS, rng.randint(size, 9)) + [
            f"No. {n}" for n in range(rng.choice([0, 30]))
        ]
        chosen = rng.sample(choices, size)
        return {"choose": choices, "count": size}, chosen if size > 1 else chosen[0]
    if kind == "list":
        return {"list": size}, rng.sample(WORDS, rng.randint(1, size))
    first, second = (rng.choices(numbers, k=2)) if numbers else ("1", "2")
    if kind == "track":
        return {"track": rng.choice([size + 1, f"max(2, {first})"])}, rng.randint(1, 2)
    return {"formula": f"{first} * 2 - {rng.choice(['floor', 'ceil', ''])}({second} / 3)"}, None


def any_game(rng):
    """A game's keys, and a character of it with some answers blank."""
    headings, numbers, who = {}, [], {"name": rng.choice(WORDS)}
    for key in rng.sample([*KEYS, *(f"f{n}" for n in range(12))], rng.randint(1, 20)):
        field, answer = any_field(rng, numbers)
        extras = {"label": LABEL, "hint": LABEL, "secret": True}
        field |= {name: value for name, value in extras.items() if rng.random() < 0.2}
        headings.setdefault(rng.choice(WORDS[:4]), {})[key] = field
        numbers += [key] * ("number" in field)
        if answer is not None and rng.random() < 0.8:
            (who.setdefault("tracks", {}) if "track" in field else who)[key] = answer
    look = {"template": rng.choice(["classic", "modern", "playful"])}
    game = {"title": LABEL, "id": "any", "look": look, "character": headings}
    if rng.random() < 0.5:
        game |= {"ties": "ties", "tables": {"ties": ["I know {other}."]}}
        who["ties"] = [{"name": word, "note": rng.choice(TEXTS)} for word in rng.sample(WORDS, 2)]
    return game, {"game": "any", "format": 1, **who}


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", 8))))
def test_data_to_pdf_to_data_is_exact_and_a_roll_is_legal(seed, cli):
    game, who = any_game(rng := Random(seed))
    Path("game.yaml").write_text(json.dumps(game, indent=1))
    Path("who.json").write_text(json.dumps(who))
    settings = Settings(fillable=True, paper=rng.choice(["a4", "letter"]))
    printkit.sheet("who.json", settings=settings)
    [back] = printkit.read("output/who-sheet.pdf").characters
    assert {key: value for key, value in back.items() if key != "derived"} == who
    fields = (field for field, _ in fields_of("output/who-sheet.pdf").values())
    assert not any("MARK" in field["/AA"]["/C"]["/JS"] for field in fields if "/AA" in field)
    Path("party.json").write_text(
        json.dumps(printkit.roll(".", 3, seed=seed, write=False).characters)
    )
    assert printkit.check("party.json").ok
