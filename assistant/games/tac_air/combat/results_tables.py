"""The three Combat Results Tables (7.1.4), as the owner enters them."""

import re
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import pairwise

from assistant.core.charts import (
    Cell,
    Chart,
    ChartForm,
    Codes,
    Lookup,
    as_choices,
    column_lookups,
    dashed,
    numbered,
    what_it_says,
)
from assistant.core.dice import D6
from assistant.core.errors import BadInput, quote
from assistant.core.words import counted, signed
from assistant.games.tac_air.combat.result_codes import NO_EFFECT, Code
from assistant.wargame.figures import Throw
from assistant.wargame.results_table import DifferentialLadder, ResultsTable

HEADING = "Differential"
ROLLS = tuple(map(str, D6.faces))
MOST_COLUMNS = 16
ONLY = " only"  # ends a heading that was met in play, so that its column is not taken for the table's end
_NUMBER = r"([-+]?[0-9]{1,2})(?:\.0)?"


@dataclass(frozen=True)
class _Heading:
    def read(self, text: str) -> str:
        """Reads a heading: one differential, a run of them, or an open end such as "7 or more"."""
        bare = dashed(text).lower().replace(" ", "")
        if found := re.fullmatch(rf"(?:≤|<=){_NUMBER}|{_NUMBER}orless", bare):
            return f"{int(found[1] or found[2])} or less"
        if found := re.fullmatch(rf"(?:≥|>=){_NUMBER}|{_NUMBER}(?:\+|ormore)", bare):
            return f"{int(found[1] or found[2])} or more"
        if found := re.fullmatch(rf"{_NUMBER}(?:(?:to|[-/,]){_NUMBER})?", bare.removesuffix("only")):
            run = " to ".join(map(str, sorted({int(each) for each in found.groups() if each})))
            return run + ONLY * bare.endswith("only")
        raise BadInput("", f"must be a differential such as -2, 3 to 4 or 7 or more, not {quote(text)}")


@dataclass(frozen=True)
class Column:
    """One column as the owner entered it: a differential or a run of them, and six results."""

    heading: str
    results: tuple[str, ...]  # one for each roll; empty where the owner has not entered it

    @property
    def ends(self) -> tuple[int, int]:
        numbers = [int(each) for each in re.findall(r"-?[0-9]+", self.heading)]
        return numbers[0], numbers[-1]

    @property
    def title(self) -> str:
        return re.sub(r"(?<![-0-9])(?=[1-9])", "+", self.heading.removesuffix(ONLY)).replace("-", "−")

    def holds(self, differential: int) -> bool:
        least, most = self.ends
        return (least <= differential or self.heading.endswith("less")) and (
            differential <= most or self.heading.endswith("more")
        )


@lru_cache(maxsize=16)
def columns_of(chart: Chart) -> tuple[Column, ...]:
    """Returns the entered columns, sorted from the lowest differential to the highest."""
    found = (
        Column(heading, tuple(chart.text(roll, place) or "" for roll in ROLLS))
        for place in chart.form.columns
        if (heading := chart.text(HEADING, place))
    )
    return tuple(sorted(found, key=lambda column: column.ends))


@lru_cache(maxsize=16)
def results_table(chart: Chart) -> ResultsTable[DifferentialLadder]:
    """Returns the table that the entered columns make. Its rungs are the positions in `columns_of`."""
    columns = columns_of(chart)
    rows = {roll: tuple(column.results[roll - 1] for column in columns) for roll in D6.faces}
    return ResultsTable(DifferentialLadder(tuple(column.title for column in columns)), rows)


@lru_cache(maxsize=32)
def table_by_face(chart: Chart, throw: Throw) -> ResultsTable[DifferentialLadder]:
    """Returns the table with a row for each total that the dice can show, after their modifier."""
    return results_table(chart).by_face(*throw)


def rung_for(chart: Chart, attack: int, defense: int) -> int | None:
    """Returns the rung of a combat, or None if its column is not entered.

    A differential beyond the table takes the end column only if the table has no gaps.
    """
    columns = columns_of(chart)
    if not columns:
        return None
    rung = results_table(chart).ladder.rung(attack, defense)
    is_end = not (columns[rung].heading.endswith(ONLY) or _lacks_results(chart))
    return rung if columns[rung].holds(attack - defense) or is_end else None


def lookups(chart: Chart, differential: int, throw: Throw, roll: int | None) -> list[Lookup]:
    """Returns the lookups of a combat's column: each roll's result, and the heading."""
    rung, at = rung_for(chart, differential, 0), signed(differential)
    column = None if rung is None else columns_of(chart)[rung]
    codes = as_choices(dict.fromkeys([*chart.used(Code()), NO_EFFECT]))

    def result(row: int) -> Lookup:
        found = column.results[row - 1] if column else ""
        cells = partial(_with_result, differential, row)
        return Lookup(chart.form, what_it_says(f"at {at}", row), "", found or None, cells, codes)

    is_full = not (column or _places(chart, ""))
    heading = Lookup(
        chart.form,
        f"How is the column for {at} headed on your card?",
        "Heading",
        # A heading of one number may be only the differential that was met, so it is asked for with the rest.
        column.title
        if column and (all(column.results) or column.heading != f"{differential}{ONLY}")
        else None,
        partial(_with_heading, differential),
        as_choices([at, f"{at} or more", f"{at} or less"]),
        "Write a run as 3 to 4, and the table's last column as 7 or more.",
        is_needed=is_full and roll is not None,
    )
    results = column_lookups(
        throw.dice, lambda face: results_table(chart).row_for(face + throw.modifier), roll, result
    )
    return [heading, *results] if is_full else [*results, heading]


