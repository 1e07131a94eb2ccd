"""An ipyleaflet map of one picture as it was taken. A unit is a pixel, so zoom 0 is full size."""

import math
from collections.abc import Callable
from typing import Any

import panel as pn
from ipywidgets import Box, Layout
from PIL import Image

from assistant.boards.fit import Point
from assistant.store.pictures import Picture, Pictures
from assistant.store.pyramid import open_pyramid, size_at, top_level
from assistant.ui.maps import svg
from assistant.ui.maps.leaflet import plain_map
from assistant.ui.maps.underlay import NOTEBOOK_SIDE, Source, Underlay
from assistant.ui.tiles import picture_address

FARTHEST, NEAREST = -9, 2
_SMALLEST_FRAME = (340, 280)  # until the browser tells the real one


class PhotoPane:
    def __init__(self, pictures: Pictures, tapped: Callable[[float, float], None], in_notebook: bool) -> None:
        """`tapped` gets a pixel of the picture."""
        self._box = Box(layout=Layout(width="100%", height="100%", overflow="hidden"))
        self.pane = pn.pane.IPyWidget(self._box, sizing_mode="stretch_both", margin=0)
        self._pictures, self._tapped, self._in_notebook = pictures, tapped, in_notebook
        self._map: Any = None
        self._picture: Picture | None = None
        if in_notebook:  # where Panel draws no widget that is added later
            self._build()

    def _build(self) -> None:
        nothing = svg.document("0 0 1 1", "", [])
        self._map = plain_map(
            [nothing, nothing],
            ((-1, 0), (0, 1)),
            lambda east, north: self._tapped(east, -north),
            zoom=0,
            min_zoom=FARTHEST,
            max_zoom=NEAREST,
        )
        self._underlay = Underlay(self._map, self._in_notebook)
        self._map.observe(self._measured, "pixel_bounds")
        self._is_measured = False

    def show(self, picture: Picture, grid: str, taps: str) -> None:
        """The last two are data URLs."""
        if self._map is None:
            self._build()
        corners = (-picture.height, 0), (0, picture.width)
        for layer, drawing in zip(self._map.layers, (grid, taps), strict=False):
            with layer.hold_sync():
                layer.url, layer.bounds = drawing, corners
        levels = {"min_native_zoom": -top_level((picture.width, picture.height)), "max_native_zoom": 0}
        options = {"min_zoom": FARTHEST, **levels}
        self._underlay.show(
            Source(picture_address(picture), corners, lambda: self._reduced(picture), options)
        )
        if picture != self._picture:
            self._picture = picture
            self.look_at_all()
        self._box.children = [self._map]

    def _reduced(self, picture: Picture) -> Image.Image:
        with open_pyramid(self._pictures.file(picture.id)) as pyramid:
            level = max(0, math.floor(math.log2(max(pyramid.size) / NOTEBOOK_SIDE)))
            image = pyramid.region(level, (0, 0, *size_at(pyramid.size, level)))
        image.thumbnail((NOTEBOOK_SIDE, NOTEBOOK_SIDE))
        return image.convert("RGBA")

    @property
    def _frame(self) -> tuple[float, float] | None:
        (left, top), (right, bottom) = self._map.pixel_bounds or ((0, 0), (0, 0))
        width, height = abs(right - left), abs(bottom - top)
        return (width, height) if 100 < min(width, height) <= max(width, height) < 10_000 else None

    def _measured(self, change: object) -> None:
        if not self._is_measured and self._frame:
            self._is_measured = True
            self.look_at_all()

    def look_at_all(self) -> None:
        if picture := self._picture:
            width, height = self._frame or _SMALLEST_FRAME
            zoom = math.floor(2 * math.log2(min(width / picture.width, height / picture.height))) / 2
            self._look((picture.width / 2, picture.height / 2), zoom)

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
