"""What names the places on a board: its grid, and the zones that lie over it."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput, quote
from assistant.importers.vassal.boards.grid import MOST_CELLS, Box, GridCell, Lattice, Point, Size
from assistant.importers.vassal.boards.numbering import Numbering, check_template, filled
from assistant.importers.vassal.build_file import descendants, flag, is_own_java, kind
from assistant.importers.vassal.lists import whole

MOST_ZONES = 5000
MOST_CORNERS = 100_000
_NUMBERINGS = ("HexGridNumbering", "ObliqueHexGridNumbering", "SquareGridNumbering")
_UNREADABLE = 10**10


@dataclass(frozen=True, eq=False)
class CellGrid:
    """A grid of hexes or squares."""

    lattice: Lattice
    numbering: Numbering | None

    def label(self, point: Point) -> str:
        return self.numbering.label(self.lattice.cell(point)) if self.numbering else ""


@dataclass(frozen=True, eq=False)
class Regions:
    """A set of named points. A place takes the name of the nearest."""

    points: dict[str, Point]

    def label(self, point: Point) -> str:
        return min(self.points, key=lambda name: math.dist(self.points[name], point), default="")


@dataclass(frozen=True, eq=False)
class Unsupported:
    """A grid that cannot be read. It spoils only the places that it would have named."""

    why: str

    def label(self, point: Point) -> str:
        raise BadInput("", self.why)


Namer = CellGrid | Regions | Unsupported


def _own_java(what: str, element: Element) -> Unsupported:
    return Unsupported(
        f"its {what} is made by the module's own program code, {quote(element.tag)}, which is never run"
    )


def _grid_in(parent: Element, container: Callable[[], Size]) -> Namer | None:
    for element in parent:
        if kind(element) in ("HexGrid", "SquareGrid"):
            try:
                return _cells(element, container)
            except BadInput as error:
                return Unsupported(error.problem)
        if kind(element) == "RegionGrid":
            regions = descendants(element, "Region")
            return Regions(
                {
                    each.get("name", ""): (whole(each.get("originx")), whole(each.get("originy")))
                    for each in regions
                }
            )
    own = (each for each in parent if is_own_java(each) and "path" not in each.attrib)
    return next((_own_java("grid", each) for each in own if "Highlight" not in each.tag), None)


def _cells(element: Element, container: Callable[[], Size]) -> Namer:
    lattice = Lattice.read(element)
    for child in element:
        if kind(child) in _NUMBERINGS:
            return CellGrid(lattice, Numbering(child, lattice, container))
    return next(
        (_own_java("numbering", each) for each in element if is_own_java(each)), CellGrid(lattice, None)
    )


class GridZone:
    def __init__(self, element: Element, background: Namer | None) -> None:
        self.name = element.get("name", "")
        pairs = (each.partition(",") for each in element.get("path", "").split(";"))
        corners = ((whole(x, _UNREADABLE), whole(y, _UNREADABLE)) for x, _, y in pairs)
        self.corners = [corner for corner in corners if _UNREADABLE not in corner]
        xs, ys = zip(*self.corners or [(0, 0)], strict=True)
        self.box: Box = min(xs), min(ys), max(xs), max(ys)
        size = max(xs) - min(xs), max(ys) - min(ys)

        self._template = element.get("locationFormat", "$name$")
        self.grid: Namer | None = None  # only if its labels show
        if "$gridLocation$" in self._template:
            self.grid = background if flag(element, "useParentGrid") else _grid_in(element, lambda: size)
        try:
            check_template(self._template, "name", "gridLocation")
        except BadInput as error:
            self.grid = Unsupported(error.problem)
        if is_own_java(element):
            self.grid = _own_java("zone", element)

    def __contains__(self, point: Point) -> bool:
        """Tests a pixel by the even-odd rule. Left and top edges are inside; right and bottom are not."""
        (x, y), (left, top, right, bottom) = point, self.box
        if not (left <= x < right and top <= y < bottom):
            return False
        inside, (x1, y1) = False, self.corners[-1]
        for x2, y2 in self.corners:
            if (y1 <= y) != (y2 <= y):
                inside ^= ((x - x1) * (y2 - y1) - (y - y1) * (x2 - x1)) * (y2 - y1) < 0
            x1, y1 = x2, y2
        return inside

    def label(self, point: Point) -> str:
        beneath = self.grid.label(point) if self.grid else ""
        return filled(self._template, {"name": self.name, "gridLocation": beneath})


class Places:
    """The names of the places on one board, found by the board's own pixels."""

    def __init__(self, board: Element, size: Callable[[], Size]) -> None:
        self._size = size
        zoned = next((each for each in board if kind(each) == "ZonedGrid"), board)
        self._background = _grid_in(zoned, size)
        zones = [
            each for each in zoned if kind(each) == "Zone" or (is_own_java(each) and "path" in each.attrib)
        ]
        if len(zones) > MOST_ZONES or sum(each.get("path", "").count(";") for each in zones) > MOST_CORNERS:
            raise BadInput("", f"the limit for a board is {MOST_ZONES:,} zones with {MOST_CORNERS:,} corners")
        self._zones = [GridZone(each, self._background) for each in zones]
        self._grids = [*dict.fromkeys(filter(None, (self._background, *(each.grid for each in self._zones))))]

    def _zone_at(self, point: Point) -> GridZone | None:
        return next((zone for zone in self._zones if point in zone), None)

    def label(self, point: Point) -> str:
        """Returns the name of the place at a pixel, or "" if it has none."""
        namer = self._zone_at(point) or self._background
        return namer.label(point) if namer else ""

    def grid_at(self, point: Point) -> Namer | None:
        zone = self._zone_at(point)
        return zone.grid if zone else self._background

    @property
    def is_numbered(self) -> bool:
        return any(isinstance(grid, CellGrid) and grid.numbering for grid in self._grids)

    @property
    def unsupported(self) -> str | None:
        return next((grid.why for grid in self._grids if isinstance(grid, Unsupported)), None)

    @cached_property
    def numbered(self) -> list[tuple[CellGrid, GridCell, Point]]:
        """Every cell whose label shows, with its grid and its centre."""
        found: list[tuple[CellGrid, GridCell, Point]] = []
        for tried, (grid, cell) in enumerate(self._cells()):
            if tried > 4 * MOST_CELLS or len(found) > MOST_CELLS:
                raise BadInput("", f"the limit is {MOST_CELLS:,} hexes on a board")
            if self.grid_at(centre := grid.lattice.centre(cell)) is grid:
                found.append((grid, cell, centre))
        return found

    def _cells(self) -> Iterator[tuple[CellGrid, GridCell]]:
        boxes = {zone.grid: zone.box for zone in self._zones if zone.grid is not self._background}
        for grid in self._grids:
            if isinstance(grid, CellGrid) and grid.numbering:
                width, height = self._size()
                left, top, right, bottom = boxes.get(grid, (0, 0, width, height))
                box = max(left, 0), max(top, 0), min(right, width), min(bottom, height)
                yield from ((grid, cell) for cell in grid.lattice.cells(box))

    @cached_property
    def by_label(self) -> dict[str, Point]:
        """The pixel of each label. It is looked up because VASSAL's own formula can land a row off."""
        table = {}
        for zone in reversed(self._zones):
            left, top, right, bottom = zone.box
            table[zone.name] = (left + right) // 2, (top + bottom) // 2
        for grid in self._grids:
            if isinstance(grid, Regions):
                table |= grid.points | {self._label_or_none(point): point for point in grid.points.values()}
        return table | {self.label(centre): centre for _, _, centre in reversed(self.numbered)}

    @cached_property
    def _by_background_label(self) -> dict[str, Point]:
        grid = self._background
        if not (isinstance(grid, CellGrid) and grid.numbering):
            return grid.points if isinstance(grid, Regions) else {}
        centres = map(grid.lattice.centre, grid.lattice.cells((0, 0, *self._size())))
        return {grid.label(centre): centre for centre in reversed(list(centres))}

    def point_of(self, label: str) -> Point | None:
        """Returns a label's pixel. Like VASSAL, it falls back on the background grid, beneath any zone."""
        return self.by_label.get(label) or self._by_background_label.get(label)

    def _label_or_none(self, point: Point) -> str:
        return "" if isinstance(self.grid_at(point), Unsupported) else self.label(point)
