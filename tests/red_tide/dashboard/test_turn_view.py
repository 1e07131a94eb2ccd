"""Each step of the turn leads straight to what it needs."""

import pytest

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
