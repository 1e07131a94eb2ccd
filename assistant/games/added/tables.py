"""A table of a rules file: CSV with a line of headings, and a line for each roll or span of rolls."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise, zip_longest

from assistant.core.charts import Odds, dashed, date_figures
from assistant.core.dice import Dice
from assistant.core.errors import BadInput, quote
from assistant.core.sheets.cells import (
    AS_TEXT,
    BLANK,
    MADE_A_DATE,
    CellText,
    Worksheet,
    check_has_value,
    is_rule,
    is_total,
    tidy_cell,
    with_merged,
)
from assistant.core.sheets.headings import Rolls, keep_rising, rolls_in
from assistant.core.sheets.text import readings
from assistant.core.values import LONGEST_NAME
from assistant.core.words import counted, listed
from assistant.wargame.results_table import nearest_row

MOST_COLUMNS, MOST_ROWS = 40, 60
Line = list[CellText]


def least_of(heading: str, method: str) -> Fraction:
    """Returns the least ratio, or the least difference, that reaches a column. Raises `BadInput`."""
    if method != "odds":
        if differences := rolls_in(heading.replace("±0", "0")).named:
            return Fraction(differences[0])
        raise BadInput("", f"must be a difference such as -2, 0 or +3, not {quote(heading)}")
    text = re.sub(r"^(≤|≥|<=|>=|<) ?| ?(\+|-|or (more|less))$", "", dashed(heading).lower())
    ratio = _ratio(re.sub(r"(?<=[0-9]) ?½", ".5", text))
    is_below = ratio and re.match("<(?!=)", heading)
    return Fraction(1, 1 // ratio + 1) if is_below else ratio  # <1:2 begins at 1:3


def has_no_floor(heading: str) -> bool:
    """Returns whether a heading, such as ≤1:3 or "1:3 or less", names everything below it too."""
    return bool(re.search(r"^[≤<]|(-|or less)$", dashed(heading).lower()))


def _ratio(odds: str) -> Fraction:
    percent = r"[0-9]{1,4}(?:[.,][0-9]{1,2})?"
    if found := re.fullmatch(f"({percent})(?: ?%? ?(?:-|to) ?{percent})? ?%", odds):  # 150% or 150-199%
        return Fraction(found[1].replace(",", ".")) / 100
    figure = r"([1-9][0-9]?(?:[.,][0-9]{1,2})?)"
    if found := re.fullmatch(f"{figure} ?(?:[-:/]|to) ?{figure}", odds):  # which may be 1.5:1
        return Fraction(found[1].replace(",", ".")) / Fraction(found[2].replace(",", "."))
    return Fraction(Odds().read(odds).replace(":", "/"))


def check_rising(headings: Sequence[str], method: str) -> None:
    """Raises `BadInput`, which names the heading, unless each is higher than the one on its left."""
    least = []
    for heading in headings:
        try:
            least.append(least_of(heading, method))
        except BadInput as error:
            is_difference = method == "odds" and rolls_in(heading).named
            hint = '; if it is a difference, give method = "differential"' if is_difference else ""
            raise _fault(f"column {heading}", error.problem + hint, heading) from None
        if least[1:] and least[-1] <= least[-2]:
            problem = f"the columns must rise from left to right, and it follows {headings[len(least) - 2]}"
            raise _fault(f"column {heading}", problem, heading)


@dataclass(frozen=True, eq=False)
class RollTable:
    columns: tuple[str, ...]  # the headings, as written
    written: tuple[tuple[str, ...], ...]  # each row as written, with its heading first, from the least roll
    rows: dict[int, tuple[str, ...]]  # by roll, from the least to the greatest with no gap
    cells: tuple[tuple[str, ...], ...] = ()  # the columns' headings and the rows', which know their addresses

    @classmethod
    def read(cls, given: str | Sequence[Worksheet]) -> "RollTable":
        """Reads a table from its text, or from a file's sheets. Raises `BadInput`, which names the cell."""
        (_, *top), *body = lines_in(given)
        columns = _headings(top)
        written = [_row(line, columns) for line in body]
        for end, beside in (written[:2], written[:-3:-1]) if written[1:] else ():
            if end[0] == "00" and 99 in rolls_in(beside[0]).named:  # so it is not the 0 of 0 to 99
                end[0] = _put_back("100", end[0])
        written.sort(key=lambda row: rolls_in(row[0]).named[0])
        plain = tuple(tuple(map(str, row)) for row in written)
        side = tuple(row[0] for row in written)
        rows = {roll: plain[place][1:] for roll, place in _places(side).items()}
        return cls(tuple(map(str, columns)), plain, rows, (tuple(columns), side))

    @property
    def results(self) -> tuple[str, ...]:
        """The different results in the table, in the order in which they first occur."""
        return tuple(dict.fromkeys(cell for row in self.rows.values() for cell in row))

    def row_for(self, total: int) -> int:
        return nearest_row(self.rows, total)

    def least(self, method: str) -> tuple[Fraction, ...]:
        """Returns the least ratio, or the least difference, of each column. Raises `BadInput`."""
        return tuple(least_of(heading, method) for heading in self.columns)

    def check_columns(self, method: str) -> None:
        """Raises `BadInput` unless the headings are odds, or differences, that rise from left to right."""
        check_rising(self.cells[0], method)

    def check_dice(self, dice: Dice) -> None:
        """Raises `BadInput` if the dice can show a roll that has no row.

        A modified roll may pass the table's end. A bare one may only if the heading says so, as 12+ does.
        """
        first, last = self.cells[1][0], self.cells[1][-1]
        for roll, end, is_open, opened in (
            (min(dice.faces[0], min(self.rows)), first, rolls_in(first).or_less, f"≤{min(self.rows)}"),
            (max(dice.faces[-1], max(self.rows)), last, rolls_in(last).or_more, f"{max(self.rows)}+"),
        ):
            if roll not in self.rows and not is_open:
                problem = f"the dice can show {roll}, which has no row; add one, or head this row {opened}"
                raise _fault(f"row {end}", problem, end)


