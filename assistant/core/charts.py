"""A chart printed only on a game's map or cards: its headings, and the cells that the owner enters."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from assistant.core.errors import BadInput, in_field, quote
from assistant.core.values import LONGEST_REASON
from assistant.core.words import listed

Cell = tuple[str, str]  # a row's heading and a column's
_DASHES = str.maketrans("−–—", "---")


@dataclass(frozen=True)
class Numbers:
    least: int
    most: int

    def read(self, text: str) -> str:
        """As printed or as a spreadsheet writes it: 7, +7, (7), 7.0."""
        found = re.fullmatch(r"\(? ?([-+]?) ?([0-9]{1,9})(?:[.,]0{1,2})? ?\)?", text.translate(_DASHES))
        if not (found and self.least <= int(found[1] + found[2]) <= self.most):
            raise BadInput("", f"must be a whole number from {self.least} to {self.most}, not {quote(text)}")
        return str(int(found[1] + found[2]))


@dataclass(frozen=True)
class Codes:
    codes: tuple[str, ...]

    def read(self, text: str) -> str:
        for code in self.codes:
            if code.casefold().replace(" ", "") == text.translate(_DASHES).casefold().replace(" ", ""):
                return code
        raise BadInput("", f"must be {listed(self.codes, 'or')}, not {quote(text)}")


@dataclass(frozen=True)
class Words:
    def read(self, text: str) -> str:
        return text


@dataclass(frozen=True, eq=False)
class ChartForm:
    id: str
    title: str
    rule: str
    about: str  # where it is printed, and what happens without it
    corner: str  # the heading over the rows' headings
    rows: tuple[str, ...]
    columns: Mapping[str, Numbers | Codes | Words]
    stand_ins: Mapping[Cell, str] = field(default_factory=dict)  # used until the owner enters the cell

    @property
    def cells(self) -> list[Cell]:
        return [(row, column) for row in self.rows for column in self.columns]

    def read(self, cell: Cell, typed: str) -> str:
        """The cell's text, tidied. An empty one is not entered."""
        text = " ".join(typed.split())
        with in_field(cell_name(cell)):
            if len(text) > LONGEST_REASON:
                raise BadInput("", f"the limit is {LONGEST_REASON} characters")
            return text and self.columns[cell[1]].read(text)


def cell_name(cell: Cell) -> str:
    return f"row {cell[0]}, column {cell[1]}"


@dataclass(frozen=True, eq=False)
class Chart:
    form: ChartForm
    entered: Mapping[Cell, str] = field(default_factory=dict)

    def text(self, row: str, column: str) -> str | None:
        return self.entered.get((row, column)) or self.form.stand_ins.get((row, column))

    def number(self, row: str, column: str) -> int | None:
        text = self.text(row, column)
        return None if text is None else int(text)

    @property
    def missing(self) -> list[Cell]:
        return [cell for cell in self.form.cells if self.text(*cell) is None]
