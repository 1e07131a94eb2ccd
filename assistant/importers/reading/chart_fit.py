"""Fits a printed table to a chart: which printed row and column holds each of the chart's cells."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import groupby

from assistant.core.charts import Cell, ChartForm, Content
from assistant.core.errors import BadInput
from assistant.core.sheets.headings import rolls_in
from assistant.importers.sheets.chart_sheet import heading_key, is_spare

Texts = Sequence[Sequence[str]]
Place = tuple[int, int]  # a printed row and column, counted from 0 with the headings
NEXT = "the next free one"  # what a line can be, among a chart's spare rows or columns
_MOST_MARGINS = 2  # printed columns that may stand before the rows' headings


@dataclass
class Line:
    """A printed row or column."""

    name: str  # such as "row 3"
    heading: str
    cells: Sequence[str]
    choices: tuple[str, ...]  # the chart's headings that it could have
    fills: tuple[str, ...] = ()  # those that it has; none if it is left out
    is_settled: bool = False  # if not, the owner should say or confirm what it is


@dataclass(frozen=True)
class Fit:
    places: Mapping[Cell, tuple[Place, ...]]  # several, where sub-columns make up one cell
    lines: Sequence[Line]


def fit(form: ChartForm, texts: Texts, chosen: Mapping[str, str] | None = None) -> Fit:
    """Fits the table, as it stands or with its rows as columns, whichever gives more cells that can be read.

    `chosen` is the owner's word on some lines, by their names: a heading of the chart, or "" to leave it out.
    """

    def score(layout: tuple[bool, int]) -> tuple[int, int]:
        found = _fit(form, texts, *layout, {})
        good = sum(_allows(form.content(cell), joined(texts, at)) for cell, at in found.places.items())
        return good, sum(line.is_settled for line in found.lines)

    sides = [-1] if is_spare(form.rows[0]) else range(_MOST_MARGINS + 1)
    layouts = [(is_turned, side) for is_turned in (False, True) for side in sides]
    possible = [each for each in layouts if each[1] < len(texts if each[0] else texts[0])]
    return _fit(form, texts, *max(possible, key=score), chosen or {})


def joined(texts: Texts, places: Sequence[Place]) -> str:
    """Returns the print at these places as one text. What spans several of them is given once."""
    return " ".join(text for text, _ in groupby(texts[row][column] for row, column in places) if text)


def _fit(form: ChartForm, texts: Texts, is_turned: bool, side: int, chosen: Mapping[str, str]) -> Fit:
    """`side` is the column of the rows' headings, or -1 if the chart's rows have none."""
    grid = list(zip(*texts, strict=True)) if is_turned else texts
    row_word, column_word = ("column", "row") if is_turned else ("row", "column")
    rows = {
        at: Line(f"{row_word} {at + 1}", row[side] if side >= 0 else "", row[side + 1 :], _choices(form.rows))
        for at, row in enumerate(grid)
    }
    _spread_headings(list(rows.values()), form.rows)
    _name(list(rows.values()), form.rows)
    top = next((at for at, row in rows.items() if row.fills), 1) if side >= 0 else 1
    columns = {}  # without those that are empty, or that repeat the rows' headings
    for at in range(side + 1, len(grid[0])):
        above, cells = [row[at] for row in grid[:top]], [row[at] for row in grid[top:]]
        if any(row[at] not in ("", rows[down].heading) for down, row in enumerate(grid) if down >= top):
            named = [each for each in above if _named(each, tuple(form.columns))[1]]
            heading = named[-1] if named else " ".join(filter(None, above))
            columns[at] = Line(f"{column_word} {at + 1}", heading, cells, _choices(tuple(form.columns)))
    _name(list(columns.values()), tuple(form.columns))
    _guess_columns(form, list(columns.values()))
    _name_top_rows(form, [rows[at] for at in range(top)], list(rows.values()))
    for lines, headings in ((rows, form.rows), (columns, tuple(form.columns))):
        _settle(list(lines.values()), headings, chosen)

    places: dict[Cell, tuple[Place, ...]] = {}
    for down, row in rows.items():
        for across, column in columns.items():
            for cell in ((one, other) for one in row.fills for other in column.fills):
                places[cell] = (*places.get(cell, ()), (across, down) if is_turned else (down, across))
    lines_with_print = [line for line in (*rows.values(), *columns.values()) if any(line.cells)]
    return Fit({cell: places[cell] for cell in form.cells if cell in places}, lines_with_print)


def _choices(headings: tuple[str, ...]) -> tuple[str, ...]:
    return (NEXT,) if is_spare(headings[0]) else headings


def _allows(content: Content, text: str) -> bool:
    try:
        return bool(text and content.read(text))
    except BadInput:
        return False


def _suits(content: Content, line: Line) -> bool:
    return 2 * sum(_allows(content, text) for text in line.cells) > sum(map(bool, line.cells))


def _numbers(heading: str) -> Sequence[int]:
    """Returns the rolls that a heading such as 7-8, "2, 3", "1 or less" or 11+ stands for."""
    named, or_less, or_more = rolls_in(heading.replace(" ", ""))
    if named and named[-1] > 99:  # no chart has such a roll, so it is misread
        return ()
    return range(named[0] + 1) if or_less else range(named[0], 100) if or_more else named


def _named(printed: str, headings: tuple[str, ...]) -> tuple[tuple[str, ...], bool]:
    """Returns the chart's headings that a printed one stands for, and whether that is certain."""
    known = {heading_key(each): each for each in headings if not is_spare(each)}
    if numbers := {*map(str, _numbers(printed))}:  # 5 is also the heading "Turn 5"
        return tuple(each for key, each in known.items() if key.removeprefix("turn ") in numbers), True
    key = heading_key(printed.rstrip(".:*"))
    if not re.search("[a-z]", key):
        return (), False
    if same := [each for other, each in known.items() if other.replace(" ", "") == key.replace(" ", "")]:
        return (same[0],), True
    if len(key) > 2 and len(begun := [each for other, each in known.items() if other.startswith(key)]) == 1:
        return (begun[0],), True
    if len(parts := re.split(r"\s*(?:[,/&]|\band\b|\bor\b)\s*", printed)) > 1:
        each_part = [_named(part, headings) for part in parts]
        if found := tuple(dict.fromkeys(each for names, _ in each_part for each in names)):
            return found, all(is_sure for _, is_sure in each_part)
    figures = re.findall("[0-9]+", key)  # a heading with other figures is another, however like it looks
    near = [other for other in known if re.findall("[0-9]+", other) == figures]
    inside = sorted((other for other in near if f" {other} " in f" {key} "), key=len)
    return tuple(known[each] for each in inside[-1:] or get_close_matches(key, near, 1, 0.75)), False