def _places(chart: Chart, heading: str) -> list[str]:
    """Returns the chart's columns that have this heading, or with none, the spare ones."""
    return [place for place in chart.form.columns if (chart.text(HEADING, place) or "") == heading]


def _with_result(differential: int, row: int, chart: Chart, code: str) -> dict[Cell, str]:
    rung = rung_for(chart, differential, 0)
    cells = _with_heading(differential, chart, str(differential)) if rung is None else {}
    place = next(iter(cells))[1] if rung is None else _places(chart, columns_of(chart)[rung].heading)[0]
    return cells | {(str(row), place): code}


def _with_heading(differential: int, chart: Chart, typed: str) -> dict[Cell, str]:
    """Returns the cells that head a differential's column, and join to it the columns that it then covers."""
    heading = _Heading().read(typed)
    new = Column(heading + ONLY * heading[-1].isdigit(), ())
    if not new.holds(differential):
        raise BadInput("", f"the column {new.title} does not hold {signed(differential)}")
    joined = [
        each for each in columns_of(chart) if each.holds(differential) or all(map(new.holds, each.ends))
    ]
    places = [_places(chart, each.heading)[0] for each in joined] or _places(chart, "")[:1]
    if not places:
        raise BadInput("", f"the limit is {MOST_COLUMNS} columns, so give a heading that joins some")
    cells = {(row, place): "" for place in places for row in chart.form.rows}
    for at, row in enumerate(ROLLS):
        codes = sorted({each.results[at] for each in joined} - {""})
        if codes[1:]:
            raise BadInput("", f"{new.title} would have both {codes[0]} and {codes[1]} for a roll of {row}")
        cells[row, places[0]] = "".join(codes)
    return cells | {(HEADING, places[0]): new.heading}


def _check(chart: Chart) -> None:
    for _, place in chart.entered:
        if not chart.text(HEADING, place):
            raise BadInput("", f"column {place} has results, so it needs its differential")
    for one, other in pairwise(columns_of(chart)):
        if one.holds(other.ends[0]) or other.holds(one.ends[1]):
            raise BadInput("", f"the columns {one.title} and {other.title} overlap")


def _lacks(chart: Chart) -> str:
    columns = columns_of(chart)
    ends = (each.title for each in (*columns[:1], *columns[-1:]) if each.heading.endswith(ONLY))
    return _lacks_results(chart) or next((f"no column beyond {title}" for title in ends), "")


def _lacks_results(chart: Chart) -> str:
    columns = columns_of(chart)
    if empty := sum(column.results.count("") for column in columns):
        return f"{counted(empty, 'result')} missing"
    for one, other in pairwise(columns):
        if one.ends[1] + 1 < other.ends[0]:
            return f"no column between {one.title} and {other.title}"
    return "" if columns else "no columns yet"


def _form(name: str, rule: str, use: str) -> ChartForm:
    return ChartForm(
        f"tac-air-table-{name.lower()}",
        f"Combat Results Table {name}",
        rule,
        f"On the Game Card, for {use}. Give each column its differential and its six results as printed, "
        "with a dash for no effect, and leave the spare columns empty. "
        "A cell that is missing is asked for when it is rolled.",
        "Roll",
        (HEADING, *ROLLS),
        dict.fromkeys(numbered(MOST_COLUMNS), Code()),
        by_row={HEADING: _Heading()},
        check=_check,
        lacks=_lacks,
    )


TABLE_ONE = _form("One", "7.1.4", "maneuver, artillery and air support")
TABLE_TWO = _form("Two", "7.4.4", "air combat")
TABLE_THREE = _form("Three", "7.2", "air defence, as we read it")
TABLES = {"One": TABLE_ONE, "Two": TABLE_TWO, "Three": TABLE_THREE}

AT_AIRCRAFT, AT_HELICOPTERS, USES = "Air defence at aircraft", "Air defence at helicopters", "Table"
COMBAT_CHART = ChartForm(
    "tac-air-combat-chart",
    "Combat Chart",
    "7.1.2",
    "On the Game Card. The rulebook names the results table of every combat but these. "
    "Until you enter them, Table Three is used.",
    "Combat",
    (AT_AIRCRAFT, AT_HELICOPTERS),
    {USES: Codes(tuple(TABLES))},
    stand_ins={(AT_AIRCRAFT, USES): "Three", (AT_HELICOPTERS, USES): "Three"},
    lacks=lambda chart: (
        ""
        if len(chart.entered) == len(chart.form.cells)
        else "air defence uses Table Three until you enter both cells"
    ),
)
