"""Rows of cells, from a paste or a CSV file as people really save it, and back."""

import csv
import io
import re
from collections.abc import Iterable, Iterator

from assistant.core.errors import BadInput

LARGEST_SHEET = 2**20  # bytes
TOO_LARGE = "the limit for a sheet is 1 MB"
_FORMULA = re.compile(r"'*[=+\-@]")
_NUMBER = re.compile(r"-?[0-9]+(\.[0-9]+)?")


def readings(text: str) -> Iterator[list[list[str]]]:
    """The rows under each separator in turn, for the caller to keep the one that shows its headings."""
    if len(text) > LARGEST_SHEET:
        raise BadInput("", TOO_LARGE)
    if "\0" in text:
        raise BadInput("", "this is not text; save the sheet as CSV")
    text = re.sub(r"\Asep=.\s*?[\r\n]+", "", text.lstrip("\ufeff"))  # Excel's hint
    for separator in "\t;,|":
        try:
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
        except csv.Error as error:
            raise BadInput("", f"this is not a sheet ({error})") from None
        yield [[_unguarded(cell.strip()) for cell in row] for row in rows]


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """With a byte-order mark, without which Excel misreads UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_guarded(str(cell)) for cell in row] for row in rows)
    return "\ufeff" + text.getvalue()


def _guarded(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running text as a formula."""
    return f"'{cell}" if _FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell


def _unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell
