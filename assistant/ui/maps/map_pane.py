"""The ipyleaflet map. It is built when first shown, so the calculator never waits for it."""

from collections.abc import Callable
from typing import Any

import panel as pn
from ipywidgets import Box, Layout

from assistant.core.hexes import Grid, Hex
from assistant.ui.maps import svg

# One unit of latitude is one hex, so a hex is 2 ** zoom pixels across.
FARTHEST, USUAL, NEAREST = 3.0, 5.5, 7.5


class MapPane:
    def __init__(self, tapped: Callable[[float, float], None]) -> None:
        """`tapped` gets east and north, in hex widths."""
        # The box is there from the start: widgets in a pane that is added later never hear of a change.
        self._box = Box(layout=Layout(width="100%", height="100%", overflow="hidden"))
        self.pane = pn.pane.IPyWidget(self._box, sizing_mode="stretch_both", margin=0)
        self._tapped = tapped
        self._map: Any = None
        self._centre: tuple[float, float] | None = None

    def show(self, grid: Grid, *pictures: str) -> None:
        """The pictures are data URLs, lowest first. Only those that have changed are sent."""
        if self._map is None:
            self._build(grid, pictures)
        west, south, east, north = svg.bounds(grid)
        for layer, picture in zip(self._map.layers, pictures, strict=True):
            with layer.hold_sync():
                layer.url, layer.bounds = picture, ((south, west), (north, east))

    def look_at(self, grid: Grid, hex: Hex) -> None:
        east, north = grid.centre(hex)
        self._centre = (north, east)
        if self._map is not None:
            self._map.center = self._centre

    def zoom(self, by: float) -> None:
        self._map.zoom = max(FARTHEST, min(NEAREST, self._map.zoom + by))

    def _build(self, grid: Grid, pictures: tuple[str, ...]) -> None:
        from ipyleaflet import ImageOverlay, Map, projections

        west, south, east, north = svg.bounds(grid)
        self._map = Map(
            layers=[ImageOverlay(url=picture, bounds=((south, west), (north, east))) for picture in pictures],
            crs=projections.Simple,
            center=self._centre or ((south + north) / 2, (west + east) / 2),
            zoom=USUAL,
            min_zoom=FARTHEST,
            max_zoom=NEAREST,
            zoom_snap=0.5,
            scroll_wheel_zoom=True,
            double_click_zoom=False,  # a second tap confirms
            zoom_control=False,
            attribution_control=False,
            layout=Layout(width="100%", height="100%", margin="0"),
        )
        self._map.on_interaction(self._interaction)
        self._box.children = [self._map]

    def _interaction(self, **event: Any) -> None:
        if event.get("type") == "click":  # it is told of every move of the mouse
            north, east = event["coordinates"]
            self._tapped(east, north)
