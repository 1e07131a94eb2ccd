"""Which hexsides are the Rhine (16.1), on a board whose rivers the owner may have redrawn."""

from functools import cache

from assistant.boards.board import Board
from assistant.boards.file import shipped_board
from assistant.core.hexes import Hex

_RHINE = "Rhine"
_MAJOR = ("major_river", "bridge")
_FARTHEST = 3  # how many hexes a redrawn river may lie from its estimated course


def is_rhine(board: Board, one: Hex, other: Hex) -> bool:
    """Whether the hexside between two hexes is the Rhine.

    A river that the owner draws has no name, so it takes that of the shipped board's nearest major river.
    """
    side = board.hexside(one, other)
    if side.river == _RHINE or side.across not in _MAJOR:
        return side.river == _RHINE
    distance = board.grid.distance
    gaps = (
        (min(distance(one, a) + distance(other, b), distance(one, b) + distance(other, a)) / 2, river)
        for a, b, river in _major_rivers(board.id)
    )
    gap, river = min(gaps, key=lambda each: (each[0], each[1] != _RHINE))
    # A hexside that still has a tributary's name is the Rhine only at that river's mouth.
    return river == _RHINE and gap <= (1 if side.river else _FARTHEST)


@cache
def _major_rivers(board: str) -> list[tuple[Hex, Hex, str | None]]:
    """Returns each hexside of a major river on the shipped board, as its two hexes and the river's name."""
    sides = shipped_board(board).hexsides.items()
    return [(*key.partition("/")[::2], side.river) for key, side in sides if side.across in _MAJOR]
