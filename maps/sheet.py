# mypy: disable-error-code="import-not-found, import-untyped"
"""The grid laid over the earth. Every shape on the sheet is measured in hex widths."""

import math
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyproj
import shapely
from numpy.typing import ArrayLike, NDArray

from assistant.core.hexes import Grid, Hex
from maps.plan import Georeference, Pair, Point

Shape = Any  # a shapely geometry
Floats = NDArray[np.float64]

_RADIUS = 1 / math.sqrt(3)
_MARGIN_DEGREES = 0.5


class Sheet:
    def __init__(self, grid: Grid, fit: Georeference) -> None:
        self.grid = grid
        self._project = pyproj.Proj(f"{fit.projection} +ellps=WGS84 +units=km")
        self._matrix = np.array(fit.matrix)
        self._offset = np.array(fit.offset)
        self.outlines = {hex: shapely.Polygon(self.corners(hex)) for hex in grid.hexes}
        centres = self.to_earth([grid.centre(hex) for hex in grid.hexes])
        # West, south, east and north, in degrees.
        self.bounds = (*(centres.min(axis=0) - _MARGIN_DEGREES), *(centres.max(axis=0) + _MARGIN_DEGREES))

    def from_earth(self, degrees: ArrayLike) -> Floats:
        """Converts rows of longitude and latitude to points on the sheet."""
        kilometres = np.column_stack(self._project(*np.asarray(degrees, dtype=float).T))
        return np.asarray((kilometres - self._offset) @ np.linalg.inv(self._matrix))

    def to_earth(self, points: ArrayLike) -> Floats:
        kilometres = np.asarray(points) @ self._matrix + self._offset
        return np.column_stack(self._project(*kilometres.T, inverse=True))

    def point(self, degrees: Point) -> Point:
        x, y = self.from_earth([degrees])[0]
        return x, y

    def lay(self, shape: Shape) -> Shape:
        """Clips a shape in degrees to the sheet and its margin, and converts it to the sheet's measure."""
        return shapely.make_valid(
            shapely.transform(shapely.clip_by_rect(shape, *self.bounds), self.from_earth)
        )

    def corners(self, hex: Hex) -> list[Point]:
        """Returns a hex's corners, rounded so that the three hexes at a corner give the very same point."""
        x, y = self.grid.centre(hex)
        angles = (turn * math.pi / 3 for turn in range(6))
        return [(round(x + _RADIUS * math.cos(a), 4), round(y + _RADIUS * math.sin(a), 4)) for a in angles]

    def pairs(self) -> list[Pair]:
        """Returns every pair of adjacent hexes, the lower number first."""
        grid = self.grid
        return [(hex, other) for hex in grid.hexes for other in grid.neighbours(hex).values() if hex < other]

    def side(self, one: Hex, other: Hex) -> tuple[Point, Point]:
        start, end = sorted(set(self.corners(one)) & set(self.corners(other)))
        return start, end

    def nearest(self, point: Point, among: Iterable[Hex]) -> Hex:
        return min(among, key=lambda hex: math.dist(point, self.grid.centre(hex)))

    def holds(self, point: Point) -> bool:
        return math.dist(point, self.grid.centre(self.nearest(point, self.grid.hexes))) <= _RADIUS

    def samples(self, hex: Hex) -> Floats:
        """Returns the longitudes and latitudes of points spread evenly over the hex."""
        steps = np.linspace(-0.55, 0.55, 12)
        points = np.array([(x, y) for x in steps for y in steps]) + self.grid.centre(hex)
        return self.to_earth(points[shapely.contains_xy(self.outlines[hex], *points.T)])
