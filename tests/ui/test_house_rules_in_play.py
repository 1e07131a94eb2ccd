"""The screen says which figures are in force while a set of house rules is edited, renamed or deleted."""

import pytest

import assistant
from tests.dashboard_driver import Screen
from tests.ui.test_house_rules import FOREST, TAPS, THICK_WOODS, WEST, editing, header


@pytest.fixture
def screen(home, database):
    assistant.house_rules(WEST, "Woods", **THICK_WOODS)
    return editing(database)


@pytest.fixture
def playing(screen):
    game = screen.dashboard.open_game
    game.start("", game.opening(game))
    screen.dashboard.keep_up()
    screen.tap("Use it in this game")
    return screen


def test_using_a_set_takes_what_is_typed_into_every_chart(playing):
    playing.type(FOREST, "4")
    playing.choose("Chart", "Dice for an attack")
    assert "not kept yet: West's terrain chart" in playing.text("house-rules")
    playing.type("Pact: Modifier", "1")
    playing.tap("Use it in this game")
    assert [each.value for each in playing.state.house_rules.changes] == ["4", "1"]
    assert "not kept" not in playing.text("house-rules")


def test_a_mistake_in_another_chart_opens_it_and_nothing_is_kept(screen):
    screen.type(FOREST, "4")
    screen.choose("Chart", "Dice for an attack")
    screen.type("Pact: Modifier", "lots")
    screen.choose("Chart", "Column shifts")
    screen.tap("Use it in the calculator")
    assert "Row Pact, column Modifier" in screen.text("problem")
    assert screen.field("Pact: Modifier")
    assert [each.value for each in assistant.house_rules(WEST, "Woods").changes] == ["3"]
    assert "House rules" not in header(screen)


def test_a_set_with_no_changes_says_why_it_cannot_be_used(screen):
    screen.type(FOREST, "")
    screen.tap("Use it in the calculator")
    assert "changes nothing yet" in screen.text("problem")


def test_a_saved_game_says_that_it_keeps_its_own_copy(playing):
    playing.type(FOREST, "4")
    playing.submit(FOREST)
    assert "still plays the earlier figures" in playing.text("toast")
    playing.tap("Delete the set")
    assert "still plays with its own copy of Woods" in playing.text("toast")


def test_the_calculator_keeps_a_renamed_set_and_its_typing(screen):
    screen.tap("Use it in the calculator")
    screen.type(FOREST, "4")
    screen.type("Name of this set", "Trees")
    screen.tap("Rename", *TAPS)
    assert "2:1" in screen.text("answer")


def test_the_calculator_follows_another_devices_renaming_and_is_told_of_a_deletion(screen, database):
    screen.tap("Use it in the calculator", *TAPS)
    other = editing(database)
    other.type("Name of this set", "Trees")
    other.tap("Rename")
    screen.dashboard.keep_up()
    assert "3:1" in screen.text("answer")
    other.tap("Delete the set")
    screen.dashboard.keep_up()
    assert "4:1" in screen.text("answer")
    assert "now plays as printed" in screen.text("toast")


def test_a_correction_says_when_its_rules_are_out_of_force(playing):
    playing.tap(*TAPS, "Roll 7", "Correct this attack")
    assert "under the earlier rules" not in playing.text("correcting")
    playing.tap("Cancel", "Charts", "Play as printed", "Combat", "Correct this attack")
    assert "under the earlier rules" in playing.text("correcting")


def test_a_chart_that_is_not_entered_says_so(home, database):
    assistant.house_rules("tac-air", "Lucky", dice={"NATO": {"modifier": 1}})
    screen = Screen(database, "tac-air", query={"view": "charts"})
    screen.tap("Edit Lucky")
    assert "You have not entered this chart" in screen.text("house-rules")


def test_the_owners_chart_marks_a_cell_until_it_is_kept(database):
    screen = Screen(database, "tac-air", query={"view": "charts"})
    screen.tap("Edit Combat Results Table One")
    assert "not kept" not in screen.text("grid")
    screen.type("Differential: #1", "+1")
    assert "not kept yet" in screen.text("grid")
    screen.submit("Differential: #1")
    assert "not kept" not in screen.text("grid")
