"""A chart's cells from a sheet, with what a spreadsheet made into dates put back where that is certain."""

from collections.abc import Mapping
from contextlib import suppress

from assistant.core.charts import Cell, ChartForm, Odds, Words, cell_name, date_figures, whole_number
from assistant.core.errors import BadInput, quote
from assistant.core.sheets.cells import AS_TEXT, MADE_A_DATE, CellText, Faults, check_has_value
from assistant.core.sheets.headings import keep_rising
from assistant.core.words import listed


def tidied(form: ChartForm, cells: Mapping[Cell, CellText], faults: Faults) -> dict[Cell, str]:
    meanings: dict[Cell, set[str]] = {}
    for cell in (cell for cell in form.cells if cells.get(cell)):
        with faults.at(cell_name(cell), cells[cell].at):
            meanings[cell] = _meanings(form, cell, cells[cell])
    for row in form.rows:
        if form.by_row.get(row) == Odds(rising=True):
            keep_rising([meanings[row, column] for column in form.columns if (row, column) in meanings])
    for cell, either in meanings.items():
        if len(either) > 1:
            text, which = cells[cell], listed(sorted(either), "or")
            cause = "a spreadsheet may have made it" + (" negative" if text.is_bracketed else " a date")
            faults.add(cell_name(cell), f"{quote(text)} could be {which}: {cause}, so {AS_TEXT}", text.at)
    faults.refuse_any()
    return {cell: either.pop() for cell, either in meanings.items()}


def _meanings(form: ChartForm, cell: Cell, text: CellText) -> set[str]:
    """Returns everything that may have been typed in the cell, tidied. There is at least one."""
    check_has_value(text)
    is_words, figures = isinstance(form.content(cell), Words), date_figures(text)
    if text.is_bracketed and not is_words:
        return _readable(form, cell, [text, f"-{text.strip('()')}"]) or {form.read(cell, text)}
    if text.is_date and is_words:
        raise BadInput("", f"{MADE_A_DATE}, {quote(text)}; {AS_TEXT}")
    if figures and (text.is_date or not _readable(form, cell, [text])):
        typed = [f"{one}{mark}{other}" for one, other in (figures, figures[::-1]) for mark in "-/"]
        if found := _readable(form, cell, typed):
            return found
        raise BadInput("", f"{MADE_A_DATE}, {quote(text)}; {AS_TEXT}")
    number = whole_number(text)  # for a cell with its own notation, which may not know 2E+00
    return _readable(form, cell, [text]) or {
        form.read(cell, str(number) if number is not None and "E" in text.upper() else text)
    }


def _readable(form: ChartForm, cell: Cell, texts: list[str]) -> set[str]:
    found = set()
    for text in texts:
        with suppress(BadInput):
            found.add(form.read(cell, text))
    return found
