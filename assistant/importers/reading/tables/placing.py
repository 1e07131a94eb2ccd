"""Matches a printed table's rows and columns with those of one of a game's charts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from assistant.core.charts import Cell, ChartForm
from assistant.core.words import plain
from assistant.importers.reading.tables.order import Place, rolls


@dataclass(frozen=True)
class Placing:
    cells: dict[Cell, Place]  # where each of the chart's cells is printed; row 0 is the top row of headings
    guessed: dict[Place, str]  # why to doubt each place that was matched only by its position


def placing(form: ChartForm, texts: Sequence[Sequence[str]]) -> Placing:
    """Places the table as it is printed, or with its rows as the chart's columns if that fits better."""
    straight = _placing(form, texts)
    turned = _placing(form, list(zip(*texts, strict=True)))
    if len(turned.cells) - len(turned.guessed) <= 1.5 * (len(straight.cells) - len(straight.guessed) / 2):
        return straight
    return Placing(
        {cell: (column, row) for cell, (row, column) in turned.cells.items()},
        {(column, row): why for (row, column), why in turned.guessed.items()},
    )


def _placing(form: ChartForm, texts: Sequence[Sequence[str]]) -> Placing:
    columns, side = list(form.columns), [row[0] for row in texts]
    are_rows_spare, are_columns_spare = form.rows[0].startswith("#"), columns[0].startswith("#")
    unsure_rows, unsure_columns = set[str](), set[str]()
    if are_rows_spare:
        down = dict(zip(form.rows, range(1, len(texts)), strict=False))
    else:
        down = _matched(form.rows, side, 0 if are_columns_spare else 1)
    if are_columns_spare:
        across = dict(zip(columns, range(1, len(texts[0])), strict=False))
        # The rows above the first roll hold the columns' headings, whatever the card calls them.
        first = min((at for row, at in down.items() if row not in form.by_row), default=0)
        spare = [at for at in range(first) if at not in down.values()]
        named = [row for row in form.by_row if row not in down]
        if len(spare) > 1 or down.keys() & form.by_row:
            named.sort(key=lambda row: not row[-1].isdigit())  # a line such as Other 1 is for just this
        down |= (extra := dict(zip(named, spare, strict=False)))
        unsure_rows = set(extra) if len(form.by_row) > 1 else set()
    else:
        start = 0 if are_rows_spare else 1
        across = _matched(columns, texts[0], start)
        free = [at for at in range(start, len(texts[0])) if at not in across.values()]
        if len(free) == len(columns) - len(across):
            across |= (
                extra := dict(zip([each for each in columns if each not in across], free, strict=True))
            )
            unsure_columns = set(extra) if len(columns) > 1 else set()
    cells = {
        (row, column): (down[row], across[column])
        for row, column in form.cells
        if row in down and column in across
    }
    guessed = {
        place: f"its heading is not the chart's, and it was taken for {row if row in unsure_rows else column}"
        for (row, column), place in cells.items()
        if row in unsure_rows or column in unsure_columns
    }
    return Placing(cells, guessed)


def _matched(names: Sequence[str], printed: Sequence[str], start: int) -> dict[str, int]:
    """Returns the place of each of the chart's headings among the printed ones, from `start` on."""
    found: dict[str, int] = {}
    scored = [(_likeness(name, printed[at]), name, at) for name in names for at in range(start, len(printed))]
    for likeness, name, at in sorted(scored, key=lambda each: -each[0]):
        if likeness >= 0.8 and name not in found and (at not in found.values() or likeness >= 0.95):
            found[name] = at
    return found


def _likeness(name: str, printed: str) -> float:
    """Returns 1 for the same heading, 0.95 for one that includes it, and less for a near one."""
    if len(roll := rolls(name)) == 1:
        if end := re.fullmatch(r"([<≤>≥]=?)? ?(-?[0-9]+) ?(\+|-|or \w+)?", printed):
            sign, gap = (end[1] or end[3] or "").lower(), roll[0] - int(end[2])
            is_upward = sign[:1] in (">", "≥", "+") or sign in ("or more", "or higher", "or greater")
            is_beyond = sign and gap and (gap > 0) == is_upward
            return 0.95 if is_beyond else float(not gap and sign not in ("<", ">"))
        return 0.95 * (roll[0] in rolls(printed))
    name, parts = plain(name), [plain(each).strip() for each in (printed, *re.split("[,/]| or ", printed))]
    if name in parts:
        return 1 if name == parts[0] else 0.95
    if re.findall("[0-9]+", name) != re.findall("[0-9]+", parts[0]):
        return 0
    return min(SequenceMatcher(None, name, parts[0]).ratio(), 0.9)
