"""Who can attack whom, who must be attacked, and what is wrong with an attack (7.3.1, 11.3.2)."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, get_args

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Question, Step
from assistant.core.words import listed
from assistant.games.tac_air.battles.unit_facts import (
    draws_fire,
    facts_of,
    ground_of,
    is_dug_in,
    is_flying,
    neighbours,
    terrain_lookup,
)
from assistant.games.tac_air.counters import UnitInPlay
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.pieces.command import status_of
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.sequence import activity
from assistant.games.tac_air.units import NO_ATTACK

# The game's own units in a combat, by the question's list that they are in.
Forces = Mapping[str, Sequence[UnitInPlay]]
# Each list of artillery in a maneuver combat, and the list of the units that it fires at.
FIRES_AT = {"attacker_artillery": "defenders", "defender_artillery": "attackers"}


def unit_fields(question: type[Question], forces: Forces, state: State, context: Context) -> dict[str, Any]:
    """Returns the question's lists of units, filled in from the position."""
    target = next((unit.id for unit in forces.get("helicopters", ())), None)
    return {
        field: [
            facts_of(unit, get_args(question.model_fields[field].annotation)[0], state, context, target)
            for unit in units
        ]
        for field, units in forces.items()
    }


def may_be_in(question: type[Question], field: str, unit: UnitInPlay, options: Options) -> bool:
    """Whether the unit is of a kind that belongs in that list of the question."""
    if field in FIRES_AT or question.name == "counterbattery":
        return unit.kind == "artillery"
    if field in ("helicopters", "joint_helicopters"):
        return unit.kind == "helicopter" or (field == "helicopters" and draws_fire(unit))
    if (question.name, field) == ("air-defense", "attackers"):
        return unit.kind == "air_defense" or options.integral_air_defense == "detailed"
    return "disruption" in get_args(question.model_fields[field].annotation)[0].model_fields  # not aircraft


def unit_in(hex: Hex, state: State, field: str) -> UnitInPlay:
    """Returns the unit in a hex, or raises `BadInput` unless there is just one."""
    stack = state.position.stack(hex)
    if len(stack) != 1:
        raise BadInput(field, f"{hex} holds {'more than one unit (4.3)' if stack else 'no unit'}")
    return stack[0]


def has_fought(unit: UnitInPlay, state: State) -> bool:
    """Whether the unit has been in a maneuver combat in this step (7.3.1.1)."""
    return state.fought.get(unit.id) == (state.turn, state.step)


def _can_attack(unit: UnitInPlay, target: UnitInPlay, state: State, context: Context) -> bool:
    if unit.kind == "air_defense" and (
        unit.is_depleted or (context.options.advanced and not is_flying(target))
    ):
        return False
    is_fit = unit.has_zone and unit.face.attack > 0 and unit.disruption < NO_ATTACK
    return is_fit and unit.side != target.side and not has_fought(unit, state)


def able_attackers(target: UnitInPlay, state: State, context: Context) -> list[UnitInPlay]:
    """Returns the enemy units beside the target that can attack it (7.3.1.3)."""
    return [unit for unit in neighbours(target, state, context) if _can_attack(unit, target, state, context)]


def must_be_attacked(state: State, context: Context) -> list[UnitInPlay]:
    """Returns the units that the phasing side has yet to attack in this Maneuver Phase (7.3.1.2, 9.4.2.2)."""
    if activity(state.step) != "maneuver":
        return []
    return [
        unit
        for unit in state.position.units.values()
        if unit.hex and unit.side != state.phasing and unit.has_zone and not has_fought(unit, state)
        if any(not is_dug_in(each, state, context) for each in able_attackers(unit, state, context))
    ]


def _reaches(gun: UnitInPlay, targets: Sequence[UnitInPlay], context: Context) -> bool:
    distance = context.board.grid.distance
    return any(gun.hex and each.hex and distance(gun.hex, each.hex) <= gun.face.range for each in targets)


def artillery_in_range(targets: Sequence[UnitInPlay], state: State, context: Context) -> list[UnitInPlay]:
    """Returns the enemy artillery on the map that can fire indirectly at any of these units (11.3.2)."""
    return [
        gun
        for gun in state.position.units.values()
        if context.options.advanced and gun.kind == "artillery" and _reaches(gun, targets, context)
        if gun.side != targets[0].side and not (gun.has_fired or gun.disruption)
        if not status_of(gun, state, context).in_enemy_zone
    ]


def breaches(forces: Forces, state: State, context: Context) -> Iterator[Step]:
    """Yields each reason why the rules forbid this maneuver combat. The players may overrule any of them."""
    attackers, defenders = forces.get("attackers", ()), forces.get("defenders", ())
    if attackers and not (activity(state.step) == "maneuver" and attackers[0].side == state.phasing):
        yield Step("7.3", "A side attacks only in its own part of the Maneuver Phase.")
    for unit in (*attackers, *defenders):
        if has_fought(unit, state):
            yield Step("7.3.1.1", f"{unit.counter.name} has already been in a combat in this step.")
    for unit in attackers:
        beside = [*neighbours(unit, state, context)]
        if not unit.has_zone:
            yield Step("7.3.1.3", f"{unit.counter.name} has no zone of control, so it cannot attack.")
        if far := [each.counter.name for each in defenders if unit.hex and each.hex and each not in beside]:
            yield Step("7.3.1.3", f"{unit.counter.name} is not next to {listed(far)}.")
    for field, enemy in FIRES_AT.items():
        yield from _artillery_breaches(forces.get(field, ()), forces.get(enemy, ()), state, context)


def _artillery_breaches(
    guns: Sequence[UnitInPlay], targets: Sequence[UnitInPlay], state: State, context: Context
) -> Iterator[Step]:
    for gun in guns:
        if gun.has_fired:
            yield Step("11.3.2", f"{gun.counter.name} has already fired.")
        elif (
            gun.hex and targets and all(each.hex for each in targets) and not _reaches(gun, targets, context)
        ):
            yield Step("11.3.2", f"{gun.counter.name} is out of range.")
    statuses = [status_of(gun, state, context) for gun in guns]
    if guns[1:] and len(targets) == 1 and all(each.command_is_traced for each in statuses):
        commanders = ({hq.id for hq in each.commanders} for each in statuses)
        if not set.intersection(*commanders):
            yield Step("11.3.2.3.1", "No one headquarters has all of these guns in its span.")


def left_to_the_players(forces: Forces, context: Context) -> Iterator[Step]:
    """Yields what the map cannot say of the defenders' ground."""
    board = context.board
    for unit in forces.get("defenders", ()):
        if not unit.hex:
            continue
        if not ground_of(board, unit.hex):
            yield Step(
                "7.1.2", f"{unit.hex} has no terrain entered, so give the defender's modifier yourself."
            )
        elif (lookup := terrain_lookup(unit.hex, context)) and not lookup.found:
            yield Step("7.1.2", f"Your chart has no defence modifier for the terrain of {unit.hex} yet.")
        sides = (board.hexside(unit.hex, each.hex) for each in forces.get("attackers", ()) if each.hex)
        if any(side.across for side in sides):
            yield Step("7.1.2", "The attack crosses a river. Give your card's figure as the other modifier.")
