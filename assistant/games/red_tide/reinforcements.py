"""Reinforcements (3.1) and amphibious landings (3.2)."""

from collections.abc import Collection

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.red_tide.counters import Unit
from assistant.games.red_tide.countries import WESTERN, closed_border
from assistant.games.red_tide.map_facts import is_sea
from assistant.games.red_tide.position import Position
from assistant.games.red_tide.sides import ENEMY, Side

LANDING_TURN = 2
LANDING_RANGE = 15


def _own_column(board: Board, side: Side) -> int:
    return board.grid.columns[side == "pact"]


def entry_hexes(board: Board, side: Side) -> list[Hex]:
    """The land hexes of its own edge, and for the Pact any Austrian hex on an edge."""
    grid = board.grid

    def admits(hex: Hex) -> bool:
        country = board.hexes[hex].country
        if (side, country) == ("pact", "austria") and len(grid.neighbours(hex)) < 6:
            return True
        # A NATO reinforcement is on its way in, like one already in the western countries.
        is_open = closed_border(side, min(WESTERN), country, ()) is None
        return grid.column(hex) == _own_column(board, side) and is_open and not is_sea(board, hex)

    return [hex for hex in grid.hexes if admits(hex)]


def is_due(unit: Unit, turn: int) -> bool:
    """One with no turn of arrival is waiting to be set up."""
    return (unit.counter.turn or 0) <= turn


def may_land(unit: Unit, turn: int) -> bool:
    """The Soviet naval brigade and the British marines, on turn 2 only."""
    counter = unit.counter
    is_amphibious = counter.kind == "marine" and counter.nation in ("soviet", "uk")
    return is_amphibious and counter.turn is not None and turn == LANDING_TURN


def landing_hexes(board: Board, side: Side, position: Position, violated: Collection[str]) -> list[Hex]:
    grid = board.grid
    return [
        hex
        for hex, facts in board.hexes.items()
        if "coastal" in facts.terrain
        and abs(grid.column(hex) - _own_column(board, side)) <= LANDING_RANGE
        and any(is_sea(board, each) for each in grid.neighbours(hex).values())
        and closed_border(side, min(WESTERN), facts.country, violated) is None
        and not position.land_units(hex, ENEMY[side])
    ]
