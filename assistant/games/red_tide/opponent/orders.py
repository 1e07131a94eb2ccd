"""A computer player's actions as orders in words, with the events that a player's own taps would record."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from assistant.core.dice import D6
from assistant.core.hexes import Hex
from assistant.core.walk import Decision, Option
from assistant.core.words import counted, listed
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.combat import map_attacks, resolution
from assistant.games.red_tide.combat.combat_results import attack_table
from assistant.games.red_tide.combat.question import Combat
from assistant.games.red_tide.compound import Battle, Sortie
from assistant.games.red_tide.map.counters import Unit
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.reach import Reach
from assistant.games.red_tide.movement.warnings import barred_hexes, second_leader
from assistant.games.red_tide.opponent import goals
from assistant.games.red_tide.opponent.air import Support
from assistant.games.red_tide.opponent.duties import on_a_roll, rebuildable
from assistant.games.red_tide.opponent.maps import each_map
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.setting_up.placing import Placement
from assistant.games.red_tide.state import State
from assistant.games.red_tide.turn.events import Ended, StepReached
from assistant.games.red_tide.turn.sequence import NATO_CHOOSES, Activity, activity, phase
from assistant.games.red_tide.variants import WEST
from assistant.games.red_tide.victory.factories import WEST_MUNITIONS
from assistant.wargame.game import Event
from assistant.wargame.opponent.common_orders import attack_text, going_on_order, move_order, roll_to_attack
from assistant.wargame.opponent.situation import Attack, Move, Order, at_once
from assistant.wargame.pact_and_nato import SIDES, Side

_Progress = tuple[Event | None, Decision | None]


def to_move(
    state: State, context: Context, move: Move, units: Sequence[Unit], reach: Reach, path: Sequence[Hex]
) -> Order:
    """`path` begins with the hex that the units stand in, or that they enter the map by."""
    entered = path[1:] if units[0].hex else path

    def event() -> Event:
        return map_moves.moved(
            state, context, units, entered, reach.as_move(context, entered).ask(context).steps
        )

    return move_order(move, units, path, context.board, event)


def to_land(state: State, context: Context, move: Move, unit: Unit) -> Order:
    landing = at_once(lambda: Placement(state, context, unit, landing=True).event(move.to))
    return Order(f"Land the {unit} from the sea in {move.to}", move.reason, landing, move, (move.to,))


def to_attack(
    state: State, context: Context, attack: Attack, units: Sequence[Unit], air: Support | None
) -> Order:
    """Returns the attack, or the air mission that comes before it if either side flies one (14.3)."""
    target, side = attack.target, units[0].side
    combat = supported_combat(state, context, target, units)
    text = attack_text(attack, units)

    def fight(choices: Sequence[str]) -> _Progress:
        if not combat.defenders:  # a lone leader needs no roll (12.6)
            return _resolved(state, context, target, units, combat, choices)
        if not choices:
            return None, roll_to_attack(side, SIDES.titles[side], "10.6", attack_table(context, side).dice)
        return _resolved(state, context, target, units, combat.but(roll=int(choices[0])), choices[1:])

    if not air:
        return Order(text, attack.reason, fight, attack)

    def fly_first(choices: Sequence[str]) -> _Progress:
        answer = air.answers[0]
        if air.answers[1:]:
            if not choices:
                return None, air.question()
            answer, choices = air.answers[int(choices[0])], choices[1:]
        return (
            fly(state, context, air.mission(answer), choices) if air.attacking or answer else fight(choices)
        )

    first = f". First fly {air.in_words(air.attacking)}" if air.attacking else ""
    return Order(text + first, attack.reason, fly_first, attack)


def supported_combat(state: State, context: Context, target: Hex, units: Sequence[Unit]) -> Combat:
    """Returns the attack, with any air units that are over its hex."""
    flown = state.support_now
    air = (
        {"attacker_air": flown.attacker_air, "defender_air": flown.defender_air}
        if flown and flown.hex == target
        else {}
    )
    return map_attacks.combat_at(state, context, target, units, air)


def to_finish(state: State, context: Context, begun: Event) -> Order | None:
    """Returns the order that carries on an attack or a mission. `state` is the one that it began in."""

    def carry_out(choices: Sequence[str]) -> _Progress:
        if isinstance(begun, Sortie):
            return fly(state, context, begun.mission, (*begun.choices, *choices))
        assert isinstance(begun, Battle)
        units = [state.position.unit(id) for id in begun.attackers]
        return _resolved(state, context, begun.target, units, begun.combat, (*begun.choices, *choices))

    if not isinstance(begun, Battle | Sortie):
        return None
    what = f"attack on {begun.target}" if isinstance(begun, Battle) else "air mission"
    return Order(f"Finish the {what}", "It has been begun.", carry_out)


def _resolved(
    state: State, context: Context, target: Hex, units: Sequence[Unit], combat: Combat, choices: Sequence[str]
) -> _Progress:
    """Returns the attack so far, and its next decision without any option that would draw a warning."""
    battle, decision = resolution.resolve(state, context, target, units, combat, choices)
    if not decision or decision.dice:
        return battle, decision
    barred = barred_hexes(state, context.at(target).board, cast(Side, decision.side))
    is_drawing = decision.rule == "12.2"

    def warns(option: Option) -> bool:
        if is_drawing:
            return option.key.startswith("italian ") and bool(second_leader(battle.fold(state), "italian"))
        return option.hex in barred

    allowed = tuple(option for option in decision.options if not warns(option))
    return battle, replace(decision, options=allowed or decision.options)


def to_go_on(state: State, context: Context) -> Order:
    doing = activity(state.step, state.nato_order)
    if doing == "choice":
        order = state.order_begun or "move_first"
        chosen = StepReached(turn=state.turn, step=NATO_CHOOSES, nato_order=order)
        reason = "It has begun so." if state.order_begun else "That brings more units into its attacks."
        return Order(
            f"NATO {'moves' if order == 'move_first' else 'attacks'} first", reason, at_once(lambda: chosen)
        )
    if state.awaits_victory_roll:
        rolling = on_a_roll("pact", "18.0", D6, lambda roll: Ended(roll=roll))
        return Order("Make the Pact's victory roll", "The last turn is over (18.0).", rolling)
    following = state.sequence.next(state)
    event = StepReached.to(following, state) if following else Ended.after_last_step()
    ending = going_on_order(event)
    return replace(ending, reason=" ".join(_left_undone(state, context, doing)) or ending.reason)


def _left_undone(state: State, context: Context, doing: Activity) -> Iterator[str]:
    """Yields a sentence for each thing in this step that the computer does not do."""
    side = phase(state.step)
    if left := _LEFT_TO_THE_PLAYER[WEST.board in state.boards].get(doing):
        yield f"The computer leaves {left} to you."
    if doing == "recovery" and not state.options.simplified_victory and (units := rebuildable(state, side)):
        yield (
            f"{SIDES.titles[side]} has {counted(len(units), 'degraded unit')}. If you play the optional "
            "rule 20.0, rebuilding for points is up to you: tap Change, and use the Counters tool."
        )
    if (side, doing) == ("pact", "movement"):
        every = (each for here in each_map(context) for each in goals.factories(state, here))
        if unknown := sorted(letter for _, letter, points in every if points is None):
            yield f"It heads for factory {listed(unknown)} only if you enter the points, under Charts."
    for letter in state.owed:
        if letter in WEST_MUNITIONS.rows:
            yield f"The penalty of factory {letter} is yours to carry out, under Turn (17.0)."


# By whether West's map is in play: South alone has no nuclear weapons and no drops.
_LEFT_TO_THE_PLAYER = {
    True: {
        "strike": "air strikes and nuclear weapons",
        "movement": "airborne drops",
        "combat": "chemical weapons",
    },
    False: {"strike": "air strikes", "combat": "chemical weapons", "either": "chemical weapons"},
}
