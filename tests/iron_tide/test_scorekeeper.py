"""A saved game, played through the dashboard."""

from pathlib import Path

import pytest

from assistant.games.iron_tide.game import GAME
from assistant.store.journal.game_file import import_game
from assistant.store.journal.journals import Journals
from assistant.store.journal.saved_game import SavedGame
from assistant.store.user_data.charts import Charts
from assistant.store.user_data.user_data import UserData
from tests.dashboard_driver import Screen
from tests.iron_tide.made_up import FORMS, enter_charts, give_result


@pytest.fixture
def screen(database):
    enter_charts(Charts(database))
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", "Go to turn 7")
    return screen


def test_a_combat_needs_no_chart_and_starts_no_game(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Attack 6", "Attack: armor battalion", "Attack 2", "Attack 5", "Defence 8", "Roll 7")
    give_result(screen, "D1-(1)")
    assert "2:1 13 to 8 is 1:1, shifted 1 column right" in screen.text("verdict")
    assert "Stand and lose 2 steps" in screen.text("result")
    assert screen.dashboard.open_game.saved is None


def test_a_corrected_roll_replaces_the_first_and_undo_returns_it(screen):
    screen.tap("Combat", "Attack 8", "Defence 4", "Rough", "Roll 12", "Roll 2")
    combats = [
        moment.outcome.headline for moment in screen.dashboard.open_game.line if moment.event.kind == "combat"
    ]
    assert combats == ["German attack at 2:1, roll 2: D1"]
    screen.tap("Undo")
    assert "Roll 12: A2-(1)" in screen.text("verdict")
    screen.tap("Undo")
    assert screen.text("result") == ""


def test_the_depots_stay_in_view_until_play_begins(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", "Depot roll 3")
    assert screen.text("advice") == "La Roche (2625), Bastogne (1729) and Vielsalm (3035)"
    screen.tap("Next")
    assert screen.text("advice") == ""


def test_a_replacement_that_is_taken_does_not_read_as_refused(screen):
    screen.tap("Units", "Replace page", "Take the replacement")
    assert "The replacement is taken" in screen.text("verdict")
    screen.tap("Turn", "Next", "Units")
    assert "point is spent" in screen.text("verdict")


def test_air_points_run_out(screen):
    screen.tap(
        "Allied resupply: more", "Combat", "Attack 8", "Defence 4", "Defending air", "Allied air roll 2"
    )
    assert "shifted 1 column left" in screen.text("verdict")
    screen.tap("Clear", "Attack 8", "Defence 4", "Defending air", "Allied air roll 2")
    assert "No air point is left" in screen.text("toast")


def test_a_drawn_chit_leaves_the_cup(screen):
    screen.tap("Combat", "Attack: red C", "Defence 1", "Attack unit 1: infantry C?", "Drew chit 1")
    assert (screen.state.drawn, "5 to 1" in screen.text("verdict")) == ((1,), True)
    screen.tap("Return chit 1")
    assert screen.state.drawn == ()


def test_a_captured_depot_suspends_the_fuel_roll(screen):
    screen.tap("Depot roll 1", "Next", "Roll for the fuel shortage", "Roll 6")
    assert "Two divisions" in screen.text("verdict")
    screen.tap("Spa: captured", "Turn", "Go to turn 8", "Supply")
    assert "No fuel roll until 20PM" in screen.text("verdict")


def test_a_second_fuel_roll_in_a_turn_needs_overruling(screen):
    screen.tap("Depot roll 1", "Next", "Roll for the fuel shortage", "Roll 6")
    assert "Roll anyway" not in screen.text("fold")
    screen.tap("Spa: destroyed", "Turn", "Next", "Supply", "Fuel page")
    assert "has had its one fuel roll" in screen.text("finding")
    assert "Roll anyway" in screen.text("fold")
    screen.tap("Roll 1")
    assert [each.event.kind for each in screen.dashboard.open_game.line].count("fuel") == 2


def test_a_bridge_takes_two_turns_and_counts_against_the_germans(screen):
    screen.tap("Units", "Build page")
    for _ in range(2):
        screen.type("Site", "Dasburg")
        screen.submit("Site")
    assert "one action this turn" in screen.text("problem")
    screen.tap("Turn", "Go to turn 8", "Go to step 7", "Work at Dasburg")
    assert (screen.state.german_bridges, screen.state.sites) == (1, {})


def test_a_mechanized_replacement_waits_two_days(screen):
    screen.tap("Units", "Replace page", "Mechanized", "Take the replacement", "Turn", "Go to turn 9", "Units")
    screen.tap("Mechanized")
    assert "less than two days" in screen.text("verdict")


def test_the_panzer_reserve_waits_for_the_meuse(screen):
    screen.tap("Units", "Special page", "Panzer reserve", "Roll 1")
    assert screen.state.panzers == ()
    screen.tap("Score", "A German unit has crossed the Meuse", "Units", "Roll 1", "Roll 3")
    assert screen.state.panzers == ("11 Panzer",)


def test_liege_ends_the_game_with_the_turn(screen):
    screen.tap("Score", "Take Liege", "Turn", "Go to step 12", "Next")
    assert not screen.state.over
    screen.tap("Next")
    assert "End German win" in screen.text("verdict")


def test_a_typed_place_is_remembered_in_the_owners_chart(screen, database):
    screen.tap("Score")
    screen.type("Town or city", "Northville")
    screen.type("Points", "5")
    screen.submit("Points")
    assert "5 VP Draw" in screen.text("verdict")
    assert Charts(database).chart(FORMS["places"]).text("#4", "Place") == "Northville"


def test_a_blown_bridge_changes_only_this_games_map(screen, database):
    screen.tap("Map", "Terrain tool", "Rivers page", "Paint bridge")
    screen.tap_hex("3035", toward="3036")
    screen.tap("Bridge tool")
    screen.tap_hex("3035", toward="3036")
    boards = screen.dashboard.context.board, UserData(database).board("iron-tide")
    assert [board.hexside("3035", "3036").across for board in boards] == ["river", "bridge"]


def test_a_game_exported_in_version_1_opens_whole(database):
    journals, file = Journals(database), Path(__file__).with_name("game-1.json")
    game = SavedGame(journals, UserData(database), import_game(journals, file.read_bytes()))
    assert {type(moment.event) for moment in game.line} == {
        event
        for event in GAME.events
        if not event.kind.startswith("chit-")  # these have their own sample
        and event.kind != "exit-matched"  # added after the sample was made
        and (event.kind == "step" or ".pieces." not in event.__module__)  # as were the counters,
        and event.__name__ not in ("Battle", "StepLost", "UnitChitKept", "Practised")  # and these
    }
    state = game.state
    assert (state.over, state.turn, state.scenario, state.allied_losses) == (True, 7, "campaign", 12)
    assert (state.depots["Spa"], state.drawn, state.panzers) == (("captured", 7), (2,), ("10 SS Panzer",))
    assert state.victory.ask(game.context).answer.points == 5


def test_air_is_rolled_before_the_chits_are_drawn_with_no_chart(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Attack: blue B", "Defence 4", "Attacking air", "German air roll 3")
    screen.tap("Attack unit 1: infantry B?", "Strength 8")
    assert "3:1 8 to 4 is 2:1, shifted 1 column right" in screen.text("verdict")


def test_a_capture_survives_a_second_tap_and_a_second_depot_roll(screen):
    screen.tap("Depot roll 1", "Supply", "Fuel page", "Spa: captured")
    screen.tap("Turn", "Go to turn 9", "Supply", "Spa: captured")
    screen.tap("Units", "Special page", "Fuel depots", "Roll 5")
    assert "placed once" in screen.text("toast")
    assert screen.state.depots["Spa"] == ("captured", 7)


def test_a_road_march_follows_the_games_turn(screen):
    screen.tap("Go to turn 1", "Move")
    assert "No German unit moves" in screen.text("verdict")
    screen.tap("Turn", "Go to turn 3", "Move", "Clear morning")
    assert "6 road hexes" in screen.text("verdict")
    screen.tap("Turn", "Go to turn 4", "Move")
    assert "12 road hexes" in screen.text("verdict")
