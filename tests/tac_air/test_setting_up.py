"""The scenarios' set-ups: their data, their areas, and the Set-up tool."""

from dataclasses import replace

import pytest

from assistant.boards.board import HexFacts
from assistant.boards.file import shipped_board
from assistant.games.tac_air.counters import Position, UnitInPlay
from assistant.games.tac_air.movement.map_moves import Prospect
from assistant.games.tac_air.setting_up.aircraft import RUNS, unidentified
from assistant.games.tac_air.setting_up.border import east_germany
from assistant.games.tac_air.setting_up.deployments import SET_UPS
from assistant.games.tac_air.setting_up.events import ObstacleMarked
from assistant.games.tac_air.setting_up.places import hexes_of
from assistant.games.tac_air.setting_up.unit_values import PRINTED_UNITS
from assistant.games.tac_air.state import State
from assistant.games.tac_air.victory.scenarios import SCENARIOS
from assistant.wargame.game import Context
from tests.dashboard_driver import Screen

BOARD = shipped_board("tac-air")
MADE_UP_BORDER = ("H1", "H7", "X7", "X1")
CAVALRY, TANKS = "2nd Armored Cavalry Regiment", "51st Guards Tank Regiment"


def setting_up(database, scenario):
    screen = Screen(database, "tac-air")
    screen.tap("Games and settings")
    screen.choose("Scenario", SCENARIOS[scenario].name)
    screen.tap("Start", "Set up the scenario")
    return screen


def hexes(screen):
    return [unit.hex for unit in screen.state.position.units.values()]


def test_the_lines_and_the_entry_turns_are_all_there():
    units = [[line for line in each.lines if not line.allowance] for each in SET_UPS]
    assert [len(lines) for lines in units] == [2, 6, 5, 5, 8, 7, 6, 14, 15, 19, 13, 16, 27]
    assert [sum(bool(line.turn) for line in lines) for lines in units] == [
        0,
        0,
        0,
        1,
        0,
        0,
        0,
        1,
        3,
        3,
        9,
        8,
        19,
    ]
    assert all(len({line.name for line in each.lines}) == len(each.lines) for each in SET_UPS)
    assert len(PRINTED_UNITS) == 17


@pytest.mark.slow
def test_every_place_has_hexes_on_its_section():
    for each in SET_UPS:
        for place in (*each.edges.values(), *(line.place for line in each.lines)):
            area = hexes_of(place, BOARD, each.section)
            assert area.sure if place.country == "any" else area.doubtful, (each.rule, place.words)


@pytest.mark.parametrize(
    ("scenario", "line", "sure", "doubtful", "outside"),
    [
        (8, "22nd Guards Motorized Rifle Regiment", "FF9 DDD10", "CC9", "FF8 FF11 Z9"),
        (9, "2nd Brigade, 3rd Mechanized Division", "N18 S34", "M18 T18", "N17 L18 U18"),
        (10, "31st SAM Battalion", "J1", "CC1", "FF1 J2"),
        (12, "2nd Brigade, 1st Armored Division", "T34 EE34", "T33", "S34 FF34 T32"),
        (12, "51st Tank Division", "DDD2 DDD13", "", "DDD1 DDD14 CCC5"),
        (12, "4th Jager Division Assets", "B14 B19", "", "B13 B20 A15 C15"),
    ],
)
def test_an_area_ends_where_the_rulebook_says(scenario, line, sure, doubtful, outside):
    area = hexes_of(SET_UPS[scenario].line(line).place, BOARD, SET_UPS[scenario].section)
    assert ({*sure.split()} <= area.sure, {*doubtful.split()} <= area.doubtful) == (True, True)
    assert not any(map(area.allows, outside.split()))


def test_all_the_aircraft_agree_with_every_scenario_that_numbers_them():
    assert (unidentified("nato"), unidentified("pact")) == ([29, 30, 43, 44], [3, 13, 14, 15, 21])
    for side in RUNS:
        every = {*SCENARIOS[12].flights(side)}
        assert all({*each.flights(side)} <= every for each in SCENARIOS[:12])
    assert len(SCENARIOS[11].flights("pact")) == 19


def test_the_border_is_traced_once_and_bounds_both_sides(database):
    screen = setting_up(database, 1)
    screen.tap(f"Open {CAVALRY}", "Trace the border")
    screen.tap_hex(*MADE_UP_BORDER[:3])
    screen.tap("Save the border")
    assert "X7 is not at one" in screen.text("problem")
    screen.tap_hex(MADE_UP_BORDER[3])
    screen.tap("Save the border")
    board = Screen(database, "tac-air").dashboard.open_game.context.board
    assert {"L3", "H7", "X1"} <= east_germany(board)
    nato, pact = (hexes_of(SET_UPS[1].line(name).place, board, "A") for name in (CAVALRY, TANKS))
    assert [nato.allows(hex) for hex in ("P7", "P8", "P9")] == [False, False, True]
    assert [pact.allows(hex) for hex in ("P7", "P8")] == [True, False]
    screen.tap("Back to the list", "Erase the border")
    assert not east_germany(screen.dashboard.open_game.context.board)


