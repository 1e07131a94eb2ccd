"""Reading and writing workbooks."""

from assistant.importers.sheets.workbook.reading import worksheets
from assistant.importers.sheets.workbook.writing import as_xlsx

__all__ = ["as_xlsx", "worksheets"]
