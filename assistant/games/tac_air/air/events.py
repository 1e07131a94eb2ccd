"""The events of the readiness track and of secret orders. No outcome shows a secret until it is revealed."""

from dataclasses import replace
from operator import not_
from typing import Annotated, Self

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.ruling import Working
from assistant.core.values import Whole
from assistant.core.words import counted, listed
from assistant.games.tac_air.air.airspace_plan import AirspacePlan
from assistant.games.tac_air.air.orders import MOST_STANDOFF, WEAPONS, Order
from assistant.games.tac_air.air.readiness import (
    BOXES,
    Designation,
    Flight,
    Flights,
    Readiness,
    check_numbers,
)
from assistant.games.tac_air.facts import Roll
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.state import Paper, Papers, State
from assistant.games.tac_air.turn.replacements import Repair
from assistant.wargame.game import Event, Outcome, Secret
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side

LONGEST_PAPER, MOST_PAPERS = 1000, 9999


def _with(state: State, side: Side, changed: tuple[Flight, ...]) -> State:
    flights = {flight.number: flight for flight in (*state.track(side), *changed)}
    return state.but(flights={**state.flights, side: tuple(flights[each] for each in sorted(flights))})


def _filed(state: State, paper: Paper) -> State:
    track = state.track(paper.side)
    flying = tuple(each.but(box="mission") for each in track if each.number == paper.unit)
    flown = _with(state, paper.side, flying).but(papers=Papers((*state.papers, paper)))
    if not flying or any(each.box in ("recovery", "refuel") for each in track):
        return flown
    # With nothing to advance, the step is over, and those that land later must wait for the next.
    return flown.but(advanced_on={**state.advanced_on, paper.side: state.turn})


class FlightsSet(Event):
    """Puts these air units on the track, in place of any with their numbers."""

    kind = "flights"

    side: Side
    flights: Flights

    def outcome(self, state: State, context: Context) -> Outcome:
        check_numbers(self.flights)
        places: dict[str, list[int]] = {}
        for each in self.flights:
            words = BOXES[each.box] + ", half flight" * each.half_flight + ", kept for repair" * each.held
            places.setdefault(words, []).append(each.number)
        said = "; ".join(f"{listed(numbers)}: {words}" for words, numbers in places.items())
        return one_line("5.3", f"{SIDES.labels[self.side]} air {said}")

    def fold(self, state: State) -> State:
        return _with(state, self.side, self.flights)


