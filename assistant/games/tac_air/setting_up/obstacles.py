"""The board as a side's units find it, with the minefields and obstructions that were marked at set-up."""

from dataclasses import replace
from functools import lru_cache

from assistant.boards.board import Board
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.set_up import Marker
from assistant.games.tac_air.state import State
from assistant.wargame.pact_and_nato import Side


def with_obstacles(context: Context, state: State, side: Side) -> Context:
    """Returns the context for a side's move, which its own minefields do not hinder (18.2.1, 18.3)."""
    markers = tuple(
        each
        for each in state.checklist.markers
        if each.obstacle == "obstruction" or (each.obstacle == "minefield" and each.side != side)
    )
    board = context.board
    return replace(context, boards={board.id: _marked(board, markers)}) if markers else context


@lru_cache(maxsize=4)
def _marked(board: Board, markers: tuple[Marker, ...]) -> Board:
    hexes = dict(board.hexes)
    for _, obstacle, (hex,) in markers:
        if hex in hexes:
            hexes[hex] = hexes[hex].but(terrain=(*hexes[hex].terrain, obstacle))
    return replace(board, hexes=hexes)
