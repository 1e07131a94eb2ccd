"""Draws the obstacles that were marked at set-up, with the counters."""

from statistics import fmean

from assistant.core.hexes import Grid
from assistant.games.tac_air.options import Context
from assistant.games.tac_air.setting_up.set_up import Marker
from assistant.games.tac_air.state import State
from assistant.ui.map import svg
from assistant.ui.map.drawing.counters import CounterDrawer, counters_picture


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
    return counters_picture(grid, state.position, draw, [_marker(grid, each) for each in markers])
