"""Dice with exact weights."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import product
from math import prod
from random import Random
from typing import TypeVar

from assistant.core.errors import BadInput, quote
from assistant.core.words import counted

T = TypeVar("T", bound=Hashable)
CHANCE = Random()  # the source of every roll, drill and choice that is given no seed


@dataclass(frozen=True, eq=False)
class Dice:
    name: str
    weights: Mapping[int, int]  # the number of ways to roll each face, from the lowest face to the highest

    @property
    def faces(self) -> tuple[int, ...]:
        return tuple(self.weights)

    def check(self, roll: int, field: str, whose: str) -> int:
        """Returns the roll, or raises `BadInput` if these dice cannot show it."""
        if roll not in self.weights:
            raise BadInput(field, f"{whose} can show {self.faces[0]} to {self.faces[-1]}, not {quote(roll)}")
        return roll

    def chances(self, outcome: Callable[[int], T]) -> dict[T, Fraction]:
        """Returns the chance of each outcome, in the order of the lowest roll that gives it."""
        ways: Counter[T] = Counter()
        for face, weight in self.weights.items():
            ways[outcome(face)] += weight
        total = ways.total()
        return {result: Fraction(count, total) for result, count in ways.items()}

    def roll(self, random: Random) -> int:
        return random.choices(self.faces, list(self.weights.values()))[0]

    def or_rolled(self, face: int | None) -> int:
        """Returns the face that the players rolled, or rolls for them if it is None."""
        return self.roll(CHANCE) if face is None else face

    def several(self, name: str, count: int, read: Callable[[Iterable[int]], int] = sum) -> "Dice":
        """Returns `count` of these dice rolled together, of which `read` makes one number."""
        ways: Counter[int] = Counter()
        for faces in product(self.weights, repeat=count):
            ways[read(faces)] += prod(self.weights[face] for face in faces)
        return Dice(name, dict(sorted(ways.items())))


def _die(name: str, lowest: int, highest: int) -> Dice:
    return Dice(name, dict.fromkeys(range(lowest, highest + 1), 1))


D6 = _die("one six-sided die", 1, 6)
TWO_D6 = D6.several("two six-sided dice", 2)
D10_FROM_ZERO = _die("one ten-sided die", 0, 9)
D10 = _die("one ten-sided die, whose 0 is 10", 1, 10)
_USUAL = {"1d6": D6, "2d6": TWO_D6, "0-9": D10_FROM_ZERO, "1d10": D10}
MOST_FACES = 20
PERCENTILE = {
    "1d100": _die("percentile dice, whose 00 is 100", 1, 100),
    "0-99": _die("percentile dice", 0, 99),
}


@cache
def dice_named(name: str) -> Dice:
    """Returns the dice that are written as "2d6", "d8" or, for one die's faces, "0-9". Raises `BadInput`."""
    if name in _USUAL:
        return _USUAL[name]
    if summed := re.fullmatch(r"([1-9]?)d([2-9]|[12][0-9])", name):
        count, sides = int(summed[1] or 1), int(summed[2])
        if count * (sides - 1) < MOST_FACES:
            return _die(name, 1, sides).several(f"{counted(count, 'die', 'dice')} of {sides} sides", count)
    elif ranged := re.fullmatch(r"([01])-([1-9]|1[0-9]|20)", name):
        faces = range(int(ranged[1]), int(ranged[2]) + 1)
        if 2 <= len(faces) <= MOST_FACES:
            return _die(f"one die marked {ranged[1]} to {ranged[2]}", faces[0], faces[-1])
    problem = f"must be dice such as 1d6, 2d6 or 0-9, with at most {MOST_FACES} totals, not {quote(name)}"
    raise BadInput("", problem)


def contest(one: Dice, other: Dice, outcome: Callable[[int, int], T]) -> dict[T, Fraction]:
    """Returns the chance of each outcome when both sets of dice are rolled against each other."""
    ways: Counter[T] = Counter()
    for (mine, weight), (theirs, their_weight) in product(one.weights.items(), other.weights.items()):
        ways[outcome(mine, theirs)] += weight * their_weight
    return {result: Fraction(count, ways.total()) for result, count in ways.items()}
