"""What python-calamine does not tell: an xlsx cell's number format and formula, and merged cells in ods."""

import io
import warnings
from collections.abc import Iterator
from contextlib import closing
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring
from openpyxl import load_workbook

from assistant.importers.sheets.cells import MOST_COLUMNS, MOST_ROWS

Place = tuple[int, int]  # a row and a column, counted from 0
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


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
    for table in fromstring(content).iter(f"{_TABLE}table"):
        row = 0
        for line in table.iter(f"{_TABLE}table-row"):
            column = 0
            for cell in line:
                last = (row + _count(cell, "rows-spanned") - 1, column + _count(cell, "columns-spanned") - 1)
                if last != (row, column):
                    yield table.get(f"{_TABLE}name", ""), (row, column), last
                column += _count(cell, "columns-repeated")
            row += _count(line, "rows-repeated")


def _count(element: Element, what: str) -> int:
    return int(element.get(f"{_TABLE}number-{what}", 1))
