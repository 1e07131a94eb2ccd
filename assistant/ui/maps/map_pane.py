"""The ipyleaflet map. It is built when first shown, so the calculator never waits for it."""

from collections.abc import Callable
from typing import Any

import panel as pn
from ipywidgets import Box, Layout

from assistant.core.hexes import Grid, Hex
from assistant.ui.maps.leaflet import FARTHEST, NEAREST, leaflet_bounds, leaflet_map, redraw
from assistant.ui.maps.underlay import Source, Underlay


class MapPane:
    def __init__(self, tapped: Callable[[float, float], None], in_notebook: bool) -> None:
        """`tapped` gets east and north, in hex widths."""
        # The box is there from the start: widgets in a pane that is added later never hear of a change.
        self._box = Box(layout=Layout(width="100%", height="100%", overflow="hidden"))
        self.pane = pn.pane.IPyWidget(self._box, sizing_mode="stretch_both", margin=0)
        self._tapped, self._underlay = tapped, Underlay(in_notebook)
        self._map: Any = None
        self._centre = (0.0, 0.0)

    def show(self, grid: Grid, *pictures: str, beneath: Source | None = None) -> None:
        """The pictures are data URLs, lowest first. Only those that have changed are sent."""
        layers = self._underlay.layers(beneath)
        if self._map is None:
            self._map = leaflet_map(grid, pictures, self._centre, self._tapped, beneath=layers)
            self._box.children = [self._map]
        redraw(self._map, pictures, leaflet_bounds(grid), layers)

    def look_at(self, grid: Grid, hex: Hex) -> None:
        self._centre = grid.centre(hex)
        if self._map is not None:
            self._map.center = self._centre[::-1]

    def zoom(self, by: float) -> None:
        self._map.zoom = max(FARTHEST, min(NEAREST, self._map.zoom + by))
