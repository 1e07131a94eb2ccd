"""The three Combat Results Tables (7.1.4), as the owner enters them."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from assistant.core.charts import Chart, ChartForm, Codes, dashed, numbered
from assistant.core.dice import D6
from assistant.core.errors import BadInput, quote
from assistant.core.words import counted
from assistant.games.tac_air.combat.result_codes import Code
from assistant.wargame.figures import Throw
from assistant.wargame.results_table import DifferentialLadder, ResultsTable

HEADING = "Differential"
ROLLS = tuple(map(str, D6.faces))
MOST_COLUMNS = 16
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
        if found := re.fullmatch(rf"{_NUMBER}(?:(?:to|[-/,]){_NUMBER})?", bare):
            return " to ".join(map(str, sorted({int(each) for each in found.groups() if each})))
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
        return re.sub(r"(?<![-0-9])(?=[1-9])", "+", self.heading).replace("-", "−")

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
    """Returns the rung of a combat, or None if its column is not wholly entered.

    A differential beyond the table takes the end column only if the table has no gaps.
    """
    columns = columns_of(chart)
    if not columns:
        return None
    rung = results_table(chart).ladder.rung(attack, defense)
    is_entered = columns[rung].holds(attack - defense) and all(columns[rung].results)
    return rung if is_entered or not _lacks(chart) else None


def _check(chart: Chart) -> None:
    for _, place in chart.entered:
        if not chart.text(HEADING, place):
            raise BadInput("", f"column {place} has results, so it needs its differential")
    for one, other in pairwise(columns_of(chart)):
        if one.holds(other.ends[0]) or other.holds(one.ends[1]):
            raise BadInput("", f"the columns {one.title} and {other.title} overlap")


def _lacks(chart: Chart) -> str:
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
        "with a dash for no effect, and leave the spare columns empty. Without it you get the differential.",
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
