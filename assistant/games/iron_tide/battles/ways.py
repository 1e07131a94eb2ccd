"""The hexes that are open to a retreat (11.8) or an advance (11.9)."""

from collections.abc import Sequence

from assistant.core.hexes import Hex
from assistant.games.iron_tide.battles.declaration import Units, are_mixed, combat_units
from assistant.games.iron_tide.combat.results import Advance
from assistant.games.iron_tide.counters import UnitInPlay
from assistant.games.iron_tide.movement.on_the_map import ZONES
from assistant.games.iron_tide.movement.stacking import STACK
from assistant.games.iron_tide.movement.terrain import COLUMNS, GROUNDS, PROHIBITED, TERRAIN
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES
from assistant.games.iron_tide.state import State
from assistant.games.iron_tide.units import is_mechanized

_LEVEL = 0.01  # hex widths; a smaller step east is straight north or south


class Ways:
    """Where some units of one side, which move together, can go after a combat."""

    def __init__(self, state: State, context: Context, units: Units) -> None:
        self._state, self._context, self._units = state, context, units
        self._board, self._side = context.board, units[0].side
        self._enemies = {*state.position.enemy_hexes(self._side)}
        self.zones = ZONES.around(self._board, state.position.zone_hexes(SIDES.enemy[self._side]))

    def _open_from(self, here: Hex) -> list[Hex]:
        """Returns the neighbours that hold no enemy, and whose terrain none of the units is barred from."""
        chart = self._context.chart(TERRAIN)
        columns = {COLUMNS[is_mechanized(unit.counter.type)] for unit in self._units}
        barred = {
            ground
            for ground, row in GROUNDS.items()
            if any(chart.text(row, column) == PROHIBITED for column in columns)
        }
        return [
            there
            for there in self._board.grid.neighbours(here).values()
            if there not in self._enemies
            and (barred.isdisjoint(self._board.hexes[there].terrain) or self._board.hexside(here, there).road)
        ]

    def _others_in(self, hex: Hex) -> list[UnitInPlay]:
        ids = {unit.id for unit in self._units}
        return [unit for unit in combat_units(self._state, [hex]) if unit.id not in ids]

    def has_room(self, hex: Hex) -> bool:
        """Returns whether the units can end in the hex and be legally stacked (8.1, 17.3)."""
        stack = [*self._others_in(hex), *self._units]
        return len(stack) <= STACK and not are_mixed(stack, self._context)

    def _onward(self, start: Hex, here: Hex, left: int) -> list[Hex]:
        """Returns the next hexes of every retreat that goes `left` hexes further from its start."""
        grid = self._board.grid
        is_heavy = any(unit.counter.type in ("armor", "artillery") for unit in self._units)
        return [
            there
            for there in self._open_from(here)
            if grid.distance(start, there) > grid.distance(start, here)
            and not (is_heavy and self._board.hexside(here, there).across == "river")
            and (left == 1 or self._onward(start, there, left - 1))
        ]

    def retreats(self, start: Hex, here: Hex, left: int) -> list[Hex]:
        """Returns the next hexes that the priorities allow, for a retreat with `left` hexes to go."""
        grid = self._board.grid

        def rank(there: Hex) -> tuple[bool, ...]:
            east = grid.centre(there)[0] - grid.centre(here)[0]
            return (
                there in self.zones,
                bool(self._others_in(there)),
                left == 1 and not self.has_room(there),
                (east > _LEVEL) != (self._side == "german"),
            )

        ranks = {there: rank(there) for there in self._onward(start, here, left)}
        return sorted(there for there, each in ranks.items() if each == min(ranks.values()))

    def advances(self, emptied: Hex, most: int, path: Sequence[Hex] | None) -> dict[Hex, tuple[Hex, ...]]:
        """Returns the way to each hex in which one unit can end its advance through the emptied hex.

        `path` is the enemy's retreat from that hex, or None if the enemy there was eliminated.
        """
        (unit,) = self._units
        if not unit.hex or emptied not in self._open_from(unit.hex):
            return {}
        facts = {
            "type": unit.counter.type,
            "hexes": most,
            "across": self._board.hexside(unit.hex, emptied).across,
            "eliminated": path is None,
            "turn": self._state.turn,
            "formation": unit.counter.formation,
        }
        allowed = Advance.parse(facts).ask(self._context).answer
        ways: dict[Hex, tuple[Hex, ...]] = {emptied: (emptied,)} if allowed.hexes else {}
        for step in range(1, allowed.hexes):
            for here, way in [*ways.items()]:
                is_stopped = step > 1 and here in self.zones and not allowed.ignores_zones
                for there in () if len(way) != step or is_stopped else self._open_from(here):
                    is_dry = self._board.hexside(here, there).across in (None, "bridge")
                    if is_dry and (allowed.may_deviate or there in (path or ())[step - 1 : step]):
                        ways.setdefault(there, (*way, there))
        return {hex: way for hex, way in ways.items() if hex != unit.hex and self.has_room(hex)}
