"""The owner's combat results table with its line of odds for each terrain (11.74 to 11.77)."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assistant.core.charts import Chart, ChartForm, Odds, numbered
from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput
from assistant.games.iron_tide.combat.codes import Results
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.wargame.figures import Throw
from assistant.wargame.results_table import OddsLadder, ResultsTable

_COLUMNS = numbered(16)


@dataclass(frozen=True, eq=False)
class OddsLine:
    """One terrain's line of odds, as a results table of the columns that stand under it."""

    ground: Ground
    first: int  # the printed table's column under the lowest odds, counted from 0
    table: ResultsTable[OddsLadder]

    @property
    def ladder(self) -> OddsLadder:
        return self.table.ladder

    @property
    def odds(self) -> tuple[str, ...]:
        return self.ladder.columns

    def by_face(self, throw: Throw) -> ResultsTable[OddsLadder]:
        """The line's table with a row for each total that the dice can show, after their modifier."""
        return _by_face(self, throw)


@lru_cache(maxsize=64)
def _by_face(line: OddsLine, throw: Throw) -> ResultsTable[OddsLadder]:
    return line.table.by_face(*throw)


@lru_cache(maxsize=8)
def lines(chart: Chart) -> dict[Ground, OddsLine]:
    """Returns the lines of odds that the owner has entered, by terrain."""
    found = {}
    for ground, row in GROUNDS.items():
        odds = {column: text for column in _COLUMNS if (text := chart.text(row, column))}
        if odds:
            rows = {roll: tuple(chart.text(str(roll), each) or "" for each in odds) for roll in TWO_D6.faces}
            table = ResultsTable(OddsLadder(tuple(odds.values())), rows)
            found[ground] = OddsLine(ground, min(map(_COLUMNS.index, odds)), table)
    return found


def _check(chart: Chart) -> None:
    for line in lines(chart).values():
        row = GROUNDS[line.ground]
        if not all(chart.text(row, column) for column in _COLUMNS[line.first : line.first + len(line.odds)]):
            raise BadInput(f"row {row}", "its odds must have no gap between them")
        if any(left >= right for left, right in pairwise(line.ladder.ratios)):
            raise BadInput(f"row {row}", "its odds must rise from left to right")


def _lacks(chart: Chart) -> str:
    used = {
        line.first + rung: line.table.column(rung)
        for line in lines(chart).values()
        for rung in range(len(line.odds))
    }
    empty = sum(len(TWO_D6.faces) - len(results) for results in used.values())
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
