"""A tap that is sent again before its first answer was shown."""

import json

import pytest

from assistant.games import TITLES
from tests.dashboard_driver import Screen


def started(database, game="red-tide-west"):
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start", "Turn")
    return screen


def next_button(screen):
    return next(each for each in screen.buttons() if each.name.startswith("Next"))


@pytest.mark.parametrize("game", TITLES)
def test_it_goes_on_by_one_step_and_says_so(game, database):
    screen = started(database, game)
    screen.double_tap(next_button(screen).name)
    assert len(screen.dashboard.open_game.line) == 2
    assert "counted only once" in screen.text("toast")


def test_undo_takes_back_one_action_until_its_answer_has_been_shown(database):
    screen = started(database)
    screen.tap("Next step", "Next step", "Next step")
    screen.double_tap("Undo")
    assert screen.state.step == 3
    screen.double_tap("Undo")
    assert screen.state.step == 2


def test_another_tap_in_between_is_carried_out_and_does_not_let_it_through(database):
    screen = started(database)
    screen.tap("Next step", "Next step")
    shown = screen.dashboard.replies
    for name in ("Undo", "Score", "Undo"):
        screen.dashboard.receive({"do": json.loads(screen.button(name).inherited("data-do")), "shown": shown})
    assert (screen.state.step, screen.dashboard.page.view) == (2, "score")


def test_a_strength_counts_twice(database):
    screen = Screen(database)
    screen.double_tap("Attack 9")
    screen.tap("Defence 6")
    assert "18" in screen.text("verdict")
    assert not screen.text("toast")


def test_it_adds_one_counter(database):
    screen = started(database)
    screen.tap("Map", "Counters tool")
    screen.tap_hex("0837")
    screen.type("Front", "10-8-6")
    screen.double_tap("Add the counter")
    assert len(screen.state.position.stacks["0837"]) == 1
