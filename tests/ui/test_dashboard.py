"""What the dashboard does with each tap. The browser tests cover how it looks and feels."""

import pytest

from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST


@pytest.fixture
def screen(database):
    return Screen(database)


@pytest.fixture
def playing(screen):
    screen.tap("Games and settings", "Start")
    return screen


def test_the_calculator_works_at_once_and_saves_nothing(screen, home):
    screen.tap("Attack 10", "Attack 8", "Defence 5", "Forest", "Roll 7")
    assert screen.text("rolled") == "DW"
    assert (screen.text("base"), screen.text("final")) == ("3:1 base", "3:2 final")
    assert not home.exists()


def test_after_the_roll_correct_changes_the_attack_and_a_strength_begins_the_next(playing):
    playing.tap("Combat", "Attack 9", "Defence 3", "Chemicals", "Roll 1", "Correct this attack")
    playing.tap("Chemicals", "Roll 2", "Hits 3", "Save the correction")
    playing.tap("Attack 4", "Defence 4", "Roll 9")
    headlines = [moment.outcome.headline for moment in playing.dashboard.open_game.line[1:]]
    assert headlines == [
        "The Pact attacks. 9 against 3 at 3:1, roll 2: FC (Fierce Combat)",
        "The Pact attacks. 4 against 4 at 1:1, roll 9: DD (Defender Depleted)",
    ]
    assert playing.state.flight(WEST).exodus == "no"


def test_a_roll_in_one_game_never_touches_another(screen):
    screen.tap("Score", "Heidelberg", "The Pact takes it", "Games and settings")
    screen.type("Name", "First")
    screen.tap(
        "Rename",
        "Start",
        "Combat",
        "Attack 10",
        "Defence 5",
        "Roll 7",
        "Games and settings",
        "Resume First",
        "Combat",
    )
    assert screen.text("result") == ""
    screen.tap("Attack 10", "Defence 5", "Roll 6")
    assert (screen.state.points, len(screen.dashboard.open_game.line)) == (-38, 3)


def test_two_pages_share_one_game_and_do_not_skip_a_step(screen, database):
    other = Screen(database)
    other.tap("Turn")
    screen.tap("Score", "Heidelberg", "The Pact takes it", "Turn", "Next step")
    other.tap("Next step")
    assert (other.state.step, other.state.points) == (2, -38)


def test_a_detonation_destroys_the_whole_hex_and_keeps_the_dutch_out(playing):
    playing.tap("Score", "Bochum", "It is nuked")
    assert (playing.state.cities["herne"].nuked, playing.state.flight(WEST).exodus) == (True, "due")
    playing.tap("Civilians", "Mass exodus", "Turn", "Go to turn 2", "Go to step 7", "Move first")
    assert "stay out" in playing.text("orders")
    assert "exodus" not in playing.text("orders")


def test_west_berlin_can_have_fallen_before_a_game_was_joined(screen):
    screen.tap("Games and settings")
    screen.type("Tally, with any −45", "100")
    screen.tap("Join", "Score")
    for half in ("North", "South"):
        screen.tap(f"West Berlin {half}", "This was before we joined", "The Pact takes it")
    assert screen.state.points == 100


def test_undo_takes_the_roll_off_the_screen_with_its_exodus(playing):
    playing.tap("Combat", "Attack 9", "Defence 3", "Chemicals", "Roll 5")
    assert playing.state.flight(WEST).exodus == "due"
    playing.tap("Undo")
    assert (playing.state.flight(WEST).exodus, playing.text("result"), playing.text("final")) == (
        "no",
        "",
        "5:1 final",
    )


def test_nations_support_air_and_leaders_reach_the_ruling(screen):
    screen.tap("NATO attacks")
    screen.tap("Defence: East German", "Defence: more")
    screen.tap("Attack 4", "Attack 4", "Defence 4", "Attack air 2", "Defence leader 3")
    screen.tap("US 4: change or remove")
    screen.tap("Attack: UK", "Attack support 1", "Other shift right")
    assert [line for line in screen.text("why").split() if line[:2] == "10"] == [
        "10.4a",
        "10.4b",
        "10.4c",
        "10.4g",
        "10.4h",
        "10.4",
    ]
    assert screen.text("final") == "3:1 final"


def test_a_lone_leader_needs_no_roll(playing):
    playing.tap("Combat", "Attack 1", "Defence leader 2")
    assert "Defender Eliminated" in playing.text("result")
    playing.tap("Resolve it", "Log")
    assert "A lone leader" in playing.text("moment")


def test_a_mistake_gets_a_sentence_and_keeps_what_was_entered(screen):
    screen.tap("Attack 7", "Attack: more")
    screen.type("Any other attack", "-3")
    screen.tap("Add")
    assert screen.text("problem") == "Attack: must be 0 or more, not -3."
    assert screen.field("Any other attack").attributes["value"] == "-3"
    assert screen.text("counter") == "Soviet 7: change or remove"


def test_civilians_eliminated_on_a_move_come_off_the_tally_until_undone(playing):
    playing.tap("Move", "Enter road", "Fleeing civilians")
    assert playing.text("answer") == "2 /5"
    playing.tap("Civilians roll 6")
    assert (playing.text("answer"), playing.state.points) == ("½ /5", -51)
    playing.tap("Undo")
    assert (playing.text("answer"), playing.state.points) == ("2 /5", -45)


