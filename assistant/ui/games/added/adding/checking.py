"""Passes a table from a sheet to the grid, and from the grid to the reader of tables."""

import re
from collections.abc import Sequence
from contextlib import suppress

from assistant.core.dice import Dice
from assistant.core.errors import BadInput
from assistant.core.sheets.cells import Worksheet, address, tidy_cell
from assistant.core.sheets.headings import rolls_in
from assistant.games.added.tables import RollTable, lines_in

Texts = Sequence[Sequence[str]]  # a table's rows, the headings first
Place = tuple[int, int]  # a row and a column, counted from 0 with the headings
CORNER = "roll"


class CellRefused(BadInput):
    """A fault in one cell of the grid."""

    place: Place


def rows_in(given: str | Sequence[Worksheet]) -> Texts:
    """Returns the table in a paste or in a file's sheets. One with faults comes as it is, to be mended."""
    with suppress(BadInput):
        return rows_of(RollTable.read(given))
    return [[*map(str, line)] for line in lines_in(given)]


def rows_of(table: RollTable) -> Texts:
    return [(CORNER, *table.columns), *table.written]


def in_use(texts: Texts) -> tuple[list[int], list[int]]:
    """Returns the rows and the columns that are not empty, without those of the headings."""
    return (
        [row for row in range(1, len(texts)) if any(texts[row])],
        [column for column in range(1, len(texts[0])) if any(row[column] for row in texts)],
    )


def read_grid(texts: Texts, dice: Dice, method: str | None) -> RollTable:
    """Returns the grid's table. Raises `BadInput`, which is a `CellRefused` if one cell is at fault."""
    rows, columns = in_use(texts)
    # The reader would pass over a line with no heading as a title or a note, but here every line counts.
    for column in columns or [1]:
        if not "".join(texts[0][column : column + 1]):
            raise _refused((0, column), "this column needs a heading")
    for row in rows:
        if not rolls_in(texts[row][0]).named:
            problem = "this row must begin with a roll such as 7, 2-4 or 12+; if it is no roll, remove it"
            raise _refused((row, 0), problem)
    cells = [
        [tidy_cell(texts[row][column] if row or column else CORNER, row, column) for column in (0, *columns)]
        for row in (0, *rows)
    ]
    try:
        table = RollTable.read([Worksheet(cells)])
        if method:
            table.check_columns(method)
        table.check_dice(dice)
    except BadInput as error:
        places = {address(row, column): (row, column) for row in (0, *rows) for column in (0, *columns)}
        found = re.fullmatch(r"(.*) \(cell (\w+)\)", str(error))
        if not (found and found[2] in places):
            raise
        problem = found[1].replace('give method = "differential"', "tap Difference below")
        raise _refused(places[found[2]], problem) from None
    return table


def _refused(place: Place, problem: str) -> CellRefused:
    error = CellRefused("", problem)
    error.place = place
    return error
