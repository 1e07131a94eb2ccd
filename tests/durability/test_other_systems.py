"""The store under Windows's rules for open files, a wrong clock, and an SQLite with the WAL-reset bug."""

import os
import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from assistant.core.errors import BadInput
from assistant.store.database import LONGEST_LOG, Database
from assistant.store.folder import Folder
from assistant.store.recovery import backups
from assistant.store.recovery.backups import back_up, backups_in, last_good
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.store.recovery.restoring import find_damage, restore, salvage
from tests.durability.helpers import play, reasons_in, sql

OPEN_FILES = Path("/proc/self/fd")


def remember(database, name, size=1):
    database.write("INSERT INTO remembered VALUES ('test', ?, ?)", str(name), f'"{"x" * size}"')


@pytest.fixture
def damaged(home, monkeypatch):
    """A folder with a backup, 60 later rows and one bad one, in which no open file can be renamed."""
    if not OPEN_FILES.exists():
        pytest.skip("open files are found through /proc")

    def unless_open(change):
        def changed(*paths):
            for handle in OPEN_FILES.iterdir():
                with suppress(FileNotFoundError):
                    if str(handle.readlink()) in map(str, paths):
                        raise PermissionError(13, "The file is being used by another process")
            change(*paths)

        return changed

    play(home, "one")
    back_up(Folder(home))
    with closing(Database(home)) as database:
        for name in range(60):
            remember(database, name)
    sql(Folder(home).database, "INSERT INTO counters VALUES (1, 'box', '{')")
    for name in ("rename", "replace"):
        monkeypatch.setattr(os, name, unless_open(getattr(os, name)))
    return Folder(home)


@pytest.mark.parametrize("kind", [Database, KeptDatabase])
def test_a_restore_renames_no_open_file(damaged, kind):
    with closing(kind(damaged.path)) as database:
        restore(database, last_good(damaged))
    assert reasons_in(damaged.path) == ["one"]


@pytest.mark.parametrize("kind", [Database, KeptDatabase])
def test_a_salvage_renames_no_open_file_and_keeps_every_sound_row(damaged, kind):
    with closing(kind(damaged.path)) as database:
        salvage(database)
        assert database.read("SELECT count(*) FROM remembered WHERE scope = 'test'") == [(60,)]


def test_a_salvage_waits_for_another_program_to_let_go_and_that_one_saves_nothing_more(damaged):
    with closing(Database(damaged.path)) as other, closing(Database(damaged.path)) as database:
        remember(other, "before")
        assert find_damage(database)
        with pytest.raises(BadInput, match="stop any other assistant"):
            salvage(database)
        with pytest.raises(BadInput, match="is damaged"):
            remember(other, "after")
        salvage(database)
        assert other.read("SELECT count(*) FROM remembered WHERE scope = 'test'") == [(61,)]


@pytest.mark.parametrize("days_wrong", [365, -365])
def test_one_backup_under_a_wrong_clock_neither_dates_nor_thins_the_others(home, monkeypatch, days_wrong):
    start = datetime(2030, 5, 1, tzinfo=UTC)
    times = [start + timedelta(minutes=20 * count) for count in range(24)]
    times.insert(6, start + timedelta(days=days_wrong))

    class Clock(datetime):
        @classmethod
        def now(cls, zone):
            return time

    monkeypatch.setattr(backups, "datetime", Clock)
    with closing(Database(home)) as database:
        for time in times:
            remember(database, time)
            assert back_up(database.folder).taken == time
            assert last_good(database.folder).taken == time
    hours = {backup.taken.hour for backup in backups_in(Folder(home)) if backup.taken.year == start.year}
    assert hours == set(range(8))


def test_no_other_connection_can_write_during_a_checkpoint_and_the_log_stays_short(home):
    could_write = []

    def try_to_write(statement):
        if "wal_checkpoint" in statement:
            try:
                other.executescript("BEGIN IMMEDIATE; ROLLBACK")
                could_write.append(True)
            except sqlite3.OperationalError:
                could_write.append(False)

    with closing(Database(home)) as database:
        with database.transaction() as connection:
            connection.set_trace_callback(try_to_write)
        assert database.read("PRAGMA wal_autocheckpoint") == [(0,)]
        with closing(sqlite3.connect(database.path, timeout=0)) as other:
            for name in range(40):
                remember(database, name, size=40_000)
                assert database.folder.log.stat().st_size < 1.5 * LONGEST_LOG
    assert 3 <= len(could_write) <= 8
    assert not any(could_write)
