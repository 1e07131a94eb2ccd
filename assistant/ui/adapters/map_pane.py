"""The ipyleaflet map. It is built when first shown, so the calculator never waits for it."""

from collections.abc import Callable
from typing import Any

from assistant.core.hexes import Grid, Hex
from assistant.ui.adapters.leaflet import FARTHEST, NEAREST, USUAL, leaflet_map, map_box, redraw
from assistant.ui.adapters.underlay import Underlay
from assistant.ui.map.tiles import leaflet_bounds
from assistant.ui.play.adapters import Source


class LeafletMapPane:
    def __init__(self, tapped: Callable[[float, float], None], in_notebook: bool) -> None:
        """`tapped` gets east and north, in hex widths."""
        self._tapped, self._in_notebook = tapped, in_notebook
        self._map: Any = None
        self._centre, self._zoom = (0.0, 0.0), USUAL
        self.renew()

    def renew(self) -> None:
        if self._map is not None:
            (north, east), self._zoom = self._map.center, self._map.zoom
            self._centre = east, north
        self._box, self.pane = map_box()
        self._map, self._underlay = None, Underlay(self._in_notebook)

    def show(self, grid: Grid, *pictures: str, beneath: Source | None = None) -> None:
        """The pictures are data URLs, lowest first. Only those that have changed are sent."""
        layers = self._underlay.layers(beneath)
        if self._map is None:
            self._map = leaflet_map(
                grid, pictures, self._centre, self._tapped, beneath=layers, zoom=self._zoom
            )
            self._box.children = [self._map]
        redraw(self._map, pictures, leaflet_bounds(grid), layers)

    def look_at(self, grid: Grid, hex: Hex) -> None:
        self._centre = grid.centre(hex)
        if self._map is not None:
            self._map.center = self._centre[::-1]

    def zoom(self, by: float) -> None:
        self._map.zoom = max(FARTHEST, min(NEAREST, self._map.zoom + by))
