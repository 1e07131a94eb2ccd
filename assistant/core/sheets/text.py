"""Sheets from a paste or a CSV file as people really save it, and back."""

import csv
import io
import re
from collections.abc import Iterable
from dataclasses import replace

from assistant.core.errors import BadInput
from assistant.core.files import encoding_of
from assistant.core.sheets.cells import FORMULA, MOST_ROWS, TOO_MANY_ROWS, Worksheet, tidy_cell

LARGEST_SHEET = 2**20  # bytes
TOO_LARGE = "the limit for a sheet is 1 MB"
NOT_TEXT = "this is not text; save the sheet as CSV or xlsx"
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x1f\ud800-\udfff]")
# A fixed-width export's padding and DOS's end mark, which would make the file look like no text at all.
_FILLER = re.compile(rb"(?<=[^\0]{2})\0+(?=[\t;,\r\n])|(?<!\0)\x1a\Z")
_NUMBER = re.compile(r"-[1-9][0-9]{0,8}")
_MARKDOWN_RULE = re.compile(r"\A([^|]*\|.*\n)(?=.*\|)[ \t|]*+:?-[-:| \t]*$", re.MULTILINE)  # under headings
_MARKED_UP = re.compile(r"(?<![^|\n]) *+(\*\*|`)([^|*`\n]+)\1 *+(?![^|\n])")  # a cell in bold, or as code
_END = "\x01"  # which a quotation mark that is never closed swallows


def text_sheets(data: bytes) -> list[Worksheet]:
    """Returns the `readings` of a text file, each with the file's encoding."""
    if len(data) > LARGEST_SHEET:
        raise BadInput("", TOO_LARGE)
    try:
        encoding = encoding_of(_FILLER.sub(lambda found: b" " * len(found[0]), data))
        text = data.decode(encoding)
    except (LookupError, UnicodeError):
        raise BadInput("", NOT_TEXT) from None
    name = "ASCII" if text.isascii() and not encoding.upper().startswith("UTF") else encoding
    return [replace(sheet, encoding=name) for sheet in readings(text)]


def encoding_remarks(sheets: list[Worksheet]) -> list[str]:
    """Names a text file's encoding, for a preview. Says what to do if it is one that has to be guessed."""
    if not (name := sheets[0].encoding.upper().removesuffix("-SIG")):
        return []
    if name.startswith(("UTF", "ASCII")):
        return [f"The text is read as {name}"]
    return [f"The text is read as {sheets[0].encoding}; if a letter is wrong, save the file as UTF-8"]


def readings(text: str) -> list[Worksheet]:
    """Splits the text by each separator that it may use. The caller keeps the one with its headings."""
    if len(text) > LARGEST_SHEET:
        raise BadInput("", TOO_LARGE)
    text = text.lstrip("\ufeff").removesuffix("\x1a")  # DOS ends a file so
    text = re.sub(r"(?<!\0)\0+(?=[\t;,\r\n])", "", text)  # the padding of a fixed-width export
    if _CONTROL.search(text):
        raise BadInput("", NOT_TEXT)
    text = re.sub(r"\r\r\n|\r\n|[\r\x85\u2028\u2029]", "\n", text)
    text = re.sub(r'\A"?sep=."?[ ,;\t]*\n', "", text, flags=re.IGNORECASE)  # Excel's hint
    if not text.strip():
        raise BadInput("", "it is empty")
    text, is_markdown = _MARKDOWN_RULE.subn(r"\1", text)
    if is_markdown:
        text = _MARKED_UP.sub(r"\2", text)
    return [_split(text.rstrip("\n"), each) for each in [each for each in "\t;,|" if each in text] or ","]


def _split(text: str, separator: str) -> Worksheet:
    lines = csv.reader(io.StringIO(f"{text}\n{_END}"), delimiter=separator, skipinitialspace=True)
    try:
        *rows, last = lines
    except csv.Error as error:
        raise BadInput("", f"this is not a sheet ({error})") from None
    if any(map(any, rows[MOST_ROWS:])):
        raise BadInput("", TOO_MANY_ROWS)
    cells = [
        [tidy_cell(cell, row, column) for column, cell in enumerate(line)]
        for row, line in enumerate(rows[:MOST_ROWS])
    ]
    return Worksheet(
        cells, fault="" if last == [_END] else f"row {len(rows) + 1}: a quotation mark is not closed"
    )


def plain_csv(rows: Iterable[Iterable[object]], line_end: str = "\n") -> str:
    text = io.StringIO()
    csv.writer(text, lineterminator=line_end).writerows([_guarded(str(cell)) for cell in row] for row in rows)
    return text.getvalue()


def as_csv(rows: Iterable[Iterable[object]]) -> str:
    """Writes rows as CSV with a byte-order mark, without which Excel misreads UTF-8."""
    return "\ufeff" + plain_csv(rows, "\r\n")


def printed_csv(rows: Iterable[Iterable[str]]) -> str:
    """Writes a printed table, leaving bare the results that only look like a formula: -, +1 and -/2R."""
    text = io.StringIO()
    bare = re.compile(r"-|[-+][0-9]+|-/[-\w]+").fullmatch
    csv.writer(text, lineterminator="\n").writerows(
        [c if bare(c) else _guarded(c) for c in row] for row in rows
    )
    return text.getvalue()


def _guarded(cell: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would run as a formula."""
    return f"'{cell}" if FORMULA.match(cell) and not _NUMBER.fullmatch(cell) else cell
