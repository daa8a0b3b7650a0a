"""Giving a character in a party's file the answers that someone typed."""

import os
from dataclasses import replace
from pathlib import Path

from printkit.export.writing import Batch
from printkit.inputs.convert import convert, flatten
from printkit.inputs.records import Plain, Record
from printkit.jobs.characters.changes import Changes, Party
from printkit.jobs.characters.files import moved_to
from printkit.jobs.characters.loading import load_members
from printkit.jobs.characters.party import Member, characters_of
from printkit.jobs.party import PartyFile, Who
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.limits import FIELD_CHARACTERS
from printkit.problems import Place, Report, refusal
from printkit.rules.characters import Character
from printkit.rules.keys import value_at, with_value
from printkit.rules.matching import folded


def set_answer(
    file: Path,
    who: Who,
    key: str,
    value: Plain,
    *,
    was_named: str = "",
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Replace one of her top-level keys. The ties that call her `was_named` get her name now."""
    if any(len(str(text)) > FIELD_CHARACTERS for text in flatten(value).values()):
        message = f"this is over the limit of {FIELD_CHARACTERS:,} characters."
        raise refusal(Place(key=key), message, "shorten it")
    edit = PartyFile(file, game, settings, None)
    party, seat = edit.find(who)
    old = party[seat].character
    typed = convert(Record({key: value}), type(old), report := Report())
    report.stop_on_errors()
    _put(edit, party, seat, with_value(old, key, value_at(typed, key)), was_named)
    return edit.save()


def take_form(
    file: Path, form: Path, *, game: str | None = None, settings: Settings = DEFAULTS
) -> Result:
    """Take a returned form's answers in. Someone whom the party does not have joins it."""
    edit = PartyFile(file, game, settings, None)
    context = edit.members[0].context
    sent = load_members(edit.run, form, game or context.game.id)
    moved, pictures = moved_to(file, sent)
    for as_sent, member in zip(sent, moved, strict=True):
        new = member.character
        if (number := _number_of(new, edit.members)) is None:
            joining = replace(new, party=edit.members[-1].character.party)
            edit.members.append(Member(context, joining, Record({}, edit.place)))
            continue
        party, seat = edit.find(number)
        old = party[seat].character
        # A form never holds what only the game master sees, and its picture is only a copy.
        kept = [*characters_of(context.game).rules.gm_only, "party"]
        if Path(as_sent.character.portrait).name == Path(old.portrait).name:
            kept.append("portrait")
            pictures.pop(file.with_name(new.portrait or file.name), None)
        for key in kept:
            new = with_value(new, key, value_at(old, key))
        _put(edit, party, seat, new, old.name)
    edit.run.verdict()
    with Batch() as batch:
        for path, data in pictures.items():
            if not os.path.lexists(path):
                batch.write(path, data)
    return edit.save()


def _number_of(who: Character, members: list[Member]) -> int | None:
    """The same player and name is the best match, then the same player, then the same name."""
    for keys in (("player", "name"), ("player",), ("name",)):
        wanted = [folded(getattr(who, key)) for key in keys]
        for number, member in enumerate(members, 1):
            if all(wanted) and wanted == [folded(getattr(member.character, key)) for key in keys]:
                return number
    return None


def _put(edit: PartyFile, party: list[Member], seat: int, new: Character, was_named: str) -> None:
    def change(do: Changes, old: Party) -> Party:
        before, after = old[:seat], old[seat + 1 :]
        forms = do.forms([*before, replace(new, name=was_named), *after], seat)
        now = [*before, new, *after]
        return now if was_named in ("", new.name) else do.following(now, seat, forms)

    edit.change(party, change)
