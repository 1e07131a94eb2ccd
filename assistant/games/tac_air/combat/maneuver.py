"""Maneuver combat (7.3, 11.3), counterbattery fire (11.3.4) and long-range anti-tank fire (20.8)."""

from collections.abc import Iterator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Whole
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat.aftermath import disrupted, fired, ignored
from assistant.games.tac_air.combat.modifiers import add_artillery, add_attacker, add_defender, forces
from assistant.games.tac_air.combat.resolution import CombatAnswer, Fight
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.facts import ADVANCED
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import (
    AROUND_A_HEX,
    DESTROYED,
    MOST_FIRING,
    Artillery,
    Attacker,
    Defender,
    DefendingArtillery,
    Firer,
    Holder,
)

ANTI_TANK_RANGE = 2
ONE_HEADQUARTERS = "Guns that fire at one unit must all be within the span of one commanding headquarters"


def can_retreat(unit: Defender) -> bool:
    return not (unit.non_moving or (unit.urban_engineer and not unit.helicopter))


class Combat(Fight):
    """A maneuver combat, with any indirect fire: the differential, the chances and the result."""

    name = "combat"

    attackers: tuple[Attacker, ...] = fact(
        "Attackers", "The units that attack.", min_length=1, max_length=AROUND_A_HEX
    )
    defenders: tuple[Holder, ...] = fact(
        "Defenders", "The units that are attacked.", min_length=1, max_length=AROUND_A_HEX
    )
    attacker_artillery: tuple[Artillery, ...] = fact(
        "Attacker's artillery",
        "The artillery units that support the attack.",
        (),
        max_length=MOST_FIRING,
        option=ADVANCED,
    )
    defender_artillery: tuple[DefendingArtillery, ...] = fact(
        "Defender's artillery",
        "The artillery units that support the defence.",
        (),
        max_length=MOST_FIRING,
        option=ADVANCED,
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        if self.attackers[1:] and self.defenders[1:]:
            raise BadInput("", "one side of a combat must be a single unit, so split this one (7.3.1.5)")
        attack, defense = forces(working, context)
        has_the_sky = context.options.advanced and not any(unit.helicopter for unit in self.defenders)
        for attacker, sum in attack.each(self.attackers, "Attacker", "attackers"):
            if attacker.air_defense and not any(unit.is_flying for unit in self.defenders):
                raise sum.refuse(
                    "an air defence unit attacks only a helicopter on its moving side (11.3.3.2)"
                )
            add_attacker(attacker, sum, self.is_dark)
            if attacker.helicopter and has_the_sky:
                sum.modify("11.1.5", "a helicopter, with none against it", printed.HELICOPTER_BONUS)
        for gun, sum in attack.each(self.attacker_artillery, "Attacking artillery", "attacker_artillery"):
            add_artillery(gun, sum)
        from_air = any(unit.helicopter for unit in self.attackers)
        for defender, sum in defense.each(self.defenders, "Defender", "defenders"):
            add_defender(defender, sum, self.is_dark, from_air=from_air)
        for unit, sum in defense.each(self.defender_artillery, "Defending artillery", "defender_artillery"):
            add_artillery(unit, sum)
        if self.attacker_artillery[1:] or self.defender_artillery[1:]:
            working.say("11.3.2.3.1", ONE_HEADQUARTERS)
        return self.resolve(context, TABLE_ONE, (attack, defense), self._aftermath, self._always())

    def _aftermath(self, attacker: Harm, defender: Harm) -> Iterator[Step]:
        yield from disrupted("attacker", self.attackers, attacker)
        yield from disrupted("defender", self.defenders, defender)
        if not defender.levels:
            return
        spare = sum(DESTROYED - 1 - unit.disruption for unit in self.defenders)
        may_retreat = (any(map(can_retreat, self.defenders)) and defender.fate != "eliminated") and (
            bool(self.defenders[1:]) or defender.levels - 1 <= spare
        )
        if may_retreat:
            yield Step(
                "7.3.2",
                "A defender on its moving side may instead take one level fewer, and retreat a hex "
                "toward its own edge, away from the attackers.",
            )
        if may_retreat or self.defenders[1:] or defender.levels > spare:
            yield Step("7.3.3", "An attacker may move into a hex that is left empty.")

    def _always(self) -> Iterator[Step]:
        yield from fired((*self.attacker_artillery, *self.defender_artillery))
        if any(unit.air_defense for unit in self.attackers) or any(
            unit.air_defense for unit in self.defenders
        ):
            yield Step("11.3.3.2", "The air defence units that took part are depleted.")


class Counterbattery(Fight):
    """Artillery's fire at enemy artillery that has announced its own."""

    name = "counterbattery"
    option = ADVANCED

    attackers: tuple[Artillery, ...] = fact(
        "Attackers", "The artillery units that fire.", min_length=1, max_length=MOST_FIRING
    )
    defenders: tuple[Defender, ...] = fact(
        "Target", "The one unit that is fired at.", min_length=1, max_length=1
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        attack, defense = forces(working, context)
        for gun, sum in attack.each(self.attackers, "Artillery", "attackers"):
            add_artillery(gun, sum)
        for target, sum in defense.each(self.defenders, "Target", "defenders"):
            add_defender(target, sum, dark=False)
        if self.attackers[1:]:
            working.say("11.3.2.3.1", ONE_HEADQUARTERS)
        if self.is_dark:
            working.note("14.4.2.2", "The target is firing indirectly too, so the dark costs neither side.")
        working.note("11.3.4", "The target does take its result: 11.3.3.1 is read as sparing only the firer.")
        silenced = Step(
            "11.3.2.3", "The target adds nothing to the maneuver combat, and is flipped as fired."
        )
        return self.resolve(
            context,
            TABLE_ONE,
            (attack, defense),
            lambda ours, theirs: [*ignored("11.3.3.1", ours), *disrupted("target", self.defenders, theirs)],
            [*fired(self.attackers), silenced],
        )


class AntiTank(Fight):
    """An ATGM unit's shot at a ground unit that moves within its range."""

    name = "anti-tank"
    option = "long_range_atgm"

    attackers: tuple[Firer, ...] = fact(
        "Attacker", "The one unit that fires its missiles.", min_length=1, max_length=1
    )
    defenders: tuple[Defender, ...] = fact(
        "Target", "The one unit that is fired at.", min_length=1, max_length=1
    )
    distance: Whole = fact(
        "Range", "The hexes from the firing unit to its target.", ANTI_TANK_RANGE, ge=1, le=ANTI_TANK_RANGE
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        attack, defense = forces(working, context)
        for firer, sum in attack.each(self.attackers, "ATGM", "attackers"):
            add_attacker(firer, sum, self.is_dark)
        for target, sum in defense.each(self.defenders, "Target", "defenders"):
            if target.helicopter or not can_retreat(target):
                raise sum.refuse("an ATGM fires only at a ground unit that is moving (20.8.1)")
            add_defender(target, sum, self.is_dark, terrain=False)
            sum.say("20.8.3", "terrain gives it nothing")
        once = Step("20.8.2", "This ATGM unit has had its shot for the phase.")
        return self.resolve(context, TABLE_ONE, (attack, defense), self._aftermath, [once])

    def _aftermath(self, attacker: Harm, defender: Harm) -> Iterator[Step]:
        if self.distance == ANTI_TANK_RANGE:
            yield from ignored("20.8.4", attacker)
        else:
            yield from disrupted("ATGM unit", self.attackers, attacker)
        yield from disrupted("target", self.defenders, defender)
