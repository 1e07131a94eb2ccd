"""A signal unit's jamming (15.1). Jamming from the air modifies the combats that it touches."""

from typing import Annotated

from pydantic import Field

from assistant.core.dice import TWO_D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Whole
from assistant.games.tac_air.attempts import Attempt, attempt
from assistant.games.tac_air.facts import MOST_RANGE, TacAirQuestion
from assistant.games.tac_air.options import Context


class Signal(TacAirQuestion):
    """A signal unit's attempt to jam a headquarters or an artillery unit."""

    name = "signal"
    option = "electronic_combat"

    distance: Whole = fact(
        "Range", "The hexes from the signal unit to the unit that it jams.", 6, ge=1, le=MOST_RANGE
    )
    roll: Annotated[Whole, Field(ge=2, le=12)] | None = fact("Roll", "The sum of two dice.", None)

    def work_out(self, context: Context, working: Working) -> Ruling[Attempt]:
        working.say("15.1.2", f"Two dice must total more than the range, {self.distance}")
        working.say("15.1.2.4", "Jamming lasts until either unit moves or is lost, or it is broken off")
        said = ("The jamming fails", "The target is jammed")
        return attempt(working, TWO_D6, lambda roll: roll > self.distance, self.roll, said)
