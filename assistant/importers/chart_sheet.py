"""A chart as a sheet: its headings along the top and down the side."""

import re
from collections.abc import Sequence
from itertools import dropwhile

from assistant.core.charts import Cell, Chart, ChartForm
from assistant.core.errors import BadInput, quote
from assistant.core.values import did_you_mean
from assistant.core.words import counted, listed, plain
from assistant.importers.sheets import as_csv, readings

Rows = Sequence[Sequence[str]]


def chart_csv(chart: Chart) -> str:
    """An empty chart gives a template."""
    form = chart.form
    rows = ([row, *(chart.entered.get((row, column), "") for column in form.columns)] for row in form.rows)
    return as_csv([[form.corner, *form.columns], *rows])


def read_chart(form: ChartForm, text: str) -> dict[Cell, str]:
    """The cells that it fills, tidied. Without headings, it must have every row and column in order."""
    candidates = list(readings(text))
    rows, top = max(
        ((rows, top) for rows in candidates for top in range(len(rows))),
        key=lambda each: len(_positions(form, each[0][each[1]])),
        default=([[]], 0),
    )
    if _positions(form, rows[top]):
        cells = _under_headings(form, rows[top], rows[top + 1 :])
    else:
        cells = _without_headings(form, candidates)
    cells = {cell: tidy for cell, typed in cells.items() if (tidy := form.read(cell, typed))}
    if not cells:
        raise BadInput("", "every cell of the chart is empty there")
    return cells


def _key(heading: str) -> str:
    """A spreadsheet may have written a heading of 2 as 2.0."""
    return re.sub(r"(?<=[0-9])[.,]0+$", "", " ".join(plain(heading).replace("_", " ").split()))


def _is_spare(heading: str) -> bool:
    return heading.startswith("#")


def _numbered(form: ChartForm, rows: Rows) -> Rows:
    filled = [row for row in rows if any(row)]
    if len(filled) > len(form.rows):
        raise BadInput("", f"the limit for this chart is {len(form.rows)} rows")
    return [[name, *row] for name, row in zip(form.rows, filled, strict=False)]


def _labelled(form: ChartForm, rows: Rows) -> Rows:
    """Without any title. Empty unless one of them starts with a row of the chart."""
    known = {*map(_key, form.rows)}
    body = list(dropwhile(lambda row: not any(row[1:]), rows))
    return body if any(_key(row[0]) in known for row in body) else []


def _positions(form: ChartForm, headings: Sequence[str]) -> dict[str, int]:
    keys = [_key(heading) for heading in headings]
    return {column: keys.index(_key(column)) for column in form.columns if _key(column) in keys}


def _under_headings(form: ChartForm, headings: Sequence[str], rows: Rows) -> dict[Cell, str]:
    keys, positions = [_key(heading) for heading in headings], _positions(form, headings)
    for column in form.columns:
        if keys.count(_key(column)) > 1 or (column not in positions and not _is_spare(column)):
            fault = "is given twice" if column in positions else "is missing from the headings"
            raise BadInput("", f"the column {column} {fault}")
    side = keys.index(_key(form.corner)) if _key(form.corner) in keys else min(positions.values()) - 1
    if side < 0 and _is_spare(form.rows[0]):
        return _under_headings(form, [form.corner, *headings], _numbered(form, rows))
    if side < 0:
        raise BadInput("", f"the column {form.corner} is missing from the headings")
    known, cells = {_key(row): row for row in form.rows}, dict[Cell, str]()
    for row in rows:
        if not any(row) or row == headings:
            continue
        padded = [*row, *[""] * len(headings)]
        name = known.get(_key(padded[side]))
        if name is None:
            hint = did_you_mean(padded[side], list(form.rows))
            raise BadInput("", f"the chart has no row {quote(padded[side])}{hint}")
        if any(row[len(headings) :]):
            raise BadInput(
                f"row {name}", "it has more cells than there are headings; quote any text with a comma"
            )
        if any(each == name for each, _ in cells):
            raise BadInput(f"row {name}", "it is given twice")
        cells |= {(name, column): padded[position] for column, position in positions.items()}
    return cells


def _without_headings(form: ChartForm, candidates: Sequence[Rows]) -> dict[Cell, str]:
    for rows in candidates:
        filled = [row for row in rows if any(row)]
        if _is_spare(next(reversed([*form.columns]))) and (labelled := _labelled(form, filled)):
            return _under_headings(form, [form.corner, *form.columns], labelled)
        if filled and _is_spare(form.rows[0]) and all(1 < len(row) <= len(form.columns) for row in filled):
            return _under_headings(form, [form.corner, *form.columns], _numbered(form, filled))
        if filled and all(len(row) == len(form.columns) + 1 for row in filled):
            return _under_headings(form, [form.corner, *form.columns], filled)
        if len(rows) == len(form.rows) and all(len(row) == len(form.columns) for row in rows):
            return dict(zip(form.cells, (cell for row in rows for cell in row), strict=True))
    size = f"{counted(len(form.rows), 'row')} of {counted(len(form.columns), 'cell')}"
    raise BadInput("", f"give the headings {listed([form.corner, *form.columns])}, or exactly {size}")
