"""The owner's combat results table with its line of odds for each terrain (11.74 to 11.77)."""

import re
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import pairwise

from assistant.core.charts import (
    Cell,
    Chart,
    ChartForm,
    Lookup,
    Numbers,
    Odds,
    as_choices,
    column_lookups,
    numbered,
    what_it_says,
)
from assistant.core.dice import TWO_D6
from assistant.core.errors import BadInput, in_field
from assistant.games.iron_tide.combat.codes import NO_EFFECT, Results
from assistant.games.iron_tide.movement.terrain import GROUNDS, Ground
from assistant.wargame.figures import Throw
from assistant.wargame.results_table import WHOLE_ODDS, OddsLadder, ResultsTable, ratio_of

_COLUMNS = numbered(16)
# The one cell that the rulebook reveals: on the rough line at these odds, this roll gives this result.
EXAMPLE, EXAMPLE_ODDS, EXAMPLE_ROLL, EXAMPLE_RESULT = "the rulebook's example of combat", "4:1", 4, "D1-(1)"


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


def _with_example(chart: Chart) -> Chart:
    """Returns the chart with the rulebook's cell, once the rough line shows where it is."""
    places = (each for each in _COLUMNS if chart.text(GROUNDS["rough"], each) == EXAMPLE_ODDS)
    example = {(str(EXAMPLE_ROLL), place): EXAMPLE_RESULT for place in places}
    return Chart(chart.form, {**example, **chart.entered})


@lru_cache(maxsize=8)
def lines(chart: Chart) -> dict[Ground, OddsLine]:
    """Returns the lines of odds that the owner has entered, by terrain."""
    found, chart = {}, _with_example(chart)
    for ground, row in GROUNDS.items():
        odds = {column: text for column in _COLUMNS if (text := chart.text(row, column))}
        if odds:
            rows = {roll: tuple(chart.text(str(roll), each) or "" for each in odds) for roll in TWO_D6.faces}
            table = ResultsTable(OddsLadder(tuple(odds.values())), rows)
            found[ground] = OddsLine(ground, min(map(_COLUMNS.index, odds)), table)
    return found


@lru_cache(maxsize=8)
def unheaded(chart: Chart) -> tuple[int, ...]:
    """Returns the columns, counted from 0, that have a result but no odds above it on any line."""
    headed = {column for row, column in chart.entered if row in GROUNDS.values()}
    return tuple(sorted({_COLUMNS.index(column) for _, column in chart.entered if column not in headed}))


def result_lookups(chart: Chart, line: OddsLine, rung: int, throw: Throw, roll: int | None) -> list[Lookup]:
    """Returns the lookup of each roll's result in one column."""
    place, known = _COLUMNS[line.first + rung], _with_example(chart)
    where = f"at {line.odds[rung]} on the {GROUNDS[line.ground].lower()} line"
    codes = as_choices(dict.fromkeys([*known.used(Results()), EXAMPLE_RESULT, NO_EFFECT]))

    def result(row: int) -> Lookup:
        lookup = known.lookup(
            cell := (str(row), place), what_it_says(where, row), "Write it as D2 or A1-(1)."
        )
        return replace(
            lookup, choices=codes, source=EXAMPLE if lookup.found and not chart.text(*cell) else ""
        )

    return column_lookups(throw.dice, lambda face: line.table.row_for(face + throw.modifier), roll, result)


def line_lookup(chart: Chart, ground: Ground, is_needed: bool) -> Lookup:
    """Returns the lookup of a terrain's odds, which head the columns."""
    row, line = GROUNDS[ground], lines(chart).get(ground)
    return Lookup(
        chart.form,
        f"Which odds head the columns of your card, on the {row.lower()} line?",
        f"{row} line",
        f"{line.odds[0]} to {line.odds[-1]}" if line else None,
        partial(_with_line, row),
        hint="Write a run of whole odds as 1:3 to 7:1, and any others with commas between. If the line "
        "does not begin over the first column of results, give the number of the column where it does.",
        fields=("Odds, from the left", "First column"),
        is_needed=is_needed,
    )


def _with_line(row: str, chart: Chart, typed: str, first: str) -> dict[Cell, str]:
    odds: list[str] = []
    with in_field("first column"):
        start = int(Numbers(1, len(_COLUMNS)).read(first or "1")) - 1
    with in_field("odds"):
        for run in re.split(r"[,; ]+", re.sub(r" +to +", "…", typed.strip(",; "))):
            ends = [Odds().read(each) for each in run.split("…")]
            low, high = ratio_of(ends[0]), ratio_of(ends[-1])
            rungs = range(WHOLE_ODDS.rung_at(low) + 1, WHOLE_ODDS.rung_at(high) + 1)
            odds += dict.fromkeys([ends[0], *map(WHOLE_ODDS.name, rungs), ends[-1]])
        if not odds[1:]:
            raise BadInput("", "give the whole line, such as 1:3 to 7:1")
        if start + len(odds) > len(_COLUMNS):
            raise BadInput("", f"the limit is {len(_COLUMNS)} columns")
    given = dict(zip(_COLUMNS[start:], odds, strict=False))
    return {(row, place): given.get(place, "") for place in _COLUMNS}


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
    if used and not empty and (bare := unheaded(chart)):
        return f"no odds above column {_COLUMNS[bare[0]]}"
    return "no line of odds yet" if not used else f"{empty} results missing" if empty else ""


RESULTS = ChartForm(
    "iron-tide-results",
    "Combat results table",
    "11.77",
    "From the card: each terrain's odds above the columns, and then the result of each roll, such as "
    "D1-(1), or - for none. Leave spare lines and columns empty. A cell that is missing is asked for "
    f"when it is rolled. From {EXAMPLE}: a {EXAMPLE_ROLL} at {EXAMPLE_ODDS} in rough is {EXAMPLE_RESULT}.",
    "Line or roll",
    (*GROUNDS.values(), *map(str, TWO_D6.faces)),
    dict.fromkeys(_COLUMNS, Results()),
    by_row=dict.fromkeys(GROUNDS.values(), Odds(rising=True)),
    check=_check,
    lacks=_lacks,
)
