"""Corrections that meet later entries, other devices and other views."""

import pytest

from tests.dashboard_driver import Screen
from tests.forms.test_red_tide_short_rolls import launch

ATTACK = ("Combat", "Attack 10", "Defence 5", "Roll 7")
SAVE = "Save the correction"


def started(database, game="red-tide-west"):
    screen = Screen(database, game)
    screen.tap("Games and settings", "Start")
    return screen


def line(screen):
    screen.dashboard.keep_up()
    return list(screen.dashboard.open_game.line[1:])


def reopen(screen, place):
    screen.tap("Log", f"Correct: {line(screen)[place].outcome.headline}")


def test_a_correction_that_would_end_the_game_under_later_entries_is_refused(database):
    screen = started(database)
    screen.tap("Turn", "Go to turn 9")
    launch(screen, "540")
    screen.tap("Threshold roll 12", "Turn", "Next step")
    reopen(screen, -2)
    screen.tap("Threshold roll 2", SAVE)
    assert "a later entry rests on this one" in screen.text("toast").lower()
    assert not any(moment.is_corrected for moment in line(screen))


def test_a_correction_that_would_overspend_a_later_entrys_marker_is_refused(database):
    screen = started(database, "red-storm-rising")
    screen.tap("Attack", "Attacker 4", "Defender 2", "Roll 3")
    for _ in range(6):
        screen.tap("Attacker 4", "Defender 2", "Support", "Roll 5")
    reopen(screen, 0)
    screen.tap("Support", SAVE)
    assert "a later entry rests on this one" in screen.text("toast").lower()
    assert screen.state.now.used("pact", "support") == 6


def test_the_second_unit_keeps_no_support_that_the_first_attack_has_given_up(database):
    screen = started(database, "red-storm-rising")
    screen.tap("Attack", "Attacker 4", "Defender 2", "Support", "Roll 3", "Attack the second unit")
    screen.tap("Defender 3", "Roll 2")
    reopen(screen, 0)
    screen.tap("Support", SAVE)
    assert [moment.event.combat.support for moment in line(screen)] == [True, True]


@pytest.mark.parametrize("between", [("Move", "Score"), ("Heidelberg", "The Pact takes it")])
def test_a_die_corrects_in_one_tap_only_straight_after_its_roll(database, between):
    screen = started(database)
    screen.tap("Score", "Civilians roll 3", *between, "Civilians roll 7")
    assert "tap Correct" in screen.text("toast") + screen.text("problem")
    assert line(screen)[0].outcome.points == -3


def test_an_attack_that_another_device_finished_does_not_come_back_as_a_draft(database):
    ours = started(database, "red-tide-south")
    ours.tap("Combat", "Attack 4", "Defence 4", "Attack air 1", "Defence air 1")
    ours.press(next(each for each in ours.buttons() if each.text.split()[1:] == ["[S]"]))
    ours.tap("The Pact's SAM roll 3", "Score")
    theirs = Screen(database, "red-tide-south", device="phone")
    theirs.tap("NATO's SAM roll 8", "Attack 9", "Defence 2", "Roll 5")
    line(ours)
    ours.tap("Combat")
    assert ours.dashboard.page.parts["attack"].is_rolled


def test_another_devices_correction_closes_ours_and_is_kept(database):
    ours = started(database)
    ours.tap(*ATTACK)
    theirs = Screen(database, device="phone")
    theirs.tap("Correct this attack", "Forest")
    ours.tap("Correct this attack", "Attack 8", SAVE)
    assert line(theirs)[0].event.combat.attack == 18
    assert SAVE not in [each.name for each in theirs.buttons()]


def test_a_correction_outlasts_a_step_and_a_second_correct_in_the_log(database):
    screen = started(database)
    screen.tap(*ATTACK, "Correct this attack", "Attack 2", "Turn", "Next step")
    reopen(screen, 0)
    screen.tap(SAVE)
    assert line(screen)[0].event.combat.attack == 12


