"""Where Red Tide's counters stand: the shared position, with leaders and air units."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex
from assistant.games.red_tide.map.counters import Aircraft, Unit
from assistant.games.red_tide.map.overlap import TWINS, airfield_twin, same_airfield
from assistant.wargame.counters import pieces
from assistant.wargame.counters.pieces import hexes_under
from assistant.wargame.pact_and_nato import Side


@dataclass(frozen=True)
class Position(pieces.Position[Unit]):
    """The land units and leaders, which stack, and the air units, which do not."""

    aircraft: Mapping[int, Aircraft] = field(default_factory=dict)

    @property
    def pieces(self) -> dict[int, Unit | Aircraft]:
        return {**self.units, **self.aircraft}

    def stack(self, hex: Hex | None, side: str | None = None) -> list[Unit]:
        """Returns the units in a hex, with any that stand in the same place on the other map."""
        here = super().stack(hex, side)
        if (twin := TWINS.get(hex or "")) in self.stacks:
            here += [unit.but(hex=hex) for unit in super().stack(twin, side)]
        return here

    def seen_on(self, grid: Grid) -> "Position":
        """Returns this position with every piece in the maps' overlap on its hex of this grid."""
        twins = (
            (piece, airfield_twin(piece.hex) if isinstance(piece, Aircraft) else TWINS.get(piece.hex))
            for piece in self.pieces.values()
            if piece.hex and piece.hex not in grid
        )
        moved = [piece.but(hex=twin) for piece, twin in twins if twin]
        return self.with_pieces(moved) if moved else self

    def land_units(self, hex: Hex, side: Side | None = None) -> list[Unit]:
        """Returns the stack in a hex, without its leaders."""
        return [unit for unit in self.stack(hex, side) if not unit.is_leader]

    def hexes_of(self, side: str, leaders: bool = False) -> tuple[Hex, ...]:
        """Returns the hexes with a side's land units and, with `leaders`, those with only its leaders."""
        if leaders:
            return hexes_under(unit for unit in self.units.values() if unit.side == side)
        return super().hexes_of(side)

    def air_unit(self, id: int) -> Aircraft:
        """Returns the air unit with this id, or raises `BadInput` if it is eliminated or taken out."""
        if id not in self.aircraft or self.aircraft[id].eliminated:
            raise BadInput("unit", "that air unit is no longer in the game")
        return self.aircraft[id]

    def based_in(self, hex: Hex, side: Side | None = None) -> list[Aircraft]:
        """Returns the air units based in a hex, on either map: all of them, or only one side's."""
        hexes = same_airfield(hex)
        return [each for each in self.aircraft.values() if each.hex in hexes and side in (None, each.side)]

    def bases_of(self, side: Side) -> tuple[Hex, ...]:
        """Returns the hexes in which a side has air units based."""
        return hexes_under(each for each in self.aircraft.values() if each.side == side)

    def with_pieces(self, changed: Sequence[Unit | Aircraft]) -> "Position":
        units, aircraft = self.units, self.aircraft  # shared with this position, unless one of them changes
        if land := {each.id: each for each in changed if isinstance(each, Unit)}:
            units = {**units, **land}
        if air := {each.id: each for each in changed if isinstance(each, Aircraft)}:
            aircraft = {**aircraft, **air}
        return Position(units, max([self.added, *land, *air]), aircraft)

    def keeping(self, wanted: Callable[[Unit | Aircraft], bool]) -> "Position":
        aircraft = {id: each for id, each in self.aircraft.items() if wanted(each)}
        return replace(super().keeping(wanted), aircraft=aircraft)
