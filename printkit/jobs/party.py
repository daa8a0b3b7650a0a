"""Changing a party's file between evenings."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import Any

from printkit.game import Game
from printkit.inputs.documents.document import DOCUMENT_SUFFIXES
from printkit.inputs.files import read_bytes
from printkit.inputs.records import Record, word_key
from printkit.jobs.characters.changes import Changes, Party
from printkit.jobs.characters.files import rewrite
from printkit.jobs.characters.finding import option_for
from printkit.jobs.characters.loading import load_members, refuse_too_many
from printkit.jobs.characters.party import (
    Member,
    characters_of,
    check_rules,
    find_member,
    parties,
    seats_for,
)
from printkit.jobs.characters.reprints import fingerprints
from printkit.jobs.roll import choices_from, new_seed
from printkit.jobs.run.gathering import Run
from printkit.jobs.settings import DEFAULTS, Result, Settings
from printkit.limits import DOCUMENT_BYTES
from printkit.problems import Place, PrintkitError, Report, count, nearest, quote, refusal
from printkit.rules.characters import CannotFinish, Character
from printkit.rules.keys import children_of, value_at, walk
from printkit.rules.matching import folded
from printkit.rules.ties import mentions

Seed = int | str | None
# A player's or a character's name, or her number in the file.
Who = str | int
Options = Mapping[str, str | bool] | None

NEVER_ROLLED = ("player", "party", "in_play", "notes", "tracks")


def party_add(
    file: str | Path,
    players: str | Sequence[str],
    *,
    seed: Seed = None,
    options: Options = None,
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Roll a character for each new player. In a file of several parties she joins the smallest."""
    edit = PartyFile(file, game, settings, seed)
    names = [name.strip() for name in ([players] if isinstance(players, str) else players)]
    if not names or not all(names):
        raise refusal(edit.place, "a new player needs a name.", "give one, such as Ann")
    refuse_too_many(len(edit.members) + len(names), edit.place)
    for name in names:
        if any(folded(member.character.player) == folded(name) for member in edit.members):
            hint = "to give her another character, use `printkit party replace`"
            raise refusal(edit.place, f"{quote(name)} is already in this party.", hint)
        party = min(parties(edit.members), key=len)
        newcomer = Member(party[0].context, Character(player=name), Record({}, edit.place))
        edit.members.append(newcomer)
        edit.change([*party, newcomer], lambda do, old: do.add(old[:-1], old[-1].player), options)
    return edit.save()