def _fault(place: str, problem: str, cell: str) -> BadInput:
    at = getattr(cell, "at", "")
    return BadInput("", f"{place[: 2 * LONGEST_NAME]}: {problem}" + (f" (cell {at})" if at else ""))


def _put_back(text: str, cell: CellText) -> CellText:
    """Returns what was typed in a cell, with that cell's address."""
    typed = CellText(text)
    typed.at = cell.at
    return typed


def _rolls(heading: str) -> Rolls:
    """Returns the rolls of a heading, which a spreadsheet may have made a date: 2-Apr was 2-4."""
    figures = date_figures(heading)
    return rolls_in(f"{min(figures)}-{max(figures)}" if figures else heading)


def _is_odds(heading: str) -> bool:
    with suppress(BadInput):
        return bool(date_figures(heading) or least_of(heading, "odds"))
    return False


def _is_headed(line: Line) -> bool:
    """Whether a line has cells after a roll, or after odds."""
    first, *rest = [cell for cell in line if cell] or [BLANK]
    return bool(rest and (_rolls(first).named or _is_odds(first)))


def _trimmed(line: Sequence[CellText]) -> Line:
    return list(line[: max((place + 1 for place, cell in enumerate(line) if cell), default=0)])


def _best_sheet(given: object) -> Worksheet:
    """Returns the worksheet, or the text split by the separator, that has the most rows of a table."""
    if isinstance(given, str):
        sheets = readings(given)
    elif isinstance(given, list | tuple) and given and all(isinstance(each, Worksheet) for each in given):
        sheets = list(given)
    else:
        raise BadInput("", f'must be the lines of a table between """ and """, not {quote(given)}')
    sheet = max(sheets, key=lambda each: sum(_is_headed(list(row)) for row in each.rows[: 5 * MOST_ROWS]))
    if sheet.fault:
        raise BadInput("", sheet.fault)
    if all(len(row) < 2 for row in sheet.rows):  # only spaces part its cells, as in a copy from a PDF
        words = (enumerate("".join(row).split()) for row in sheet.rows)
        return Worksheet([[tidy_cell(each, y, x) for x, each in row] for y, row in enumerate(words)])
    return sheet


def lines_in(given: object) -> list[Line]:
    """Returns the line of headings and then each roll's, without any title, margin or note."""
    rows = _best_sheet(given).rows
    lines = {y: _trimmed(row) for y, row in enumerate(rows) if not (is_rule(row) or is_total(row))}
    lines = {y: line for y, line in lines.items() if _is_part(line)}
    margin = min((next(x for x, cell in enumerate(line) if cell) for line in lines.values()), default=0)
    first = next((y for y, line in lines.items() if _is_headed(line) and line[margin]), len(rows))
    top = max((y for y in lines if y < first), key=lambda y: len(lines[y]), default=first)
    body = [_trimmed(with_merged(rows[y], top, margin))[margin:] for y in lines if y > top]
    if not (body := [line for line in body if line != lines[top][margin:]]):
        raise BadInput("", "a table needs a line of headings, and under it a line for each roll")
    headings = lines[top][margin:]
    if top == first:
        if len(body[0]) <= len(headings):
            raise _fault(f"row {headings[0]}", "the columns' headings must stand above it", headings[0])
        headings = [BLANK, *headings]  # a paste has lost its empty corner
    table = [headings, *body]
    if max(len(table), *map(len, table)) <= MOST_ROWS + 1 and _is_turned(table):
        table = [_trimmed(line) for line in zip_longest(*table, fillvalue=BLANK)]
    if len(table) > MOST_ROWS + 1 or len(table[0]) > MOST_COLUMNS + 1:
        raise BadInput("", f"the limit for a table is {MOST_ROWS} rows and {MOST_COLUMNS} columns")
    return table


def _is_part(line: Line) -> bool:
    """Whether a line is a part of the table, and not a title or a note."""
    first, *rest = (cell for cell in line if cell)
    is_roll = re.match(r"[-+≤≥<>]?[0-9]+(?![0-9]*(\.[0-9]|[a-z]))", dashed(first)) and len(line) == 1
    return bool(rest or is_roll or _rolls(first).named)


