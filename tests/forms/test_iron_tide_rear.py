"""Building, reinforcements and the rolls that are made once, as a careless player meets them."""

import pytest

from assistant.core.errors import BadInput
from assistant.games.iron_tide.engineering.engineers import Building
from assistant.games.iron_tide.engineering.events import BridgeChanged, Worked
from assistant.games.iron_tide.pieces.move_events import UnitExited
from assistant.games.iron_tide.pieces.moves import edge_of
from assistant.games.iron_tide.pieces.rear_events import EngineerWorked
from tests.dashboard_driver import Screen
from tests.iron_tide.positions import Table, battalion, painted, regiment
from tests.iron_tide.test_units import move, put
from tests.iron_tide.test_units_on_screen import seated

SAPPERS = battalion("E", "german", "2831", type="engineer"), regiment("Foot", "german", "2831")


def offered(screen):
    return {button.name for button in screen.buttons()}


@pytest.mark.parametrize(
    ("purpose", "warning"), [("Von der Heydte", "one landing roll (16.2)"), ("Fuel depots", "one roll (3.0)")]
)
def test_a_second_roll_of_what_is_rolled_once_is_warned_of_until_the_first_is_undone(
    database, purpose, warning
):
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", "Go to turn 3", "Units", "Special page", purpose)
    assert not screen.text("bad")
    screen.tap("Roll 2", "Roll 3")
    assert not screen.text("bad")
    assert offered(screen) & {"Correct this roll", "Same again", "Next roll"} == {"Correct this roll"}
    screen.tap("150th Panzer Brigade")
    assert not screen.text("bad")
    screen.tap(purpose)
    assert warning in screen.text("bad")
    screen.tap("Undo", "Undo")
    assert not screen.text("bad")


def test_a_landing_on_another_turn_is_warned_of_and_can_be_overruled(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", "Go to turn 4", "Units", "Special page", "Von der Heydte")
    assert "lands on 17AM" in screen.text("bad")
    screen.tap("Roll 1")
    assert screen.state.parachute_rolled


def begun(database, job):
    """Returns a screen at the second Engineering Phase of an engineer's job on the map."""
    screen = seated(database, *SAPPERS)
    screen.tap("Go to step 7", "Map", "Counters tool")
    screen.tap_hex("2831")
    screen.tap("E (2-6)", job, "Turn", "Go to turn 8", "Go to step 7")
    return screen


def test_work_that_is_finished_from_the_list_stands_on_the_map(database):
    screen = begun(database, "Bridge to 2830")
    screen.tap("Work at 2831/2830")
    assert screen.dashboard.open_game.context.board.hexside("2830", "2831").across == "bridge"


def test_the_list_does_not_carry_on_work_whose_engineer_is_gone(database):
    screen = begun(database, "Entrench")
    screen.tap("Map")
    screen.tap_hex("2831")
    screen.tap("E (2-6)", "Eliminate", "Turn")
    assert "Its engineer has gone" in screen.text("option")
    assert "Work at 2831" not in offered(screen)
    screen.tap("Undo", "Work at 2831", "Go to turn 9", "Go to step 7", "Work at 2831")
    assert screen.state.entrenchments == {"2831"}


def test_work_in_the_wrong_phase_is_warned_of_wherever_it_is_offered(database):
    screen = begun(database, "Entrench")
    screen.tap("Go to step 4", "Units", "Build page")
    assert "not the German Engineering Phase" in screen.text("option")
    assert "not the German Engineering Phase" in screen.text("cited")
    screen.tap("Map")
    screen.tap_hex("2831")
    screen.tap("E (2-6)", "Entrench anyway")
    assert screen.state.sites["2831"].phases == 2


def test_going_on_and_coming_back_gives_an_engineer_no_second_action():
    table = Table(*SAPPERS, stage=("german", "engineering"))
    table.take(EngineerWorked(unit=1, beside="2830"))
    table.go_to(7, "allied", "supply")
    table.go_to(7, "german", "engineering")
    with pytest.raises(BadInput, match="one action"):
        table.take(EngineerWorked(unit=1))


@pytest.mark.parametrize(("side", "is_warned"), [("german", True), ("allied", False)])
def test_only_the_germans_may_not_rebuild_their_own_bridge(side, is_warned):
    table = Table(battalion("E", side, "2831", type="engineer"))
    for turn in (7, 8):
        table.go_to(turn, side, "engineering")
        assert "Overruled" not in str(table.take(EngineerWorked(unit=1, beside="2830")))
    table.take(BridgeChanged(hexes=("2830", "2831"), standing=False))
    table.go_to(9, side, "engineering")
    assert ("may not be rebuilt" in str(table.take(EngineerWorked(unit=1, beside="2830")))) == is_warned


def test_an_enemy_that_passes_by_ends_the_digging():
    diggers = battalion("E", "allied", "3235", type="engineer"), battalion("US", "allied", "3235")
    table = Table(*diggers, regiment("G", "german", "3038"))
    table.take(EngineerWorked(unit=1))
    assert "13.0 The work at 3235 ends unfinished" in move(table, "G", "3032")


def test_a_move_leaves_work_alone_if_its_engineer_was_never_on_the_map():
    table = Table(regiment("Foot", "german", "3040"), regiment("G", "german", "3038"))
    table.take(Worked(site="3040", job=Building(side="german", work="entrenchment")))
    move(table, "G", "3037")
    assert list(table.state.sites) == ["3040"]


def test_a_second_engineer_does_not_take_up_work_that_was_left():
    table = Table(*SAPPERS, battalion("F", "german", "2833", type="engineer"))
    table.take(EngineerWorked(unit=1, beside="2830"))
    put(table, "E", "2840")
    move(table, "F", "2831")
    assert not table.state.sites


def test_the_edges_of_a_painted_sector_are_its_own_sides():
    assert [edge_of(hex, painted()) for hex in ("3025", "3445", "3035")] == ["west", "east", None]
    table = Table(regiment("US", "allied", edge="west"), stage=("allied", "movement"))
    assert "Overruled" not in str(put(table, "US", "3425"))


def test_a_german_enters_by_any_of_its_roads_and_a_wrong_road_can_be_corrected():
    table = Table(*(regiment(name, "german", edge="north") for name in "ABCD"))
    for name in "ABC":
        assert "Overruled" not in str(put(table, name, "3045"))
    put(table, "D", "3045")
    assert table["D"].entry_hexes == 2
    assert "It enters by a road" in str(put(table, "D", "3345"))
    put(table, "D", "3445")
    assert (table["D"].entered_at, table["D"].entry_hexes) == ("3445", 1)


def test_the_list_of_units_owed_says_how_to_withhold_a_counter(database):
    screen = seated(database, regiment("G", "german", "3025"), regiment("US", "allied"))
    game = screen.dashboard.open_game
    game.record(UnitExited.of(game.state.position.unit(1), True, game.state, game.context))
    screen.tap("Units", "Enter page")
    assert "due on the west edge" in screen.text("advice")
    assert "To withhold a counter" in screen.text("hint")


@pytest.mark.parametrize(("turn", "is_the_drop"), [(2, False), (3, True)])
def test_the_special_rolls_open_on_von_der_heydte_in_the_turn_of_his_drop(database, turn, is_the_drop):
    screen = Screen(database, "iron-tide")
    screen.tap("Turn", f"Go to turn {turn}", "Go to step 4", "Special rolls", "Roll 2")
    assert screen.state.parachute_rolled == is_the_drop
