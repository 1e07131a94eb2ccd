"""A server folds a long game aside, whether a tap or a page load opens it, and imports one aside."""

import asyncio
import threading

import pytest
from bokeh.document import Document

from assistant.core.errors import BadInput
from assistant.core.long_jobs import watched_by
from assistant.store.database import Database
from assistant.store.journal.game_file import export_game
from assistant.store.journal.game_in_use import GameInUse
from assistant.store.journal.journals import Journals
from assistant.store.journal.moments import Moments, share_moments
from assistant.store.journal.staging import StagedGame
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.visitor import Visitor
from assistant.ui.server.open_pages import OpenPages
from tests.dashboard_driver import Screen
from tests.sharing.test_long_games import WEST, started
from tests.ui.test_long_jobs import held

EVENTS = 1500


@pytest.fixture
def long(database):
    """The id of a saved game of many events, which nothing has folded."""
    journals = Journals(database)
    first, other = journals.entries(started(database, 1).id)
    entries = [first, *(other.but(number=at + 1, parent=at) for at in range(1, EVENTS))]
    return journals.create(WEST.id, "Epic", entries, head=EVENTS)


@pytest.fixture
def folders(monkeypatch, long):
    """The thread on which each event is folded."""
    threads, fold = [], Moments._fold

    def noting(*arguments):
        threads.append(threading.current_thread())
        return fold(*arguments)

    monkeypatch.setattr(Moments, "_fold", noting)
    return threads


def resuming(database, name):
    share_moments(database)
    screen = Screen(database)
    runner = held(screen)
    screen.tap("Games and settings", f"Resume {name}")
    return screen, runner


def damage(database, id):
    database.write("UPDATE events SET given = '{' WHERE game_id = ? AND number = 1200", id)


def test_resume_folds_a_long_game_in_a_job_and_not_again(database, folders):
    screen, runner = resuming(database, "Epic")
    assert "Opening the game" in screen.text("long-job")
    assert not folders
    runner.jobs.pop()()
    assert len(folders) == EVENTS
    runner.run(screen)
    assert len(screen.dashboard.open_game.line) == len(folders) == EVENTS
    assert "Resumed Epic" in screen.text("toast")


def test_a_short_game_resumes_at_once(database, long):
    screen, runner = resuming(database, "Long")
    assert (runner.jobs, len(screen.dashboard.open_game.line)) == ([], 2)


def test_a_cancelled_opening_stops_and_opens_nothing(database, folders):
    screen, runner = resuming(database, "Epic")
    screen.tap("Cancel: Opening the game")
    runner.run(screen)
    assert (folders, screen.dashboard.open_game.saved) == ([], None)


def test_damage_is_told_when_it_is_found_aside(database, long):
    damage(database, long)
    screen, runner = resuming(database, "Epic")
    runner.run(screen)
    assert "is damaged (a row can no longer be read)" in screen.text("toast")
    assert not screen.dashboard.open_game.saved


def load_pages(database, id, count):
    """Opens the game for the table, loads so many pages at once, and returns their open games."""
    GameInUse(UserData(database), WEST.id, "").open(id, is_private=False)

    async def load(pages):
        await pages.prepare(WEST.id, Visitor())
        tab = pages.enter(WEST.id, Visitor(), {}, Document()).tab
        return pages._places[tab].dashboard.open_game

    async def serve():
        pages = OpenPages(database, asyncio.get_running_loop())
        return await asyncio.gather(*(load(pages) for _ in range(count)))

    return asyncio.run(serve())


def test_pages_that_load_together_wait_for_one_fold_off_the_loop(database, long, folders):
    assert [len(each.line) for each in load_pages(database, long, 3)] == [EVENTS] * 3
    assert len(folders) == EVENTS
    assert threading.current_thread() not in folders


def test_a_page_that_loads_a_damaged_long_game_says_why_it_is_not_open(database, long):
    damage(database, long)
    (open_game,) = load_pages(database, long, 1)
    assert "is damaged (a row can no longer be read)" in open_game.notices.message.text


def stored(database):
    return database.read("SELECT count(*) FROM events")[0][0]


def names(database):
    journals = Journals(database)
    return sorted(each.name for deleted in (False, True) for each in journals.listings(WEST.id, deleted))


@pytest.fixture
def columns(database, long):
    return [each.columns() for each in Journals(database).entries(long)]


def test_a_long_import_is_written_in_its_job_and_listed_only_after_it(database, long):
    journals, screen, before = Journals(database), Screen(database), stored(database)
    journals.move_head(long, EVENTS - 7)
    runner = held(screen)
    screen.tap("Games and settings")
    screen.upload("Import a game from a file", "game.json", export_game(journals, long).encode())
    runner.jobs.pop()()
    assert (stored(database), names(database)) == (before + EVENTS, ["Epic", "Long"])
    runner.run(screen)
    saved = screen.dashboard.open_game.saved
    assert (saved.listing.name, len(saved.line), stored(database)) == (
        "Epic (2)",
        EVENTS - 7,
        before + EVENTS,
    )
    assert journals.entries(saved.id) == journals.entries(long)


def test_between_two_batches_the_database_is_sound_and_takes_other_actions(database, long, columns):
    journals, seen, before = Journals(database), [], stored(database)

    def between(share, words):
        other = Database(database.path.parent)
        other.check()
        seen.append(stored(other) - before)
        Journals(other).rename(long, f"At {share}")
        other.close()

    with watched_by(between):
        StagedGame(journals, columns)
    assert (seen, names(database)) == ([0, 1000], ["At 0.5", "Long"])


def test_an_import_that_is_cancelled_between_batches_leaves_nothing(database, columns):
    before = stored(database), database.read("SELECT * FROM games")

    def cancel(share, words):
        if share:
            raise BadInput("", "it was cancelled")

    with watched_by(cancel), pytest.raises(BadInput, match="cancelled"):
        StagedGame(Journals(database), columns)
    assert (stored(database), database.read("SELECT * FROM games")) == before


def test_an_abandoned_import_cannot_be_restored_and_a_later_one_removes_it(database, long, columns):
    journals, before = Journals(database), stored(database)
    abandoned = StagedGame(journals, columns)
    with pytest.raises(BadInput, match="deleted"):
        journals.restore(long + 1)
    database.write("UPDATE games SET played = '2020-01-01T00:00:00+00:00'")
    recent = StagedGame(journals, columns)
    StagedGame(journals, columns)
    assert stored(database) == before + 2 * EVENTS
    with pytest.raises(BadInput, match="try again"):
        abandoned.publish(WEST.id, "Lost", EVENTS)
    recent.publish(WEST.id, "Kept", EVENTS)
    assert names(database) == ["Epic", "Kept", "Long"]
