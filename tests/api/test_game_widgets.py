"""The calculator, the map and the score as widgets: their values, and that they store nothing."""

import sqlite3
from contextlib import closing

import panel as pn
import pytest

import assistant
from assistant import BadInput
from assistant.store.database import Database
from assistant.widgets import combat_calculator, game_map, score
from tests.dashboard_driver import Screen
from tests.red_tide.asking import WEST

ATTACKS = {
    WEST: ("Attack 9", "Defence 3"),
    "red-tide-south": ("Attack 9", "Defence 3"),
    "red-tide-combined": ("Switch to the map of Red Tide South", "Attack 9", "Defence 3", "Peak"),
    "iron-tide": ("Attack 9", "Defence 3"),
    "red-storm-rising": ("Attacker 4", "Defender 2"),
    "tac-air": ("Counterbattery page", "Attack 5", "Defence 3"),
}


def screen_of(widget):
    screen = Screen.__new__(Screen)
    screen.dashboard = widget._lone
    return screen


def heard_from(widget):
    heard = []
    pn.bind(heard.append, widget, watch=True)
    return heard


def stored(database):
    with closing(sqlite3.connect(database.path)) as connection:
        return list(connection.iterdump())


@pytest.mark.parametrize("game", ATTACKS)
def test_the_calculator_shows_what_the_dashboard_does_and_its_value_can_be_asked_again(game, home):
    calculator = combat_calculator(game)
    screen, dashboard, heard = screen_of(calculator), Screen(Database(home), game), heard_from(calculator)
    assert calculator.value is None
    for each in (screen, dashboard):
        each.tap(*ATTACKS[game])
    assert screen.text("verdict") == dashboard.text("verdict")
    assert heard[-1] is calculator.value
    question, given, ruling = calculator.value
    if game != "red-tide-combined":  # whose question does not name its map
        assert assistant.ask(game, question, given) == ruling
    assert not list(home.rglob("*"))


def test_the_value_follows_the_roll_and_is_none_once_the_form_is_cleared():
    calculator = combat_calculator(WEST)
    screen, heard = screen_of(calculator), heard_from(calculator)
    screen.tap("Attack 9", "Defence 3", "Why? Rule 12.2", "Close", "Roll 7", "Next attack")
    assert [each and (each.ruling.answer.column, each.given["roll"]) for each in heard] == [
        ("3:1", None),
        ("3:1", 7),
        None,
    ]
    with pytest.raises(TypeError, match="value"):
        calculator.value = 3


def test_widgets_on_a_saved_game_begin_from_it_and_change_nothing(home):
    table = Screen(database := Database(home))
    table.tap("Games and settings", "Try the practice game", "Score", "Kassel", "The Pact takes it")
    table.tap("Combat", "Attack 8", "Defence 4", "Roll 7")
    game, before = assistant.load(assistant.saved_games().name[0]), stored(database)
    calculator, tally = combat_calculator(game), score(game)
    assert (calculator.value, tally.value) == (None, table.state.points)
    screen_of(calculator).tap("Attack 9", "Defence 3", "Roll 7")
    assert calculator.value.ruling.answer.result

    heard = heard_from(tally)
    screen_of(tally).tap("Göttingen", "The Pact takes it", "Undo")
    table_points = table.state.points
    assert (heard[0] > table_points, heard[1:], game.points) == (True, [table_points], table_points)
    assert stored(database) == before


def test_the_calculator_takes_a_loaded_games_turn():
    calculator = combat_calculator(assistant.practice("iron-tide"))
    screen_of(calculator).tap("Attack 9", "Defence 3")
    assert calculator.value.given["turn"] == 5  # the practice game begins on 18AM


def test_the_calculator_shows_hidden_chits_only_if_the_game_was_loaded_with_their_seat(home):
    table = Screen(Database(home), "iron-tide").dashboard.open_game
    regiment = {"name": "Hidden 1st", "nation": "german", "full": 7}
    table.record(table.game.event("chit-kept").parse({"side": "german", "regiment": regiment}))
    for seat in (None, "allied", "german"):
        screen = screen_of(combat_calculator(assistant.load(table.saved.listing.name, seat=seat)))
        screen.tap("Show German chits")
        assert ("Hidden 1st" in screen.dashboard.screen.html) == (seat == "german")


def test_a_link_to_another_view_says_where_that_is():
    screen = screen_of(combat_calculator("iron-tide"))
    screen.tap("Enter the missing chart")
    assert "in the dashboard" in screen.text("toast")


@pytest.mark.parametrize(
    ("game", "taps", "points"),
    [
        ("tac-air", ("NATO ground and helicopter units lost: more",), 0),
        ("red-tide-south", ("Holds Bergamo",), -2),
    ],
)
def test_a_titles_score_begins_as_a_new_game_does_and_follows_the_taps(game, taps, points, home):
    tally = score(game)
    assert tally.value == points
    screen_of(tally).tap(*taps)
    assert tally.value != points
    assert "saved game" not in screen_of(tally).text("toast")
    assert not list(home.rglob("*"))


def test_a_chart_entry_that_the_score_needs_stays_in_the_widget(home):
    screen = screen_of(tally := score("iron-tide"))
    screen.type("Town or city", "Bastogne")
    screen.type("Points", "7")
    screen.tap("Add the place")
    assert (tally.value, score("iron-tide").value, list(home.rglob("*"))) == (7, 0, [])


def test_the_calculator_plays_under_house_rules_and_says_so():
    rules = assistant.house_rules(WEST, "Tight ring", shifts={"surrounded": 4})
    columns = []
    for given in (None, rules, "Tight ring"):
        screen = screen_of(calculator := combat_calculator(assistant.practice(WEST), house_rules=given))
        screen.tap("Attack 6", "Defence 3", "Surrounded")
        assert (
            ("Tight ring" in screen.text("lone-title"))
            == ("house rule" in screen.text("card"))
            == bool(given)
        )
        assert calculator.value.ruling == assistant.ask(WEST, *calculator.value[:2], house_rules=given)
        columns.append(calculator.value.ruling.answer.column)
    assert columns[0] != columns[1] == columns[2]


def test_red_storms_score_is_none_until_the_cities_are_counted():
    tally = score("red-storm-rising")
    screen = screen_of(tally)
    assert tally.value is None
    screen.type("Pact cities", "5")
    screen.type("NATO cities", "12")
    screen.tap("Count them")
    assert tally.value == 5


def test_the_maps_value_is_the_hex_that_is_tapped_or_set():
    board = game_map("red-tide-combined")
    screen, heard = screen_of(board), heard_from(board)
    screen.tap_hex("0729")
    assert "0729 · Kassel" in screen.text("prompt")
    board.value = 3709  # on the other map
    assert "3709" in screen.text("prompt")
    with pytest.raises(BadInput, match="value: there is no hex 9999"):
        board.value = "9999"
    board.value = None
    assert (heard, "Tap a hex" in screen.text("prompt")) == (["0729", "3709", None], True)


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: game_map("red-storm-rising"), "Red Storm Rising has no map"),
        (lambda: score(3), "game: must be a game's id or a loaded game"),
        (lambda: score("chess"), "game: must be"),
        (lambda: combat_calculator(WEST, house_rules="Ours"), "house_rules: "),
        (lambda: combat_calculator(WEST, house_rules={"weather": {}}), "house_rules"),
    ],
)
def test_bad_input_names_its_cause(call, error):
    with pytest.raises(BadInput, match=error):
        call()
