"""Each side's total, after supply, rivers and fortifications (11.21, 11.22, 12.2, 12.3)."""

from collections import Counter

from assistant.core.ruling import Working
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.combat.attack import Attack
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.units import SUPPLY, Defender, Unit
from assistant.wargame.results_table import halved


def fighting_strength(strength: int, unit: Unit, attacks: bool) -> int:
    is_halved = unit.supply == "isolated" or (attacks and unit.supply == "out")
    return max(1, halved(strength) if is_halved else strength)


def multiplier(attack: Attack, unit: Defender, context: Context) -> tuple[int, str, str]:
    """Returns what one defender's strength is multiplied by, with the rule and the cause."""
    if not attack.fortifies(unit):
        return (
            (printed.BEHIND_A_RIVER(context), "11.21", "Behind a river")
            if attack.across_river
            else (1, "", "")
        )
    if attack.position_of(unit) == "westwall":
        return printed.IN_THE_WESTWALL(context), "11.22", "In the Westwall"
    if attack.across_river:
        return printed.ENTRENCHED_BEHIND_A_RIVER(context), "11.22", "Entrenched behind a river"
    return printed.ENTRENCHED(context), "11.22", "Entrenched"


def totals(attack: Attack, context: Context, working: Working) -> tuple[int, int]:
    """Returns the attack and the defence, and adds their sums to the working."""
    offence = _total(attack.attacking, True, working)
    defence = _total(list(attack.defenders), False, working)
    if any(attack.position_of(unit) == "westwall" for unit in attack.defenders):
        if attack.side == "german":
            working.say("11.22", "The Westwall does nothing for an Allied defender")
        elif attack.across_river:
            lean_on(working, "11.22")
    parts: Counter[tuple[int, str, str]] = Counter()
    for unit in attack.defenders:
        parts[multiplier(attack, unit, context)] += fighting_strength(unit.strength or 0, unit, False)
    for (times, rule, cause), part in parts.items():
        if times > 1:
            defence += part * (times - 1)
            in_all = f", so the defence is {defence}" if len(parts) > 1 else ""
            working.say(rule, f"{cause}: {part} × {times} = {part * times}{in_all}")
    return offence, defence


def _total(units: list[Unit], attacks: bool, working: Working) -> int:
    strengths = []
    for unit in units:
        strength = fighting_strength(unit.strength or 0, unit, attacks)
        if not unit.strength:
            working.say("12.2", "No unit counts for less than 1")
        elif strength != unit.strength:
            rule = "12.3" if unit.supply == "isolated" else "12.2"
            working.say(rule, f"{SUPPLY[unit.supply]}: {unit.strength} is halved to {strength}")
            lean_on(working, "12.2")
        strengths.append(strength)
    terms = f"{' + '.join(map(str, strengths))} = " if strengths[1:] else ""
    rule, name = ("11.72", "Attack") if attacks else ("11.73", "Defence")
    working.say(rule, f"{name}: {terms}{sum(strengths)}")
    return sum(strengths)
