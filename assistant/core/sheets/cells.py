"""A sheet of cells that know where they stand, and the faults found in them."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from assistant.core.errors import BadInput
from assistant.core.words import counted, plain

MOST_ROWS, MOST_COLUMNS = 20_000, 256
TOO_MANY_ROWS = f"the limit for a sheet is {MOST_ROWS:,} rows"
MOST_ABOVE = 200  # rows of title and notes, over the headings
MOST_TOLD = 5  # the most faults that one refusal lists

FORMULA = re.compile(r"'*[=+\-@]")
MADE_A_DATE = "a spreadsheet has made it a date"
AS_TEXT = "format the column as text and type it again"
UNCALCULATED = "#UNCALCULATED!"
_ERROR = re.compile(r"#(N/A|NAME\?|[A-Z/0]{3,12}!)|#{3,}|Err:5[0-9]{2}")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\u00ad"))


class CellText(str):
    """A cell's text."""

    at = ""  # its address, such as C4
    is_date = False  # whether a workbook holds it as a date, whatever was typed
    is_bracketed = False  # a workbook holds -7 and shows (7)
    merge: "Merge | None" = None  # for an empty cell that a workbook has merged into another


class Merge(NamedTuple):
    """The first cell of a merged range, which holds its value."""

    row: int
    column: int
    text: CellText


def with_merged(row: Sequence[CellText], top: int, left: int | None = None) -> list[CellText]:
    """Fills a row's merged cells from ranges that start below the row `top`, so that no heading spreads.

    A value spreads down its own column, and also across if it starts to the right of the column `left`.
    """
    return [
        merge.text
        if (merge := cell.merge)
        and merge.row > top
        and (merge.column == column or (left is not None and merge.column > left))
        else cell
        for column, cell in enumerate(row)
    ]


@dataclass(frozen=True, eq=False)
class Worksheet:
    """The rows of one worksheet, or of a text when it is split by one separator."""

    rows: Sequence[Sequence[CellText]]
    name: str = ""  # empty for a text
    fault: str = ""  # why it cannot be read, which is told only if it is the one that is chosen
    encoding: str = ""  # of a text file


BLANK = CellText()


def address(row: int, column: int, worksheet: str = "") -> str:
    """Returns a cell's address, such as C4, from a row and a column counted from 0."""
    letters = ""
    while column >= 0:
        letters, column = chr(ord("A") + column % 26) + letters, column // 26 - 1
    return f"{worksheet}{'!' if worksheet else ''}{letters}{row + 1}"


def tidy_cell(text: str, row: int, column: int, worksheet: str = "") -> CellText:
    """Returns a cell's text on one line, without the apostrophe or the ="…" that kept it text."""
    if "Ã" in text:  # UTF-8 that a spreadsheet opened as Windows-1252, and saved so
        with suppress(UnicodeError):
            text = text.encode("cp1252").decode()
    text = text and " ".join(unicodedata.normalize("NFC", text.translate(_INVISIBLE)).split())
    if not text:
        return BLANK
    cell = CellText(text[1:] if text.startswith("'") and FORMULA.match(text) else text)
    if found := re.fullmatch(r"""="([0-9]+)"|'([0-9]+)""", text):
        cell = CellText(found[1] or found[2])
    cell.at = address(row, column, worksheet)
    return cell


@lru_cache(maxsize=4096)
def word(text: str) -> str:
    """Returns a heading or a term without its case, accents or punctuation."""
    return " ".join(re.findall(r"[^\W_]+", plain(text).replace(".", "")))


def is_rule(row: Sequence[str]) -> bool:
    """Whether a row is blank, a comment, a code fence, or the line under a typed table's headings."""
    filled = [cell for cell in row if cell]
    return all(re.fullmatch(r"[-=:+ ]{3,}", cell) for cell in filled) or filled[0].startswith(("# ", "```"))


def is_total(row: Sequence[str]) -> bool:
    return bool(
        re.fullmatch(
            r"(grand |sub ?)?totals?|summe|sum|gesamt(summe|ergebnis)?|totale",
            word(next(filter(None, row), "")),
        )
    )


def check_has_value(text: str) -> None:
    if text == UNCALCULATED:
        raise BadInput("", "its formula has no saved value; open the workbook in a spreadsheet and save it")
    if _ERROR.fullmatch(text):
        raise BadInput("", f"the spreadsheet shows {text} in place of a value")


class Faults:
    """Gathers the faults of a sheet, so that one refusal tells of several."""

    def __init__(self) -> None:
        self.found: list[str] = []

    @contextmanager
    def at(self, place: str, cell: str = "") -> Iterator[None]:
        try:
            yield
        except BadInput as error:
            self.add(place, error.problem, cell)

    def add(self, place: str, problem: str, cell: str = "") -> None:
        self.found.append(f"{place}{': ' if place else ''}{problem}{f' (cell {cell})' if cell else ''}")

    def refuse_any(self) -> None:
        if self.found:
            more = len(self.found) - MOST_TOLD
            rest = [f"and {counted(more, 'more fault')}"] if more > 0 else []
            raise BadInput("", "; ".join([*self.found[:MOST_TOLD], *rest]))
