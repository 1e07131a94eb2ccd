"""The column shifts (11.2 to 11.6, 18.0)."""

from collections.abc import Sequence

from assistant.core.ruling import Working
from assistant.core.words import columns, counted
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.attack import Attack
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.units import Unit

_INFANTRY = ("infantry", "mech_infantry", "engineer")


def is_armor(unit: Unit, context: Context) -> bool:
    return unit.type == "armor" or (unit.type == "armored_cavalry" and context.options.cavalry_is_armor)


def net_shift(attack: Attack, context: Context, working: Working) -> int:
    """Returns the net shift in columns, and adds a step to the working for each shift."""
    if attack.town or attack.position in ("town", "city"):
        _shift(working, "11.21", "Town or city", printed.TOWN(context))
    if divisions := attack.attacker_divisions:
        most, each = printed.MOST_DIVISIONS(context), printed.ATTACKING_DIVISION(context)
        _capped(working, "11.3", counted(divisions, "whole division"), divisions, most, each)
    if attack.defender_integrity:
        _shift(working, "11.3", "The defender's division", printed.DEFENDING_DIVISION(context))
    _combined_arms(attack, context, working)
    _artillery(attack, context, working)
    if attack.attacker_air_arrived:
        _shift(working, "11.6", "Attacking air", printed.ATTACKING_AIR(context))
    if attack.defender_air_arrived:
        _shift(working, "11.6", "Defending air", printed.DEFENDING_AIR(context))
    if attack.turn == 1 and attack.side == "german":
        _shift(working, "18.0", "Surprise", printed.SURPRISE(context))
    if attack.other_shift:
        _shift(working, "11.76", "Your own shift", attack.other_shift)
    return int(working.total)


def _shift(working: Working, rule: str, cause: str, shift: int) -> None:
    working.add(rule, f"{cause}: {columns(shift)}", shift)


def _capped(working: Working, rule: str, cause: str, count: int, most: int, each: int) -> None:
    _shift(working, rule, cause + (", held to the limit" if count > most else ""), each * min(count, most))


def _artillery(attack: Attack, context: Context, working: Working) -> None:
    guns = (
        (
            "Attacking",
            attack.attacker_artillery,
            printed.MOST_ARTILLERY[attack.side],
            printed.ATTACKING_ARTILLERY,
            attack.side == "allied",
        ),
        (
            "Defending",
            attack.defender_artillery,
            printed.MOST_DEFENDING_ARTILLERY,
            printed.DEFENDING_ARTILLERY,
            attack.side == "german",
        ),
    )
    for name, count, most, each, is_allied in guns:
        if count and is_allied and attack.turn == 1:
            working.say("18.0", "Allied artillery gives no support on the first turn")
        elif count:
            _capped(working, "11.5", f"{name} artillery", count, most(context), each(context))


def _combined_arms(attack: Attack, context: Context, working: Working) -> None:
    def has_armor(units: Sequence[Unit]) -> bool:
        return any(is_armor(unit, context) for unit in units)

    def is_team(stack: Sequence[Unit], defends: bool) -> bool:
        guns = has_armor(stack) or (defends and any(unit.type == "antitank" for unit in stack))
        if guns and any(unit.type in _INFANTRY for unit in stack):
            return True
        if by_itself := any((unit.type, unit.nationality) == ("mech_infantry", "us") for unit in stack):
            lean_on(working, "11.45")
        return by_itself

    everyone = [*attack.attacking, *attack.defenders]
    if not context.options.cavalry_is_armor and any(unit.type == "armored_cavalry" for unit in everyone):
        lean_on(working, "11.4")
    teams = sum(is_team(stack, False) for stack in attack.attackers)
    guards = [stack for stack in attack.defending_stacks if is_team(stack, True)]
    if teams and attack.is_fortified:
        working.say("11.44", "Combined arms gain nothing against a fortified defender")
    elif teams and guards:
        working.say("11.42", "The defender's combined arms cancel the attacker's")
    elif teams:
        _shift(
            working,
            "11.41",
            f"Combined arms in {counted(teams, 'stack')}",
            teams * printed.COMBINED_ARMS(context),
        )
    can_answer = has_armor(attack.attacking) or any(unit.type == "antitank" for unit in attack.attacking)
    if any(map(has_armor, guards)) and not can_answer:
        _shift(
            working,
            "11.42",
            "Armor and infantry, against no armor or antitank",
            printed.DEFENDING_ARMOR(context),
        )
