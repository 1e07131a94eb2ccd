"""The units in a combat, with the facts that modify their factors."""

from assistant.core.values import Flag, Value, Whole
from assistant.games.tac_air.facts import ADVANCED, MOST_MODIFIER, Factor, fact, figure

DESTROYED = 5  # levels of disruption
NO_ATTACK, NO_ZONE = 2, 3
AROUND_A_HEX, IN_A_STACK, MOST_FIRING = 6, 2, 20


class Unit(Value):
    """A ground or helicopter unit."""

    disruption: Whole = figure("Disruption", 0, DESTROYED - 1)
    hq_out_of_command: Flag = fact("HQ out of command", "−1", ADVANCED)
    contaminated: Flag = fact("Contaminated", "−1", "nbc")


class Firer(Unit):
    a: Factor
    out_of_supply: Flag = fact("Out of supply", "−2", ADVANCED)


class Attacker(Firer):
    helicopter: Flag = fact("Helicopter")
    air_defense: Flag = fact("Air defence unit", "at a helicopter", ADVANCED)


class Defender(Unit):
    b: Factor
    terrain_modifier: Whole = figure("Terrain", -MOST_MODIFIER, MOST_MODIFIER)
    helicopter: Flag = fact("Helicopter")
    non_moving: Flag = fact("Non-moving side", "no retreat")
    urban_engineer: Flag = fact("Urban, by engineers", "doubled", ADVANCED)
    moving_on_road: Flag = fact("Moving, road or urban", "exposed to air", ADVANCED)

    @property
    def is_flying(self) -> bool:
        return self.helicopter and not self.non_moving


class Holder(Defender):
    """A defending unit in a maneuver combat."""

    air_defense: Flag = fact("Air defence unit", "is depleted", ADVANCED)


class Artillery(Firer):
    heavy: Flag = fact("Heavy", "circled F")
    in_enemy_zone: Flag = fact("In an enemy zone")
    jammed: Flag = fact("Jammed", option="electronic_combat")


class Aircraft(Value):
    """An air unit, with the factor that its mission uses in this combat."""

    factor: Factor
    half_flight: Flag = fact("Half flight", "halved")
