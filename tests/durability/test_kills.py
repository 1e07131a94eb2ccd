"""SIGKILL at random moments, and two programs on one folder."""

import os
import signal
import time
from contextlib import closing, nullcontext, suppress
from itertools import count
from random import Random

import pytest

from assistant.core.errors import BadInput
from assistant.store.database import Database
from assistant.store.folder import Folder
from assistant.store.journal.journals import Journals
from assistant.store.recovery import kept_database
from assistant.store.recovery.backups import back_up, backups_in, last_good
from assistant.store.recovery.kept_database import KeptDatabase
from assistant.store.recovery.restoring import restore
from tests.dashboard_driver import Screen
from tests.durability.helpers import Child, adjust, play, reasons, reasons_in
from tests.red_tide.asking import WEST
from tests.red_tide.playing import adjustment

pytestmark = pytest.mark.skipif(not hasattr(os, "fork"), reason="these fork")


def playing(home, seed, tell, draws_first):
    """Tells the line that each tap should leave, and then the line that the page was sent."""
    kept_database.INTERVAL = kept_database.SETTLING = 0.01  # so that kills meet backups too
    random, database = Random(seed), KeptDatabase(home)
    screen = Screen(database)
    send, open_game = screen.dashboard.receive, screen.dashboard.open_game
    screen.views()
    screen.dashboard.screen.redraw = lambda html, replies: tell(("shown", reasons(screen)))
    tell(("shown", reasons(screen)))
    for step in count():
        line, luck = reasons(screen), random.random()
        if luck < 0.2 and line:
            tap, line = ["frame", "undo"], line[:-1]
        elif luck < 0.35 and line:
            tap, line = ["games", "delete", open_game.saved.id], []
        else:
            tap, line = ["points", "adjust", 1], [*line, f"{seed} {step}"]
            screen.dashboard.page.parts["points"].fill("adjustment", 1)
            screen.dashboard.page.parts["points"].fill("reason", line[-1])
        tell(("meant", line))
        with database.transaction() if draws_first else nullcontext():
            send({"do": tap})
        assert reasons(screen) == line


def is_lost_by_a_kill(home, seed, draws_first=False):
    child = Child(lambda tell: playing(home, seed, tell, draws_first))
    told = [child.next() for _ in range(3 if draws_first else 1)]
    time.sleep(0 if draws_first else Random(seed).uniform(0, 0.12))
    os.kill(child.id, signal.SIGKILL)
    told += child.rest()
    shown = [line for what, line in told if what == "shown"][-1]
    return reasons_in(home) not in (shown, told[-1][1]), len(told) // 2


@pytest.mark.slow
def test_kills_between_a_tap_and_its_drawing_lose_nothing_that_was_drawn(tmp_path):
    play(tmp_path / "warm", "up")
    taps = 0
    for seed in range(20):
        home = tmp_path / str(seed // 4)  # some kills meet the making of the database
        is_lost, tapped = is_lost_by_a_kill(home, seed)
        assert not is_lost, seed
        taps += tapped
        with closing(Database(home)) as database:
            assert database.read("SELECT 1 FROM events GROUP BY game_id HAVING count(*) = 1") == []
            assert len(Journals(database).listings(WEST)) == bool(Screen(database).dashboard.open_game.saved)
        assert all(backup.is_good for backup in backups_in(Folder(home)))
    assert taps >= 10


def test_the_kills_would_catch_a_page_that_was_drawn_before_the_write(home, monkeypatch):
    still_writing = Database._still_writing

    def slowly(database):
        time.sleep(0.05)
        return still_writing(database)

    monkeypatch.setattr(Database, "_still_writing", slowly)
    assert is_lost_by_a_kill(home, 0, draws_first=True)[0]


def test_a_first_action_starts_no_second_game_if_another_program_has_just_started_one(home):
    with closing(Database(home)) as database:
        late = Screen(database).dashboard.open_game
        play(home, "first")
        with pytest.raises(BadInput, match="has just started a game"):
            late.record(adjustment(1))
    assert reasons_in(home) == ["first"]


def test_programs_that_make_one_database_and_back_it_up_at_once_keep_every_action(home):
    def program(name, tell):
        screen = Screen(Database(home))
        for step in range(8):
            adjust(screen, f"{name} {step}")
            if not screen.dashboard.page.problem:
                tell(f"{name} {step}")
            back_up(Folder(home))

    children = [Child(lambda tell, name=name: program(name, tell)) for name in "abc"]
    shown = [reason for child in children for reason in child.rest()]
    assert len(shown) >= 8
    assert sorted(reasons_in(home)) == sorted(shown)
    assert all(backup.is_good for backup in backups_in(Folder(home)))


def test_programs_that_mend_one_database_at_once_set_it_aside_once(home):
    play(home, "one")
    back_up(folder := Folder(home))
    folder.database.write_bytes(garbage := b"scribbled on " * 999)

    def program(tell):
        database = KeptDatabase(home)
        with suppress(BadInput):
            restore(database, last_good(folder))
            tell("restored")

    children = [Child(program) for _ in range(3)]
    assert [told for child in children for told in child.rest()]
    assert [file.read_bytes() for file in home.glob("damaged-*.sqlite")] == [garbage]
    assert reasons_in(home) == ["one"]
