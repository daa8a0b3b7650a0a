"""Rolling a party: each suitor is one species with one calling, and the rest follows."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit.rules import CannotFinish, Choices, Dealer, Fault, folded

from . import numbers as n
from .bids import make_bids, reserved
from .check import SPYING, overspending
from .model import Asset, Suitor, clout_left
from .origins import body_of, calling_of, species_of
from .ties import tie_together
from .words import Calling, Data, Species, Words, asset_from, shortcoming_from

ASSETS_FROM_SPECIES, ASSETS_FROM_CALLING = 3, 2
ASSETS = ASSETS_FROM_SPECIES + ASSETS_FROM_CALLING
SHORTCOMINGS = 2
_NAME_TRIES = 20


def roll(seats: Sequence[Suitor], rng: Random, court: Data, choices: Choices) -> list[Suitor]:
    party = _crown(seats) if choices.get("princess") else list(seats)
    dealer = Dealer(rng, (suitor.secret for suitor in party))
    # Partly made suitors go first, so that a blank seat cannot take a species that suits them.
    for seat in sorted(range(len(party)), key=lambda i: _is_blank(seats[i])):
        species, calling = _origins(party[seat], court.words, dealer)
        party[seat] = _describe(party[seat], species, calling, party, dealer)
        if party[seat].in_play:
            continue  # The clout of a suitor in play is never rolled.
        party[seat] = _add_shortcomings(party[seat], species, calling, rng)
        if clout_left(party[seat]) < 0:
            raise CannotFinish(seat, overspending(seats[seat]))
        party[seat] = _add_assets(party[seat], _offers(species, calling, dealer), party, court)
    if not choices.get("open_bids"):
        party = make_bids(party, [_is_blank(seat) for seat in seats], rng, court)
    return tie_together(party, dealer, court.words)


def _is_blank(suitor: Suitor) -> bool:
    return suitor == Suitor(player=suitor.player, party=suitor.party)


def _crown(seats: Sequence[Suitor]) -> list[Suitor]:
    """The party with the first blank seat as the Princess, unless somebody already is."""
    party = list(seats)
    if not any(suitor.princess for suitor in party):
        seat = next((i for i, suitor in enumerate(party) if _is_blank(suitor)), None)
        if seat is None:
            hint = "add a seat for her, or write princess: true in one character"
            raise CannotFinish(0, Fault("princess", "no seat is free for the Princess.", hint))
        party[seat] = replace(party[seat], princess=True)
    return party


def _origins(suitor: Suitor, words: Words, dealer: Dealer) -> tuple[Species, Calling]:
    if suitor.princess:
        return words.princess, words.princess_calling
    species, calling = species_of(suitor, words), calling_of(suitor, words)
    dealer.note(species, calling)
    species = species or (words.anyone if body_of(suitor) else dealer.draw(words.species))
    return species, calling or dealer.draw(words.callings)


def _describe(
    suitor: Suitor, species: Species, calling: Calling, party: Sequence[Suitor], dealer: Dealer
) -> Suitor:
    pick = dealer.rng.choice
    return replace(
        suitor,
        name=suitor.name or _name(species, calling, party, dealer.rng),
        concept=suitor.concept or f"{species.creature}, {calling.story}",
        race=suitor.race
        or f"The {pick(species.peoples)}, {species.nature} who {pick(species.customs)}",
        appearance=suitor.appearance or f"{pick(species.looks)}, {pick(species.airs)}",
        communication=suitor.communication or pick(species.voices),
        secret=suitor.secret or dealer.draw(calling.secrets),
    )


def _name(species: Species, calling: Calling, party: Sequence[Suitor], rng: Random) -> str:
    for _ in range(_NAME_TRIES):
        name = " ".join(map(rng.choice, (calling.titles, species.first_names, species.last_names)))
        if all(name != other.name for other in party):
            break
    return name


def _wants_more(suitor: Suitor, items: Sequence[object]) -> bool:
    """Whether to roll more items: the list is empty, or she has bids still to make."""
    return not items or None in vars(suitor.bought).values()


def _add_shortcomings(suitor: Suitor, species: Species, calling: Calling, rng: Random) -> Suitor:
    if not _wants_more(suitor, suitor.shortcomings):
        return suitor
    names = {folded(shortcoming.name) for shortcoming in suitor.shortcomings}
    offers = [shortcoming_from(rng.choice(source.shortcomings)) for source in (species, calling)]
    new = [offer for offer in offers if folded(offer.name) not in names]
    return replace(suitor, shortcomings=(*suitor.shortcomings, *new[: _room(names, SHORTCOMINGS)]))


def _room(names: set[str], most: int) -> int:
    return max(0, most - len(names))


def _offers(species: Species, calling: Calling, dealer: Dealer) -> list[Asset]:
    """Assets to buy. The species' `best_at` asset comes first, so everyone is best at something."""
    born, learnt = (
        [asset_from(line) for line in dealer.shuffled(source.assets)]
        for source in (species, calling)
    )
    born.sort(key=lambda asset: not asset.best_at)
    return born[:ASSETS_FROM_SPECIES] + learnt[:ASSETS_FROM_CALLING]


def _add_assets(
    suitor: Suitor, offers: Sequence[Asset], party: Sequence[Suitor], court: Data
) -> Suitor:
    purse = clout_left(suitor) - reserved(suitor, court)
    assets = []
    for asset in suitor.assets:
        if asset.cost is None:
            guide = n.COST_BEST if asset.best_at else n.COST_HELPFUL
            asset = replace(asset, cost=max(0, min(guide, purse)))
            purse -= asset.cost or 0
        assets.append(asset)
    titles = {SPYING, *(folded(asset.best_at) for other in party for asset in other.assets)}
    for offer in offers if _wants_more(suitor, suitor.assets) else ():
        known = any(folded(offer.name) == folded(asset.name) for asset in assets)
        if not known and len(assets) < ASSETS and (offer.cost or 0) <= purse:
            assets.append(replace(offer, best_at="") if folded(offer.best_at) in titles else offer)
            purse -= offer.cost or 0
    return replace(suitor, assets=tuple(assets))
