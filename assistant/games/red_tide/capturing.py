"""What a unit does to the hexes that it enters (6.1, 6.10, 12.6, 14.9, 17.0)."""

from collections.abc import Iterable, Sequence
from typing import Literal

from assistant.core.hexes import Hex
from assistant.games.game import Event
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import NEUTRALS
from assistant.games.red_tide.events.score import CityChanged, FactoryTaken, possible_changes
from assistant.games.red_tide.events.units import (
    AirbaseCaptured,
    Fate,
    NeutralityChanged,
    UnitChanged,
    UnitsMoved,
)
from assistant.games.red_tide.options import Table
from assistant.games.red_tide.sides import ENEMY, Side
from assistant.games.red_tide.state import State

How = Literal["move", "landing", "retreat", "advance", "overrun"]


class Effects:
    """Gathers the events of one action, with the state that they have led to so far."""

    def __init__(self, state: State, table: Table) -> None:
        self.state, self.table = state, table
        self.events: list[Event] = []

    def add(self, event: Event) -> None:
        self.events.append(event)
        self.state = event.fold(self.state)

    def move(self, units: Sequence[Unit], path: Sequence[Hex], how: How) -> None:
        side = units[0].side
        self.add(UnitsMoved(units=tuple(unit.id for unit in units), to=path[-1], how=how))
        if any(not unit.is_leader for unit in units):  # 12.5: a lone leader captures nothing
            for hex in path:
                self._capture(side, hex)
        self._vacate([*(unit.hex for unit in units if unit.hex), *path])

    def change(self, unit: Unit, fate: Fate) -> None:
        self.add(UnitChanged(unit=unit.id, fate=fate))
        self._vacate([unit.hex] if unit.hex else [])

    def hit(self, unit: Unit) -> None:
        self.change(unit, "degraded" if unit.steps == 2 else "eliminated")

    def _capture(self, side: Side, hex: Hex) -> None:
        board, facts = self.table.board, self.table.board.hexes[hex]
        for leader in self.state.position.stack(hex, ENEMY[side]):
            if leader.is_leader:
                self.change(leader, "eliminated")
        for country in NEUTRALS:
            if side == "pact" and facts.country == country and country not in self.state.violated:
                self.add(NeutralityChanged(country=country))
        for record in self.state.cities_in(hex, board):
            if side in possible_changes(record, self.state):
                self.add(CityChanged(city=record.city, change=side))
        if facts.airfield and self.state.airbase_holder(hex, board) != side:
            self.add(AirbaseCaptured(hex=hex, side=side))
        if facts.factory and side == "pact" and facts.factory.letter not in self.state.factories:
            self.add(FactoryTaken(factory=facts.factory))

    def _vacate(self, hexes: Iterable[Hex]) -> None:
        """Matters only to a table whose cities must stay occupied."""
        for hex in dict.fromkeys(hexes):
            for record in self.state.cities_in(hex, self.table.board):
                if "vacated" in possible_changes(record, self.state) and not self.state.position.land_units(
                    hex, "pact"
                ):
                    self.add(CityChanged(city=record.city, change="vacated"))
