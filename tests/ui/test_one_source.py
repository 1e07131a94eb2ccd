"""Each fact has one source: a game's end, the owner's data, South's objectives and a joined game's tally."""

import pytest

from assistant import BadInput
from assistant.boards.corrections import CityCorrection
from assistant.games import find_game
from assistant.games.iron_tide.victory.points import PLACES
from assistant.games.red_storm.turn.events import CitiesCounted, EndChecked
from assistant.games.red_tide.turn.events import Ended
from assistant.games.red_tide.victory.simplified import SimplifiedVictory
from assistant.store.user_data.user_data import UserData
from assistant.wargame import turn
from tests.dashboard_driver import Screen
from tests.history.test_report import report
from tests.red_tide.playing import adjustment, attack, city

WEST, SOUTH = "red-tide-west", "red-tide-south"


def started(database, game=WEST):
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start")
    return screen


def take(screen, name, points):
    screen.tap("Score", name)
    screen.type("Printed points", points)
    screen.tap("The Pact takes it")


def owners(database, name="Kassel"):
    return UserData(database).board(WEST).city(name).vp


def names(screen):
    return [each.name for each in screen.buttons()]


@pytest.mark.parametrize("game", [WEST, "red-storm-rising", "iron-tide", "tac-air"])
def test_a_finished_game_takes_nothing_until_it_is_reopened(database, game):
    screen = started(database, game)
    saved = screen.dashboard.open_game.saved
    saved.record(EndChecked(ends=True) if "storm" in game else saved.game.event_like(turn.Ended)())
    change = saved.game.event("options").parse({"options": saved.state.options})
    with pytest.raises(BadInput, match="the game is over"):
        saved.record(change)
    screen.tap("Turn", "Reopen the game")
    saved.record(change)
    assert not saved.state.over


def test_a_finished_game_keeps_its_one_winner(database):
    screen = started(database)
    saved = screen.dashboard.open_game.saved
    first = saved.record(attack())
    saved.record(Ended())
    screen.tap("Score")
    screen.type("Points", "400")
    screen.type("Reason", "late")
    screen.tap("Add the points")
    assert (screen.state.points, "NATO wins" in screen.text("verdict")) == (-45, True)
    assert "would win" not in screen.text("app") + str(saved.head.outcome)
    with pytest.raises(BadInput, match="the game is over"):
        saved.supersede(first.number, adjustment(400))
    document = report(screen)
    assert ("NATO wins" in document, "Pact wins" in document, "would win" in document) == (True, False, False)


def test_a_finished_game_still_takes_the_points_that_its_result_lacks(database):
    screen = started(database)
    for event in (city("Kassel", "pact"), Ended()):
        screen.dashboard.open_game.saved.record(event)
    screen.tap("Score", "Enter the points of Kassel")
    screen.type("Printed points", "9")
    screen.submit("Printed points")
    assert (screen.state.points, screen.state.over) == (-36, True)


def test_red_storms_cities_can_be_counted_once_after_the_end(database):
    saved = started(database, "red-storm-rising").dashboard.open_game.saved
    saved.record(EndChecked(ends=True))
    saved.record(count := CitiesCounted.parse({"cities": {"pact": {"cities": 3}, "nato": {"cities": 4}}}))
    with pytest.raises(BadInput, match="the game is over"):
        saved.record(count)


def test_south_shows_its_result_after_the_roll(database):
    screen = started(database, SOUTH)
    screen.tap("Score", "Holds Piacenza Bridge", "Factory Y falls", "NATO entered Yugoslavia", "Turn")
    screen.tap("Go to turn 16", "Go to step 10", "Victory roll 5", "Score")
    assert "7 The Pact wins A victory roll of 5, with +2" in screen.text("verdict")
    assert "%" not in screen.text("app")


def test_a_mistyped_value_goes_with_undo_on_any_device_and_returns_with_redo(database):
    take(started(database), "Kassel", "88")
    other = Screen(database, device="phone")
    other.tap("Undo")
    assert owners(database) is None
    other.tap("Redo")
    assert (owners(database), other.state.points) == (88, 43)
    other.tap("Undo")
    take(other, "Kassel", "8")
    assert (owners(database), other.state.points, "Redo" in names(other)) == (8, -37, False)


def test_a_value_corrected_after_undo_is_not_lost_to_redo(database):
    take(screen := started(database), "Kassel", "88")
    screen.tap("Undo", "Kassel")
    screen.type("Printed points", "8")
    screen.tap("Keep")
    assert (owners(database), "Redo" in names(screen), screen.state.points) == (8, False, -45)
    screen.tap("Undo")
    assert owners(database) is None


def test_a_value_corrected_elsewhere_can_be_applied_to_the_open_game(database):
    take(screen := started(database), "Kassel", "88")
    UserData(database).correct(find_game(WEST), WEST, [CityCorrection(name="Kassel", vp=8)])
    screen.tap("Score", "Score Kassel at 8, not 88")
    assert (screen.state.points, screen.text("warning")) == (-37, "")


def test_a_value_typed_in_a_what_if_stays_there(database):
    screen = started(database)
    game = screen.dashboard.open_game
    game.open_what_if(game.what_ifs.branch(game.saved.id, game.saved.line, "Suppose"))
    take(screen, "Kassel", "88")
    assert (screen.state.points, owners(database)) == (43, None)


def test_a_huge_value_is_questioned(database):
    take(screen := started(database), "Kassel", "5000")
    assert ("5000 right?" in screen.text("problem"), owners(database)) == (True, None)
    screen.tap("The Pact takes it")
    assert owners(database) == 5000


