"""The events for the start of the game, its scenario, its weather and its air points."""

from typing import Annotated, Any, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Flag, Whole
from assistant.games.iron_tide.options import Context, IronTideOptions
from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.dates import LAST_TURN, Scenario, date
from assistant.games.iron_tide.turn.record import MOST_AIR
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line
from assistant.wargame.turn import OptionsEvent

MISSIONS: dict[Mission, str] = {
    "german": "German support",
    "allied": "Allied support",
    "resupply": "Allied resupply",
}


def with_today(state: State, **changes: Any) -> State:
    return state.but(turns={**state.turns, state.turn: state.today.but(**changes)})


class Begun(Event):
    kind = "start"

    scenario: Scenario = "10-turn"
    options: IronTideOptions = Field(default_factory=IronTideOptions)

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(
            "19.0", f"The {self.scenario} game begins, and runs to {date(LAST_TURN[self.scenario])}"
        )

    def fold(self, state: State) -> State:
        return state.but(scenario=self.scenario, options=self.options)


class OptionsChanged(OptionsEvent):
    options: IronTideOptions


class ScenarioChanged(Event):
    kind = "scenario"

    scenario: Scenario

    def outcome(self, state: State, context: Context) -> Outcome:
        last = LAST_TURN[self.scenario]
        if state.turn > last:
            raise BadInput("", f"the {self.scenario} game ends on {date(last)}, which is past (19.0)")
        return one_line("19.0", f"This is now the {self.scenario} game, to {date(last)}")

    def may_follow_the_end(self, state: State) -> bool:
        return True

    def fold(self, state: State) -> State:
        return state.but(scenario=self.scenario, over=False)


class WeatherGiven(Event):
    kind = "weather"

    clear: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("4.21", f"{date(state.turn)} is {'clear' if self.clear else 'not clear'}")

    def fold(self, state: State) -> State:
        return with_today(state, clear=self.clear)


class AirGiven(Event):
    kind = "air"

    points: dict[Mission, Annotated[Whole, Field(ge=0, le=MOST_AIR)]] = Field(min_length=1)

    @classmethod
    def setting(cls, mission: Mission, points: int, state: State, context: Context) -> Self:
        """Sets one mission's points. The Allies' resupply comes out of their combat support (10.0)."""
        given, support = {mission: points}, state.air_points("allied", context)
        if mission == "resupply" and support is not None:
            more = points - (state.air_points(mission, context) or 0)
            given["allied"] = max(0, min(MOST_AIR, support - more))
        return cls(points=given)

    def outcome(self, state: State, context: Context) -> Outcome:
        given = ", ".join(f"{MISSIONS[mission]} {points}" for mission, points in self.points.items())
        return one_line("10.0", f"Air points: {given}")

    def fold(self, state: State) -> State:
        return with_today(state, air={**state.today.air, **self.points})
