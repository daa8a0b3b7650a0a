"""Telling a suitor's species and calling from what is written about her."""

from collections.abc import Sequence
from typing import TypeVar

from printkit.rules import words_in

from .model import Suitor
from .words import Calling, Source, Species, Words

S = TypeVar("S", bound=Source)


def rolled_species(suitor: Suitor, words: Words) -> Species | None:
    """The species whose own words her concept or her race still has."""
    for species in words.species:
        people = any(suitor.race.startswith(f"The {p}, {species.nature} ") for p in species.peoples)
        if people or suitor.concept.startswith(f"{species.creature},"):
            return species
    return None


def species_of(suitor: Suitor, words: Words) -> Species | None:
    return rolled_species(suitor, words) or _fitting(words.species, body_of(suitor))


def calling_of(suitor: Suitor, words: Words) -> Calling | None:
    for calling in words.callings:
        if suitor.concept.endswith(calling.story) or suitor.secret in calling.secrets:
            return calling
    traits = " ".join(f"{asset.name} {asset.description}" for asset in suitor.assets)
    return _fitting(words.callings, f"{suitor.name} {suitor.concept} {suitor.secret} {traits}")


def body_of(suitor: Suitor) -> str:
    return f"{suitor.concept} {suitor.race} {suitor.appearance} {suitor.communication}".strip()


def _fitting(sources: Sequence[S], text: str) -> S | None:
    """The source with the most keywords in `text`, if any has one."""
    found = words_in(text)

    def hits(source: S) -> int:
        return sum(keyword.casefold() in found for keyword in source.keywords)

    best = max(sources, key=hits)
    return best if hits(best) else None
