"""Where the cells of a module's grid lie, in board pixels."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from xml.etree.ElementTree import Element

from assistant.core.errors import BadInput
from assistant.core.hexes import COLUMN_WIDTH
from assistant.importers.vassal.build_file import decimal, flag, kind
from assistant.importers.vassal.lists import whole

Point = tuple[int, int]
Size = tuple[int, int]
Box = tuple[int, int, int, int]  # left, top, right, bottom
GridCell = tuple[int, int]  # VASSAL's raw line, and the place along it

MOST_CELLS = 50_000
_USUAL_DX = 55.42562584220407


def near(value: float) -> int:
    """Rounds as Java does, taking every half upward."""
    return math.floor(value + 0.5)


@dataclass(frozen=True)
class Lattice:
    """The spacing and origin of a grid.

    `dx` and `x0` run across its lines of cells, which on a sideways grid is down the screen.
    """

    dx: float
    dy: float
    x0: int
    y0: int
    sideways: bool = False
    is_square: bool = False

    @classmethod
    def read(cls, element: Element) -> "Lattice":
        x0, y0 = element.get("x0"), element.get("y0")
        if kind(element) == "SquareGrid":
            dx, dy = decimal(element, "dx", 48), decimal(element, "dy", 48)
            lattice = cls(dx, dy, whole(x0, 24), whole(y0, 24), is_square=True)
        else:
            dx, dy = decimal(element, "dx", _USUAL_DX), decimal(element, "dy", 64)
            dx = dy * COLUMN_WIDTH if dx == _USUAL_DX else dx
            lattice = cls(dx, dy, whole(x0), whole(y0, 32), flag(element, "sideways"))
        if not (1 <= dx < 1e6 and 1 <= dy < 1e6):
            raise BadInput("", f"its grid has cells of {dx:g} by {dy:g} pixels, which is not a possible size")
        return lattice

    def _turned(self, point: Point) -> Point:
        return (point[1], point[0]) if self.sideways else point

    def _push(self, line: int) -> float:
        return self.dy / 2 if line % 2 and not self.is_square else 0

    def cell(self, point: Point) -> GridCell:
        """Returns the cell at a pixel. Like VASSAL, it cuts the board as brickwork and not as hexagons."""
        u, v = self._turned(point)
        line = near((u - self.x0) / self.dx)
        if self.is_square:  # VASSAL cuts a square's row toward zero
            return line, int((v - self.y0) / self.dy + 0.5)
        return line, near((v - self.y0 - self._push(line)) / self.dy)

    def centre(self, cell: GridCell) -> Point:
        line, place = cell
        return self._turned(
            (self.x0 + int(line * self.dx), self.y0 + int(place * self.dy + self._push(line)))
        )

    def cells(self, box: Box) -> Iterator[GridCell]:
        """Yields the cells whose centres are in the box."""
        left, top, right, bottom = box
        first, last = self.cell((left, top)), self.cell((right, bottom))
        lines, places = range(first[0], last[0] + 1), range(first[1] - 1, last[1] + 2)
        if len(lines) * len(places) > MOST_CELLS:
            raise BadInput("", f"the limit is {MOST_CELLS:,} hexes on a board")
        for cell in product(lines, places) if lines and places else ():
            x, y = self.centre(cell)
            if left <= x < right and top <= y < bottom:
                yield cell
