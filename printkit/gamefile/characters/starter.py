"""The commented character file that `new character` writes for a game folder."""

from textwrap import wrap
from typing import Any

from printkit.game import CHARACTER_FORMAT
from printkit.gamefile.characters.schema import TIES, Schema, SheetField
from printkit.inputs.convert import to_plain
from printkit.inputs.documents.document import to_yaml
from printkit.rules.characters import Character

_MOST_LISTED = 24


def starter(game: str, title: str, schema: Schema, example: Character) -> str:
    def comment(text: str) -> str:
        printable = "".join(c if c.isprintable() else " " for c in text)
        return "".join(f"# {line}\n" for line in wrap(printable, 96))

    def entry(key: str, value: Any) -> str:
        return to_yaml({key: to_plain(value)})

    text = comment(f"A character for {title}. Any answer left out prints as a blank.")
    text += entry("game", game) + entry("format", CHARACTER_FORMAT)
    for section in schema.sections:
        own = [field for field in section.fields if field.kind not in ("formula", "track")]
        text += f"\n{comment(section.heading.upper())}" * bool(own)
        for field in own:
            text += comment(_about(field, schema)) + entry(field.key, getattr(example, field.key))
    if schema.ties:
        text += "\n" + comment("One for each other character, as {name: Ada, note: We met at sea.}")
        text += entry(TIES, [])
    text += "\n" + comment("true lifts the budgets and counts that bind a new character.")
    text += entry("in_play", False)
    if tracks := {key: 0 for key, field in schema.fields.items() if field.kind == "track"}:
        text += comment("The boxes that have been ticked in play.") + entry("tracks", tracks)
    return text


def _about(field: SheetField, schema: Schema) -> str:
    said = [field.hint.rstrip(".")]
    if field.kind == "number":
        said.append(f"From {field.least} to {field.most}")
    elif field.kind == "choice":
        texts = list(dict.fromkeys(choice.text for choice in field.choices))
        listed = "; ".join(texts[:_MOST_LISTED]) + "; and more" * (len(texts) > _MOST_LISTED)
        by = f", as the {field.by} allows" * bool(field.by)
        said.append(f"{field.size if field.is_list else 'One'} of these{by}: {listed}")
    elif field.kind == "list":
        said.append(f"Up to {field.in_words or field.size}")
    elif field.kind == "picture":
        said.append("A picture file beside this one")
    for budget in (budget for budget in schema.budgets if budget.keys[0] == field.key):
        values = ", ".join(map(str, budget.array)) or f"{budget.points} points"
        said.append(f"Share {values} among {', '.join(budget.keys)}")
    said.append("Only its player and the game master see it" * field.secret)
    return " ".join(part + "." * (part[-1] not in ".?!") for part in said if part)
