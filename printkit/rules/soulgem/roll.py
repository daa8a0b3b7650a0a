"""Random girls: a playbook gives a concept, and her wish gives its sting and her power."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from printkit.rules import CannotFinish, Choices, Dealer, Fault

from .check import response_faults
from .fitting import (
    answers_of,
    best_fit,
    girl_lines,
    is_among,
    likely_fit,
    playbook_lines,
    subject_in,
    wish_lines,
)
from .model import ANSWERS, ARCHETYPES, Archetype, Signatory
from .numbers import RESPONSES
from .ties import tie_together
from .words import Data, Girl, Playbook, Power, Wish, Words, about


def roll(seats: Sequence[Signatory], rng: Random, data: Data, choices: Choices) -> list[Signatory]:
    """Finish every girl and tie them together. A Wishgranter is left as it came."""
    party = list(seats)
    dealer = Dealer(rng, (text for who in party for text in _taken_by(who)))
    roller = _Roller(data.words, dealer)
    # Girls who bring answers choose first, so that a blank seat cannot take their playbook.
    for seat in sorted(range(len(party)), key=lambda seat: not answers_of(party[seat])):
        if not party[seat].is_wishgranter:
            party[seat] = roller.finish(party[seat], seat)
    return tie_together(party, dealer, data.words)


def _taken_by(who: Signatory) -> list[str]:
    return [*who.name.split(), *answers_of(who), who.playbook]


def _has_own_story(girl: Signatory, book: Playbook) -> bool:
    """Whether her player wrote her own story. If so, she is not given a playbook."""
    if girl.concept and not is_among(girl.concept, (who.concept for who in book.girls)):
        return bool(girl.wish)
    return bool(girl.wish) and not is_among(girl.wish, (wish.wish for wish in book.wishes))


class _Roller:
    """Finishes the girls of one party."""

    def __init__(self, words: Words, dealer: Dealer) -> None:
        self.words, self.dealer, self.rng = words, dealer, dealer.rng

    def finish(self, girl: Signatory, seat: int) -> Signatory:
        archetype = girl.playbook or self._archetype(girl)
        book = self.words.playbook(archetype)
        hate, horror = self._responses(girl, book, seat)
        rolled = self._answers(girl, book, book.in_hate if hate > horror else book.in_horror)
        done = replace(
            girl,
            name=girl.name or self._name(book),
            playbook=girl.playbook if _has_own_story(girl, book) else archetype,
            hate=hate,
            horror=horror,
            **{key: getattr(girl, key) or getattr(rolled, key) for key in ANSWERS},
        )
        self.dealer.note(*_taken_by(done))
        return done

    def _pick(self, templates: Sequence[str], subject: str = "") -> str:
        return self.dealer.draw([about(line, subject) for line in templates])

    def _name(self, book: Playbook) -> str:
        return f"{self._pick(book.names)} {self._pick(self.words.family_names)}"

    def _archetype(self, girl: Signatory) -> Archetype:
        options = ARCHETYPES if answers_of(girl) else self.dealer.fresh(ARCHETYPES)
        return best_fit(options, lambda a: playbook_lines(self.words.playbook(a)), girl, self.rng)

    def _answers(self, girl: Signatory, book: Playbook, acts: Sequence[str]) -> Signatory:
        """A whole set of answers, as near as the lists come to those that she has."""
        who = self._who(girl, book)
        wish = self._wish(girl, book, who.subject)
        subject = subject_in(wish.wish, girl.wish) or who.subject
        power = self._power(girl, wish)
        return Signatory(
            concept=who.concept,
            life=who.life,
            wish=about(wish.wish, subject),
            surface=f"{who.look} {self._pick(book.manners, subject)}".strip(),
            beneath=self._pick(wish.stings, subject),
            hopes=self._pick(book.hopes, subject),
            response=self._pick(acts),
            power=power.power,
            magic_name=power.name,
        )

    def _who(self, girl: Signatory, book: Playbook) -> Girl:
        if not girl.concept:
            options = self.dealer.fresh(book.girls, lambda who: who.concept)
            return likely_fit(options, girl_lines, girl, self.rng)
        for who in book.girls:
            if who.concept == girl.concept and girl.surface and not girl.life:
                # Her life is being rerolled, so the one that her concept brings is not enough.
                return replace(who, life=self._pick((who.life, *book.lives), who.subject))
            if who.concept == girl.concept:
                return who
        life = self._pick(book.lives, book.subject)
        return Girl(concept=girl.concept, life=life, subject=book.subject)

    def _wish(self, girl: Signatory, book: Playbook, subject: str) -> Wish:
        if girl.wish:
            ours = (wish for wish in book.wishes if is_among(girl.wish, [wish.wish]))
            return next(ours, self.words.any_wish)
        options = self.dealer.fresh(book.wishes, lambda wish: about(wish.wish, subject))
        return likely_fit(options, wish_lines, girl, self.rng)

    def _power(self, girl: Signatory, wish: Wish) -> Power:
        if not girl.power and not girl.magic_name:
            return self.rng.choice(self.dealer.fresh(wish.powers, lambda power: power.name))
        for power in wish.powers:
            if girl.power == power.power or girl.magic_name == power.name:
                return power
        options = self.dealer.fresh(self.words.any_wish.powers, lambda power: power.name)
        return likely_fit(options, lambda power: (power.name, power.power), girl, self.rng)

    def _responses(self, girl: Signatory, book: Playbook, seat: int) -> tuple[int, int]:
        """Her Hate and Horror: near the playbook's, with room for the boxes she has checked."""
        for fault in response_faults(girl):
            if fault.severity == "error":
                raise CannotFinish(seat, fault)
        if girl.hate is not None and girl.horror is not None:
            return girl.hate, girl.horror
        tracks = girl.tracks
        splits = [
            (hate, horror)
            for hate, horror in enumerate(range(RESPONSES, -1, -1))
            if girl.hate in (None, hate) and girl.horror in (None, horror)
            if hate >= tracks.hate and horror >= tracks.horror
        ]
        if not splits:
            message = (
                f"no split of her {RESPONSES} response boxes leaves room for "
                f"{tracks.hate} checked in Hate and {tracks.horror} in Horror."
            )
            raise CannotFinish(seat, Fault("tracks", message, "clear a check"))
        weights = [1 / (1 + abs(hate - book.hate)) ** 2 for hate, _ in splits]
        return self.rng.choices(splits, weights)[0]
