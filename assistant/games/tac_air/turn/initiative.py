"""Who chooses the first side (19.1)."""

from dataclasses import dataclass

from assistant.core.ruling import Ruling, Working
from assistant.core.values import Whole
from assistant.games.tac_air.facts import TacAirQuestion, figure
from assistant.games.tac_air.options import Context
from assistant.wargame.pact_and_nato import SIDES, Side


@dataclass(frozen=True)
class InitiativeAnswer:
    chooser: Side | None


class Initiative(TacAirQuestion):
    """The two sides' roll for the order of play."""

    name = "initiative"
    option = "daily_initiative phase_initiative"

    pact_roll: Whole = figure("Pact's roll", 1, 6)
    nato_roll: Whole = figure("NATO's roll", 1, 6)

    def work_out(self, context: Context, working: Working) -> Ruling[InitiativeAnswer]:
        working.say("19.1.1", f"The Pact rolls {self.pact_roll} and NATO {self.nato_roll}")
        if self.pact_roll == self.nato_roll:
            return working.ruling(InitiativeAnswer(None), "A tie: the order stays as it was")
        chooser: Side = "pact" if self.pact_roll > self.nato_roll else "nato"
        return working.ruling(InitiativeAnswer(chooser), f"{SIDES.labels[chooser]} chooses who goes first")
