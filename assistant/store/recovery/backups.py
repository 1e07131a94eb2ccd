"""Rolling copies of the database: each is checked before it counts, and the old ones are thinned."""

import re
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import lru_cache
from hashlib import file_digest
from pathlib import Path
from secrets import token_hex

from assistant.core.errors import BadInput
from assistant.core.words import counted, listed
from assistant.store.damage import flaw_in
from assistant.store.database import Database, open_unchanging
from assistant.store.folder import Folder, put_in_place
from assistant.store.schema import RULES_FILES, VERSION, version_of

_STAMP, _STAMP_LENGTH = "%Y%m%d-%H%M%S-%f", 22
_BEFORE_RESTORE = "-before-restore"
# For each length of period, how many of the latest periods keep their last backup.
_KEPT = {_STAMP: 10, "%Y%m%d%H": 12, "%Y%m%d": 7, "%Y%m": 6}
_ABANDONED = 3600  # seconds, after which a part-written file is taken to be abandoned
_SQLITE_HEADER = 100  # bytes, skipped in comparing backups since they hold a count of writes


@dataclass(frozen=True)
class Backup:
    path: Path

    @property
    def taken(self) -> datetime:
        return datetime.strptime(self.path.name[:_STAMP_LENGTH], _STAMP).replace(tzinfo=UTC)

    @property
    def clock(self) -> int:
        """How often the clock had been put back before this backup. Backups are ordered by this first."""
        found = re.search(r"-clock([0-9]+)", self.path.name)
        return int(found[1]) if found else 0

    @property
    def is_from_a_restore(self) -> bool:
        return self.path.stem.endswith(_BEFORE_RESTORE)

    @property
    def title(self) -> str:
        when = f"{self.taken.astimezone():%d %b %Y, %H:%M:%S}"
        return f"{when}, before a restore" if self.is_from_a_restore else when

    @property
    def holds(self) -> str:
        return _contents(self.path)

    @property
    def is_good(self) -> bool:
        """Whether the backup can be restored. The whole file is checked, since it may have decayed."""
        try:
            status = self.path.stat()
            return _is_good(self.path, status.st_mtime_ns, status.st_size)
        except (sqlite3.Error, OSError):
            return False


@lru_cache(maxsize=64)
def _is_good(path: Path, *as_of: int) -> bool:
    with closing(open_unchanging(path)) as connection:
        return not flaw_in(connection) and version_of(connection) == VERSION


@lru_cache(maxsize=128)
def _contents(path: Path) -> str:
    try:
        with closing(open_unchanging(path)) as connection:
            return described(connection)
    except (sqlite3.Error, UnicodeDecodeError):
        return "nothing that can be read"


def described(connection: sqlite3.Connection) -> str:
    """Returns a summary of a database's games and user data, with nothing that is hidden from any seat."""
    query = "SELECT name, (SELECT max(number) FROM events WHERE game_id = id) FROM games"
    games = connection.execute(f"{query} WHERE deleted IS NULL ORDER BY played DESC, id DESC").fetchall()
    parts = [f"{name} ({counted(actions, 'action')})" for name, actions in games[:2]]
    counts = {
        "added game": f"count(*) FROM remembered WHERE scope = '{RULES_FILES}'",
        "correction": "count(*) FROM corrections WHERE NOT undone",
        "chart": "count(DISTINCT chart) FROM charts WHERE NOT undone AND chart NOT LIKE 'house-rules/%'",
        "counter": "count(*) FROM counters",
    }
    parts += [counted(len(games) - 2, "more game")] if games[2:] else []
    for noun, rows in counts.items():
        (count,) = connection.execute(f"SELECT {rows}").fetchone()
        parts += [counted(count, noun)] if count else []
    return listed(parts) or "no games"


def backups_in(folder: Folder) -> list[Backup]:
    """Returns the folder's backups, the newest first."""
    found = []
    for backup in map(Backup, folder.backup_files()):
        with suppress(ValueError):  # a file that the owner put there, whose name is no date
            found += [backup] if backup.taken else []
    return sorted(found, key=lambda backup: (backup.clock, backup.path.name), reverse=True)


def last_good(folder: Folder) -> Backup | None:
    return next((backup for backup in backups_in(folder) if backup.is_good), None)


def back_up(folder: Folder, before_restore: bool = False) -> Backup | None:
    """Takes a backup and returns it, or None if there is nothing new to keep.

    A damaged database raises `Damaged`, and displaces no older backup.
    """
    written = part_file(folder)
    with closing(Database(folder.path)) as database, database.reporting("back up"):
        if not database.read("SELECT 1"):
            return None
        try:
            began = datetime.now(UTC)
            with closing(sqlite3.connect(written)) as copy:
                database.copy_to(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                if flaw_in(copy):
                    database.check()
                    raise BadInput("", f"could not back up {database.path} (the copy came out garbled)")
            with folder.locked():
                return _shelve(folder, written, began, _BEFORE_RESTORE if before_restore else "")
        finally:
            with suppress(OSError):
                written.unlink()


def part_file(folder: Folder) -> Path:
    """Returns a temporary path to write a database to until it is complete."""
    return folder.path / f"backup-{token_hex(8)}.part"


def _shelve(folder: Folder, written: Path, taken: datetime, label: str) -> Backup | None:
    for latest in backups_in(folder)[:1]:
        if not label and _digest(latest.path) == _digest(written) and latest.is_good:
            return None
        if clock := latest.clock + (taken <= latest.taken):
            label = f"-clock{clock}{label}"
    folder.backups.mkdir(mode=0o700, exist_ok=True)
    backup = Backup(folder.backups / f"{taken:{_STAMP}}{label}.sqlite")
    put_in_place(written, backup.path)
    for old in surplus(backups_in(folder)):
        old.path.unlink()
    for part in folder.path.glob("backup-*.part*"):
        with suppress(FileNotFoundError):
            if time.time() - part.stat().st_mtime > _ABANDONED:
                part.unlink()
    return backup


def _digest(path: Path) -> bytes:
    with path.open("rb") as file:
        file.seek(_SQLITE_HEADER)
        return file_digest(file, "sha256").digest()


def surplus(backups: list[Backup]) -> set[Backup]:
    """Returns the backups to delete, from a list with the newest first.

    Only periods that have a backup are counted, so a year without play deletes none.
    """
    rolling = [backup for backup in backups if not backup.is_from_a_restore]
    kept: set[Backup] = set()
    for period, count in _KEPT.items():
        last_of: dict[str, Backup] = {}
        for backup in rolling:
            last_of.setdefault(f"{backup.taken:{period}}", backup)
        kept.update(list(last_of.values())[:count])
    return set(rolling) - kept