@pytest.mark.parametrize("change", [(), ("Attack 2",)])
def test_a_new_step_tells_of_a_correction_that_is_not_saved(database, change):
    screen = started(database)
    screen.tap(*ATTACK, "Correct this attack", *change, "Turn", "Next step")
    assert ("Your correction of the attack is not saved yet" in screen.text("toasts")) == bool(change)


def test_an_unchanged_save_writes_nothing(database):
    screen = started(database)
    screen.tap(*ATTACK, "Correct this attack", SAVE, "Undo")
    assert line(screen) == []


def test_looking_back_shows_no_roll_from_the_future(database):
    screen = started(database)
    screen.tap(*ATTACK, "Log", "Look back to: The game begins", "Combat")
    assert screen.text("result") == ""


def test_a_calculators_roll_does_not_enter_a_game_that_starts_afterwards(database):
    screen = Screen(database)
    screen.tap(*ATTACK, "Score", "Heidelberg", "The Pact takes it", "Combat")
    assert screen.text("result") == ""


def test_each_firing_unit_keeps_its_own_depletion_roll(database):
    screen = started(database, "tac-air")
    screen.tap(
        "Air", "Attack 4", "Attack 2", "Defence 3", "Roll 3", "Depletion 1 roll 3", "Depletion 2 roll 1"
    )
    screen.tap("Correct this combat", "Attack counter 1", "Remove", SAVE)
    (fire,) = line(screen)
    assert fire.outcome.lines[-1].text == "Depletion roll 1: depleted, so flip it"


def test_a_result_read_from_the_card_does_not_stay_on_new_odds(database):
    screen = started(database, "iron-tide")
    screen.tap("Combat", "Attack 10", "Defence 3", "Roll 7")
    game, (rolled,) = screen.dashboard.open_game, line(screen)
    game.record(rolled.event.but(result="D2"), rolled.number)  # as an earlier release logged it
    assert line(screen)[0].event.result == "D2"
    screen.tap("Correct this attack")
    screen.type("Note for the log", "Foy")
    screen.tap(SAVE)
    assert line(screen)[0].event.result == "D2"
    screen.tap("Correct this attack", "Attack 12", SAVE)
    assert line(screen)[0].event.result is None


def test_an_input_does_not_abandon_a_strike_that_is_half_rolled(database):
    screen = started(database, "red-storm-rising")
    screen.tap("Strike", "Green 6", "Yellow 5", "Target 3", "Roll 1", "Forest")
    assert "still has dice to roll" in screen.text("toast")
    screen.tap("Roll 9", "Roll 9", "Forest")
    assert [len(moment.event.strike.rolls) for moment in line(screen)] == [3]


@pytest.mark.parametrize(
    ("game", "begun", "result", "dice"),
    [
        ("red-tide-west", ("Combat", "Attack 9", "Defence 3"), "FC", ("Hits 3",)),
        (
            "red-tide-south",
            ("Combat", "Attack 4", "Defence 4", "Attack air 1", "Defence air 1"),
            "[S]",
            ("The Pact's SAM roll 3", "NATO's SAM roll 8"),
        ),
        (
            "tac-air",
            ("Air", "Attack 4", "Attack 2", "Defence 3", "Roll 3"),
            None,
            ("Depletion 1 roll 3", "Depletion 2 roll 1"),
        ),
    ],
)
def test_an_input_does_not_abandon_a_combat_that_calls_for_more_dice(database, game, begun, result, dice):
    screen = started(database, game)
    screen.tap(*begun)
    if result:
        screen.press(next(each for each in screen.buttons() if each.text.split()[1:] == [result]))
    for die in dice:
        screen.tap("Attack 5")
        assert "still has dice to roll" in screen.text("toast")
        screen.tap(die)
    screen.tap("Attack 5")
    assert (screen.text("result"), len(line(screen))) == ("", 1)
