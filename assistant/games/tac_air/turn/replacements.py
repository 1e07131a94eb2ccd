"""Units that come back (13)."""

from dataclasses import dataclass
from typing import Literal

from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Whole
from assistant.games.tac_air import printed
from assistant.games.tac_air.attempts import Attempt, attempt
from assistant.games.tac_air.facts import Roll, TacAirQuestion
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.turn.sequence import turn_name
from assistant.games.tac_air.turn.weather import MOST_TURNS

Replaced = Literal["headquarters", "supply"]
DELAYS: dict[Replaced, tuple[str, int]] = {"headquarters": ("13.1", 2), "supply": ("13.2", 3)}


@dataclass(frozen=True)
class ReturnAnswer:
    turn: int


class Replacement(TacAirQuestion):
    """The turn on which a lost headquarters or supply unit may enter again."""

    name = "replacement"
    option = "replacements"

    unit: Replaced = fact("Unit", "The kind of unit that was lost.", "headquarters")
    turn: Whole = fact("Lost on turn", "The turn in which the unit was lost.", 1, ge=1, le=MOST_TURNS)

    def work_out(self, context: Context, working: Working) -> Ruling[ReturnAnswer]:
        rule, delay = DELAYS[self.unit]
        working.add(rule, f"Lost on turn {self.turn}", self.turn)
        working.add(rule, f"A {self.unit} unit is away for {delay} turns", delay)
        turn = int(working.total)
        return working.ruling(ReturnAnswer(turn), f"It returns on {turn_name(turn).lower()}")


class Repair(TacAirQuestion):
    """The roll that restores a half flight that was kept in Recovery."""

    name = "repair"
    option = "replacements"

    roll: Roll | None = fact("Roll", "The roll of one die for the repair (13.3).", None)

    def work_out(self, context: Context, working: Working) -> Ruling[Attempt]:
        highest = printed.HIGHEST_TO_REPAIR(context)
        working.say("13.3", f"On {highest} or less it is whole, and goes to Refuel/Rearm")
        said = ("It stays a half flight", "The flight is restored")
        return attempt(working, D6, lambda roll: roll <= highest, self.roll, said)
