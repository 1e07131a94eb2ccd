"""One picture as it was taken, in a map pane. A unit is one of its pixels, so zoom 0 is full size."""

import math
from typing import TYPE_CHECKING

from assistant.store.pictures.library import Picture, Pictures
from assistant.store.pictures.pyramid import open_pyramid, size_at, top_level
from assistant.ui.map.tiles import picture_address
from assistant.ui.play.map_pane import NOTEBOOK_SIDE, Backdrop, MapPane, Point

if TYPE_CHECKING:
    from PIL.Image import Image

_SMALLEST_FRAME = (340, 280)  # the pane's size in pixels, until the browser tells the real one


class PhotoPane:
    """Takes and gives the picture's pixels, which run right and down, where the pane's y runs up."""

    def __init__(self, pictures: Pictures, pane: MapPane) -> None:
        self._pictures, self._pane = pictures, pane
        self._picture: Picture | None = None
        pane.measured = self.look_at_all

    def show(self, picture: Picture, *drawings: str) -> None:
        """Shows the picture under the drawings, which are data URLs. A new picture is shown whole."""
        if picture != self._picture:
            self._picture = picture
            self.look_at_all()
        halvings = top_level((picture.width, picture.height))
        backdrop = Backdrop(picture_address(picture), lambda: self._reduced(picture), halvings)
        self._pane.show((0, -picture.height, picture.width, 0), drawings, backdrop)

    def _reduced(self, picture: Picture) -> "Image":
        with open_pyramid(self._pictures.file(picture.id)) as pyramid:
            level = max(0, math.floor(math.log2(max(pyramid.size) / NOTEBOOK_SIDE)))
            image = pyramid.region(level, (0, 0, *size_at(pyramid.size, level)))
        image.thumbnail((NOTEBOOK_SIDE, NOTEBOOK_SIDE))
        return image.convert("RGBA")

    def look_at_all(self) -> None:
        if picture := self._picture:
            zoom = self._pane.zoom_to_fit(picture.width, picture.height, self._pane.size or _SMALLEST_FRAME)
            self._pane.look((picture.width / 2, -picture.height / 2), zoom)

    def look_at(self, pixel: Point) -> None:
        self._pane.look((pixel[0], -pixel[1]))

    def zoom(self, by: float, about: Point | None) -> None:
        """Zooms in or out, with the pixel `about` brought to the middle if there is one."""
        self._pane.look(about and (about[0], -about[1]), self._pane.zoom + by)

    @property
    def middle(self) -> Point:
        """The pixel at the middle of the pane."""
        east, north = self._pane.centre
        return east, -north
