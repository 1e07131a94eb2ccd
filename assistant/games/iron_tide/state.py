"""What a saved game remembers, and the questions that follow from it."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from assistant.core.hexes import Hex
from assistant.core.ruling import Ruling
from assistant.core.words import plain
from assistant.games.iron_tide.combat.regiments import Regiment, ShownChit, UnitChit
from assistant.games.iron_tide.counters import Position, UnitInPlay
from assistant.games.iron_tide.engineering.engineers import Work
from assistant.games.iron_tide.options import Context, IronTideOptions
from assistant.games.iron_tide.sides import Side
from assistant.games.iron_tide.supply.fuel import Fuel
from assistant.games.iron_tide.turn.dates import Scenario
from assistant.games.iron_tide.turn.record import recorded_air, recorded_clear
from assistant.games.iron_tide.turn.sequence import SEQUENCE, STAGES, Due, SidePhase
from assistant.games.iron_tide.victory.points import Exit, PracticeVictory, Prize, Victory
from assistant.wargame.game import Folded, GameState

Fate = Literal["allied", "captured", "destroyed"]
Mission = Literal["german", "allied", "resupply"]  # each side's combat support, and Allied resupply


class Depot(NamedTuple):
    fate: Fate = "allied"
    turn: int = 1  # the turn on which it met that fate


class Site(NamedTuple):
    side: Side
    work: Work
    phases: int
    turn: int  # the turn of the last phase of work


@dataclass(frozen=True)
class Today(Folded):
    """The part of the state that lasts for one turn."""

    clear: bool | None = None
    air: Mapping[Mission, int] = field(default_factory=dict)  # as the players gave them
    flown: tuple[Mission, ...] = ()
    replaced: tuple[Side, ...] = ()
    fuel_rolled: bool = False
    panzers_rolled: bool = False
    must_attack: frozenset[int] = frozenset()  # the units that attacks beside them have made targets (11.0)
    dropped_on: tuple[Hex, ...] = ()  # the hexes that have had their try at resupply by air
    worked: Mapping[int, str] = field(default_factory=dict)  # each engineer's site, by the unit's id (13.0)


@dataclass(frozen=True)
class State(GameState):
    sequence = SEQUENCE

    options: IronTideOptions = field(default_factory=IronTideOptions)
    scenario: Scenario = "10-turn"
    turns: Mapping[int, Today] = field(default_factory=dict)
    depots: Mapping[str, Depot] = field(default_factory=dict)
    drawn: tuple[int, ...] = ()  # the chits on the map, by their rows in the owner's chart
    regiments: Mapping[Side, Mapping[str, Regiment]] = field(default_factory=dict)  # secret; by name
    chits: Mapping[Side, Mapping[int, UnitChit]] = field(default_factory=dict)  # secret; by the unit's id
    revealed: Mapping[tuple[Side, str], ShownChit] = field(default_factory=dict)  # for the battle in hand
    sites: Mapping[str, Site] = field(default_factory=dict)
    german_bridges: int = 0
    german_crossings: frozenset[str] = frozenset()  # the sites on the map where they finished one
    last_mechanized: int | None = None
    meuse_crossed: bool = False
    parachute_rolled: bool = False
    panzers: tuple[str, ...] = ()  # released from the German reserve
    places: tuple[Prize, ...] = ()
    exits: tuple[Exit, ...] = ()
    matched: frozenset[str] = frozenset()  # the names of the exits for which an Allied unit is withheld
    allied_losses: int = 0
    position: Position = field(default_factory=Position)
    entrenchments: frozenset[Hex] = frozenset()
    closed_exits: frozenset[Hex] = frozenset()  # the exit roads that German counters have left by (5.3)

    @property
    def stage(self) -> SidePhase:
        return STAGES[self.step - 1]

    @property
    def today(self) -> Today:
        return self.turns.get(self.turn) or Today()

    @property
    def holds_liege(self) -> bool:
        """Whether the Germans hold Liège, whose accent may have been misread from a short spreadsheet."""
        return any(re.fullmatch("li.ge", plain(place.name)) for place in self.places)

    @property
    def owed(self) -> tuple[Exit, ...]:
        """The German units that have left the map, and for which the Allies have yet to withhold one."""
        return tuple(unit for unit in self.exits if unit.name not in self.matched)

    def standing(self, context: Context) -> Ruling[Any]:
        return self.victory.ask(context)

    def regiments_of(self, side: Side) -> Mapping[str, Regiment]:
        return self.regiments.get(side, {})

    def replacements_taken(self, side: object) -> dict[str, Any]:
        """The fields of a side's replacement question that its earlier replacements settle."""
        return {"last_mechanized": self.last_mechanized, "point_used": side in self.today.replaced}

    def seen_by(self, sides: Collection[str]) -> Self:
        if self.practice:  # one learner plays both sides
            return self
        regiments = {side: kept for side, kept in self.regiments.items() if side in sides}
        chits = {side: kept for side, kept in self.chits.items() if side in sides}
        return replace(self, regiments=regiments, chits=chits)

    def chit_under(self, unit: UnitInPlay) -> UnitChit:
        """What is kept of a regiment's chit. It is empty for any other unit, and for a hidden side's."""
        kept = self.chits.get(unit.side, {}).get(unit.id) if unit.size == "regiment" else None
        return kept or UnitChit()

    def chit_strength(self, unit: UnitInPlay) -> int | None:
        """The strength on the side of a regiment's chit that is up, or None if it is not kept."""
        chit = self.chit_under(unit)
        return (chit.reduced if unit.reduced else chit.full) or None

    def without_chit(self, id: int) -> Self:
        chits = {
            side: {at: each for at, each in kept.items() if at != id} for side, kept in self.chits.items()
        }
        return self.but(chits=chits)

    def with_chit(self, unit: UnitInPlay, chit: UnitChit) -> Self:
        return self.but(chits={**self.chits, unit.side: {**self.chits.get(unit.side, {}), unit.id: chit}})

    def is_clear(self, context: Context) -> bool | None:
        return recorded_clear(context, self.turn) if self.today.clear is None else self.today.clear

    def air_points(self, mission: Mission, context: Context) -> int | None:
        """This turn's air points, or None if unknown. Undivided Allied points all fly combat support."""
        if mission in self.today.air:
            return self.today.air[mission]
        points = recorded_air(context, self.turn, "german" if mission == "german" else "allied")
        return 0 if mission == "resupply" and points is not None else points

    def air_left(self, mission: Mission, context: Context) -> int | None:
        points = self.air_points(mission, context)
        return None if points is None else max(0, points - self.today.flown.count(mission))

    @property
    def due(self) -> Due:
        return Due(
            turn=self.turn,
            step=self.step,
            scenario=self.scenario,
            clear=self.today.clear,
            meuse_crossed=self.meuse_crossed,
            holds_liege=self.holds_liege,
            captured_on=self.fuel.captured_on,
            owed=min(len(self.owed), 99),
        )

    @property
    def fuel(self) -> Fuel:
        depots = self.depots.values()
        return Fuel(
            turn=self.turn,
            captured_on=tuple(depot.turn for depot in depots if depot.fate == "captured"),
            destroyed=sum(depot.fate == "destroyed" for depot in depots),
        )

    def owes_fuel_roll(self, context: Context) -> bool:
        """Whether it is the German Supply Phase of a turn whose fuel shortage has still to be rolled."""
        is_unrolled = self.stage == ("german", "supply") and not self.today.fuel_rolled
        return is_unrolled and bool(self.fuel.ask(context).answer.rolls)

    @property
    def victory(self) -> Victory:
        return (PracticeVictory if self.practice else Victory)(
            scenario=self.scenario, places=self.places, exits=self.exits, allied_losses=self.allied_losses
        )
