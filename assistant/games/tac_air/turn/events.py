"""The events for the start of the game, its steps, its weather and its score."""

from typing import Annotated, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.values import Whole
from assistant.core.words import capital, counted
from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.air.readiness import Flights
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.state import State
from assistant.games.tac_air.turn.replacements import Replaced, Replacement
from assistant.games.tac_air.turn.sequence import SEQUENCE, Phase, StepId, phase_of, turn_name
from assistant.games.tac_air.turn.weather import MOST_TURNS, Month, Pair, Sky, Weather
from assistant.games.tac_air.victory.points import Counted, Use
from assistant.games.tac_air.victory.scenarios import SCENARIOS, Count, ScenarioNumber
from assistant.games.tac_air.victory.vii_corps import MOST_REFORMED, VII_CORPS
from assistant.wargame.game import Event, Line, Outcome
from assistant.wargame.outcomes import logged, one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.sequence import When
from assistant.wargame.turn import OptionsEvent, StepReached

Turn = Annotated[Whole, Field(ge=1, le=MOST_TURNS)]


class Started(Event):
    kind = "start"

    scenario: ScenarioNumber
    options: Options
    first: Side
    pact_flights: Flights = ()
    nato_flights: Flights = ()

    @classmethod
    def of(cls, number: int, options: Options) -> "Started":
        scenario = SCENARIOS[number]
        return cls(
            scenario=number,
            options=options,
            first=scenario.first,
            pact_flights=scenario.flights("pact"),
            nato_flights=scenario.flights("nato"),
        )

    def outcome(self, state: State, context: Context) -> Outcome:
        scenario = SCENARIOS[self.scenario]
        return one_line(
            scenario.rule, f"{scenario.title}: {scenario.turns} turns, {SIDES.labels[self.first]} first"
        )

    def fold(self, state: State) -> State:
        flights: dict[Side, Flights] = {"pact": self.pact_flights, "nato": self.nato_flights}
        begun = State(options=self.options, scenario_number=self.scenario, first=self.first, flights=flights)
        return begun.but(step=SEQUENCE.start_of(1, self.options).step)


class OptionsChanged(OptionsEvent):
    options: Options


class AirStepReached(StepReached):
    """A move to a step, which Tac Air stores by name and with the round of the Air Phase."""

    turn: Turn
    step: StepId  # type: ignore[assignment]
    air_round: Annotated[Whole, Field(ge=1, le=AIR_ROUNDS)] = 1

    @classmethod
    def to(cls, when: When, state: State) -> Self:
        return cls.parse({"turn": when.turn, "step": when.step, "air_round": when.round})

    @property
    def when(self) -> When:
        return When(self.turn, self.step, self.air_round)

    def headline(self, reached: State) -> str:
        in_the_air = f"{turn_name(self.turn)}: Air round {self.air_round}"
        return in_the_air if self.step == "air" else super().headline(reached)

    def fold(self, state: State) -> State:
        return state.but(turn=self.turn, step=self.step, air_round=self.air_round, over=False)


class FirstChosen(Event):
    kind = "first-side"

    side: Side
    phase: Phase

    def outcome(self, state: State, context: Context) -> Outcome:
        when = "from now on" if self.phase == "day" else f"in this {self.phase} phase"
        return one_line("19.1.1", f"{SIDES.labels[self.side]} goes first {when}")

    def fold(self, state: State) -> State:
        if self.phase == "day":
            return state.but(first=self.side)
        return state.but(phase_firsts={**state.phase_firsts, (state.turn, self.phase): self.side})


class MonthChosen(Event):
    kind = "month"

    month: Month
    roll: Pair | None = None  # None if the players chose the month

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        return self.roll is not None

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("14.2.1", f"The game is set in {capital(self.month)}")

    def fold(self, state: State) -> State:
        return state.but(month=self.month)


class SkySet(Event):
    kind = "weather"

    sky: Sky
    rolled: Weather | None = None  # None if the players tapped the weather in

    @property
    def is_roll(self) -> bool:  # type: ignore[override]
        return self.rolled is not None

    def outcome(self, state: State, context: Context) -> Outcome:
        steps = self.rolled.ask(context).steps if self.rolled else ()
        return Outcome(
            headline=f"This turn: {self.sky.words.lower()}", lines=told([*steps, *self.sky.effects])
        )

    def fold(self, state: State) -> State:
        return state.but(skies={**state.skies, state.turn: self.sky})


class CountSet(Event):
    kind = "count"

    count: Count
    value: Counted

    def outcome(self, state: State, context: Context) -> Outcome:
        lines = logged(self.fold(state).tally.ask(context)).lines
        return Outcome(
            headline=f"{state.scenario.counts.get(self.count, 'Count')}: {self.value}", lines=lines
        )

    def fold(self, state: State) -> State:
        return state.but(counts={**state.counts, self.count: self.value})


class WeaponUsed(Event):
    kind = "weapon"

    use: Use

    def outcome(self, state: State, context: Context) -> Outcome:
        lines = logged(self.fold(state).tally.ask(context)).lines
        return Outcome(headline=f"{SIDES.labels[self.use.side]} uses a {self.use.weapon} weapon", lines=lines)

    def fold(self, state: State) -> State:
        return state.but(weapons_used=(*state.weapons_used, self.use))


class RegimentReformed(Event):
    """The Pact reforms a regiment, whose eliminated units then no longer count as its losses (28.3.5)."""

    kind = "reform"

    eliminated: Counted = 0  # the regiment's units that had been counted as lost

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.scenario_number != VII_CORPS:
            raise BadInput("", f"regiments are reformed only in scenario {VII_CORPS} (28.3.5)")
        if len(state.reformed_on) >= MOST_REFORMED:
            raise BadInput("", f"the Pact has already reformed its {MOST_REFORMED} regiments (28.3.5)")
        if self.eliminated > (lost := state.counts.get("pact_losses", 0)):
            raise BadInput("", f"the Pact has lost only {counted(lost, 'unit')} so far")
        said = [
            "Take its surviving units off the map. From next turn it may enter whole on the north edge",
            *[f"The Pact's losses fall by {self.eliminated}"] * bool(self.eliminated),
            *["The rule allows this only in a Preparation Phase"] * (phase_of(state.step) != "preparation"),
        ]
        return Outcome(
            headline=f"The Pact reforms a regiment: {len(state.reformed_on) + 1} of {MOST_REFORMED}",
            lines=tuple(Line(rule="28.3.5", text=text) for text in said),
        )

    def fold(self, state: State) -> State:
        lost = max(0, state.counts.get("pact_losses", 0) - self.eliminated)
        return state.but(
            counts={**state.counts, "pact_losses": lost}, reformed_on=(*state.reformed_on, state.turn)
        )


class ReplacementDue(Event):
    kind = "replacement"

    side: Side
    unit: Replaced
    turn: Annotated[Whole, Field(ge=1, le=2 * MOST_TURNS)]  # the turn on which the unit returns

    @classmethod
    def of(cls, side: Side, unit: Replaced, state: State, context: Context) -> "ReplacementDue":
        return cls(
            side=side, unit=unit, turn=Replacement(unit=unit, turn=state.turn).ask(context).answer.turn
        )

    def outcome(self, state: State, context: Context) -> Outcome:
        return one_line("13.0", f"A {SIDES.labels[self.side]} {self.unit} unit returns on turn {self.turn}")

    def fold(self, state: State) -> State:
        return state.but(returns=(*state.returns, (self.turn, self.side, self.unit)))
