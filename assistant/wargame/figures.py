"""A game's printed figures as charts, so that a house rule can change any of them."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from assistant.core.charts import Chart, ChartForm, Codes, Content, DiceNames, Numbers
from assistant.core.dice import Dice, dice_named
from assistant.wargame.results_table import L, ResultsTable

MOST_MODIFIER = 20


def printed_form(
    id: str,
    title: str,
    rule: str,
    about: str,
    corner: str,
    columns: Mapping[str, Content],
    rows: Mapping[str, Iterable[object]],
    by_row: Mapping[str, Content] | None = None,
    check: Callable[[Chart], None] = lambda chart: None,
) -> ChartForm:
    """Returns the form of a chart that ships whole. Each row has a figure for each column."""
    cells = {
        (row, column): str(figure)
        for row, figures in rows.items()
        for column, figure in zip(columns, figures, strict=True)
    }
    return ChartForm(id, title, rule, about, corner, tuple(rows), columns, cells, by_row or {}, check)


def results_form(id: str, title: str, rule: str, table: ResultsTable[L], codes: Iterable[str]) -> ChartForm:
    """Returns the form of a results table, whose rows run from the lowest roll to the highest."""
    columns = dict.fromkeys(table.ladder.columns, Codes(tuple(codes)))
    rows = {str(roll): table.rows[roll] for roll in sorted(table.rows)}
    return printed_form(id, title, rule, "The result of each roll in each column.", "Roll", columns, rows)


def table_of(chart: Chart, printed: ResultsTable[L]) -> ResultsTable[L]:
    """Returns the printed table with the results that this chart of its `results_form` has."""
    columns = printed.ladder.columns
    rows = {roll: tuple(chart.text(str(roll), each) or "" for each in columns) for roll in printed.rows}
    return ResultsTable(printed.ladder, rows)


class Throw(NamedTuple):
    """The dice that a side rolls, and what is added to their total."""

    dice: Dice
    modifier: int


def dice_form(id: str, rule: str, dice: Mapping[str, str]) -> ChartForm:
    """Returns the form of the dice for an attack, given each side's, such as {"NATO": "2d6"}."""
    about = "A modified roll beyond an end of the results table is read on the row at that end."
    columns: dict[str, Content] = {"Dice": DiceNames(), "Modifier": Numbers(-MOST_MODIFIER, MOST_MODIFIER)}
    rows = {side: (name, 0) for side, name in dice.items()}
    return printed_form(id, "Dice for an attack", rule, about, "Side", columns, rows)


@lru_cache(maxsize=256)
def throw_of(chart: Chart, row: str) -> Throw:
    """Returns one row of a chart of a `dice_form`."""
    return Throw(dice_named(chart.text(row, "Dice") or ""), chart.number(row, "Modifier") or 0)


@lru_cache(maxsize=256)
def numbers_of(chart: Chart) -> Mapping[str, int]:
    """Returns the figures of a chart with one column of numbers, by row."""
    return {row: chart.number(row, column) or 0 for row, column in chart.form.cells}
