"""What the Air, Nuclear and Lab views, and South's cards, do with each tap."""

import pytest

from tests.dashboard_driver import Screen
from tests.ui.test_map_view import add_counter


@pytest.fixture
def screen(database):
    return Screen(database)


@pytest.fixture
def south(database):
    return Screen(database, "red-tide-south")


def add_air_unit(screen, side, base):
    screen.tap("Air", "Bases page", side)
    screen.type("Its base", base)
    screen.tap("Add the air unit")


def airfield(screen, country):
    hexes = screen.dashboard.open_game.context.board.hexes
    return next(hex for hex, facts in hexes.items() if facts.airfield and facts.country == country)


def test_the_surviving_support_flows_into_the_attack(screen, home):
    screen.tap("Attack 9", "Defence 3", "Attack air 2", "Defence air 1", "Fight for the air first")
    screen.tap("NATO: add a fixed-wing unit")
    screen.tap("NATO 2: Fight in the air")
    screen.tap("Fly the mission", "Take the support to the combat")
    assert (screen.text("base"), screen.text("final")) == ("3:1 base", "2:1 final")
    assert not home.exists()


def test_the_surviving_support_is_in_the_attack_even_if_the_players_go_back_by_its_tab(screen):
    screen.tap(
        "Attack 9", "Defence 3", "Fight for the air first", "The Pact: add a fixed-wing unit", "Combat"
    )
    assert screen.text("final") == "3:1 final"
    screen.tap("Air", "Fly the mission", "Combat")
    assert screen.text("final") == "4:1 final"


def test_an_unfinished_mission_survives_a_reload_and_nothing_may_follow_it(screen, database):
    screen.tap("Games and settings", "Start", "Air", "The Pact: add a fixed-wing unit", "Fly the mission")
    reloaded = Screen(database)
    reloaded.tap("Turn", "Next step")
    assert "irst finish the mission" in reloaded.text("toast")
    reloaded.tap("Air", "Roll 0", "Turn", "Next step")
    assert reloaded.state.step == 2


def test_a_tracked_air_unit_flies_from_its_base_and_returns(screen):
    base = airfield(screen, "east_germany")
    add_air_unit(screen, "The Pact", base)
    screen.tap("Strike page")
    screen.tap(f"Soviet fixed-wing (1), {base}")
    screen.tap("Fly the mission", "Roll 9", "Next mission", "Bases page")
    assert screen.state.position.air_unit(1).box == "returning"
    screen.tap("Return all")
    assert screen.state.position.air_unit(1).hex == base


def test_an_air_unit_is_based_by_a_tap_on_an_airfield(south):
    south.tap("Air", "Bases page", "Add the air unit", "More for Soviet fixed-wing (1)")
    south.tap("Base it at 5704, Taszár")
    assert south.state.position.air_unit(1).hex == "5704"


def test_a_drop_measures_to_the_nearest_enemy_base_and_is_logged(screen):
    base = airfield(screen, "west_germany")
    add_air_unit(screen, "NATO", base)
    screen.tap("Map", "Air tool")
    screen.tap_hex("0838")
    screen.tap("Drop here")
    assert "no unit drops into a city hex (7.0)" in screen.text("verdict").lower()
    screen.type("Hex", base)
    screen.tap("Set the hex", "Drop roll 10")
    assert screen.state.position.aircraft[1].eliminated


def test_the_step_waits_for_the_threshold_and_armageddon_ends_the_game(screen):
    screen.tap("Turn", "Go to turn 9", "Nuclear")
    screen.type("Target hexes, one for each marker", "540")
    screen.tap("Aim", "Launch the markers", "Turn", "Next step")
    assert (screen.state.step, screen.dashboard.page.view) == (1, "nuclear")
    screen.tap("Threshold roll 8", "Turn")
    assert "The game is over: NATO wins" in screen.text("verdict")


def test_a_factory_asks_once_for_its_line_of_the_chart(screen):
    for _ in range(2):
        screen.tap("Games and settings", "Start", "Score")
        screen.type("Factory letter", "c")
        screen.tap("It falls")
        if screen.state.points == -45:
            screen.type("Its points, or 0", "6")
            screen.tap("Keep them")
        screen.tap("Done, or it cannot be")
        assert (screen.state.points, screen.state.owed) == (-39, ())
    assert len(screen.dashboard.open_game.line) == 3


def test_a_penalty_of_south_is_carried_out_on_a_counter(south):
    south.tap("Map", "Counters tool")
    south.tap_hex("3408")
    south.choose("Kind", "Motorized")
    add_counter(south, "3408", "NATO", "4-4-6", "2-2-6")
    south.tap("Score", "Factory V falls", "Italian motorized division (4-4-6)")
    assert (south.state.position.unit(1).degraded, south.state.owed) == (True, ())


def test_south_ends_with_the_victory_roll(south):
    south.tap("Score", "Holds Piacenza Bridge", "Factory Y falls", "NATO entered Yugoslavia")
    assert "The Pact wins 33%" in south.text("verdict")
    south.tap("Turn", "Go to turn 16", "Go to step 10", "Victory roll 4")
    assert "it is a draw" in south.text("verdict")


def test_the_lab_takes_an_attack_and_a_front_from_the_map_and_changes_nothing(screen):
    screen.tap("Map", "Try the practice game", "Attack tool")
    before = screen.state
    screen.tap_hex("0832")
    screen.tap("Pick the best attack", "To the lab")
    assert "Takes the hex at 5:1" in screen.text("verdict")
    screen.tap("Share page", "Target 0832")
    assert "5:1" in screen.text("option")
    assert screen.state == before


