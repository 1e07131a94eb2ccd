"""Taking back a change to several kinds of the owner's data at once."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from assistant.core.errors import BadInput
from assistant.store.database import Database

T = TypeVar("T")
Rows = dict[str, set[tuple[Any, ...]]]

# For each table: what is compared, how a new row is taken back, and how an old one is put back.
_TABLES = {
    "corrections": (
        "number FROM corrections WHERE NOT undone",
        "UPDATE corrections SET undone = 1 WHERE number = ?",
        "",
    ),
    "charts": ("number FROM charts WHERE NOT undone", "UPDATE charts SET undone = 1 WHERE number = ?", ""),
    "counters": (
        "* FROM counters",
        "DELETE FROM counters WHERE (id, box, given) = (?, ?, ?)",
        "INSERT OR IGNORE INTO counters VALUES (?, ?, ?)",
    ),
    "remembered": (
        "* FROM remembered",
        "DELETE FROM remembered WHERE (scope, name, value) = (?, ?, ?)",
        "INSERT OR IGNORE INTO remembered VALUES (?, ?, ?)",
    ),
}


class _Tried(Exception):
    pass


def _rows(database: Database) -> Rows:
    return {table: set(database.read(f"SELECT {rows}")) for table, (rows, _, _) in _TABLES.items()}


def trial(database: Database, change: Callable[[], T]) -> T:
    """Runs a change, rolls back whatever it wrote, and returns its result."""
    try:
        with database.transaction():
            result = change()
            raise _Tried
    except _Tried:
        return result


class Rewind:
    """An undo for what was written inside its `watching` block, which leaves later writes alone."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._before: Rows = {}
        self._after: Rows = {}

    @contextmanager
    def watching(self) -> Iterator[None]:
        with self._database.transaction():
            self._before = _rows(self._database)
            yield
            self._after = _rows(self._database)

    def __call__(self) -> bool:
        """Takes the writes back. Returns False if some have since been overwritten, and so stay."""
        with self._database.transaction():
            now = _rows(self._database)
            # Each state of a chart holds all its cells, so a later one has the imported cells too.
            if self._after["charts"] != self._before["charts"] and now["charts"] - self._after["charts"]:
                raise BadInput("", "a chart has changed since that import; undo that change first")
            for table, (_, take_back, put_back) in _TABLES.items():
                for row in self._after[table] - self._before[table]:
                    self._database.write(take_back, *row)
                for row in self._before[table] - self._after[table]:
                    self._database.write(put_back, *row)
        return all(self._after[each] - self._before[each] <= now[each] for each in ("counters", "remembered"))
