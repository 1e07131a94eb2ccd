"""Fits a board's grid to a picture of its map, from what is printed there and with no taps."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import product

import numpy as np
from PIL import Image

from assistant.boards.corrections import MOST_LETTERED
from assistant.boards.fit import CLOSE, Point, try_fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex
from assistant.importers.reading.maps.numbers import (
    Agreement,
    Array,
    Place,
    agreement,
    points,
    read_numbers,
    steps,
    through,
)
from assistant.importers.reading.maps.printed_grid import PrintedGrid, centred
from assistant.store.pictures.pyramid import Pyramid, size_at

_MOST_PIXELS = 40_000_000  # a larger picture is read at half its size, or less
_PRINTED = 0.3  # the share of a usual hexside's strength at which a line of hexes counts as printed
_TWO_DIGITS = (0, 99)
NO_NUMBERS = (
    "too few of this map's hex numbers could be read; take a sharper picture from closer, or tap four hexes"
)
Edges = list[tuple[int, bool]]  # the first and the last line of hexes, each with whether the map ends there


@dataclass(frozen=True)
class FoundGrid:
    grid: Grid  # the board's, or for a bare grid, with the stagger and the extent that the picture shows
    taps: dict[Hex, Point]  # the centres of some hexes, as if they had been tapped
    numbers: int  # how many printed numbers agree
    is_centred: bool  # False if no hexsides were found, so that each hex is centred on its number
    is_reversed: bool  # the map counts its rows from the other end, so its numbers are not the grid's


def find_stored_grid(
    pyramid: Pyramid, grid: Grid, is_bare: bool, needed: Collection[Hex], may_reverse: bool = False
) -> FoundGrid:
    """Does `find_grid` for a picture that has been imported."""
    level = next(each for each in range(9) if np.prod(size_at(pyramid.size, each)) <= _MOST_PIXELS)
    picture = pyramid.region(level, (0, 0, *size_at(pyramid.size, level)))
    found = find_grid(picture, grid, is_bare, needed, may_reverse)
    return replace(found, taps={hex: (x * 2**level, y * 2**level) for hex, (x, y) in found.taps.items()})


def find_grid(
    picture: Image.Image,
    grid: Grid,
    is_bare: bool = False,
    needed: Collection[Hex] = (),
    may_reverse: bool = False,
) -> FoundGrid:
    """Returns where the grid lies on the picture, or raises `BadInput` with what to do instead.

    A bare grid takes the picture's stagger and extent, but always keeps the `needed` hexes.
    If it `may_reverse`, it also counts its rows or columns from the edge that the picture does.
    """
    if not (read := read_numbers(picture, grid)):
        raise BadInput("", NO_NUMBERS)
    return grid_from(as_counted(read) if may_reverse else read, picture.convert("L"), grid, is_bare, needed)


def as_counted(read: Agreement) -> Agreement:
    """Returns the numbers on a grid that is counted from the same edges as they are."""
    grid = read.grid
    spans = steps(read.matrix, points(grid, [each.place for each in read.numbers]).mean(axis=0))
    if np.linalg.det(spans) > 0:
        return read
    right, down = spans[0]  # the way in which the columns follow each other on the picture
    if down > abs(right) if grid.pointy else right < -abs(down):
        grid = replace(grid, columns_reversed=not grid.columns_reversed)
    else:
        grid = replace(grid, rows_reversed=not grid.rows_reversed)
    return agreement(read.numbers, grid) or read


def grid_from(
    read: Agreement, grey: Image.Image, grid: Grid, is_bare: bool, needed: Collection[Hex]
) -> FoundGrid:
    """Does the rest of `find_grid`, once the numbers have been read."""
    numbered = [each.place for each in read.numbers]
    is_reversed = bool(np.linalg.det(steps(read.matrix, points(read.grid, numbered).mean(axis=0))) < 0)
    if not is_bare and (is_reversed or read.grid != grid):
        raise BadInput("", "its hexes are not numbered as this board's are; check that it is this game's map")
    across, down = [_TWO_DIGITS] * 2 if is_bare else [grid.columns, grid.rows]
    places = list(product(range(across[0], across[1] + 1), range(down[0], down[1] + 1)))
    is_seen = _is_on(grey, read.matrix, points(read.grid, places), points(read.grid, numbered))
    places = [place for place, seen in zip(places, is_seen, strict=True) if seen]
    if not places:
        raise BadInput("", "its hex numbers are not on this board; check that it is this game's map")
    hexes = points(read.grid, places)
    printed = centred(grey, read.matrix, hexes, points(read.grid, numbered))
    matrix, measured, ink = printed or (read.matrix, {}, 0)
    found, last_row = read.grid, max(row for _, row in numbered)
    if is_bare:
        columns, rows = _edges(grey, matrix, read, places, ink)
        if is_reversed:
            last_row = rows[1][0]
            rows = [(last_row + 1 - row, is_end) for row, is_end in reversed(rows)]
            found = replace(found, raised="even" if found.raised == "odd" else "odd")
        limits = (1, MOST_LETTERED) if grid.numbering == "lettered" else _TWO_DIGITS
        found = replace(
            found,
            columns=_extent(columns, grid.columns, [grid.column(hex) for hex in needed], limits),
            rows=_extent(rows, grid.rows, [grid.row(hex) for hex in needed], _TWO_DIGITS),
        )
    names = {(found.column(hex), found.row(hex)): hex for hex in found.hexes}
    by_print = {places[at]: pixel for at, pixel in measured.items()}
    by_number = dict(zip(numbered, _moved(read, matrix), strict=True))
    for pixels in (by_print, by_number):
        taps = {
            name: (round(float(x), 1), round(float(y), 1))
            for (column, row), (x, y) in pixels.items()
            if (name := names.get((column, last_row + 1 - row if is_reversed else row)))
        }
        if len(taps) > 5 and (fit := try_fit(found, taps)) and fit.worst < CLOSE:
            return FoundGrid(found, taps, len(numbered), bool(printed), is_reversed)
    raise BadInput("", NO_NUMBERS)


def _moved(read: Agreement, matrix: Array) -> Array:
    """Returns each number's pixel, moved by as much as its hex's centre is from where numbers are printed."""
    pixels = np.array([each.pixel for each in read.numbers])
    return through(matrix @ np.linalg.inv(read.matrix), pixels)


def _is_on(picture: Image.Image, matrix: Array, board: Array, known: Array) -> Array:
    """Returns whether each point is in the picture, and not behind the camera. The `known` points are."""
    depths = (board @ matrix[2, :2] + matrix[2, 2]) / (known.mean(axis=0) @ matrix[2, :2] + matrix[2, 2])
    pixels = through(matrix, board)
    return np.asarray((depths > 0) & ((pixels >= 0) & (pixels < picture.size)).all(axis=1))


def _edges(
    grey: Image.Image, matrix: Array, read: Agreement, places: list[Place], ink: int
) -> tuple[Edges, Edges]:
    """Follows the printed hexsides outwards from the numbers, and returns how far the columns and rows go."""
    numbered = np.array([each.place for each in read.numbers])
    low, high = numbered.min(axis=0).tolist(), numbered.max(axis=0).tolist()
    if not ink:
        return [(low[0], False), (high[0], False)], [(low[1], False), (high[1], False)]
    wider = np.array(sorted({(column, row + by) for column, row in places for by in (-1, 0, 1)}))
    hexes, known = points(read.grid, wider.tolist()), points(read.grid, numbered.tolist())
    printed, is_among = PrintedGrid(grey, matrix, hexes), (wider >= low) & (wider <= high)
    found: tuple[Edges, Edges] = [], []
    for axis, (end, way) in product((0, 1), ((low, -1), (high, 1))):
        # The sides that a hex shares with none that is nearer the numbers.
        far_sides = hexes + np.array([0, read.grid.signs[1] * way / 2])
        strengths = printed.hexsides(far_sides, ink)
        counts = _is_on(grey, matrix, far_sides, known) & is_among[:, 1 - axis]
        usual, line = strengths[counts & is_among[:, axis]].mean(), end[axis]
        while len(beyond := strengths[counts & (wider[:, axis] == line + way)]) > 3:
            if beyond.mean() < _PRINTED * usual:
                break
            line += way
        found[axis].append((line, len(beyond) > 3))
    return found


def _extent(
    edges: Edges, before: tuple[int, int], needed: list[int], limits: tuple[int, int]
) -> tuple[int, int]:
    """Returns the first and last column or row. The grid is cut only where the map is seen to end."""
    (first, starts), (last, ends) = edges
    if not starts or first > min(needed, default=first):
        first = min(first, before[0]) if starts else before[0]
    if not ends or last < max(needed, default=last):
        last = max(last, before[1])
    return max(first, limits[0]), min(last, limits[1])
