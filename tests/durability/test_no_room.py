"""A full disk and a read-only folder."""

import json
import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.folder import Folder
from assistant.store.recovery.backups import back_up, backups_in
from assistant.store.recovery.kept_database import KeptDatabase
from tests.dashboard_driver import Screen
from tests.durability.helpers import adjust, in_a_child, play, reasons, reasons_in

resource = pytest.importorskip("resource")
NOBODY = 65534


@contextmanager
def full_disk():
    """No file can be written. Python ignores the signal that comes with that."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (0, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@pytest.mark.parametrize("before", [[], ["one"]])
def test_on_a_full_disk_the_form_is_kept_and_play_goes_on_when_there_is_room(home, before):
    def job():
        screen = Screen(Database(home))
        screen.tap("Score")
        for reason in before:
            adjust(screen, reason)
        tally, toast = screen.state.points, screen.text("toast")
        with full_disk():
            adjust(screen, "two", 7)
        assert "the disk is full" in screen.text("problem")
        assert (screen.state.points, screen.text("toast"), reasons(screen)) == (tally, toast, before)
        assert screen.field("Reason").attributes["value"] == "two"
        screen.tap("Add the points")
        assert screen.state.points == tally + 7

    in_a_child(job)
    assert reasons_in(home) == [*before, "two"]


@pytest.mark.parametrize("is_first", [True, False])
def test_an_action_of_several_writes_that_fails_at_its_commit_is_not_shown(home, is_first):
    def job():
        screen = Screen(database := Database(home))
        database.write("DELETE FROM charts")
        if not is_first:
            adjust(screen, "one")
        screen.tap("Score", "Kassel")
        screen.type("Printed points", "9")
        tally = screen.state.points
        with full_disk():
            screen.tap("The Pact takes it")
        assert "the disk is full" in screen.text("problem") + screen.text("toast")
        assert "Kassel" not in screen.text("toast")
        assert (screen.state.points, screen.dashboard.context.board.city("Kassel").vp) == (tally, None)
        assert len(database.read("SELECT 1 FROM games")) == (not is_first)
        screen.tap("The Pact takes it")
        assert screen.state.points == tally + 9

    in_a_child(job)


def test_on_a_full_disk_a_new_phone_can_watch_and_export_any_game(home):
    play(home, "one")

    def job():
        host = Screen(database := Database(home))
        host.tap("Games and settings", "Close")
        with full_disk():
            phone = Screen(database, device="new", role="player")
            (dialog,) = (each for each in phone.elements if each.tag == "dialog")
            phone.send(dialog, dialog.attributes["data-dismiss"])
            assert "Take a seat" not in phone.dashboard.screen.html
            phone.tap("Games and settings")
            phone.press(next(each for each in phone.buttons() if each.name.startswith("Export Game of")))
        assert '"reason": "one"' in phone.downloads[0][1]

    in_a_child(job)


def test_games_open_on_a_full_disk_and_a_failed_backup_displaces_none(home):
    play(home, "one")
    kept = [back_up(Folder(home))]
    play(home, "two")

    def job():
        with full_disk():
            assert reasons(Screen(KeptDatabase(home))) == ["one", "two"]
            with pytest.raises(BadInput, match="the disk is full"):
                back_up(Folder(home))

    in_a_child(job)
    assert (backups_in(Folder(home)), list(home.glob("*.part*"))) == (kept, [])


@pytest.mark.parametrize("left", ["closed", "killed", "killed and copied"])
def test_in_a_read_only_folder_games_are_read_and_exported_and_nothing_is_shown_as_saved(tmp_path, left):
    play(tmp_path / "warm", "up")  # the child may not be allowed to import anything
    Screen(Database(tmp_path / "warm")).tap("Score", "Games and settings", "Export")

    def job():
        if os.getuid() == 0:  # root may write anywhere
            os.setuid(NOBODY)
        with tempfile.TemporaryDirectory() as scratch:
            home = Path(scratch)
            if left == "closed":
                play(home, "one")
            else:
                in_a_child(lambda: adjust(held.setdefault("open", Screen(Database(home))), "one"))
                assert Folder(home).log.stat().st_size
            if left == "killed and copied":
                (home / "assistant.sqlite-shm").unlink()
            for each in (*home.iterdir(), home):
                each.chmod(0o500)
            screen = Screen(KeptDatabase(home))
            screen.tap("Games and settings", "Export", "Score")
            assert len(json.loads(screen.downloads[0][1])["events"]) == 2
            adjust(screen, "two")
            assert "the folder is read-only" in screen.text("problem")
            assert reasons(screen) == ["one"]
            for each in (home, *home.iterdir()):
                each.chmod(0o700)
            screen.tap("Add the points")
            assert reasons(screen) == ["one", "two"], screen.text("problem")

    held = {}
    in_a_child(job)
