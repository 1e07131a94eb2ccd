from dataclasses import dataclass, field

import pytest

from assistant.core.errors import BadInput
from assistant.wargame.counters.piece_events import Arrival, UnitChanged, UnitsAdded, UnitsMoved
from assistant.wargame.counters.pieces import MOST_COUNTERS, Position
from assistant.wargame.game import GameState
from tests.wargame.plain import GUARDS, MILITIA, context_with

CONTEXT = context_with()


@dataclass(frozen=True)
class State(GameState):
    position: Position = field(default_factory=Position)


def play(state, event):
    event.outcome(state, CONTEXT)
    return type(event).parse(event.as_json()).fold(state)


def adding(*placed):
    return UnitsAdded(arrivals=tuple(Arrival(counter=counter, hex=hex) for counter, hex in placed))


START = play(State(), adding((GUARDS, "0202"), (GUARDS, "0202"), (MILITIA, "0404"), (MILITIA, None)))


def test_counters_stack_by_hex_and_side_or_wait_to_enter():
    position = START.position
    assert [unit.id for unit in position.stack("0202")] == [1, 2]
    assert position.stack("0202", "blue") == []
    assert (position.hexes_of("red"), position.enemy_hexes("red")) == (("0202",), ("0404",))
    assert [unit.id for unit in position.waiting] == [4]


def test_a_move_takes_only_the_units_named_and_leaves_the_old_position_alone():
    move = UnitsMoved(units=(2,), to="0303")
    assert move.outcome(START, CONTEXT).headline == "Moved to 0303: Guards (6-4-3)"
    assert play(START, move).position.hexes_of("red") == ("0202", "0303")
    assert START.position.hexes_of("red") == ("0202",)


def test_a_unit_is_flipped_restored_and_eliminated():
    state, seen = START, []
    for fate in ("degraded", "restored", "eliminated"):
        state = play(state, UnitChanged(unit=1, fate=fate))
        unit = state.position.unit(1)
        seen.append((str(unit.face), unit.steps, unit.hex))
    assert seen == [("3-2-3", 1, "0202"), ("6-4-3", 2, "0202"), ("6-4-3", 0, None)]
    assert [unit.id for unit in state.position.waiting] == [4]


def test_the_id_of_a_removed_counter_is_not_used_again():
    state = play(play(START, UnitChanged(unit=4, fate="removed")), adding((MILITIA, "0505")))
    assert list(state.position.units) == [1, 2, 3, 5]


@pytest.mark.parametrize(
    ("event", "problem"),
    [
        (UnitsMoved(units=(1,), to="0404"), "0404 holds an enemy unit"),
        (UnitsMoved(units=(1,), to="0909"), "there is no hex 0909"),
        (UnitsMoved(units=(1, 3), to="0101"), "two sides cannot move together"),
        (UnitsMoved(units=(9,), to="0101"), "no longer in the game"),
        (adding((GUARDS, "0101"), (MILITIA, "0101")), "0101 holds an enemy unit"),
        (adding(*[(GUARDS, None)] * (MOST_COUNTERS - 3)), "the limit is"),
        (UnitChanged(unit=3, fate="degraded"), "has no back to flip to"),
    ],
)
def test_what_no_position_could_hold_is_refused(event, problem):
    with pytest.raises(BadInput, match=problem):
        event.outcome(START, CONTEXT)
