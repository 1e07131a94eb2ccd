"""The units in a combat, with the facts that modify their factors."""

from pydantic import AliasChoices

from assistant.core.fields import fact
from assistant.core.values import Flag, Value, Whole
from assistant.games.tac_air.facts import ADVANCED, MOST_MODIFIER, Factor

DESTROYED = 5  # the levels of disruption that destroy a unit
NO_ATTACK, NO_ZONE = 2, 3
AROUND_A_HEX, IN_A_STACK, MOST_FIRING = 6, 2, 20


class Unit(Value):
    """A ground or helicopter unit."""

    disruption: Whole = fact(
        "Disruption", "The unit's levels of disruption (7.1.5.1).", 0, ge=0, le=DESTROYED - 1
    )
    hq_out_of_command: Flag = fact(
        "HQ out of command", "Its headquarters is out of command (10.4.2).", False, hint="−1", option=ADVANCED
    )
    contaminated: Flag = fact(
        "Contaminated", "The unit is contaminated (16.2.1.2).", False, hint="−1", option="nbc"
    )


class Firer(Unit):
    a: Factor = fact("A factor", "The unit's printed A factor, with which it attacks.")
    out_of_supply: Flag = fact(
        "Out of supply", "The unit is out of supply.", False, hint="−2", option=ADVANCED
    )


class Attacker(Firer):
    helicopter: Flag = fact("Helicopter", "The attacker is a helicopter unit.", False)
    air_defense: Flag = fact(
        "Air defence unit",
        "The attacker is an air defence unit, firing at a helicopter.",
        False,
        hint="at a helicopter",
        option=ADVANCED,
    )


class Defender(Unit):
    b: Factor = fact("B factor", "The unit's printed B factor, with which it defends.")
    terrain_modifier: Whole = fact(
        "Terrain",
        "What the defender's terrain adds to its factor, from your chart.",
        0,
        ge=-MOST_MODIFIER,
        le=MOST_MODIFIER,
    )
    helicopter: Flag = fact("Helicopter", "The defender is a helicopter unit.", False)
    non_moving: Flag = fact(
        "Non-moving side", "The unit shows its non-moving side.", False, hint="no retreat"
    )
    urban_engineer: Flag = fact(
        "Urban, by engineers",
        "The unit is dug into an urban hex with engineers, which doubles its factor (9.4.2.1).",
        False,
        hint="doubled",
        option=ADVANCED,
    )
    moving_on_road: Flag = fact(
        "Moving, road or urban",
        "The unit is moving on a road or in an urban hex, and is exposed to air attack (11.1.2).",
        False,
        hint="exposed to air",
        option=ADVANCED,
    )

    @property
    def is_flying(self) -> bool:
        return self.helicopter and not self.non_moving


class Holder(Defender):
    """A defending unit in a maneuver combat."""

    air_defense: Flag = fact(
        "Air defence unit",
        "The defender is an air defence unit, which this combat depletes.",
        False,
        hint="is depleted",
        option=ADVANCED,
    )


class Guns(Unit):
    """An artillery unit that fires indirectly, for either side of a combat."""

    heavy: Flag = fact(
        "Heavy", "The artillery unit is heavy, as its circled F shows.", False, hint="circled F"
    )
    in_enemy_zone: Flag = fact(
        "In an enemy zone", "The artillery unit is in an enemy zone of control.", False
    )
    jammed: Flag = fact("Jammed", "The artillery unit is jammed (15.0).", False, option="electronic_combat")


class Artillery(Guns, Firer):
    """Artillery that attacks, with its A factor."""


class DefendingArtillery(Guns):
    """Artillery that supports a defence. Its B factor may also be given as `a`, the field's first name."""

    b: Factor = fact(
        "B factor",
        "The unit's printed B factor, which it adds to the defence (11.3.3).",
        validation_alias=AliasChoices("b", "a"),
    )
    out_of_supply: Flag = fact(
        "Out of supply", "The unit is out of supply, which costs a defender nothing.", False, option=ADVANCED
    )


class Aircraft(Value):
    """An air unit, with the factor that its mission uses in this combat."""

    factor: Factor = fact("Factor", "The printed factor that the air unit uses in this combat.")
    half_flight: Flag = fact(
        "Half flight",
        "The air unit is a half flight, so its factor is halved (7.1.5.2).",
        False,
        hint="halved",
    )
