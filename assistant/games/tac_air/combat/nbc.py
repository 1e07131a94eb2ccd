"""What a nuclear, chemical or mine strike does to a unit near its impact hex (16, 20.9)."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.tac_air import printed
from assistant.games.tac_air.facts import MOST_RANGE, TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.units import DESTROYED

Weapon = Literal["nuclear", "chemical"]
CLEAR_OF_TOWNS = 5


@dataclass(frozen=True)
class Damage:
    levels: int  # the unit's levels of disruption afterwards
    eliminated: bool


def damage(working: Working, is_lost: bool) -> Ruling[Damage]:
    levels = DESTROYED if is_lost else min(DESTROYED, int(working.total))
    said = "It is eliminated" if levels == DESTROYED else f"It has {counted(levels, 'disruption level')}"
    return working.ruling(Damage(levels, levels == DESTROYED), said)


class Blast(TacAirQuestion):
    """A nuclear, chemical or mine strike's effect on one unit."""

    name = "blast"
    option = "nbc delivered_minefields"

    weapon: Literal["nuclear", "chemical", "mines"] = fact(
        "Weapon", "The kind of weapon that is delivered.", "nuclear"
    )
    distance: Whole = fact(
        "Hexes from the impact", "How far the unit is from the hex of impact.", 1, ge=0, le=MOST_RANGE
    )
    disruption: Whole = fact(
        "Disruption", "The unit's levels of disruption before the blast.", 0, ge=0, le=DESTROYED - 1
    )
    soft: Flag = fact(
        "A soft unit",
        "The unit is a headquarters, supply, air defence or helicopter unit.",
        False,
        hint="HQ, supply, air defence, helicopter",
    )
    nato_near_town: Flag = fact(
        "NATO's, near a town",
        "NATO uses the weapon near a West German town.",
        False,
        hint=f"West German, within {CLEAR_OF_TOWNS}",
    )

    def work_out(self, context: Context, working: Working) -> Ruling[Damage]:
        if self.nato_near_town and self.weapon != "mines":
            raise BadInput("", f"NATO cannot aim within {CLEAR_OF_TOWNS} hexes of a West German town (16.4)")
        rule, levels = {
            "nuclear": ("16.1.1", printed.NUCLEAR_LEVELS),
            "chemical": ("16.2.1.1", printed.CHEMICAL_LEVELS),
            "mines": ("20.9.1.2", printed.MINE_LEVELS),
        }[self.weapon]
        if self.disruption:
            working.add("7.1.5.1", f"It had {counted(self.disruption, 'level')}", self.disruption)
        if self.distance > max(levels):
            working.say(rule, "It is out of the weapon's reach")
        elif self.weapon == "nuclear" and not self.distance:
            working.say("16.1.1.1", "Units, mines and bridges in the hex go. Woods or a town is obstructed")
            return damage(working, is_lost=True)
        elif self.weapon == "nuclear" and self.soft:
            working.say("16.1.1.3", "A soft unit does not survive in the blast")
            return damage(working, is_lost=True)
        else:
            taken = levels[self.distance](context)
            working.add(rule, f"At this range it takes {counted(taken, 'level')}", taken)
            if self.weapon == "chemical":
                working.say(
                    "16.2.1.2",
                    "The hex is contaminated through next turn, or for the rest of the game if the "
                    "agent is long-term",
                )
        return damage(working, is_lost=False)