def _spread_headings(lines: Sequence[Line], headings: tuple[str, ...]) -> None:
    """Gives a heading that stands over several sub-columns, such as a month over three, to each of them."""
    named = [at for at, line in enumerate(lines) if _named(line.heading, headings)[0]]
    if len(named) < 2 or (size := named[1] - named[0]) < 2:
        return
    start = len(lines) - size * len(named)
    groups = [lines[at : at + size] for at in range(start, len(lines), size)] if start >= 0 else []
    if all(sum(bool(line.heading) for line in group) == 1 for group in groups):
        for group in groups:
            heading = "".join(line.heading for line in group)
            for line in group:
                line.heading = heading


def _name(lines: Sequence[Line], headings: tuple[str, ...]) -> None:
    """Names the lines by their headings. A chart's heading goes to the surest line, or else the first."""
    runs = [
        (_named(printed, headings), list(run)) for printed, run in groupby(lines, lambda line: line.heading)
    ]
    taken: set[str] = set()
    for (names, is_sure), run in sorted(runs, key=lambda each: not each[0][1]):
        free = tuple(each for each in names if each not in taken)
        taken.update(free)
        for line in run[:1] if _numbers(run[0].heading) else run:
            line.fills, line.is_settled = free, is_sure and bool(free) and free == names
    if is_spare(headings[0]):
        for line in lines:
            line.fills, line.is_settled = (NEXT,) * any(line.cells), True


def _guess_columns(form: ChartForm, columns: Sequence[Line]) -> None:
    """Names the columns that their headings do not: by what only one of them holds, or else in order."""
    unnamed = [line for line in columns if not line.fills]
    free = {
        name: kind for name, kind in form.columns.items() if all(name not in each.fills for each in columns)
    }
    for name, kind in list(free.items()):
        suited = [line for line in unnamed if _suits(kind, line)]
        if len(suited) == 1 and list(free.values()).count(kind) == 1:
            suited[0].fills = (name,)
            unnamed.remove(suited[0])
            del free[name]
    if len(free) == len(unnamed):
        for line, name in zip(unnamed, free, strict=True):
            line.fills = (name,)


def _name_top_rows(form: ChartForm, top: Sequence[Line], rows: Sequence[Line]) -> None:
    """Deals with the columns' headings. A chart with spare columns holds them in rows of its own."""
    holders = list(form.by_row) if is_spare(next(iter(form.columns))) else []
    if is_spare(form.rows[0]):  # the first row is the headings, unless its figures could be a row's
        first = zip(form.columns.values(), top[0].cells, strict=False)
        is_data = all(_allows(*each) for each in first) and any(map(str.isdigit, top[0].cells))
        top[0].fills = (NEXT,) * is_data
        return
    suited = [line for line in top if any(_suits(form.by_row[each], line) for each in holders)]
    if len(holders) == 1 and suited and not any(holders[0] in line.fills for line in rows):
        suited[-1].fills = (holders[0],)
    for line in top:
        is_heading = line not in suited or len(holders) == 1
        line.is_settled = is_heading and (line is top[0] or bool(line.fills) or not line.heading)


def _settle(lines: Sequence[Line], headings: tuple[str, ...], chosen: Mapping[str, str]) -> None:
    """Applies the owner's word, and then numbers the lines that are spare rows or columns."""
    for line in lines:
        if (heading := chosen.get(line.name)) is not None and heading in ("", *line.choices):
            for other in lines:
                if heading != NEXT and heading in other.fills:
                    other.fills = tuple(each for each in other.fills if each != heading)
                    other.is_settled = False
            line.fills, line.is_settled = (heading,) * bool(heading), True
    spare = iter(headings)
    for line in lines:
        if line.fills == (NEXT,):
            line.fills = tuple(filter(None, [next(spare, "")]))
            line.is_settled = bool(line.fills)
