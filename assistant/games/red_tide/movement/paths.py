"""How far a unit gets along a path (6, 9), with the working for each hex."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Self

from pydantic import model_validator

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Question, Ruling, Step, Working
from assistant.core.values import Flag
from assistant.core.words import capital, counted, in_halves
from assistant.games.red_tide.map.terrain import (
    SOUTH_TERRAIN,
    STANDS_IN,
    TerrainChart,
    terrain_chart,
)
from assistant.games.red_tide.movement.costs import Cost, PathHex, costs, is_unpriced, obstacle, rounded_up
from assistant.games.red_tide.options import Context
from assistant.wargame.counters.pieces import Allowance
from assistant.wargame.pact_and_nato import Side
from assistant.wargame.reach import Onward

LONGEST_PATH = 500

_PEAK_COST = "On your map's terrain chart, what does a peak cost to enter?"


@dataclass(frozen=True)
class MoveAnswer:
    hexes_entered: int
    spent: int
    left: int
    running_totals: tuple[Fraction, ...]  # after each hex entered, before the last rounding
    stopped: str | None  # why the unit can go no further
    points_lost: int  # for civilians eliminated: off the tally, or in South off the victory roll


class Move(Question):
    """How far along a path a unit gets, and what it spends."""

    name = "move"

    allowance: Allowance = fact("Allowance", "The unit's movement allowance, in movement points.")
    path: tuple[PathHex, ...] = fact("Path", "The hexes to enter, in order.", max_length=LONGEST_PATH)
    airmobile: Flag = fact("Airmobile", "It is an airmobile unit at full strength (6.11).", False)
    leader: Flag = fact(
        "Lone leader", "It is a leader that moves alone, and so ignores enemy zones of control (12.5).", False
    )
    side: Side | None = fact("Side", "The side that moves.", None)

    @model_validator(mode="after")
    def _only_the_pact_eliminates_civilians(self) -> Self:
        for position, hex in enumerate(self.path):
            if hex.elimination and (self.side == "nato" or self.leader):
                problem = "only a Pact land unit may eliminate fleeing civilians (6.8, 12.5)"
                raise BadInput(f"path[{position}].{hex.elimination}", problem)
        return self

    def ask(self, context: Context) -> Ruling[MoveAnswer]:
        chart = terrain_chart(context)
        self._check(chart)
        ruling = self._follow(chart)
        if any("peak" in hex.terrain and not (self.airmobile or hex.gives_road_rate) for hex in self.path):
            peak = context.chart(SOUTH_TERRAIN).lookup(("Peak", "Cost"), _PEAK_COST)
            ruling = replace(ruling, readings=(lambda: [peak],))
        entered = self.path[: ruling.answer.hexes_entered]
        if not entered or "sea" not in entered[-1].terrain:
            return ruling
        ashore = max((count for count, hex in enumerate(entered, 1) if "sea" not in hex.terrain), default=0)
        ruling = self.but(path=entered[:ashore])._follow(chart)
        stop = Step("6.5", f"Hex {ashore + 1} is all sea, and the unit would not come to land beyond it")
        return replace(ruling, answer=replace(ruling.answer, stopped=stop.text), steps=(*ruling.steps, stop))

    def onward(self, context: Context) -> Onward:
        """Returns how far the rest of the allowance goes, by road and over clear terrain."""
        return Onward.of(self, context, PathHex(road=True), PathHex(), most=2 * self.allowance)

    def _check(self, chart: TerrainChart) -> None:
        wanted = "civilian_rolls" if chart.variant.civilians_cost_a_roll else "eliminated"
        for position, hex in enumerate(self.path):
            chart.check(hex.terrain, f"path[{position}].terrain")
            chart.check_across(hex.across, f"path[{position}].across")
            if hex.eliminated if wanted == "civilian_rolls" else hex.civilian_rolls:
                raise BadInput(f"path[{position}]", f"Red Tide {chart.variant.name} takes {wanted} (6.8)")

    def _follow(self, chart: TerrainChart) -> Ruling[MoveAnswer]:
        working = chart.variant.working()
        working.say("6.0", f"Movement allowance: {self.allowance}")
        totals: list[int] = []
        stopped = None
        for count, hex in enumerate(self.path, 1):
            spent = totals[-1] if totals else 0
            if stopped := self._barred(hex, count, spent, chart, working):
                break
            totals.append(spent + self._enter(hex, count, spent, chart, working))
            if stopped := self._halted(hex, count, working):
                break

        spent = totals[-1] if totals else 0
        if spent % 2:
            working.add(
                "6.7", f"Stopping rounds {in_halves(spent)} up to {in_halves(spent + 1)}", Fraction(1, 2)
            )
        points = int(working.total)
        lost = sum(sum(hex.civilian_rolls) + hex.eliminated for hex in self.path[: len(totals)])
        running = tuple(Fraction(total, 2) for total in totals)
        answer = MoveAnswer(len(totals), points, self.allowance - points, running, stopped, lost)
        return working.ruling(
            answer, f"{counted(len(totals), 'hex', 'hexes')} for {points} of {self.allowance} MP"
        )

    def _barred(
        self, hex: PathHex, count: int, spent: int, chart: TerrainChart, working: Working
    ) -> str | None:
        """Returns why the unit cannot enter the hex, if it cannot, and adds that to the working."""
        name = f"Hex {hex.hex or count}"
        if barred := obstacle(hex, self.airmobile, chart):
            rule, reason = barred.rule, f"{name} {barred.text}"
            if is_unpriced(hex, self.airmobile, chart):
                working.needs.append(SOUTH_TERRAIN.id)
        elif hex.across == "red_arrow":
            if count == 1 and self.allowance:
                return None
            rule = "6.5"
            reason = f"{name} is over a red arrow, which takes a whole move from the hex beside it"
        else:
            cost = sum(part.halves for part in costs(hex, self.airmobile, chart))
            left = 2 * self.allowance - (spent if hex.gives_road_rate else rounded_up(spent))
            if cost <= left:
                return None
            rule = "6.3"
            reason = f"{name} costs {in_halves(cost)} with {in_halves(left)} left (no minimum move)"
        working.say(rule, reason)
        return reason

    def _enter(self, hex: PathHex, count: int, spent: int, chart: TerrainChart, working: Working) -> int:
        """Returns the cost of the hex with any rounding, and adds it to the working."""
        rounding = 0
        if hex.across == "red_arrow":
            parts = [Cost("6.5", "red arrow, the whole allowance of", 2 * self.allowance)]
        else:
            parts = costs(hex, self.airmobile, chart)
            if spent % 2 and not hex.gives_road_rate:
                rounding = 1
                text = f"Leaving the road rate rounds {in_halves(spent)} up to {in_halves(spent + 1)}"
                working.add("6.7", text, Fraction(1, 2))
        cost = sum(part.halves for part in parts)
        items = " + ".join(f"{part.reason} {in_halves(part.halves)}" for part in parts)
        rule = "6.8" if hex.jammed and not self.airmobile and hex.across != "red_arrow" else parts[0].rule
        working.add(
            rule,
            f"Hex {hex.hex or count}: {items}" + (f" = {in_halves(cost)}" if parts[1:] else ""),
            Fraction(cost, 2),
        )
        for roll in hex.civilian_rolls:
            working.say(
                "18.3", f"Civilians eliminated with a roll of {roll}: the Pact loses {counted(roll, 'point')}"
            )
        if hex.eliminated:
            markers = counted(hex.eliminated, "marker")
            working.say("6.8", f"{markers} of civilians eliminated: −{hex.eliminated} on the victory roll")
        _note_readings(hex, self.airmobile, chart, working)
        return rounding + cost

    def _halted(self, hex: PathHex, count: int, working: Working) -> str | None:
        """Returns why the unit must stop in the hex, if it must, and adds that to the working."""
        if hex.across == "red_arrow":
            rule, reason = "6.5", "crossing a red arrow ends the move"
        elif hex.cloud_zoc:
            rule, reason = "15.3", f"hex {hex.hex or count} is beside a mushroom cloud, which ends any move"
        elif hex.zoc and not self.leader:
            rule, reason = (
                "9.0",
                f"hex {hex.hex or count} is in an enemy zone of control, which ends the move",
            )
        else:
            if hex.zoc:
                working.say("12.5", "An enemy unit's zone of control does not stop a leader")
            return None
        working.say(rule, capital(reason))
        return capital(reason)


def _note_readings(hex: PathHex, airmobile: bool, chart: TerrainChart, working: Working) -> None:
    if chart.standing_in & {*hex.terrain, hex.across} and not (airmobile or hex.gives_road_rate):
        working.note("6.0", STANDS_IN)
    if hex.road and hex.across == "major_river":
        working.note("6.9", "A road is no help over a major river that has no intact bridge.")
    if hex.gives_road_rate and hex.across == "minor_river" and not airmobile:
        reading = (
            f"still pays {chart.costs['minor_river']}"
            if hex.across in chart.paid_on_roads
            else "pays nothing more"
        )
        working.note("6.7", f"A unit on a road {reading} for a minor river. The other reading is an option.")
    if hex.road and hex.jammed:
        working.note("6.8", "Fleeing civilians jam the road, so the hex gives no road rate.")
    if airmobile and hex.across == "red_arrow":
        working.note(
            "6.5", "A red arrow takes the whole move of any land unit, and airmobile units are read as such."
        )
