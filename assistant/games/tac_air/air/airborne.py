"""How a dropped unit lands (17.2). Its hex is read from the Game Card's diagram."""

from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag
from assistant.core.words import counted
from assistant.games.tac_air.combat.nbc import Damage, damage
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context

IN_THE_AIR = {"abort": 1, "half": 2}
BAD_GROUND = 1


class Drop(TacAirQuestion):
    """The state in which a dropped unit lands."""

    name = "drop"
    option = "airborne"

    hit: Literal["none", "abort", "half", "eliminated"] = fact(
        "Result on the way", "The combat result that the unit suffered in flight (17.2.3).", "none"
    )
    ground: Literal["open", "woods", "urban", "obstruction", "lake", "minefield"] = fact(
        "Lands in", "The ground of the hex that it lands in (17.2.4).", "open"
    )
    fog: Flag = fact("Fog", "There is fog, in which paratroopers cannot fly (17.2.1).", False)

    def work_out(self, context: Context, working: Working) -> Ruling[Damage]:
        if self.fog:
            raise BadInput("", "paratroopers cannot fly in fog (17.2.1)")
        if self.hit == "eliminated":
            working.say("17.2.3", "It is shot down, with any unit that it carries")
            return damage(working, is_lost=True)
        if levels := IN_THE_AIR.get(self.hit):
            working.add("17.2.3", f"It drops at once, with {counted(levels, 'level')}", levels)
        working.say("17.2.4", "Two dice and the Game Card's diagram give its hex; roll again if that is held")
        if is_lost := self.ground in ("lake", "minefield"):
            working.say("17.2.4.1", f"Nothing survives a drop into a {self.ground}")
        elif self.ground != "open":
            working.add("17.2.4.2", f"Bad ground adds {BAD_GROUND}", BAD_GROUND)
        return damage(working, is_lost)
