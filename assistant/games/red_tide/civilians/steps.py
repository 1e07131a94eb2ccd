"""The two steps of the civilians, carried out from the counters on the map (8.1, 8.2, 8.4)."""

from assistant.core.words import listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.events import CiviliansFled, MarkerMoved, MarkerRemoved
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.movement.capturing import Effects
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State


def markers_placed(state: State, context: Context) -> CiviliansFled | None:
    """Returns the placing of this turn's markers on the board in view, or None if there are none to place."""
    board, flight = context.board, state.flight(context.board.id)
    is_exodus = flight.exodus == "due"
    if flight.markers_left == 0 or (flight.placed_on_turn == state.turn and not is_exodus):
        return None
    answer = from_state.civilians(state, board, ()).ask(context).answer
    cities = [{"name": city.name, "hex": city.hex} for city in answer.nearest[: answer.markers]]
    return CiviliansFled.parse({"board": board.id, "cities": cities, "exodus": is_exodus}) if cities else None


def markers_moved(state: State, context: Context) -> Compound | None:
    """Returns the move of every marker on the board in view that has not moved this turn, if any has not."""
    board, effects = context.board, Effects(state, context)
    for number, marker in state.markers.items():
        if marker.moved_on_turn != state.turn and marker.hex in board.grid and not is_sea(board, marker.hex):
            answer = from_state.civilian_move(state, board, marker, ()).ask(context).answer
            onward = [hex for hex in answer.next_hexes if hex not in answer.exits]
            effects.add(
                MarkerMoved(marker=number, to=onward[0])
                if onward
                else MarkerRemoved(marker=number, fate="trapped" if answer.eliminated else "escaped")
            )
    headline = listed(event.outcome(state, context).headline for event in effects.events)
    return effects.compound(headline.replace(" The", " the")) if effects.events else None
