"""The coach of the practice game. It plays both sides simply, and the learner rolls and chooses."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.words import counted, listed
from assistant.games.iron_tide.battles.declaration import Front, first_to_fight
from assistant.games.iron_tide.battles.events import Battle, Orders
from assistant.games.iron_tide.battles.fighting import fight, kept_answer
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.pace import in_points
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.pieces.move_events import StackMoved
from assistant.games.iron_tide.pieces.moves import StackReach, against_move
from assistant.games.iron_tide.pieces.supply import SupplyMarked, Traced
from assistant.games.iron_tide.practice import TO_WIN, TOWNS
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.turn.dates import PRACTICE_TURNS, date
from assistant.games.iron_tide.victory.events import PlaceChanged
from assistant.games.iron_tide.victory.points import Prize
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.game import Event
from assistant.wargame.practice.lessons import Asked, Lesson, Tutor

GUNS_STAND_OFF = 2  # the hexes that the coach keeps between its artillery and the enemy
_GO_ON = "Tap Next."
_IDLE = {
    "replacement": Step("15.0", "A side may restore one lost step with a replacement point."),
    "reserve": Step("6.0", "Units that took a Reserve marker, and neither moved nor fought, may move now."),
    "engineering": Step(
        "13.0", "Units may now blow bridges, and engineers may build bridges and entrenchments."
    ),
}
# What the coach advises at each of an attack's decisions, by its rule.
_ADVICE = {
    "11.5": "Artillery in range shifts the odds one column, but supports only one combat. Tap it to fire it.",
    "11.1": "Only one regiment fights from a hex. Tap the unit that defends.",
    "11.77": "Roll two dice and tap their total. A is the attacker, D the defender and B both. "
    "A figure is hexes of retreat, and one in brackets is steps lost.",
    "11.78": "A lost step weakens a regiment, and eliminates a battalion. Tap the unit that loses it.",
    "11.8": "Each hex of a retreat may be taken as a lost step instead. A town can be worth the step.",
    "11.9": "The winners may advance into the emptied hex. Advance, if it is a town.",
}


def lesson(state: State, context: Context) -> Lesson:
    side, phase = state.stage
    if scoring := _scoring(state):
        return scoring
    match phase:
        case "air":
            towns = listed(f"{name} ({points})" for name, (_, points) in TOWNS.items())
            last = date(PRACTICE_TURNS[-1])
            aim = f"The Germans win if, when {last} ends, they hold {TO_WIN} points of towns: {towns}."
            purpose = Step("4.21", "A turn begins with the weather and the air points. Here there are none.")
            return Lesson(purpose, f"You play both sides. {_GO_ON}", working=(Step("20.0", aim),))
        case "supply":
            return _supply(state, context)
        case "movement":
            return _movement(state, context, side)
        case "combat":
            return _combat(state, context, side)
    return Lesson(_IDLE[phase], f"The coach does none of that. {_GO_ON}")


def _scoring(state: State) -> Lesson | None:
    """Returns the lesson for a town that has changed hands, if the score does not show that yet."""
    scored = {place.name: place for place in state.places}
    for name, (hex, points) in TOWNS.items():
        if stack := state.position.stack(hex):
            is_german = stack[0].side == "german"
            prize = Prize(name=name, points=points, out_of_supply=is_german and bool(stack[0].supply))
            if scored.get(name) != (prize if is_german else None):
                return Lesson(
                    Step(
                        "20.0", "Only the Germans score, for the towns that they hold in supply at the end."
                    ),
                    f"{name} is now {SIDES.labels[stack[0].side]}, and is worth {counted(points, 'point')}.",
                    deed=("Score the town", PlaceChanged(prize=prize, removed=not is_german)),
                    target=hex,
                )
    return None


def _supply(state: State, context: Context) -> Lesson:
    purpose = Step("12.1", "A unit is in supply if it has a short path to a road that leads to its own edge.")
    if Traced.of(state, context).unmarked(state):
        deed = "Mark the supply", SupplyMarked.from_the_map(state, context)
        return Lesson(purpose, "The supply of some units has changed.", deed=deed)
    return Lesson(purpose, f"No unit's supply has changed. {_GO_ON}")


def _movement(state: State, context: Context, side: Side) -> Lesson:
    purpose = Step(
        "5.1",
        f"The {SIDES.labels[side]} units move. Each pays for every hex that it enters, and must stop beside "
        "an enemy regiment.",
    )
    for unit in state.position.units.values():
        if unit.side == side and unit.hex and not unit.has_moved:
            reach = StackReach.of([unit], state, context)
            if to := _better_hex(unit, unit.hex, reach, state, context):
                cost = f"That costs {in_points(reach.costs[to])} of its {reach.allowance} movement points."
                why = "within range of the fighting" if unit.counter.type == "artillery" else _aim(to, state)
                return Lesson(
                    purpose,
                    f"Move {unit} from {unit.hex} to {to}, {why}.",
                    deed=("Make the move", StackMoved.of([unit], to, state, context)),
                    working=(Step("5.1", cost),),
                    attackers=(unit.hex,),
                    target=to,
                )
    return Lesson(purpose, f"Every unit is where it should be. {_GO_ON}")


def _aim(hex: Hex, state: State) -> str:
    town = next((name for name, (at, _) in TOWNS.items() if at == hex), None)
    return (
        f"to hold {town}"
        if town
        else "to close with the enemy"
        if state.phasing == "german"
        else "to help the defence"
    )


def _better_hex(
    unit: UnitInPlay, start: Hex, reach: StackReach, state: State, context: Context
) -> Hex | None:
    """Returns where the unit should go: into an open town, or else toward the nearest that is fought over."""
    distance, position = context.board.grid.distance, state.position
    enemies, towns = position.enemy_hexes(unit.side), [hex for hex, _ in TOWNS.values()]
    taken = {TOWNS[place.name][0] for place in state.places if place.name in TOWNS}

    def gap(hex: Hex, others: Sequence[Hex]) -> int:
        return min((distance(hex, other) for other in others), default=0)

    if unit.side == "german":
        goals = [hex for hex in towns if hex not in taken]
    else:
        goals = sorted(towns, key=lambda hex: (hex in enemies, gap(hex, enemies)))[:1]
    is_guarding = start in towns and (unit.side == "allied" or gap(start, enemies) == 1)
    if is_guarding or not goals:
        return None

    def merit(hex: Hex) -> int:
        return (
            abs(gap(hex, enemies) - GUNS_STAND_OFF) if unit.counter.type == "artillery" else gap(hex, goals)
        )

    def is_open(hex: Hex) -> bool:
        is_second = unit.size == "regiment" and any(each.size == "regiment" for each in position.stack(hex))
        is_alone = unit.size != "regiment" and gap(hex, enemies) == 1 and not position.stack(hex)
        return not (is_second or is_alone or against_move([unit], hex, reach, state, context))

    better = sorted(
        (hex for hex in reach.costs if merit(hex) < merit(start)),
        key=lambda hex: (merit(hex), reach.costs[hex]),
    )
    return next(filter(is_open, better), None)


def _combat(state: State, context: Context, side: Side) -> Lesson:
    purpose = Step(
        "11.0",
        f"The {SIDES.labels[side]} units may attack the enemy beside them. Each attacks only once a turn.",
    )
    for target in state.position.enemy_hexes(side):
        front = Front(state, context, (target,))
        fresh = (
            unit for unit in front.candidates if not unit.has_attacked and unit.counter.type != "artillery"
        )
        units = first_to_fight([unit for unit in fresh if not front.owed([unit])])
        attack, defence = (
            sum(each.strength or state.chit_strength(each) or 0 for each in force)
            for force in (units, first_to_fight(front.defenders))
        )
        if units and attack >= defence and not front.warnings(units):
            guns = tuple(unit.id for unit in front.artillery(side, units))
            orders = Orders(targets=(target,), units=tuple(unit.id for unit in units), artillery=guns)
            working = (
                Step(
                    "9.0",
                    "Each regiment's strength is on a chit beneath it. Here the chits are already drawn.",
                ),
                Step(
                    "11.74",
                    f"The strengths are {attack} against {defence}, before the terrain and any shifts.",
                ),
            )
            return Lesson(
                purpose,
                f"Attack {target} with {listed(units)}.",
                deed=("Declare the attack", _carried_on(state, context, orders, ())),
                working=working,
                attackers=hexes_under(units),
                target=target,
            )
    return Lesson(purpose, f"The coach sees no more attacks that are worth making. {_GO_ON}")


def _carried_on(state: State, context: Context, orders: Orders, choices: Sequence[str]) -> Battle:
    """Returns the attack after these choices, and after any that the kept chits answer."""
    battle, decision = fight(state, context, orders, choices)
    answer = decision and kept_answer(state, decision)
    return _carried_on(state, context, orders, (*battle.choices, answer)) if answer else battle


def follow_up(before: State, context: Context, event: Event) -> Lesson | None:
    if not isinstance(event, Battle):
        return None
    orders, choices = event.orders, event.choices
    if not (decision := fight(before, context, orders, choices)[1]):
        return None
    working: tuple[Step, ...] = ()
    if decision.rule == "11.77" and decision.options:
        rolled = fight(before, context, orders, (*choices, decision.options[0].key))[0].fought
        working = rolled.combat.but(roll=None).ask(context).steps if rolled else ()
    return Lesson(
        Step("11.7", f"The attack on {listed(orders.targets)} goes on, one decision at a time."),
        _ADVICE.get(decision.rule, "Tap your choice."),
        asked=Asked(decision, lambda key: _carried_on(before, context, orders, (*choices, key))),
        working=working,
        attackers=tuple(option.hex for option in decision.options if option.hex),
        target=orders.targets[0],
    )


TUTOR = Tutor(lesson, follow_up)
