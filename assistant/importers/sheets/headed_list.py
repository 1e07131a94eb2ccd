"""A list under headings: finding the headings, and reading each row's cells by them."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

from assistant.core.errors import BadInput, quote
from assistant.core.sheets.cells import (
    BLANK,
    MOST_ABOVE,
    CellText,
    Faults,
    Worksheet,
    address,
    check_has_value,
    is_rule,
    is_total,
    with_merged,
    word,
)
from assistant.core.words import counted, listed
from assistant.importers.sheets import values

T = TypeVar("T")
ESTIMATE = "our estimate"  # a template's column, which is never read


@dataclass(frozen=True, eq=False)
class Headings:
    """The columns that a list may have, and those that it must."""

    columns: Mapping[str, str]  # each column with its other names, with commas between
    needed: Sequence[Sequence[str]]  # the list must have one column of each group
    keys: Sequence[str] = ("hex",)  # a row that fills one of these columns is no total, whatever its name

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return values.spellings(self.columns, self.columns)

    def found_in(self, row: Sequence[str]) -> dict[str, list[int]]:
        """Returns where each column is in this row. Its own name outranks another of its names."""
        own: dict[str, list[int]] = {}
        other: dict[str, list[int]] = {}
        for place, cell in enumerate(row):
            if column := self._spellings.get(word(cell)) or self._spellings.get(word(cell.partition("(")[0])):
                (own if word(cell) == column else other).setdefault(column, []).append(place)
        return other | own

    def missing(self, found: Collection[str]) -> list[str]:
        return [either[0] for either in self.needed if not any(each in found for each in either)]


@dataclass(eq=False)
class ListRow:
    """One row of a list. A cell that cannot be read is noted among the faults, and reads as None."""

    cells: Mapping[str, CellText]
    places: Mapping[str, int]
    row: int
    worksheet: str
    faults: Faults
    is_sound: bool = True

    def __str__(self) -> str:
        return f"row {self.row + 1}" + (f" of {self.worksheet}" if self.worksheet else "")

    def __getitem__(self, column: str) -> CellText:
        return self.cells.get(column, BLANK)

    def read(self, column: str, reader: Callable[[CellText], T], *, is_text: bool = False) -> T | None:
        cell = self[column]
        try:
            check_has_value(cell)
            return None if not cell or (values.is_unknown(cell) and not is_text) else reader(cell)
        except BadInput as error:
            self.blame(column, error.problem)
            return None

    def blame(self, column: str, problem: str) -> None:
        self.is_sound = False
        if column in self.places:
            cell = address(self.row, self.places[column], self.worksheet)
            self.faults.add(f"row {self.row + 1}, column {column}", problem, cell)
        else:
            self.faults.add(str(self), f"{column}: {problem}" if column else problem)


class HeadedList:
    """The rows of every worksheet that has the headings."""

    def __init__(self, sheets: Sequence[Worksheet], headings: Headings) -> None:
        self.faults, self.remarks = Faults(), list[str]()
        self.columns: set[str] = set()
        self._headings, self._is_one_of_many = headings, len({sheet.name for sheet in sheets}) > 1
        self._firsts: dict[object, tuple[ListRow, dict[str, Any]]] = {}
        tops = sorted(((self._top(sheet), sheet) for sheet in sheets), key=lambda each: each[0][:2])
        self._tops = [(top, sheet) for (missing, _, top), sheet in tops if not missing]
        if not self._tops:
            raise self._no_headings(tops[0][1], tops[0][0][2])
        self._tops = self._tops if self._is_one_of_many else self._tops[:1]
        self._tops.sort(key=lambda each: sheets.index(each[1]))
        if unread := [quote(sheet.name) for (missing, _, _), sheet in tops if missing and sheet.name]:
            self.remarks.append(f"Not read, because the headings are missing: the worksheet {listed(unread)}")

    def _top(self, sheet: Worksheet) -> tuple[int, int, int]:
        """Finds the row most like the headings.

        Returns how many it lacks, how many it has (negated), and its index.
        """
        found = [self._headings.found_in(row) for row in sheet.rows[:MOST_ABOVE]] or [{}]
        lacking = [len(self._headings.missing(each)) for each in found]
        top = min(range(len(found)), key=lambda row: (lacking[row], lacking[row] and -len(found[row])))
        return lacking[top], -len(found[top]), top

    def _no_headings(self, sheet: Worksheet, top: int) -> BadInput:
        found = self._headings.found_in(sheet.rows[top]) if sheet.rows else {}
        missing = self._headings.missing(found)
        if len(missing) == len(self._headings.needed):
            return BadInput("", sheet.fault or f"no row has the headings {listed(missing)}")
        what = "column" if len(missing) == 1 else "columns"
        return BadInput("", f"the headings in row {top + 1} lack the {what} {listed(missing)}")

    def __iter__(self) -> Iterator[ListRow]:
        is_empty = True
        for record in self._records():
            is_empty = False
            yield record
        if is_empty and not self.faults.found:
            raise BadInput("", "there is nothing under its headings")

    def _records(self) -> Iterator[ListRow]:
        for top, sheet in self._tops:
            if sheet.fault:
                raise BadInput("", sheet.fault)
            heads, worksheet = sheet.rows[top], sheet.name if self._is_one_of_many else ""
            places = self._places(heads)
            for number, row in enumerate(sheet.rows[top + 1 :], top + 1):
                if is_rule(row) or row == heads:
                    continue
                filled = with_merged(row, top)
                cells = {column: filled[place] for column, place in places.items() if place < len(row)}
                record = ListRow(cells, places, number, worksheet, self.faults)
                if is_total(row) and not any(
                    record[each] and not is_total([record[each]]) for each in self._headings.keys
                ):
                    self.remarks.append(f"Not read: the total in {record}")
                elif any(row[len(heads) :]):
                    record.blame(
                        "",
                        "it has more cells than there are headings; put quotation marks round any "
                        "text that has a comma",
                    )
                elif any(row[place] for place in places.values() if place < len(row)):
                    yield record

    def _places(self, heads: Sequence[CellText]) -> dict[str, int]:
        places = {}
        for column, (first, *more) in self._headings.found_in(heads).items():
            if more:
                cells = listed(heads[place].at for place in (first, *more[:2]))
                raise BadInput("", f"the column {column} is given twice (cells {cells})")
            places[column] = first
        self.columns |= places.keys()
        extras = [quote(cell) for at, cell in enumerate(heads) if at not in places.values() and cell]
        if extras := [each for each in extras if each != quote(ESTIMATE)]:
            self.remarks.append(f"Not read: {counted(len(extras), 'other column')}, {listed(extras[:8])}")
        return places

    def merge(self, key: object, subject: str, record: ListRow, facts: dict[str, Any]) -> bool:
        """Returns whether this is the first row on its subject.

        A later row that agrees adds to the first's facts.
        """
        first, known = self._firsts.setdefault(key, (record, facts))
        if first is record:
            return True
        for column, value in facts.items():
            if known.get(column) is None:
                known[column] = value
            elif value is not None and value != known[column]:
                record.blame(column, f"{subject} is also in {first}, with {values.shown(known[column])}")
                return False
        self.remarks.append(f"Listed twice and imported once: {subject}, in {first} and {record}")
        return False