def aim(screen, hexes):
    screen.type("Target hexes, one for each marker", hexes)
    screen.tap("Aim")


def test_the_calculators_turn_and_events_hold_for_a_strike_and_are_not_launched_away(screen, home):
    screen.tap("Nuclear", *["Turn: more"] * 5, "The Pact crossed the Rhine")
    aim(screen, "540")
    assert (screen.text("answer"), "Launch the markers" in [key.name for key in screen.buttons()]) == (
        "58%",
        False,
    )
    screen.tap("Air", "The Pact: add a fixed-wing unit")
    screen.type("Hex", "540")
    screen.tap("Set the hex")
    screen.tap("The Pact 1: Nuclear strike")
    assert "If it hits: 58% Armageddon" in screen.text("verdict")
    screen.tap("Fly the mission", "Roll 5", "Roll for the threshold", "Threshold roll 7")
    assert "The Pact loses the game" in screen.text("verdict")
    assert not home.exists()


@pytest.mark.parametrize("hex_first", [False, True])
def test_a_missing_target_is_refused_and_never_turned_into_a_nuclear_strike(database, hex_first):
    screen = Screen(database, "red-tide-combined")
    screen.tap("Switch to the map of Red Tide South", "Air")
    screen.type("Hex", "3409")
    screen.tap(*["The Pact: add a fixed-wing unit", "Set the hex"][:: -1 if hex_first else 1])
    assert "3409 has no airfield" in screen.text("verdict")


def test_a_missions_result_outlasts_its_penalty_but_not_its_step(screen):
    screen.tap("Games and settings", "Start", "Combat", "Attack 9", "Defence 3", "Attack air 2")
    screen.tap("Fight for the air first", "The Pact: add an escort", "NATO: add an escort", "NATO 1: Dutch")
    screen.tap(
        "Fly the mission",
        "Roll 9",
        "Roll 6",
        "Done, or it cannot be",
        "Support page",
        "Take the support to the combat",
    )
    assert screen.text("final") == "5:1 final"
    screen.tap("Air", "Strike page", "The Pact: add a fixed-wing unit", "Fly the mission", "Roll 0")
    screen.tap("Turn", "Go to step 6", "Air")
    assert "Add the air units" in screen.text("verdict")


def test_support_for_an_attack_on_the_map_finds_its_way_back_after_a_reload(screen, database):
    screen.tap("Map", "Try the practice game", "Next step", "Next step")
    screen.tap_hex("0832")
    screen.tap("Attack air 2", "Fight for the air first", "Fly the mission")
    reloaded = Screen(database)
    reloaded.tap("Air", "Take the support to the combat")
    reloaded.tap_hex("0882")
    assert "Attacking Soviet air: 2 columns right" in reloaded.text("why")


def test_a_launch_may_span_both_maps_and_its_roll_cannot_be_skipped(database):
    screen = Screen(database, "red-tide-combined")
    screen.tap("Turn", "Go to turn 2", "Go to step 2", "Nuclear")
    aim(screen, "540 3408")
    screen.tap("Switch to the map of Red Tide South")
    assert "launches only in its own strike step" in screen.text("warnings")
    screen.tap("Launch the markers", "Turn", "Go to turn 3")
    assert (screen.state.turn, screen.state.arsenals["pact"].in_flight) == (2, ("0540", "3408"))


def test_a_drop_shows_the_chances_of_a_typed_hex_before_it_takes_the_roll(screen):
    add_air_unit(screen, "NATO", "0079")
    screen.tap("Drop page")
    screen.type("Hex", "1122")
    screen.tap("Drop roll 2")
    assert (screen.text("answer"), len(screen.dashboard.open_game.line)) == ("100%", 2)


def test_a_typed_target_keeps_its_river_and_the_stacks_that_cannot_reach_it(screen):
    screen.tap("Lab", "Attack 9", "Attack 12", "Defence 3", "Major river", "Share page", "Add the target")
    screen.tap("Stack 1 reaches target 1")
    assert "2:1" in screen.text("option")
    screen.tap("Soviet 9: change or remove", "Remove")
    assert "2:1" in screen.text("option")


def test_a_launch_does_not_leave_out_a_hex_that_was_typed_and_not_aimed_at(screen):
    screen.tap("Nuclear")
    screen.type("Target hexes, one for each marker", "0921")
    screen.tap("Aim")
    screen.type("Target hexes, one for each marker", "1022")
    screen.tap("Launch the markers")
    assert not screen.state.arsenals["pact"].in_flight, "the risk has changed, so the players look again"
    screen.tap("Launch the markers")
    assert screen.state.arsenals["pact"].in_flight == ("0921", "1022")


def test_civilians_are_not_placed_without_a_leading_unit_that_was_typed_and_not_added(screen):
    screen.tap("Civilians")
    screen.type("Hexes of the leading units", "0925")
    screen.tap("Add")
    screen.type("Hexes of the leading units", "1143")
    screen.tap("Place 1 marker")
    assert not screen.state.markers
    screen.button("Remove 1143")


@pytest.mark.parametrize(("tap", "hex"), [("The Pact: add a fixed-wing unit", "0876"), ("Drop page", "0925")])
def test_a_refusal_is_said_once(screen, tap, hex):
    screen.tap("Air", tap)
    screen.type("Hex", hex)
    screen.tap("Set the hex")
    assert (screen.text("bad").count(hex), screen.text("problem")) == (1, "")
