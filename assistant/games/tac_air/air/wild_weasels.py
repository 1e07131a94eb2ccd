"""Anti-radiation missile combat (9.5)."""

from collections.abc import Iterator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Flag, Whole
from assistant.games.tac_air import printed
from assistant.games.tac_air.air.air_combat import GROUNDED, SPENT
from assistant.games.tac_air.air.air_support import Bomber
from assistant.games.tac_air.combat.aftermath import disrupted, ignored
from assistant.games.tac_air.combat.modifiers import add_aircraft, add_defender, forces
from assistant.games.tac_air.combat.resolution import CombatAnswer, Fight
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.facts import ADVANCED, MOST_RANGE
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import IN_A_STACK, Defender

ARM_RANGE = 10


class Emitter(Defender):
    headquarters: Flag = fact("Air defence HQ", "The target is an air defence headquarters (9.5.2.2).", False)
    no_radar: Flag = fact(
        "No radar",
        "The target has no radar for the missile to home on (9.5.2.2).",
        False,
        hint="A not underlined",
    )


class Arm(Fight):
    """A Wild Weasel's missile attack on a radar air defence unit or an air defence headquarters."""

    name = "arm"
    option = ADVANCED

    attackers: tuple[Bomber, ...] = fact(
        "Wild Weasels", "The air units that fire a missile (9.5.2).", min_length=1, max_length=IN_A_STACK
    )
    defenders: tuple[Emitter, ...] = fact(
        "Target", "The air defence unit or headquarters that is attacked.", min_length=1, max_length=1
    )
    reacting: Flag = fact(
        "Reacting",
        "The Weasel answers a radar unit that has announced fire (9.5.2.1).",
        False,
        hint="+4 each",
    )
    distance: Whole = fact(
        "Range", f"The hexes to the target, which may be at most {ARM_RANGE} (9.5.2).", 0, ge=0, le=MOST_RANGE
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        self._check(self.defenders[0])
        attack, defense = forces(working, context)
        if self.reacting:
            working.say(
                "9.5.2.1.2",
                "The air defence fires first, and damage waits for both shots. "
                "A Weasel that must abort may take a half flight instead, and still fire",
            )
        else:
            working.say("9.5.2.2", "The target must lie straight ahead, along a row of hexes")
            working.note("9.5.2.2", "The text names no factor for this shot: give the Combat Chart's.")
        for weasel, sum in attack.each(self.attackers, "Weasel", "attackers"):
            if weasel.aborted:
                raise sum.refuse(SPENT)
            add_aircraft(weasel, sum, "9.5.2", "A factor" if self.reacting else "factor")
            sum.modify("11.1.6", "reacting", printed.REACTING, self.reacting)
        for target, sum in defense.each(self.defenders, "Target", "defenders"):
            add_defender(target, sum, self.night, from_air=True)
        spent = Step(
            "9.5.2", "Its one ARM is spent. It flies home only once it has made its SEAD attack too."
        )
        return self.resolve(context, TABLE_ONE, (attack, defense), self._aftermath, [spent])

    def _check(self, target: Emitter) -> None:
        if self.fog:
            raise BadInput("", GROUNDED)
        if self.distance > ARM_RANGE:
            raise BadInput("", f"an ARM reaches {ARM_RANGE} hexes (9.5.2)")
        if self.reacting and (target.headquarters or target.no_radar):
            raise BadInput("", "a Weasel reacts only to a radar unit that announces fire (9.5.2.1)")
        if target.helicopter or (target.no_radar and not target.headquarters):
            raise BadInput("", "an ARM homes only on radar air defence or its headquarters (9.5.2.2)")
        if not self.reacting and (target.non_moving or target.urban_engineer):
            raise BadInput("", "the target of a normal ARM must show its moving side (9.5.2.2)")

    def _aftermath(self, attacker: Harm, defender: Harm) -> Iterator[Step]:
        yield from ignored("7.5.5", attacker)
        yield from disrupted("target", self.defenders, defender)
