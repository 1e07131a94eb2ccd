"""The lab, imports and reports run aside, show their progress and can be cancelled."""

import asyncio
import json
import sys
import time

import pytest

from assistant.core.errors import BadInput
from assistant.core.long_jobs import tracked, watched_by
from assistant.store.journal.moments import Moments, share_moments
from assistant.ui.adapters.threads import Threads
from assistant.ui.framework.work import Runner, Work
from tests.dashboard_driver import Screen
from tests.durability.helpers import adjust, reasons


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


@pytest.mark.parametrize("study", ["Siege", "Sweep", "Best"])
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
    assert "Fallen after 6 attacks" in screen.text("verdict")


def test_a_siege_keeps_its_controls_and_a_change_cancels_the_old_one(database):
    screen = in_the_lab(database)
    runner = held(screen)
    screen.tap("Siege page")
    first = screen.dashboard.page.parts["siege"]._work
    screen.press(next(each for each in screen.buttons() if '"set_attacks", 7' in each.inherited("data-do")))
    runner.run(screen)
    assert isinstance(first.result.exception(), BadInput)
    assert "Fallen after 7 attacks" in screen.text("verdict")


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
