"""What the log holds after slips in Red Tide's rolls for civilians, nuclear weapons, arrivals and victory."""

import pytest

from assistant.games.red_tide.air.events import AircraftAdded
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

A_JAMMED_ROAD = ("Move", "Enter road", "Fleeing civilians")


def started(database, game="red-tide-west"):
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start")
    return screen


@pytest.fixture
def screen(database):
    return started(database)


def named(screen, name):
    return next(each for each in screen.buttons() if each.name == name)


def correct_in_the_log(screen, words):
    screen.tap("Log")
    screen.press(
        next(each for each in screen.buttons() if each.name.startswith("Correct:") and words in each.name)
    )


def place_a_marker(screen):
    screen.tap("Civilians")
    screen.type("Hexes of the leading units", "837")
    screen.tap("Add")
    screen.press(next(each for each in screen.buttons() if each.name.startswith("Place ")))
    number, marker = next(iter(screen.state.markers.items()))
    return number, f"{marker.hex}, from {marker.origin}"


def launch(screen, hexes):
    screen.tap("Nuclear")
    screen.type("Target hexes, one for each marker", hexes)
    screen.tap("Aim", "Launch the markers")


def test_another_face_corrects_the_civilians_roll_and_it_asks_which_marker_went(screen):
    number, name = place_a_marker(screen)
    screen.tap("Score", "Civilians roll 4", "Civilians roll 5")
    assert (screen.state.points, screen.state.flight(WEST).eliminated) == (-50, 1)
    screen.tap(name)
    assert (screen.state.points, number in screen.state.markers) == (-50, False)
    screen.tap("Next elimination", "Civilians roll 4")
    assert screen.state.points == -54


def test_a_civilians_roll_is_corrected_from_the_log_and_undo_returns_it(screen):
    screen.tap(*A_JAMMED_ROAD, "Civilians roll 4")
    correct_in_the_log(screen, "4")
    screen.tap("Civilians roll 7", "Save the correction")
    assert screen.state.points == -52
    screen.tap("Undo")
    assert screen.state.points == -49


def test_redoing_a_civilians_roll_clears_the_hex_again(screen):
    screen.tap(*A_JAMMED_ROAD, "Civilians roll 4", "Civilians roll 5", "Undo", "Undo")
    assert (screen.text("answer"), screen.state.points) == ("2 /5", -45)
    screen.tap("Redo", "Redo")
    assert (screen.text("answer"), screen.state.points) == ("½ /5", -50)


def test_naming_the_marker_in_a_move_keeps_the_hex_clear(screen):
    number, name = place_a_marker(screen)
    screen.tap(*A_JAMMED_ROAD, "Civilians roll 4", name)
    assert (screen.text("answer"), number in screen.state.markers) == ("½ /5", False)


def test_civilians_in_the_next_hex_get_a_roll_of_their_own(screen):
    screen.tap(*A_JAMMED_ROAD, "Civilians roll 4", "Enter road", "Fleeing civilians", "Civilians roll 5")
    assert (screen.text("answer"), screen.state.points) == ("1 /5", -54)


def test_civilians_says_when_its_hexes_are_from_an_earlier_turn(screen):
    place_a_marker(screen)
    screen.tap("Turn", "Go to turn 2", "Civilians")
    assert "going by the hexes entered on turn 1" in screen.text("verdict")
    screen.tap("They are still right")
    assert "turn 1" not in screen.text("verdict")


def test_a_second_tap_on_a_rebuild_charges_nothing(screen):
    screen.tap("Score")
    screen.type("Its printed movement", "6")
    rebuild = named(screen, "The Pact rebuilds")
    screen.press(rebuild)
    screen.type("Its printed movement", "6")
    screen.press(rebuild)
    assert screen.state.points == -51


def test_a_late_tap_on_one_citys_card_does_not_take_another(screen):
    screen.tap("Score", "Heidelberg")
    take = named(screen, "The Pact takes it")
    screen.tap("Close", "Kassel")
    screen.type("Printed points", "8")
    screen.press(take)
    assert screen.state.points == -45


def test_another_face_takes_back_armageddon(screen):
    screen.tap("Turn", "Go to turn 9")
    launch(screen, "540")
    screen.tap("Threshold roll 8")
    assert screen.state.over
    screen.tap("Threshold roll 12")
    assert (screen.state.over, screen.state.arsenals["pact"].threshold_due) == (False, False)


