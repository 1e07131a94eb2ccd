"""A file's sheets. Its kind is told by what it holds, since names are often wrong."""

from pathlib import Path

from assistant.core.errors import BadInput
from assistant.core.sheets.cells import Worksheet
from assistant.core.sheets.text import text_sheets

LARGEST_FILE = 10 * 2**20
FILE_TOO_LARGE = "the limit is 10 MB for a workbook, and 1 MB for a CSV file"


def sheets_in(path: Path) -> list[Worksheet]:
    try:
        with path.open("rb") as file:
            return sheets_of(file.read(LARGEST_FILE + 1))
    except OSError as error:
        cause = "it is a folder" if path.is_dir() else (error.strerror or "it cannot be read").lower()
        raise BadInput("", cause) from None


def sheets_of(data: bytes) -> list[Worksheet]:
    if len(data) > LARGEST_FILE:
        raise BadInput("", FILE_TOO_LARGE)
    if data.startswith((b"PK\3\4", b"PK\5\6", b"\xd0\xcf\x11\xe0")):  # xlsx or ods, and xls
        from assistant.importers.sheets.workbook import worksheets  # openpyxl is slow to import

        return worksheets(data)
    return text_sheets(data)
