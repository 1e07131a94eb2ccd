"""The East German border (1.1), which the owner traces, since the rulebook's text does not give it."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from assistant.boards.board import Board
from assistant.boards.corrections import HexCorrection
from assistant.boards.tracing import hexes_between
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex

EAST, WEST = "east_germany", "west_germany"
IN_THE_WEST = "Q15"  # Dreischseckigdorff, which NATO holds as the Basic Game begins (2.3)


@lru_cache(maxsize=4)
def east_germany(board: Board) -> frozenset[Hex]:
    """Returns East Germany's hexes, of which there are none until the border is traced."""
    return frozenset(hex for hex, facts in board.hexes.items() if facts.country == EAST)


def along_the_border(board: Board) -> set[Hex]:
    """Returns the hexes outside East Germany that have a border hexside."""
    east = east_germany(board)
    return {other for hex in east for other in board.grid.neighbours(hex).values()} - east


def line_through(grid: Grid, bends: Sequence[Hex]) -> list[Hex]:
    """Returns the unbroken line of hexes that runs from each bend to the next."""
    return [*bends[:1], *(hex for pair in pairwise(bends) for hex in hexes_between(grid, *pair)[1:])]


def traced(board: Board, bends: Sequence[Hex]) -> list[HexCorrection]:
    """Returns the corrections that add to East Germany a line of its hexes and all that lies behind it."""
    grid = board.grid
    line = set(line_through(grid, bends))
    if not bends[1:]:
        raise BadInput("", "tap both ends of the border, and each bend between them")
    for end in (bends[0], bends[-1]):
        if grid.column(end) == 2:  # the printed map's west edge is row B
            line.add(f"A{grid.row(end)}")
        elif len(grid.neighbours(end)) == 6:
            raise BadInput("", f"the line must begin and end at an edge of the map, and {end} is not at one")
    if IN_THE_WEST in line or IN_THE_WEST not in grid:
        raise BadInput("", f"the line must leave {IN_THE_WEST} in West Germany")
    west, frontier = {IN_THE_WEST}, [IN_THE_WEST]
    while frontier:
        found = set(grid.neighbours(frontier.pop()).values()) - west - line
        west |= found
        frontier += found
    return [
        HexCorrection(hex=hex, country=WEST if hex in west else EAST)
        for hex, facts in board.hexes.items()
        if (facts.country is None if hex in west else facts.country != EAST)
    ]


def erased(board: Board) -> list[HexCorrection]:
    """Returns the corrections that take the traced border away."""
    return [HexCorrection(hex=hex, country=WEST) for hex in sorted(east_germany(board))]
