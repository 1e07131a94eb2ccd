"""Air combat (7.4), with rear attacks (11.1.1), radar homing missiles (11.4.1) and jamming (15.2.2.1)."""

from collections.abc import Iterator
from typing import Annotated

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.games.tac_air import printed
from assistant.games.tac_air.combat.aftermath import ignored, shot_at
from assistant.games.tac_air.combat.modifiers import add_aircraft, forces
from assistant.games.tac_air.combat.resolution import CombatAnswer, Fight
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import TABLE_TWO
from assistant.games.tac_air.facts import ADVANCED
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import IN_A_STACK, Aircraft

Aborted = Annotated[
    Flag, fact("Aborted or spent", "It has aborted or made its attack, and cannot attack (7.1.5.3).")
]
Clouds = Annotated[Flag, fact("Clouds", "It is cloudy, which limits what may fly and attack (14.4.4).")]

WORST_MISSILE = -3
GROUNDED = "no air mission flies in fog (14.4.3.1)"
NO_ESCORTS = "in cloud the two missions cannot share a stack (14.4.4.2)"
BY_NIGHT = "At night only aircraft with an underlined factor are up, and their factors are unchanged"
SPENT = "an air unit that has aborted, or has made its attack, cannot attack (7.1.5.3)"


class Fighter(Aircraft):
    aborted: Aborted = False
    with_bombers: Flag = fact(
        "Escort or support",
        "It is stacked with close air support, so it may not attack aircraft (7.4.1).",
        False,
        hint="not pure air control",
    )
    braced: Flag = fact(
        "Braced A factor",
        "Its A factor is in braces, so it may not attack aircraft (11.4.2).",
        False,
        option=ADVANCED,
    )


class Quarry(Aircraft):
    close_air_support: Flag = fact(
        "Close air support",
        "It is on close air support, and defends with its B factor (7.4.4).",
        False,
        hint="uses its B factor",
    )


class AirCombat(Fight):
    """Air control units' attack on an air stack, from the next hex or with missiles."""

    name = "air-combat"

    attackers: tuple[Fighter, ...] = fact(
        "Attackers", "The attacking stack of air control units (7.4.1).", min_length=1, max_length=IN_A_STACK
    )
    defenders: tuple[Quarry, ...] = fact(
        "Defenders", "The air stack that is attacked.", min_length=1, max_length=IN_A_STACK
    )
    rear: Flag = fact(
        "Rear attack",
        "The attack is from the rear, which adds 1 to each attacker (11.1.1).",
        False,
        hint="+1 each",
        option=ADVANCED,
    )
    clouds: Clouds = False
    missile_modifier: Whole = fact(
        "Missile shot",
        "The modifier of a radar homing missile shot, or 0 for none (11.4.1).",
        0,
        ge=WORST_MISSILE,
        le=0,
        option=ADVANCED,
    )
    attacker_jammed: Flag = fact(
        "Attacker jammed",
        "The attackers are jammed, which takes 2 from each (15.2.2.1).",
        False,
        hint="−2 each",
        option="electronic_combat",
    )
    defender_jammed: Flag = fact(
        "Defender jammed",
        "The defenders are jammed, which takes 2 from each on air control (15.2.2.1).",
        False,
        hint="−2 on air control",
        option="electronic_combat",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        self._check()
        attack, defense = forces(working, context)
        if self.night:
            working.say("14.4.2.3", BY_NIGHT)
        if self.missile_modifier:
            working.say("11.4.1.2.1", "Missiles need an underlined A, and a target that is on both diagrams")
        for fighter, sum in attack.each(self.attackers, "Attacker", "attackers"):
            if fighter.aborted:
                raise sum.refuse(SPENT)
            if fighter.with_bombers:
                raise sum.refuse("only a stack that is all on air control may attack aircraft (7.4.1)")
            if fighter.braced:
                raise sum.refuse("a unit whose A factor is in braces cannot attack aircraft (11.4.2)")
            add_aircraft(fighter, sum, "7.4.4", "A factor")
            sum.modify("7.4.4", "attacking", printed.ATTACKING)
            sum.add("11.4.1.2.2", "missile shot", self.missile_modifier)
            if self.rear and self.attacker_jammed:
                sum.say("15.2.2.1.2", "jamming cancels the rear attack")
            elif self.rear and self.missile_modifier:
                sum.say("11.4.1.2.2", "a missile shot is never a rear attack")
            elif self.rear:
                sum.modify("11.1.1", "from the rear", printed.FROM_THE_REAR)
            sum.modify("15.2.2.1.1", "jammed", printed.JAMMED, self.attacker_jammed)
        for quarry, sum in defense.each(self.defenders, "Defender", "defenders"):
            add_aircraft(quarry, sum, "7.4.4", "B factor" if quarry.close_air_support else "A factor")
            sum.modify(
                "15.2.2.1.1", "jammed", printed.JAMMED, self.defender_jammed and not quarry.close_air_support
            )
        home = Step("7.4.2", "The attacker has had its one attack, and now flies home.")
        return self.resolve(context, TABLE_TWO, (attack, defense), self._aftermath, [home])

    def _check(self) -> None:
        missions = {unit.close_air_support for unit in self.defenders}
        if self.fog:
            raise BadInput("", GROUNDED)
        if self.clouds and len(missions) > 1:
            raise BadInput("", NO_ESCORTS)
        if self.clouds and True in missions and not self.missile_modifier:
            raise BadInput("", "in cloud only missiles can attack close air support (14.4.4.3)")
        if self.missile_modifier and self.attacker_jammed:
            raise BadInput("", "a jammed unit cannot fire radar homing missiles (15.2.2.1.3)")

    def _aftermath(self, attacker: Harm, defender: Harm) -> Iterator[Step]:
        yield from ignored("11.4.1.2.3", attacker) if self.missile_modifier else shot_at("attacker", attacker)
        yield from shot_at("defender", defender)
