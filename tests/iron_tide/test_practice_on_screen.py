"""What the screen says of the practice game's map."""

import pytest

from assistant.games.iron_tide.victory.occupation import unscored_changes
from tests.dashboard_driver import Screen

MOVEMENT, COMBAT = "Go to step 4", "Go to step 5"


@pytest.fixture
def screen(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Map", "Try the practice game", "Turn")
    return screen


def move(screen, start, end):
    screen.tap("Map")
    screen.tap_hex(start, end, end)


def captions(screen):
    return [each.name for each in screen.buttons()]


@pytest.mark.parametrize("view", ["Score", "Turn"])
def test_a_town_that_falls_on_the_map_is_offered_to_the_score(screen, view):
    screen.tap("Go to step 10")
    move(screen, "0406", "0405")
    assert not list(unscored_changes(screen.state, screen.dashboard.open_game.context))
    screen.tap("Turn", "Go to turn 6", MOVEMENT)
    move(screen, "0409", "0406")
    screen.tap(view)
    screen.double_tap("Score Crossroads")
    assert [(place.name, place.points) for place in screen.state.places] == [("Crossroads", 2)]
    assert "Score Crossroads" not in captions(screen)


def test_the_result_points_out_a_scored_town_that_the_allies_are_in(screen):
    screen.tap("Score", "Take Milltown", "Turn", "Go to turn 6", "Go to step 13", "Next")
    assert screen.state.over
    assert "The Allies are in Milltown." in screen.text("card")
    assert "Take Milltown off the score" not in captions(screen)
    screen.tap("Reopen the game", "Take Milltown off the score")
    assert not screen.state.places


def test_no_depots_are_asked_for(screen):
    assert "Next" in captions(screen)
    assert "Depot roll 1" not in captions(screen)


def test_an_attack_names_the_town_as_well_as_the_terrain(screen):
    screen.tap(MOVEMENT)
    move(screen, "0508", "0507")
    screen.tap("Turn", COMBAT, "Map", "Attack tool")
    screen.tap_hex("0406", "0507")
    assert "Terrain: clear, town or city" in screen.text("verdict")
