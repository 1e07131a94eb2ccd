"""What keeps a long game quick and a server small, by counts and not by the clock."""

import gc
import weakref
from contextlib import suppress
from random import Random

import pytest
from bokeh.document import Document

from assistant import BadInput
from assistant.games import find_game
from assistant.games.red_tide.turn.events import Started, StepReached
from assistant.games.red_tide.victory.events import Adjusted
from assistant.store.journal.journals import Journals
from assistant.store.journal.moments import place_in, share_moments
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.user_data import UserData
from assistant.ui.play.visitor import Visitor
from assistant.ui.server import open_pages as room
from assistant.wargame.game import Game
from assistant.wargame.ledger import Ledger

WEST = find_game("red-tide-west")


def points(number):
    return Adjusted.parse({"adjustment": {"points": number, "reason": "By agreement"}})


def started(database, events=0):
    game = SavedGame.start(Journals(database), UserData(database), WEST, "Long", Started())
    with database.transaction():
        for number in range(events):
            game.record(points(number + 1))
    return game


def opened(database, id):
    return SavedGame(Journals(database), UserData(database), id)


@pytest.fixture
def folds(monkeypatch):
    events, after = [], Game.after

    def counting(state, event, outcome):
        events.append(event)
        return after(state, event, outcome)

    monkeypatch.setattr(Game, "after", staticmethod(counting))
    return events


def test_the_pages_of_a_server_fold_each_event_once(database, folds):
    room.OpenPages(database)
    first = started(database, 30)
    others = [opened(database, first.id) for _ in range(7)]
    first.record(points(100))
    first.undo()
    first.redo()
    assert len(others[0].line) == 31, "a page keeps its own line until it looks again"
    for each in others:
        each.refresh()
        assert each.state.points == -45 + sum(range(31)) + 100
    assert len(folds) == 32


def test_a_shared_fold_forgets_what_was_rolled_back(database):
    share_moments(database)
    game = started(database)
    with suppress(BadInput), database.transaction():
        game.record(points(7))
        raise BadInput("", "refused partway")
    other = opened(database, game.id)
    other.record(points(20))
    game.refresh()
    assert (game.state.points, other.state.points) == (-25, -25)


def test_a_fold_is_freed_with_its_last_page(database):
    share_moments(database)
    game = started(database, 1)
    last = weakref.ref(game.line[-1])
    del game
    assert last() is None


def test_a_long_fold_that_fails_is_told_and_leaves_the_collector_on(database, monkeypatch):
    monkeypatch.setattr("assistant.store.journal.moments._MANY", 5)
    id = started(database, 10).id
    database.write("UPDATE events SET given = '{' WHERE number = 9")
    with pytest.raises(BadInput, match="is damaged"):
        opened(database, id)
    assert gc.isenabled()
    assert not gc.get_freeze_count()


def test_the_ledger_and_the_line_follow_any_run_of_actions_and_undos(database):
    game, ledger, random = started(database), Ledger(), Random(0)
    moves = [
        lambda: game.record(points(random.randint(1, 9))),
        lambda: game.record(StepReached(turn=random.randint(1, 5))),
        game.undo,
        game.redo,
    ]
    with database.transaction():
        for _ in range(60):
            for move in random.choices(moves, k=random.randint(1, 4)):
                with suppress(BadInput):  # nothing to undo or redo
                    move()
            ledger.follow(game.line)
            assert ledger.tallies == {0: -45} | {each.state.turn: each.state.points for each in game.line}
            assert [(turn, tally) for turn, _, tally in ledger.rows] == [
                (each.state.turn, each.state.points) for each in game.line if each.outcome.points
            ]
            standing = [
                number for number in range(game.newest + 2) if place_in(game.line, number) is not None
            ]
            assert standing == [each.number for each in game.line]


def test_the_ledger_reads_only_what_is_new(database):
    game = started(database, 30)
    ledger = Ledger().follow(game.line)
    game.record(points(5))
    assert ledger.follow([None] * 30 + game.line[30:]).rows[-1][2] == game.state.points


def test_a_room_frees_all_but_its_last_sleepers(database, monkeypatch):
    monkeypatch.setattr(room, "MOST_ASLEEP", 1)
    pages, screens = room.OpenPages(database), []
    for is_used in (True, True, False):
        document = Document()
        screen = pages.enter("red-storm-rising", Visitor(), {}, document)
        if is_used:
            screen._handle_msg({"do": ["frame", "show_view", "score"]})
        for leave in document.session_destroyed_callbacks:
            leave(None)
        screens.append(weakref.ref(screen))
    del document, screen, leave
    gc.collect()
    assert [each() is not None for each in screens] == [False, True, False]