class TrackAdvanced(FlightsSet):
    kind = "advance"

    @classmethod
    def of(cls, side: Side, state: State) -> Self:
        return cls(side=side, flights=Readiness(flights=state.track(side)).advanced(Working()))

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.advanced_on.get(self.side) == state.turn:
            raise BadInput("", "this track has already advanced this turn (5.3.1)")
        papers = (paper for paper in state.papers if (paper.side, paper.turn) == (self.side, state.turn))
        ordered = {paper.unit for paper in papers}
        if any(each.box == "mission" and each.number not in ordered for each in state.track(self.side)):
            raise BadInput("", "land last turn's missions first (4.7.2)")
        ruling = Readiness(flights=state.track(self.side)).ask(context)
        return Outcome(headline=f"{SIDES.labels[self.side]}: {ruling.headline}", lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        return super().fold(state).but(advanced_on={**state.advanced_on, self.side: state.turn})


class RepairRolled(FlightsSet):
    kind = "repair"
    is_roll = True

    roll: Roll

    @classmethod
    def of(cls, side: Side, flight: Flight, roll: int, context: Context) -> Self:
        whole = Flight(number=flight.number, type=flight.type, box="refuel")
        return cls(
            side=side,
            roll=roll,
            flights=(whole if Repair(roll=roll).ask(context).answer.succeeded else flight,),
        )

    def outcome(self, state: State, context: Context) -> Outcome:
        if state.advanced_on.get(self.side) != state.turn:
            raise BadInput("", "advance the track first, so that the unit moves only one box (13.3)")
        numbers = listed(flight.number for flight in self.flights)
        return one_line(
            "13.3", f"{SIDES.labels[self.side]} air {numbers}: {Repair(roll=self.roll).ask(context).headline}"
        )

    def fold(self, state: State) -> State:
        rolls = {(state.turn, self.side, flight.number) for flight in self.flights}
        return super().fold(state).but(repair_rolls=state.repair_rolls | rolls)


class Sealed(Event):
    """A side seals a note, an airspace plan, or an air unit's order. A reveal will show `text`."""

    kind = "seal"

    side: Side
    text: Annotated[str, Field(min_length=1, max_length=LONGEST_PAPER)]
    order: Order | None = None
    plan: AirspacePlan | None = Field(None, exclude_if=not_)

    @classmethod
    def of_plan(cls, side: Side, plan: AirspacePlan) -> Self:
        if len(str(plan)) > LONGEST_PAPER:
            raise BadInput("", f"a plan must fit in {LONGEST_PAPER} characters, so remove an area")
        return cls(side=side, text=str(plan), plan=plan)

    def outcome(self, state: State, context: Context) -> Outcome:
        if len(state.papers) >= MOST_PAPERS:
            raise BadInput("", f"the limit is {MOST_PAPERS} orders and notes")
        if self.plan:
            self.plan.held(context.board, 1, context.board.grid.hexes[:1])  # refuses a bound off the map
        if self.order:
            self.order.ask(context)
            self._check_unit(self.order, state)
            self._check_load(self.order, state)
        return one_line("9.6", f"Sealed: a {SIDES.labels[self.side]} {self._paper(state).label}")

    def _check_unit(self, order: Order, state: State) -> None:
        flight = next((each for each in state.track(self.side) if each.number == order.unit), None)
        if flight is None or flight.box != "ready" or flight.half_flight:
            raise BadInput("", "only a whole unit in the Ready box can take a mission (5.3.3)")
        if flight.is_slow and order.mission == "AC":
            raise BadInput("", f"the {flight.type} is a slow aircraft, so it cannot fly air control (5.3.3)")

    def _check_load(self, order: Order, state: State) -> None:
        """Refuses a load that the side has none of, counting those that its other orders carry this turn."""
        carried = {
            paper.unit: paper.order.load
            for paper in state.papers
            if paper.order and (paper.side, paper.turn) == (self.side, state.turn)
        }
        others = [load for unit, load in carried.items() if unit != order.unit]
        if order.load == "standoff" and others.count("standoff") >= MOST_STANDOFF:
            raise BadInput("", f"only {MOST_STANDOFF} units a turn can carry standoff weapons (20.7.1)")
        weapon = WEAPONS.get(order.load)
        if weapon and [*map(WEAPONS.get, others)].count(weapon) >= state.weapons_left(self.side, weapon):
            stock = state.scenario.stock(self.side, weapon)
            has = f"{counted(stock, f'{weapon} weapon')}, with none left" if stock else f"no {weapon} weapons"
            raise BadInput("", f"this scenario gives {SIDES.labels[self.side]} {has} (16.1.2)")

    def _paper(self, state: State) -> Paper:
        return Paper(self.side, state.turn, self._unit, self.order, self.text, plan=self.plan)

    @property
    def _unit(self) -> int | None:
        return self.order.unit if self.order else None

    def fold(self, state: State) -> State:
        return _filed(state, self._paper(state))

    @property
    def secret_of(self) -> Side:
        return self.side

    def seals(self, state: State) -> Secret:
        return Secret(self.side, len(state.papers))

    def withheld(self) -> Event:
        return Withheld(side=self.side, unit=self._unit)


class Withheld(Event):
    """Stands for an order or a note in a copy of the game made without it. The order's unit still flies."""

    kind = "seal-withheld"

    side: Side
    unit: Designation | None = None

    def fold(self, state: State) -> State:
        return _filed(state, Paper(self.side, state.turn, self.unit))


class Revealed(Event):
    kind = "reveal"

    paper: Annotated[Whole, Field(ge=0, lt=MOST_PAPERS)]  # the paper's index among all that were sealed

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.paper >= len(state.papers):
            raise BadInput("", "there is no such order")
        paper = state.papers[self.paper]
        if paper.text is None:
            raise BadInput("", f"that {paper.label} was withheld from this copy of the game")
        return one_line("9.6", f"{SIDES.labels[paper.side]} reveals: {paper.text}")

    def fold(self, state: State) -> State:
        papers = list(state.papers)
        if self.paper < len(papers):
            papers[self.paper] = replace(papers[self.paper], is_revealed=True)
        return state.but(papers=Papers(papers))

    def reveals(self, state: State) -> list[Secret]:
        return [Secret(paper.side, self.paper) for paper in state.papers[self.paper : self.paper + 1]]
