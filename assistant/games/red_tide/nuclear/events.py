"""The nuclear record: launches, the threshold, and detonations (15, 16)."""

from dataclasses import replace
from typing import Annotated, Any

from pydantic import Field

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.core.values import Flag, Whole
from assistant.core.words import capital, counted, listed
from assistant.games.red_tide.event import with_exodus_due, with_flight
from assistant.games.red_tide.map.overlap import same_place
from assistant.games.red_tide.nuclear.launches import (
    ALLOTMENT,
    Detonation,
    check_target,
    launch_warnings,
    markers_left,
)
from assistant.games.red_tide.nuclear.threshold import Armageddon
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.dutch import DUTCH_PENALTY
from assistant.games.red_tide.variants import variant_at
from assistant.wargame.game import Event, Outcome
from assistant.wargame.outcomes import one_line, told
from assistant.wargame.pact_and_nato import SIDES, Side

_FIRSTS: dict[Side, Fact] = {"pact": "pact_detonated_first", "nato": "nato_detonated_first"}


def _with_arsenal(state: State, side: Side, **changes: Any) -> State:
    return state.but(arsenals={**state.arsenals, side: replace(state.arsenals[side], **changes)})


class Launched(Event):
    kind = "launch"

    side: Side
    hexes: tuple[Hex, ...] = Field(min_length=1, max_length=ALLOTMENT)  # one for each marker

    def outcome(self, state: State, context: Context) -> Outcome:
        us, left = SIDES.names[self.side], markers_left(state, self.side)
        if len(self.hexes) > left:
            raise BadInput("target", f"{us} has {counted(left, 'marker')} left of its {ALLOTMENT} (15.1)")
        for hex in self.hexes:
            check_target(state, context, self.side, hex)
        steps = [
            Step("15.1", f"{counted(left - len(self.hexes), 'marker')} left"),
            Step("16.0", f"{capital(us)} rolls for the threshold after the last nuclear attack of this step"),
            Step(
                "15.2",
                f"It rolls to detonate them in {SIDES.names[SIDES.enemy[self.side]]}'s next strike step",
            ),
            *(Step(step.rule, f"Overruled: {step.text}") for step in launch_warnings(state, self.side)),
        ]
        markers = counted(len(self.hexes), "nuclear marker")
        return Outcome(
            headline=f"{capital(us)} launches {markers} at {listed(dict.fromkeys(self.hexes))}",
            lines=told(steps),
        )

    def fold(self, state: State) -> State:
        arsenal = state.arsenals[self.side]
        return _with_arsenal(
            state,
            self.side,
            markers_used=arsenal.markers_used + len(self.hexes),
            in_flight=(*arsenal.in_flight, *self.hexes),
            launched_on_turn=state.turn,
            threshold_due=True,
        )


class ThresholdRolled(Event):
    kind = "threshold"
    is_roll = True

    question: Armageddon
    caused: Flag

    def outcome(self, state: State, context: Context) -> Outcome:
        if not state.arsenals[self.question.side].threshold_due:
            raise BadInput("roll", "there is no roll in a step with no nuclear attack (16.0)")
        ruling = self.question.ask(context)
        headline = ruling.headline
        if self.question.roll is None and ruling.answer.armageddon in (0, 1):
            headline = f"No roll is needed: {self.question.fate(self.caused)}"
        return Outcome(headline=headline, lines=told(ruling.steps))

    def fold(self, state: State) -> State:
        state = _with_arsenal(state, self.question.side, threshold_due=False, subsumed=0)
        return state.but(over=True, armageddon=self.question.side) if self.caused else state


class MarkerRolled(Event):
    kind = "nuclear-marker"

    side: Side
    hex: Hex
    roll: Whole

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.hex not in state.arsenals[self.side].in_flight:
            raise BadInput("hex", f"{SIDES.names[self.side]} has no marker in {self.hex}")
        ruling = Detonation(side=self.side, roll=self.roll).ask(context)
        return one_line("15.2", f"The marker in {self.hex}. {ruling.headline}")

    def fold(self, state: State) -> State:
        hexes = state.arsenals[self.side].in_flight
        at = hexes.index(self.hex) if self.hex in hexes else len(hexes)
        return _with_arsenal(state, self.side, in_flight=hexes[:at] + hexes[at + 1 :])


class Detonated(Event):
    kind = "detonation"

    hex: Hex
    side: Side
    before_joining: Flag = False

    def outcome(self, state: State, context: Context) -> Outcome:
        if self.hex in state.clouds:
            raise BadInput("hex", f"{self.hex} is destroyed already (15.3)")
        board = variant_at(self.hex).board
        steps = [
            Step("15.3", f"{self.hex} is out of play with all in it, and its cloud has a zone of control")
        ]
        if self.fold(state).flight(board).exodus == "due" != state.flight(board).exodus:
            steps.append(Step("8.2", "The detonation starts the mass exodus"))
        if not (state.nuclear_detonation or self.before_joining or "pact_entered_netherlands" in state.facts):
            steps.append(Step("13.0", "The Dutch land units leave the map, or never arrive"))
        return Outcome(headline=f"A nuclear detonation in {self.hex}", lines=told(steps))

    def fold(self, state: State) -> State:
        if state.facts.isdisjoint(_FIRSTS.values()):
            state = state.but(facts=state.facts | {_FIRSTS[self.side]})
        place = state.both_maps(same_place(self.hex))
        for side, arsenal in state.arsenals.items():  # 15.0: the other markers in the hex are subsumed
            others = tuple(hex for hex in arsenal.in_flight if hex not in place)
            state = _with_arsenal(
                state,
                side,
                in_flight=others,
                detonations=arsenal.detonations + (side == self.side),
                subsumed=arsenal.subsumed + arsenal.threshold_due * (len(arsenal.in_flight) - len(others)),
            )
        owed = tuple(penalty for penalty in state.owed if penalty != DUTCH_PENALTY)
        state, board = state.but(clouds=(*state.clouds, *place), owed=owed), variant_at(self.hex).board
        return (
            with_flight(state, board, exodus="over") if self.before_joining else with_exodus_due(state, board)
        )


class ThresholdReached(Event):
    """A nuclear air strike has hit, so its side must roll for the threshold."""

    kind = "threshold-due"

    side: Side

    def outcome(self, state: State, context: Context) -> Outcome:
        us = SIDES.titles[self.side]
        return one_line("16.0", f"{us} rolls for the threshold after the last nuclear attack of this step")

    def fold(self, state: State) -> State:
        return _with_arsenal(state, self.side, threshold_due=True)


class ArsenalCorrected(Event):
    kind = "arsenal"

    side: Side
    markers_left: Annotated[Whole, Field(ge=0, le=ALLOTMENT)]
    detonations: Annotated[Whole, Field(ge=0, le=900)]

    def outcome(self, state: State, context: Context) -> Outcome:
        left, so_far = counted(self.markers_left, "marker"), counted(self.detonations, "detonation")
        return one_line("15.1", f"{SIDES.titles[self.side]} has {left} left and {so_far} so far")

    def fold(self, state: State) -> State:
        used = ALLOTMENT - self.markers_left
        return _with_arsenal(state, self.side, markers_used=used, detonations=self.detonations)