def test_a_placement_outside_the_area_gets_its_rule_and_can_be_overruled(database):
    screen = setting_up(database, 3)
    screen.tap("Open 154th Tank Regiment", "New T-72 5-4")
    screen.tap_hex("M8", "M9")
    assert (hexes(screen), "26.3.3 M9 is outside" in screen.text("warning")) == (["M8"], True)
    screen.tap("Put it in M9 anyway")
    assert "Overruled" in screen.dashboard.open_game.saved.head.outcome.lines[1].text
    screen.tap_hex("M8")
    assert "4.3" in screen.text("warning")
    screen.tap("T-72 5-4")  # the first counter that was placed
    screen.tap_hex("M7")
    screen.tap("Tick it as done")
    again = Screen(database, "tac-air")
    assert (hexes(again), again.state.checklist.done) == (["M7", "M9"], {"154th Tank Regiment"})


def test_an_entry_is_announced_from_its_turn_until_it_is_ticked(database):
    screen, name = setting_up(database, 8), "27th Guards Artillery Regiment"
    screen.tap(f"Open {name}", "New SAU-152 4-2 (6)")
    screen.tap_hex("FF1")
    assert "may not enter before turn 2" in screen.text("warning")
    screen.tap("Turn", "Go to step 8")
    assert name not in screen.text("orders")
    screen.tap("Go to turn 2", "Go to step 10")
    assert name not in screen.text("orders")
    screen.tap("Go to step 8")
    assert f"{name} (blue star) may enter at FF1" in screen.text("orders")
    screen.tap("Go to turn 3", "Go to step 8")
    assert f"not ticked as entered: {name}" in screen.text("orders")
    screen.tap("Bring on the arrivals")
    screen.tap_hex("FF1")
    screen.tap("Tick it as done", "Turn")
    assert (name in screen.text("orders"), screen.state.position.unit(1).entered_on) == (False, 3)


def test_obstacles_count_against_the_allowance_and_a_blown_bridge_leaves_a_river(database):
    screen = setting_up(database, 8)

    def crossing():
        return screen.dashboard.open_game.context.board.hexside("KK20", "KK21").across

    screen.tap("Open NATO obstacles")
    screen.tap_hex("KK20", "KK21")
    assert crossing() == "river"
    screen.tap_hex("KK21", "KK20")
    assert crossing() is None
    screen.tap("Minefields: 0 of 1")
    screen.tap_hex("KK12")
    assert "outside" in screen.text("warning")
    screen.tap_hex("KK13", "KK14")
    assert ("only 1 minefield" in screen.text("warning"), len(screen.state.checklist.markers)) == (True, 1)


def test_a_typed_counter_starts_from_a_printed_unit_and_is_paid_for(database):
    screen = setting_up(database, 6)
    screen.tap("Open NATO's other units")
    screen.choose("Fill in from the rulebook", "T-80 6-5")
    screen.tap("Place it next")
    assert "only NATO units" in screen.text("problem")
    screen.choose("Fill in from the rulebook", "MLRS 4-2 (20)")
    screen.tap("Place it next")
    screen.tap_hex(*(f"KK{row}" for row in range(19, 25)))
    screen.tap("Back to the list")
    assert screen.state.position.unit(1).counter == PRINTED_UNITS["MLRS"]
    assert "NATO: artillery 36 of 30 points spent, which is 6 too many" in screen.text("option")


@pytest.mark.parametrize(("side", "costs"), [("nato", [3, 6]), ("pact", [None, 6])])
def test_marked_obstacles_hinder_a_move_but_a_sides_own_mines_do_not(side, costs):
    rough = HexFacts(terrain=("rough",))  # the one terrain whose cost the rulebook gives
    board = replace(BOARD, hexes=dict.fromkeys(BOARD.hexes, rough))
    unit = UnitInPlay(1, PRINTED_UNITS["T-80"].but(side=side, movement="tracked"), "KK20")
    state = State(scenario_number=8, position=Position().with_pieces([unit]))
    for obstacle, hex in (("minefield", "KK19"), ("obstruction", "KK21")):
        state = ObstacleMarked(side="nato", obstacle=obstacle, hex=hex).fold(state)
    stops = Prospect.of(unit, state, Context({board.id: board}, state.options)).stops
    assert [stops.get("KK19"), stops.get("KK21")] == costs
