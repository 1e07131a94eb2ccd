"""Sheets from an xlsx, xls or ods workbook."""

import io
import pickle
import re
import subprocess
import sys
import zipfile
from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from itertools import islice, product
from pathlib import Path
from typing import Any

from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import (
    BLANK,
    MOST_COLUMNS,
    MOST_ROWS,
    TOO_MANY_ROWS,
    UNCALCULATED,
    CellText,
    Merge,
    Worksheet,
    tidy_cell,
)
from assistant.importers.sheets.workbook.layout import Place, ods_merges, ods_reach, xlsx_formats, xlsx_reach

LARGEST_UNPACKED = 20 * 2**20
MOST_PARTS, MOST_WORKSHEETS, MOST_FILLED = 2000, 50, 200_000
_LIMITS = MOST_WORKSHEETS, MOST_ROWS, MOST_COLUMNS, MOST_FILLED
SECONDS = 60
SAVE_AS = "save it as xlsx or CSV"
_REFUSALS = {
    "damaged": f"this workbook is damaged; open it in a spreadsheet and {SAVE_AS}",
    "filled": f"the limit for a workbook is {MOST_FILLED:,} filled cells",
    "password": "this workbook has a password; save a copy without one",
    "size": f"{TOO_MANY_ROWS} of {MOST_COLUMNS} columns",
    "unmeasured": f"an xls workbook, or one with a password, needs the main edition; or else {SAVE_AS}",
    "worksheets": f"the limit for a workbook is {MOST_WORKSHEETS} worksheets",
}
_CELL_END = re.compile(rb"</(?:\w{1,20}:)?c>")
# Excel's two built-in formats for percentages, or one of the user's own.
_PERCENT_STYLE = re.compile(rb'numFmtId="(9|10)"|%(&quot;)?"')
_FORMULA_START = re.compile(rb"<(?:\w{1,20}:)?f[ >/]")
_ODS_CONTENT = "content.xml"


@dataclass
class _Contents:
    """What one worksheet holds."""

    values: dict[Place, object]
    merges: list[tuple[Place, Place]]  # each range's first and last cells
    formats: dict[Place, str] = field(default_factory=dict)


def worksheets(data: bytes) -> list[Worksheet]:
    """Reads the worksheets that are not hidden, with each formula's saved value."""
    try:
        found = {name: contents for name, contents in _read(data).items() if contents.values}
    except BadInput:
        raise
    except Exception:  # the libraries let through whatever a damaged part happens to raise
        raise BadInput("", _REFUSALS["damaged"]) from None
    if not found:
        raise BadInput("", "it is empty")
    return [Worksheet(_rows(each, name if len(found) > 1 else ""), name) for name, each in found.items()]


def _read(data: bytes) -> dict[str, _Contents]:
    parts = _parts(data) if data.startswith(b"PK") else {}
    is_ods = _ODS_CONTENT in parts
    found = _saved_values(data, parts)
    if is_ods:
        for name, first, last in ods_merges(parts[_ODS_CONTENT]):
            if name in found:
                found[name].merges.append((first, last))
    elif "xl/workbook.xml" in parts and (
        any(map(_FORMULA_START.search, parts.values()))
        or _PERCENT_STYLE.search(parts.get("xl/styles.xml", b""))
        or any(_format_matters(value) for each in found.values() for value in each.values.values())
    ):
        for name, place, style, is_formula in xlsx_formats(data):
            found[name].formats[place] = style
            if is_formula:
                found[name].values.setdefault(place, UNCALCULATED)
    return found


def _format_matters(value: object) -> bool:
    return isinstance(value, date) or (isinstance(value, int | float) and value < 0)


def _saved_values(data: bytes, parts: dict[str, bytes]) -> dict[str, _Contents]:
    has_merges = _ODS_CONTENT not in parts
    try:
        found = _read_apart(data, has_merges)
    except OSError:  # the pocket edition can start no process
        found = _read_here(data, has_merges, parts)
    if isinstance(found, str):
        raise BadInput("", _REFUSALS[found])
    return {name: _Contents(*contents) for name, contents in found.items()}


