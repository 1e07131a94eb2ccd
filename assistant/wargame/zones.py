"""Zones of control: the hexes around a unit, in which it hinders the enemy."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.hexes import Hex


@dataclass(frozen=True)
class ZoneOfControl:
    """The kind of zone that a game's units have."""

    rule: str
    ends_move: bool = True  # whether a unit must stop when it enters an enemy zone
    not_into: tuple[str, ...] = ()  # the terrain that a zone does not extend into
    not_across: tuple[str, ...] = ()  # the hexsides that it does not extend across

    def around(self, board: Board, hexes: Iterable[Hex]) -> frozenset[Hex]:
        """The hexes that lie in the zone of a unit in any of these hexes."""
        return _around(board, frozenset(hexes), self.not_into, self.not_across)

    def stops(self, board: Board, enemies: Iterable[Hex]) -> frozenset[Hex]:
        """The hexes in which the zones of these enemy units end a move."""
        return self.around(board, enemies) if self.ends_move else frozenset()


def adjacent(board: Board, hexes: Iterable[Hex]) -> set[Hex]:
    """Every hex that touches one of these, whatever its terrain."""
    return {near for hex in hexes for near in board.grid.neighbours(hex).values()}


@lru_cache(maxsize=16)
def _around(
    board: Board, hexes: frozenset[Hex], not_into: tuple[str, ...], not_across: tuple[str, ...]
) -> frozenset[Hex]:
    barred = set(not_into)
    return frozenset(
        near
        for hex in hexes
        for near in board.grid.neighbours(hex).values()
        if barred.isdisjoint(board.hexes[near].terrain)
        and not (not_across and board.hexside(hex, near).across in not_across)
    )
