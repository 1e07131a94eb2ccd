"""A chart as a sheet: its headings along the top and down the side."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import dropwhile

from assistant.core.charts import Cell, Chart, ChartForm, dashed, whole_number
from assistant.core.errors import BadInput, quote
from assistant.core.sheets.cells import (
    BLANK,
    MOST_ABOVE,
    CellText,
    Faults,
    Worksheet,
    is_rule,
    is_total,
    with_merged,
)
from assistant.core.sheets.headings import rolls_in
from assistant.core.values import did_you_mean
from assistant.core.words import counted, listed, plain
from assistant.importers.sheets.chart_cells import tidied
from assistant.importers.sheets.unnamed_line import unnamed_line

Rows = Sequence[Sequence[CellText]]
_SPELLINGS = {"mechanised": "mechanized", "defense": "defence", "color": "colour"}


def chart_rows(chart: Chart, whole: bool = True) -> list[list[str]]:
    """Writes a chart as rows; an empty one gives a template.

    Unless `whole`, empty rows and spare columns are left out.
    """
    form, entered = chart.form, chart.entered
    used_rows, used_columns = {row for row, _ in entered}, {column for _, column in entered}
    columns = [each for each in form.columns if whole or each in used_columns or not is_spare(each)]
    rows = (row for row in form.rows if whole or row in used_rows)
    return [
        [form.corner, *columns],
        *([row, *(entered.get((row, each), "") for each in columns)] for row in rows),
    ]


def likeness(form: ChartForm, sheet: Worksheet) -> int:
    """Scores how many of the chart's headings a worksheet has. Words count for more than numbers."""
    found = {heading_key(cell) for row in sheet.rows[:MOST_ABOVE] for cell in row[:64]}
    headings = {heading_key(each) for each in (form.corner, *form.rows, *form.columns) if not is_spare(each)}
    words = sum(not each.isdigit() for each in headings & found)
    return words and 100 * words + len(headings & found)


def read_sheets(form: ChartForm, candidates: Sequence[Worksheet]) -> dict[Cell, str]:
    """Returns the chart's cells that the sheet fills, tidied.

    A sheet without headings must have every row and column in order.
    """
    faults = Faults()
    if (question := unnamed_line(form, candidates)) and not has_layout(form, candidates):
        raise question
    if not (tidy := tidied(form, _cells(form, candidates, faults), faults)):
        raise BadInput("", "it leaves every cell of the chart empty")
    return tidy


def has_layout(form: ChartForm, candidates: Sequence[Worksheet]) -> bool:
    """Whether a worksheet has the chart's rows and columns, whatever is in them."""
    try:
        _cells(form, candidates, faults := Faults())
    except BadInput:
        return False
    return not faults.found


def _cells(form: ChartForm, candidates: Sequence[Worksheet], faults: Faults) -> dict[Cell, CellText]:
    sheet, top = max(
        ((sheet, top) for sheet in candidates for top in range(min(MOST_ABOVE, len(sheet.rows)))),
        key=lambda each: len(_positions(form, each[0].rows[each[1]])),
        default=(Worksheet([[]], fault=candidates[0].fault), 0),
    )
    if sheet.fault:
        raise BadInput("", sheet.fault)
    if _positions(form, sheet.rows[top]):
        return _under_headings(form, sheet.rows[top], sheet.rows[top + 1 :], faults, top)
    return _without_headings(form, [each.rows for each in candidates if not each.fault], faults)


@lru_cache(maxsize=4096)
def heading_key(heading: str) -> str:
    """Normalises a heading for comparison. A spreadsheet may have written 2 as 2.0."""
    if (number := whole_number(heading)) is not None:
        return str(number)
    words = plain(dashed(heading)).replace("_", " ").replace("-", " ").split()
    return " ".join(_SPELLINGS.get(each, each) for each in words)


def is_spare(heading: str) -> bool:
    return heading.startswith("#")


def _numbered(form: ChartForm, rows: Rows) -> Rows:
    filled = [row for row in rows if not is_rule(row)]
    if len(filled) > len(form.rows):
        raise BadInput("", f"the limit for this chart is {len(form.rows)} rows")
    return [[CellText(name), *row] for name, row in zip(form.rows, filled, strict=False)]


def _labelled(form: ChartForm, rows: Rows) -> Rows:
    """Returns the rows without any title or margin, or none unless one starts with a row of the chart."""
    known = {*map(heading_key, form.rows)}
    body = list(dropwhile(lambda row: sum(map(bool, row)) < 2, rows))
    margin = min((next(at for at, cell in enumerate(row) if cell) for row in body), default=0)
    body = [row[margin:] for row in body]
    return body if any(heading_key(row[0]) in known for row in body) else []


