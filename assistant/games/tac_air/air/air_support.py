"""Air support combat (7.5) under its orders (10.3), with joint attacks (20.3) and standoff weapons (20.7)."""

from collections.abc import Iterator
from functools import partial
from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.tac_air import printed
from assistant.games.tac_air.air.air_combat import (
    BY_NIGHT,
    GROUNDED,
    NO_ESCORTS,
    SPENT,
    Aborted,
    Clouds,
)
from assistant.games.tac_air.combat.aftermath import disrupted, ignored, shot_at
from assistant.games.tac_air.combat.modifiers import (
    SideTotal,
    Sum,
    add_aircraft,
    add_attacker,
    add_defender,
    forces,
)
from assistant.games.tac_air.combat.resolution import CombatAnswer, Fight
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.facts import ADVANCED, MOST_RANGE
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.units import DESTROYED, IN_A_STACK, Aircraft, Defender, Firer
from assistant.wargame.permits import forbidden
from assistant.wargame.results_table import halved

STANDOFF_RANGE, STANDOFF_FACTOR = 4, 3
HOME = Step("7.5.3", "The stack has made its attack, and now flies home.")

SupportOrder = Literal["das_recon", "das_headquarters", "das_other", "interdiction", "sead"]
# Each order's rule, what its range is counted from, and that range by day.
REACHES: dict[SupportOrder, tuple[str, str, int]] = {
    "das_recon": ("10.3.1.1", "a recon, cavalry or helicopter spotter", 6),
    "das_headquarters": ("10.3.1.2", "a spotting headquarters", 3),
    "das_other": ("10.3.1.2", "any other spotter", 1),
    "interdiction": ("10.3.2.1", "the interdiction hex", 6),
}


class Bomber(Aircraft):
    aborted: Aborted = False


class Striker(Bomber):
    air_control: Flag = fact(
        "Air control",
        "It is on air control, and attacks only a moving helicopter (7.5.5).",
        False,
        hint="uses its A factor",
    )


class Target(Defender):
    air_defense: Flag = fact(
        "Air defence, or its HQ",
        "The target is air defence or its headquarters, as SEAD needs (10.3.3.1).",
        False,
        option=ADVANCED,
    )
    hq_or_supply: Flag = fact(
        "HQ or supply",
        "The target is a headquarters or supply unit, and does not shoot back (20.4.1).",
        False,
        option="integral_air_defense",
    )


def bombing_factor(is_joint: bool, options: Options) -> Literal["A", "B"]:
    """Returns the letter of the factor that close air support uses, alone or in a joint attack (20.3)."""
    return "A" if is_joint and not options.joint_attacks_use_b else "B"


def add_bomber(unit: Bomber, sum: Sum, standoff: int, letter: Literal["A", "B"] = "B") -> None:
    if unit.aborted:
        raise sum.refuse(SPENT)
    if standoff and letter == "B" and unit.factor < STANDOFF_FACTOR:
        raise sum.refuse(f"standoff weapons need a B factor of {STANDOFF_FACTOR} or more (20.7.1)")
    if standoff and letter == "A":
        sum.say("20.7.1", f"standoff weapons need its B factor to be {STANDOFF_FACTOR} or more")
    add_aircraft(unit, sum, "7.5.5" if letter == "B" else "20.3", f"{letter} factor")


class BombingRun(Fight):
    """The fields and checks that air attacks on units and on bridges share."""

    standoff_range: Whole = fact(
        "Standoff range",
        "The hexes to the target with standoff weapons, or 0 without them (20.7).",
        0,
        ge=0,
        le=STANDOFF_RANGE,
        option="standoff_weapons",
    )

    def check_flight(self, working: Working) -> None:
        if self.fog:
            raise BadInput("", GROUNDED)
        if self.night and self.standoff_range > halved(STANDOFF_RANGE):
            raise BadInput("", f"at night standoff weapons reach {halved(STANDOFF_RANGE)} hexes (20.7.3)")
        if self.night:
            working.say("14.4.2.3", BY_NIGHT)
        if self.standoff_range:
            working.say("20.7.3", "The target must lie straight ahead, along a row of hexes")


