"""The files of a data folder, and the lock that its programs take to open or replace one."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

PATIENCE = 5  # seconds to wait for another program


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.database, self.log = path / "assistant.sqlite", path / "assistant.sqlite-wal"
        self.backups = path / "backups"
        self.damage_note = path / "damaged.txt"  # exists while a damaged database awaits the owner's choice

    def backup_files(self) -> list[Path]:
        """Returns the paths of the backups, in no order."""
        return list(self.backups.glob("????????-??????-??????*.sqlite"))

    def identity(self) -> int | None:
        """Returns the database file's inode, which changes if it is replaced, or None if it is missing."""
        try:
            return self.database.stat().st_ino
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Holds the folder's lock against other programs while the block runs.

        It is SQLite's own lock on an empty file, which works on every system and ends with its process.
        """
        with ExitStack() as held:
            try:
                lock = held.enter_context(closing(sqlite3.connect(self.path / "assistant.lock", PATIENCE)))
                lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            except sqlite3.Error as error:  # where no lock can be written, nothing can be replaced either
                if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                    raise
            yield


def put_in_place(written: Path, path: Path) -> None:
    """Renames a finished file to `path` and syncs it, so that a power cut cannot leave it half written."""
    with written.open("rb+") as file:
        os.fsync(file.fileno())
    written.replace(path)
    if os.name == "posix":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
