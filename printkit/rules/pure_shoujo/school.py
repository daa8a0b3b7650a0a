"""The dealer's side: rolled classmates and teachers, and an opening for the episode."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit.rules import Dealer, Npc

from .faces import NPC_PUPILS, NPC_STAFF, SAMPLES
from .model import VIRTUES, Shoujo, Specialties
from .numbers import SPECIALTIES
from .roll import already_used, is_adult, roll_pupil, with_virtues
from .words import PARTS, Data, Words

CLASSMATE, STAFF = "Classmate", "Staff"
_TURNS = ("female", "male", "female", "male", STAFF, STAFF, "female", "male")
_LONGEST_NAME = 30


def roll_npcs(many: int, party: Sequence[Shoujo], rng: Random, data: Data) -> list[Npc]:
    """Girls, boys and teachers by turns, unlike anyone in `party` or the sample class."""
    dealer = Dealer(rng, already_used(party, data.words))
    dealer.note(*(one.portrait.split("-")[0] for one in party))
    npcs = []
    for number in range(many):
        turn = _TURNS[number % len(_TURNS)]
        one = _teacher(dealer, data) if turn == STAFF else roll_pupil(turn, dealer, data.words)
        faces = dealer.fresh(NPC_PUPILS.get(turn, NPC_STAFF), lambda face: face.split("-")[0])
        face = dealer.draw(dealer.fresh(faces, lambda face: face.split("-")[1]))
        dealer.note(*face.split("-"))
        npc = as_npc(one, data.words)
        details = {**npc.details, "Secret": one.secrets.recent}
        kind = STAFF if turn == STAFF else CLASSMATE
        npcs.append(replace(npc, kind=kind, portrait=face, details=details))
    return npcs


def _teacher(dealer: Dealer, data: Data) -> Shoujo:
    one = with_virtues(0, Shoujo(), dealer.rng, {})
    post = dealer.draw(data.school.posts, lambda post: one.virtues.given.get(post.virtue, 0))
    name = dealer.draw(data.words.names.family, lambda name: f"{name}-sensei" not in SAMPLES)
    return replace(
        one,
        name=f"{name}-sensei",
        concept=f"{post.name} {dealer.draw(data.school.habits)}",
        specialties=Specialties(**{post.virtue or VIRTUES[0]: post.specialties[:SPECIALTIES]}),
        secrets=replace(one.secrets, recent=dealer.draw(data.words.adults.secrets)),
    )


def as_npc(character: Shoujo, words: Words) -> Npc:
    """What the table may know of a character."""
    given = character.virtues.given
    return Npc(
        kind=STAFF if is_adult(character, words) else CLASSMATE,
        name=character.name,
        concept=character.concept,
        numbers={virtue.title(): str(given.get(virtue, "–")) for virtue in VIRTUES},
        details={"Specialties": _specialties(character)},
    )


def _specialties(character: Shoujo) -> str:
    named = ((virtue, character.specialties.under(virtue)) for virtue in VIRTUES)
    return "; ".join(f"{', '.join(names)} ({v.title()})" for v, names in named if names)


def roll_opening(party: Sequence[Shoujo], rng: Random, data: Data) -> dict[str, str]:
    """An opening cast from the party's pupils. The sample class fills any part that is left."""
    opening = rng.choice(data.school.openings)
    names: list[str] = []
    for people in (party, data.cast.characters):
        pupils = [one.name for one in people if one.name and not is_adult(one, data.words)]
        names += [name[:_LONGEST_NAME] for name in rng.sample(pupils, len(pupils))]
    story = opening.story
    cast = [*dict.fromkeys(names), *["a classmate"] * len(PARTS)]
    for part, name in zip(PARTS, cast, strict=False):
        story = story.replace(part, name)
    return {opening.title: story, "Play to find out": " ".join(opening.questions)}