class AirSupport(BombingRun):
    """An air stack's attack on a ground or helicopter unit."""

    name = "air-support"

    attackers: tuple[Striker, ...] = fact(
        "Aircraft", "The attacking air stack (7.5.1).", min_length=1, max_length=IN_A_STACK
    )
    defenders: tuple[Target, ...] = fact(
        "Target", "The ground or helicopter unit that is attacked.", min_length=1, max_length=1
    )
    joint_helicopters: tuple[Firer, ...] = fact(
        "Joint helicopter",
        "A helicopter that joins in the attack (20.3).",
        (),
        max_length=1,
        option="joint_attacks",
    )
    order: SupportOrder = fact(
        "Order",
        "The stack's order, and for direct air support the kind of spotter (7.5.2, 10.3).",
        "das_recon",
    )
    distance: Whole = fact(
        "Hexes from spotter or interdiction hex",
        "The target's distance, which the order limits (10.3).",
        0,
        ge=0,
        le=MOST_RANGE,
    )
    clouds: Clouds = False
    jammed: Flag = fact(
        "Jammed",
        "The stack is jammed, which takes 2 from each unit on air control (15.2.2.1).",
        False,
        hint="−2 on air control",
        option="electronic_combat",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        (target,) = self.defenders
        self.check_flight(working)
        self._check_missions(target)
        if not all(unit.air_control for unit in self.attackers):
            self._check_order(target, context.options, working)
        elif context.options.advanced:
            working.say("10.3", "The helicopter must be next to a ground or helicopter unit of yours")
        attack, defense = forces(working, context)
        letter = bombing_factor(bool(self.joint_helicopters), context.options)
        for unit, sum in attack.each(self.attackers, "Aircraft", "attackers"):
            if not unit.air_control:
                add_bomber(unit, sum, self.standoff_range, letter)
                sum.modify(
                    "10.3.1.2", "an untrained spotter", printed.UNTRAINED_SPOTTER, self.order == "das_other"
                )
            elif unit.aborted:
                raise sum.refuse(SPENT)
            elif target.is_flying:
                add_aircraft(unit, sum, "7.5.5", "A factor")
                sum.modify("7.5.5", "against a moving helicopter", printed.AT_A_HELICOPTER)
                sum.modify("15.2.2.1.1", "jammed", printed.JAMMED, self.jammed)
            else:
                sum.say("7.5.5", "an escort adds nothing against this target")
        self._add_helicopter(attack, target, letter)
        for _, sum in defense.each(self.defenders, "Target", "defenders"):
            add_defender(target, sum, self.night, from_air=True)
            if target.terrain_modifier:
                sum.say("7.5.5", "a river is no part of its terrain here")
        shoots_back = context.options.integral_air_defense == "simple" and not (
            self.night
            or self.standoff_range
            or target.helicopter
            or target.air_defense
            or target.hq_or_supply
        )
        return self.resolve(
            context, TABLE_ONE, (attack, defense), partial(self._aftermath, shoots_back=shoots_back), [HOME]
        )

    def _check_missions(self, target: Target) -> None:
        missions = {unit.air_control for unit in self.attackers}
        if missions == {True} and not target.is_flying:
            raise BadInput("", "on air control a unit attacks only a helicopter on its moving side (7.5.1)")
        if self.clouds and len(missions) > 1:
            raise BadInput("", NO_ESCORTS)
        if self.clouds and True in missions:
            raise BadInput("", "in cloud air control cannot attack helicopters (14.4.4.3)")
        if self.standoff_range and target.is_flying:
            raise BadInput("", "standoff weapons cannot hit a moving helicopter (20.7.1)")

    def _check_order(self, target: Target, options: Options, working: Working) -> None:
        if not options.advanced:
            if self.order in ("interdiction", "sead"):
                raise BadInput("order", "the Basic Game has only direct air support, with a spotter (7.5.2)")
            working.say("7.5.2", "A friendly unit must spot the target, as for direct air support")
        if self.order == "sead":
            if not target.air_defense:
                raise BadInput("", "SEAD attacks only air defence and its headquarters (10.3.3.1)")
            return
        rule, origin, hexes = REACHES[self.order]
        if self.night and rule != "10.3.1.2":
            hexes = halved(hexes)
        elif self.night and self.order == "das_headquarters":
            working.note("14.4.2.5", "Night halves the range of 10.3.1.1, and a headquarters' is not there.")
        within = f"the target must be within {counted(hexes, 'hex', 'hexes')} of {origin}"
        if self.distance > hexes:
            raise forbidden(rule, within)
        if self.distance or self.order != "das_recon":
            working.say(rule, f"Under this order {within}")

    def _add_helicopter(self, attack: SideTotal, target: Target, letter: str) -> None:
        for unit, sum in attack.each(self.joint_helicopters, "Helicopter", "joint_helicopters"):
            if self.order != "das_recon" or target.helicopter or unit.disruption or self.distance > 1:
                raise sum.refuse(
                    "an undisrupted helicopter must spot from beside a ground target for this (20.3)"
                )
            add_attacker(unit, sum, self.night, "20.3")
            attack.working.note(
                "20.3",
                f"In a joint attack, enter each A-10's {letter} factor. The text names its A; an option "
                "reads that as its usual B.",
            )
            sum.modify("11.1.5", "a helicopter, with none against it", printed.HELICOPTER_BONUS)

    def _aftermath(self, attacker: Harm, defender: Harm, shoots_back: bool) -> Iterator[Step]:
        if shoots_back and attacker:
            yield Step("20.4.1", "The target's own weapons make the attacker's part count.")
            yield from shot_at("attacker", attacker)
        else:
            yield from ignored("7.5.5", attacker)
        yield from disrupted("target", self.defenders, defender)
        if self.defenders[0].disruption + defender.levels >= DESTROYED:
            yield Step("7.5.7", "An adjacent unit of the attacker's that can move may enter the hex.")
