"""Odds, and the owner's combat results table with its line of odds for each terrain (11.74 to 11.77)."""

from bisect import bisect_right
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from math import ceil, floor

from assistant.core.charts import Chart, ChartForm, Odds, numbered
from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.codes import Results
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground

_COLUMNS = numbered(16)


def rung(ratio: Fraction) -> int:
    """On the ladder of whole odds, where 1:1 is 0. It rounds in the defender's favour."""
    return floor(ratio) - 1 if ratio >= 1 else 1 - ceil(1 / ratio)


def odds_at(rung: int) -> str:
    return f"{rung + 1}:1" if rung >= 0 else f"1:{1 - rung}"


def ratio_of(odds: str) -> Fraction:
    return Fraction(odds.replace(":", "/"))


@dataclass(frozen=True)
class Line:
    """One terrain's odds. Beyond its ends it goes on in whole odds, from which a shift may come back."""

    ground: Ground
    first: int  # the table's column under its lowest odds, from 0
    odds: tuple[str, ...]
    ratios: tuple[Fraction, ...]

    def place(self, ratio: Fraction) -> int:
        lowest, highest = self.ratios[0], self.ratios[-1]
        if ratio < lowest:
            is_whole = ratio_of(odds_at(rung(lowest))) == lowest
            return rung(ratio) - rung(lowest) - (not is_whole)
        if ratio > highest:
            return len(self.odds) - 1 + rung(ratio) - rung(highest)
        return bisect_right(self.ratios, ratio) - 1

    def cap(self, place: int) -> int:
        return max(0, min(len(self.odds) - 1, place))


@lru_cache(maxsize=8)
def lines(chart: Chart) -> dict[Ground, Line]:
    """Those that the owner has entered."""
    found = {}
    for ground, row in GROUNDS.items():
        cells = {at: text for at, column in enumerate(_COLUMNS) if (text := chart.text(row, column))}
        if cells:
            odds = tuple(cells.values())
            found[ground] = Line(ground, min(cells), odds, tuple(map(ratio_of, odds)))
    return found


def results_in(chart: Chart, column: int) -> dict[int, str]:
    """By roll, without the cells that are still empty."""
    return {roll: text for roll in TWO_D6.faces if (text := chart.text(str(roll), _COLUMNS[column]))}


def _check(chart: Chart) -> None:
    for line in lines(chart).values():
        row = GROUNDS[line.ground]
        if not all(chart.text(row, column) for column in _COLUMNS[line.first : line.first + len(line.odds)]):
            raise BadInput(f"row {row}", "its odds must have no gap between them")
        if any(left >= right for left, right in pairwise(line.ratios)):
            raise BadInput(f"row {row}", "its odds must rise from left to right")


def _lacks(chart: Chart) -> str:
    used = {line.first + at for line in lines(chart).values() for at in range(len(line.odds))}
    empty = sum(len(TWO_D6.faces) - len(results_in(chart, column)) for column in used)
    return "no line of odds yet" if not used else f"{empty} results missing" if empty else ""


RESULTS = ChartForm(
    "iron-tide-results",
    "Combat results table",
    "11.77",
    "From the card: each terrain's odds above the columns, and then the result of each roll, such as "
    "D1-(1), or - for none. Leave spare lines and columns empty. Without it you get the final odds and "
    "read the card.",
    "Line or roll",
    (*GROUNDS.values(), *map(str, TWO_D6.faces)),
    dict.fromkeys(_COLUMNS, Results()),
    by_row=dict.fromkeys(GROUNDS.values(), Odds(rising=True)),
    check=_check,
    lacks=_lacks,
)
