"""A grid of flat-topped hexes, each known by its printed number."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator

from assistant.core.errors import BadInput, quote

Direction = Literal["N", "NE", "SE", "S", "SW", "NW"]
DIRECTIONS: tuple[Direction, ...] = ("N", "NE", "SE", "S", "SW", "NW")

# Columns east and half-hexes south, so that no step depends on a column's parity.
_STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
COLUMN_WIDTH = math.sqrt(3) / 2
RADIUS = 1 / math.sqrt(3)  # from the centre to a corner


def hex_number(typed: object) -> str:
    """The four printed digits, from a number typed with or without its leading zeros."""
    is_number = isinstance(typed, int) and not isinstance(typed, bool) and 0 <= typed <= 9999
    digits = str(typed).strip() if is_number or isinstance(typed, str) else ""
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 4):
        raise BadInput("", f"a hex is a number of up to four digits, not {quote(typed)}")
    return digits.zfill(4)


Hex = Annotated[str, BeforeValidator(hex_number)]


@dataclass(frozen=True)
class Grid:
    """Columns run east and rows south.

    Serial numbers run down one column and on into the next. `column_row` is CCRR, and a row above
    row 0 borrows from its column: row -4 of column 59 is 5896.
    """

    numbering: Literal["serial", "column_row"]
    columns: tuple[int, int]
    rows: tuple[int, int]
    raised: Literal["odd", "even"]  # the columns that stand half a hex north

    @cached_property
    def _places(self) -> dict[Hex, tuple[int, int]]:
        """Each hex's column, and its distance south in half-hexes."""
        height = self.rows[1] - self.rows[0] + 1 if self.numbering == "serial" else 100
        return {
            f"{height * column + row:04}": (column, 2 * row - (column % 2 == (self.raised == "odd")))
            for column in range(self.columns[0], self.columns[1] + 1)
            for row in range(self.rows[0], self.rows[1] + 1)
        }

    @cached_property
    def _numbers(self) -> dict[tuple[int, int], Hex]:
        return {place: hex for hex, place in self._places.items()}

    @cached_property
    def _neighbours(self) -> dict[Hex, dict[Direction, Hex]]:
        return {}

    @cached_property
    def hexes(self) -> tuple[Hex, ...]:
        return tuple(self._places)

    def __contains__(self, hex: object) -> bool:
        return hex in self._places

    def check(self, hex: Hex, field: str = "") -> Hex:
        """The hex itself, if it is on this grid."""
        if hex not in self._places:
            raise BadInput(
                field, f"there is no hex {hex}; the map runs from {self.hexes[0]} to {self.hexes[-1]}"
            )
        return hex

    def column(self, hex: Hex) -> int:
        return self._places[hex][0]

    def row(self, hex: Hex) -> int:
        return (self._places[hex][1] + 1) // 2

    def neighbours(self, hex: Hex) -> Mapping[Direction, Hex]:
        """Clockwise from north, without the sides that leave the grid."""
        if hex not in self._neighbours:
            column, south = self._places[hex]
            self._neighbours[hex] = {
                direction: neighbour
                for direction, (across, down) in zip(DIRECTIONS, _STEPS, strict=True)
                if (neighbour := self._numbers.get((column + across, south + down)))
            }
        return self._neighbours[hex]

    def distance(self, start: Hex, end: Hex) -> int:
        (column, south), (end_column, end_south) = self._places[start], self._places[end]
        across = abs(column - end_column)
        return across + max(0, abs(south - end_south) - across) // 2

    def centre(self, hex: Hex) -> tuple[float, float]:
        """East and north, in hex widths."""
        column, south = self._places[hex]
        return column * COLUMN_WIDTH, -south / 2

    def nearest(self, east: float, north: float) -> list[Hex]:
        """The hex at a point and then the next nearest, across the closest hexside. Empty off the grid."""
        column, south = round(east / COLUMN_WIDTH), round(-2 * north)
        places = ((column + across, south + down) for across in range(-2, 3) for down in range(-3, 4))
        near = [hex for place in places if (hex := self._numbers.get(place))]
        near.sort(key=lambda hex: math.dist(self.centre(hex), (east, north)))
        return near[:2] if near and math.dist(self.centre(near[0]), (east, north)) <= RADIUS else []
