"""A combat results table, the ladder of odds or differentials that heads it, and the halving of factors."""

import re
from bisect import bisect_right
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil
from typing import Generic, TypeVar

from assistant.core.dice import Dice
from assistant.core.words import columns, number, signed


@dataclass(frozen=True)
class Ladder:
    """The headings of a table's columns, from the attacker's worst to the attacker's best.

    A rung is a column's position, counted from 0. A shift moves an attack up or down the rungs.
    """

    columns: tuple[str, ...]

    @property
    def top(self) -> int:
        """The rung of the best column."""
        return len(self.columns) - 1

    def cap(self, rung: int) -> int:
        """The nearest rung that is a column of the table."""
        return max(0, min(self.top, rung))

    def name(self, rung: int) -> str:
        """The heading of a rung."""
        return self.columns[rung]

    def rung(self, attack: int, defense: int) -> int:
        """The highest rung that these strengths reach, which may lie beyond an end of the table."""
        raise NotImplementedError

    def describe(self, attack: int, defense: int) -> str:
        """A sentence that compares the strengths, such as "7 against 3 rounds down to 2:1"."""
        raise NotImplementedError

    def describe_shift(self, start: int, shift: int) -> str:
        """A sentence that says where a shift ends, such as "2:1 with 1 column left is 1:1"."""
        end, path = self.cap(start + shift), f"{self.name(start)} with {columns(shift)}"
        if end == start + shift:
            return f"{path} is {self.name(end)}"
        return f"{path} stops at {self.name(end)}, the end of the table"


@dataclass(frozen=True)
class OddsLadder(Ladder):
    """Columns of odds, such as 1:2, 1:1, 3:2 and 2:1. Beyond both ends the rungs go on in whole odds."""

    @cached_property
    def ratios(self) -> tuple[Fraction, ...]:
        """The odds of each column, as attack divided by defence."""
        return tuple(map(ratio_of, self.columns))

    @cached_property
    def _terms(self) -> tuple[tuple[int, int], ...]:
        """Each ratio as two whole numbers, which are much quicker to compare than fractions."""
        return tuple(ratio.as_integer_ratio() for ratio in self.ratios)

    @cached_property
    def _whole_ends(self) -> tuple[int, int]:
        """The rungs of `WHOLE_ODDS` at or above the worst column, and at or below the best."""
        attack, defense = self._terms[0]
        return -_whole_rung(defense, attack), _whole_rung(*self._terms[-1])

    def rung(self, attack: int, defense: int) -> int:
        """Rounds in the defender's favour. An attack of 0 is the worst column, a defence of 0 the best."""
        if not (attack and defense):
            return self.top if attack else 0
        rung = sum(attack * against >= defense * odds for odds, against in self._terms) - 1
        if rung < 0:
            return _whole_rung(attack, defense) - self._whole_ends[0]
        if rung == self.top:
            return rung + _whole_rung(attack, defense) - self._whole_ends[1]
        return rung

    def rung_at(self, ratio: Fraction) -> int:
        """The highest rung that a ratio of attack to defence reaches."""
        return self.rung(*ratio.as_integer_ratio())

    def ratio(self, rung: int) -> Fraction:
        """The least ratio that reaches a rung."""
        if rung < 0:
            return _whole_ratio(self._whole_ends[0] + rung)
        if rung > self.top:
            return _whole_ratio(self._whole_ends[1] + rung - self.top)
        return self.ratios[rung]

    def least_attack(self, rung: int, defense: int) -> int:
        """The smallest attack strength that reaches a rung against this defence."""
        return ceil(defense * self.ratio(rung))

    def name(self, rung: int) -> str:
        if rung == self.cap(rung):
            return self.columns[rung]
        ratio = self.ratio(rung)
        return f"{ratio.numerator}:{ratio.denominator}"

    def describe(self, attack: int, defense: int) -> str:
        rung = self.rung(attack, defense)
        is_rounded = attack and defense and attack != defense * self.ratio(rung)
        return f"{attack} against {defense} {'rounds down to' if is_rounded else 'is'} {self.name(rung)}"


WHOLE_ODDS = OddsLadder(("1:1",))  # no table: rung 1 is 2:1, rung -1 is 1:2, and so on without end


def ratio_of(odds: str) -> Fraction:
    """Reads odds such as "3:2" as a fraction."""
    return Fraction(odds.replace(":", "/"))


def _whole_rung(attack: int, defense: int) -> int:
    """The highest rung of `WHOLE_ODDS` that these strengths reach."""
    return attack // defense - 1 if attack >= defense else 1 + -defense // attack


def _whole_ratio(rung: int) -> Fraction:
    return Fraction(rung + 1) if rung >= 0 else Fraction(1, 1 - rung)


@dataclass(frozen=True)
class DifferentialLadder(Ladder):
    """Columns of attack minus defence. Each runs from the first number in its heading to the next column."""

    @cached_property
    def _least(self) -> tuple[int, ...]:
        return tuple(int(re.findall(r"-?[0-9]+", column.replace("−", "-"))[0]) for column in self.columns)

    def rung(self, attack: int, defense: int) -> int:
        """A differential beyond either end of the table takes the column at that end."""
        return self.cap(bisect_right(self._least, attack - defense) - 1)

    def describe(self, attack: int, defense: int) -> str:
        return describe_differential(attack, defense)


def describe_differential(attack: int, defense: int) -> str:
    """A sentence such as "7 against 3 is +4"."""
    return f"{number(attack)} against {number(defense)} is {signed(attack - defense)}"


def nearest_row(rolls: Collection[int], total: int) -> int:
    """Returns the row on which a modified roll is read: its own, or else the one at the nearer end."""
    return max(min(rolls), min(max(rolls), total))


L = TypeVar("L", bound=Ladder, covariant=True)


@dataclass(frozen=True)
class ResultsTable(Generic[L]):
    """The result of each roll in each column. A cell that the owner has not entered yet is empty."""

    ladder: L
    rows: Mapping[int, tuple[str, ...]]  # by roll, with a result for each rung

    def result(self, rung: int, roll: int) -> str:
        return self.rows[roll][rung]

    def row_for(self, total: int) -> int:
        return nearest_row(self.rows, total)

    def by_face(self, dice: Dice, modifier: int = 0) -> "ResultsTable[L]":
        """The table as these dice read it, with a row for each total that they can show."""
        return ResultsTable(
            self.ladder, {face: self.rows[self.row_for(face + modifier)] for face in dice.faces}
        )

    def column(self, rung: int) -> dict[int, str]:
        """The result of each roll in one column, without the empty cells."""
        return {roll: row[rung] for roll, row in self.rows.items() if row[rung]}

    def chances(self, rung: int, dice: Dice) -> dict[str, Fraction]:
        """The chance of each result in one column. It is empty while the column lacks a result."""
        results = self.column(rung)
        return dice.chances(results.__getitem__) if results.keys() >= dice.weights.keys() else {}


def read_table(ladder: type[L], text: str) -> ResultsTable[L]:
    """Reads a table laid out as it is printed: a line of headings, and then a line for each roll."""
    (_, *headings), *rows = (line.split() for line in text.strip().splitlines())
    for roll, *cells in rows:
        if len(cells) != len(headings):
            raise ValueError(f"the row for a roll of {roll} needs {len(headings)} results, not {len(cells)}")
    return ResultsTable(ladder(tuple(headings)), {int(roll): tuple(cells) for roll, *cells in rows})


def halved(factor: int) -> int:
    """Half of a factor, rounded up."""
    return -(-factor // 2)