def test_a_citys_points_are_asked_for_once_and_kept_for_later_games(screen, database):
    screen.tap("Score", "Kassel", "The Pact takes it")
    assert "enter the number printed beside Kassel" in screen.text("problem")
    screen.type("Printed points", "(9)")
    screen.tap("The Pact takes it")
    later = Screen(database)
    assert later.state.points == -36
    later.tap("Games and settings", "Start", "Score", "Kassel", "The Pact takes it")
    assert (later.state.points, len(later.dashboard.open_game.line)) == (-36, 2)


def test_a_pact_citys_points_are_negative_without_a_minus_key(screen):
    screen.tap("Score", "Leipzig")
    screen.type("Printed points", "8")
    screen.tap("NATO takes it")
    assert screen.state.points == -53


def test_points_can_wait_and_the_tally_says_so(screen):
    screen.tap("Score", "Kassel", "Record its fall now, and its points later")
    assert "± ?" in screen.text("answer")
    screen.tap("Enter the points of Kassel")
    screen.type("Printed points", "9")
    screen.submit("Printed points")
    assert screen.text("answer") == "−36"


def test_a_city_is_added_moved_and_removed_for_good(screen, database):
    screen.tap("Score")
    screen.type("City name", "Fulda")
    screen.type("Its hex", "784")
    screen.tap("Add the city", "Fulda")
    screen.type("Hex", "785")
    screen.tap("Keep", "Ulm", "Not on my map")
    board = Screen(database).dashboard.open_game.context.board
    assert (board.city("Fulda").hex, board.find_city("Ulm")) == ("0785", None)


def test_the_players_overrule_the_cities_that_flee(screen):
    screen.tap("Civilians")
    screen.type("Hexes of the leading units", "837, 1182")
    screen.tap(
        "Add",
        "Würzburg was occupied",
        "Record its fall now, and its points later",
        "Fürth",
        "Darmstadt",
        "Ulm",
        "Place 6 markers",
    )
    origins = {marker.origin for marker in screen.state.markers.values()}
    assert origins == {"Erlangen", "Frankfurt", "Nuremberg", "Offenbach", "Darmstadt", "Ulm"}
    assert not any(button.name.startswith("Place") for button in screen.buttons()), "a double tap adds none"


def test_the_marker_supply_is_counted_once_and_the_exodus_uses_it_up(playing, database):
    playing.tap("Combat", "Attack 9", "Defence 3", "Chemicals", "Roll 5", "Place the exodus")
    playing.type("Hexes of the leading units", "837")
    playing.tap("Add")
    assert "First count the spare markers" in playing.text("verdict")
    playing.type("Markers in the box", "4")
    playing.tap("Keep", "Place 6 markers")
    assert "the Pact player unticks 2" in playing.text("problem")
    playing.tap("Fürth", "Erlangen", "Place 4 markers")
    assert (playing.state.flight(WEST).exodus, len(playing.state.markers)) == ("over", 4)
    playing.tap("Games and settings", "Start")
    assert playing.state.flight(WEST).markers_left == 4


def test_a_game_is_joined_at_any_turn_and_tally(screen):
    screen.tap("Games and settings", "West Berlin North", "West Berlin South")
    screen.choose("Turn", "9")
    screen.choose("Step", "8. Combat")
    screen.type("Tally, with any −45", "131")
    screen.tap("Join")
    assert (
        screen.state.turn,
        screen.state.step,
        screen.state.points,
        screen.state.west_berlin_hexes_held,
    ) == (9, 8, 131, 2)


def test_sixteen_turns_are_played_to_the_end(screen):
    screen.tap("Turn")
    for turn in range(1, 17):
        screen.tap(*["Next step"] * 6, "Attack first" if turn % 2 else "Move first")
        assert ("7. Combat" if turn % 2 else "7. Movement") in screen.text("verdict")
        screen.tap(*["Next step"] * 3, "Next turn" if turn < 16 else "End the game")
    assert "The game is over: NATO wins" in screen.text("verdict")


def test_an_option_chosen_in_the_calculator_goes_into_the_game(screen):
    screen.tap("Games and settings", "Shift from the uncapped odds (10.5)", "Start")
    screen.tap("Combat", "Attack 12", "Defence 1", "City")
    assert (screen.state.options.uncapped_odds, screen.text("final")) == (True, "7:1 final")


def test_a_typed_option_shows_its_value_again_after_an_undo(playing):
    playing.tap("Games and settings")
    playing.type("Points that the Pact needs", "250")
    playing.submit("Points that the Pact needs")
    assert playing.state.options.victory_points == 250
    playing.tap("Undo")
    assert playing.field("Points that the Pact needs").attributes["value"] == "300"


def test_a_game_is_exported_deleted_and_imported(playing):
    playing.tap("Score", "Heidelberg", "The Pact takes it", "Games and settings")
    playing.type("Name", "../Fulda: day 1")
    playing.tap("Rename", "Export", "Delete")
    ((name, text),) = playing.downloads
    assert (name, playing.state.points) == ("Fulda-day-1.json", -45)
    playing.upload("Import a game from a file", "notes.txt", b"hello")
    assert playing.text("problem").startswith("Could not import notes.txt: this is not JSON")
    playing.upload("Import a game from a file", name, text)
    assert playing.state.points == -38


def test_a_view_that_fails_says_so_and_leaves_the_others_working(database, monkeypatch):
    screen = Screen(database)
    monkeypatch.setattr(screen.views()["score"], "render", lambda: 1 / 0)
    screen.tap("Score")
    assert "a fault in the assistant" in screen.text("problem")
    screen.tap("Combat", "Attack 9", "Defence 3")
    assert screen.text("answer") == "3:1"
