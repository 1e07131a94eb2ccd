"""The saved values in a workbook: xlsx, xls or ods. Where it can, this file runs as a program of its own.

python-calamine holds a worksheet as one block of memory, and ends its process if a damaged size asks for
too much. The program takes the workbook on standard input, and writes a pickle of what `read` returns.
"""

import io
import pickle
import sys
from contextlib import suppress
from typing import Any

from python_calamine import CalamineWorkbook, CellError, PasswordError, SheetTypeEnum, SheetVisibleEnum

MOST_MEMORY = 2**30


def read(
    data: bytes, has_merges: bool, most_sheets: int, most_rows: int, most_columns: int, most: int
) -> Any:
    """Returns each visible worksheet's values by row and column, and its merged ranges, by its name.

    If the workbook is refused, returns one word for the cause instead.
    """
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    except PasswordError:
        return "password"
    worksheets = [each for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
    if len(worksheets) > most_sheets:
        return "worksheets"
    found = {}
    for name in (each.name for each in worksheets if each.visible == SheetVisibleEnum.Visible):
        sheet = book.get_sheet_by_name(name, load_merged_cells=has_merges)
        if sheet.end and (sheet.end[0] >= most_rows or sheet.end[1] >= most_columns):
            return "size"
        rows = sheet.to_python(skip_empty_area=False, preserve_errors=True, empty_as_none=True)
        values = {
            (row, column): value.value if isinstance(value, CellError) else value
            for row, line in enumerate(rows)
            for column, value in enumerate(line)
            if value is not None
        }
        if (most := most - len(values)) < 0:
            return "filled"
        found[name] = (values, sheet.merged_cell_ranges if has_merges else [])
    return found


if __name__ == "__main__":
    with suppress(ImportError, ValueError, OSError):  # not every system can limit it
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    has_merges, *limits = map(int, sys.argv[1:])
    pickle.dump(read(sys.stdin.buffer.read(), bool(has_merges), *limits), sys.stdout.buffer)
