"""A computer player's actions as orders in words, with the events that a player's own taps would record."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.core.walk import Decision
from assistant.core.words import capital, listed
from assistant.games.added.battles.declaration import Orders
from assistant.games.added.battles.events import Battle
from assistant.games.added.battles.fighting import fight
from assistant.games.added.combat.odds import dice_for
from assistant.games.added.movement.events import Moved
from assistant.games.added.state import AddedContext, AddedUnit, State
from assistant.wargame.game import Event
from assistant.wargame.opponent.common_orders import attack_text, going_on_order, move_order, roll_to_attack
from assistant.wargame.opponent.situation import Attack, Move, Order, at_once
from assistant.wargame.turn import Ended, StepReached

MOST_NAMED = 3


def to_move(context: AddedContext, move: Move, units: Sequence[AddedUnit], path: Sequence[Hex]) -> Order:
    return move_order(move, units, path, context.board, lambda: Moved(units=move.units, to=move.to))


def to_attack(state: State, context: AddedContext, attack: Attack, units: Sequence[AddedUnit]) -> Order:
    rules, side = state.rules, units[0].side

    def carry_out(choices: Sequence[str]) -> tuple[Event | None, Decision | None]:
        if not choices:
            return None, roll_to_attack(side, capital(side), rules.combat.rule, dice_for(rules, side))
        declared = Orders(hex=attack.target, units=attack.units)
        return fight(state, context, declared, int(choices[0]), choices[1:])

    reason, names = attack.reason, list(rules.conditions)
    if names:
        named = listed([*names[:MOST_NAMED], *(["other condition"] if names[MOST_NAMED:] else [])], "or")
        reason += f" This assumes no {named}; otherwise make the attack yourself, with the Attack tool."
    return Order(attack_text(attack, units), reason, carry_out, attack)


def to_finish(state: State, context: AddedContext, begun: Battle) -> Order:
    return Order(
        f"Finish the attack on {begun.orders.hex}",
        "Its roll and the choices so far stand.",
        lambda choices: fight(state, context, begun.orders, begun.roll, (*begun.choices, *choices)),
    )


def to_go_on(state: State) -> Order:
    """A step of both sides, or for neither moves nor attacks, is left to the player, with its reminders."""
    step, following = state.this_step, state.sequence.next(state)
    event = StepReached.to(following, state) if following else Ended.after_last_step()
    if step.side and step.does:
        return going_on_order(event)
    reason = " ".join(["The computer leaves this step to you.", *step.reminders])
    return Order(f"Play the step {step.title} yourself, and then go on", reason, at_once(lambda: event))
