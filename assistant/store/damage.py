"""Telling a damaged database from one that only cannot be written just now."""

import errno
import sqlite3
from contextlib import suppress

from assistant.core.errors import BadInput
from assistant.store.folder import Folder
from assistant.store.schema import SOUND_ROWS, has_its_tables
from assistant.store.write_ahead_log import has_lost_actions

_BAD_ROW, _BAD_PAGE = "a row can no longer be read", "part of it is garbled or cut off"
_FULL, _READ_ONLY = "the disk is full", "the folder is read-only"
_SYSTEM_CAUSES = {errno.ENOSPC: _FULL, errno.EDQUOT: _FULL, errno.EROFS: _READ_ONLY}
_SQLITE_CAUSES = {
    sqlite3.SQLITE_FULL: _FULL,
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: _READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: "the folder is read-only or out of reach",
    sqlite3.SQLITE_BUSY: "another program is keeping it busy",
}


class Damaged(BadInput):
    def __init__(self, folder: Folder, flaw: str, identity: int | None) -> None:
        offer = "the dashboard and `assistant backups` offer the last good backup"
        super().__init__("", f"{folder.database} is damaged ({flaw}); {offer}")
        self.flaw, self.identity = flaw, identity


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def cause_of(error: sqlite3.Error | OSError) -> str:
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno or 0) or error.strerror or str(error)
    return _SQLITE_CAUSES.get(_code(error), str(error))


def is_unwritable(error: Exception) -> bool:
    return _code(error) in _SQLITE_CAUSES.keys() - {sqlite3.SQLITE_BUSY}


def flaw_behind(error: Exception) -> str:
    """Returns the damage that an error reveals, in words, or "" if it is no sign of damage."""
    if _code(error) == sqlite3.SQLITE_NOTADB:
        return "it is not a database"
    if _code(error) == sqlite3.SQLITE_CORRUPT or str(error).startswith("unsupported file format"):
        return _BAD_PAGE
    return _BAD_ROW if str(error).startswith("Could not decode to UTF-8") else ""


def flaw_in_files(folder: Folder) -> str:
    """Returns the damage that shows in the database's files, or "".

    It is called before opening, since SQLite would take each of these cases for a fresh start.
    """
    if folder.damage_note.exists():
        return folder.damage_note.read_text(encoding="utf-8", errors="replace").strip() or "it was set aside"
    if folder.identity() is None or not folder.database.stat().st_size:
        has_log = folder.log.exists() and folder.log.stat().st_size
        return "it is empty or missing" if has_log or folder.backup_files() else ""
    return "the log of its latest actions is garbled" if has_lost_actions(folder.log) else ""


def flaw_in_tables(connection: sqlite3.Connection) -> str:
    with suppress(UnicodeDecodeError):  # SQLite's message may quote the garbage
        if has_its_tables(connection):
            return ""
    return "its list of tables is garbled"


def flaw_in(connection: sqlite3.Connection) -> str:
    """Reads every page and row of the database, and returns the damage found, or ""."""
    try:
        if flaw := flaw_in_tables(connection):
            return flaw
        if connection.execute("PRAGMA integrity_check(1)").fetchall() != [("ok",)]:
            return _BAD_PAGE
        for table, sound in SOUND_ROWS.items():
            if connection.execute(f"SELECT 1 FROM {table} WHERE ({sound}) IS NOT TRUE").fetchall():
                return _BAD_ROW
            # only Python notices text that is not UTF-8
            for _ in connection.execute(f"SELECT * FROM {table}"):
                pass
    except sqlite3.Error as error:
        if not flaw_behind(error):
            raise
        return flaw_behind(error)
    return ""
