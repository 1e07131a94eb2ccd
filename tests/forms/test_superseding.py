"""A corrected entry in the journal."""

import json

import pytest

from assistant import BadInput
from assistant.games.red_tide.west import GAME
from assistant.store.journal import moments
from assistant.store.journal.game_file import export_game, import_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.journal.what_ifs import WhatIfs
from assistant.store.user_data.user_data import UserData
from tests.red_tide.playing import adjustment, new_game


def entered(game):
    return [moment.event for moment in game.line[1:]]


def opened(database, id):
    return SavedGame(Journals(database), UserData(database), id)


@pytest.fixture
def corrected(database):
    """A game whose 5 points were corrected to 7, after 1 more had been scored."""
    game = new_game(database)
    first = game.record(adjustment(5))
    game.record(adjustment(1))
    game.supersede(first.number, adjustment(7))
    return game


def test_a_correction_takes_the_place_and_the_effects_of_the_first_entry(corrected, database):
    start = corrected.line[0].state.points
    for game in (corrected, opened(database, corrected.id)):
        assert entered(game) == [adjustment(7), adjustment(1)]
        assert [moment.state.points - start for moment in game.line] == [0, 7, 8]
        assert [moment.is_corrected for moment in game.line] == [False, True, False]


def test_undo_returns_the_first_entry_and_redo_the_correction(corrected):
    points = corrected.state.points
    corrected.record(adjustment(2))
    corrected.undo()
    assert corrected.undo().outcome.headline.startswith("Corrected to: ")
    assert (entered(corrected), corrected.state.points) == ([adjustment(5), adjustment(1)], points - 2)
    corrected.redo()
    corrected.redo()
    assert entered(corrected) == [adjustment(7), adjustment(1), adjustment(2)]
    assert corrected.state.points == points + 2


def test_an_export_and_a_what_if_keep_the_correction(corrected, database):
    journals = Journals(database)
    imported = import_game(journals, export_game(journals, corrected.id).encode())
    what_if = WhatIfs(journals, UserData(database), GAME).branch(corrected.id, corrected.line, "What if")
    for id in (imported, what_if):
        game = opened(database, id)
        assert (entered(game), game.state) == (entered(corrected), corrected.state)


@pytest.mark.parametrize("number", [1, 4, 9])
def test_a_file_that_corrects_no_earlier_entry_is_refused(corrected, database, number):
    journals = Journals(database)
    contents = json.loads(export_game(journals, corrected.id))
    contents["events"][-1]["given"]["number"] = number
    with pytest.raises(BadInput, match=rf"events\[3\].given.number: event {number} is not one"):
        import_game(journals, json.dumps(contents).encode())


def test_the_start_an_undone_entry_and_one_too_far_back_cannot_be_corrected(corrected, monkeypatch):
    undone = corrected.record(adjustment(3)).number
    corrected.undo()
    for number in (1, undone):
        with pytest.raises(BadInput, match="no longer in the game, or cannot be corrected"):
            corrected.supersede(number, adjustment(9))
    monkeypatch.setattr(moments, "FURTHEST_BACK", 1)
    with pytest.raises(BadInput, match="only the last 1 actions"):
        corrected.supersede(2, adjustment(9))
