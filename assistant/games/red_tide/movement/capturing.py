"""What a unit does to the hexes that it enters (6.1, 6.10, 12.6, 13.0, 14.9, 17.0)."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import Literal

from assistant.core.hexes import Hex
from assistant.core.ruling import Step
from assistant.games.red_tide.air.events import AirbaseCaptured, AircraftLost
from assistant.games.red_tide.compound import Compound
from assistant.games.red_tide.event import Said
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.map.countries import NEUTRALS
from assistant.games.red_tide.map.rhine import is_rhine
from assistant.games.red_tide.movement.events import (
    Fate,
    NeutralityChanged,
    ObjectiveEntered,
    UnitChanged,
    UnitsMoved,
)
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.state import Fact, State
from assistant.games.red_tide.turn.dutch import DUTCH_PENALTY
from assistant.games.red_tide.turn.events import FactChanged
from assistant.games.red_tide.variants import SOUTH, variant_at
from assistant.games.red_tide.victory.events import CityChanged, FactoryLost, PenaltyPaid, possible_changes
from assistant.games.red_tide.victory.victory_roll import OBJECTIVE_HEXES, OBJECTIVES
from assistant.wargame.outcomes import told
from assistant.wargame.pact_and_nato import SIDES, Side
from assistant.wargame.procedures.compound import Trail

How = Literal["move", "landing", "drop", "set-up", "retreat", "advance", "overrun"]


class Effects(Trail[State]):
    """Gathers the events of one action, with the state that they have led to so far."""

    def __init__(self, state: State, context: Context) -> None:
        super().__init__(state)
        self.context = context

    def compound(self, headline: str, working: Iterable[Step] = ()) -> Compound:
        return Compound(parts=tuple(self.events), headline=headline, working=told(working))

    def say(self, rule: str, text: str) -> None:
        self.add(Said(rule=rule, text=text))

    def set_fact(self, fact: Fact, holds: bool = True) -> None:
        if (fact in self.state.facts) == holds:
            return
        self.add(FactChanged(fact=fact, holds=holds))
        if fact == "pact_entered_netherlands" and holds:
            for unit in self.state.position.units.values():
                if unit.withdrawn:
                    self.change(unit, "recalled")
            while DUTCH_PENALTY in self.state.owed:
                self.add(PenaltyPaid(penalty=DUTCH_PENALTY))

    def move(self, units: Sequence[Unit], path: Sequence[Hex], how: How) -> None:
        side = units[0].side
        self.add(UnitsMoved(units=tuple(unit.id for unit in units), to=path[-1], how=how))
        has_land_unit = any(not unit.is_leader for unit in units)  # 12.5: a lone leader captures nothing
        for hex in path:
            if has_land_unit:
                self.capture(side, hex)
            elif variant_at(hex) is SOUTH:  # 13.1: there, any piece invades
                self.invade(side, hex)
        if side == "pact" and has_land_unit and how not in ("drop", "set-up"):
            # Units that advance together may come from different hexes.
            firsts = ((unit.hex, path[0]) for unit in units if unit.hex and not unit.is_leader)
            board = self.context.at(path[-1]).board
            if any(is_rhine(board, *step) for step in (*firsts, *pairwise(path))):
                self.set_fact("rhine_crossed")
        self._left([*(unit.hex for unit in units if unit.hex), *path])

    def change(self, unit: Unit, fate: Fate) -> None:
        self.add(UnitChanged(unit=unit.id, fate=fate))
        self._left([unit.hex] if unit.hex else [])

    def hit(self, unit: Unit) -> None:
        self.change(unit, "degraded" if unit.steps == 2 else "eliminated")

    def lose_aircraft(self, aircraft: Aircraft, rule: str) -> None:
        self.add(AircraftLost(counter=aircraft.counter, unit=aircraft.id, rule=rule))

    def lose_factory(self, letter: str, how: Literal["captured", "bombed", "nuked"]) -> None:
        """Adds the loss of a factory, or the capture of a bombed one that has still to score (17.0, 18.1)."""
        if letter not in self.state.factories or (how == "captured" and letter in self.state.bombed):
            lost = FactoryLost.of(letter, self.context, bombed=how == "bombed")
            self.add(lost.but(points=0) if how == "nuked" else lost)

    def dutch_land_units(self) -> list[Unit]:
        units = (unit for unit in self.state.position.units.values() if unit.counter.nation == "dutch")
        return [unit for unit in units if not (unit.is_leader or unit.eliminated or unit.withdrawn)]

    def invade(self, side: Side, hex: Hex) -> None:
        self.enter_country(side, self.context.at(hex).board.hexes[hex].country)

    def enter_country(self, side: Side, country: str | None) -> None:
        for neutral in NEUTRALS:
            if (side, country) == ("pact", neutral) and neutral not in self.state.violated:
                self.add(NeutralityChanged(country=neutral))
        if (side, country) == ("nato", "yugoslavia"):
            self.set_fact("nato_entered_yugoslavia")

    def capture(self, side: Side, hex: Hex) -> None:
        board = self.context.at(hex).board
        facts = board.hexes[hex]
        for leader in self.state.position.stack(hex, SIDES.enemy[side]):
            if leader.is_leader:
                self.change(leader, "eliminated")
        self.invade(side, hex)
        if (side, facts.country) == ("pact", "netherlands"):
            self.set_fact("pact_entered_netherlands")
        for record in self.state.cities_in(hex, self.context):
            if side in possible_changes(record, self.state):
                self.add(CityChanged(city=record.city, change=side))
        if facts.airfield and hex not in self.state.destroyed_airbases:
            self.take_airbase(side, hex)
        if facts.factory and side == "pact":
            self.lose_factory(facts.factory, "captured")
        is_objective = self.state.options.objectives_entered_last and hex in OBJECTIVE_HEXES
        if is_objective and (hex in self.state.entered_last) != (side == "pact"):
            self.add(ObjectiveEntered(hex=hex, side=side))

    def mark_city(self, change: CityChanged) -> None:
        """Adds a city's change of hands that no counter made, with its effect on a neutral and a factory."""
        self.add(change)
        if change.change == "pact" or change.change == "nato":
            self.enter_country(change.change, change.city.country)
        letter = self.context.at(change.city.hex).board.hexes[change.city.hex].factory
        if not letter or change.change != "pact":
            return
        if not change.before_joining:
            self.lose_factory(letter, "captured")
        elif letter not in self.state.factories:  # the tally has its points, and its penalty is past
            self.add(FactoryLost(letter=letter, points=0))
            if letter in self.state.owed:
                self.add(PenaltyPaid(penalty=letter))

    def take_airbase(self, side: Side, hex: Hex) -> None:
        board = self.context.at(hex).board
        holder = self.state.airbase_holder(hex, board)
        if holder == SIDES.enemy[side] or (holder is None and board.hexes[hex].country == "yugoslavia"):
            self.add(AirbaseCaptured(hex=hex, side=side))
        for aircraft in self.state.position.based_in(hex, SIDES.enemy[side]):
            self.lose_aircraft(aircraft, "14.9")

    def review_objectives(self, hexes: Sequence[Hex]) -> None:
        """Updates South's objectives: each must be occupied, a bridge at both ends, or else nuked (18.0).

        By an option, a hex that the Pact entered last is as good as occupied.
        """
        entered = self.state.entered_last if self.state.options.objectives_entered_last else ()
        for objective, (_, places) in OBJECTIVES.items():
            if any(hex in places for hex in hexes):
                occupied = all(
                    hex in entered or self.state.position.land_units(hex, "pact") for hex in places
                )
                self.set_fact(objective, occupied or any(hex in self.state.clouds for hex in places))

    def _left(self, hexes: Sequence[Hex]) -> None:
        """Adds the effects of leaving hexes, on whatever counts only while it is occupied."""
        self.review_objectives(hexes)
        for hex in dict.fromkeys(hexes):
            for record in self.state.cities_in(hex, self.context):
                is_empty = not self.state.position.land_units(hex, "pact")
                if is_empty and "vacated" in possible_changes(record, self.state):
                    self.add(CityChanged(city=record.city, change="vacated"))
