"""The combined game's two maps as one, so that a computer player can plan over both (South's 2.1)."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property, lru_cache

from assistant.core.hexes import Direction, Grid, Hex
from assistant.games.red_tide.map.counters import Piece
from assistant.games.red_tide.map.overlap import TWINS
from assistant.games.red_tide.options import Context
from assistant.games.red_tide.variants import SOUTH, WEST

_CORNER = "0694"  # West's hex at the north-west corner of the overlap


@dataclass(frozen=True, kw_only=True)
class _Joined(Grid):
    """West's grid with South's laid below it. Distances run across both, but a neighbour is on one map."""

    west: Grid
    south: Grid

    @cached_property
    def _places(self) -> dict[Hex, tuple[int, int]]:
        here, there = self.west._places[_CORNER], self.south._places[TWINS[_CORNER]]
        east, down = here[0] - there[0], here[1] - there[1]
        moved = {hex: (column + east, south + down) for hex, (column, south) in self.south._places.items()}
        return self.west._places | moved

    def neighbours(self, hex: Hex) -> Mapping[Direction, Hex]:
        return (self.west if hex in self.west else self.south).neighbours(hex)


@lru_cache(maxsize=1)
def _joined(west: Grid, south: Grid) -> Grid:
    return _Joined(west.numbering, west.columns, west.rows, west.raised, west=west, south=south)


def whole_grid(context: Context) -> Grid:
    boards = context.boards
    return (
        _joined(boards[WEST.board].grid, boards[SOUTH.board].grid) if len(boards) > 1 else context.board.grid
    )


def each_map(context: Context) -> list[Context]:
    return [context if id == context.board.id else context.on(id) for id in context.boards]


def map_of(context: Context, piece: Piece) -> Context:
    """Returns the context with a piece's map in view.

    No counter says which map it enters by. In the combined game, one that waits is taken to be South's if it
    is Italian or Hungarian, names an edge or has a variable arrival, and otherwise West's.
    """
    counter = piece.counter
    if piece.hex or len(context.boards) == 1:
        return context.at(piece.hex)
    is_southern = (
        counter.variable or counter.nation in ("italian", "hungarian") or getattr(counter, "edge", None)
    )
    return context.on((SOUTH if is_southern else WEST).board)
