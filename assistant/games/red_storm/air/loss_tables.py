"""The airstrike loss tables, which the owner enters as the rolls that give each result."""

import re
from functools import lru_cache, partial
from typing import Literal

from assistant.core.charts import (
    Cell,
    Chart,
    ChartForm,
    Lookup,
    as_choices,
    cell_name,
    column_lookups,
    what_it_says,
)
from assistant.core.dice import D10
from assistant.core.errors import BadInput, quote
from assistant.core.words import listed
from assistant.games.red_storm import headings as h
from assistant.wargame.results_table import nearest_row

Sky = Literal["friendly", "contested", "enemy"]  # who has air superiority, as the flying side sees it
Loss = Literal["aborted_damaged", "aborted", "damaged_performed", "performed"]

SKIES: dict[Sky, str] = {"friendly": "Friendly", "contested": "Contested", "enemy": "Enemy"}
LOSSES: dict[Loss, str] = {
    "aborted_damaged": "Aborted and damaged",
    "aborted": "Aborted",
    "damaged_performed": "Damaged but performed",
    "performed": "Performed",
}
LOWEST, HIGHEST = 0, 14  # the limits of a modified roll


def _span(text: str) -> range:
    words = re.sub("[−–—]", "-", text).lower().replace(" ", "")
    if found := re.fullmatch(r"([0-9]{1,2})(?:(?:-|to)([0-9]{1,2}))?", words):
        first, last = int(found[1]), int(found[2] or found[1])
    elif found := re.fullmatch(r"([0-9]{1,2})(?:\+|ormore)|(?:≥|>=)([0-9]{1,2})", words):
        first, last = int(found[1] or found[2]), HIGHEST
    elif found := re.fullmatch(r"([0-9]{1,2})(?:-|orless)|(?:≤|<=)([0-9]{1,2})", words):
        first, last = LOWEST, int(found[1] or found[2])
    else:
        first, last = HIGHEST, LOWEST
    if not first <= last <= HIGHEST:
        example = "such as 4, 2 to 5, 3 or less, or 8 or more"
        raise BadInput("", f"must be rolls from {LOWEST} to {HIGHEST}, {example}, not {quote(text)}")
    return range(first, last + 1)


class _Rolls:
    def read(self, text: str) -> str:
        """Returns a span of rolls in words, such as '2 to 5', which no spreadsheet takes for a date."""
        span = _span(text)
        if len(span) == 1:
            return str(span[0])
        if span[-1] == HIGHEST:
            return f"{span[0]} or more"
        return f"{span[-1]} or less" if span[0] == LOWEST else f"{span[0]} to {span[-1]}"


@lru_cache(maxsize=32)
def results(chart: Chart, sky: Sky) -> dict[int, Loss]:
    """Returns the result of each modified roll in one column, as far as the owner has entered it."""
    found: dict[int, Loss] = {}
    for loss, row in LOSSES.items():
        text = chart.text(row, SKIES[sky])
        for roll in _span(text) if text else ():
            if roll in found:
                clash = f"a roll of {roll} is already {LOSSES[found[roll]].lower()}"
                raise BadInput(cell_name((row, SKIES[sky])), clash)
            found[roll] = loss
    return found


def is_whole(chart: Chart, sky: Sky) -> bool:
    """Returns whether a column has a result for every face of the die, and no gap."""
    rolls = {*results(chart, sky)}
    return rolls >= {*D10.faces} and len(rolls) == max(rolls) - min(rolls) + 1


def row_for(chart: Chart, sky: Sky, modified: int) -> int:
    """Returns the roll that is read. One beyond the end of a whole column is read as that end."""
    rolls = results(chart, sky) if is_whole(chart, sky) else (LOWEST, HIGHEST)
    return nearest_row(rolls, modified)


def lookups(chart: Chart, sky: Sky, modifier: int, roll: int | None) -> list[Lookup]:
    """Returns the lookup of each modified roll in one column."""

    def lookup(row: int) -> Lookup:
        found = results(chart, sky).get(row_for(chart, sky, row))
        question = what_it_says(f"on the {SKIES[sky].lower()} loss table", row)
        hint = "The rolls between two that give the same result are taken to give it too."
        hint += " A change forgets the other rolls of the result that it replaces." * (
            row in results(chart, sky)
        )
        cells, choices = partial(_with_roll, sky, row), as_choices(LOSSES.values())
        return Lookup(chart.form, question, "", found and LOSSES[found], cells, choices, hint, fields=())

    return column_lookups(D10, lambda face: max(LOWEST, min(HIGHEST, face + modifier)), roll, lookup)


def _with_roll(sky: Sky, roll: int, chart: Chart, result: str) -> dict[Cell, str]:
    known = results(chart, sky)
    rolls = [roll, *(each for each, loss in known.items() if LOSSES[loss] == result)]
    replaced = {(LOSSES[known[roll]], SKIES[sky]): ""} if roll in known else {}
    return replaced | {(result, SKIES[sky]): f"{min(rolls)} to {max(rolls)}"}


def _check(chart: Chart) -> None:
    for sky in SKIES:
        results(chart, sky)


def _lacks(chart: Chart) -> str:
    short = [name for sky, name in SKIES.items() if not is_whole(chart, sky)]
    return f"rolls are missing under {listed(short)}" if short else ""


LOSS_TABLES = ChartForm(
    "red-storm-airstrike-loss",
    "Airstrike loss tables",
    h.LOSSES,
    "There is a column for whoever has air superiority, as the flying side sees it. In each, enter the rolls "
    "that give each result: 4, 2-5, 3 or less, 8+. Leave out a result that a table does not have. "
    "A roll that is missing is asked for when it is made.",
    "Result",
    tuple(LOSSES.values()),
    dict.fromkeys(SKIES.values(), _Rolls()),
    check=_check,
    lacks=_lacks,
)
