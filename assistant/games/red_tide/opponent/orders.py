"""A computer player's actions as orders in words, with the events that a player's own taps would record."""

from collections.abc import Sequence
from functools import partial

from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.games.red_tide.combat import map_attacks, resolution
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.compound import Battle
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import State
from assistant.games.red_tide.teaching.coach import lesson
from assistant.games.red_tide.turn.events import Ended, StepReached
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, activity
from assistant.wargame.game import Event
from assistant.wargame.opponent.common_orders import attack_text, going_on_order, move_order, roll_to_attack
from assistant.wargame.opponent.situation import Attack, Move, Order, at_once
from assistant.wargame.pact_and_nato import SIDES


def to_move(state: State, context: Context, move: Move, units: Sequence[Unit], path: Sequence[Hex]) -> Order:
    """`path` begins with the hex that the units stand in, or that they enter the map by."""
    entered = path[1:] if units[0].hex else path
    return move_order(
        move, units, path, context.board, lambda: map_moves.moved(state, context, units, entered)
    )


def to_attack(state: State, context: Context, attack: Attack, units: Sequence[Unit]) -> Order:
    combat, side = map_attacks.combat_at(state, context, attack.target, units, {}), units[0].side
    dice = attack_table(context, side).dice

    def carry_out(choices: Sequence[str]) -> tuple[Event | None, Decision | None]:
        if not combat.defenders:  # a lone leader needs no roll (12.6)
            return resolution.resolve(state, context, attack.target, units, combat, choices)
        if not choices:
            return None, roll_to_attack(side, SIDES.titles[side], "10.6", dice)
        rolled = combat.but(roll=int(choices[0]))
        return resolution.resolve(state, context, attack.target, units, rolled, choices[1:])

    return Order(attack_text(attack, units), attack.reason, carry_out, attack)


def to_finish(state: State, context: Context, begun: Battle) -> Order:
    units = [state.position.unit(id) for id in begun.attackers]
    walk = partial(resolution.resolve, state, context, begun.target, units, begun.combat)
    text, reason = f"Finish the attack on {begun.target}", "Its roll and the choices so far stand."
    return Order(text, reason, lambda choices: walk((*begun.choices, *choices)))


def for_civilians(state: State, context: Context) -> Order | None:
    taught = lesson(state, context)
    if not taught.deed:
        return None
    text, event = taught.deed
    return Order(text, taught.purpose.text, at_once(lambda: event))


def to_go_on(state: State, context: Context) -> Order:
    if activity(state.step, state.nato_order) == "choice":
        chosen = StepReached(turn=state.turn, step=NATO_CHOOSES, nato_order="move_first")
        return Order("NATO moves first", "That brings more units into its attacks.", at_once(lambda: chosen))
    following = state.sequence.next(state)
    event = StepReached.to(following, state) if following else Ended.after_last_step()
    return going_on_order(event)
