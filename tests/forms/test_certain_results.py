"""A result that every face gives is recorded with one button, and with no die."""

import pytest

from assistant.core.dice import D10
from assistant.core.errors import BadInput
from assistant.games.red_storm.combat.attacks import result_of
from assistant.games.red_storm.victory.cities import ENDS_ON
from assistant.games.red_tide.combat.combat_results import LADDER, TABLE
from assistant.games.red_tide.sides import DICE
from assistant.games.red_tide.turn.events import Ended
from assistant.games.red_tide.turn.variable_arrival import arrival_rolled
from assistant.store.user_data.charts import Charts
from tests.chart_text import read_chart
from tests.dashboard_driver import Screen
from tests.forms.test_red_tide_short_rolls import launch, started
from tests.history.test_report import report
from tests.iron_tide import made_up as iron_tide
from tests.tac_air import made_up as tac_air

RECORD, SAVE = "Roll: record the result", "Save the correction"
LAST_STEP = "Turn", "Go to turn 16", "Go to step 10"


def last(screen):
    return screen.dashboard.open_game.line[-1]


def dice(screen):
    return [each.name for each in screen.buttons() if "die" in each.attributes.get("class", "").split()]


def enter_iron_chart(database, name, text):
    form = iron_tide.FORMS[name]
    Charts(database).enter(form, read_chart(form, text))


def enter_tac_air_table(database, id):
    chart = tac_air.chart(
        id,
        "Differential,0 or less,1 or more\n"
        + "".join(f"{roll},{'-' if roll < 4 else 'D1'},D2\n" for roll in range(1, 7)),
    )
    Charts(database).enter(chart.form, chart.entered)


def test_south_ends_with_no_roll_if_none_could_change_the_winner(database):
    south = started(database, "red-tide-south")
    south.tap(*LAST_STEP)
    assert not dice(south)
    assert "the last step of the game: see who has won" in south.text("orders")
    south.tap("Victory roll: record the result")
    assert (last(south).event, south.state.over) == (Ended(), True)
    assert last(south).outcome.headline == "The game is over: NATO wins"
    south.tap("Score")
    assert "NATO wins No victory roll was needed" in south.text("verdict")
    assert str(report(south)).count("No roll to count") == 2


def test_the_combined_games_victory_roll_is_always_made_since_it_joins_the_tally(database):
    screen = started(database, "red-tide-combined")
    screen.tap(*LAST_STEP)
    assert "Victory roll 6" in dice(screen)
    assert "the Pact makes its victory roll" in screen.text("orders")


def test_a_certain_threshold_and_a_certain_arrival_log_no_die(database):
    south = started(database, "red-tide-south")
    south.tap("Turn", "Go to turn 3")
    with pytest.raises(BadInput, match="must roll to arrive"):
        arrival_rolled(south.state, south.dashboard.context, None, None)
    south.tap("Go to turn 7", "Go to step 2", "Arrival roll: record the result")
    assert last(south).event.roll is None
    assert "No roll is needed: it may arrive now" in last(south).outcome.headline
    west = started(database)
    launch(west, "540")
    west.tap("Threshold roll: record the result")
    assert last(west).event.question.roll is None
    assert last(west).outcome.headline == "No roll is needed: the threshold holds"
    assert not [name for name in dice(west) if name.startswith("Threshold")]


@pytest.mark.parametrize("game", ["iron-tide", "tac-air"])
def test_a_column_with_one_result_needs_no_die_until_a_correction_leaves_it(database, game):
    rows = "".join(f"{roll},{'A1' if roll < 7 else 'D1'},D2\n" for roll in range(2, 13))
    enter_iron_chart(database, "results", f"Clear,1-1,2-1\n{rows}")
    enter_tac_air_table(database, "tac-air-table-one")
    screen, noun = started(database, game), "attack" if game == "iron-tide" else "combat"
    screen.tap("Combat", "Attack 6", "Defence 3")
    assert (dice(screen), screen.text("result")) == ([], "")
    screen.tap(RECORD)
    entry = last(screen)
    assert entry.outcome.headline.endswith(": D2")
    assert not any("roll of" in line.text for line in entry.outcome.lines)
    assert ("D2" in screen.text("result"), dice(screen)) == (True, [])
    assert str(report(screen)).count("No roll to count") == 2

    phone = Screen(database, game, device="phone")
    phone.tap("Combat", f"Correct this {noun}", "Defence 7", "Defence 7", SAVE)
    assert phone.text("toast") == "Tap the roll first."
    phone.tap("Roll 2", SAVE)
    assert (last(phone).number, "roll 2" in last(phone).outcome.headline) == (entry.number, True)


def test_air_defence_with_a_certain_result_still_rolls_for_depletion(database):
    enter_tac_air_table(database, "tac-air-table-three")
    screen = started(database, "tac-air")
    screen.tap("Air", "Attack 4", "Defence 2", RECORD, "Depletion 1 roll 2")
    assert (last(screen).event.given.get("roll"), last(screen).event.depletion_rolls) == (None, (2,))


def test_a_die_chart_with_one_result_logs_it_with_no_die(database):
    enter_iron_chart(database, "demolition", "\n".join(f"{roll},Destroyed" for roll in range(1, 7)))
    screen = started(database, "iron-tide")
    screen.tap("Units", "Blow page", RECORD)
    assert (last(screen).event.attempt.roll, last(screen).outcome.headline) == (
        None,
        "Demolition of a bridge: Destroyed",
    )


def test_the_printed_combat_tables_and_red_storms_end_roll_are_never_certain():
    for side_dice in DICE.values():
        for column in range(len(LADDER.columns)):
            assert len({TABLE.result(column, face) for face in side_dice.faces}) > 1
    for rating in range(-10, 21):
        assert len({result_of(face, rating, 4) for face in D10.faces}) > 1
    assert all(D10.faces[0] < least <= D10.faces[-1] for least in ENDS_ON.values())
