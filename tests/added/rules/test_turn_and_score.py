import pytest

from assistant.games.added.game import game_from
from assistant.games.added.reading import example_text
from assistant.games.added.state import RulesInForce
from assistant.games.added.turn import Begun, RulesChanged
from assistant.store.user_data.shelf import Shelf
from assistant.ui.games.added.rules.usual import steps_in
from assistant.wargame.counters.piece_events import UnitChanged, UnitsMoved
from tests.dashboard_driver import Screen


def begun():
    start = game_from(example_text()).start
    return Begun(options=start.options).fold(start)


def test_the_first_turn_passes_over_the_step_that_it_skips(screen):
    assert screen.state.this_step.title == "Red moves"
    screen.tap("Turn", "Next step", "Next step", "Next step", "Next turn")
    assert (screen.state.turn, screen.state.this_step.title) == (2, "Weather")


def test_places_taken_by_a_tap_reach_a_level_of_victory(database):
    text = example_text().replace("from = 18", "from = 8").replace("from = 20", "from = 10")
    screen = Screen(database, Shelf(database).add(text).id)
    screen.tap("Score", "Red holds Kestle")
    assert screen.state.standing().answer.winner == "blue"
    screen.tap("Red holds Northbridge")
    answer = screen.state.standing().answer
    assert (answer.points, answer.level, answer.winner) == (10, "Red wins", "red")


def test_a_place_stays_with_the_last_side_that_stood_in_it():
    state = UnitChanged(unit=9, fate="eliminated").fold(begun())
    for hex in ("0703", "0802"):
        state = UnitsMoved(units=(1,), to=hex).fold(state)
    assert state.standing().answer.points == 2 + 3 + 1


def test_changed_rules_keep_the_game_in_the_step_with_the_same_title():
    text = "\n".join(line for line in example_text().splitlines() if 'title = "Weather"' not in line)
    after = RulesChanged(options=RulesInForce(text=text)).fold(begun())
    assert (after.step, after.this_step.title) == (1, "Red moves")


def test_a_skipped_step_is_not_ticked_as_done(screen):
    screen.tap("Turn")
    assert "skipped this turn" in screen.text("sequence")
    assert "✓" not in screen.text("sequence")
    screen.tap("Go to turn 2")
    assert "skipped" not in screen.text("sequence")


def test_a_typed_step_may_name_the_turn_that_skips_it():
    assert steps_in("• German Road March (Skip on Turn 1)", ("US", "German")) == [
        {"title": "German Road March", "side": "German", "does": "movement", "skip_turns": [1]}
    ]


@pytest.mark.parametrize(
    ("step", "is_offered"),
    [
        ('title = "Weather"', True),
        ('title = "Dawn", reminders = ["Roll for the fog."]', True),
        ('title = "Supply", reminders = ["Check who controls each depot."]', False),
    ],
)
def test_a_table_is_offered_only_in_a_step_that_speaks_of_one(database, step, is_offered):
    text = example_text().replace("steps = [", f"steps = [{{ {step} }},")
    screen = Screen(database, Shelf(database).add(text).id)
    screen.tap("Turn")
    assert ("Roll on a table" in [button.name for button in screen.buttons()]) == is_offered
