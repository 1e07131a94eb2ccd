"""An air unit's speed, and when it must turn for home (6.5.3)."""

from dataclasses import dataclass

from assistant.core.charts import MissingChart
from assistant.core.fields import fact
from assistant.core.ruling import Ruling, Working
from assistant.core.values import Flag, Whole
from assistant.core.words import counted
from assistant.games.tac_air.facts import MOST_RANGE, TacAirQuestion
from assistant.games.tac_air.movement.terrain import MOVEMENT_CHART, POINTS
from assistant.games.tac_air.options import Context
from assistant.wargame.results_table import halved

AIR_ROUNDS, TO_EXIT = 10, 1


@dataclass(frozen=True)
class FlightAnswer:
    least: int
    most: int
    rounds: int
    last_round: int | None  # the last in which it can turn for home; None if no Air Phase is long enough


class WayHome(TacAirQuestion):
    """The rounds that an air unit needs to leave the map, if each hex that it enters costs one point."""

    name = "way-home"

    slow: Flag = fact("Slow aircraft", "The aircraft is slow, and not fast (6.5.3).", True)
    hexes: Whole = fact(
        "Hexes to fly to the edge hex",
        "The hexes to the edge hex that it leaves by, counting any turning circle.",
        12,
        ge=0,
        le=MOST_RANGE,
    )

    def work_out(self, context: Context, working: Working) -> Ruling[FlightAnswer]:
        chart, row = context.chart(MOVEMENT_CHART), "Slow air" if self.slow else "Fast air"
        lookup = chart.lookup((row, POINTS), f"How many movement points does your card give {row.lower()}?")
        if (most := chart.number(row, POINTS)) is None:
            raise MissingChart(MOVEMENT_CHART, lookup)
        working.reads(lambda: [lookup])
        working.say("6.5.3.5", f"It flies from {halved(most)} to {most} points a round")
        turning = "as far as it likes" if self.slow else "one hexside"
        working.say(
            "6.5.3.2", f"It may turn {turning} in each hex that it enters, so count any turning circle"
        )
        working.add("6.4", f"{counted(self.hexes, 'hex', 'hexes')}, at a point each", self.hexes)
        working.add("4.7.2", f"Leaving the map costs {TO_EXIT}", TO_EXIT)
        working.note("6.4", "An aircraft is taken to pay one point a hex, whatever the terrain.")
        rounds = -(-int(working.total) // most)
        last = AIR_ROUNDS + 1 - rounds if rounds <= AIR_ROUNDS else None
        working.say(
            "6.5.3.3.2",
            f"It needs {counted(rounds, 'round')}, and is lost if still up after round {AIR_ROUNDS}",
        )
        headline = f"Turn for home by round {last}" if last else "It cannot get home in one Air Phase"
        return working.ruling(FlightAnswer(halved(most), most, rounds, last), headline)
