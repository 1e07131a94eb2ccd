"""Finds a table in a paste or a sheet when its headings are not known beforehand."""

from collections import Counter
from collections.abc import Sequence

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import BLANK, CellText, Worksheet, is_rule, tidy_cell, with_merged
from assistant.core.sheets.text import readings

Rows = list[list[CellText]]
NO_TABLE = "no table was found; it needs a line of headings, and under it a line for each roll"


def pasted_table(text: str) -> Rows:
    """Returns the table in a paste. Its cells may be parted by spaces alone, as when copied from a PDF."""
    sheets = readings(text)
    if not any(_size(sheet.rows) for sheet in sheets):
        lines = enumerate(text.splitlines())
        words = [[tidy_cell(word, row, at) for at, word in enumerate(line.split())] for row, line in lines]
        sheets = [*sheets, Worksheet(words)]
    return next(iter(tables_in(sheets).values()))


def tables_in(sheets: Sequence[Worksheet]) -> dict[str, Rows]:
    """Returns each worksheet's table by its name, the largest first. The readings of a text give one."""
    found: dict[str, Rows] = {}
    for sheet in sorted(sheets, key=lambda sheet: -_size(sheet.rows)):
        if sheet.fault and not found:
            raise BadInput("", sheet.fault)
        if not sheet.fault and sheet.name not in found and _size(sheet.rows):
            found[sheet.name] = _table(sheet.rows)
    if not found:
        raise BadInput("", NO_TABLE)
    return found


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, row))


def _usual_width(rows: Sequence[Sequence[str]]) -> tuple[int, int]:
    """Returns the number of filled cells that makes up most of the sheet, and how many rows have it."""
    widths = Counter(width for row in rows if (width := _filled(row)) > 1 and not is_rule(row))
    return max(widths.items(), key=lambda each: each[0] * each[1], default=(0, 0))


def _size(rows: Sequence[Sequence[str]]) -> int:
    """Returns how many cells are in rows of the usual width, or 0 if there are not two rows of cells."""
    width, count = _usual_width(rows)
    return width * count if sum(_filled(row) > 1 for row in rows) > 1 else 0


def _table(sheet: Sequence[Sequence[CellText]]) -> Rows:
    """Returns the rows, all of one length, without the title, the notes and the margins around them."""
    least = max(2, _usual_width(sheet)[0] // 2)
    full = [at for at, row in enumerate(sheet) if _filled(row) >= least and not is_rule(row)]
    if not full:
        raise BadInput("", NO_TABLE)
    # A short row that starts with a figure is a roll whose cells are missing, and not a note.
    rolls = [at for at, row in enumerate(sheet) if _filled(row) > 1 and _starts_with_figure(row)]
    top, bottom = full[0], max(full[-1:] + rolls[-1:])
    body = [with_merged(row, top, 0) for row in sheet[top + 1 : bottom + 1] if not is_rule(row)]
    headings = list(sheet[top])
    if body and headings[0] and all(len(row) == len(headings) + 1 and row[-1] for row in body):
        headings.insert(0, BLANK)  # a paste has lost its empty corner
    rows = [headings, *body]
    used = sorted({at for row in rows for at, cell in enumerate(row) if cell})
    return [[row[at] if at < len(row) else BLANK for at in used] for row in rows]


def _starts_with_figure(row: Sequence[str]) -> bool:
    return next(filter(None, row)).lstrip("-+−<>≤≥= ")[:1].isdigit()
