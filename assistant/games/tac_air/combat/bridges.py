"""Blowing a bridge, by engineers (9.4.1.3) or from the air (20.2)."""

from collections.abc import Iterator

from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Step, Working
from assistant.core.values import Whole
from assistant.games.tac_air import printed
from assistant.games.tac_air.air.air_support import HOME, Bomber, BombingRun, add_bomber
from assistant.games.tac_air.attempts import Attempt, attempt
from assistant.games.tac_air.combat.modifiers import Sum, forces
from assistant.games.tac_air.combat.resolution import CombatAnswer
from assistant.games.tac_air.combat.result_codes import Harm
from assistant.games.tac_air.combat.results_tables import TABLE_ONE
from assistant.games.tac_air.facts import ADVANCED, Roll, TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import DESTROYED, IN_A_STACK

LEVELS_TO_FALL = 2


class BridgeAttack(BombingRun):
    """An air stack's attack on a bridge."""

    name = "bridge-attack"
    option = "bombing_bridges"

    attackers: tuple[Bomber, ...] = fact(
        "Air units", "The air units that attack the bridge.", min_length=1, max_length=IN_A_STACK
    )

    def work_out(self, context: Context, working: Working) -> Ruling[CombatAnswer]:
        self.check_flight(working)
        attack, defense = forces(working, context)
        for unit, sum in attack.each(self.attackers, "Aircraft", "attackers"):
            add_bomber(unit, sum, self.standoff_range)
        Sum(defense, "Bridge", "").start("20.2.2", "B factor", printed.BRIDGE_FACTOR(context))
        working.say("20.2.2", f"It falls to a result of {LEVELS_TO_FALL} levels or more")
        return self.resolve(context, TABLE_ONE, (attack, defense), _fall, [HOME])


def _fall(attacker: Harm, bridge: Harm) -> Iterator[Step]:
    yield Step("20.2.2", "The bridge is blown." if bridge.levels >= LEVELS_TO_FALL else "The bridge stands.")


class Demolition(TacAirQuestion):
    """An engineer's attempt to blow a bridge."""

    name = "demolition"
    option = ADVANCED

    disruption: Whole = fact(
        "Disruption",
        "The engineer's levels of disruption, each of which adds 1 to the roll (9.4.1.3.1).",
        0,
        ge=0,
        le=DESTROYED - 1,
    )
    roll: Roll | None = fact("Roll", "The roll of one die for the demolition.", None)

    def work_out(self, context: Context, working: Working) -> Ruling[Attempt]:
        usual = printed.HIGHEST_TO_BLOW(context)
        working.add("9.4.1.3.1", f"It blows on {usual} or less", usual)
        if self.disruption:
            working.add("9.4.1.3.1", f"Disruption adds {self.disruption} to the roll", -self.disruption)
            working.note("9.4.1.3.1", "The text gives the modifier no sign. It is read as a hindrance.")
        highest = working.total
        said = ("The bridge stands", "The bridge is blown")
        return attempt(working, D6, lambda roll: roll <= highest, self.roll, said)
