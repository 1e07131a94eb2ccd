"""What a sample of games shows: the spread of a figure, and a chance with its interval."""

from collections.abc import Iterable
from math import ceil, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Spread(NamedTuple):
    """The 5th, 25th, 50th, 75th and 95th percentiles. Each is a figure that some game had."""

    low: int
    lower: int
    median: int
    upper: int
    high: int

    @classmethod
    def of(cls, figures: Iterable[int]) -> "Spread":
        ranked = sorted(figures)
        return cls(*(ranked[ceil(len(ranked) * share / 100) - 1] for share in (5, 25, 50, 75, 95)))


def wilson_interval(count: int, games: int) -> tuple[float, float]:
    """Returns Wilson's 95% interval for the chance of what happened in `count` of so many games."""
    middle, half = count + _Z**2 / 2, _Z * sqrt(count * (games - count) / games + _Z**2 / 4)
    low, high = (middle - half) / (games + _Z**2), (middle + half) / (games + _Z**2)
    return low if count else 0, high if count < games else 1
