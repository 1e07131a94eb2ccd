"""A picture beneath a map's drawings: tiles from the server, or in a notebook, which has none, one image."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from PIL import Image

from assistant.store.pyramid import TILE
from assistant.ui.maps import svg
from assistant.ui.tiles import encoded, media_type

NOTEBOOK_SIDE = 2400  # pixels
_NOTHING = svg.document("0 0 1 1", "", [])

Corners = tuple[tuple[float, float], tuple[float, float]]


@dataclass(frozen=True)
class Source:
    address: str  # of its tiles, which changes whenever they do
    corners: Corners
    image: Callable[[], Image.Image] = field(compare=False)  # RGBA, and no larger than a notebook should hold
    options: dict[str, Any] = field(default_factory=dict)  # for Leaflet's tile layer


class Underlay:
    """Its layer is the map's last, and lies in Leaflet's lowest pane."""

    def __init__(self, leaflet: Any, in_notebook: bool) -> None:
        from ipyleaflet import ImageOverlay  # slow to import

        self._leaflet, self._in_notebook = leaflet, in_notebook
        self._source: Source | None = None
        self._layer: Any = None
        if in_notebook:  # where Panel draws no widget that is added later
            self._layer = ImageOverlay(url=_NOTHING, bounds=leaflet.layers[0].bounds, pane="tilePane")
            leaflet.add(self._layer)

    def show(self, source: Source | None) -> None:
        if source != self._source:
            (self._show_image if self._in_notebook else self._show_tiles)(source)
            self._source = source

    def _show_image(self, source: Source | None) -> None:
        if source is None:
            self._layer.url = _NOTHING
            return
        data = encoded(source.image())
        with self._layer.hold_sync():
            self._layer.url = f"data:{media_type(data)};base64,{b64encode(data).decode()}"
            self._layer.bounds = source.corners

    def _show_tiles(self, source: Source | None) -> None:
        from ipyleaflet import TileLayer

        if self._layer is not None:
            self._leaflet.remove(self._layer)
            self._layer = None
        if source:
            self._layer = TileLayer(
                url=source.address, bounds=source.corners, tile_size=TILE, attribution="", **source.options
            )
            self._leaflet.add(self._layer)
