"""What python-calamine does not tell: xlsx formats and formulas, ods merges, and how far cells reach."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import closing
from functools import reduce
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook

from assistant.core.sheets.cells import MOST_COLUMNS, MOST_ROWS

Place = tuple[int, int]  # a row and a column, counted from 0
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ADDRESS = re.compile(
    rb"""<(?:\w{1,20}:)?c\b[^<>]{0,200}?\sr=["']([A-Za-z]{1,9})(\d{1,20})["'][^<>]{0,200}(?<!/)>"""
)


def xlsx_formats(data: bytes) -> Iterator[tuple[str, Place, str, bool]]:
    """Yields each filled cell's worksheet, place and number format, and whether it is a formula."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # of features that openpyxl would drop on saving
        with closing(load_workbook(io.BytesIO(data), read_only=True, keep_links=False)) as book:
            for sheet in (each for each in book.worksheets if each.sheet_state == "visible"):
                for row, cells in enumerate(sheet.iter_rows(max_row=MOST_ROWS, max_col=MOST_COLUMNS)):
                    for column, cell in enumerate(cells):
                        if cell.value is not None:
                            yield sheet.title, (row, column), cell.number_format or "", cell.data_type == "f"


def ods_merges(content: bytes) -> Iterator[tuple[str, Place, Place]]:
    """Yields each merged range's worksheet, first cell and last cell, from an ods file's content.xml."""
    for name, (row, column), _, cell in _ods_cells(content):
        last = (row + _count(cell, "rows-spanned") - 1, column + _count(cell, "columns-spanned") - 1)
        if last != (row, column):
            yield name, (row, column), last


def ods_reach(content: bytes) -> Iterator[Place]:
    """Yields the last place of each run of filled cells, from an ods file's content.xml."""
    for _, _, last, cell in _ods_cells(content):
        if len(cell) or any(name.endswith(("value", "value-type", "formula")) for name in cell.attrib):
            yield last


def xlsx_reach(part: bytes) -> Iterator[Place]:
    """Yields the place of each cell in a part of an xlsx file, but for those that are plainly empty."""
    for letters, digits in _ADDRESS.findall(part):
        column = reduce(lambda so_far, letter: 26 * so_far + letter - ord("A") + 1, letters.upper(), 0)
        yield int(digits) - 1, column - 1


def _ods_cells(content: bytes) -> Iterator[tuple[str, Place, Place, Element]]:
    """Yields each cell's worksheet, the first and last places that it is repeated in, and its element."""
    for table in fromstring(content).iter(f"{_TABLE}table"):
        row = 0
        for line in table.iter(f"{_TABLE}table-row"):
            column, rows = 0, _count(line, "rows-repeated")
            for cell in line:
                columns = _count(cell, "columns-repeated")
                yield (
                    table.get(f"{_TABLE}name", ""),
                    (row, column),
                    (row + rows - 1, column + columns - 1),
                    cell,
                )
                column += columns
            row += rows


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
