"""The course of the game: its start, its steps, its weather and its end."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Flag, Whole
from assistant.games.iron_tide.options import Context, IronTideOptions
from assistant.games.iron_tide.state import Mission, State
from assistant.games.iron_tide.turn.dates import LAST_TURN, Scenario, Turn, date
from assistant.games.iron_tide.turn.sequence import MOST_AIR, STAGES, StepNumber
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import OptionsEvent, one_line, told

MISSIONS: dict[Mission, str] = {
    "german": "German support",
    "allied": "Allied support",
    "resupply": "Allied resupply",
}


def with_today(state: State, **changes: Any) -> State:
    return replace(state, turns={**state.turns, state.turn: replace(state.today, **changes)})


class Begun(Event):
    kind = "start"

    scenario: Scenario = "10-turn"
    options: IronTideOptions = Field(default_factory=IronTideOptions)

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line(
            "19.0", f"The {self.scenario} game begins, and runs to {date(LAST_TURN[self.scenario])}"
        )

    def fold(self, state: State) -> State:
        return replace(state, scenario=self.scenario, options=self.options)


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

    def fold(self, state: State) -> State:
        return replace(state, scenario=self.scenario, over=False)


class StepReached(Event):
    kind = "step"

    turn: Turn
    step: StepNumber

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.turn > (last := LAST_TURN[state.scenario]):
            raise BadInput("turn", f"the {state.scenario} game ends on {date(last)} (19.0)")
        return Outcome(headline=f"{date(self.turn)}: {STAGES[self.step - 1].title}")

    def fold(self, state: State) -> State:
        return replace(state, turn=self.turn, step=self.step, over=False, revealed={})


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

    def outcome(self, state: State, context: Context) -> Outcome:
        given = ", ".join(f"{MISSIONS[mission]} {points}" for mission, points in self.points.items())
        return one_line("10.0", f"Air points: {given}")

    def fold(self, state: State) -> State:
        return with_today(state, air={**state.today.air, **self.points})


class Ended(Event):
    kind = "end"

    def outcome(self, state: State, context: Context) -> Outcome:
        ruling = state.victory.ask(context)
        return Outcome(headline=f"The game is over: {ruling.headline}", lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return replace(state, over=True)
