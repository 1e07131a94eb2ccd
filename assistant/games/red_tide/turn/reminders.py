"""What the game so far leaves the players to do."""

from collections.abc import Iterator

from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.red_tide.movement.map_moves import overstacking
from assistant.games.red_tide.nuclear import launches
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, PACT_MOVES, activity, phase
from assistant.games.red_tide.turn.variable_arrival import may_roll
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
    if doing in ("movement", "either"):
        waiting = (*position.waiting, *(each for each in position.aircraft.values() if each.is_waiting))
        ours = (piece for piece in waiting if piece.side == phase(state.step) and piece.is_reinforcement)
        if due := [piece for piece in ours if piece.is_due(state.turn)]:
            yield Step("3.1", f"Due to enter: {listed(due)}")
    if doing == "recovery" and (
        returning := sum(each.box == "returning" for each in position.aircraft.values())
    ):
        yield Step("14.8", f"{counted(returning, 'air unit')} must return to base")
