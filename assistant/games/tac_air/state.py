"""The state of a saved game of Tac Air."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Self

from assistant.core.ruling import Ruling
from assistant.games.tac_air.air.airspace_plan import AirspacePlan
from assistant.games.tac_air.air.orders import Order
from assistant.games.tac_air.air.readiness import Flight
from assistant.games.tac_air.combat.nbc import Weapon
from assistant.games.tac_air.counters import Position
from assistant.games.tac_air.options import Context, Options
from assistant.games.tac_air.setting_up.set_up import Checklist
from assistant.games.tac_air.turn.replacements import Replaced
from assistant.games.tac_air.turn.sequence import SEQUENCE, Phase, StepId, phase_of
from assistant.games.tac_air.turn.weather import Month, Sky
from assistant.games.tac_air.victory.points import Tally, Use
from assistant.games.tac_air.victory.scenarios import BASIC_SCENARIO, PRACTICE, SCENARIOS, Count, Scenario
from assistant.wargame.game import GameState
from assistant.wargame.pact_and_nato import SIDES, Side


@dataclass(frozen=True)
class Paper:
    """Something written in secret: an air unit's order, or a note in the players' own words."""

    side: Side
    turn: int
    unit: int | None  # None for a note
    order: Order | None = None
    text: str | None = None  # None if it is withheld
    is_revealed: bool = False
    plan: AirspacePlan | None = None  # the other side knows such a paper only as a note

    @property
    def label(self) -> str:
        """The words for this paper that the other side may see."""
        return f"order for air unit {self.unit}" if self.unit else "note"

    def seen_by(self, sides: Collection[str]) -> "Paper":
        return self if self.is_revealed or self.side in sides else self._withheld

    @cached_property
    def _withheld(self) -> "Paper":
        return Paper(self.side, self.turn, self.unit)


class Papers(tuple[Paper, ...]):
    """A game's papers. Thousands of states share them, so what each seat sees is worked out once."""

    @cached_property
    def _seen(self) -> dict[frozenset[str], "Papers"]:
        return {}

    def seen_by(self, sides: frozenset[str]) -> "Papers":
        if sides not in self._seen:
            self._seen[sides] = Papers([paper.seen_by(sides) for paper in self])
        return self._seen[sides]


@dataclass(frozen=True)
class State(GameState):
    sequence = SEQUENCE

    options: Options = field(default_factory=Options)
    scenario_number: int = 1
    step: StepId = "first_removal"  # type: ignore[assignment]
    air_round: int = 1
    position: Position = field(default_factory=Position)
    checklist: Checklist = field(default_factory=Checklist)
    fought: Mapping[int, tuple[int, str]] = field(default_factory=dict)  # by unit, its last combat's step
    surprise_rolled: bool = False  # in scenario 12 (28.3)
    month: Month | None = None
    skies: Mapping[int, Sky] = field(default_factory=dict)  # by turn
    first: Side = "pact"
    phase_firsts: Mapping[tuple[int, Phase], Side] = field(default_factory=dict)  # by turn and phase
    flights: Mapping[Side, tuple[Flight, ...]] = field(default_factory=dict)
    advanced_on: Mapping[Side, int] = field(default_factory=dict)  # the turn of each track's last advance
    repair_rolls: frozenset[tuple[int, Side, int]] = frozenset()  # each one's turn, side and air unit
    papers: Papers = field(default_factory=Papers)
    counts: Mapping[Count, int] = field(default_factory=dict)
    pact_town: frozenset[str] = frozenset()  # the town's hexes that a Pact counter entered last (2.3)
    weapons_used: tuple[Use, ...] = ()
    returns: tuple[tuple[int, Side, Replaced], ...] = ()  # lost units, by the turn of their return
    reformed_on: tuple[int, ...] = ()  # the turn on which each Pact regiment was reformed (28.3.5)

    @property
    def round(self) -> int:
        return self.air_round

    @property
    def scenario(self) -> Scenario:
        return PRACTICE if self.practice else SCENARIOS[self.scenario_number]

    @property
    def sky(self) -> Sky:
        return (self.options.time_and_weather and self.skies.get(self.turn)) or Sky()

    @property
    def bars_strategic_movement(self) -> bool:
        """Whether this is one of scenario 3's first two turns (26.3.5)."""
        return self.scenario_number == 3 and self.turn <= 2

    @property
    def tally(self) -> Tally:
        counts = {str(name): count for name, count in self.counts.items()}
        return Tally(scenario=self.scenario_number).but(weapons_used=self.weapons_used, **counts)

    def seen_by(self, sides: Collection[str]) -> Self:
        if all(side in sides for side in SIDES):
            return self
        return self.but(papers=self.papers.seen_by(frozenset(sides)))

    def with_town_entered(self, side: Side, hexes: Collection[str]) -> Self:
        """This state with the Basic Game's score, after a side's counter has entered these hexes (2.3)."""
        town = self.scenario.hexes
        if self.scenario_number != BASIC_SCENARIO or not (entered := {*town}.intersection(hexes)):
            return self
        held = self.pact_town | entered if side == "pact" else self.pact_town - entered
        count = self.counts.get("pact_goals", 0) + len(held) - len(self.pact_town)
        return self.but(pact_town=held, counts={**self.counts, "pact_goals": max(0, min(len(town), count))})

    def track(self, side: Side) -> tuple[Flight, ...]:
        return self.flights.get(side, ())

    def airspace_plan(self, side: Side, reader: str | None) -> AirspacePlan | None:
        """Returns the side's latest plan of this turn, if it is revealed or the reader is that side."""
        for paper in reversed(self.papers):
            if (
                paper.turn == self.turn
                and paper.side == side
                and paper.plan
                and (paper.is_revealed or reader == side)
            ):
                return paper.plan
        return None

    def weapons_left(self, side: Side, weapon: Weapon) -> int:
        """Returns how many of the scenario's nuclear or chemical weapons the side has not used yet."""
        return self.scenario.stock(side, weapon) - self.weapons_used.count(Use(side=side, weapon=weapon))

    def first_in(self, step: StepId) -> Side:
        return self.phase_firsts.get((self.turn, phase_of(step)), self.first)

    def standing(self, context: Context) -> Ruling[Any]:
        return self.tally.ask(context)

    @property
    def is_decided(self) -> bool:
        """Whether the score is final, which it is from the last step of the last turn (8.2)."""
        return self.over or SEQUENCE.next(self) is None
