"""One side's supply roads, and the way to them from every hex (12.1, 12.3)."""

from collections.abc import Collection, Set

from assistant.core.errors import BadInput
from assistant.core.hexes import Hex
from assistant.core.search import steps_from
from assistant.games.iron_tide import printed
from assistant.games.iron_tide.options import Context
from assistant.games.iron_tide.sides import SIDES, Side
from assistant.games.iron_tide.supply.lines import GERMANS_TRACE, SupplyCheck


class Network:
    """Searches the map once, for any number of units. Raises `BadInput` if no supply edge is painted.

    Args:
        friends: the hexes of the side's units, each of which is open even in an enemy zone (7.6).
        held: the hexes of enemy units.
        zones: the hexes in enemy zones of control.
        closed_exits: the edge hexes by which German units have left, which supply no Allied unit.
    """

    def __init__(
        self,
        context: Context,
        side: Side,
        turn: int,
        friends: Set[Hex],
        held: Set[Hex],
        zones: Set[Hex],
        closed_exits: Collection[Hex],
    ) -> None:
        self._board, self._side, self._turn, self._friends = context.board, side, turn, friends
        self._longest, self._near = printed.SUPPLY_PATH(context), printed.NEAR_A_FRIEND(context)
        self._blocked = held | (zones - friends)
        self._pockets: dict[Hex, bool] = {}
        edge = {hex for hex, facts in self._board.hexes.items() if f"{side}_edge" in facts.terrain}
        if not edge:
            raise BadInput(
                "", f"first paint the {SIDES.labels[side]} supply edge, with the Terrain tool (12.1)"
            )
        if side == "allied":
            edge -= set(closed_exits)
        self.crosses_a_ford = False
        self.sources = steps_from(sorted(edge - self._blocked), self._along_roads)
        self._away = steps_from(self.sources, self.around)

    def around(self, hex: Hex) -> list[Hex]:
        """The neighbours through which supply may be traced."""
        return [near for near in self._board.grid.neighbours(hex).values() if near not in self._blocked]

    def _along_roads(self, hex: Hex) -> list[Hex]:
        sides = {near: self._board.hexside(hex, near) for near in self.around(hex)}
        self.crosses_a_ford |= any(side.road and side.across == "ford" for side in sides.values())
        return [near for near, side in sides.items() if side.road and side.across != "river"]

    def _is_surrounded(self, hex: Hex) -> bool:
        """Whether the hex is cut off from every source, and is on the inside of the ring."""
        if hex in self._away:
            return False
        if hex not in self._pockets:
            pocket = steps_from([hex], self.around)
            self._pockets |= dict.fromkeys(pocket, 2 * len(pocket) < len(self._board.grid.hexes))
        return self._pockets[hex]

    def _is_supplied(self, hex: Hex) -> bool:
        needs_no_path = self._side == "german" and self._turn < GERMANS_TRACE and not self._is_surrounded(hex)
        return needs_no_path or self._away.get(hex, self._longest + 1) <= self._longest

    def question(self, hex: Hex, fuel_shortage: bool, von_der_heydte: bool) -> SupplyCheck:
        """The calculator's question for a unit in one of the friendly hexes."""
        grid, is_surrounded = self._board.grid, self._is_surrounded(hex)
        others = self._friends - {hex} if is_surrounded else ()  # they matter only then (12.3)
        near = (each for each in others if grid.distance(hex, each) <= self._near)
        distances = (grid.distance(hex, each) for each in near if self._is_supplied(each))
        return SupplyCheck(
            side=self._side,
            turn=self._turn,
            path=min(self._away[hex], 99) if hex in self._away else None,
            surrounded=is_surrounded,
            nearest_supplied_friend=min(distances, default=None),
            fuel_shortage=fuel_shortage,
            von_der_heydte=von_der_heydte,
        )

    def path(self, hex: Hex) -> tuple[Hex, ...]:
        """A shortest open path from the hex to a source, with both ends. It is empty if there is none."""
        away = self._away
        path = [hex] if hex in away else []
        while path and away[path[-1]]:
            path.append(min((near for near in self.around(path[-1]) if near in away), key=away.__getitem__))
        return tuple(path)
