"""What a dashboard is given to show itself with, so that it needs no widget library of its own."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Protocol

from assistant.core.hexes import Grid, Hex
from assistant.ui.framework.plots import Plotter
from assistant.ui.framework.screen import Screen

if TYPE_CHECKING:  # these load Pillow and numpy
    from PIL import Image

    from assistant.boards.fit import Point
    from assistant.store.pictures.library import Picture

Corners = tuple[tuple[float, float], tuple[float, float]]  # south-west and north-east, each north first
Tapped = Callable[[float, float], None]  # takes the place of a tap in a pane
NOTEBOOK_SIDE = 2400  # the longest side, in pixels, of a picture that is sent whole


@dataclass(frozen=True)
class Source:
    """A picture to lie beneath a map's drawings: tiles from the server, or in a notebook, one image."""

    address: str  # of its tiles; it changes whenever they do
    corners: Corners
    image: Callable[[], Image.Image] = field(compare=False)  # RGBA, and at most NOTEBOOK_SIDE across
    options: dict[str, Any] = field(default_factory=dict)  # for Leaflet's tile layer


class MapPane(Protocol):
    """A board that can be dragged, zoomed and tapped. It shows in the slot named "map"."""

    def show(self, grid: Grid, *pictures: str, beneath: Source | None = None) -> None:
        """Shows drawings of the board, which are data URLs, the lowest first."""

    def look_at(self, grid: Grid, hex: Hex) -> None:
        """Brings the hex to the middle."""

    def zoom(self, by: float) -> None:
        """Zooms in by this many doublings, or out if it is negative."""


class PhotoPane(Protocol):
    """A photo as it was taken, which can be dragged, zoomed and tapped. It shows in the slot "photo"."""

    @property
    def middle(self) -> Point:
        """The photo's pixel that is in the middle of the pane."""

    def show(self, picture: Picture, *drawings: str) -> None:
        """Shows the photo under two drawings, which are data URLs."""

    def look_at_all(self) -> None:
        """Fits the whole photo into the pane."""

    def look_at(self, point: Point) -> None:
        """Brings this pixel to the middle."""

    def zoom(self, by: float, about: Point | None) -> None:
        """Zooms in by this many doublings, on that pixel or on the middle."""


class Panes(Protocol):
    """Hands out a page's one map pane and its one photo pane."""

    def map_pane(self, tapped: Tapped) -> MapPane:
        """Returns the map pane. `tapped` gets east and north, in hex widths."""

    def photo_pane(self, tapped: Tapped) -> PhotoPane:
        """Returns the photo pane. `tapped` gets a pixel of the photo."""


class Adapters(Protocol):
    """Everything that one dashboard shows itself with."""

    @property
    def screen(self) -> Screen: ...
    @property
    def plot(self) -> Plotter: ...
    @property
    def panes(self) -> Panes: ...
