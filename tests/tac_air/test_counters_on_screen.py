"""The Counters and Move tools, the roster and the Preparation Phase's list, through the dashboard."""

import pytest

from assistant.boards.corrections import HexCorrection
from assistant.games.tac_air.pieces.events import UnitMarked, UnitsAdded
from assistant.games.tac_air.turn.events import AirStepReached, OptionsChanged
from tests.dashboard_driver import Screen
from tests.tac_air.armies import FIELD, counter


@pytest.fixture
def screen(database):
    screen = Screen(database, "tac-air")
    game = screen.dashboard.open_game
    game.correct(*(HexCorrection(hex=hex, terrain=("rough",)) for hex in FIELD))
    arrivals = [
        {"counter": counter("Tanks"), "hex": "Q2"},
        {"counter": counter("Staff", kind="headquarters", span=2, movement=None), "hex": "Q3"},
        {"counter": counter("Rifles", kind="infantry"), "on_roster": True},
    ]
    game.record(UnitsAdded.parse({"arrivals": arrivals}))
    return screen


def go_to(screen, step):
    screen.dashboard.open_game.record(AirStepReached(turn=1, step=step))


def test_a_unit_moves_within_its_reach_and_beyond_it_only_on_the_players_word(screen):
    go_to(screen, "first_maneuver")
    screen.tap("More", "Map", "Move tool")
    screen.tap_hex("Q2", "Q3", "Q3")
    assert "(4.3)" in screen.text("verdict")
    screen.tap_hex("Q9", "Q9")
    assert screen.state.position.unit(1).hex == "Q2"
    screen.tap_hex("Q4", "Q4")
    assert screen.state.position.unit(1).hex == "Q4"
    screen.tap_hex("Q4", "Q5")
    assert "already moved" in screen.text("verdict")
    screen.tap("Move anyway to Q5")
    assert screen.state.position.unit(1).hex == "Q5"


def test_a_missing_movement_type_is_asked_for_and_a_unit_leaves_by_the_edge(screen):
    go_to(screen, "first_maneuver")
    screen.tap("More", "Map", "Move tool")
    screen.tap_hex("Q3")
    screen.choose("Its movement type", "Helicopter")
    screen.tap_hex("Q1")
    screen.tap("Leave the map at Q1")
    assert screen.state.position.unit(2).exited


def test_markers_are_set_on_the_map_and_a_crowded_hex_needs_overruling(screen):
    go_to(screen, "first_maneuver")
    screen.tap("More", "Map", "Counters tool")
    screen.tap_hex("Q2")
    screen.tap("D2", "Non-moving side")
    screen.choose("Its headquarters", "Staff")
    screen.tap("Put elsewhere")
    screen.tap_hex("Q3")
    tanks = screen.state.position.unit(1)
    assert (tanks.hex, tanks.disruption, tanks.non_moving, tanks.headquarters) == ("Q2", 2, True, 2)
    screen.tap("Put it there anyway")
    assert screen.state.position.unit(1).hex == "Q3"


def test_the_preparation_phase_rolls_for_map_and_roster_alike(screen):
    screen.dashboard.open_game.record(UnitMarked(unit=1, disruption=1))
    screen.tap("More", "Roster", "Rifles 4-3", "D3", "Turn", "Beside its HQ", "Roll for Rifles: 2")
    assert "Rifles has 1 disruption level, after a roll of 2" in screen.text("cited")
    screen.tap("Carry out for 1 unit")
    assert [unit.disruption for unit in screen.state.position.units.values()] == [0, 0, 1]
    assert "No unit has to roll" in screen.text("hint")


def test_an_engineer_lays_and_clears_mines_on_the_players_word(screen):
    game = screen.dashboard.open_game
    game.record(OptionsChanged(options=screen.state.options.but(engineer_options=True)))
    game.record(
        UnitsAdded.parse({"arrivals": [{"counter": counter("Sappers", kind="engineer"), "hex": "Q5"}]})
    )
    screen.tap("More", "Map", "Counters tool")
    screen.tap_hex("Q5")
    screen.tap("Lay a minefield anyway")
    assert [str(each) for each in screen.state.checklist.markers] == ["minefield in Q5"]
    screen.tap("Clear the minefield anyway")
    assert not screen.state.checklist.markers
