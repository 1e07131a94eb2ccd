"""The course of a game: its start, its options, its steps and its end."""

from dataclasses import replace
from typing import Self

from pydantic import Field, model_validator

from assistant.boards.board import City, Points
from assistant.core.values import Flag
from assistant.core.words import listed, plain
from assistant.games.game import Event, Outcome
from assistant.games.red_tide import victory
from assistant.games.red_tide.events.base import scored, told
from assistant.games.red_tide.fleeing_civilians import Markers
from assistant.games.red_tide.options import Options, Table
from assistant.games.red_tide.sequence import (
    LAST_TURN,
    NatoOrder,
    StepNumber,
    TurnNumber,
    check_order,
    step_title,
)
from assistant.games.red_tide.state import CityRecord, State

ENDINGS = {
    "pact": "the Pact wins",
    "nato": "NATO wins",
    "draw": "it is a draw",
    None: "the missing city points will decide it",
}


class StepReached(Event):
    kind = "step"

    turn: TurnNumber = 1
    step: StepNumber = 1
    nato_order: NatoOrder | None = None

    @model_validator(mode="after")
    def _is_a_known_step(self) -> Self:
        check_order(self.step, self.nato_order)
        return self

    def outcome(self, state: State, table: Table) -> Outcome:
        return Outcome(headline=step_title(self.turn, self.step, self.nato_order))

    def fold(self, state: State) -> State:
        return replace(state, turn=self.turn, step=self.step, nato_order=self.nato_order, over=False)


class Started(StepReached):
    """A new game, or with a `tally`, one already under way."""

    kind = "start"

    options: Options = Field(default_factory=Options)
    marker_supply: Markers | None = None
    practice: Flag = False
    last_turn: TurnNumber = LAST_TURN
    tally: Points | None = None
    west_berlin_held: tuple[City, ...] = Field((), max_length=victory.WEST_BERLIN_HEXES)

    def outcome(self, state: State, table: Table) -> Outcome:
        held = len(self.west_berlin_held)
        entries = [victory.west_berlin_entry(held)]
        if self.tally is None:
            return Outcome(headline="The game begins", lines=scored(entries))
        entries.append(
            victory.entry("18.0", "Brought forward", self.tally - victory.west_berlin_points(held))
        )
        return Outcome(headline=f"Joined on turn {self.turn}, step {self.step}", lines=scored(entries))

    def fold(self, state: State) -> State:
        return replace(
            super().fold(state),
            points=0,  # the outcome's lines make up the opening tally
            options=self.options,
            marker_supply=self.marker_supply,
            practice=self.practice,
            last_turn=self.last_turn,
            joined=self.tally is not None,
            cities={
                plain(city.name): CityRecord(city, "pact", ever_occupied=True)
                for city in self.west_berlin_held
            },
        )


class OptionsChanged(Event):
    kind = "options"

    options: Options

    def outcome(self, state: State, table: Table) -> Outcome:
        changes = [
            f"{Options.model_fields[name].title}: {_shown(value)}"
            for name, value in self.options
            if value != getattr(state.options, name)
        ]
        entries = []
        for record in state.cities.values():
            city = record.scored
            if change := (city.points(self.options) or 0) - (city.points(state.options) or 0):
                entries.append(victory.entry("6.1", f"{city.name}, unoccupied, under the new option", change))
        return Outcome(headline=listed(changes) or "The options are unchanged", lines=scored(entries))

    def fold(self, state: State) -> State:
        return replace(state, options=self.options)


def _shown(value: object) -> str:
    return ("on" if value else "off") if isinstance(value, bool) else str(value)


class Ended(Event):
    kind = "end"

    def outcome(self, state: State, table: Table) -> Outcome:
        ruling = state.verdict(table)
        return Outcome(
            headline=f"The game is over: {ENDINGS[ruling.answer.leader]}", lines=told(ruling.steps)
        )

    def fold(self, state: State) -> State:
        return replace(state, over=True)
