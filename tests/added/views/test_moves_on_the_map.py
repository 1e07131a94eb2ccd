import pytest

from assistant.core.errors import BadInput
from assistant.games.added.game import game_from
from assistant.games.added.movement.events import Moved, warnings
from assistant.games.added.movement.reach import reach_of
from assistant.games.added.reading import example_text
from assistant.store.user_data.shelf import Shelf
from assistant.wargame.counters.piece_events import UnitChanged, UnitsMoved
from assistant.wargame.turn import StepReached
from tests.added.rules.test_movement import LEAST, context_of
from tests.dashboard_driver import Screen

TANKS, RIFLES, GUARDS, A_COMPANY = 1, 4, 8, 9


@pytest.fixture
def state():
    return game_from(example_text()).start


@pytest.fixture
def context():
    return context_of(example_text())


def against(state, ids, to):
    units = [state.position.unit(id) for id in ids]
    return [(each.rule, each.text) for each in warnings(units, to, state, context_of(example_text()))]


def test_a_move_logs_its_way_and_marks_the_unit_until_the_next_step(state, context):
    move = Moved(units=(TANKS,), to="0602")
    outcome, after = move.outcome(state, context), move.fold(state)
    assert outcome.headline == "Moved to 0602 for 2 MP: 1st Tanks (8-5-6)"
    assert outcome.lines[0].text.endswith("0202 → 0303 → 0402 → 0503 → 0602")
    assert [line.rule for line in outcome.lines[2:]] == ["3.3"] * 4 + ["4.0"]
    assert against(after, [TANKS], "0503") == [("3.0", "1st Tanks (8-5-6) has already moved in this step")]
    assert against(StepReached(turn=2, step=2).fold(after), [TANKS], "0503") == []


def test_each_thing_that_the_rules_forbid_is_a_warning(state):
    assert against(state, [A_COMPANY], "0802") == [("2.0", "This step, Red moves, is not Blue's")]
    assert "not for moves" in against(state.but(step=3), [TANKS], "0303")[0][1]
    assert "with an allowance of 4" in against(state, [RIFLES], "1101")[0][1]
    assert (
        "has been eliminated"
        in against(UnitChanged(unit=1, fate="eliminated").fold(state), [1], "0303")[0][1]
    )
    stacked = UnitsMoved(units=(5,), to="0402").fold(state)
    assert against(stacked, [TANKS], "0402") == [("3.4", "0402 would hold 3 units, and the limit is 2")]
    assert against(stacked, [TANKS], "0503") == []
    ((rule, text),) = against(UnitsMoved(units=(TANKS,), to="0107").fold(state), [TANKS], "0108")
    assert (rule, text.endswith("is lake, which is prohibited")) == ("3.1", True)


def test_a_forbidden_move_is_logged_as_overruled_but_an_enemy_hex_is_refused(state, context):
    outcome = Moved(units=(RIFLES,), to="1101").outcome(state, context)
    assert "overruling the rules" in outcome.headline
    assert outcome.lines[-1].text.startswith("Overruled: 1st Rifles (4-4-4) cannot reach 1101")
    with pytest.raises(BadInput, match="holds an enemy unit"):
        Moved(units=(TANKS,), to="0703").outcome(state, context)


def test_each_unit_of_a_stack_pays_its_own_costs(state, context):
    state = UnitsMoved(units=(RIFLES,), to="0202").fold(state)
    assert "for 1 and 2 MP" in Moved(units=(TANKS, RIFLES), to="0402").outcome(state, context).headline
    ((_, text),) = against(state, [TANKS, RIFLES], "0606")
    assert text.startswith("1st Rifles (4-4-4) cannot reach")


def test_a_reinforcement_starts_from_its_hex_on_its_turn(state, context):
    assert reach_of(state.position.unit(GUARDS), state, context).path("0303") == ("0202", "0303")
    assert against(state, [GUARDS], "0103") == [("2.0", "Guards (6-5-4) does not enter until turn 2")]
    state = state.but(turn=2)
    assert against(state, [GUARDS], "0103") == against(state, [GUARDS], "0303") == []
    blocked = UnitsMoved(units=(A_COMPANY,), to="0103").fold(state)
    assert "cannot start from 0103" in against(blocked, [GUARDS], "0102")[0][1]


def test_the_calculator_costs_a_path_as_it_is_tapped(screen):
    screen.tap("Move", "Allowance 6", "Motor", "Enter road", "3 in a row", "Enter woods")
    assert "4 hexes entered, 2½ unspent" in screen.text("verdict")
    screen.tap("River")
    assert "Hex 4 costs 5, with 4½ left" in screen.text("verdict")
    screen.tap("Hex 2: 1 spent", "Enemy zone")
    assert "Hex 2 is in an enemy zone" in screen.text("verdict")
    screen.tap("New move", "Enter hills")
    assert "1 hex entered, 3 unspent" in screen.text("verdict")


def test_the_calculator_of_the_least_file_says_what_it_lacks(database):
    screen = Screen(database, Shelf(database).add(LEAST).id)
    screen.tap("Move", "Allowance 3", "Enter a hex", "4 in a row")
    assert "3 hexes entered, 0 unspent" in screen.text("verdict")
    assert screen.button("Enter the terrain")


def test_the_tool_moves_on_a_second_tap_and_asks_before_overruling(screen):
    screen.tap("Map")
    screen.tap_hex("0202", "0503")
    assert "1½" in screen.text("verdict")
    screen.tap_hex("0503", "0503", "0502", "0502")
    assert screen.state.position.unit(TANKS).hex == "0503"
    assert "has already moved" in screen.text("verdict")
    screen.tap("Move anyway to 0502")
    assert screen.state.position.unit(TANKS).hex == "0502"


def test_the_tool_brings_on_a_reinforcement(screen):
    screen.tap("Turn", *["Next step"] * 3, "Next turn", "Next step", "Map", "Guards (6-5-4)")
    assert screen.button("Move to 0103")
    screen.tap_hex("0303", "0303")
    assert (screen.state.position.unit(GUARDS).hex, screen.state.moved) == ("0303", {GUARDS})


def test_the_tool_lets_in_a_reinforcement_with_no_hex_of_entry_anywhere(database):
    text = example_text().replace('hex = "0103"\nturn = 2', "turn = 1")
    screen = Screen(database, Shelf(database).add(text).id)
    screen.tap("Map", "Guards (6-5-4)")
    assert "It may enter anywhere" in screen.text("verdict")
    screen.tap_hex("0105", "0105")
    assert screen.state.position.unit(GUARDS).hex == "0105"
