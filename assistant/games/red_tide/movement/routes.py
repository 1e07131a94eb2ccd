"""The cheapest routes over the board. Every step is priced by costs.py, so the rule is written once."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.search import Edges, LazyEdges
from assistant.games.red_tide.map.countries import NEUTRALS, OUT_OF_PLAY, closed_border
from assistant.games.red_tide.map.facts import across, is_sea, land_neighbours, terrain_of
from assistant.games.red_tide.map.terrain import Across, Terrain, TerrainChart
from assistant.games.red_tide.movement.costs import PathHex, added_cost, obstacle
from assistant.wargame import reach
from assistant.wargame.pact_and_nato import Side


@dataclass(frozen=True)
class Mover:
    """All that decides the cost of a step, apart from the other pieces."""

    board: Board
    chart: TerrainChart
    side: Side
    airmobile: bool
    violated: frozenset[str]

    def may_cross(self, here: Hex, there: Hex) -> bool:
        countries = self.board.hexes[here].country, self.board.hexes[there].country
        return closed_border(self.side, *countries, self.violated) is None

    def step(self, here: Hex | None, there: Hex, jammed: bool) -> PathHex:
        """Describes one step. With no `here` it comes from off the map, by road if the hex has one (3.1)."""
        board = self.board
        if here is None:
            road = any(board.hexside(there, each).road for each in land_neighbours(board, there))
            return _path_hex(terrain_of(board, there), road, None, jammed)
        return _path_hex(
            terrain_of(board, there), board.hexside(here, there).road, across(board, here, there), jammed
        )

    def edges(self, spent: int, civilians: frozenset[Hex], here: Hex) -> list[tuple[Hex, int]]:
        """Gives the cost of each step out of a hex, except by red arrows, which only a first step can use."""
        return [
            (there, cost)
            for there in self.board.grid.neighbours(here).values()
            if across(self.board, here, there) != "red_arrow"
            and self.may_cross(here, there)
            and (cost := self.price(here, there, there in civilians, spent))
        ]

    def price(self, here: Hex | None, there: Hex, jammed: bool, spent: int) -> int | None:
        """Returns the half points that the step adds, or None if it cannot be taken."""
        return _price(self.step(here, there, jammed), spent, self.airmobile, self.chart)


@lru_cache(maxsize=1024)
def _path_hex(terrain: tuple[Terrain, ...], road: bool, crossing: Across | None, jammed: bool) -> PathHex:
    return PathHex(terrain=terrain, road=road, across=crossing, civilians=jammed)


@lru_cache(maxsize=4096)
def _price(step: PathHex, spent: int, airmobile: bool, chart: TerrainChart) -> int | None:
    return None if obstacle(step, airmobile, chart) else added_cost(step, spent, airmobile, chart)


@lru_cache(maxsize=32)
def _edges(mover: Mover, civilians: frozenset[Hex]) -> Sequence[Edges]:
    """Returns two tables of step costs: for a unit that has spent whole points, and with a half over."""
    if not civilians:
        return [LazyEdges(partial(mover.edges, spent, civilians)) for spent in (0, 1)]
    beside = {each for hex in civilians for each in mover.board.grid.neighbours(hex).values()}
    open_roads = _edges(mover, frozenset())

    def find(spent: int, here: Hex) -> Sequence[tuple[Hex, int]]:
        return mover.edges(spent, civilians, here) if here in beside else open_roads[spent][here]

    return [LazyEdges(partial(find, spent)) for spent in (0, 1)]


class Routes(reach.Routes):
    """The shared search, with red arrows (6.5). `spent` is in half points, before the last rounding."""

    def __init__(
        self,
        mover: Mover,
        starts: Mapping[Hex, int],
        allowance: int,
        stops: frozenset[Hex],
        closed: frozenset[Hex],
        civilians: frozenset[Hex],
    ) -> None:
        super().__init__(mover.board.grid, starts, 2 * allowance, _edges(mover, civilians), stops, closed)
        self._mover = mover
        self._by_arrow: dict[Hex, Hex] = {}
        for origin in self._origins if allowance else ():
            for there in mover.board.grid.neighbours(origin).values():
                unreached = there not in self.spent and there not in closed
                if (
                    unreached
                    and across(mover.board, origin, there) == "red_arrow"
                    and not is_sea(mover.board, there)
                    and mover.may_cross(origin, there)
                ):
                    self.spent[there], self._by_arrow[there] = 2 * allowance, origin

    def _best_way_into(self, hex: Hex) -> Hex:
        """Among equally cheap routes, chooses one that avoids neutral countries and detours."""
        hexes = self._mover.board.hexes
        return self._by_arrow.get(hex) or min(
            self._ways_into(hex), key=lambda each: (hexes[each].country in _SENSITIVE, self.spent[each])
        )


_SENSITIVE = {*NEUTRALS, *OUT_OF_PLAY}
