"""Odds ladders, results tables, and the rounding of factors."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property


@dataclass(frozen=True)
class Ladder:
    """Odds columns from worst to best, the first being 1:n and the last n:1.

    A rung is a column's position. Rungs go on past both ends in whole odds: 1:4, 1:5 and 8:1, 9:1.
    """

    columns: tuple[str, ...]

    @cached_property
    def _ratios(self) -> tuple[Fraction, ...]:
        return tuple(Fraction(column.replace(":", "/")) for column in self.columns)

    @property
    def top(self) -> int:
        return len(self.columns) - 1

    def rung(self, attack: int, defense: int) -> int:
        """The highest rung that the odds reach. Both strengths are above 0."""
        ratio, lowest, highest = Fraction(attack, defense), self._ratios[0], self._ratios[-1]
        if ratio < lowest:
            return lowest.denominator + (-defense // attack)
        if ratio > highest:
            return self.top + attack // defense - highest.numerator
        return bisect_right(self._ratios, ratio) - 1

    def ratio(self, rung: int) -> Fraction:
        if rung < 0:
            return Fraction(1, self._ratios[0].denominator - rung)
        return self._ratios[min(rung, self.top)] + max(0, rung - self.top)

    def name(self, rung: int) -> str:
        ratio = self.ratio(rung)
        return f"{ratio.numerator}:{ratio.denominator}"

    def cap(self, rung: int) -> int:
        return max(0, min(self.top, rung))


@dataclass(frozen=True)
class ResultsTable:
    ladder: Ladder
    rows: dict[int, tuple[str, ...]]

    @classmethod
    def from_text(cls, text: str) -> "ResultsTable":
        """A heading of columns, then one line for each roll, laid out as it is printed."""
        (_, *columns), *rows = (line.split() for line in text.strip().splitlines())
        return cls(Ladder(tuple(columns)), {int(roll): tuple(cells) for roll, *cells in rows})

    def result(self, rung: int, roll: int) -> str:
        return self.rows[roll][rung]


def halved(factor: int) -> int:
    """Rounded up."""
    return -(-factor // 2)
