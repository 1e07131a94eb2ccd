"""Sheets from an xlsx workbook, and back. openpyxl parses with defusedxml, so no entity is expanded."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import closing
from datetime import date, datetime, time, timedelta
from typing import Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from assistant.core.errors import BadInput
from assistant.importers.sheets.cells import (
    BLANK,
    FORMULA,
    MOST_ROWS,
    TOO_MANY_ROWS,
    UNCALCULATED,
    CellText,
    Worksheet,
    tidy_cell,
)

LARGEST_UNPACKED = 20 * 2**20
MOST_PARTS, MOST_WORKSHEETS, MOST_COLUMNS = 2000, 50, 256
MOST_FILLED = 200_000
MOST_VISITS = 3_000_000  # rows and cells, with the empty ones that a workbook lists for their format
SAVE_AS = "save it as xlsx or CSV"
_CELL_END = re.compile(rb"</(?:\w{1,20}:)?c>")
_TEXT = "@"  # the number format


def worksheets(data: bytes) -> list[Worksheet]:
    """Reads the worksheets that are not hidden, with each formula's saved value."""
    try:
        _check_archive(data)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of features that openpyxl would drop on saving
            return _read(data)
    except BadInput:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part happens to raise
        raise BadInput("", f"this workbook is damaged; open it in a spreadsheet and {SAVE_AS}") from None


def _check_archive(data: bytes) -> None:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts, names = archive.infolist(), set(archive.namelist())
        if len(parts) > MOST_PARTS or sum(part.file_size for part in parts) > LARGEST_UNPACKED:
            raise BadInput("", f"the limit for a workbook is 20 MB unpacked, in {MOST_PARTS:,} parts")
        # Counting their end tags is far quicker than parsing them.
        if sum(len(_CELL_END.findall(_unpacked(archive, part))) for part in parts) > MOST_FILLED:
            raise BadInput("", f"the limit for a workbook is {MOST_FILLED:,} filled cells")
    if "content.xml" in names:
        raise BadInput("", f"this is an OpenDocument file (.ods); {SAVE_AS}")
    if not any(re.fullmatch(r"xl/workbook[0-9]*\.xml", name) for name in names):
        raise BadInput("", f"this is not an xlsx workbook; if it is a spreadsheet, {SAVE_AS}")


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as file:
        return file.read(part.file_size)  # and no more, if its stated size is false


def _cells(data: bytes, saved_values: bool) -> Iterator[tuple[str, int, int, Any]]:
    """Yields the worksheet's name, the row, the column and the cell, for each cell that is filled."""
    book = load_workbook(io.BytesIO(data), read_only=True, data_only=saved_values, keep_links=False)
    visits = 0
    with closing(book):
        if len(book.worksheets) > MOST_WORKSHEETS:
            raise BadInput("", f"the limit for a workbook is {MOST_WORKSHEETS} worksheets")
        for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
            sheet.reset_dimensions()  # the size that a worksheet declares is often wrong
            for row, cells in enumerate(sheet.iter_rows()):
                if (visits := visits + 1 + len(cells)) > MOST_VISITS:
                    raise BadInput("", f"the limit for a workbook is {MOST_VISITS:,} cells, even empty ones")
                for column, cell in enumerate(cells):
                    if cell.value is None and cell.data_type != "str":  # which is a formula's empty text
                        continue
                    if row >= MOST_ROWS or column >= MOST_COLUMNS:
                        raise BadInput("", f"{TOO_MANY_ROWS} of {MOST_COLUMNS} columns")
                    yield sheet.title, row, column, cell


def _read(data: bytes) -> list[Worksheet]:
    found = {(name, row, column): cell for name, row, column, cell in _cells(data, saved_values=False)}
    if formulas := {place for place, cell in found.items() if cell.data_type == "f"}:
        saved = {(name, row, column): cell for name, row, column, cell in _cells(data, saved_values=True)}
        found |= {place: saved.get(place) for place in formulas}
    sheets: dict[str, list[list[CellText]]] = {name: [] for name, _, _ in found}
    for (name, row, column), cell in found.items():
        rows = sheets[name]
        rows += ([] for _ in range(row + 1 - len(rows)))
        rows[row] += [BLANK] * (column - len(rows[row]))
        rows[row].append(_cell_text(cell, row, column, name if len(sheets) > 1 else ""))
    if not sheets:
        raise BadInput("", "it is empty")
    return [Worksheet(_squared(rows), name) for name, rows in sheets.items()]


def _squared(rows: list[list[CellText]]) -> list[list[CellText]]:
    width = max(map(len, rows))
    return [row and row + [BLANK] * (width - len(row)) for row in rows]


def _cell_text(cell: Any, row: int, column: int, worksheet: str) -> CellText:
    if cell is None:
        return tidy_cell(UNCALCULATED, row, column, worksheet)
    value, style = cell.value, cell.number_format or ""
    is_bracketed = type(value) in (int, float) and value < 0 and bool(re.search(r";[^;]*(?<!_)\(", style))
    made = tidy_cell(
        f"({_text(-value, style)})" if is_bracketed else _text(value, style), row, column, worksheet
    )
    if made:
        made.is_bracketed, made.is_date = is_bracketed, isinstance(value, date | time | timedelta)
    return made


def _text(value: object, style: str) -> str:
    match value:
        case None:
            return ""
        case float():
            return f"{value:.15g}"  # a spreadsheet's own precision
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}"
        case datetime() if value.year <= 1904 and value.time() != time():
            return _text(value.time(), style)
        case time():
            return _text(datetime.combine(date.min, value) - datetime.min, style)
        case date():
            return f"{value:%Y-%m-%d}" if "d" in style.lower() else f"{value:%b-%y}"
    return ILLEGAL_CHARACTERS_RE.sub(" ", str(value).replace("_x000D_", " "))


def as_xlsx(title: str, rows: Sequence[Sequence[str]]) -> bytes:
    """Writes a workbook of text cells, so that nothing becomes a date or a formula, or loses its zeros."""
    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title, sheet.freeze_panes = re.sub(r"[\\/*?:\[\]]", " ", title)[:31], "B2"
    for column in range(len(rows[0])):
        style = sheet.column_dimensions[get_column_letter(column + 1)]
        style.number_format = _TEXT
        style.width = min(40, max(8, *(len(row[column]) + 3 for row in rows)))
    for place, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if text:
                # Reading takes one apostrophe off, as from a CSV export that was saved as a workbook.
                guard = "'" if text.startswith("'") and FORMULA.match(text) else ""
                cell = sheet.cell(place, column, guard + ILLEGAL_CHARACTERS_RE.sub(" ", text))
                cell.data_type, cell.number_format = "s", _TEXT
    for heading in sheet[1]:
        heading.font = Font(bold=True)
    saved = io.BytesIO()
    book.save(saved)
    return saved.getvalue()
