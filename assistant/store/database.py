"""The SQLite file in the user's data folder."""

import json
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import RLock
from typing import Any

from platformdirs import user_data_path

from assistant.core.errors import BadInput
from assistant.core.files import too_new
from assistant.store.damage import (
    Damaged,
    cause_of,
    flaw_behind,
    flaw_in,
    flaw_in_files,
    flaw_in_tables,
    is_unwritable,
)
from assistant.store.folder import PATIENCE, Folder
from assistant.store.refusing import check_may_change
from assistant.store.schema import VERSION, make_tables, version_of

LONGEST_LOG = 100 * 4096  # bytes of write-ahead log; a short one is quick to check


def data_folder() -> Path:
    moved = os.environ.get("ASSISTANT_HOME")
    return Path(moved).expanduser() if moved else user_data_path("tabletop-assistant", appauthor=False)


class Database:
    """The connection to the SQLite file, which opens on first use.

    Reading never creates the file, so using only the calculators leaves nothing behind.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = Folder(folder)
        self.path = self.folder.database
        self.damage: Damaged | None = None  # the damage last found, if any
        self.trouble = ""  # why the latest backup failed, to tell the host
        self._connection: sqlite3.Connection | None = None
        self._identity: int | None = None  # the inode of the connected file
        self._copied: object = None  # the files' times, if the connection is to a copy in memory
        self._tables: object = None
        self._failures = self._replacements = 0
        self._is_writing = self._is_read_only = False
        self._lock = RLock()  # a Jupyter kernel answers widgets on another thread

    @property
    def refusal(self) -> str:
        """The reason why nothing can be saved for now, where a subclass knows of one beforehand."""
        return ""

    def read(self, query: str, *values: object) -> list[Any]:
        with self.reporting("read"):
            connection = self._reader()
            return connection.execute(query, values).fetchall() if connection else []

    def parse(self, stored: str) -> Any:
        with self.reporting("read"):
            return json.loads(stored)

    @property
    def revision(self) -> object:
        """A value that changes after any write, by this program or another."""
        version = self.read("PRAGMA data_version")
        return version, self._replacements, self._copied, self._connection and self._connection.total_changes

    @property
    def replacements(self) -> int:
        """A count that rises when any program restores a backup or sets the database aside."""
        with self._lock:
            tables = self.read("PRAGMA schema_version")  # a restore recreates the tables
            self._replacements += bool(self._tables) and tables != self._tables
            self._tables = tables
            return self._replacements

    @property
    def rollbacks(self) -> int:
        """A count that rises whenever something read earlier may be gone: on a rollback or a restore."""
        return self._failures + self.replacements

    def write(self, query: str, *values: object) -> int:
        """Runs a query in a transaction, and returns the id of the row inserted, if there is one."""
        with self.transaction() as connection:
            return connection.execute(query, values).lastrowid or 0

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """Saves all that is written inside the block, or none of it. A nested block joins the outermost."""
        check_may_change()
        with self.reporting("save to"):
            if self._is_writing:
                yield self._still_writing()
                return
            connection = self._writer()
            changes = connection.total_changes
            try:
                self._is_writing = True
                yield connection
                self._still_writing().commit()
            except BaseException:
                if connection is self._connection:  # unless damage was found, which closes it
                    self._failures += connection.total_changes != changes
                    connection.rollback()
                raise
            finally:
                self._is_writing = False
            self._checkpoint(connection)
            self._saved()

    def _checkpoint(self, connection: sqlite3.Connection) -> None:
        """Copies a long write-ahead log into the database, while a second connection keeps writers out.

        SQLite's automatic checkpoint lets another program commit meanwhile, and before 3.51.3 that can
        lose the commit: https://sqlite.org/wal.html#walresetbug. A failure is left to the next action.
        """
        with suppress(OSError, sqlite3.Error):
            if self.folder.log.stat().st_size > LONGEST_LOG:
                with closing(_open_existing(self.path, "mode=rw")) as guard:
                    guard.execute("BEGIN IMMEDIATE")
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()

    def _writer(self) -> sqlite3.Connection:
        self._let_go_if_stale(to_write=True)
        connection = self._connection or self._open()
        connection.execute("BEGIN IMMEDIATE")
        return connection

    def _still_writing(self) -> sqlite3.Connection:
        """Returns the connection, or raises `BadInput` if its transaction has ended or its file changed.

        SQLite ends a transaction by itself after some faults, and the rest must not be saved alone.
        """
        if self._connection and self._connection.in_transaction and self._identity == self.folder.identity():
            return self._connection
        raise BadInput("", f"that was not saved: {self.path} failed or was replaced partway, so try again")

    def _saved(self) -> None:
        """Does nothing here. It is called after each commit, so that a subclass can schedule a backup."""

    def check(self) -> None:
        """Reads the whole database, and raises `Damaged` if any of it is damaged."""
        with self.reporting("read"):
            if (connection := self._reader()) and (flaw := flaw_in(connection)):
                raise Damaged(self.folder, flaw, self._identity)

    def copy_to(self, copy: sqlite3.Connection) -> bool:
        """Copies a snapshot into `copy` without blocking writers. Returns False if there is no database."""
        with self.reporting("back up"):
            if connection := self._reader():
                connection.backup(copy)
            return bool(connection)

    def close(self) -> None:
        with self._lock:
            if self._connection:
                self._connection.close()
            self._connection = self._copied = None

    def let_go(self) -> None:
        """Closes a damaged database, so that it can be renamed: Windows renames no file that is open.

        The last connection to close would write the log into the file, unless it is a read-only one.
        """
        with self._lock, ExitStack() as last:
            if self._connection:
                self._replacements += 1
                with suppress(sqlite3.Error):
                    reader = last.enter_context(closing(_open_existing(self.path, "mode=ro")))
                    reader.execute("PRAGMA schema_version")
                self.close()

    @contextmanager
    def reporting(self, verb: str) -> Iterator[None]:
        """Turns a fault of the disk, the file or a row's JSON inside the block into a plain `BadInput`."""
        with self._lock:
            try:
                yield
            except Damaged as damage:
                self._found(damage)
                raise
            except (sqlite3.Error, OSError, json.JSONDecodeError) as error:
                if flaw := self._flaw_behind(error):
                    self._found(found := Damaged(self.folder, flaw, self._identity))
                    raise found from None
                if isinstance(error, json.JSONDecodeError):
                    raise
                problem = f"could not {verb} {self.path} ({cause_of(error)})"
                advice = "; nothing was changed, so put that right and try again" if verb == "save to" else ""
                raise BadInput("", problem + advice) from None

    def _flaw_behind(self, error: Exception) -> str:
        if self._connection and (isinstance(error, json.JSONDecodeError) or flaw_behind(error)):
            return flaw_in(self._connection)  # the fault may have been another file's
        return flaw_behind(error)

    def _found(self, damage: Damaged) -> None:
        self.damage = damage

    def _reader(self) -> sqlite3.Connection | None:
        if self._is_writing:
            return self._connection
        self._let_go_if_stale(to_write=False)
        if self._connection:
            return self._connection
        if self.folder.identity() is None and not flaw_in_files(self.folder):
            self.damage = None
            return None
        try:
            return self._open()
        except sqlite3.Error as error:
            if not is_unwritable(error):
                raise
        return self._open_copy()

    def _let_go_if_stale(self, to_write: bool) -> None:
        if self._connection and self._identity != self.folder.identity():
            self._replacements += 1
            self.close()
        elif to_write and self.folder.damage_note.exists():  # another program could not rename it
            self.let_go()
        elif (to_write and self._is_read_only) or (self._copied and self._copied != self._file_times()):
            self.close()  # opened afresh, it may be writable again

    def _open(self) -> sqlite3.Connection:
        self.folder.path.mkdir(parents=True, exist_ok=True)
        with self.folder.locked():
            self._identity = self.folder.identity()
            if flaw := flaw_in_files(self.folder):
                raise Damaged(self.folder, flaw, self._identity)
            connection = sqlite3.connect(self.path, PATIENCE, isolation_level=None, check_same_thread=False)
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection, self._identity, self.damage = connection, self.folder.identity(), None
            self._is_read_only = not all(os.access(each, os.W_OK) for each in (self.path, self.folder.path))
        return connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        self._check_version(connection)
        if flaw := flaw_in_tables(connection):
            raise Damaged(self.folder, flaw, self._identity)
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # `_checkpoint` does it safely
        connection.execute(f"PRAGMA journal_size_limit = {LONGEST_LOG}")
        if version_of(connection) == 0:
            connection.execute("PRAGMA journal_mode = WAL")
            connection.execute("BEGIN IMMEDIATE")
            with connection:
                if version_of(connection) == 0:  # unless an older release has just done it
                    make_tables(connection)

    def _check_version(self, connection: sqlite3.Connection) -> None:
        if (version := version_of(connection)) > VERSION:
            raise BadInput(str(self.path), too_new("database", version, VERSION))

    def _open_copy(self) -> sqlite3.Connection | None:
        """Opens a copy in memory, for a folder that cannot be written: SQLite writes even to read."""
        times, copy = self._file_times(), sqlite3.connect(":memory:", check_same_thread=False)
        if self.folder.log.exists() and self.folder.log.stat().st_size:
            with TemporaryDirectory() as scratch:
                for file in (self.path, self.folder.log):
                    shutil.copyfile(file, Path(scratch, file.name))
                with closing(sqlite3.connect(Path(scratch, self.path.name))) as source:
                    source.backup(copy)
        else:
            with closing(open_unchanging(self.path)) as source:
                source.backup(copy)
        self._check_version(copy)
        if version_of(copy):
            self._connection, self._copied, self._is_read_only = copy, times, True
        return self._connection

    def _file_times(self) -> list[int]:
        return [file.stat().st_mtime_ns for file in (self.path, self.folder.log) if file.exists()]


def open_unchanging(path: Path) -> sqlite3.Connection:
    """Opens, read-only, a database that nothing is writing, and creates no files beside it."""
    return _open_existing(path, "mode=ro&immutable=1")


def _open_existing(path: Path, options: str) -> sqlite3.Connection:
    """Opens a database with SQLite's URI options. The connection never waits for another's lock."""
    return sqlite3.connect(f"{path.absolute().as_uri()}?{options}", timeout=0, uri=True)
