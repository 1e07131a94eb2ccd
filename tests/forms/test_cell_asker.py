"""A chart's missing cell is asked for when it matters, and then remembered. The answers here are made up."""

import pytest

from assistant.games.iron_tide.combat.odds import RESULTS
from assistant.games.iron_tide.turn.record import TURN_RECORD
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.tac_air.combat.results_tables import TABLE_ONE, TABLE_TWO
from assistant.store.user_data.charts import Charts
from tests.dashboard_driver import Screen
from tests.forms.test_corrections import SAVE, line, started

PLUS_TWO = ("Attack 5", "Defence 3")


def answer(screen, *texts, fields=("As printed",)):
    for field, text in zip(fields, texts, strict=True):
        screen.type(field, text)
    screen.tap("Remember")


def give_line(screen, odds, first=""):
    answer(screen, odds, first, fields=("Odds, from the left", "First column"))


def logged(screen):
    return [moment.outcome.headline.rpartition("roll ")[2] for moment in line(screen)]


@pytest.fixture
def fight(database):
    screen = started(database, "tac-air")
    screen.tap("Combat", *PLUS_TWO, "Roll 4")
    return screen


def test_a_cell_is_asked_for_once_and_logged(fight):
    assert "What does your card say at +2, for a 4?" in fight.text("reader")
    answer(fight, "d2")
    fight.tap("Same again")
    assert "83% of this column's rolls are still unknown" in fight.text("hint")
    fight.tap("Roll 4")
    assert fight.text("reader") == ""
    fight.tap("Same again", "Roll 5", "It says D2")
    assert logged(fight) == ["4: D2", "4: D2", "5: D2"]


def test_one_undo_takes_back_the_roll_and_all_that_it_taught(fight, database):
    answer(fight, "D2")
    fight.tap("Enter the rest of this column", "It says No effect", "It says D2", "Not now")
    taught = Charts(database).chart(TABLE_ONE).entered
    assert [taught[roll, "#1"] for roll in "124"] == ["-", "D2", "D2"]
    fight.tap("Undo")
    assert (logged(fight), Charts(database).chart(TABLE_ONE).entered) == ([], {})
    fight.tap("Redo")
    assert (logged(fight), Charts(database).chart(TABLE_ONE).entered) == (["4: D2"], taught)


def test_a_mistyped_cell_is_corrected_in_the_chart_and_the_log(fight, database):
    answer(fight, "D3")
    fight.tap("Correct: Roll 4")
    answer(fight, "D1")
    assert (logged(fight), Charts(database).chart(TABLE_ONE).text("4", "#1")) == (["4: D1"], "D1")


def test_a_correction_asks_too_and_logs_on_saving(fight):
    fight.tap("Correct this combat")
    answer(fight, "D1")
    fight.tap(SAVE)
    assert logged(fight) == ["4: D1"]


def test_a_column_met_in_play_is_not_taken_for_the_end_of_the_table(fight, database):
    answer(fight, "D1")
    fight.tap("Enter the rest of this column", *["It says D1"] * 5, "It says +2")
    fight.tap("Next combat", "Attack 6", "Defence 1", "Roll 4")
    assert "at +5, for a 4?" in fight.text("reader")
    fight.tap("It says D1", "Correct: Roll 4", "Not now", "Enter the rest of this column")
    fight.tap(*["It says D1"] * 4, "It says No effect")
    answer(fight, "2 or more")
    assert "would have both - and D1 for a roll of 6" in fight.text("problem")
    answer(fight, "3+")
    fight.tap("Next combat", "Attack 4", "Defence 1", "Roll 6")
    assert (logged(fight)[-1], fight.text("reader")) == ("6: -", "")


def test_an_unknown_code_is_asked_about_next(fight):
    answer(fight, "B1")
    assert "What does B1 do" in fight.text("reader")
    answer(fight, "1", "1", fields=("Attacker", "Defender"))
    assert (fight.text("reader"), "Read what" in fight.text("result")) == ("", False)
    assert "B1" in fight.text("both")


