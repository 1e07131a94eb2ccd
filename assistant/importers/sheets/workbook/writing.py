"""An xlsx workbook of one sheet, as a template or an export."""

import io
import re
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from assistant.core.sheets.cells import FORMULA

_TEXT = "@"  # the number format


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
