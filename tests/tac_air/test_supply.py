"""Which supply unit serves which guns, and what the Preparation Phase says of units that have none."""

from dataclasses import replace

import pytest

from assistant.games.tac_air.options import Options
from assistant.games.tac_air.pieces.command import status_of
from assistant.games.tac_air.pieces.events import UnitMarked, UnitsAdded
from assistant.games.tac_air.turn.events import Started
from assistant.games.tac_air.turn.preparation import duties
from tests.dashboard_driver import Screen
from tests.tac_air.armies import CLEAR, counter, state_of, unit


def shells(id, hex, **markers):
    return unit(id, hex, "supply", span=2, printed={"branch": "artillery"}, **markers)


def guns(id, hex, **markers):
    return unit(id, hex, "artillery", degraded=True, **markers)


def test_a_supply_unit_that_is_one_artillery_units_own_supplies_no_other():
    state = state_of(guns(1, "Q4", supplier=3), guns(2, "Q6"), shells(3, "Q5"), shells(4, "Q1"))
    assert [status_of(state.position.unit(id), state, CLEAR).out_of_supply for id in (1, 2)] == [False, True]


@pytest.mark.parametrize(
    ("others", "is_asked"),
    [
        ([], False),
        ([shells(3, "Q1")], True),
        ([guns(3, "Q6")], True),
        ([guns(3, "Q6", supplier=4), shells(4, "Q7")], False),
    ],
)
def test_guns_are_asked_for_their_supply_unit_if_their_formation_does_not_settle_it(others, is_asked):
    state = state_of(guns(1, "Q4"), shells(2, "Q5"), *others, step="first_reload")
    assert ("9.3.1.1" in [step.rule for step in duties(state, CLEAR)[0].why]) == is_asked


def test_the_basic_game_asks_for_no_supply_unit():
    state = state_of(guns(1, "Q4"), shells(2, "Q5"), shells(3, "Q1"), step="first_reload")
    [duty] = duties(state, replace(CLEAR, options=Options(advanced=False)))
    assert "9.3.1.1" not in [step.rule for step in duty.why]


@pytest.mark.parametrize(
    ("replacements", "turn", "borrows"), [(True, 4, True), (True, 5, False), (False, 5, True)]
)
def test_guns_stop_borrowing_once_their_own_supply_unit_could_have_returned(replacements, turn, borrows):
    units = guns(1, "Q4", supplier=2), shells(2, None, eliminated=True, lost_on=1), shells(3, "Q5")
    state = state_of(*units, step="first_reload", turn=turn, options=Options(replacements=replacements))
    assert bool(duties(state, CLEAR)) == borrows


def test_a_unit_that_supply_does_not_reach_is_listed_with_the_reason(database):
    screen = Screen(database, "tac-air")
    game = screen.dashboard.open_game
    placed = {
        "Q2": counter("Tanks"),
        "Q3": counter("Guns", kind="artillery"),
        "Q8": counter("Trucks", kind="supply", span=2),
        "Q9": counter("Shells", kind="supply", span=2, branch="artillery"),
        "Q12": counter("Staff", kind="headquarters", span=12),
    }
    game.record(
        UnitsAdded.parse({"arrivals": [{"counter": each, "hex": hex} for hex, each in placed.items()]})
    )
    game.record(UnitMarked(unit=1, disruption=2))
    game.record(UnitMarked(unit=2, non_moving=True))
    screen.tap("Turn")
    assert "Out of supply, it may not roll" in screen.text("cited")
    screen.tap("Next step")
    assert "It reloads only within its supply unit's span" in screen.text("cited")


def test_the_surprise_roll_is_due_once_and_a_second_is_warned_of(database):
    screen = Screen(database, "tac-air")
    screen.dashboard.open_game.record(Started.of(12, Options()))
    screen.tap("Turn", "Roll for surprise", "Roll 2")
    assert not screen.text("bad")
    screen.tap("Turn")
    assert "whether it is surprised" not in screen.text("cited")
    again = Screen(database, "tac-air")
    again.tap("Turn", "Next step", "Units", "Surprise page")
    assert "has had its one roll" in again.text("bad")
