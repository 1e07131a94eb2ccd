"""The goals that a unit gains by moving: passing through a hex, or leaving the map (26 to 28)."""

from dataclasses import dataclass
from typing import Literal

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.tac_air.counters import Kind, Nation, UnitInPlay
from assistant.games.tac_air.movement.areas import Region
from assistant.games.tac_air.setting_up.places import EAST, NORTH, SOUTH, WEST
from assistant.games.tac_air.victory.scenarios import Scenario
from assistant.wargame.pact_and_nato import Side

_EDGES = NORTH | SOUTH | WEST | EAST


def is_edge(board: Board, hex: Hex) -> bool:
    """Whether the hex may be one of the printed map's edge hexes (4.7), which the text does not list."""
    return any(region.holds(board, hex) for region in (*_EDGES.regions, *_EDGES.perhaps))


@dataclass(frozen=True)
class Goal:
    way: Literal["through", "exit"]
    side: Side = "pact"
    kinds: tuple[Kind, ...] = ("armored", "infantry")
    nation: Nation | None = None  # if only one of the side's nations scores
    region: Region | None = None  # the part of the edge that scores; if None, the scenario's hexes do

    def is_at(self, hex: Hex, scenario: Scenario, board: Board) -> bool:
        return self.region.holds(board, hex) if self.region else hex in scenario.hexes

    def is_open_to(self, unit: UnitInPlay) -> bool | None:
        """Whether the unit would score, or None if that depends on a kind or nation that is not entered."""
        nation = unit.counter.nation
        if unit.side != self.side or unit.has_scored or unit.kind not in (*self.kinds, "ground"):
            return False
        if self.nation and nation not in (self.nation, None):
            return False
        return None if unit.kind == "ground" or (self.nation and not nation) else True


# By the scenario's number.
GOALS = {
    1: Goal("through", kinds=("armored", "infantry", "recon", "helicopter")),
    4: Goal("through"),
    5: Goal("through"),
    7: Goal("exit", "nato", nation="american"),
    8: Goal("exit"),
    10: Goal("exit"),
    11: Goal("exit", region=Region(south_of=32)),
    12: Goal("exit", region=Region(south_of=32, east_of="S", west_of="WW")),
}
