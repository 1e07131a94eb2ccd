"""The lab, imports and reports run aside, show their progress and can be cancelled."""

import asyncio
import json
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from assistant.boards.corrections import HexCorrection
from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked, watched_by
from assistant.importers.kit.packing import owned
from assistant.store.database import Database
from assistant.store.journal.moments import Moments, share_moments
from assistant.store.user_data.corrections_file import export_corrections
from assistant.store.user_data.rehearsal import Rehearsal
from assistant.store.user_data.user_data import UserData
from assistant.ui.adapters.threads import Threads
from assistant.ui.framework.work import Runner, Work
from tests.dashboard_driver import Screen
from tests.durability.helpers import adjust, reasons
from tests.own import test_kit as kits


class Held(Runner):
    """Runs no job until it is told to."""

    def __init__(self):
        self.jobs = []

    def start(self, job):
        self.jobs.append(job)

    def run(self, screen):
        while self.jobs:
            self.jobs.pop(0)()
        screen.dashboard.receive({"poll": True})


def held(screen):
    """Makes the screen's jobs wait, and its taps not wait for them."""
    runner = screen.dashboard.page.runner = Held()
    screen.finish_work = lambda: None
    return runner


def in_the_lab(database, **who):
    screen = Screen(database, **who)
    screen.tap("Lab", "Attack 10", "Attack 8", "Defence 5")
    return screen


def test_a_tracked_loop_reports_its_share_of_the_job_only_while_it_is_watched():
    told = []
    with watched_by(lambda *report: told.append(report)):
        assert list(tracked("ab", "letters", part=1, parts=2)) == ["a", "b"]
    assert list(tracked("cd", "more")) == ["c", "d"]
    assert told == [(0.5, "letters"), (0.75, "letters")]


@pytest.mark.parametrize("study", ["Siege", "Sweep", "Best", "Chain"])
def test_a_study_shows_its_progress_and_then_the_answer_that_needs_no_thread(database, study):
    direct, screen = in_the_lab(database), in_the_lab(database)
    runner = held(screen)
    for each in (direct, screen):
        each.tap(f"{study} page")
    assert screen.text("verdict") == "Working it out Cancel"
    assert " data-poll " in screen.dashboard.screen.html
    runner.run(screen)
    assert screen.text("verdict") == direct.text("verdict")
    assert " data-poll " not in screen.dashboard.screen.html


@pytest.mark.parametrize("study", ["Compare", "Chain"])
def test_a_cancelled_comparison_or_chain_stops_and_can_be_asked_for_again(database, study):
    direct, screen = in_the_lab(database), in_the_lab(database)
    for each in (direct, screen):
        each.tap("Pin", f"{study} page")
    runner = held(screen)
    for each in (direct, screen):
        each.tap("Attack 9")
    screen.tap("Cancel: Working it out")
    runner.run(screen)
    assert isinstance(screen.dashboard.page.parts[study.lower()]._work.result.exception(), BadInput)
    screen.tap("Work it out")
    runner.run(screen)
    assert screen.text("app") == direct.text("app")


def test_a_cancelled_siege_stops_and_stays_stopped_until_it_is_asked_for(database):
    screen = in_the_lab(database)
    runner = held(screen)
    screen.tap("Siege page", "Cancel: Working it out")
    runner.run(screen)
    with pytest.raises(BadInput, match="cancelled"):
        screen.dashboard.page.parts["siege"]._work.result.result()
    assert "You cancelled this study" in screen.text("verdict")
    screen.tap("Work it out")
    runner.run(screen)
    assert "has fallen after 6 attacks" in screen.text("verdict")


def test_a_siege_keeps_its_controls_and_a_change_cancels_the_old_one(database):
    screen = in_the_lab(database)
    runner = held(screen)
    screen.tap("Siege page")
    first = screen.dashboard.page.parts["siege"]._work
    screen.press(next(each for each in screen.buttons() if '"set_attacks", 7' in each.inherited("data-do")))
    runner.run(screen)
    assert isinstance(first.result.exception(), BadInput)
    assert "has fallen after 7 attacks" in screen.text("verdict")


@pytest.fixture
def exported(database):
    screen = Screen(database)
    adjust(screen, "one")
    screen.tap("Games and settings", "Export")
    return screen, json.dumps(json.loads(screen.downloads[0][1]) | {"name": "A friend's"})


@pytest.mark.parametrize("has_run", [False, True])
def test_a_cancelled_import_saves_nothing(exported, has_run):
    screen, text = exported
    runner = held(screen)
    screen.upload("Import a game from a file", "game.json", text)
    if has_run:
        runner.jobs.pop()()
    screen.tap("Cancel: Importing game.json")
    runner.run(screen)
    assert not screen.text("long-job")
    assert len(screen.dashboard.open_game.journals.listings("red-tide-west")) == 1


