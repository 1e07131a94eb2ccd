"""The Netherlands (13.0)."""

from dataclasses import dataclass

from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.red_tide.options import Context

DUTCH_UNITS = 4  # the Dutch have this many land units, and this many air units
DUTCH_PENALTY = "dutch"


@dataclass(frozen=True)
class DutchAnswer:
    land_units: int
    withdrawn: int


class Dutch(Question):
    """How many of the four Dutch land units may be in play."""

    name = "dutch"

    nuclear_detonation: Flag = fact(
        "Detonation", "A nuclear weapon has detonated in this game (13.0).", False
    )
    air_units_lost: Whole = fact(
        "Air units lost", "How many Dutch air units have been eliminated (13.0).", 0, ge=0, le=DUTCH_UNITS
    )
    pact_entered_netherlands: Flag = fact(
        "The Pact entered the Netherlands", "A Pact unit has entered the Netherlands (13.0).", False
    )

    @property
    def withdrawn(self) -> int:
        if self.pact_entered_netherlands:
            return 0
        return DUTCH_UNITS if self.nuclear_detonation else self.air_units_lost

    def ask(self, context: Context) -> Ruling[DutchAnswer]:
        working, lost = Working(), self.air_units_lost
        working.say("13.0", f"{DUTCH_UNITS} land units arrive on turn 2")
        if self.pact_entered_netherlands:
            working.say(
                "13.0",
                "The Pact has entered the Netherlands, so any Dutch units that went home come back and stay",
            )
        elif self.nuclear_detonation:
            working.say("13.0", "After a nuclear detonation they all leave, or never arrive")
        elif lost:
            working.say("13.0", f"One of NATO's choice leaves for each Dutch air unit lost: {lost}")
        staying = DUTCH_UNITS - self.withdrawn
        headline = f"{counted(staying, 'Dutch land unit')} may be in play"
        return working.ruling(DutchAnswer(staying, self.withdrawn), headline)
