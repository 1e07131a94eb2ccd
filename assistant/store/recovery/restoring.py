"""Setting a damaged database aside, and going on from a backup or from what can still be read."""

import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from assistant.core.errors import BadInput
from assistant.store.damage import Damaged
from assistant.store.database import Database, open_unchanging
from assistant.store.folder import Folder, put_in_place
from assistant.store.recovery.backups import Backup, back_up, described, part_file
from assistant.store.refusing import check_may_change
from assistant.store.schema import OPEN_GAME, PRACTICE_GAMES, PRACTISED_BY, SEATS, SOUND_ROWS, make_tables

_ASIDE = "damaged-%Y%m%d-%H%M%S-%f.sqlite"
_COMPANIONS = ("-shm", "-journal", "-wal", "")  # the endings of a database's files
_GARBLED = (sqlite3.DatabaseError, UnicodeDecodeError)


def set_aside(database: Database, damage: Damaged) -> None:
    """Renames a damaged database, and leaves a note that stops any opening until the owner has chosen.

    It stays where it is in a read-only folder, and on Windows while another program has it open.
    """
    folder = database.folder
    with suppress(OSError, sqlite3.Error), folder.locked():  # another program may have dealt with it
        if folder.identity() == damage.identity and not folder.damage_note.exists():
            folder.damage_note.touch()
            with suppress(OSError):  # on a full disk, the empty note will do
                folder.damage_note.write_text(damage.flaw, encoding="utf-8")
            database.let_go()
            _move_away(folder)


def _move_away(folder: Folder) -> None:
    """Renames whichever of the database's files exist. The folder's lock must be held."""
    name = datetime.now(UTC).strftime(_ASIDE)
    for ending in reversed(_COMPANIONS):
        with suppress(FileNotFoundError):
            Path(f"{folder.database}{ending}").rename(folder.path / f"{name}{ending}")


def _finish_setting_aside(database: Database) -> None:
    """Renames the damaged files that were in use when the damage was found, or that a killed program left."""
    database.let_go()
    with database.folder.locked():
        if database.folder.damage_note.exists():
            try:
                _move_away(database.folder)
            except PermissionError:
                advice = "stop any other assistant or notebook that has it open, and try again"
                raise BadInput("", f"could not rename {database.path}; {advice}") from None


def last_set_aside(folder: Folder) -> Path | None:
    return max(folder.path.glob("damaged-*.sqlite"), default=None)


def find_damage(database: Database) -> Damaged | None:
    """Checks the whole database. If it is damaged, sets it aside and returns the damage."""
    try:
        database.check()
    except Damaged as damage:
        set_aside(database, damage)
        return damage
    return None


def restore(database: Database, backup: Backup) -> None:
    """Replaces the database with a backup. The old one becomes a backup, or is set aside if damaged."""
    check_may_change()
    if not backup.is_good:
        raise BadInput("", f"the backup of {backup.title} is gone, damaged or from a newer release")
    with database.reporting("restore"), closing(open_unchanging(backup.path)) as source:
        if find_damage(database):
            _finish_setting_aside(database)
            _begin_again(database.folder, lambda new: _copy_rows(source, new))
            return
        with database.transaction() as connection:  # no action slips in between the keeping and the replacing
            back_up(database.folder, before_restore=True)
            seats = connection.execute("SELECT * FROM remembered WHERE name = ?", [SEATS]).fetchall()
            make_tables(connection)
            _copy_rows(source, connection)
            # devices keep their present seats
            connection.execute("DELETE FROM remembered WHERE name = ?", [SEATS])
            connection.executemany("INSERT INTO remembered VALUES (?, ?, ?)", seats)


def salvage(database: Database) -> str:
    """Starts a new database from the damaged one's whole games and sound rows. Returns what it holds."""
    check_may_change()
    with database.reporting("restore"), TemporaryDirectory() as scratch:
        if not find_damage(database):
            raise BadInput("", "the database is not damaged")
        _finish_setting_aside(database)
        copy = Path(scratch, "copy")  # opening the damaged file itself would change it
        if damaged := last_set_aside(database.folder):
            for ending in _COMPANIONS[1:]:
                with suppress(FileNotFoundError):
                    shutil.copyfile(f"{damaged}{ending}", f"{copy}{ending}")
        with closing(sqlite3.connect(copy)) as source:
            return _begin_again(database.folder, lambda new: _copy_sound_rows(source, new))


def _begin_again(folder: Folder, fill: Callable[[sqlite3.Connection], None]) -> str:
    written = part_file(folder)
    try:
        with closing(sqlite3.connect(written)) as new:
            make_tables(new)
            fill(new)
            new.commit()
            holds = described(new)
            new.execute("PRAGMA journal_mode = WAL")
        with folder.locked():
            if not folder.damage_note.exists():
                raise BadInput("", "another program has just mended the database, or is holding it open")
            put_in_place(written, folder.database)
            folder.damage_note.unlink()
    finally:
        with suppress(OSError):
            written.unlink()
    return holds


def _copy_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    for table in SOUND_ROWS:
        rows = source.execute(f"SELECT * FROM {table}")
        target.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(rows.description))})", rows)


def _copy_sound_rows(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    def readable(query: str, *values: object) -> list[tuple[object, ...]]:
        rows = []
        with suppress(*_GARBLED):
            for row in source.execute(query, values):
                rows.append(row)
        return rows

    def keep(table: str, rows: list[tuple[object, ...]]) -> None:
        for row in rows:
            target.execute(f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(row))})", row)

    readable("PRAGMA writable_schema = ON")  # with this, SQLite reads a file that is cut short
    for game in readable("SELECT * FROM games"):
        events = readable(f"SELECT * FROM events WHERE game_id = ? AND {SOUND_ROWS['events']}", game[0])
        keep("games", [game])
        keep("events", events)
    target.execute(f"DELETE FROM games WHERE ({SOUND_ROWS['games']}) IS NOT TRUE")
    target.execute("DELETE FROM events WHERE game_id NOT IN (SELECT id FROM games)")
    for table in SOUND_ROWS.keys() - {"games", "events"}:
        keep(table, readable(f"SELECT * FROM {table} WHERE {SOUND_ROWS[table]}"))
    kept = "SELECT CAST(id AS TEXT) FROM games"
    target.execute(f"DELETE FROM remembered WHERE name = ? AND value NOT IN ({kept})", [OPEN_GAME])
    for name in (PRACTICE_GAMES, PRACTISED_BY):  # the games that they name may have been lost
        target.execute("DELETE FROM remembered WHERE name = ?", [name])
