"""What a side does whatever its plan: civilians, arrival rolls, penalties and rebuilds."""

from collections.abc import Callable, Sequence

from assistant.core.dice import D6, Dice
from assistant.core.walk import Decision, faces
from assistant.core.words import counted, listed
from assistant.games.red_tide.civilians.events import MarkerMoved
from assistant.games.red_tide.civilians.steps import markers_moved, markers_placed
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.opponent.maps import each_map
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.variable_arrival import VariableArrival, arrival_rolled, may_roll
from assistant.games.red_tide.variants import WEST
from assistant.games.red_tide.victory import penalties
from assistant.wargame.game import Event
from assistant.wargame.opponent.appraisal import strength
from assistant.wargame.opponent.situation import Order, at_once
from assistant.wargame.pact_and_nato import SIDES, Side

PACT_CHOOSES = "S"  # the one factory whose penalty falls on a unit of the Pact's choice (South's 17.0)


def on_a_roll(
    side: Side, rule: str, dice: Dice, event: Callable[[int], Event]
) -> Callable[[Sequence[str]], tuple[Event | None, Decision | None]]:
    """Returns the `carry_out` of an order that needs one roll."""
    roll = Decision(side, rule, f"{SIDES.titles[side]} rolls {dice.name}", faces(dice), dice)
    return lambda choices: (event(int(choices[0])), None) if choices else (None, roll)


def to_place_civilians(state: State, context: Context, only_an_exodus: bool) -> Order | None:
    maps = (
        each
        for each in each_map(context)
        if not only_an_exodus or state.flight(each.board.id).exodus == "due"
    )
    fled = next(filter(None, (markers_placed(state, here) for here in maps)), None)
    if not fled:
        return None
    cities = listed(f"{city.name} ({city.hex})" for city in fled.cities)
    reason = (
        "A mass exodus places every spare marker at once. The Pact may pick among equally near cities (8.2)."
        if fled.exodus
        else "Civilians flee the city nearest to the Pact's units (8.1)."
    )
    return Order(
        f"Place {counted(len(fled.cities), 'marker')} of civilians, in {cities}",
        reason,
        at_once(lambda: fled),
        path=(fled.cities[0].hex,),
    )


def to_move_civilians(state: State, context: Context) -> Order | None:
    moved = next(filter(None, (markers_moved(state, here) for here in each_map(context))), None)
    if not moved:
        return None
    first = next((part.to for part in moved.parts if isinstance(part, MarkerMoved)), None)
    reason = "Every marker moves one hex to the west (8.4)."
    return Order(moved.headline, reason, at_once(lambda: moved), path=(first,) if first else ())


def to_roll_for_arrival(state: State, context: Context, side: Side) -> Order | None:
    waiting = (
        each for each in state.position.pieces.values() if each.side == side and may_roll(each, state.turn)
    )
    piece = next(waiting, None)
    if not piece or not (chance := VariableArrival(turn=state.turn).ask(context).answer.chance):
        return None
    reason = f"It may arrive on a roll under {state.turn} (3.2)."
    if chance == 1:
        return Order(
            f"Call up the {piece}", reason, at_once(lambda: arrival_rolled(state, context, piece, None))
        )
    carry_out = on_a_roll(side, "3.2", D6, lambda roll: arrival_rolled(state, context, piece, roll))
    return Order(f"Roll for the arrival of the {piece}", reason, carry_out)


def to_pay_a_penalty(state: State, context: Context, side: Side) -> Order | None:
    """Returns the next penalty whose victim the side chooses. One that names no counter is the player's."""
    owed = (each for each in state.owed if (each == PACT_CHOOSES) == (side == "pact"))
    penalty = next((each for each in owed if penalties.candidates(state, each)), None)
    if not penalty:
        return None
    piece = (max if side == "pact" else min)(
        penalties.candidates(state, penalty),
        key=lambda each: each.face.defense if isinstance(each, Unit) else each.counter.shift,
    )
    rule, words = penalties.wording(penalty, context)
    text, reason = f"Carry out the penalty on the {piece}", f"{words} ({rule})."
    if penalty != penalties.DELAY_FACTORY:
        return Order(text, reason, at_once(lambda: penalties.paid(state, context, penalty, piece)))
    delayed = on_a_roll(
        side, rule, penalties.DELAY, lambda roll: penalties.paid(state, context, penalty, piece, roll)
    )
    return Order(text, reason, delayed)


def rebuildable(state: State, side: Side) -> list[Unit]:
    """Returns the side's degraded units on the map, or none in South alone, which has no rebuilds (20.0)."""
    units = state.position.units.values() if WEST.board in state.boards else ()
    return [unit for unit in units if unit.side == side and unit.hex and unit.degraded]


def to_rebuild(state: State, context: Context, side: Side) -> Order | None:
    """Returns the turn's free rebuild under simplified victory. One that costs points is the player's."""
    is_free = state.options.simplified_victory and state.pact_has_owned_berlin
    if not is_free or state.last_rebuild.get(side) == state.turn or not (units := rebuildable(state, side)):
        return None
    unit = max(units, key=lambda each: strength(each.but(degraded=False)) - strength(each))
    reason = "One rebuild a turn is free (20.0), and this unit gains the most strength."
    rebuilding = at_once(lambda: map_moves.rebuilt(state, context, unit))
    return Order(f"Rebuild the {unit} in {unit.hex}", reason, rebuilding)
