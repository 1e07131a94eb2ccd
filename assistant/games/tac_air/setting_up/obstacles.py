"""The board as a side's units find it, with the minefields and obstructions that are marked."""

from dataclasses import replace
from functools import lru_cache

from assistant.boards.board import Board
from assistant.core.hexes import Hex
from assistant.core.ruling import Note
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.set_up import Marker
from assistant.games.tac_air.state import State
from assistant.wargame.pact_and_nato import SIDES, Side


def with_obstacles(context: Context, state: State, side: Side | None) -> Context:
    """Returns the context for a side's move, which its own minefields do not hinder (18.2.1, 18.3)."""
    markers = tuple(
        each
        for each in state.checklist.markers
        if each.obstacle == "obstruction" or (each.obstacle == "minefield" and each.side != side)
    )
    board = context.board
    return replace(context, boards={board.id: _marked(board, markers)}) if markers else context


def for_a_move_from(start: Hex, context: Context, state: State) -> tuple[Context, tuple[Note, ...]]:
    """Returns the context for the move of the unit in a hex, or if it is empty, of the phasing side.

    Where the game has minefields and no such unit, a note says whose were counted.
    """
    if stack := state.position.stack(start):
        return with_obstacles(context, state, stack[0].side), ()
    side = state.phasing
    text = (
        f"The unit is taken to be {SIDES[side]}'s, so only its enemy's marked minefields count."
        if side
        else "The unit's side is not known, so every marked minefield counts."
    )
    is_mined = any(each.obstacle == "minefield" for each in state.checklist.markers)
    return with_obstacles(context, state, side), (Note("18.2.1", text),) * is_mined


@lru_cache(maxsize=4)
def _marked(board: Board, markers: tuple[Marker, ...]) -> Board:
    hexes = dict(board.hexes)
    for _, obstacle, (hex,) in markers:
        if hex in hexes:
            hexes[hex] = hexes[hex].but(terrain=(*hexes[hex].terrain, obstacle))
    return replace(board, hexes=hexes)
