"""Entering a path by its runs, and how far the rest of the allowance goes, in every game."""

import pytest

from assistant.ui.play.runs import last_run, with_run
from assistant.wargame.reach import Onward
from tests.dashboard_driver import Screen

FIRST_HEX = {
    "red-tide-west": ("Move", "Enter road"),
    "red-tide-south": ("Move", "Enter road"),
    "iron-tide": ("Move", "Path page", "Road"),
    "tac-air": ("Move", "Enter at cost 1"),
    "red-storm-rising": ("Move", "+ Open"),
}


def test_only_the_last_run_changes_its_length():
    assert [last_run(path) for path in ("", "a", "aabaa")] == [0, 1, 2]
    assert ["".join(with_run("aabaa", length)) for length in (1, 4)] == ["aaba", "aabaaaa"]
    assert with_run("", 3) == []


def test_a_distance_whose_cost_is_unknown_is_left_out():
    assert str(Onward(1, None)) == "It can go 1 more hex by road."
    assert str(Onward(None, None)) == "Enter the terrain chart to see how far it can go on."


@pytest.mark.parametrize("game", FIRST_HEX)
def test_a_run_is_the_same_as_its_hexes_one_by_one(database, game):
    screen, hex = Screen(database, game), FIRST_HEX[game][-1]
    screen.tap(*FIRST_HEX[game])
    one = screen.text("verdict")
    screen.tap(hex, hex)
    three = screen.text("verdict")
    screen.tap("New move", hex, "3 in a row")
    assert screen.text("verdict") == three != one
    screen.tap("1 in a row")
    assert screen.text("verdict") == one


@pytest.mark.parametrize("game", FIRST_HEX)
def test_no_button_named_clear_wipes_the_path(database, game):
    screen = Screen(database, game)
    screen.tap(*FIRST_HEX[game])
    clears = [button.name for button in screen.buttons() if "Clear" in button.text.split()]
    assert set(clears) <= {"Enter clear", "Clear morning"}


@pytest.mark.parametrize(
    ("game", "taps", "onward"),
    [
        ("red-tide-west", [], "9 more hexes by road, or 4 over clear terrain."),  # leaving the road rounds up
        ("red-tide-west", ["9 in a row"], "1 more hex by road, or 0 over clear terrain."),
        ("red-tide-west", ["10 in a row"], "no further."),
        ("red-tide-west", ["Allowance 10", "14 in a row", "17 in a row"], "3 more hexes by road, or 1 over"),
        ("iron-tide", ["2 in a row"], "4 more hexes by road."),  # no terrain chart has been entered
        ("iron-tide", ["Zone"], "no further."),
        ("red-storm-rising", [], "3 more spaces, or 1 if it comes beside the enemy."),
        ("red-storm-rising", ["2 in a row"], "2 more spaces, but may not come beside the enemy."),
    ],
)
def test_the_view_says_how_far_the_rest_goes(database, game, taps, onward):
    screen = Screen(database, game)
    screen.tap(*FIRST_HEX[game], *taps)
    assert f"It can go {onward}" in screen.text("verdict")


def test_tac_air_says_how_far_the_rest_goes_once_the_costs_are_entered(database):
    screen = Screen(database, "tac-air")
    screen.tap("Charts", "Edit Terrain Effects Chart")
    screen.type("Road: Tracked", "1/2")
    screen.type("Clear: Tracked", "2")
    screen.tap("Keep the chart", "Move", "Enter road", "2 in a row")
    assert "It can go 10 more hexes by road, or 2 over clear terrain." in screen.text("verdict")


def test_a_stack_over_the_cap_says_that_its_number_of_units_is_the_fault(database):
    screen = Screen(database)
    screen.tap("Move", *["Regiment or smaller"] * 8)
    assert screen.text("finding") == "Legal: 8 units count as 0, and the limit is 4"
    screen.tap("Regiment or smaller")
    assert screen.text("finding") == "Overstacked: 9 units, and the hex may hold only 8 of any size"
