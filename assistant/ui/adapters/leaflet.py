"""The adapter that shows a `MapPane` as an ipyleaflet map. Leaflet gives north before east."""

from base64 import b64encode
from collections.abc import Sequence
from typing import Any

from ipywidgets import HTML, Box, Layout
from panel.pane import IPyWidget

from assistant.ui.map import svg
from assistant.ui.play.map_pane import Backdrop, Bounds, MapPane, Point, Zooms

# Lets the page's own colour show around the map. No stylesheet reaches in among the widgets.
_NO_SURROUND = "<style>.leaflet-container { background: none !important; }</style>"


def _corners(bounds: Bounds) -> tuple[Point, Point]:
    west, south, east, north = bounds
    return (south, west), (north, east)


def leaflet_map(pane: MapPane, beneath: Sequence[Any] = (), stands_alone: bool = False) -> Any:
    """Builds the widget for what the pane shows now. A change in the action that builds it is never sent.

    A map that `stands_alone` in a notebook has its own zoom buttons, and lets the wheel scroll the page.
    """
    from ipyleaflet import ImageOverlay, Map, projections  # slow to import

    def interaction(**event: Any) -> None:
        if event.get("type") == "click":  # it is also told of every move of the mouse
            north, east = event["coordinates"]
            pane.tapped(east, north)

    leaflet = Map(
        layers=[*(ImageOverlay(url=each, bounds=_corners(pane.bounds)) for each in pane.drawings), *beneath],
        crs=projections.Simple,
        scroll_wheel_zoom=not stands_alone,
        double_click_zoom=False,  # a second tap confirms a move
        zoom_control=stands_alone,
        attribution_control=False,
        layout={"width": "100%", "height": "440px" if stands_alone else "100%", "margin": "0"},
        center=pane.centre[::-1],
        zoom=pane.zoom,
        min_zoom=pane.zooms.farthest,
        max_zoom=pane.zooms.nearest,
        zoom_snap=pane.zooms.step,
    )
    leaflet.on_interaction(interaction)
    return leaflet


class LeafletPane(MapPane):
    """Builds its map when it is first shown, so that a calculator never waits for it."""

    def __init__(self, zooms: Zooms, in_notebook: bool) -> None:
        super().__init__(zooms)
        self._in_notebook = in_notebook
        self.renew()

    def renew(self) -> None:
        """Makes the widgets, at first and for a page that has loaded again."""
        # The box is there from the start, since widgets in a pane that is added later never hear of a change.
        self._box = Box(layout=Layout(width="100%", height="100%", overflow="hidden"))
        self.pane = IPyWidget(self._box, sizing_mode="stretch_both", margin=0)
        self._map: Any = None
        self._beneath: list[Any] = []
        self.backdrop = self.size = None

    def show(self, bounds: Bounds, drawings: Sequence[str], backdrop: Backdrop | None = None) -> None:
        """Sends the browser only the drawings that have changed."""
        is_new = self._map is None or backdrop != self.backdrop
        super().show(bounds, drawings, backdrop)
        if is_new:
            self._beneath = self._one_image() if self._in_notebook else self._tiles()
        if self._map is None:
            self._map = leaflet_map(self, self._beneath)
            self._map.observe(self._follow, ["center", "zoom"])
            self._map.observe(self._measure, "pixel_bounds")
            self._box.children = [self._map, HTML(_NO_SURROUND, layout=Layout(display="none"))]
        overlays = self._map.layers[: len(drawings)]
        for layer, drawing in zip(overlays, drawings, strict=True):
            with layer.hold_sync():
                layer.url, layer.bounds = drawing, _corners(bounds)
        self._map.layers = (*overlays, *self._beneath)  # the backdrop is listed last, but drawn lowest

    def look(self, centre: Point | None = None, zoom: float | None = None) -> None:
        super().look(centre, zoom)
        if self._map is not None:
            with self._map.hold_sync():
                self._map.center, self._map.zoom = self.centre[::-1], self.zoom

    def _follow(self, change: Any) -> None:
        """Keeps up with the player's own panning and zooming."""
        (north, east), self.zoom = self._map.center, self._map.zoom
        self.centre = east, north

    def _measure(self, change: Any) -> None:
        # ipyleaflet reports the sides one at a time, and a hidden map has no size.
        (left, top), (right, bottom) = change["new"]
        if 100 < min(right - left, bottom - top) <= max(right - left, bottom - top) < 10_000:
            before, self.size = self.size, (right - left, bottom - top)
            if before is None:
                self.measured()

    def _tiles(self) -> list[Any]:
        if not self.backdrop:
            return []
        from ipyleaflet import TileLayer

        from assistant.store.pictures.pyramid import TILE

        zooms: dict[str, Any] = {"detect_retina": True}
        if (halvings := self.backdrop.halvings) is not None:
            zooms = {"min_zoom": self.zooms.farthest, "min_native_zoom": -halvings, "max_native_zoom": 0}
        return [TileLayer(url=self.backdrop.address, bounds=_corners(self.bounds), tile_size=TILE, **zooms)]

    def _one_image(self) -> list[Any]:
        """Returns a notebook's one layer. It is always there, since Panel draws no widget added later."""
        from ipyleaflet import ImageOverlay

        layer = self._beneath[0] if self._beneath else ImageOverlay(pane="tilePane")
        url = svg.EMPTY
        if self.backdrop:
            from assistant.store.pictures.pyramid import encoded, media_type

            data = encoded(self.backdrop.image())
            url = f"data:{media_type(data)};base64,{b64encode(data).decode()}"
        with layer.hold_sync():
            layer.url, layer.bounds = url, _corners(self.bounds)
        return [layer]
