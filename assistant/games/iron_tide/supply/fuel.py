"""The German fuel shortage and the Allied depots (12.5)."""

from dataclasses import dataclass, field
from fractions import Fraction

from assistant.core.charts import Words
from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Working
from assistant.core.values import Whole
from assistant.core.words import number
from assistant.games.iron_tide.die_charts import ChartColumn, attempt, die_chart
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.readings import lean_on
from assistant.games.iron_tide.turn.dates import DATES, Turn, date, turn_of
from assistant.games.iron_tide.units import DieFace

FIRST_ROLL = turn_of("19AM")
DEPOT_COUNT = 3
DELAYS = (2, 4)  # the turns without a roll that the first and the second captured depot give
ALL_DESTROYED = -1
FUEL = die_chart(
    "iron-tide-fuel",
    "German fuel shortage",
    "12.5",
    "From the turn record: what each roll does, in your own words. Row 0 is a 1 with all the depots "
    "destroyed.",
    Words(),
    range(7),
)


@dataclass(frozen=True)
class FuelAnswer:
    rolls: bool
    next_roll: int | None  # the turn of the next roll, if there is one
    modifier: int = 0
    chances: dict[str, Fraction] = field(default_factory=dict)
    result: str | None = None


class Fuel(Question):
    """Whether the German player rolls for a fuel shortage this turn, and with what result."""

    name = "fuel"

    turn: Turn
    captured_on: tuple[Turn, ...] = fact(
        "Depots captured", "The turn on which each captured depot fell (12.5).", (), max_length=DEPOT_COUNT
    )
    destroyed: Whole = fact(
        "Depots destroyed", "The depots that the Allies have destroyed (12.5).", 0, ge=0, le=DEPOT_COUNT
    )
    column: ChartColumn = fact("Column", "The column of your fuel shortage table to read.", 1)
    roll: DieFace | None = fact("Roll", "The roll of one die.", None)

    def ask(self, context: Context) -> Ruling[FuelAnswer]:
        if len(self.captured_on) + self.destroyed > DEPOT_COUNT:
            raise BadInput("destroyed", f"there are only {DEPOT_COUNT} depots (3.0)")
        working, due = Working(), FIRST_ROLL
        working.say("12.5", f"The rolls begin on {date(FIRST_ROLL)}, in the German Supply Phase")
        # A depot falls after that turn's Supply Phase, so it counts from the next.
        captures = sorted(turn for turn in self.captured_on if turn < self.turn)
        if len(captures) == DEPOT_COUNT:
            working.say("12.5", "With every depot captured, there are no more fuel shortage rolls")
            return working.ruling(FuelAnswer(False, None), "No more fuel rolls")
        for turn, delay in zip(captures, DELAYS, strict=False):
            due = max(due, turn + 1) + delay
            working.say("12.5", f"A depot captured on {date(turn)}: {delay} turns without a roll")
            lean_on(working, "12.5")
        if due > len(DATES):
            return working.ruling(FuelAnswer(False, None), "No more fuel rolls")
        if self.turn < due:
            return working.ruling(FuelAnswer(False, due), f"No fuel roll until {date(due)}")
        modifier = 0
        if self.destroyed == DEPOT_COUNT:
            modifier = working.add(
                "12.5", f"Every depot is destroyed: {number(ALL_DESTROYED)}", ALL_DESTROYED
            )
        rolled, headline = attempt(context.chart(FUEL), self.column, self.roll, working, modifier)
        return working.ruling(FuelAnswer(True, self.turn, modifier, rolled.chances, rolled.result), headline)