def _read_apart(data: bytes, has_merges: bool) -> Any:
    """Returns what `saved_values.read` does, from a process whose end would harm nothing."""
    program = Path(__file__).with_name("saved_values.py")
    command = [sys.executable, "-P", str(program), *map(str, (int(has_merges), *_LIMITS))]
    done = subprocess.run(command, input=data, capture_output=True, timeout=SECONDS, check=False)
    if done.returncode:
        return "size" if re.search(rb"Cell limit exceeded|memory allocation", done.stderr) else "damaged"
    return pickle.loads(done.stdout)


def _read_here(data: bytes, has_merges: bool, parts: dict[str, bytes]) -> Any:
    """Returns what `saved_values.read` does, if the workbook is first measured and found small."""
    from assistant.importers.sheets.workbook.saved_values import read

    if _ODS_CONTENT in parts:
        places = ods_reach(parts[_ODS_CONTENT])
    elif "xl/workbook.xml" in parts:
        places = (place for part in parts.values() for place in xlsx_reach(part))
    else:
        return "unmeasured"
    if any(row >= MOST_ROWS or column >= MOST_COLUMNS for row, column in places):
        return "size"
    try:
        return read(data, has_merges, *_LIMITS)
    except BaseException:  # a panic in the library is no `Exception`
        return "damaged"


def _parts(data: bytes) -> dict[str, bytes]:
    """Unpacks a zipped workbook, and refuses one that is past a limit."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        listed = archive.infolist()
        if len(listed) > MOST_PARTS or sum(part.file_size for part in listed) > LARGEST_UNPACKED:
            raise BadInput("", f"the limit for a workbook is 20 MB unpacked, in {MOST_PARTS:,} parts")
        parts = {part.filename: _unpacked(archive, part) for part in listed}
    if not any(re.fullmatch(r"xl/workbook[0-9]*\.(xml|bin)|content\.xml", name) for name in parts):
        raise BadInput("", f"this is not an xlsx, xls or ods workbook; if it is a spreadsheet, {SAVE_AS}")
    # Counting their end tags is far quicker than parsing them.
    if sum(len(_CELL_END.findall(part)) for part in parts.values()) > MOST_FILLED:
        raise BadInput("", _REFUSALS["filled"])
    if any(b"<!ENTITY" in part for name, part in parts.items() if name.endswith(".xml")):
        raise BadInput("", _REFUSALS["damaged"])
    return parts


def _unpacked(archive: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    with archive.open(part) as file:
        return file.read(part.file_size)  # and no more, if its stated size is false


def _rows(contents: _Contents, worksheet: str) -> list[list[CellText]]:
    height, width = (max(each) + 1 for each in zip(*contents.values, strict=True))
    rows: list[list[CellText]] = [[] for _ in range(height)]
    for (row, column), value in contents.values.items():
        rows[row] = rows[row] or [BLANK] * width
        rows[row][column] = _cell_text(value, contents.formats.get((row, column)), row, column, worksheet)
    covered = (
        (row, column, (top, left))
        for (top, left), (bottom, right) in contents.merges
        if (top, left) in contents.values
        for row, column in product(range(top, min(bottom + 1, height)), range(left, min(right + 1, width)))
    )
    for row, column, (top, left) in islice(covered, MOST_ROWS * MOST_WORKSHEETS):
        if rows[row] and not rows[row][column]:
            rows[row][column] = cell = CellText()
            cell.merge = Merge(top, left, rows[top][left])
    return rows


def _cell_text(value: object, style: str | None, row: int, column: int, worksheet: str) -> CellText:
    """Writes a value as its cell shows it. `style` is its number format, if that is known."""
    text, is_bracketed = _text(value, style or "d"), False
    if isinstance(value, int | float) and value < 0 and re.search(r";[^;]*(?<!_)\(", style or ""):
        text, is_bracketed = f"({text.removeprefix('-')})", True
    if made := tidy_cell(text, row, column, worksheet):
        made.is_bracketed, made.is_date = is_bracketed, isinstance(value, date | time | timedelta)
    return made


def _text(value: object, style: str) -> str:
    match value:
        case int() | float() if style.endswith(("\\%", '"%"')):  # only the sign is added
            return f"{value:.15g}%"
        case int() | float() if style.endswith("%"):
            return f"{100 * value:.15g}%"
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
