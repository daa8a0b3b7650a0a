"""The rules that a character file must keep."""

from collections.abc import Iterator, Sequence

from printkit.rules import Fault, count, outside, quote

from .house import MOST_ENTROPY
from .model import ANSWERS, Signatory, Wishgranter
from .numbers import EMOTION_DICE, PHYSICAL_DICE, RESPONSES
from .words import Data

MOST_COUNTERS = 99
_GIRLS_KEYS = (*ANSWERS, "hate", "horror", "ties", "tracks")


def check(who: Signatory, data: Data) -> Iterator[Fault]:
    if who.is_wishgranter:
        yield from _wishgranter_faults(who)
        return
    if who.wishgranter != Wishgranter():
        message = f"a girl with the {who.playbook} playbook has the Wishgranter's notes."
        yield Fault("wishgranter", message, "move them to a character of their own")
    yield from response_faults(who)
    yield from _track_faults(who)


def check_party(party: Sequence[Signatory], data: Data) -> Iterator[tuple[int, Fault]]:
    creatures = [seat for seat, who in enumerate(party) if who.is_wishgranter]
    for seat in creatures[1:]:
        message = f"{quote(party[seat].name or 'this')} is a second Wishgranter in one party."
        yield seat, Fault("playbook", message, "a table needs only one", "warning")


def response_faults(girl: Signatory) -> Iterator[Fault]:
    split = f"share {RESPONSES} boxes between hate and horror"
    faults = [
        *outside("hate", girl.hate, 0, RESPONSES, if_above=split),
        *outside("horror", girl.horror, 0, RESPONSES, if_above=split),
    ]
    yield from faults
    if faults or girl.in_play or (girl.hate is None and girl.horror is None):
        return
    hate, horror = girl.hate or 0, girl.horror or 0
    if hate + horror > RESPONSES:
        message = f"Hate {hate} and Horror {horror} make {hate + horror} response boxes"
        hint = f"lower one until they add up to {RESPONSES}"
        yield Fault("horror", f"{message}; a girl has {RESPONSES}.", hint)
    elif hate + horror < RESPONSES:
        left = count(RESPONSES - hate - horror, "response box", "response boxes")
        key = "hate" if girl.hate is None else "horror"
        yield Fault(key, f"{left} still to give to Hate or Horror.", split, "note")


def _track_faults(girl: Signatory) -> Iterator[Fault]:
    tracks = girl.tracks
    for key, ticked, boxes in (
        ("hate", tracks.hate, girl.hate),
        ("horror", tracks.horror, girl.horror),
    ):
        most = boxes if boxes is not None and 0 <= boxes <= RESPONSES else RESPONSES
        hint = f"she has {count(most, 'box', 'boxes')} of {key.title()}; check no more than that"
        yield from outside(f"tracks.{key}", ticked, 0, most, if_above=hint)
    fatal = f"past {PHYSICAL_DICE} she is dead; write {PHYSICAL_DICE} to print her last sheet"
    yield from outside("tracks.physical", tracks.physical, 0, PHYSICAL_DICE, if_above=fatal)
    yield from outside("tracks.permanent_magic", tracks.permanent_magic, 0, EMOTION_DICE)
    yield from outside("tracks.grief_seeds", tracks.grief_seeds, 0, MOST_COUNTERS)
    if tracks.permanent_magic == EMOTION_DICE:
        message = "she has no Emotion dice left, and is a Witch."
        yield Fault("tracks.permanent_magic", message, "hand her to the Wishgranter", "note")


def _wishgranter_faults(creature: Signatory) -> Iterator[Fault]:
    blank, notes = Signatory(), creature.wishgranter
    for key in _GIRLS_KEYS:
        if getattr(creature, key) != getattr(blank, key):
            message = f"{quote(key)} is a girl's key, and this character is the Wishgranter."
            yield Fault(key, message, "give the girl and the Wishgranter a character each")
    yield from outside("wishgranter.hope", notes.hope, 0, MOST_COUNTERS)
    yield from outside("wishgranter.horrible_truths", notes.horrible_truths, 0, MOST_COUNTERS)
    for number, witch in enumerate(notes.witches, 1):
        yield from outside(f"wishgranter.witches.{number}.entropy", witch.entropy, 1, MOST_ENTROPY)
