"""Backups, each kind of damage, and going on afterwards."""

import io
import json
import shutil
import time
from contextlib import closing, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import pytest
from typer.testing import CliRunner

from assistant.boards.corrections import CityCorrection
from assistant.cli import app
from assistant.core.errors import BadInput
from assistant.store.damage import Damaged
from assistant.store.database import Database
from assistant.store.folder import Folder
from assistant.store.pictures.library import Pictures
from assistant.store.recovery import kept_database
from assistant.store.recovery.backups import Backup, back_up, backups_in, last_good, surplus
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.store.recovery.restoring import find_damage, restore, salvage
from assistant.store.request_lines import replies
from assistant.store.write_ahead_log import has_lost_actions
from tests.dashboard_driver import Screen
from tests.durability.helpers import adjust, play, reasons, reasons_in, sql
from tests.red_tide.asking import WEST

PAGE = 4096


@pytest.fixture
def folder(home):
    """Its backup is one action behind."""
    play(home, "one", "two")
    back_up(Folder(home))
    play(home, "three")
    return Folder(home)


@pytest.fixture
def kept(home):
    opened = []

    def open_it(**given):
        opened.append(KeptDatabase(home, **given))
        return opened[-1]

    yield open_it
    for database in opened:
        database.finish()


def scribble(path, at, data=b"\xa5" * 64):
    with path.open("rb+") as file:
        file.seek(at)
        file.write(data)


def spoil_the_events_page(folder):
    ((root,),) = sql(folder.database, "SELECT rootpage FROM sqlite_master WHERE name = 'events'")
    scribble(folder.database, (root - 1) * PAGE)


def leave_a_log(folder):
    """As a kill does, with three actions in it."""
    copy = folder.path.parent / "copy"
    shutil.copytree(folder.path, copy)
    with closing(Database(copy)) as database:
        screen = Screen(database)
        for reason in ("four", "five", "six"):
            adjust(screen, reason)
        return Path(shutil.copyfile(database.folder.log, folder.log))


DAMAGE = {
    "garbage": lambda folder: folder.database.write_bytes(b"scribbled on " * 999),
    "cut short": lambda folder: folder.database.write_bytes(folder.database.read_bytes()[: 2 * PAGE + 9]),
    "empty": lambda folder: folder.database.write_bytes(b""),
    "page": spoil_the_events_page,
    "table": lambda folder: sql(folder.database, "DROP TABLE charts"),
    "log's header": lambda folder: scribble(leave_a_log(folder), 0),
    "log's frame": lambda folder: scribble(leave_a_log(folder), 500),
    "row": lambda folder: sql(folder.database, """UPDATE events SET given = '{"adj' WHERE number = 2"""),
    "text": lambda folder: sql(folder.database, "UPDATE games SET name = CAST(x'ff' AS TEXT)"),
    "gap": lambda folder: sql(folder.database, "DELETE FROM events WHERE number = 2"),
}


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_database_is_set_aside_untouched_and_the_last_backup_is_offered(folder, kept, kind):
    DAMAGE[kind](folder)
    damaged, backups, told = folder.database.read_bytes(), backups_in(folder), []
    with pytest.raises(Damaged):
        back_up(folder)
    kept(tell=told.append)
    assert backups_in(folder) == backups
    assert all(words in told[0] for words in (backups[0].title, "(3 actions)", "backups --restore 1"))

    screen = Screen(kept())  # a restart, with nothing chosen yet
    assert all(words in screen.text("sheet") for words in ("set aside", backups[0].title, "(3 actions)"))
    adjust(screen, "too soon")
    assert not folder.database.exists()
    screen.tap("Restore this backup")
    adjust(screen, "again")
    assert (reasons(screen), screen.text("sheet")) == (["one", "two", "again"], "")
    assert [file.read_bytes() for file in folder.path.glob("damaged-*.sqlite")] == [damaged]
    assert len(list(folder.path.glob("damaged-*-wal"))) or "log" not in kind


