"""Fills in a calculator's question about one counter of a saved game."""

from assistant.core.errors import BadInput
from assistant.core.ruling import Question
from assistant.games.tac_air.counters import Position, UnitInPlay
from assistant.games.tac_air.movement.map_moves import Manner, reach_question
from assistant.games.tac_air.movement.on_the_map import Span
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.preparation import check_question, reload_question, removal_question
from assistant.wargame.filling import Pointers

ABOUT_A_COUNTER: Pointers = {
    name: {"counter": "The hex or the id of a unit in play, whose facts are filled in."}
    for name in ("reach", "span", "disruption-removal", "flip")
}


def span_question(unit: UnitInPlay, position: Position) -> Span:
    if not (unit.hex and unit.kind in ("headquarters", "supply") and unit.face.range):
        raise BadInput("counter", "only a headquarters or supply unit on the map has a span (9.2.2.5, 9.3.2)")
    return Span.parse(
        {
            "from": unit.hex,
            "kind": "supply" if unit.kind == "supply" else "command",
            "span": unit.face.range,
            "enemies": position.enemies_of(unit.side, with_zone=True),
            "enemies_without_zone": position.enemies_of(unit.side, with_zone=False),
        }
    )


def about(name: str, unit: UnitInPlay, state: State, context: Context) -> Question:
    """Returns one of the questions of `ABOUT_A_COUNTER`, for this unit."""
    match name:
        case "reach":
            return reach_question(unit, state, context, Manner())
        case "span":
            return span_question(unit, state.position)
        case "flip":
            return (reload_question if unit.counter.reloads else check_question)(unit, state, context)
    return removal_question(unit, state, context)
