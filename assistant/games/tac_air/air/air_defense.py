"""Air defence combat (7.2), depletion (7.2.5), and what shortens a unit's range (11.1.4, 15.2.2.2)."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import partial

from assistant.core.dice import D6
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted, percent
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat.aftermath import disrupted, shot_at
from assistant.games.tac_air.combat.modifiers import Sum, add_aircraft, add_attacker, add_defender, forces
from assistant.games.tac_air.combat.resolution import CombatAnswer, Fight
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import (
    AT_AIRCRAFT,
    AT_HELICOPTERS,
    COMBAT_CHART,
    TABLES,
    USES,
)
from assistant.games.tac_air.facts import ADVANCED, MOST_FACTOR, MOST_RANGE, Roll, TacAirQuestion
from assistant.games.tac_air.movement.costs import SINKS_AT
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import DESTROYED, IN_A_STACK, MOST_FIRING, Aircraft, Defender, Firer
from assistant.wargame.results_table import halved

FRIEND_WITHIN = 5
CLOSE_IN_JAMMING, STANDOFF_JAMMING = 15, 30


class Battery(Firer):
    radar: Flag = fact(
        "Radar", "The unit has radar, so it can fire at night (14.4.2.4).", False, hint="underlined A"
    )
    gun: Flag = fact(
        "Guns", "The unit has guns, which add 1 against a helicopter (11.1.3).", False, hint="has a zone dot"
    )
    depleted: Flag = fact("Depleted", "The unit is depleted, and cannot fire (7.2.1).", False)
    in_enemy_zone: Flag = fact(
        "In an enemy zone",
        "It is in the zone of an enemy other than its target, and cannot fire (7.2.1).",
        False,
        hint="not the target's",
    )
    integral: Flag = fact(
        "An ordinary unit",
        "It is no air defence unit, and fires its own weapons (20.4).",
        False,
        hint="its own weapons",
        option="integral_air_defense",
    )


class AirDefense(Fight):
    """Fire at a moving air stack, by its C factors, or at a moving helicopter."""

    name = "air-defense"

    attackers: tuple[Battery, ...] = fact(
        "Air defence", "The units that fire (7.2.1).", min_length=1, max_length=MOST_FIRING
    )
    aircraft: tuple[Aircraft, ...] = fact(
        "Aircraft", "The air stack fired at, each unit with its C factor (7.2.4).", (), max_length=IN_A_STACK
    )
    helicopters: tuple[Defender, ...] = fact(
        "Helicopter", "The moving helicopter fired at, if the target is not aircraft.", (), max_length=1
    )
    friend_near: Flag = fact(
        "Own aircraft near",
        "The firing side's own aircraft are near, so it fires only overhead (20.5.1).",
        False,
        hint=f"within {FRIEND_WITHIN} of it",
        option="friend_or_foe",
    )
    weapons_hold: Flag = fact(
        "Weapons Hold",
        "The firing side is under Weapons Hold, so it fires only overhead (20.5.2.2).",
        False,
        option="friend_or_foe",
    )
    overhead: Flag = fact(
        "Overhead",
        "The target is in the firing unit's own hex (20.5).",
        False,
        hint="in the firer's hex",
        option="friend_or_foe",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        self._check()
        attack, defense = forces(working, context)
        for battery, sum in attack.each(self.attackers, "Air defence", "attackers"):
            self._add_battery(battery, sum, context)
        for plane, sum in defense.each(self.aircraft, "Aircraft", "aircraft"):
            add_aircraft(plane, sum, "7.2.4", "C factor")
        for helicopter, sum in defense.each(self.helicopters, "Helicopter", "helicopters"):
            if helicopter.non_moving:
                raise sum.refuse("air defence fires only at a helicopter that is moving (7.2)")
            add_defender(helicopter.but(helicopter=True), sum, self.night)
        chart, cell = context.chart(COMBAT_CHART), (AT_HELICOPTERS if self.helicopters else AT_AIRCRAFT, USES)
        if cell not in chart.entered:
            working.note("7.1.2", "The text names no table for air defence. Three is the one left over.")
        form = TABLES[chart.text(*cell) or ""]
        if cell in chart.entered or (self.roll and context.chart(form).lacks):  # before a result goes in it
            lookup = chart.lookup(cell, f"Which table does your Combat Chart name for {cell[0].lower()}?")
            working.reads(
                lambda: [replace(lookup, found=chart.entered.get(cell), fields=(), is_needed=bool(self.roll))]
            )
        return self.resolve(
            context, form, (attack, defense), partial(self._aftermath, context), self._always()
        )

    def _check(self) -> None:
        if bool(self.aircraft) == bool(self.helicopters):
            raise BadInput("", "the target is either aircraft or a helicopter (7.2.4)")
        if self.fog:
            raise BadInput("", "nothing flies in fog, so air defence has no target (14.4.3.1)")
        if self.aircraft and not self.overhead:
            if self.friend_near:
                raise BadInput("", "with its own aircraft so near, a unit fires only overhead (20.5.1)")
            if self.weapons_hold:
                raise BadInput("", "under Weapons Hold, a unit fires only overhead (20.5.2.2)")

    def _add_battery(self, unit: Battery, sum: Sum, context: Context) -> None:
        if unit.disruption or unit.depleted or unit.in_enemy_zone:
            raise sum.refuse(
                "air defence that is disrupted, depleted or in an enemy zone cannot fire (7.2.1)"
            )
        if unit.integral:
            if self.night:
                raise sum.refuse("an ordinary unit fires at aircraft only by day (20.4)")
            if context.options.integral_air_defense == "simple":
                raise sum.refuse("under the simple option an ordinary unit has no shot of its own (20.4.1)")
            factor = (
                printed.INTEGRAL_AT_HELICOPTERS(context)
                if self.helicopters
                else printed.INTEGRAL_AT_AIRCRAFT(context)
            )
            add_attacker(unit.but(a=factor), sum, dark=False, rule="20.4.2.1")
            return
        if self.night and not unit.radar:
            raise sum.refuse("at night only air defence with radar can fire (14.4.2.4)")
        add_attacker(unit, sum, self.night, "7.2.4")
        if unit.gun and self.helicopters and context.options.advanced:
            sum.modify("11.1.3", "guns against a helicopter", printed.GUN_BONUS)

    def _aftermath(self, context: Context, attacker: Harm, defender: Harm) -> Iterator[Step]:
        if attacker:
            yield Step("7.1.5", "Your Game Card says whether the firing units suffer their part.")
        if self.aircraft:
            yield from shot_at("target", defender)
            return
        yield from disrupted("helicopter", self.helicopters, defender)
        levels = self.helicopters[0].disruption + defender.levels
        if SINKS_AT <= levels < DESTROYED:
            yield Step("6.5.2", "If it is over a lake, it is lost.")
        if context.options.movement_ends_at <= levels < DESTROYED:
            yield Step("7.2.2", "It is too disrupted to fly on, and ends its move here.")
        elif defender.fate and not defender.levels:
            yield Step("7.1.5", "Your Game Card says what this does to a helicopter.")

    def _always(self) -> Iterator[Step]:
        if any(not unit.integral for unit in self.attackers):
            yield Step("7.2.5", "Roll for each air defence unit: its printed A factor or less depletes it.")


@dataclass(frozen=True)
class DepletionAnswer:
    chance: Fraction
    shots: Fraction  # the expected number in a turn, if targets keep coming
    depleted: bool | None


class Depletion(TacAirQuestion):
    """Whether an air defence unit runs out of ammunition after it fires."""

    name = "depletion"

    a: Whole = fact(
        "Printed A factor", "A roll of this or less depletes the unit (7.2.5).", 1, ge=1, le=MOST_FACTOR
    )
    roll: Roll | None = fact("Roll", "The roll of one die.", None)

    def work_out(self, context: Context, working: Working) -> Ruling[DepletionAnswer]:
        chance = D6.chances(lambda roll: roll <= self.a)[True]
        working.say("7.2.5", f"A roll of {self.a} or less depletes it, whatever modified the combat")
        depleted = self.roll <= self.a if self.roll else None
        said = {
            None: f"{percent(chance)} to be depleted",
            True: "depleted, so flip it",
            False: "it may fire again",
        }
        headline = f"Depletion roll {self.roll}: {said[depleted]}" if self.roll else said[None]
        return working.ruling(DepletionAnswer(chance, 1 / chance, depleted), headline)


@dataclass(frozen=True)
class RangeAnswer:
    hexes: int


class AirDefenseRange(TacAirQuestion):
    """How far an air defence unit fires when it is suppressed or jammed."""

    name = "air-defense-range"
    option = ADVANCED

    range: Whole = fact(
        "Printed range", "The range printed on the air defence unit, in hexes.", 4, ge=0, le=MOST_RANGE
    )
    suppressed: Flag = fact(
        "Suppressed",
        "The unit has no working headquarters, which halves its range (11.1.4).",
        False,
        hint="no working HQ",
    )
    radar: Flag = fact(
        "Radar",
        "The unit has radar, so it can be jammed (15.2.2.2).",
        False,
        hint="underlined A",
        option="electronic_combat",
    )
    jammer_to_hq: Whole = fact(
        "Jammer to its HQ (0 for none)",
        "The hexes from an enemy jammer to the unit's headquarters (15.2.2.2).",
        0,
        ge=0,
        le=MOST_RANGE,
        option="electronic_combat",
    )
    jammer_near: Flag = fact(
        "Jammer near the unit",
        "An enemy jammer is near enough to the unit for close-in jamming (15.2.2.2.2).",
        False,
        hint=f"within {CLOSE_IN_JAMMING}",
        option="electronic_combat",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[RangeAnswer]:
        working.add("4.8", f"Printed range {self.range}", self.range)
        causes = [("11.1.4", "Suppressed")] if self.suppressed else []
        if self.radar and (self.jammer_near or 0 < self.jammer_to_hq <= CLOSE_IN_JAMMING):
            causes.append(("15.2.2.2.2", "Close-in jamming"))
        elif self.radar and 0 < self.jammer_to_hq <= STANDOFF_JAMMING:
            causes.append(("15.2.2.2.1", "Standoff jamming"))
        for rule, cause in causes[:1]:
            working.add(rule, f"{cause}: halved, rounding up", halved(self.range) - self.range)
        for _, cause in causes[1:]:
            working.say("15.2.2.2.3", f"{cause} as well does not halve it again")
        hexes = int(working.total)
        return working.ruling(RangeAnswer(hexes), f"It fires out to {counted(hexes, 'hex', 'hexes')}")
