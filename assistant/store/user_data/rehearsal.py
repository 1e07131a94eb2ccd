"""Working out a slow change to the owner's data on a copy, so that the database is not held meanwhile."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, closing, contextmanager
from typing import Any, Generic, TypeVar
from weakref import finalize

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.refusing import check_may_change
from assistant.store.schema import make_tables
from assistant.store.user_data.rewinding import REMEMBERED_ROWS

T = TypeVar("T")

_ROWS = {
    **{table: f"SELECT * FROM {table}" for table in ("corrections", "charts", "counters")},
    "remembered": REMEMBERED_ROWS,
}


def _owners_rows(database: Database) -> dict[str, list[Any]]:
    return {table: database.read(query) for table, query in _ROWS.items()}


class _Copy(Database):
    """Stands in for a database. It reads and writes a connection in memory, and lists what it wrote."""

    def __init__(self, original: Database, memory: sqlite3.Connection) -> None:
        super().__init__(original.folder.path)
        self._original, self._memory = original, memory
        self.writes: list[tuple[str, tuple[object, ...]]] = []

    def read(self, query: str, *values: object) -> list[Any]:
        return self._memory.execute(query, values).fetchall()

    def write(self, query: str, *values: object) -> int:
        self.writes.append((query, values))
        return super().write(query, *values)

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        check_may_change()
        yield self._memory

    def reporting(self, verb: str) -> AbstractContextManager[None]:  # type: ignore[override]
        return self._original.reporting(verb)


def _fill(memory: sqlite3.Connection, owners_rows: dict[str, list[Any]]) -> None:
    make_tables(memory)
    for table, rows in owners_rows.items():
        for row in rows:
            memory.execute(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", row)


def scratch_copy(database: Database) -> Database:
    """Returns a database in memory, with the owner's data and no games. Nothing written to it is kept."""
    memory = sqlite3.connect(":memory:", check_same_thread=False)
    _fill(memory, _owners_rows(database))
    copy = _Copy(database, memory)
    finalize(copy, memory.close)
    return copy


class Rehearsal(Generic[T]):
    """Runs a change on a copy of the owner's data, on any thread. Nothing is kept until `save`."""

    def __init__(self, database: Database, change: Callable[[Database], T]) -> None:
        self._database, self._before = database, _owners_rows(database)
        with closing(sqlite3.connect(":memory:")) as memory:
            _fill(memory, self._before)
            copy = _Copy(database, memory)
            self.result, self._writes = change(copy), copy.writes

    def save(self) -> None:
        """Writes the change, which is quick. Refuses if the owner's data has changed since it was copied."""
        with self._database.transaction() as connection:
            if _owners_rows(self._database) != self._before:
                raise BadInput(
                    "", "your map, counters or charts changed meanwhile, so nothing was saved; try again"
                )
            for query, values in self._writes:
                connection.execute(query, values)