def test_a_log_that_a_kill_cut_anywhere_is_no_damage(folder):
    whole = leave_a_log(folder).read_bytes()
    for length in Random(0).sample(range(len(whole)), 30):
        folder.log.write_bytes(whole[:length] + bytes(PAGE * (length > 32)))
        assert not has_lost_actions(folder.log)


def test_damage_met_in_play_is_offered_to_the_host_alone_and_other_servers_follow(folder, kept):
    host, player = Screen(kept()), Screen(kept(), device="phone", role="player")
    database = host.dashboard.open_game.database
    database.read("PRAGMA wal_checkpoint(TRUNCATE)")
    spoil_the_events_page(folder)
    database.read("PRAGMA shrink_memory")
    adjust(host, "four")
    player.dashboard.keep_up()
    assert "garbled" in host.text("sheet")
    assert "when the host has restored" in player.text("sheet")
    assert "Take a seat" not in player.text("sheet")
    for action in (["restore", last_good(folder).path.name], ["salvage"]):
        player.dashboard.receive({"do": ["backups", *action]})
        assert "Only the host" in player.text("toast")
    host.tap("Restore this backup")
    player.dashboard.keep_up()
    assert reasons(player) == ["one", "two"]
    assert player.text("sheet").startswith("Take a seat")


@pytest.mark.slow
def test_random_damage_is_found_or_harmless_and_what_is_salvaged_is_sound(folder, tmp_path):
    whole, found = folder.database.read_bytes(), 0
    used = [at for at, byte in enumerate(whole) if byte and not 60 <= at < 64]  # not the format version
    for seed in range(60):
        random, home = Random(seed), tmp_path / str(seed)
        home.mkdir()
        Folder(home).database.write_bytes(whole)
        scribble(Folder(home).database, random.choice(used), random.randbytes(random.choice([1, 4, 200])))
        with closing(Database(home)) as database, suppress(BadInput):
            if find_damage(database):
                salvage(database)
                found += not find_damage(database)
            else:
                found += 1
    assert found >= 58  # a header may come to read as a newer release's


def test_salvage_keeps_every_whole_game(folder, kept):
    with closing(Database(folder.path)) as database:
        Screen(database).tap("Games and settings", "Close")
    play(folder.path, "later")
    sql(folder.database, "UPDATE events SET outcome = '' WHERE game_id = 1 AND number = 2")
    screen = Screen(kept())
    screen.tap("Keep what can be read")
    assert reasons(screen) == ["later"]
    assert sql(folder.database, "SELECT id FROM games") == [(2,)]


@pytest.mark.parametrize("kind", ["garbage", "empty", "set aside", "correction"])
def test_ask_never_answers_without_the_owners_data(folder, kind):
    if kind == "correction":
        sql(folder.database, f"INSERT INTO corrections (board, given) VALUES ('{WEST}', '[{{')")
    else:
        DAMAGE.get(kind, DAMAGE["garbage"])(folder)
    if kind == "set aside":
        KeptDatabase(folder.path)
    request = json.dumps({"game": WEST, "question": "hex", "given": {"hex": "0540"}})
    (reply,) = replies(io.BufferedReader(io.BytesIO(request.encode())))
    assert "is damaged" in reply["error"]


def test_no_picture_is_tidied_away_while_the_database_is_set_aside(folder, kept, monkeypatch):
    DAMAGE["garbage"](folder)
    pictures = Pictures(kept())
    pictures.folder.mkdir()
    (picture := pictures.file("0" * 32)).touch()
    monkeypatch.setattr("assistant.store.pictures.library._GRACE", -9)
    pictures.tidy()
    assert picture.exists()


def test_a_newer_database_is_not_damaged_and_is_left_alone(folder):
    sql(folder.database, "PRAGMA user_version = 2")
    before = folder.database.read_bytes()
    for act in (KeptDatabase, lambda home: restore(Database(home), last_good(folder))):
        with pytest.raises(BadInput, match="format version 2"):
            act(folder.path)
    assert (folder.database.read_bytes(), list(folder.path.glob("damaged*"))) == (before, [])


