"""Counters on the map and on the roster, through the dashboard."""

import pytest

from assistant.core.errors import BadInput
from assistant.games.iron_tide.game import GAME
from assistant.games.iron_tide.pieces.counter_list import COUNTER_LIST
from assistant.importers.sheets.counters import read_cells
from assistant.store.user_data.charts import Charts
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.iron_tide.made_up import BARE, enter_charts
from tests.iron_tide.positions import GRID, GROUND, battalion, joining, regiment


def seated(database, *counters):
    enter_charts(Charts(database))
    UserData(database).correct(GAME, "iron-tide", GROUND)
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", "Go to turn 7")
    if counters:
        screen.dashboard.open_game.record(joining(*counters))
    return screen


def read(**cells):
    return read_cells(GAME, BARE, {"name": "1/2", "side": "German", "hex": "3035"} | cells).counter


@pytest.mark.parametrize(
    "cells",
    [
        {"front": "2-8"},
        {"front": "Red A-6", "back": "1-5", "elite": "yes", "division": "1 SS", "formation": "1st SS"},
        {"front": "b 6", "colour": "blue", "type": "mech infantry", "army": "5th Panzer", "turn": "jan 1am"},
        {"front": "1-4", "side": "Allies", "temporary zone": "yes", "restricted": "US 5 Armored"},
    ],
)
def test_a_counter_is_read_back_as_it_is_written(cells):
    counter = read(**cells)
    assert counter.movement == int(cells["front"][-1])
    assert counter.hex == "3035"
    assert read(**COUNTER_LIST.cells(counter, "–")) == counter


@pytest.mark.parametrize(
    ("cells", "cause"),
    [
        ({"front": "A-6"}, "colour of its box"),
        ({"front": "2-8", "back": "1-8"}, "only one step"),
        ({"front": "2-8", "turn": "3"}, "such as 17AM"),
        ({"front": "2-8", "nation": "US"}, "not German"),
        ({"front": "red A-6", "type": "artillery"}, "only a regiment"),
    ],
)
def test_a_faulty_counter_is_refused_with_its_cause(cells, cause):
    with pytest.raises(BadInput, match=cause):
        read(**cells)


def test_a_typed_counter_moves_is_saved_and_can_overrule(database):
    screen = seated(database)
    screen.tap("Next", "Next", "Next", "Map", "Counters tool")
    screen.tap_hex("3040")
    screen.tap("German")
    screen.type("Name", "26/77")
    screen.type("Front", "red A-6")
    screen.submit("Front")
    screen.tap("Move tool")
    screen.tap_hex("3040", "3038", "3038", "3038", "3037", "3037")
    assert "5.0 26/77 (A-6) has moved" in screen.text("verdict")
    assert Screen(database, "iron-tide").state.position.unit(1).hex == "3038"
    screen.tap("Move anyway to 3037")
    assert screen.state.position.unit(1).hex == "3037"


def test_a_placement_gets_its_rule_and_can_be_overruled(database):
    screen = seated(database, battalion("Late", "german", turn=9))
    screen.tap("Map", "Counters tool", "Late (2-6)", "Put on the map")
    screen.tap_hex("3045")
    assert "is not due until 20AM" in screen.text("map-panel")
    assert not screen.state.position.stacks
    screen.tap("Put it there anyway")
    assert screen.state.position.unit(1).hex == "3045"


def test_one_list_has_every_unit_that_is_cut_off_and_one_tap_marks_them(database):
    ring = [regiment(hex, "german", hex) for hex in GRID.neighbours("3035").values()]
    screen = seated(database, regiment("101", "allied", "3035"), *ring)
    screen.tap("Allied resupply: more", "Next")
    assert "Isolated in 3035, but marked in supply" in screen.text("option")
    screen.tap("Mark the supply of 1 unit", "Resupply 3035", "Resupply roll 2", "Map", "Supply tool")
    assert screen.state.position.unit(1).supply == "out"
    screen.tap_hex("3036")
    assert "In supply" in screen.text("verdict")


def test_the_roster_keeps_steps_supply_and_markers(database):
    screen = seated(database, regiment("A", "german"))
    screen.tap("Roster", "A (A-6)", "Put on the roster", "Reduced", "Isolated", "Has moved")
    unit = screen.state.position.unit(1)
    assert (unit.on_roster, unit.steps, unit.supply, unit.has_moved) == (True, 2, "isolated", True)
    screen.tap("Cadre", "Leave by a Victory Point Exit")
    assert [(each.name, each.size) for each in screen.state.owed] == [("A", "cadre")]


def test_a_cadre_that_draws_a_zero_is_restored_with_one_tap(database):
    screen = seated(database, regiment("A", "german"))
    screen.tap("Roster", "A (A-6)", "Put on the roster", "Cadre")
    screen.tap("Its new chit's reduced side is 0: restore it anyway")
    unit = screen.state.position.unit(1)
    assert (unit.size, unit.reduced, unit.was_replaced) == ("regiment", False, True)


def test_a_move_into_an_enemy_hex_is_not_offered(database):
    screen = seated(database, battalion("Ours", "german", hex="3040"), battalion("Foe", "allied", hex="3039"))
    screen.tap("Map", "Move tool")
    screen.tap_hex("3040", "3039")
    assert "cannot be made 3039 holds an enemy unit" in screen.text("verdict")
    assert screen.text("map-panel").count("holds an enemy unit") == 1
    assert "Move anyway" not in screen.text("map-panel")


def test_a_restricted_unit_says_what_it_may_do_until_it_is_released(database):
    screen = seated(database, battalion("E", "allied", "3033", restricted="household_cavalry"))
    screen.dashboard.open_game.record(GAME.event("step")(turn=9, step=1))
    screen.tap("Map", "Counters tool")
    screen.tap_hex("3033")
    assert "blow bridges and build (17.11)" in screen.text("restriction")
    screen.tap("Released")
    assert not screen.text("restriction")
