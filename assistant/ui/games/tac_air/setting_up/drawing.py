"""Draws the counters, with the East German border and the obstacles that are marked."""

from functools import lru_cache
from statistics import fmean

from assistant.boards.board import Board
from assistant.core.hexes import Grid
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.border import east_germany
from assistant.games.tac_air.setting_up.set_up import Marker
from assistant.games.tac_air.state import State
from assistant.ui.map import svg
from assistant.ui.map.drawing.counters import CounterDrawer, counters_picture


@lru_cache(maxsize=2)
def _border(board: Board) -> str:
    grid, east = board.grid, east_germany(board)
    pairs = ((hex, other) for hex in sorted(east) for other in grid.neighbours(hex).values())
    data = "".join(svg.hexside(grid, *pair) for pair in pairs if pair[1] not in east)
    return f'<path d="{data}" stroke="#5b6168" stroke-width="9" stroke-linecap="round"/>' if data else ""


def _marker(grid: Grid, marker: Marker) -> str:
    """Draws a blown bridge on its hexside, and any other obstacle at the side of its hex."""
    x, y = (round(fmean(axis)) for axis in zip(*(svg.centre(grid, hex) for hex in marker.hexes), strict=True))
    x += {"bridge": 0, "minefield": -42, "obstruction": 42}[marker.obstacle]
    sign = "✱" if marker.obstacle == "minefield" else "✕"
    return (
        f'<circle cx="{x}" cy="{y}" r="15" fill="#ffdf4f" stroke="#20262b" stroke-width="3"/>'
        f'<text x="{x}" y="{y + 8}" font-size="22" text-anchor="middle" fill="#20262b">{sign}</text>'
    )


def draw_pieces(state: State, context: Context, draw: CounterDrawer) -> str:
    grid = context.board.grid
    markers = (each for each in state.checklist.markers if all(hex in grid for hex in each.hexes))
    return counters_picture(
        grid, state.position, draw, [_border(context.board), *(_marker(grid, each) for each in markers)]
    )
