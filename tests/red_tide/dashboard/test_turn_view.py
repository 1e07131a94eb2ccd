"""Each step of the turn leads straight to what it needs."""

import pytest

from assistant.core.errors import BadInput
from assistant.games.red_tide.movement.events import UnitsAdded
from assistant.games.red_tide.turn.events import StepReached
from tests.dashboard_driver import Screen


@pytest.fixture
def screen(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start")
    return screen


def names(screen):
    return [each.name for each in screen.buttons()]


@pytest.mark.parametrize("way", [["Airborne drop"], ["Air", "Drop page"]])
def test_a_drop_is_for_the_side_that_is_moving(screen, way):
    screen.tap("Go to step 7", "Move first", *way)
    assert "Drop roll 12" in names(screen), "only NATO's dice reach 12"


@pytest.mark.parametrize(
    ("step", "tap", "points"), [(5, "The Pact rebuilds", -51), (10, "NATO rebuilds", -39)]
)
def test_a_rebuild_is_paid_for_in_its_sides_recovery_step(screen, step, tap, points):
    assert tap not in names(screen)
    screen.tap(f"Go to step {step}")
    assert [name for name in names(screen) if name.endswith("rebuilds")] == [tap]
    screen.type("Its printed movement", "6")
    screen.tap(tap)
    assert screen.state.points == points


def test_step_9_counts_the_markers_that_have_still_to_move(screen):
    screen.tap("Go to step 3", "Find the cities", "Frankfurt", "Place 1 marker")
    screen.tap("Turn", "Go to step 9", "Move the markers")
    assert "1 marker to move" in screen.text("verdict")
    screen.tap("0586")
    assert "Every marker has moved" in screen.text("verdict")


def test_a_detonation_leads_to_the_exodus(screen):
    screen.tap("Nuclear weapons")
    assert "Place the exodus" not in names(screen)
    screen.type("Hex of the detonation", "837")
    screen.tap("It detonates", "Place the exodus")
    assert "Mass exodus" in screen.text("verdict")


def test_in_the_combat_step_both_sides_air_comes_to_the_fight_as_support(screen):
    screen.tap("Go to step 4", "Resolve an attack", "Attack 9", "Defence 3", "Attack air 2", "Defence air 1")
    screen.tap("Fight for the air first", "Fly the mission")
    assert "The attack has the support of 1 air unit, and the defence of 1" in screen.text("result")


@pytest.mark.parametrize(
    ("step", "tool"), [(1, "Fly a strike"), (2, "Take a city"), (4, "Resolve an attack")]
)
def test_an_exodus_that_is_put_off_hides_none_of_a_steps_tools(screen, step, tool):
    screen.tap("Civilians", "Mass exodus", "Turn", f"Go to step {step}")
    assert {"Place the exodus", tool} <= {*names(screen)}


def test_in_south_nato_can_take_a_city_from_the_steps_in_which_it_may_move(database):
    screen = Screen(database, "red-tide-south")
    screen.tap("Turn", "Go to step 7")
    assert "Take a city" in names(screen)
    assert "Airborne drop" not in names(screen)


def test_a_second_tap_on_natos_order_logs_nothing(screen):
    screen.tap("Go to step 7", "Move first", "Move first", "Undo")
    assert (screen.state.step, screen.state.nato_order) == (7, None)


def test_the_rules_refuse_an_order_that_is_already_chosen(screen):
    screen.tap("Go to step 7", "Move first")
    with pytest.raises(BadInput, match="already chosen to move first"):
        screen.dashboard.open_game.record(StepReached(turn=1, step=7, nato_order="move_first"))
    screen.tap("Attack first")
    assert screen.state.nato_order == "combat_first"


def test_a_game_that_logged_natos_order_twice_still_opens(screen, database, monkeypatch):
    screen.tap("Go to step 7", "Move first")
    game = screen.dashboard.open_game
    with monkeypatch.context() as earlier_release:
        earlier_release.setattr(StepReached, "outcome", lambda *_, told=game.saved.head.outcome: told)
        game.record(game.saved.head.event)
    opened = Screen(database, device="another").dashboard.open_game
    assert [each.event.nato_order for each in opened.line] == [None, None, "move_first", "move_first"]
    assert opened.state == screen.state


def with_counters(screen, hex, *counters):
    """Puts a Soviet counter in the hex, if one is given, and leaves the others beside the map."""
    faces = {"nation": "soviet", "kind": "armor", "front": {"attack": 4, "defense": 4, "movement": 6}}
    arrivals = [{"counter": faces | each} for each in counters] + [{"counter": faces, "hex": hex}] * bool(hex)
    screen.dashboard.open_game.record(UnitsAdded.parse({"arrivals": arrivals}))
    screen.tap("Turn")


def place_civilians(screen):
    screen.tap("Go to step 3", "Find the cities", "Frankfurt", "Place 1 marker", "Turn", "Go to step 9")


def test_civilians_that_have_not_moved_are_told_of_and_do_not_hold_up_the_turn(screen):
    place_civilians(screen)
    with_counters(screen, "0934")
    assert "NATO has still to move 1 Fleeing Civilians marker" in screen.text("warnings")
    screen.tap("Next step")
    assert "NATO has not moved 1 Fleeing Civilians marker" in screen.text("toast")
    assert screen.state.step == 10
    screen.tap("Undo", "Move the markers", "0586", "Turn")
    assert screen.text("warnings") == ""
    screen.tap("Next step")
    assert screen.text("toast") == ""


def test_without_counters_civilians_are_told_of_only_while_the_players_move_them(screen):
    def is_told(turn):
        screen.tap("Turn", f"Go to turn {turn}", "Go to step 9")
        warned = screen.text("warnings")
        screen.tap("Next step")
        return bool(warned), bool(screen.text("toast"))

    place_civilians(screen)
    assert is_told(1) == (False, False)
    screen.tap("Undo", "Move the markers", "0586")
    assert [is_told(turn) for turn in (2, 3)] == [(True, True), (False, False)]


def steps_that_tell(screen, turn):
    """Goes through a turn, and returns each step's notice, unless it is of civilians to place."""
    screen.tap(f"Go to turn {turn}")
    told = {}
    for step in range(1, 10):
        screen.tap(*["Attack first"] * ("Next step" not in names(screen)), "Next step")
        told[step] = screen.text("toast")
    return {step: text for step, text in told.items() if text and "has not placed" not in text}


@pytest.mark.parametrize(("game", "hex"), [("red-tide-west", "0934"), ("red-tide-south", "3210")])
def test_reinforcements_that_stay_off_the_map_are_told_of_once(database, game, hex):
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start")
    with_counters(screen, None, {"turn": 2}, {"turn": 2, "nation": "us"}, {"turn": 2, "nation": "us"})
    assert steps_that_tell(screen, 2) == {}, "no counter is in play, so the players do not keep them here"
    with_counters(screen, hex)
    assert steps_that_tell(screen, 3) == {}
    told = steps_that_tell(screen, 2)
    assert told.keys() == {2, 8}
    assert "The Pact has not brought on 1 reinforcement due this turn" in told[2]
    assert "NATO has not brought on 2 reinforcements due this turn" in told[8]


def test_civilians_that_the_counters_put_to_flight_are_told_of_until_they_are_placed(screen):
    screen.tap("Go to step 3", "Next step")
    assert screen.text("toast") == "", "no counter is in play"
    screen.tap("Undo")
    with_counters(screen, "0925")
    screen.tap("Next step")
    assert "The Pact has not placed 1 Fleeing Civilians marker" in screen.text("toast")
    screen.tap("Undo", "Find the cities", "Place 1 marker", "Turn", "Next step")
    assert (screen.text("toast"), screen.state.step) == ("", 4)


def test_markers_that_were_aimed_and_not_launched_are_told_of(screen):
    screen.tap("Nuclear weapons")
    screen.type("Target hexes, one for each marker", "0921 1022")
    screen.tap("Aim", "Turn", "Next step")
    assert "The launch at 0921 and 1022 was planned, and not made" in screen.text("toast")
    screen.tap("Next step")
    assert screen.text("toast") == ""