def test_a_second_launch_gets_a_threshold_roll_of_its_own(screen):
    for hex in ("540", "729"):
        launch(screen, hex)
        screen.tap("Threshold roll: record the result")
    line = screen.dashboard.open_game.line
    assert [each.event.question.markers for each in line if each.event.kind == "threshold"] == [1, 2]


def test_a_corrected_detonation_takes_back_its_cloud(screen):
    launch(screen, "540 729")
    screen.tap("Threshold roll: record the result", "Turn", "Go to step 6", "Nuclear", "Detonation roll 5")
    screen.tap("Detonation roll 1", "Detonation roll 6")
    assert screen.state.clouds == ("0540", "0729")
    correct_in_the_log(screen, "0540")
    screen.tap("Detonation roll 1", "Save the correction")
    assert screen.state.clouds == ("0729",)
    assert (
        screen.dashboard.open_game.line[-2].outcome.headline == "The marker in 0540 fails, with a roll of 1"
    )


def markers_due(screen, hexes):
    launch(screen, hexes)
    screen.tap("Threshold roll: record the result", "Turn", "Go to step 6", "Nuclear")


def markers_rolled(screen):
    events = (each.event for each in screen.dashboard.open_game.line)
    return [(each.parts[0].hex, each.parts[0].roll) for each in events if hasattr(each, "parts")]


@pytest.mark.parametrize(("second", "face"), [("0729", 6), ("0729", 1), ("0540", 0), ("0540", 1)])
def test_the_next_die_is_for_the_next_marker(screen, second, face):
    markers_due(screen, f"540 {second}")
    screen.tap("Detonation roll 1")
    assert f"Now roll for the next marker, in {second}" in screen.text("force")
    screen.tap(f"Detonation roll {face}")
    assert markers_rolled(screen) == [("0540", 1), (second, face)]
    screen.tap("Undo")
    assert f"Roll for the marker in {second}" in screen.text("force")


def test_a_marker_s_roll_can_be_changed_while_the_next_waits(screen):
    markers_due(screen, "540 729")
    screen.tap("Detonation roll 5", "Last roll 1", "Detonation roll 6")
    assert markers_rolled(screen) == [("0540", 1), ("0729", 6)]


def test_no_die_waits_for_a_marker_that_was_lost_in_the_cloud(screen):
    markers_due(screen, "540 540")
    screen.tap("Detonation roll 5")
    assert "Detonation roll 1" not in [each.name for each in screen.buttons()]
    assert "No marker waits for a roll" in screen.text("force")


def test_a_die_tapped_before_the_next_marker_was_shown_is_refused(screen):
    markers_due(screen, "540 540")
    stale = named(screen, "Detonation roll 6")
    screen.tap("Detonation roll 1")
    screen.press(stale)
    assert "was not recorded" in screen.text("toast")
    assert markers_rolled(screen) == [("0540", 1)]


def test_the_next_die_is_for_the_next_variable_reinforcement(database):
    south = started(database, "red-tide-south")
    counter = {"nation": "soviet", "shift": 1, "variable": True}
    south.dashboard.open_game.record(AircraftAdded.parse({"arrivals": [{"counter": counter}] * 2}))
    south.tap("Turn", "Go to turn 3", "Go to step 2", "Arrival roll 1", "Last roll 5", "Arrival roll 2")
    line = south.dashboard.open_game.line
    assert [(each.event.unit, each.event.roll) for each in line if each.event.is_roll] == [(1, 5), (2, 2)]


def test_another_face_corrects_an_arrival_and_the_victory_roll(database):
    south = started(database, "red-tide-south")
    south.tap("Score", "Holds Piacenza Bridge", "Factory Y falls", "NATO entered Yugoslavia")
    south.tap("Turn", "Go to turn 3", "Go to step 2", "Arrival roll 5", "Arrival roll 2")
    south.tap("Next arrival roll", "Arrival roll 6", "Go to turn 16", "Go to step 10", "Victory roll 4")
    correct_in_the_log(south, "The game is over")
    south.tap("Victory roll 6", "Save the correction")
    assert [each.event.roll for each in south.dashboard.open_game.line if each.event.is_roll] == [2, 6, 6]