def _is_turned(table: list[Line]) -> bool:
    """Whether the rolls run along the top, and the columns' headings down the side."""
    top, side = table[0][1:], [line[0] for line in table[1:]]
    if not (top and all(_rolls(each).named for each in top)):
        return False
    others = [each for each in side if not _rolls(each).named]
    signed = [any(each.startswith("+") for each in line) for line in (top, side)]  # as differences are
    rolls = {roll for each in top for roll in _rolls(each).named}
    has_no_gap = len(rolls) > max(rolls) - min(rolls)  # as rolls have
    return others == side or any(map(_is_odds, others)) or (signed == [False, True] and has_no_gap)


def _headings(top: Line) -> Line:
    """Returns the columns' headings, with the odds that a spreadsheet made dates or times put back."""
    meanings = [_odds_meant(cell) for cell in top]
    keep_rising([each for each in meanings if each])
    headings: Line = []
    for place, (cell, either) in enumerate(zip(top, meanings, strict=True), 1):
        if not cell:
            raise _fault(f"column {place}", "it has no heading", cell)
        is_damaged = either and (date_figures(cell) or re.search(r"^0|:0|m$", cell.lower()))
        if is_damaged and len(either) > 1:
            problem = f"it could be {listed(sorted(either), 'or')}: {MADE_A_DATE}, so {AS_TEXT}"
            raise _fault(f"column {cell}", problem, cell)
        heading = _put_back(min(either), cell) if is_damaged else cell
        _check_text(heading, f"column {place}")
        if heading in headings:
            raise _fault(f"column {heading}", "it is given twice", heading)
        headings.append(heading)
    if not headings:
        raise BadInput("", "a table needs a column of results beside its rolls")
    return headings


def _odds_meant(heading: str) -> set[str]:
    if (figures := date_figures(heading)) and all(figures) and " " not in heading.removesuffix(" 00:00:00"):
        return {f"{one}:{other}" for one, other in (figures, figures[::-1])}
    with suppress(BadInput):
        return {Odds().read(heading.removesuffix("+"))}
    return set()


def _check_text(cell: CellText, place: str) -> None:
    try:
        check_has_value(cell)
        if len(cell) > LONGEST_NAME:
            raise BadInput("", f"the limit is {LONGEST_NAME} characters")
        if cell.is_date or (date_figures(cell) and " " not in cell.removesuffix(" 00:00:00")):
            raise BadInput("", f"{MADE_A_DATE}, {quote(cell)}; {AS_TEXT}")
    except BadInput as error:
        raise _fault(place, error.problem, cell) from None


def _row(line: Line, columns: Line) -> Line:
    """Returns a roll's heading and its result in each column."""
    label, *cells = line or [BLANK]
    if not (rolls := _rolls(label).named):
        problem = "it must begin with a roll such as 7, 2-4, ≤2 or 12+"
        raise _fault(f"row {quote(label)}", problem, next(filter(None, line), BLANK))
    if date_figures(label):
        label = _put_back(f"{rolls[0]}-{rolls[-1]}", label)
    elif re.fullmatch(r"-?[0-9]+[.,]0+|.*[0-9][eE].*", label):  # 7.0 or 7E+00
        label = _put_back(str(rolls[0]), label)
    if extra := next(filter(None, cells[len(columns) :]), None):
        problem = f"it has {counted(len(cells), 'result')} for {counted(len(columns), 'column')}"
        raise _fault(f"row {label}", f"{problem}; {quote(extra)} has no heading", extra)
    for column, cell in zip_longest(columns, cells, fillvalue=BLANK):
        if not cell:
            problem = "it has no result; write - if nothing happens"
            raise _fault(f"row {label}, column {column}", problem, _meeting(label, column))
        _check_text(cell, f"row {label}, column {column}")
    return [label, *(CellText(re.sub(r"^(-?[0-9]+)\.0+$", r"\1", dashed(cell))) for cell in cells)]


def _meeting(label: CellText, column: CellText) -> CellText:
    """Returns the empty cell where a roll's line meets a column, with its address."""
    (row_x, row_y), (column_x, column_y) = (
        re.split(r"(?=(?<![0-9])[0-9]+$)", each.at or "A1")[:2] for each in (label, column)
    )
    cell = CellText()
    cell.at = row_x + column_y if int(column_y) > int(row_y) else column_x + row_y  # it may be turned
    return cell


def _places(side: Sequence[CellText]) -> dict[int, int]:
    """Returns the place of each roll's row among the rows, which are in order of their least rolls."""
    places: dict[int, int] = {}
    for place, label in enumerate(side):
        rolls = rolls_in(label)
        if (rolls.or_less and place > 0) or (rolls.or_more and place < len(side) - 1):
            raise _fault(f"row {label}", "it takes in rolls that have rows of their own", label)
        for roll in rolls.named:
            if places.setdefault(roll, place) != place:
                raise _fault(f"row {label}", f"the roll {roll} is also in row {side[places[roll]]}", label)
    for lower, higher in pairwise(sorted(places)):
        if higher > lower + 1:
            label = side[places[higher]]
            raise _fault(f"row {label}", f"the roll {lower + 1} is missing before it", label)
    return dict(sorted(places.items()))
