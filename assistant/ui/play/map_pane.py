"""The pane that shows drawings to pan, zoom and tap. A widget library's adapter subclasses it."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from PIL.Image import Image

    from assistant.store.pictures.library import Placed

Point = tuple[float, float]  # east and north, in the units of the pane's bounds
Bounds = tuple[float, float, float, float]  # west, south, east and north
NOTEBOOK_SIDE = 2400  # the longest side of a notebook's image, in pixels


@dataclass(frozen=True)
class Backdrop:
    """A picture that fills a pane: tiles from the server, or in a notebook, which has none, one image."""

    address: str  # the pattern of its tiles' addresses, which changes whenever they do
    image: Callable[[], "Image"] = field(compare=False)  # makes the notebook's image, in RGBA
    halvings: int | None = None  # how many smaller copies its tiles have; None if they come at any zoom
    # A board's sheets with their fits, for the pocket edition, where the browser straightens them.
    sheets: Callable[[], Sequence["Placed"]] = field(default=tuple, compare=False)


class Zooms(NamedTuple):
    """The limits of a pane's zoom. At a zoom of z, one unit is 2 ** z pixels across."""

    farthest: float
    nearest: float
    step: float


HEX_ZOOMS, USUAL_ZOOM = Zooms(3.0, 7.5, 0.5), 5.5  # for a board, whose unit is a hex's width
PHOTO_ZOOMS = Zooms(-9, 2, 0.25)  # for a photo, whose unit is one of its pixels


class MapPane:
    """Keeps what is to be shown and where it looks. By itself it shows nothing, and needs no library."""

    def __init__(self, zooms: Zooms) -> None:
        self.zooms = zooms
        self.tapped: Callable[[float, float], None] = lambda east, north: None  # set by the view that uses it
        self.bounds: Bounds = 0, 0, 1, 1
        self.drawings: Sequence[str] = ()
        self.backdrop: Backdrop | None = None
        self.centre: Point = 0, 0
        self.zoom = zooms.farthest
        self.size: tuple[float, float] | None = None  # in pixels, once the browser has told it
        self.measured: Callable[[], None] = lambda: None  # called when the size is first known
        # Takes a counter's PNG and a longest side, and returns its address in a drawing. None uses Pillow.
        self.face_url: Callable[[bytes, int], str] | None = None

    def show(self, bounds: Bounds, drawings: Sequence[str], backdrop: Backdrop | None = None) -> None:
        """Shows data URLs that fill the bounds, the lowest first. Their number never changes."""
        self.bounds, self.drawings, self.backdrop = bounds, drawings, backdrop

    def zoom_to_fit(self, width: float, height: float, size: tuple[float, float]) -> float:
        """Returns the nearest zoom at which so many units fit in a pane of this size."""
        return math.log2(min(size[0] / width, size[1] / height)) // self.zooms.step * self.zooms.step

    def look(self, centre: Point | None = None, zoom: float | None = None) -> None:
        """Pans to a point, zooms within the limits, or does both."""
        self.centre = centre or self.centre
        self.zoom = self.zoom if zoom is None else max(self.zooms.farthest, min(self.zooms.nearest, zoom))
