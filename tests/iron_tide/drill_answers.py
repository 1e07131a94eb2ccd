"""The answer to each kind of drill, worked from the rulebook's text without any of the program's rules."""

import re
from math import ceil

FIRST_GERMAN_SUPPLY_CHECK = 7  # 19AM, at two turns a day from 16AM


def odds(combat):
    """11.21, 11.22, 11.74, 12.2 and 12.3."""
    attack = sum(
        ceil(unit.strength / 2) if unit.supply else unit.strength
        for stack in combat.attackers
        for unit in stack
    )
    (defender,) = combat.defenders
    defense = ceil(defender.strength / 2) if defender.supply == "isolated" else defender.strength
    if combat.position == "westwall" and combat.side == "allied":
        defense *= 3
    else:
        defense *= 1 + (combat.position == "entrenchment") + combat.across_river
    return f"{attack // defense}:1" if attack >= defense else f"1:{ceil(defense / attack)}"


def shifts(combat):
    """11.21, 11.3, 11.41 to 11.45, 11.5 and 18.0."""
    is_german, is_first_turn = combat.side == "german", combat.turn == 1
    stacks_with_armor = sum(any(unit.type == "armor" for unit in stack) for stack in combat.attackers)
    defenders = {unit.type for unit in combat.defenders}
    is_combined_defense = bool(defenders & {"armor", "antitank"}) or combat.defenders[0].nation == "us"
    right = min(2, combat.attacker_divisions) + (is_german and is_first_turn)
    left = (combat.position == "town") + combat.defender_integrity
    if not is_combined_defense and combat.position != "entrenchment":
        right += stacks_with_armor
    if "armor" in defenders and not stacks_with_armor:
        left += 1
    if is_german or not is_first_turn:
        right += min(2 if is_german else 3, combat.attacker_artillery)
    if not (is_german and is_first_turn):
        left += min(1, combat.defender_artillery)
    return right - left


def results(meaning):
    """11.78 and 11.8: the steps in brackets, one for each hex not retreated, and one for each in a zone."""
    retreat, losses = re.fullmatch(r"D(\d)(?:-\((\d)\))?", meaning.result).groups(default=0)
    return int(losses) + int(retreat) - meaning.room + meaning.zoc_hexes


def roads(march):
    """5.2 to 5.24, and 12.2."""
    points = ceil(march.allowance / 2) if march.mechanized and march.supply else march.allowance
    if march.nearest_enemy < 3 or (march.side == "german" and march.clear_am_turn):
        return points
    return points * (3 if march.mechanized else {"german": 2, "allied": 6}[march.side])


def supply(check):
    """12.0 to 12.3."""
    if check.surrounded:
        return "Isolated" if check.nearest_supplied_friend > 3 else "Out of supply"
    is_exempt = check.side == "german" and check.turn < FIRST_GERMAN_SUPPLY_CHECK
    return "In supply" if is_exempt or check.path <= 5 else "Out of supply"


ANSWERS = {each.__name__: each for each in (odds, shifts, results, roads, supply)}
