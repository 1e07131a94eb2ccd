"""A practice or guided game belongs to the device that began it."""

import pytest

from tests.dashboard_driver import Screen


def open_id(screen):
    screen.dashboard.keep_up()
    saved = screen.dashboard.open_game.saved
    return saved and saved.id


@pytest.fixture
def table(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start")
    return screen


@pytest.mark.parametrize("begin", ["Try the practice game", "Start the guided game"])
def test_it_takes_no_other_device_out_of_the_real_game(database, table, begin):
    real, learner = open_id(table), Screen(database, device="phone")
    learner.tap("Games and settings", begin)
    practice = open_id(learner)
    assert learner.state.practice
    assert open_id(table) == open_id(Screen(database, device="tablet")) == real
    assert open_id(Screen(database, device="phone")) == practice

    table.tap("Games and settings")
    assert not [button for button in table.buttons() if button.name.startswith("Resume")]
    table.tap("Close")
    assert open_id(learner) == practice


def test_the_learner_comes_back_to_the_table_and_can_take_it_up_again(database, table):
    real, learner = open_id(table), Screen(database, device="phone")
    learner.tap("Map", "Games and settings", "Try the practice game")
    practice = learner.dashboard.open_game.saved.listing
    learner.tap("Back to the main game")
    assert open_id(learner) == open_id(table) == real
    table.tap("Games and settings")
    assert f"Resume {practice.name}" not in [button.name for button in table.buttons()]
    learner.tap("Games and settings", f"Resume {practice.name}")
    assert (open_id(learner), open_id(table)) == (practice.id, real)
    learner.tap("Delete")
    assert open_id(learner) == open_id(table) == real


def test_a_real_game_begun_while_practising_is_everyones(database, table):
    real, learner = open_id(table), Screen(database, device="phone")
    learner.tap("Games and settings", "Try the practice game", "Games and settings", "Start")
    assert open_id(learner) == open_id(table) != real
    assert not learner.state.practice
