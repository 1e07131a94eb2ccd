"""The charts that the owner has entered. Each change is kept, so that it can be undone."""

import json
from collections.abc import Mapping
from functools import lru_cache

from assistant.core.charts import Cell, Chart, ChartForm
from assistant.core.errors import BadInput
from assistant.store.database import Database


@lru_cache(maxsize=64)
def _chart(form: ChartForm, given: str) -> Chart:
    """Parses a stored chart. The same text gives the same object, so rules may cache what they derive."""
    return Chart(form, {(row, column): text for row, column, text in json.loads(given)})


class Charts:
    def __init__(self, database: Database) -> None:
        self._database = database

    def _last(self, form: ChartForm) -> tuple[int, str] | None:
        query = "SELECT number, given FROM charts WHERE chart = ? AND NOT undone ORDER BY number DESC LIMIT 1"
        return next(iter(self._database.read(query, form.id)), None)

    def chart(self, form: ChartForm) -> Chart:
        last = self._last(form)
        with self._database.reporting("read"):
            return _chart(form, last[1] if last else "[]")

    def enter(self, form: ChartForm, cells: Mapping[Cell, str]) -> int:
        """Saves all the cells or none, and returns how many changed. An empty text clears its cell."""
        tidied = {cell: form.read(cell, text) for cell, text in cells.items()}
        with self._database.transaction():
            before = self.chart(form).entered
            changes = sum(before.get(cell, "") != text for cell, text in tidied.items())
            if changes:
                after = {cell: text for cell, text in {**before, **tidied}.items() if text}
                form.check(Chart(form, after))
                given = [[*cell, text] for cell, text in after.items()]
                self._database.write(
                    "INSERT INTO charts (chart, given) VALUES (?, ?)", form.id, json.dumps(given)
                )
        return changes

    def can_undo(self, form: ChartForm) -> bool:
        return self._last(form) is not None

    def undo(self, form: ChartForm) -> None:
        with self._database.transaction():
            last = self._last(form)
            if last is None:
                raise BadInput("", "there is no change to undo")
            self._database.write("UPDATE charts SET undone = 1 WHERE number = ?", last[0])
