"""Dice as games write them, such as `3d6`, `4d6kh3`, `d66` and `d6+d12`, with their exact odds."""

import re
import unicodedata
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import product
from math import comb
from random import Random

from printkit.problems import NOWHERE, Place, quote, refusal

# Past these, exact odds take more than a moment. `MOST_FACES` counts the faces of all the dice.
MOST_DICE, MOST_FACES, MOST_FACES_WITH_KEEP = 100, 2_000, 400

_POOL = r"(\d*)d(\d+|%|f)(?:(kh|kl|k|dh|dl)(\d+))?"
_SUM = rf"(?:{_POOL}|\d+)(?:[+-](?:{_POOL}|\d+))*"
_DICE = re.compile(rf"(?P<sum>{_SUM})|(?P<scaled>{_POOL}|\({_SUM}\))[x*](?P<times>\d+)", re.ASCII)
_TERM = re.compile(rf"([+-]?)(?:{_POOL}|(\d+))")
_DIGIT_DICE = ("66", "666")


@dataclass(frozen=True)
class Pool:
    """Dice of one kind. `keep` is how many count: the highest or, if negative, the lowest."""

    count: int
    faces: tuple[int, ...]
    keep: int
    sign: int = 1

    def roll(self, rng: Random) -> int:
        rolled = sorted((rng.choice(self.faces) for _ in range(self.count)), reverse=self.keep > 0)
        return self.sign * sum(rolled[: abs(self.keep)])

    def ways(self) -> Mapping[int, int]:
        faces = [self.sign * face for face in sorted(self.faces, reverse=self.keep > 0)]
        if abs(self.keep) == self.count:
            return reduce(_added, [Counter(faces)] * self.count)
        # From the best face down, choose which dice show it, until all that count are placed.
        ways: Counter[int] = Counter()
        placed = Counter({(0, 0): 1})
        for worse, face in zip(reversed(range(len(faces))), faces, strict=True):
            before, placed = placed, Counter()
            for (done, total), own in before.items():
                left, wanted = self.count - done, abs(self.keep) - done
                for more in range(left + 1):
                    chosen = own * comb(left, more)
                    if more < wanted:
                        placed[done + more, total + more * face] += chosen
                    else:
                        ways[total + wanted * face] += chosen * worse ** (left - more)
        return +ways


@dataclass(frozen=True)
class Dice:
    """Pools and a bonus that are added, and then multiplied by `times`."""

    text: str
    pools: tuple[Pool, ...]
    bonus: int = 0
    times: int = 1

    @staticmethod
    def parse(text: str, place: Place = NOWHERE) -> "Dice":
        if dice := find_dice(text, place):
            return dice
        hint = "write dice such as 3d6, 1d4+1, 4d6kh3 or d66"
        raise refusal(place, f"{quote(text)} is not a roll of dice.", hint)

    def __str__(self) -> str:
        return self.text

    @cached_property
    def ways(self) -> Counter[int]:
        """How many of the outcomes give each total."""
        sums = reduce(_added, [{self.bonus: 1}, *(pool.ways() for pool in self.pools)])
        return Counter({total * self.times: sums[total] for total in sorted(sums)})

    @cached_property
    def totals(self) -> tuple[int, ...]:
        """Every total that can come up, in order. Those of `d66` have gaps."""
        return tuple(self.ways)

    @property
    def outcomes(self) -> int:
        return self.ways.total()

    @property
    def span(self) -> str:
        return f"{self.totals[0]} to {self.totals[-1]}"

    def roll(self, rng: Random) -> int:
        return (self.bonus + sum(pool.roll(rng) for pool in self.pools)) * self.times

    def ways_under(self, target: int, *, equal_succeeds: bool = False) -> int:
        return sum(ways for total, ways in self.ways.items() if total < target + equal_succeeds)


def find_dice(text: str, place: Place = NOWHERE) -> Dice | None:
    """None if the text is not written as dice. Dice that cannot be rolled are refused."""
    plain = "".join(unicodedata.normalize("NFKC", text[:200]).lower().split())
    plain = plain.replace("×", "x").replace("−", "-").replace("–", "-")
    if "d" not in plain or not (match := _DICE.fullmatch(plain)):
        return None
    too_many = f"use at most {MOST_DICE} dice, with {MOST_FACES:,} faces between them"
    pools, bonus = [], 0
    for sign, many, sides, rule, amount, constant in _TERM.findall(match["sum"] or match["scaled"]):
        if constant:
            bonus += int(sign + constant)
            continue
        if int(many or 1) > MOST_DICE or (sides.isdigit() and int(sides) > MOST_FACES):
            raise refusal(place, f"{quote(text)} is too much to roll.", too_many)
        count, faces, n = int(many or 1), _faces(sides), int(amount or 0)
        keep = {"": count, "k": n, "kh": n, "kl": -n, "dl": count - n, "dh": n - count}[rule]
        if not (count and faces and keep and n <= count):
            hint = "roll at least one die with at least one side, and keep no more than you roll"
            raise refusal(place, f"{quote(text)} cannot be rolled.", hint)
        if rule and count * len(faces) > MOST_FACES_WITH_KEEP:
            hint = f"keep from dice with at most {MOST_FACES_WITH_KEEP} faces between them"
            raise refusal(place, f"{quote(text)} is too much to roll.", hint)
        pools.append(Pool(count, faces, keep, int(sign + "1")))
    times = int(match["times"] or 1)
    many, faces_in_all = sum(p.count for p in pools), sum(p.count * len(p.faces) for p in pools)
    if many > MOST_DICE or faces_in_all > MOST_FACES:
        raise refusal(place, f"{quote(text)} is too much to roll.", too_many)
    if not 0 < times <= 10_000 or abs(bonus) > 10_000:
        hint = "add up to 10,000, and multiply by 1 to 10,000"
        raise refusal(place, f"{quote(text)} cannot be rolled.", hint)
    shown = re.sub(r"[+x*-]", lambda sign: f" {sign[0]} ", plain).replace("df", "dF")
    return Dice(shown.translate(str.maketrans("x*-", "××−")), tuple(pools), bonus, times)


def _faces(sides: str) -> tuple[int, ...]:
    if sides in _DIGIT_DICE:
        return tuple(int("".join(digits)) for digits in product("123456", repeat=len(sides)))
    if sides == "f":
        return (-1, 0, 1)
    return tuple(range(1, 101 if sides in ("%", "00") else int(sides) + 1))


def _added(first: Mapping[int, int], second: Mapping[int, int]) -> Mapping[int, int]:
    ways: dict[int, int] = {}
    for a, ways_a in first.items():
        for b, ways_b in second.items():
            ways[a + b] = ways.get(a + b, 0) + ways_a * ways_b
    return ways