def party_remove(
    file: str | Path,
    who: Who,
    *,
    seed: Seed = None,
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Take a character out, with every tie to her. `who` is a player's or a character's name."""
    edit = PartyFile(file, game, settings, seed)
    party, seat = edit.find(who)
    if len(edit.members) == 1:
        message = f"{quote(who)} is the only character in this file."
        raise refusal(edit.place, message, "add another first, or delete the file")
    edit.members.remove(party[seat])
    edit.change(party, lambda do, old: do.remove(old, seat), leaving=seat)
    return edit.save()


def party_replace(
    file: str | Path,
    who: Who,
    *,
    seed: Seed = None,
    options: Options = None,
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Roll a new character for the same player, in the same place."""
    edit = PartyFile(file, game, settings, seed)
    party, seat = edit.find(who)
    edit.change(party, lambda do, old: do.replace(old, seat), options, leaving=seat)
    return edit.save()


def party_reroll(
    file: str | Path,
    who: Who,
    keys: str | Sequence[str],
    *,
    seed: Seed = None,
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Roll new answers for some keys of a character, and for the keys that follow from them."""
    edit = PartyFile(file, game, settings, seed)
    party, seat = edit.find(who)
    typed = [keys] if isinstance(keys, str) else keys
    found = list(dict.fromkeys(_find_key(party[seat], key) for key in typed or [""]))
    edit.change(party, lambda do, old: do.reroll(old, seat, found))
    return edit.save()


def party_start(
    file: str | Path,
    *,
    in_play: bool = True,
    game: str | None = None,
    settings: Settings = DEFAULTS,
) -> Result:
    """Put everyone in the file in play, which lifts the starting rules; or take them out of it."""
    edit = PartyFile(file, game, settings, None)
    for party in parties(edit.members):
        edit.change(party, lambda do, old: [replace(who, in_play=in_play) for who in old])
    return edit.save()


def _find_key(member: Member, typed: str) -> str:
    """A key in full, or the last part of one: `motivation` is `backstory.motivation`."""
    keys = [key for key, _ in walk(member.character) if key.split(".")[0] not in NEVER_ROLLED]
    wanted, place = ".".join(map(word_key, typed.split("."))), member.source.place
    if wanted.split(".")[0] in NEVER_ROLLED:
        raise refusal(place, f"{quote(typed)} is never rolled.", "change it in the file by hand")
    short = {key.rpartition(".")[2]: key for key in reversed(keys) if not key[-1].isdigit()}
    known = short | {key: key for key in keys}
    if wanted in characters_of(member.context.game).rules.formulas and wanted not in known:
        hint = "reroll a number that it is worked out from"
        raise refusal(place, f"{quote(typed)} is worked out, and never rolled.", hint)
    if wanted not in known:
        near = nearest(wanted, known)
        hint = f"use one of: {', '.join(key for key in keys if '.' not in key)}"
        hint = f"did you mean {quote(known[near])}?" if near else hint
        raise refusal(place, f"{quote(typed)} is not a key of this character.", hint)
    return known[wanted]


class PartyFile:
    """A file's characters, and what each has become. Nothing is written until `save`."""

    def __init__(self, file: str | Path, game: str | None, settings: Settings, seed: Seed) -> None:
        self.path, self.place, self.run = Path(file), Place(str(file)), Run(settings)
        if self.path.suffix.lower() not in DOCUMENT_SUFFIXES and self.path.is_file():
            hint = "turn it into YAML with `printkit read`, and change that file"
            raise refusal(self.place, "only a YAML or JSON file can be changed.", hint)
        self.data = read_bytes(self.path, DOCUMENT_BYTES, "a character file")
        self.loaded = load_members(self.run, self.path, game)
        self.run.verdict()
        if len({member.context for member in self.loaded}) > 1:
            message = "this file has characters of more than one game."
            raise refusal(self.place, message, "give each game a file of its own")
        self.members = list(self.loaded)
        self.seed = new_seed() if seed is None else seed
        self.rng = Random(f"party {self.seed}")

    def find(self, who: Who) -> tuple[list[Member], int]:
        is_number = isinstance(who, int) and 0 < who <= len(self.members)
        members = self.members
        member = members[int(who) - 1] if is_number else find_member(members, str(who), self.place)
        party = next(party for party in parties(self.members) if member in party)
        return party, party.index(member)

    def change(
        self,
        party: Sequence[Member],
        make: Callable[[Changes, Party], Party],
        options: Options = None,
        leaving: int | None = None,
    ) -> None:
        context, old = party[0].context, [member.character for member in party]
        known = characters_of(context.game).rules.options
        # A newcomer is made the way that the party was, such as with the same variant.
        usual = {o.name: v for o in known if (v := value_at(old[0], o.name)) in o.choices}
        changes = Changes(context, self.rng, choices_from(known, {**usual, **(options or {})}))
        try:
            new = make(changes, old)
        except CannotFinish as stuck:
            raise PrintkitError([party[stuck.seat].problem(stuck.fault)]) from stuck
        staying = [member for member in party if member in self.members]
        for member, character in zip(staying, new, strict=True):
            self.members[self.members.index(member)] = replace(member, character=character)
            if leaving is not None and member is not party[leaving]:
                self._note_mentions(member, character, old[leaving], changes.forms(old, leaving))

    def _note_mentions(
        self, member: Member, now: Character, gone: Character, forms: Sequence[str]
    ) -> None:
        ties = characters_of(member.context.game).rules.ties
        for key in mentions(member.character, forms):
            if ties and key.startswith(f"{ties.key}."):
                continue
            was, text = value_at(member.character, key), value_at(now, key)
            outcome = "still mentions her" if was == text else f"is now {quote(text, 200)}"
            message = f"{quote(gone.name)} has left, and this {outcome}."
            self.run.report.note(member.source.place_of(key), message)

    def _looks(self, members: Sequence[Member]) -> dict[Member, str]:
        """As `sheet --since` compares them. What is wrong with a page is for `sheet` to say."""
        return fingerprints(seats_for(Run(self.run.settings), members))

    def save(self) -> Result:
        by_record = {id(member.source): member for member in self.members}
        now = {old: by_record.pop(id(old.source), None) for old in self.loaded}
        added = list(by_record.values())
        changed = {old: new for old, new in now.items() if new and new.character != old.character}
        gone = [old for old, new in now.items() if new is None]
        check_rules(self.members, rules := Report())
        broken = [replace(problem, severity="warning") for problem in rules.errors]
        problems = (*self.run.verdict(), *broken)
        characters = {old: new.character if new else None for old, new in now.items()}
        files = (
            rewrite(self.run, self.path, self.data, characters, added)
            if changed or added or gone
            else ()
        )
        before, after = self._looks(list(changed)), self._looks(list(changed.values()))
        stale = [new for old, new in changed.items() if before[old] != after[new]] + added
        reprint = [member.character.player or member.character.name for member in stale]
        lines = [
            *(f"{_called(old)}: removed" for old in gone),
            *(_difference(old, new) for old, new in changed.items()),
            *(f"{_called(new)}: added" for new in added),
            _reprinting(self.path, self.loaded[0].context.game, reprint),
        ]
        data = {"seed": self.seed, "reprint": reprint}
        everyone = tuple(member.as_data() for member in self.members)
        return Result(files, problems, everyone, data, "\n".join(lines))


def _called(member: Member) -> str:
    name, player = (quote(n, 60)[1:-1] for n in (member.character.name, member.character.player))
    return f"{player} ({name})" if name and player else name or player or "A nameless character"


def _difference(old: Member, new: Member) -> str:
    before, after = children_of(old.character), children_of(new.character)
    keys = [key for key in after if after[key] != before[key]]
    return f"{_called(new)}: changed {', '.join(keys)}"


def _reprinting(path: Path, game: Game[Any], names: Sequence[str]) -> str:
    def argument(text: str) -> str:
        return text if re.fullmatch(r"[\w,./\\:-]+", text) else quote(text, 2000)

    if not names:
        return "No sheet needs reprinting."
    command = f"printkit sheet {argument(str(path))} --only {argument(','.join(names))}"
    return f"Reprint {count(len(names), 'sheet')}: {command}{option_for(path, game)}"
