"""House rules: a named set of figures that the players use in place of the printed ones."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from numbers import Integral
from typing import Annotated, Any

from pydantic import Field

from assistant.core.charts import Cell, Chart, ChartForm, dashed
from assistant.core.errors import BadInput, in_field, quote
from assistant.core.values import Name, Reason, Value, did_you_mean
from assistant.core.words import listed

MOST_CHANGES = 2000
Figures = Mapping[str, ChartForm]  # a game's charts that a house rule may change, by their short names


class Change(Value):
    """One cell of a chart, with the value that the players use for it."""

    chart: Name
    row: Name
    column: Name
    value: Reason


class HouseRules(Value):
    """A named set of changes to a game's printed figures. The figures themselves are never altered."""

    name: Name
    changes: Annotated[tuple[Change, ...], Field(max_length=MOST_CHANGES)] = ()

    @classmethod
    def written(cls, name: str, figures: Figures, charts: Mapping[str, Any]) -> "HouseRules":
        """Reads changes as a person writes them, by chart. Raises `BadInput`, which names the field.

        Under a chart come a row's heading and a column's, in either order, and then the value. A list gives
        a whole row or column, and a chart of one column needs only the row.
        """
        changes = []
        for chart, given in charts.items():
            form = _form(figures, chart)
            with in_field(chart):
                for (row, column), field, value in _cells(form, given):
                    is_figure = isinstance(value, Integral | str) and not isinstance(value, bool)
                    if not is_figure or not str(value).strip():
                        raise BadInput(field, f"must be a whole number or text, not {quote(value)}")
                    text = form.read((row, column), str(value), field)
                    changes.append({"chart": chart, "row": row, "column": column, "value": text})
        return cls.parse({"name": name, "changes": changes})

    def laid_over(self, charts: Mapping[str, Chart], figures: Figures) -> dict[str, Chart]:
        """Returns the charts, by id, with these changes made. Raises `BadInput` if one is impossible."""
        changed = dict(charts)
        for name in dict.fromkeys(change.chart for change in self.changes):
            form = _form(figures, name)
            with in_field(name):
                changed[form.id] = _changed(charts.get(form.id) or form.empty, name, self)
        return changed

    def cells(self, chart: str) -> dict[Cell, str]:
        """Returns the values that it gives to one chart, by row and column."""
        return {(each.row, each.column): each.value for each in self.changes if each.chart == chart}

    def __str__(self) -> str:
        lines = (f"  {each.chart}: {each.row}, {each.column} is {each.value}" for each in self.changes)
        return "\n".join([self.name, *lines])


@lru_cache(maxsize=256)
def _changed(chart: Chart, name: str, rules: HouseRules) -> Chart:
    """Returns the chart with its changes. It is the same object each time, so rules may cache on it."""
    form, cells = chart.form, dict[Cell, str]()
    for change in rules.changes:
        if change.chart == name:
            cell = (_heading(change.row, form.rows), _heading(change.column, tuple(form.columns)))
            cells[cell] = form.read(cell, change.value, ".".join(form.headings(cell)))
    changed = Chart(form, {**chart.entered, **cells})
    form.check(changed)
    return changed


def _form(figures: Figures, name: str) -> ChartForm:
    if name not in figures:
        near = did_you_mean(str(name), list(figures))
        changes = listed(figures, "or") or "nothing in this game; change its rules file"
        raise BadInput(str(name), f"a house rule changes {changes}{near}")
    return figures[name]


def _cells(form: ChartForm, given: object) -> Iterator[tuple[Cell, str, object]]:
    """Yields each cell that is named under a chart, with its field and its value as they were written."""
    if not isinstance(given, Mapping):
        raise BadInput("", f"must be an object with the headings of rows or columns, not {quote(given)}")
    rows, columns = form.rows, tuple(form.columns)
    for typed, inner in given.items():
        heading = _heading(typed, (*rows, *columns))
        is_row = heading in rows
        across = columns if is_row else rows
        if isinstance(inner, Mapping):
            with in_field(str(typed)):
                values = [(_heading(other, across), f"{typed}.{other}", inner[other]) for other in inner]
        else:
            whole = inner if isinstance(inner, list | tuple) else [inner]
            if len(whole) != len(across):
                raise BadInput(
                    str(typed), f"needs a value for each of {listed(across)}, or names some of them"
                )
            fields = [f"{typed}[{at}]" for at in range(len(whole))] if whole is inner else [str(typed)]
            values = list(zip(across, fields, whole, strict=True))
        for other, field, value in values:
            yield ((heading, other) if is_row else (other, heading)), field, value


def _heading(typed: object, headings: Sequence[str]) -> str:
    """Returns the heading that was meant, whatever its case, and with _ for a space."""
    for heading in headings:
        if _loose(heading) == _loose(typed):
            return heading
    near = did_you_mean(str(typed), list(headings))
    raise BadInput("", f"there is no heading {quote(typed)}{near}; there are {listed(headings)}")


def _loose(heading: object) -> str:
    return dashed(str(heading)).casefold().replace("_", " ").removeprefix("+")