def test_the_calculator_learns_and_can_take_an_answer_back(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Attack 8", "Defence 4", "Roll 7")
    give_line(screen, "1:2 to 1:1, 3:2, 2:1 to 5:1")
    assert "at 2:1 on the clear line, for a 7?" in screen.text("reader")
    answer(screen, "Q")
    assert screen.text("problem").startswith("The answer must be a result such as")
    answer(screen, "d2")
    assert (Charts(database).chart(RESULTS).text("7", "#4"), screen.text("code")) == ("D2", "D2")
    screen.tap("Undo that answer")
    assert "for a 7?" in screen.text("reader")
    screen.tap("It says No effect", "Next attack", "Attack 12", "Defence 4", "Woods", "Roll 7")
    give_line(screen, "1-1 to 6-1", "2")  # its 3:1 stands over the clear line's 2:1
    assert (screen.text("code"), screen.dashboard.open_game.saved) == ("-", None)


def test_the_rulebooks_cell_is_shipped_and_gives_way_to_the_owners(database):
    screen = Screen(database, "iron-tide")
    screen.tap("Attack 8", "Defence 2", "Rough", "Roll 4")
    assert (screen.text("code"), "the rulebook's example" in screen.text("notes")) == ("D1-(1)", True)
    screen.tap("Enter this column")
    give_line(screen, "1:1 to 6:1")
    assert (screen.text("code"), "the rulebook's example" in screen.text("notes")) == ("D1-(1)", True)
    screen.tap("Correct: Roll 4")
    answer(screen, "D3")
    assert (screen.text("code"), "the rulebook's example" in screen.text("notes")) == ("D3", False)


def test_a_loss_roll_is_learned_and_turns_the_unit_back(database):
    screen = started(database, "red-storm-rising")
    screen.tap("Strike", "Contested", "Green 6", "Loss roll 2", "It says Aborted")
    assert line(screen)[0].event.turned_back == (0,)
    screen.tap("Loss roll 4", "It says Aborted", "Loss roll 3")
    assert screen.text("reader") == ""
    assert Charts(database).chart(LOSS_TABLES).entered == {("Aborted", "Contested"): "2 to 4"}


def test_a_cost_is_asked_for_when_a_path_needs_it(database):
    screen = Screen(database, "red-tide-south")
    screen.tap("Move", "Enter peak")
    assert "what does a peak cost" in screen.text("reader")
    answer(screen, "5")
    assert (screen.text("reader"), "peak 5" in screen.text("cited")) == ("", True)


def test_the_turn_record_learns_the_weather_and_undo_takes_it_back(database):
    screen = started(database, "iron-tide")
    screen.tap("Turn", "Clear", "Not clear")
    assert list(Charts(database).chart(TURN_RECORD).entered.values()) == ["Not clear"]
    screen.tap("Undo", "Undo")
    assert Charts(database).chart(TURN_RECORD).entered == {}


def test_undo_takes_back_a_cell_after_more_dice_have_joined_its_entry(database):
    screen = started(database, "tac-air")
    screen.tap("Air", "Attack 4", "Defence 3", "Roll 3", "It says Two", "It says No effect")
    screen.tap("Depletion 1 roll 3")
    assert Charts(database).chart(TABLE_TWO).text("3", "#1") == "-"
    screen.tap("Undo")
    assert (line(screen), Charts(database).chart(TABLE_TWO).entered) == ([], {})


def test_a_roll_is_asked_for_its_own_cell_though_a_column_was_being_entered(fight):
    answer(fight, "D2")
    fight.tap("Same again", "Enter the rest of this column", "Roll 5")
    assert "for a 5?" in fight.text("reader")
    fight.tap("It says No effect", "Enter the rest of this column", "Roll 6")
    assert "for a 6?" in fight.text("reader")


def test_a_slip_in_a_column_is_changed_and_the_answers_keep_their_places(fight, database):
    answer(fight, "D2")
    fight.tap("Enter the rest of this column")
    places = fight.text("reader").partition("?")[2].partition("As printed")[0]
    fight.tap("It says No effect", "It says No effect")
    assert f"for a 3?{places}" in fight.text("reader")
    fight.tap("Change the last answer", "It says D2")
    assert "for a 3?" in fight.text("reader")
    assert [Charts(database).chart(TABLE_ONE).text(roll, "#1") for roll in "12"] == ["-", "D2"]


def test_undo_warns_only_if_an_answer_may_have_stayed(fight, database):
    answer(fight, "D2")
    fight.tap("Enter the rest of this column", "It says D2", "Undo")
    assert ("Undone" in fight.text("toast"), "may have stayed" in fight.text("toast")) == (True, False)
    fight.tap("Redo")
    Charts(database).enter(TABLE_ONE, {("6", "#1"): "D1"})
    fight.tap("Undo")
    assert "may have stayed" in fight.text("toast")


def test_an_answer_is_undone_only_beside_its_own_ruling_and_asked_again(database):
    screen = Screen(database, "tac-air")
    screen.tap("Combat", *PLUS_TWO, "Roll 4", "It says No effect", "Roll 5")
    assert "Undo that answer" not in screen.text("reader")
    screen.tap("It says No effect", "Enter the rest of this column", "It says No effect", "Undo that answer")
    assert "for a 1?" in screen.text("reader")


def test_undoing_an_answer_leaves_another_devices_alone(database):
    mine, theirs = Screen(database, "tac-air"), Screen(database, "tac-air")
    mine.tap("Combat", *PLUS_TWO, "Roll 4", "It says No effect")
    theirs.tap("Air", "Attack 4", "Defence 3", "Roll 3", "It says Two", "It says No effect")
    mine.tap("Undo that answer")
    charts = Charts(database)
    assert (charts.chart(TABLE_ONE).entered, charts.chart(TABLE_TWO).text("3", "#1")) == ({}, "-")


def test_a_card_that_differs_from_the_log_says_so_and_mends_it(fight):
    answer(fight, "D2")
    assert "The log still says" not in fight.text("finding")
    fight.tap("Correct this combat", "Correct: Roll 4")
    answer(fight, "D1")
    fight.tap("Cancel")
    assert (logged(fight), "roll 4: D2" in fight.text("finding")) == (["4: D2"], True)
    fight.tap("Log the new result")
    assert (logged(fight), "The log still says" in fight.text("finding")) == (["4: D1"], False)


def test_a_roll_gains_its_result_once_the_chart_is_entered_elsewhere(database):
    screen = started(database, "iron-tide")
    screen.tap("Combat", "Attack 8", "Defence 4", "Roll 7")
    give_line(screen, "1:2 to 7:1")
    Charts(database).enter(RESULTS, {("7", column): "D2" for column in list(RESULTS.columns)[:8]})
    screen.tap("Turn", "Combat", "Log the new result")
    assert ("D2" in logged(screen)[-1], len(logged(screen))) == (True, 1)
    assert "The log still says" not in screen.text("finding")
