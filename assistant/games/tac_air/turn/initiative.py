"""Who chooses the first side (19.1)."""

from dataclasses import dataclass

from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Whole
from assistant.games.tac_air.facts import TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.wargame.pact_and_nato import SIDES, Side


@dataclass(frozen=True)
class InitiativeAnswer:
    chooser: Side | None


class Initiative(TacAirQuestion):
    """The two sides' roll for the order of play."""

    name = "initiative"
    option = "daily_initiative phase_initiative"

    pact_roll: Whole = fact("Pact's roll", "The Pact's roll of one die.", 1, ge=1, le=6)
    nato_roll: Whole = fact("NATO's roll", "NATO's roll of one die.", 1, ge=1, le=6)

    def work_out(self, context: Context, working: Working) -> Ruling[InitiativeAnswer]:
        working.say("19.1.1", f"The Pact rolls {self.pact_roll} and NATO {self.nato_roll}")
        if self.pact_roll == self.nato_roll:
            return working.ruling(InitiativeAnswer(None), "A tie: the order stays as it was")
        chooser: Side = "pact" if self.pact_roll > self.nato_roll else "nato"
        return working.ruling(InitiativeAnswer(chooser), f"{SIDES.labels[chooser]} chooses who goes first")