def test_an_added_or_edited_counter_leaves_the_box_with_undo(database):
    def box():
        return [each["front"]["attack"] for each in UserData(database).counters(WEST).values()]

    screen = started(database)
    screen.tap("Map", "Counters tool")
    screen.tap_hex("0837")
    screen.type("Front", "10-8-6")
    screen.tap("Add the counter")
    screen.tap_hex("0837")
    screen.tap("Edit")
    screen.type("Front", "1-8-6")
    screen.tap("Keep the counter")
    boxes = [box()]
    for tap in ("Undo", "Undo", "Redo", "Redo"):
        screen.tap(tap)
        boxes.append(box())
    assert boxes == [[1], [10], [], [10], [1]]


def test_bergamo_and_its_objective_are_one_fact(database):
    screen = started(database, SOUTH)
    screen.tap("Score", "Bergamo", "The Pact takes it")
    assert screen.state.facts == {"bergamo"}
    screen.tap("Bergamo", "NATO takes it")
    assert not screen.state.facts
    screen.tap("Holds Bergamo")
    assert screen.state.cities["bergamo"].holder == "pact"


def test_piacenzas_bridge_needs_both_ends_and_is_lost_with_the_city(database):
    screen = started(database, SOUTH)
    screen.tap("Score", "Piacenza", "The Pact takes it")
    assert not screen.state.facts
    screen.tap("Undo", "Piacenza", "The Pact takes it and 2213, so holds the bridge")
    assert screen.state.facts == {"piacenza_bridge"}
    screen.tap("Piacenza", "NATO takes it")
    assert not screen.state.facts


def test_score_gives_the_pace_and_leads_with_the_front_and_the_ledger(database):
    screen = started(database)
    screen.tap("Go to turn 2", "Score")
    assert "The Pact needs 23 points a turn for 15 turns" in screen.text("verdict")
    assert "would win" not in screen.text("app")
    assert [each.name for each in screen.elements if each.tag == "h2"][:2] == ["Cities", "Ledger"]
    (front,) = (
        each.text for each in screen.elements if each.name == "Cities near the front" and each.tag == "div"
    )
    assert ("Lübeck" in front, "Aachen" in front) == (True, False)
    take(screen, "Cologne", "9")
    (front,) = (
        each.text for each in screen.elements if each.name == "Cities near the front" and each.tag == "div"
    )
    assert "Bonn" in front


@pytest.fixture
def joined(database):
    screen = Screen(database)
    screen.tap("Games and settings")
    assert "tap if the Pact holds it" in screen.text("app")
    screen.choose("Turn", "6")
    screen.type("Tally, with any −45", "120")
    screen.tap("Join")
    return screen


def test_a_joined_game_asks_for_its_fallen_cities(joined):
    joined.tap("Kassel had fallen", "That is all of them")
    assert (joined.state.cities["kassel"].holder, joined.state.points) == ("pact", 120)
    assert ("+120" in joined.text("ledger"), "165" in joined.text("ledger")) == (True, False)
    joined.tap("Kassel")
    joined.type("Printed points", "9")
    joined.submit("Printed points")
    kassel = joined.state.cities["kassel"]
    assert (kassel.holder, kassel.city.vp, joined.state.points) == ("pact", 9, 120)


def test_one_button_retakes_a_city_that_fell_before_the_game_was_joined(joined):
    joined.tap("Heidelberg")
    joined.type("Printed points", "7")
    joined.tap("The Pact held it, and NATO retakes it now")
    assert (joined.state.points, joined.state.cities["heidelberg"].holder) == (113, "nato")
    joined.tap("Undo")
    assert (joined.state.points, joined.state.cities) == (120, {})


@pytest.mark.parametrize(
    ("held", "is_over", "words"),
    [(3, False, "the Pact needs 7 more to win"), (3, True, "NATO wins"), (12, True, "the Pact wins")],
)
def test_the_simplified_victory_gives_what_is_needed_and_then_the_result(held, is_over, words):
    assert SimplifiedVictory(orange_hexes_held=held).in_a_game(is_over).headline.endswith(words)


def test_a_counter_kept_in_a_what_if_is_announced(database):
    screen = started(database)
    game = screen.dashboard.open_game
    game.open_what_if(game.what_ifs.branch(game.saved.id, game.saved.line, "Suppose"))
    screen.tap("Map", "Counters tool")
    screen.tap_hex("0837")
    screen.type("Front", "10-8-6")
    screen.tap("Add the counter")
    assert "also kept for your real games" in screen.text("toast")


def test_iron_tides_corrected_place_is_applied_and_undo_says_what_may_stay(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Games and settings", "Start", "Score")
    screen.type("Town or city", "Wiltz")
    screen.type("Points", "88")
    screen.tap("Add the place")
    screen.dashboard.open_game.user_data.charts.enter(PLACES, {(PLACES.rows[0], "Points"): "8"})
    screen.tap("Score", "Score Wiltz at 8, as in your chart")
    assert screen.text("toast") == "Wiltz is German, and is now worth 8"
    assert [place.points for place in screen.state.places] == [8]
    screen.tap("Undo", "Undo")
    assert "may have stayed" in screen.text("toast")


def test_a_step_that_waits_for_natos_choice_is_not_logged_again(database):
    screen = Screen(database)
    screen.tap("Games and settings", "Start", "Turn", "Go to step 8", "Go to step 8")
    assert (len(screen.dashboard.open_game.line), "make the choice" in screen.text("toast")) == (2, True)
