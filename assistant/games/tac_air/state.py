"""What a saved game knows."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Self

from assistant.games.tac_air.air.air_movement import AIR_ROUNDS
from assistant.games.tac_air.air.orders import Order
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.options import Options
from assistant.games.tac_air.sides import SIDE_NAMES, Side
from assistant.games.tac_air.turn.replacements import Replaced
from assistant.games.tac_air.turn.sequence import (
    STEPS,
    Phase,
    Place,
    StepId,
    phase_of,
    side_of,
    step_name,
    steps_of,
)
from assistant.games.tac_air.turn.weather import Month, Sky
from assistant.games.tac_air.victory.points import Tally, Use
from assistant.games.tac_air.victory.scenarios import SCENARIOS, Count, Scenario
from assistant.wargame.game import GameState


@dataclass(frozen=True)
class Paper:
    """Something written in secret: an air unit's order, or a note in the players' own words."""

    side: Side
    turn: int
    unit: int | None  # None for a note
    order: Order | None = None
    text: str | None = None  # None if it is withheld
    is_revealed: bool = False

    @property
    def label(self) -> str:
        """All that the other side may know of it."""
        return f"order for air unit {self.unit}" if self.unit else "note"

    def seen_by(self, sides: Collection[str]) -> "Paper":
        return self if self.is_revealed or self.side in sides else self._withheld

    @cached_property
    def _withheld(self) -> "Paper":
        return Paper(self.side, self.turn, self.unit)


@dataclass(frozen=True)
class State(GameState):
    options: Options = field(default_factory=Options)
    scenario_number: int = 1
    place: Place = Place(1, "first_removal")  # noqa: RUF009
    month: Month | None = None
    skies: Mapping[int, Sky] = field(default_factory=dict)  # by turn
    first: Side = "pact"
    phase_firsts: Mapping[tuple[int, Phase], Side] = field(default_factory=dict)  # by turn and phase
    flights: Mapping[Side, tuple[Flight, ...]] = field(default_factory=dict)
    advanced_on: Mapping[Side, int] = field(default_factory=dict)  # the turn of each track's last advance
    papers: tuple[Paper, ...] = ()
    counts: Mapping[Count, int] = field(default_factory=dict)
    weapons_used: tuple[Use, ...] = ()
    returns: tuple[tuple[int, Side, Replaced], ...] = ()  # each with the turn on which it is due

    @property
    def phasing(self) -> Side | None:
        return self.side_in(self.place.step)

    @property
    def scenario(self) -> Scenario:
        return SCENARIOS[self.scenario_number]

    @property
    def turn(self) -> int:
        return self.place.turn

    @property
    def sky(self) -> Sky:
        return (self.options.time_and_weather and self.skies.get(self.turn)) or Sky()

    @property
    def tally(self) -> Tally:
        counts = {str(name): count for name, count in self.counts.items()}
        return Tally(scenario=self.scenario_number).but(weapons_used=self.weapons_used, **counts)

    def seen_by(self, sides: Collection[str]) -> Self:
        if all(side in sides for side in SIDE_NAMES):
            return self
        return replace(self, papers=tuple(paper.seen_by(sides) for paper in self.papers))

    def track(self, side: Side) -> tuple[Flight, ...]:
        return self.flights.get(side, ())

    def first_in(self, step: StepId) -> Side:
        return self.phase_firsts.get((self.turn, phase_of(step)), self.first)

    def side_in(self, step: StepId) -> Side | None:
        return side_of(step, self.first_in(step))

    def name_of(self, step: StepId) -> str:
        return step_name(step, self.first_in(step))

    def next_step(self) -> Place | None:
        """None at the end of the game."""
        turn, step, _ = self.place
        for each in steps_of(turn, self.options):
            if STEPS.index(each) > STEPS.index(step):
                return Place(turn, each)
        return self.start_of(turn + 1) if turn < self.scenario.turns else None

    def next_place(self) -> Place | None:
        """The next air round, or else the next step."""
        if self.place.step == "air" and self.place.air_round < AIR_ROUNDS and not self.sky.fog:
            return self.place._replace(air_round=self.place.air_round + 1)
        return self.next_step()

    def start_of(self, turn: int) -> Place:
        return Place(turn, steps_of(turn, self.options)[0])