def _positions(form: ChartForm, headings: Sequence[str]) -> dict[str, int]:
    keys = [heading_key(heading) for heading in headings]
    return {column: keys.index(heading_key(column)) for column in form.columns if heading_key(column) in keys}


def _under_headings(
    form: ChartForm, headings: Sequence[str], rows: Rows, faults: Faults, top: int = -1
) -> dict[Cell, CellText]:
    """Reads the rows under the headings. `top` is the headings' row in the worksheet, if it has one."""
    keys, positions = [heading_key(heading) for heading in headings], _positions(form, headings)
    for column in form.columns:
        if keys.count(heading_key(column)) > 1 or (column not in positions and not is_spare(column)):
            fault = "is given twice" if column in positions else "is missing from the headings"
            raise BadInput("", f"the column {column} {fault}")
    side = (
        keys.index(heading_key(form.corner))
        if heading_key(form.corner) in keys
        else min(positions.values()) - 1
    )
    if is_spare(form.rows[0]) and heading_key(form.corner) not in keys and not _has_line_numbers(rows, side):
        return _under_headings(form, [form.corner, *headings], _numbered(form, rows), faults)
    if side < 0 and any(len(row) == len(headings) + 1 for row in rows):  # a paste has lost its empty corner
        return _under_headings(form, [form.corner, *headings], rows, faults)
    if side < 0:
        raise BadInput("", f"the column {form.corner} is missing from the headings")
    known, lines = {heading_key(row): row for row in form.rows}, dict[str, dict[str, CellText]]()
    known |= {row[1:]: row for row in form.rows if is_spare(row)}
    for row in rows:
        if is_rule(row) or row == headings:
            continue
        padded = [*row, *[BLANK] * len(headings)]
        label, padded = padded[side], with_merged(padded, top, side)
        names = _rows_named(known, label)
        line = {column: padded[position] for column, position in positions.items()}
        if not names:
            if (label or any(line.values())) and not is_total([label]) and not _is_caption(label, line):
                hint, at = did_you_mean(label, list(form.rows)), label.at or next(filter(None, row)).at
                faults.add("", f"the chart has no row {quote(label)}{hint}", at)
        elif extra := next(filter(None, row[len(headings) :]), None):
            problem = (
                "it has more cells than there are headings; put quotation marks round any text that has "
                "a comma"
            )
            faults.add(f"row {names[0]}", problem, extra.at)
        elif twice := [name for name in names if lines.setdefault(name, line) != line]:
            faults.add(f"row {twice[0]}", "it is given twice", label.at)
        if len(faults.found) > MOST_ABOVE:
            faults.refuse_any()
    return {(name, column): text for name, line in lines.items() for column, text in line.items()}


def _rows_named(known: Mapping[str, str], label: str) -> list[str]:
    """Returns the chart's rows that a label names: one, or several for a span of rolls such as 7-8."""
    if heading_key(label) in known:
        return [known[heading_key(label)]]
    spanned = rolls_in(label)
    rolls = [] if spanned.or_less or spanned.or_more else [str(roll) for roll in spanned.named]
    return [known[roll] for roll in rolls] if set(rolls) <= known.keys() else []


def _is_caption(label: str, line: Mapping[str, str]) -> bool:
    """Whether a row only heads the rolls below it, as a printed table's "Die roll" does."""
    return not any(line.values()) and bool(re.search(r"\b(die|dice|roll|2d6)\b", label, re.IGNORECASE))


def _has_line_numbers(rows: Rows, side: int) -> bool:
    return side >= 0 and any(is_spare(row[side]) for row in rows if row[side:])


def _without_headings(form: ChartForm, candidates: Sequence[Rows], faults: Faults) -> dict[Cell, CellText]:
    headings = [form.corner, *form.columns]
    for rows in sorted(
        candidates,
        key=lambda rows: -sum(heading_key(row[0]) in map(heading_key, form.rows) for row in rows if row),
    ):
        filled = [row for row in rows if not is_rule(row)]
        if is_spare(headings[-1]) and (labelled := _labelled(form, filled)):
            return _under_headings(form, headings, labelled, faults)
        if filled and is_spare(form.rows[0]) and all(1 < len(row) <= len(form.columns) for row in filled):
            return _under_headings(form, headings, _numbered(form, filled), faults)
        if filled and all(len(row) == len(headings) for row in filled):
            return _under_headings(form, headings, filled, faults)
        if len(rows) == len(form.rows) and all(len(row) == len(form.columns) for row in rows):
            return dict(zip(form.cells, (cell for row in rows for cell in row), strict=True))
    size = f"{counted(len(form.rows), 'row')} of {counted(len(form.columns), 'cell')}"
    raise BadInput("", f"give the headings {listed(headings)}, or exactly {size}")
