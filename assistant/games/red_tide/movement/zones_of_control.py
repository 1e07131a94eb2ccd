"""Zones of control (9.0)."""

from collections.abc import Iterable
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.games.red_tide.map.facts import land_neighbours


def zones(board: Board, hexes: Iterable[Hex]) -> frozenset[Hex]:
    """The land hexes around these units or clouds. Nothing negates a zone."""
    return _zones(board, frozenset(hexes))


@lru_cache(maxsize=16)
def _zones(board: Board, hexes: frozenset[Hex]) -> frozenset[Hex]:
    return frozenset(neighbour for hex in hexes for neighbour in land_neighbours(board, hex))
