"""A game's printed figures as charts, so that a house rule can change any of them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Annotated, Any, NamedTuple

from pydantic import Field

from assistant.core.charts import Chart, ChartForm, Codes, Content, DiceNames, Numbers
from assistant.core.dice import Dice, dice_named
from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.core.words import signed
from assistant.wargame.game import Context
from assistant.wargame.results_table import L, ResultsTable

MOST_MODIFIER = 20
_SHIFT = Numbers(-9, 9)
AnyRoll = Annotated[Whole, Field(ge=1, le=27)]  # up to the highest total of any dice that can be named, 9d3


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


def dice_from_one_form(id: str, rule: str, dice: Mapping[str, str]) -> ChartForm:
    """Returns a `dice_form` for a game whose rolls are never 0."""

    def check(chart: Chart) -> None:
        for side in dice:
            if 0 in throw_of(chart, side).dice.weights:
                problem = "this game's dice count from 1, so for 0-9 give 1d10 with a modifier of -1"
                raise BadInput(f"{side}.Dice", problem)

    return replace(dice_form(id, rule, dice), check=check)


def sides_differ(chart: Chart) -> bool:
    """Returns whether a chart of a `dice_form` gives the two sides different dice or modifiers."""
    first, second = chart.form.rows
    return throw_of(chart, first) != throw_of(chart, second)


def side_throw(chart: Chart, row: str | None) -> Throw:
    """Returns a side's row of a chart of a `dice_form`. The side may be unknown if both rows are alike."""
    if row is None and sides_differ(chart):
        raise BadInput("side", "name the side that attacks, since a house rule gives each its own dice")
    return throw_of(chart, row or chart.form.rows[0])


def describe_throw(throw: Throw) -> str:
    """Returns a sentence such as "The attacker rolls one six-sided die, at +1"."""
    return f"The attacker rolls {throw.dice.name}" + f", at {signed(throw.modifier)}" * bool(throw.modifier)


def describe_roll(roll: int, modifier: int, rows: Sequence[int]) -> str:
    """Returns a roll as text, with the row of the table on which it is read if that is another."""
    row = max(rows[0], min(rows[-1], roll + modifier))
    return str(roll) if row == roll else f"{roll} (read as {row})"


def house_throws(context: Context[Any], form: ChartForm) -> list[str]:
    """Returns a sentence for each side whose row of a `dice_form` a house rule changes."""
    return [
        f"{describe_throw(throw)}, in every {side} attack (house rule)."
        for side in form.rows
        if (throw := throw_of(context.chart(form), side)) != throw_of(form.empty, side)
    ]


@dataclass(eq=False)
class NumberChart:
    """A chart of one column of printed numbers. A game declares all its rows before it uses the `form`."""

    id: str
    title: str
    rule: str
    about: str
    corner: str
    column: str
    content: Content = _SHIFT
    rows: dict[str, int] = field(default_factory=dict)

    def row(self, heading: str, printed: int) -> "Figure":
        """Adds a row with its printed number, and returns the figure by which rules read it."""
        self.rows[heading] = printed
        return Figure(self, heading, printed)

    @cached_property
    def form(self) -> ChartForm:
        rows = {heading: [printed] for heading, printed in self.rows.items()}
        columns = {self.column: self.content}
        return printed_form(self.id, self.title, self.rule, self.about, self.corner, columns, rows)


@dataclass(frozen=True)
class Figure:
    """One printed number. Calling it with a context gives the number as it is played there."""

    chart: NumberChart
    row: str
    printed: int

    def __call__(self, context: Context[Any]) -> int:
        changed = context.charts.get(self.chart.id)
        return numbers_of(changed)[self.row] if changed else self.printed
