"""Chances on the game's ten-sided die, whose 0 is 10. A low roll is good for whoever attacks."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from fractions import Fraction
from functools import cache
from typing import Annotated, TypeVar

from pydantic import Field

from assistant.core.dice import D10, Dice
from assistant.core.values import Whole

T = TypeVar("T")
Roll = Annotated[Whole, Field(ge=1, le=10)]

FACES = len(D10.faces)


@cache
def lower_of_two(dice: Dice) -> Dice:
    """Returns the lower of two rolls of these dice."""
    return dice.several(f"the lower of two rolls of {dice.name}", 2, min)


def at_most(rating: int) -> Fraction:
    """Returns the chance that one die shows `rating` or less."""
    return Fraction(max(0, min(FACES, rating)), FACES)


def tally(chances: Iterable[tuple[T, Fraction]]) -> dict[T, Fraction]:
    """Adds up the chances of each outcome, and leaves out the impossible."""
    sums: defaultdict[T, Fraction] = defaultdict(Fraction)
    for outcome, chance in chances:
        sums[outcome] += chance
    return {outcome: chance for outcome, chance in sums.items() if chance}


def summed(parts: Iterable[Mapping[int, Fraction]]) -> dict[int, Fraction]:
    """Returns the chance of each total of some independent counts."""
    total = {0: Fraction(1)}
    for part in parts:
        total = tally((a + b, p * q) for a, p in total.items() for b, q in part.items())
    return dict(sorted(total.items()))


def once(chance: Fraction) -> dict[int, Fraction]:
    return {0: 1 - chance, 1: chance}


def mean(chances: Mapping[int, Fraction]) -> Fraction:
    return sum((count * chance for count, chance in chances.items()), Fraction())
