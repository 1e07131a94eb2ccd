"""The answer to each kind of drill, worked from the rulebook's text without any of the program's rules."""

LEVELS = ("NATO decisive", "NATO tactical", "Draw", "Pact tactical", "Pact decisive")
# For each scenario, the Pact's greatest lead that is still each of the first four levels (26.1.4 to 28.3.4).
# The book gives a lead of 3 in the ninth to both a draw and the Pact, and the manual rules for the Pact.
GREATEST_LEADS = {
    1: (1, 2, 3, 4),
    2: (-3, -2, 1, 2),
    3: (-3, -2, 2, 3),
    4: (0, 1, 2, 3),
    5: (0, 2, 3, 5),
    6: (0, 2, 3, 5),
    7: (-5, -4, -3, -1),
    8: (0, 1, 2, 3),
    9: (-6, -3, 2, 5),
    10: (2, 5, 7, 9),
    11: (2, 5, 8, 11),
    12: (2, 5, 11, 23),
}
SCORES_ONLY_EXCESS_LOSSES = (1, 11, 12)


def _flight(aircraft):
    """7.1.5.2: half a flight has half its factor, rounded down, and at least 1."""
    return max(1, aircraft.factor // 2) if aircraft.half_flight else aircraft.factor


def maneuver(combat):
    """7.1.3, 7.1.5.1, 9.4.2.1, 10.4.1.6, 11.1.5 and 14.4.2.2."""
    attack = sum(
        unit.a + unit.helicopter - bool(unit.disruption) - 2 * unit.out_of_supply - combat.night
        for unit in combat.attackers
    )
    (defender,) = combat.defenders
    printed = defender.b * (2 if defender.urban_engineer else 1)
    defense = printed + defender.terrain_modifier - bool(defender.disruption) - combat.night
    return attack + sum(gun.a for gun in combat.attacker_artillery) - defense


def air_defense(fire):
    """7.2.4, 11.1.3 and 14.4.2.2."""
    attack = sum(unit.a + (unit.gun and bool(fire.helicopters)) - fire.night for unit in fire.attackers)
    helicopters = sum(unit.b - bool(unit.disruption) - fire.night for unit in fire.helicopters)
    return attack - helicopters - sum(map(_flight, fire.aircraft))


def air_combat(combat):
    """7.4.4, 11.1.1 and 11.4.1.2.2: a missile's modifier takes the place of the bonus from behind."""
    each = 1 + (combat.missile_modifier or combat.rear)
    return sum(_flight(unit) + each for unit in combat.attackers) - sum(map(_flight, combat.defenders))


def paths(move):
    """6.4.4 and 6.4.5: a point more to enter a zone, to leave one, or to flip in one."""
    zones = [move.starts_in_zone, *(leg.zone for leg in move.path)]
    flip = 1 + zones[-1] if move.flips_after else 0
    return sum(leg.cost for leg in move.path) + sum(zones[:-1]) + sum(zones[1:]) + flip


def disruption(unit):
    """5.1, 10.1.1 and 10.1.2: with two levels left, a modified roll of 1 or 2 removes one."""
    assert unit.disruption - unit.beside_hq == 2
    return 1 if not unit.out_of_supply and unit.roll + unit.in_enemy_zone <= 2 else 2


def victory(tally):
    """25.4, and each scenario's victory conditions."""
    losses = tally.nato_losses - tally.pact_losses
    if tally.scenario in SCORES_ONLY_EXCESS_LOSSES:
        losses = max(0, losses)
    lead = tally.pact_goals - tally.nato_goals + losses
    return LEVELS[sum(lead > most for most in GREATEST_LEADS[tally.scenario])]


ANSWERS = {
    each.__name__.replace("_", "-"): each
    for each in (maneuver, air_defense, air_combat, paths, disruption, victory)
}
