"""The SQLite file in the user's data folder."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from threading import RLock
from typing import Any

from platformdirs import user_data_path

from assistant.core.errors import BadInput
from assistant.core.files import too_new

VERSION = 1

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, game TEXT NOT NULL, name TEXT NOT NULL,
        head INTEGER NOT NULL, played TEXT NOT NULL, deleted TEXT)""",
    """CREATE TABLE events (
        game_id INTEGER NOT NULL REFERENCES games, number INTEGER NOT NULL, parent INTEGER,
        seat TEXT, visible_to TEXT, at TEXT NOT NULL,
        kind TEXT NOT NULL, given TEXT NOT NULL, outcome TEXT NOT NULL,
        PRIMARY KEY (game_id, number)) WITHOUT ROWID""",
    "CREATE INDEX events_by_parent ON events (game_id, parent, number)",
    """CREATE TABLE corrections (
        number INTEGER PRIMARY KEY, board TEXT NOT NULL, given TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE charts (
        number INTEGER PRIMARY KEY, chart TEXT NOT NULL, given TEXT NOT NULL,
        undone INTEGER NOT NULL DEFAULT 0)""",
    "CREATE TABLE counters (id INTEGER PRIMARY KEY, box TEXT NOT NULL, given TEXT NOT NULL)",
    "CREATE TABLE remembered (scope TEXT, name TEXT, value TEXT NOT NULL, PRIMARY KEY (scope, name))",
)

_refusal: ContextVar[str] = ContextVar("refusal", default="")


@contextmanager
def refusing_changes(reason: str) -> Iterator[None]:
    """Inside it, every write is refused with this reason. An empty one lifts the ban."""
    token = _refusal.set(reason)
    try:
        yield
    finally:
        _refusal.reset(token)


def check_may_change() -> None:
    if reason := _refusal.get():
        raise BadInput("", reason)


def data_folder() -> Path:
    moved = os.environ.get("ASSISTANT_HOME")
    return Path(moved).expanduser() if moved else user_data_path("tabletop-assistant", appauthor=False)


class Database:
    """Opens on first use. Reading never creates the file, so a calculator leaves nothing behind."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "assistant.sqlite"
        self._connection: sqlite3.Connection | None = None
        self.rollbacks = 0  # after one, anything read inside the transaction may be gone
        self._lock = RLock()  # a Jupyter kernel answers widgets on another thread

    def read(self, query: str, *values: object) -> list[Any]:
        with self._reporting("read"):
            if self._connection is None and not self.path.exists():
                return []
            return self._open().execute(query, values).fetchall()

    @property
    def revision(self) -> object:
        """It differs after any write, by this program or another."""
        return self.read("PRAGMA data_version"), self._connection and self._connection.total_changes

    def write(self, query: str, *values: object) -> int:
        """Returns the id of the row that it inserted, if it inserted one."""
        with self.transaction():
            return self._open().execute(query, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All that is written inside is on disk when it ends, or none is. Nested ones join the outermost."""
        check_may_change()
        with self._reporting("save to"):
            connection = self._open()
            if connection.in_transaction:
                yield
                return
            connection.execute("BEGIN IMMEDIATE")
            changes = connection.total_changes
            try:
                with connection:
                    yield
            except BaseException:
                self.rollbacks += connection.total_changes != changes
                raise

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    @contextmanager
    def _reporting(self, verb: str) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError) as error:
                cause = error.strerror if isinstance(error, OSError) else error
                raise BadInput("", f"could not {verb} {self.path} ({cause})") from None

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = sqlite3.connect(self.path, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        def version() -> int:
            return int(connection.execute("PRAGMA user_version").fetchone()[0])

        if version() > VERSION:
            raise BadInput(str(self.path), too_new("database", version(), VERSION))
        connection.execute("PRAGMA synchronous = FULL")
        if version() == 0:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                if version() == 0:  # unless another program has just done it
                    for statement in _SCHEMA:
                        connection.execute(statement)
                    connection.execute(f"PRAGMA user_version = {VERSION}")
