"""Cities, counters, terrain and charts, from a CSV file, a workbook or a paste."""

from assistant.core.sheets.text import LARGEST_SHEET, TOO_LARGE, as_csv

__all__ = ["LARGEST_SHEET", "TOO_LARGE", "as_csv"]
