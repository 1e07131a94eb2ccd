"""The owner's charts that are read with one die, and that may have several columns."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Annotated

from pydantic import Field

from assistant.core.charts import (
    Chart,
    ChartForm,
    Content,
    Lookup,
    Words,
    column_lookups,
    numbered,
    what_it_says,
)
from assistant.core.dice import D6
from assistant.core.ruling import Working
from assistant.core.values import Whole
from assistant.core.words import number

HEADING = "Heading"
_COLUMNS = numbered(4)
ChartColumn = Annotated[Whole, Field(ge=1, le=len(_COLUMNS))]


def headings(chart: Chart) -> dict[int, str]:
    """Returns the heading of each column that the owner has used, by the column's number."""
    used = {column for _, column in chart.entered}
    return {
        at: chart.text(HEADING, column) or column for at, column in enumerate(_COLUMNS, 1) if column in used
    }


def _lacks(chart: Chart) -> str:
    used = [_COLUMNS[at - 1] for at in headings(chart)]
    empty = sum(not chart.text(row, column) for column in used for row in chart.form.rows[1:])
    return "no results yet" if not used else f"{empty} results missing" if empty else ""


def die_chart(
    id: str, title: str, rule: str, about: str, content: Content, rolls: Iterable[int] = D6.faces
) -> ChartForm:
    about += " If your table has several columns, give each its heading; otherwise fill only the first."
    rows, columns = (HEADING, *map(str, rolls)), dict.fromkeys(_COLUMNS, content)
    return ChartForm(id, title, rule, about, "Roll", rows, columns, by_row={HEADING: Words()}, lacks=_lacks)


@dataclass(frozen=True)
class Attempt:
    allowed: bool
    chances: dict[str, Fraction] = field(default_factory=dict)
    result: str | None = None


def attempt(
    chart: Chart, column: int, roll: int | None, working: Working, modifier: int = 0
) -> tuple[Attempt, str]:
    """Reads one column of a die chart. Returns the chances and any roll's result, and a headline."""
    cells = {face: chart.text(str(face + modifier), _COLUMNS[column - 1]) or "" for face in D6.faces}

    def lookup(row: int) -> Lookup:
        where = f"in column {headings(chart).get(column, column)} of" if column > 1 else "on"
        return chart.lookup(
            (str(row), _COLUMNS[column - 1]), what_it_says(f"{where} its {chart.form.title} table", row)
        )

    working.reads(lambda: column_lookups(D6, lambda face: face + modifier, roll, lookup))
    if not all(cells.values()):
        working.needs.append(chart.form.id)
    chances = D6.chances(cells.__getitem__) if all(cells.values()) else {}
    if roll is None and len(chances) == 1:
        working.say(chart.form.rule, f"No roll is needed: {cells[1]}")
        return Attempt(True, chances, cells[1]), cells[1]
    if roll is None:
        return Attempt(True, chances), "Roll one die"
    said = cells[roll] or f"Read {number(roll + modifier)} on your table"
    working.say(
        chart.form.rule, f"A roll of {roll}{f', counted as {roll + modifier}' if modifier else ''}: {said}"
    )
    return Attempt(True, chances, cells[roll] or None), said
