"""An ipyleaflet map of one picture as it was taken. A unit is a pixel, so zoom 0 is full size."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from PIL import Image

from assistant.boards.fit import Point
from assistant.store.pictures.library import Picture, Pictures
from assistant.store.pictures.pyramid import Size, open_pyramid, size_at, top_level
from assistant.ui.adapters.leaflet import map_box, plain_map, redraw
from assistant.ui.adapters.underlay import NOTHING, Underlay
from assistant.ui.map.tiles import picture_address
from assistant.ui.play.adapters import NOTEBOOK_SIDE, Corners, Source

FARTHEST, NEAREST = -9, 2
_STEP = 0.25  # of the zoom
_SMALLEST_FRAME = (340, 280)  # until the browser tells the real one


def _corners(size: Size) -> Corners:
    return (-size[1], 0), (0, size[0])


class LeafletPhotoPane:
    def __init__(self, pictures: Pictures, tapped: Callable[[float, float], None], in_notebook: bool) -> None:
        """`tapped` gets a pixel of the picture."""
        self._pictures, self._tapped, self._in_notebook = pictures, tapped, in_notebook
        self.renew()

    def renew(self) -> None:
        self._box, self.pane = map_box()
        self._underlay = Underlay(self._in_notebook)
        self._map: Any = None
        self._picture: Picture | None = None
        self._frame: tuple[float, float] | None = None
        if self._in_notebook:  # where Panel draws no widget that is added later
            self._build([NOTHING, NOTHING], (1, 1), self._underlay.layers(None))

    def _build(self, drawings: Sequence[str], size: Size, beneath: Sequence[Any]) -> None:
        self._map = plain_map(
            drawings,
            _corners(size),
            lambda east, north: self._tapped(east, -north),
            beneath=beneath,
            center=(-size[1] / 2, size[0] / 2),
            zoom=self._zoom_for_all(size),
            min_zoom=FARTHEST,
            max_zoom=NEAREST,
            zoom_snap=_STEP,
        )
        self._map.observe(self._measure, "pixel_bounds")
        self._box.children = [self._map]

    def show(self, picture: Picture, *drawings: str) -> None:
        """The drawings are two data URLs."""
        size = picture.width, picture.height
        zooms = {"min_zoom": FARTHEST, "min_native_zoom": -top_level(size), "max_native_zoom": 0}
        source = Source(picture_address(picture), _corners(size), lambda: self._reduced(picture), zooms)
        layers = self._underlay.layers(source)
        if self._map is None:
            self._build(drawings, size, layers)
        redraw(self._map, drawings, _corners(size), layers)
        if picture != self._picture:
            self._picture = picture
            self.look_at_all()

    def _reduced(self, picture: Picture) -> Image.Image:
        with open_pyramid(self._pictures.file(picture.id)) as pyramid:
            level = max(0, math.floor(math.log2(max(pyramid.size) / NOTEBOOK_SIDE)))
            image = pyramid.region(level, (0, 0, *size_at(pyramid.size, level)))
        image.thumbnail((NOTEBOOK_SIDE, NOTEBOOK_SIDE))
        return image.convert("RGBA")

    def _measure(self, change: Any) -> None:
        # ipyleaflet reports the sides one at a time, and a hidden map has no size.
        (left, top), (right, bottom) = change["new"]
        if 100 < min(right - left, bottom - top) <= max(right - left, bottom - top) < 10_000:
            before, self._frame = self._frame, (right - left, bottom - top)
            if before is None:
                self.look_at_all()

    def _zoom_for_all(self, size: Size) -> float:
        width, height = self._frame or _SMALLEST_FRAME
        return min(NEAREST, math.log2(min(width / size[0], height / size[1])) // _STEP * _STEP)

    def look_at_all(self) -> None:
        if picture := self._picture:
            self._look(
                (picture.width / 2, picture.height / 2), self._zoom_for_all((picture.width, picture.height))
            )

    def look_at(self, point: Point) -> None:
        self._look(point, self._map.zoom)

    def zoom(self, by: float, about: Point | None) -> None:
        self._look(about or self.middle, self._map.zoom + by)

    def _look(self, point: Point, zoom: float) -> None:
        with self._map.hold_sync():
            self._map.center, self._map.zoom = (-point[1], point[0]), max(FARTHEST, min(NEAREST, zoom))

    @property
    def middle(self) -> Point:
        north, east = self._map.center
        return east, -north
