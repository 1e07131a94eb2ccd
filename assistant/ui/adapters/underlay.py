"""A picture beneath a map's drawings: tiles from the server, or in a notebook, which has none, one image."""

from base64 import b64encode
from typing import Any

from assistant.store.pictures.pyramid import TILE
from assistant.ui.map import svg
from assistant.ui.map.tiles import encoded, media_type
from assistant.ui.play.adapters import Source

NOTHING = svg.document("0 0 1 1", "", [])


class Underlay:
    """Its layer comes last in a map's list, but lies in Leaflet's lowest pane."""

    def __init__(self, in_notebook: bool) -> None:
        self._in_notebook = in_notebook
        self._source: Source | None = None
        self._layers: list[Any] = []

    def layers(self, source: Source | None) -> list[Any]:
        """One or none."""
        from ipyleaflet import ImageOverlay, TileLayer  # slow to import

        if self._in_notebook and not self._layers:  # where Panel draws no widget that is added later
            self._layers = [ImageOverlay(url=NOTHING, pane="tilePane")]
        if source == self._source:
            return self._layers
        if self._in_notebook:
            self._show_image(source)
        elif source:
            place = {"url": source.address, "bounds": source.corners, "tile_size": TILE}
            self._layers = [TileLayer(**place, **source.options)]
        else:
            self._layers = []
        self._source = source
        return self._layers

    def _show_image(self, source: Source | None) -> None:
        (layer,) = self._layers
        if source is None:
            layer.url = NOTHING
            return
        data = encoded(source.image())
        with layer.hold_sync():
            layer.url, layer.bounds = (
                f"data:{media_type(data)};base64,{b64encode(data).decode()}",
                source.corners,
            )
