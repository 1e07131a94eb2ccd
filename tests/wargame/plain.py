"""A small board and some counters, for a game that has no rules of its own."""

from assistant.boards.board import Board, HexFacts
from assistant.core.hexes import Grid
from assistant.wargame.counters.pieces import Face, PlainCounter
from assistant.wargame.game import Context, Options

GRID = Grid("column_row", (1, 6), (1, 6), "odd")
GUARDS = PlainCounter(
    side="red",
    name="Guards",
    front=Face(attack=6, defense=4, movement=3),
    back=Face(attack=3, defense=2, movement=3),
)
MILITIA = PlainCounter(side="blue", name="Militia", front=Face(attack=1, defense=2, movement=2))


def context_with(**terrain):
    """A context whose board is clear except as given, such as `woods=["0202"]`."""
    hexes = {
        hex: HexFacts(terrain=tuple(name for name, where in terrain.items() if hex in where) or ("clear",))
        for hex in GRID.hexes
    }
    return Context({"plain": Board("plain", "Plain", False, (), GRID, hexes, {}, ())}, Options())
