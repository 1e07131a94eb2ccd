"""What the game so far leaves the players to do."""

from collections.abc import Iterator

from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.red_tide import from_state
from assistant.games.red_tide.map.counters import Piece
from assistant.games.red_tide.movement.map_moves import overstacking
from assistant.games.red_tide.nuclear import launches
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, PACT_MOVES, activity, phase
from assistant.games.red_tide.turn.variable_arrival import may_roll
from assistant.games.red_tide.variants import SOUTH
from assistant.games.red_tide.victory import penalties
from assistant.wargame.pact_and_nato import SIDES


def reminders(state: State, context: Context) -> Iterator[Step]:
    doing, position = activity(state.step, state.nato_order), state.position
    for side, arsenal in state.arsenals.items():
        us = SIDES.titles[side]
        if arsenal.threshold_due:
            yield Step("16.0", f"{us} has still to roll for the nuclear threshold")
        if arsenal.in_flight and launches.is_due(state, side):
            yield Step(
                "15.2", f"{us} rolls to detonate its markers in {listed(dict.fromkeys(arsenal.in_flight))}"
            )
    for penalty in state.owed:
        yield Step(*penalties.wording(penalty, context))
    for hex, stack in position.stacks.items():
        if len(stack) > 4 and (crowd := overstacking(state, context, hex)):
            yield crowd
    if state.turn > 1 and state.step in (PACT_MOVES, NATO_CHOOSES):
        phasing = (piece for piece in position.pieces.values() if piece.side == phase(state.step))
        if rolling := [piece for piece in phasing if may_roll(piece, state.turn)]:
            yield Step("3.2", f"Still to try for arrival, under Turn: {listed(rolling)}")
    if doing in ("movement", "either") and (due := _due_to_enter(state)):
        yield Step("3.1", f"Due to enter: {listed(due)}")
    if unmoved := _civilians_to_move(state):
        yield Step("8.4", f"NATO has still to move {counted(unmoved, 'Fleeing Civilians marker')}")
    if doing == "recovery" and (
        returning := sum(each.box == "returning" for each in position.aircraft.values())
    ):
        yield Step("14.8", f"{counted(returning, 'air unit')} must return to base")


def left_undone(state: State, context: Context) -> Step | None:
    """Returns what the rules require in this step, and the players would pass over by ending it now."""
    if unmoved := _civilians_to_move(state):
        return Step("8.4", f"NATO has not moved {counted(unmoved, 'Fleeing Civilians marker')}")
    if fleeing := _civilians_to_place(state, context):
        return Step("8.1", f"The Pact has not placed {counted(fleeing, 'Fleeing Civilians marker')}")
    if SOUTH.board in state.boards and state.step != PACT_MOVES:
        is_last_chance = state.step == NATO_CHOOSES + 1  # on South's map, NATO may move in either step
    else:
        is_last_chance = activity(state.step, state.nato_order) == "movement"
    # A variable reinforcement may wait (South's 3.2), and one that is late was spoken of in its own turn.
    due = [each for each in _due_to_enter(state) if each.due_on == state.turn and not each.counter.variable]
    if is_last_chance and due and any(each.is_in_play for each in state.position.pieces.values()):
        us = SIDES.titles[phase(state.step)]
        return Step("3.1", f"{us} has not brought on {counted(len(due), 'reinforcement')} due this turn")
    return None


def _due_to_enter(state: State) -> list[Piece]:
    """Returns the phasing side's reinforcements that may enter by this turn, and have not."""
    position = state.position
    waiting = (*position.waiting, *(each for each in position.aircraft.values() if each.is_waiting))
    ours = (piece for piece in waiting if piece.side == phase(state.step) and piece.is_reinforcement)
    return [piece for piece in ours if piece.is_due(state.turn)]


def _civilians_to_place(state: State, context: Context) -> int:
    """Counts the markers that the Pact's counters on this map put to flight, until any are placed."""
    flight, is_the_step = (
        state.flight(context.board.id),
        activity(state.step, state.nato_order) == "placement",
    )
    if not is_the_step or flight.placed_on_turn == state.turn or flight.exodus in ("due", "over"):
        return 0
    question = from_state.civilians(state, context.board, ())
    return question.ask(context).answer.markers if question.pact_units else 0


def _civilians_to_move(state: State) -> int:
    """Counts the markers that have still to move in the civilians' movement step, if the players track them.

    Placing a marker does not show that they do. Counters on the map do, and so does a marker that was moved
    in this turn or the last.
    """
    moves = [marker.moved_on_turn for marker in state.markers.values()]
    is_tracked = state.position.stacks or any(turn and turn >= state.turn - 1 for turn in moves)
    is_the_step = activity(state.step, state.nato_order) == "flight"
    return sum(turn != state.turn for turn in moves) if is_the_step and is_tracked else 0
