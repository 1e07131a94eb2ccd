"""The special rules of scenario 12, "VII Corps": the surprise roll and the reformed regiments (28.3)."""

from assistant.core.dice import D6
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.games.tac_air.attempts import Attempt, attempt
from assistant.games.tac_air.facts import Roll, TacAirQuestion
from assistant.games.tac_air.options import Context

VII_CORPS = 12
LEAST_TO_PREPARE = 4
MOST_REFORMED = 4
PREPARATIONS = "3 minefields, 3 obstructions and 3 blown bridges, anywhere outside East Germany"


class Surprise(TacAirQuestion):
    """The roll, as NATO sets up scenario 12, for whether its engineers have had time to prepare."""

    name = "surprise"

    roll: Roll | None = fact("Roll", "NATO's roll of one die (28.3).", None)

    def work_out(self, context: Context, working: Working) -> Ruling[Attempt]:
        working.say("28.3", f"On {LEAST_TO_PREPARE} or more NATO is prepared, and otherwise it is surprised")
        if self.roll and self.roll < LEAST_TO_PREPARE:
            working.say("28.3", "Surprised, it marks no minefields, obstructions or blown bridges")
        else:
            working.say("28.3", f"Prepared, it may mark {PREPARATIONS}")
        said = ("The NATO side is surprised", "The NATO side is prepared")
        return attempt(working, D6, lambda roll: roll >= LEAST_TO_PREPARE, self.roll, said)