def test_an_imported_game_is_folded_by_its_job_and_not_again_when_it_opens(database, exported, monkeypatch):
    screen, text = exported
    share_moments(database)
    runner = held(screen)
    screen.upload("Import a game from a file", "game.json", text)
    runner.jobs.pop()()
    monkeypatch.setattr(Moments, "_fold", None)
    runner.run(screen)
    assert (screen.dashboard.open_game.saved.listing.name, reasons(screen)) == ("A friend's", ["one"])


@pytest.fixture
def friends_files(tmp_path):
    """A kit and a file of corrections, from another owner."""
    with closing(Database(tmp_path / "friend")) as friend:
        kits.furnish(friend)
        return kits.exported(friend), export_corrections(UserData(friend), kits.WEST)


@pytest.mark.parametrize("has_run", [False, True])
def test_corrections_are_imported_aside_and_not_if_cancelled(database, friends_files, has_run):
    screen = Screen(database)
    screen.tap("Map", "Board tool")
    runner = held(screen)
    screen.upload("Import corrections", "map.json", friends_files[1])
    if has_run:
        runner.jobs.pop()()
    screen.tap("Cancel: Importing map.json")
    runner.run(screen)
    assert UserData(database).corrections(kits.WEST) == []
    screen.upload("Import corrections", "map.json", friends_files[1])
    runner.run(screen)
    assert export_corrections(UserData(database), kits.WEST) == friends_files[1]


def test_a_cancelled_preview_leaves_no_offer_and_no_picture(database, friends_files):
    screen = kits.kit_page(database)
    runner = held(screen)
    screen.upload("Open a game kit", "kit.zip", friends_files[0])
    screen.tap("Cancel: Reading the kit")
    runner.run(screen)
    assert "Import" not in [each.name for each in screen.buttons()]
    assert not list(database.path.parent.glob("pictures/*"))


@pytest.mark.parametrize("has_run", [False, True])
@pytest.mark.parametrize("stop", ["Cancel: Importing the kit", "Discard"])
def test_a_kit_that_is_stopped_while_it_is_laid_in_changes_nothing(database, friends_files, stop, has_run):
    screen, before = kits.kit_page(database), owned(kits.GAME, database)
    screen.upload("Open a game kit", "kit.zip", friends_files[0])
    runner = held(screen)
    screen.tap("Import")
    if has_run:
        runner.jobs.pop()()
    screen.tap(stop)
    runner.run(screen)
    assert owned(kits.GAME, database) == before


def test_a_kit_is_not_laid_over_a_change_made_meanwhile_until_it_is_asked_for_again(database, friends_files):
    screen = kits.kit_page(database)
    screen.upload("Open a game kit", "kit.zip", friends_files[0])
    runner = held(screen)
    screen.tap("Import")
    runner.jobs.pop()()
    UserData(database).correct(kits.GAME, kits.WEST, [HexCorrection(hex="0838", terrain=("forest",))])
    runner.run(screen)
    assert "changed meanwhile, so nothing was saved" in screen.text("problem")
    assert len(UserData(database).corrections(kits.WEST)) == 1
    screen.tap("Import")
    runner.run(screen)
    assert len(UserData(database).corrections(kits.WEST)) == 3


def test_a_rehearsal_leaves_the_database_free_and_unchanged_until_it_is_saved(database):
    def change(copy):
        with copy.transaction():
            UserData(copy).remember("board", "fact", 7)
            return other_thread.submit(UserData(database).recall, "board", "fact").result(timeout=10)

    UserData(database).remember("board", "fact", 1)
    with ThreadPoolExecutor() as other_thread:
        rehearsal = Rehearsal(database, change)
    assert rehearsal.result == 1
    rehearsal.save()
    assert UserData(database).recall("board", "fact") == 7


def test_a_job_on_a_thread_stands_still_while_the_loop_is_busy_and_ends_when_it_is_cancelled():
    count = 0

    def count_for_ever(report):
        nonlocal count
        while True:
            count += 1
            report(0, "")
            time.sleep(0.003)

    async def serve():
        work = Work("Counting", count_for_ever, Threads(asyncio.get_running_loop()))
        while count < 30:
            await asyncio.sleep(0.001)
        before, start = count, time.monotonic()
        time.sleep(0.1)
        assert count - before <= 2 + (time.monotonic() - start) / 0.25
        work.cancel()
        with pytest.raises(BadInput, match="cancelled"):
            await asyncio.wrap_future(work.result)

    usual = sys.getswitchinterval()
    try:
        asyncio.run(serve())
    finally:
        sys.setswitchinterval(usual)
