"""Where the counters stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.sides import Side

MOST_COUNTERS = 2000


@dataclass(frozen=True)
class Position:
    units: Mapping[int, Unit] = field(default_factory=dict)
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

    def with_units(self, changed: Iterable[Unit]) -> "Position":
        units = {**self.units, **{unit.id: unit for unit in changed}}
        return Position(units, max(self.added, *units, 0))

    def without(self, id: int) -> "Position":
        return Position({each: unit for each, unit in self.units.items() if each != id}, self.added)
