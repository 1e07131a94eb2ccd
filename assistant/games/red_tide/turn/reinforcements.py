"""Where reinforcements enter (3.1), and amphibious landings (3.2)."""

from collections.abc import Collection

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.counters import Edge, Unit
from assistant.games.red_tide.map.countries import WESTERN, closed_border
from assistant.games.red_tide.map.facts import is_sea
from assistant.games.red_tide.map.position import Position
from assistant.games.red_tide.variants import SOUTH, variant_of
from assistant.wargame.pact_and_nato import SIDES, Side

LANDING_TURN = 2
LANDING_RANGE = 15
_ITALY_BEGINS = "2009"  # South's NATO units enter south of it
_SOUTH_EDGE = ("2219", "3519")


def _own_column(board: Board, side: Side) -> int:
    return board.grid.columns[side == "pact"]


def entry_hexes(board: Board, side: Side, edge: Edge | None = None) -> list[Hex]:
    grid = board.grid
    rim = [hex for hex in grid.hexes if len(grid.neighbours(hex)) < 6 and not is_sea(board, hex)]
    if variant_of(board) is SOUTH:
        return [hex for hex in rim if _admits_in_south(board, side, edge, hex)]
    return [hex for hex in rim if _admits_in_west(board, side, hex)]


def _admits_in_west(board: Board, side: Side, hex: Hex) -> bool:
    """Whether a reinforcement may enter here: its side's own edge, or for the Pact an Austrian edge hex."""
    country = board.hexes[hex].country
    # A NATO reinforcement is on its way in, like one already in the western countries.
    is_open = closed_border(side, min(WESTERN), country, ()) is None
    return (side, country) == ("pact", "austria") or (
        board.grid.column(hex) == _own_column(board, side) and is_open
    )


def _admits_in_south(board: Board, side: Side, edge: Edge | None, hex: Hex) -> bool:
    grid, country = board.grid, board.hexes[hex].country
    if country != ("hungary" if side == "pact" else "italy"):
        return False
    is_south = grid.row(hex) == grid.rows[1]
    if side == "pact":
        return is_south or edge != "S"
    is_west = grid.column(hex) == grid.columns[0] and hex > _ITALY_BEGINS
    return (is_west and edge != "S") or (is_south and _SOUTH_EDGE[0] <= hex <= _SOUTH_EDGE[1] and edge != "W")


def may_land(unit: Unit, board: Board, turn: int) -> bool:
    """Whether the unit may land from the sea: West's two brigades on turn 2, or South's marines."""
    counter = unit.counter
    is_spetsnaz = (counter.nation, counter.kind) == ("soviet", "special_forces")
    if not (counter.kind == "marine" or is_spetsnaz) or unit.is_in_play or unit.eliminated:
        return False
    if variant_of(board) is SOUTH:
        return not is_spetsnaz and counter.variable and unit.is_due(turn)
    return counter.nation in ("soviet", "uk") and counter.turn is not None and turn == LANDING_TURN


def landing_hexes(board: Board, side: Side, position: Position, violated: Collection[str]) -> list[Hex]:
    grid = board.grid

    def in_range(hex: Hex) -> bool:
        by_the_sea = any(is_sea(board, each) for each in grid.neighbours(hex).values())
        return by_the_sea and abs(grid.column(hex) - _own_column(board, side)) <= LANDING_RANGE

    return [
        hex
        for hex, facts in board.hexes.items()
        if "coastal" in facts.terrain
        and (variant_of(board) is SOUTH or in_range(hex))
        and closed_border(side, min(WESTERN), facts.country, violated) is None
        and not position.land_units(hex, SIDES.enemy[side])
    ]
