"""Where the counters stand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.sides import Side

MOST_COUNTERS = 2000


@dataclass(frozen=True)
class Position:
    units: Mapping[int, Unit] = field(default_factory=dict)
    aircraft: Mapping[int, Aircraft] = field(default_factory=dict)
    added: int = 0  # ids are never used twice

    @cached_property
    def stacks(self) -> dict[Hex, tuple[Unit, ...]]:
        stacks: dict[Hex, tuple[Unit, ...]] = {}
        for unit in self.units.values():
            if unit.hex:
                stacks[unit.hex] = (*stacks.get(unit.hex, ()), unit)
        return stacks

    def unit(self, id: int) -> Unit:
        if id not in self.units:
            raise BadInput("unit", "that counter is no longer in the game")
        return self.units[id]

    def stack(self, hex: Hex | None, side: Side | None = None) -> list[Unit]:
        """With its leaders."""
        return [unit for unit in self.stacks.get(hex or "", ()) if side in (None, unit.side)]

    def land_units(self, hex: Hex, side: Side | None = None) -> list[Unit]:
        return [unit for unit in self.stack(hex, side) if not unit.is_leader]

    def hexes_of(self, side: Side, leaders: bool = False) -> tuple[Hex, ...]:
        """Those with its land units, and with `leaders`, those with a lone leader too."""
        held = (
            unit.hex for unit in self.units.values() if unit.side == side and (leaders or not unit.is_leader)
        )
        return tuple(hex for hex in dict.fromkeys(held) if hex)

    @property
    def waiting(self) -> list[Unit]:
        return [unit for unit in self.units.values() if not (unit.hex or unit.eliminated)]

    def air_unit(self, id: int) -> Aircraft:
        if id not in self.aircraft or self.aircraft[id].eliminated:
            raise BadInput("unit", "that air unit is no longer in the game")
        return self.aircraft[id]

    def based_in(self, hex: Hex, side: Side | None = None) -> list[Aircraft]:
        return [each for each in self.aircraft.values() if each.hex == hex and side in (None, each.side)]

    def bases_of(self, side: Side) -> tuple[Hex, ...]:
        return tuple(
            dict.fromkeys(each.hex for each in self.aircraft.values() if each.hex and each.side == side)
        )

    @property
    def pieces(self) -> dict[int, Unit | Aircraft]:
        return {**self.units, **self.aircraft}

    def with_pieces(self, changed: Sequence[Unit | Aircraft]) -> "Position":
        units, aircraft = self.units, self.aircraft  # shared with this position, unless one of them changes
        if land := {each.id: each for each in changed if isinstance(each, Unit)}:
            units = {**units, **land}
        if air := {each.id: each for each in changed if isinstance(each, Aircraft)}:
            aircraft = {**aircraft, **air}
        return Position(units, aircraft, max(self.added, *(each.id for each in changed), 0))

    def keeping(self, wanted: Callable[[Unit | Aircraft], bool]) -> "Position":
        units = {id: each for id, each in self.units.items() if wanted(each)}
        return replace(
            self, units=units, aircraft={id: each for id, each in self.aircraft.items() if wanted(each)}
        )
