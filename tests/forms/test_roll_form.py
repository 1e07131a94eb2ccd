"""The three states of a roll, shown on Tac Air's combats."""

import pytest

from tests.dashboard_driver import Screen

SIX_ON_FOUR = ("Attack 6", "Defence 4")
FIRST = "Combat: 6 against 4 is +2; roll 1"


@pytest.fixture
def screen(database):
    screen = Screen(database, "tac-air")
    screen.tap("Games and settings", "Start", "Combat")
    return screen


@pytest.fixture
def other(screen, database):
    return Screen(database, "tac-air", device="phone")


def log(screen):
    screen.dashboard.keep_up()
    return [moment.outcome.headline for moment in screen.dashboard.open_game.line[1:]]


def test_an_input_after_the_roll_begins_a_new_empty_draft(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Defence 2")
    assert (screen.text("answer"), screen.text("result")) == ("?", "")
    screen.tap("Attack 3", "Roll 5")
    assert log(screen) == [FIRST, "Combat: 3 against 2 is +1; roll 5"]


def test_a_forgotten_unit_is_added_by_correcting(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Correct this combat", "Attack 2")
    assert ("Correcting this combat" in screen.text("correcting"), log(screen)) == (True, [FIRST])
    screen.tap("Save the correction")
    assert log(screen) == ["Combat: 8 against 4 is +4; roll 1"]
    screen.tap("Undo")
    assert (log(screen), screen.text("answer")) == ([FIRST], "+2")


def test_cancel_leaves_the_entry_as_it_was(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Correct this combat", "Attack 2", "Roll 6", "Cancel")
    assert (log(screen), screen.text("answer")) == ([FIRST], "+2")


def test_the_same_face_again_writes_nothing(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Roll 1", "Undo")
    assert log(screen) == []


def test_undo_returns_the_draft_and_redo_the_card(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Undo")
    assert (screen.text("answer"), screen.text("result")) == ("+2", "")
    screen.tap("Redo", "Roll 2")
    assert log(screen) == ["Combat: 6 against 4 is +2; roll 2"]


@pytest.mark.parametrize("taps", [SIX_ON_FOUR, (*SIX_ON_FOUR, "Roll 1")], ids=["draft", "rolled"])
def test_a_new_step_closes_the_card_and_empties_the_draft(screen, taps):
    screen.tap(*taps, "Turn", "Next step", "Combat")
    assert (screen.text("answer"), screen.text("result")) == ("?", "")


def test_the_log_reopens_a_roll_of_an_earlier_step_and_keeps_the_draft(screen):
    screen.tap(*SIX_ON_FOUR, "Roll 1", "Turn", "Next step", "Combat", "Attack 3", "Defence 3")
    screen.tap("Air", "Log", f"Correct: {FIRST}", "Roll 4", "Save the correction")
    assert [each for each in log(screen) if "Combat" in each] == ["Combat: 6 against 4 is +2; roll 4"]
    assert "3 against 3" in screen.text("verdict")


def test_a_roll_is_corrected_once_after_another_device_has_acted(screen, other):
    screen.tap(*SIX_ON_FOUR, "Roll 1")
    log(other)
    other.tap("Attack 3", "Defence 3", "Roll 2")
    theirs = log(other)[-1]
    screen.dashboard.keep_up()
    screen.tap("Log", f"Correct: {FIRST}", "Roll 6", "Save the correction")
    assert log(other) == ["Combat: 6 against 4 is +2; roll 6", theirs]


def test_another_device_sees_the_card_and_cannot_change_it_with_one_tap(screen, other):
    screen.tap(*SIX_ON_FOUR, "Roll 1")
    log(other)
    assert other.text("result") == screen.text("result") != ""
    other.tap("Roll 2")
    assert ("tap Correct" in other.text("toast"), log(other)) == (True, [FIRST])


def test_depletion_and_the_combat_roll_are_one_entry_whichever_is_corrected(screen, other):
    screen.tap("Air", "Attack 3", "Attack 2", "Defence 2", "Roll 3", "Depletion 1 roll 2")
    screen.tap("Depletion 1 roll 6", "Roll 5")
    other.tap("Air")
    log(other)
    other.tap("Depletion 2 roll 1")
    assert len(log(screen)) == 1
    event = screen.dashboard.open_game.line[-1].event
    assert (event.given["roll"], event.depletion_rolls) == (5, (6, 1))


def test_a_second_tap_on_remove_takes_no_other_unit(screen):
    screen.tap("Attack 7", "Attack 4", "Attack 2", "Defence 1", "Attack counter 1")
    (remove,) = (each for each in screen.buttons() if each.name == "Remove")
    screen.press(remove)
    screen.press(remove)
    assert "6 against 1" in screen.text("verdict")