def test_going_back_keeps_the_present_and_every_open_page_follows(folder, kept):
    host, other = Screen(kept()), Screen(kept(), device="b")
    open_game, (old,) = other.dashboard.open_game, backups_in(folder)
    open_game.correct(CityCorrection(name="Kassel", vp=9))
    open_game.seat.take("nato")
    host.tap("Games and settings", f"Restore {old.title}", "Replace every game with this backup")
    adjust(host, "instead")  # it has the number that "three" had
    host.dashboard.open_game.correct(CityCorrection(name="Kassel", vp=4))
    other.dashboard.keep_up()
    assert (reasons(other), open_game.context.board.city("Kassel").vp) == (["one", "two", "instead"], 4)
    assert (other.text("toast"), open_game.seat.side) == ("The host has restored a backup", "nato")
    restore(open_game.database, next(each for each in backups_in(folder) if each.is_from_a_restore))
    assert reasons_in(folder.path) == ["one", "two", "three"]


def test_a_backup_that_has_decayed_is_passed_over_and_refused(folder, database):
    old, new = last_good(folder), back_up(folder)
    assert back_up(folder) is None
    scribble(new.path, PAGE)
    assert last_good(folder) == old
    with pytest.raises(BadInput, match="gone, damaged or from a newer release"):
        restore(database, new)


def test_play_is_backed_up_unasked_and_a_calculator_leaves_nothing(home, kept, monkeypatch):
    monkeypatch.setattr(kept_database, "SETTLING", 0)
    screen = Screen(database := kept())
    assert not home.exists()
    adjust(screen, "one")
    for _ in range(2000):
        if backups_in(database.folder):
            break
        time.sleep(0.01)
    adjust(screen, "two")
    assert [each.holds[-11:] for each in backups_in(database.folder)] == ["(2 actions)"]
    database.finish()
    assert last_good(database.folder).holds.endswith("(3 actions)")


def test_a_year_of_backups_is_thinned_to_a_few_dense_and_a_few_sparse():
    shelf, start = (
        [Backup(Path("20240101-000000-000000-before-restore.sqlite"))],
        datetime(2025, 1, 1, tzinfo=UTC),
    )
    times = [start + timedelta(days=14 * day, minutes=10 * each) for day in range(26) for each in range(18)]
    for when in times:
        shelf.insert(0, Backup(Path(f"{when:%Y%m%d-%H%M%S-%f}.sqlite")))
        shelf = sorted(set(shelf) - surplus(shelf), key=lambda each: each.path, reverse=True)
    assert [each.taken for each in shelf[:10]] == times[:-11:-1]
    assert len(shelf) <= 36
    assert shelf[-1].is_from_a_restore
    assert times[-1] - shelf[-2].taken > timedelta(days=120)


def test_the_command_lists_and_restores(folder):
    def run(*arguments):
        return CliRunner().invoke(app, ["backups", *arguments])

    assert run().output.startswith(f" 1  {last_good(folder).title}  Game of")
    assert "no backup 2" in str(run("--restore", "2").exception)
    assert "not damaged" in str(run("--salvage").exception)
    DAMAGE["page"](folder)
    assert "--restore 1" in run().output
    assert "Restored" in run("--restore", "1").output
    assert reasons_in(folder.path) == ["one", "two"]


def test_a_game_deleted_at_a_shared_table_comes_back_on_every_device(folder, database):
    host, phone = Screen(database), Screen(database, device="phone", role="spectator")
    name = host.dashboard.open_game.saved.listing.name
    host.tap("Games and settings", "Delete")
    phone.dashboard.keep_up()
    assert reasons(phone) == []
    host.tap(f"Restore {name}", f"Resume {name}")
    phone.dashboard.keep_up()
    assert reasons(phone) == ["one", "two", "three"]


def test_a_spoilt_outcome_never_passes_for_one_without_points(home):
    play(home, "one")
    sql(
        Folder(home).database,
        "UPDATE events SET outcome = replace(outcome, 'points', 'poinus') WHERE number = 2",
    )
    with closing(Database(home)) as database:
        assert "could not be opened" in Screen(database).text("toast")
