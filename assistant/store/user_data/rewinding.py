"""Taking back a change to the owner's data, from any device and after a restart."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from assistant.store.database import Database
from assistant.store.schema import OPEN_GAME, PRACTICE_GAMES, PRACTISED_BY, REWINDS
from assistant.store.user_data.user_data import UserData

Key = tuple[Any, ...]  # a table's name, and then what identifies one of its rows

_HISTORIES = {"corrections": "board", "charts": "chart"}  # tables whose rows are only ever marked as undone
# The query for the remembered values that are the owner's data, and not the assistant's own notes.
REMEMBERED_ROWS = (
    f"SELECT scope, name, value FROM remembered WHERE scope != '{REWINDS}'"
    f" AND name NOT IN ('{OPEN_GAME}', '{PRACTICE_GAMES}', '{PRACTISED_BY}')"
)
# For each table: the query for its rows, with the value last; how one is written; and how one is removed.
_TABLES = {
    **{
        table: (
            f"SELECT number, {subject}, 1 FROM {table} WHERE NOT undone",
            f"UPDATE {table} SET undone = 0 WHERE number = ? AND {subject} = ? AND ?",
            f"UPDATE {table} SET undone = 1 WHERE number = ? AND {subject} = ?",
        )
        for table, subject in _HISTORIES.items()
    },
    "counters": (
        "SELECT id, box, given FROM counters",
        "INSERT OR REPLACE INTO counters VALUES (?, ?, ?)",
        "DELETE FROM counters WHERE id = ? AND box = ?",
    ),
    "remembered": (
        REMEMBERED_ROWS,
        "INSERT OR REPLACE INTO remembered VALUES (?, ?, ?)",
        "DELETE FROM remembered WHERE scope = ? AND name = ?",
    ),
}


class _Change(NamedTuple):
    """One row's value before and after a change. None means that there was no such row."""

    key: Key
    before: object
    after: object


class Rewind:
    """A change to the owner's data, stored under a name so that it can be taken back and made again."""

    def __init__(self, database: Database, name: str = "") -> None:
        self._database, self._user_data = database, UserData(database)
        self.name = name  # may be set inside `watching`; with none, nothing is stored

    def _rows(self) -> dict[Key, object]:
        return {
            (table, *key): value
            for table, (query, _, _) in _TABLES.items()
            for *key, value in self._database.read(query)
        }

    def _changes(self) -> list[_Change]:
        stored = self._user_data.recall(REWINDS, self.name) or ()
        return [_Change(tuple(key), before, after) for key, before, after in stored]

    @property
    def is_stored(self) -> bool:
        """Whether there is a change under this name."""
        query = "SELECT 1 FROM remembered WHERE scope = ? AND name = ?"
        return bool(self._database.read(query, REWINDS, self.name))

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Runs the block in a transaction, and stores what it changed in place of any earlier change."""
        with self._database.transaction():
            before = self._rows()
            yield
            after = self._rows()
            rows = (_Change(key, before.get(key), after.get(key)) for key in before | after)
            if self.name and (changes := [each for each in rows if each.before != each.after]):
                self._user_data.remember(REWINDS, self.name, changes)

    def is_overtaken(self, table: str = "") -> bool:
        """Whether a later change has touched the same data: in any table, or only in the named one."""
        now, changes = self._rows(), self._changes()
        others = now.keys() - {each.key for each in changes}
        for key, _, after in changes:
            if table not in ("", key[0]):
                continue
            is_followed = key[0] in _HISTORIES and any(
                (other[0], other[2]) == (key[0], key[2]) and other[1] > key[1] for other in others
            )
            if is_followed or now.get(key) != after:
                return True
        return False

    def take_back(self) -> bool:
        """Undoes the change. Returns False if some of it has since been overwritten, and so stays."""
        return self._apply([_Change(key, after, before) for key, before, after in self._changes()])

    def make_again(self) -> bool:
        """Redoes the change. Returns False if some of it has since been overwritten, and so is left out."""
        return self._apply(self._changes())

    def take_over(self, other: "Rewind") -> None:
        """Adds the other's change to this one, so that both are taken back together."""
        if changes := other._changes():
            other.forget()
            self._user_data.remember(REWINDS, self.name, [*self._changes(), *changes])

    def forget(self) -> None:
        """Drops the stored change, and leaves the owner's data as it is."""
        self._database.write("DELETE FROM remembered WHERE scope = ? AND name = ?", REWINDS, self.name)

    def _apply(self, changes: list[_Change]) -> bool:
        if not changes:
            return True
        with self._database.transaction():
            now = self._rows()
            for (table, *key), _, after in (each for each in changes if now.get(each.key) == each.before):
                _, write, remove = _TABLES[table]
                if after is None:
                    self._database.write(remove, *key)
                else:
                    self._database.write(write, *key, after)
        return all(now.get(key) in (before, after) for key, before, after in changes)
