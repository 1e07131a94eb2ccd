"""A grid of hexes, each known by its printed number."""

import math
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal

from pydantic import BeforeValidator

from assistant.core.errors import BadInput, in_field, quote

Direction = Literal["N", "NE", "SE", "S", "SW", "NW"]
DIRECTIONS: tuple[Direction, ...] = ("N", "NE", "SE", "S", "SW", "NW")

# Columns east and half-hexes south, so that no step depends on a column's parity.
_STEPS = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
COLUMN_WIDTH = math.sqrt(3) / 2
RADIUS = 1 / math.sqrt(3)  # from the centre to a corner


def hex_number(typed: object) -> str:
    """Returns a hex's four printed digits, from a number typed with or without its leading zeros."""
    if type(typed) is str and len(typed) == 4 and typed.isascii() and typed.isdigit():
        return typed  # the quick path, for a stored hex
    is_number = isinstance(typed, int) and not isinstance(typed, bool) and 0 <= typed <= 9999
    digits = str(typed).strip() if is_number or isinstance(typed, str) else ""
    if not (digits.isascii() and digits.isdigit() and len(digits) <= 4):
        raise BadInput("", f"a hex is a number of up to four digits, not {quote(typed)}")
    return digits.zfill(4)


def hex_letters(typed: object) -> str:
    """Returns a lettered hex's name, such as QQ7, from text in any case and with or without a dash."""
    found = isinstance(typed, str) and re.fullmatch(
        r"(([A-Z])\2{0,2}) ?-? ?0?([0-9]{1,2})", typed.strip().upper()
    )
    if not found:
        raise BadInput("", f"a hex is its letters and its row, such as Q15 or QQ7, not {quote(typed)}")
    return found[1] + found[3]


def _either(typed: object) -> str:
    return hex_letters(typed) if isinstance(typed, str) and typed.strip()[:1].isalpha() else hex_number(typed)


Hex = Annotated[str, BeforeValidator(hex_number)]
LetteredHex = Annotated[str, BeforeValidator(hex_letters)]
AnyHex = Annotated[str, BeforeValidator(_either)]


@dataclass(frozen=True)
class Grid:
    """A numbered grid of hexes, whose columns run east and whose rows run south.

    Serial numbers run down one column and on into the next. `column_row` is CCRR, and a row above
    row 0 borrows from its column: row -4 of column 59 is 5896. `lettered` columns go A to Z, AA to ZZ, AAA.

    A `pointy` grid is the same one mirrored, so that its columns lie from west to east and follow each other
    north. Its directions keep their names from before the mirroring.

    Reversed columns are counted westward, and reversed rows northward.
    """

    numbering: Literal["serial", "column_row", "lettered"]
    columns: tuple[int, int]
    rows: tuple[int, int]
    raised: Literal["odd", "even"]  # the columns that stand half a hex north
    pointy: bool = False
    columns_reversed: bool = False
    rows_reversed: bool = False

    @property
    def signs(self) -> tuple[int, int]:
        """How far east the next column is, and how far south the next row: 1 or -1."""
        return -1 if self.columns_reversed else 1, -1 if self.rows_reversed else 1

    def _name(self, column: int, row: int) -> Hex:
        if self.numbering == "lettered":
            repeats, letter = divmod(column - 1, 26)
            return f"{chr(ord('A') + letter) * (repeats + 1)}{row}"
        height = self.rows[1] - self.rows[0] + 1 if self.numbering == "serial" else 100
        return f"{height * column + row:04}"

    @cached_property
    def _places(self) -> dict[Hex, tuple[int, int]]:
        """Each hex's distance east in columns, and south in half-hexes."""
        east, south = self.signs
        return {
            self._name(column, row): (east * column, 2 * south * row - (column % 2 == (self.raised == "odd")))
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
        """Returns the hex, or raises `BadInput` if it is not on this grid."""
        if hex not in self._places:
            raise BadInput(
                field, f"there is no hex {hex}; the map runs from {self.hexes[0]} to {self.hexes[-1]}"
            )
        return hex

    def read(self, typed: object, field: str = "") -> Hex:
        """Returns the hex of this grid that was typed, or raises `BadInput`."""
        with in_field(field):
            return self.check(hex_letters(typed) if self.numbering == "lettered" else hex_number(typed))

    def column(self, hex: Hex) -> int:
        return self.signs[0] * self._places[hex][0]

    def row(self, hex: Hex) -> int:
        return self.signs[1] * ((self._places[hex][1] + 1) // 2)

    def neighbours(self, hex: Hex) -> Mapping[Direction, Hex]:
        """Returns the adjacent hexes by direction, clockwise from north, omitting any off the grid."""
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

    def within(self, hex: Hex, reach: int) -> list[Hex]:
        """Returns the hexes no further than `reach` from a hex, including that hex."""
        return [other for other in self._places if self.distance(hex, other) <= reach]

    def centre(self, hex: Hex) -> tuple[float, float]:
        """Returns the position of a hex's centre, east and north, in hex widths."""
        column, south = self._places[hex]
        return (south / 2, column * COLUMN_WIDTH) if self.pointy else (column * COLUMN_WIDTH, -south / 2)

    def nearest(self, east: float, north: float) -> list[Hex]:
        """Returns the hex at a point and then the next nearest, or an empty list if it is off the grid."""
        along, down = (north, east) if self.pointy else (east, -north)
        column, south = round(along / COLUMN_WIDTH), round(2 * down)
        places = ((column + across, south + lower) for across in range(-2, 3) for lower in range(-3, 4))
        near = [hex for place in places if (hex := self._numbers.get(place))]
        near.sort(key=lambda hex: math.dist(self.centre(hex), (east, north)))
        return near[:2] if near and math.dist(self.centre(near[0]), (east, north)) <= RADIUS else []
