"""A chart as CSV text, and back."""

from assistant.core.sheets.text import as_csv, readings
from assistant.importers.sheets.chart_sheet import chart_rows, read_sheets


def chart_csv(chart):
    return as_csv(chart_rows(chart))


def read_chart(form, text):
    return read_sheets(form, readings(text))
