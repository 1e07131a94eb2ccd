"""Base classes and changes of state that Red Tide's events share."""

from dataclasses import replace
from typing import Any

from pydantic import Field

from assistant.core.values import Name
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, NatoOrder
from assistant.games.red_tide.variants import WEST, BoardId
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line


def with_flight(state: State, board: str, **changes: Any) -> State:
    return replace(state, flights={**state.flights, board: replace(state.flight(board), **changes)})


def with_exodus_due(state: State, board: str) -> State:
    """Returns the state with the mass exodus due, unless it is due or over or no marker is left (8.2)."""
    flight = state.flight(board)
    return (
        with_flight(state, board, exodus="due")
        if flight.exodus == "no" and flight.markers_left != 0
        else state
    )


def with_order_begun(state: State, order: NatoOrder) -> State:
    """Returns the state after NATO moves or attacks on West's map. Its first act of step 7 sets its order."""
    is_first = state.step == NATO_CHOOSES and not state.order_begun
    return state.but(nato_began=(state.turn, order)) if is_first else state


class OnBoard(Event):
    """An event whose rules depend on the map, and which names no hex to tell it by."""

    board: BoardId = WEST.board


class Said(Event):
    """A line of the log with no other effect, such as a roll in a longer action."""

    kind = "line"

    rule: Name
    text: str = Field(max_length=2000)

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(self.rule, self.text)
