"""A ground or helicopter unit's allowance, and the cost of one hex (6, 18.2, 18.3, 19.2, 19.3)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from assistant.core.errors import BadInput
from assistant.core.fields import fact
from assistant.core.ruling import Step, Working
from assistant.core.values import Flag, Value, Whole
from assistant.core.words import capital
from assistant.games.tac_air import printed
from assistant.games.tac_air.facts import ADVANCED, TacAirQuestion
from assistant.games.tac_air.movement.terrain import (
    MOST_COST,
    MOVEMENT_CHART,
    POINTS,
    PROHIBITED,
    TERRAIN_CHART,
    Terrain,
    printed_cost,
)
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.units import DESTROYED
from assistant.wargame.results_table import halved

MOST_EXTRA, STRATEGIC = 2, 3
ON_FOOT, ON_FOOT_ENDS_AT = 1, 2
SINKS_AT = 2  # the levels of disruption at which a helicopter over a lake is lost
_DISPUTED = range(2, 4)


class Leg(Value):
    """One hex of a path."""

    terrain: Terrain = fact("Terrain", "The terrain of the hex that is entered.", "clear")
    cost: Whole = fact(
        "Cost",
        "The hex's cost as read from the Player Card, in place of the chart's. 0 uses the chart.",
        0,
        ge=0,
        le=MOST_COST,
    )
    road: Flag = fact("By road", "The unit enters the hex along a road.", False)
    zone: Flag = fact("Enemy zone", "The hex is in an enemy zone of control.", False, hint="+1 in, +1 out")
    river: Flag = fact(
        "River", "The unit crosses a river with no bridge to enter the hex.", False, hint="no bridge"
    )
    engineer_helps: Flag = fact(
        "Engineer helps",
        "An engineer helps the unit over the river or through the mines.",
        False,
        hint="river or mines",
        option=ADVANCED,
    )
    minefield: Flag = fact(
        "Enemy mines",
        "The hex has an enemy minefield.",
        False,
        option="engineer_options delivered_minefields",
    )
    temporary: Flag = fact(
        "Temporary mines",
        "The minefield in the hex is a temporary one.",
        False,
        hint="safe to land in",
        option="delivered_minefields",
    )
    obstruction: Flag = fact(
        "Obstruction", "The hex has an obstruction.", False, hint="+3", option="engineer_options nbc"
    )

    @property
    def is_mined(self) -> bool:
        return self.minefield or self.temporary


@dataclass(frozen=True)
class EntryCost:
    """What entering a hex costs, or why the unit cannot."""

    costs: tuple[Step, ...] = ()
    bar: Step | None = None
    is_unknown: bool = False  # True if the owner's chart does not give the cost
    row: str = ""  # the terrain that was looked up in that chart

    @property
    def total(self) -> Fraction:
        return Fraction(sum(step.value or 0 for step in self.costs))


def check_reading(disruption: int, options: Options, working: Working) -> None:
    if disruption in _DISPUTED:
        working.note(
            "6.2.1",
            "The rules end movement at 2, 3 or 4 levels. This game's option chooses "
            f"{options.movement_ends_at}.",
        )


class Mover(TacAirQuestion):
    """The fields of a moving unit, which the questions on a path and on reach share."""

    movement: Literal["tracked", "wheeled", "helicopter", "leg"] = fact(
        "Movement", "How the unit moves.", "tracked"
    )
    disruption: Whole = fact("Disruption", "The unit's levels of disruption.", 0, ge=0, le=DESTROYED - 1)
    flips_first: Flag = fact(
        "Flips first", "The unit flips to its moving side before it moves.", False, hint="to its moving side"
    )
    flips_after: Flag = fact(
        "Flips after", "The unit flips to its non-moving side after it moves.", False, hint="a pink unit must"
    )
    artillery_or_air_defense: Flag = fact(
        "Guns or air defence",
        "The unit is artillery or air defence, and stops in an enemy zone of control.",
        False,
        hint="stop in a zone",
    )
    engineer: Flag = fact("Engineer", "The unit is an engineer.", False, option=ADVANCED)
    night: Flag = fact("Night", "It is a night turn (14.4.2).", False)
    fog: Flag = fact("Fog", "There is fog (14.4.3).", False)
    strategic: Flag = fact(
        "Strategic", "The unit uses strategic movement.", False, hint="tripled", option="strategic_movement"
    )
    extra_points: Whole = fact(
        "Extra points",
        "The movement points that the unit takes beyond its allowance.",
        0,
        ge=0,
        le=MOST_EXTRA,
        option="extra_movement",
    )

    @property
    def flies(self) -> bool:
        return self.movement == "helicopter"

    def allowance(self, context: Context, working: Working, extra: int) -> int:
        if self.movement == "leg":
            points = ON_FOOT
            working.say("17.4", f"On foot it moves {points} hex, whatever the cost")
        else:
            points = context.chart(MOVEMENT_CHART).number(capital(self.movement), POINTS) or 0
            working.say("6.3.1", f"{capital(self.movement)}: {points} movement points")
            if self.night or self.fog:
                points = halved(points)
                working.say("14.4.2.1", f"Night or fog halves that, to {points}")
        if extra:
            points += extra
            working.say("19.2", f"With {extra} extra it has {points}")
        if self.strategic:
            points *= STRATEGIC
            working.say("19.3", f"Strategic movement triples that, to {points}")
        return points

    def extra_used(self, context: Context, spent: Fraction) -> int:
        """Returns how many of its extra points the unit needs, to spend this much (19.2)."""
        enough = (
            extra for extra in range(self.extra_points) if spent <= self.allowance(context, Working(), extra)
        )
        return next(enough, self.extra_points)

    def check(self, context: Context, working: Working, starts_in_zone: bool) -> None:
        on_foot = self.movement == "leg"
        most, rule = (ON_FOOT_ENDS_AT, "17.4") if on_foot else (context.options.movement_ends_at, "6.2.1")
        if self.disruption >= most:
            raise BadInput("", f"a unit with {most} or more disruption levels cannot move ({rule})")
        check_reading(self.disruption, context.options, working)
        if self.flies and self.fog:
            raise BadInput("", "helicopters cannot move in fog (14.4.3.1)")
        if self.extra_points and (self.disruption or self.flies or on_foot):
            raise BadInput("", "only an undisrupted tracked or wheeled unit gets extra points (19.2)")
        if self.strategic and self.flips_after and not self.artillery_or_air_defense:
            working.say("19.3.1", "A strategic move ends on the moving side, so it does not flip")
        if self.strategic and (self.disruption or starts_in_zone or self.flips_first):
            raise BadInput(
                "", "strategic movement starts undisrupted, on the moving side and clear of the enemy (19.3)"
            )

    def entering(self, context: Context, leg: Leg, from_zone: bool, from_urban: bool) -> EntryCost:
        by_road = leg.road or (from_urban and leg.terrain == "urban")
        if bar := self._bar(leg, by_road):
            return EntryCost(bar=bar)
        if self.movement == "leg":
            return EntryCost((Step("17.4", "on foot", ON_FOOT),))
        row = "road" if by_road else "clear" if leg.terrain == "lake" else leg.terrain
        cost = str(leg.cost) if leg.cost else printed_cost(context.chart(TERRAIN_CHART), row, self.movement)
        if cost is None:
            return EntryCost(
                bar=Step("6.4", f"the cost of {row} is on your Player Card"), is_unknown=True, row=row
            )
        if cost == PROHIBITED:
            return EntryCost(bar=Step("6.4", f"your chart prohibits {row}"), row=row)
        what = "its terrain" if leg.cost else "a lake, costed as clear," if leg.terrain == "lake" else row
        costs = (
            Step("6.4.3" if by_road else "6.4.1", what, Fraction(cost)),
            Step("6.4.5", "leaving a zone", printed.ZONE(context) * from_zone),
            Step("6.4.5", "entering a zone", printed.ZONE(context) * leg.zone),
            Step("18.2.2", "the minefield", printed.MINEFIELD(context) * (leg.is_mined and not self.flies)),
            Step(
                "18.3.1",
                "the obstruction",
                printed.OBSTRUCTION(context) * (leg.obstruction and not self.flies),
            ),
        )
        return EntryCost(tuple(step for step in costs if step.value), row="" if leg.cost else row)

    def _bar(self, leg: Leg, by_road: bool) -> Step | None:
        if self.strategic and leg.zone:
            return Step("19.3.1", "strategic movement never comes next to the enemy")
        if self.flies and leg.terrain == "lake" and self.disruption >= SINKS_AT:
            return Step("6.5.2", f"with {SINKS_AT} levels a helicopter is lost over a lake")
        if self.flies:
            return None
        helped = self.engineer or leg.engineer_helps
        bars = (
            (leg.terrain == "lake", "6.5.2", "a ground unit cannot enter a lake"),
            (leg.river and not helped, "6.4.2.2", "a river needs a bridge or an engineer"),
            (leg.is_mined and not helped, "18.2.2", "enemy mines need an engineer"),
            (self.strategic and not (by_road or leg.terrain == "urban"), "19.3.1", "it must keep to roads"),
        )
        return next((Step(rule, text) for applies, rule, text in bars if applies), None)

    def halts_in(self, leg: Leg) -> bool:
        return self.artillery_or_air_defense and leg.zone

    def flip_cost(self, context: Context, in_zone: bool) -> int:
        return 0 if self.movement == "leg" else printed.FLIP(context) + printed.ZONE(context) * in_zone

    def closing_flip(self, context: Context, leg: Leg) -> int:
        """Returns what the unit pays to flip if it ends its move in this hex."""
        must = self.artillery_or_air_defense and (leg.zone or self.strategic)
        return self.flip_cost(context, leg.zone) if must or (self.flips_after and not self.strategic) else 0

    def bar_to_stopping(self, context: Context, leg: Leg) -> Step | None:
        if self.flies and leg.terrain == "lake":
            return Step("6.5.2", "a helicopter cannot stop over a lake")
        lasting = leg.minefield and not leg.temporary
        if self.flies and self.closing_flip(context, leg) and (lasting or leg.obstruction):
            return Step("18.2.3" if lasting else "18.3.2", "a helicopter that lands there is lost")
        if leg.is_mined and not (self.flies or self.engineer):
            return Step("18.2.2", "only an engineer may stop in enemy mines")
        return None
