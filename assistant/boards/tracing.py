"""Straight lines on a grid: through hexes, as a road runs, and along hexsides, as a river does."""

import math
from collections.abc import Iterator
from functools import lru_cache

from assistant.core.hexes import RADIUS, Grid, Hex

Point = tuple[float, float]  # east and north, in hex widths
HexPair = tuple[Hex, Hex]  # a hexside, named by the two hexes that share it


def hexes_between(grid: Grid, start: Hex, end: Hex) -> list[Hex]:
    """Returns the straightest shortest path, including both ends. It is the same from either end."""
    if start > end:
        return hexes_between(grid, end, start)[::-1]
    path, line = [start], (grid.centre(start), grid.centre(end))
    for left in reversed(range(grid.distance(start, end))):
        nearer = (hex for hex in grid.neighbours(path[-1]).values() if grid.distance(hex, end) == left)
        path.append(min(nearer, key=lambda hex: (_off(line, grid.centre(hex)), hex)))
    return path


def ends(grid: Grid, side: HexPair) -> tuple[Point, Point]:
    """Returns the two corners at the ends of a hexside."""
    (x, y), (far_x, far_y) = map(grid.centre, side)
    along_x, along_y = (y - far_y) * RADIUS, (far_x - x) * RADIUS
    one, other = (
        (round((x + far_x + way * along_x) / 2, 3), round((y + far_y + way * along_y) / 2, 3))
        for way in (-1, 1)
    )
    return one, other


def corners(grid: Grid, hex: Hex) -> list[Point]:
    """Returns a hex's corners, clockwise from north, except any that touches no other hex of the grid."""
    east, north = grid.centre(hex)
    found = {end for other in grid.neighbours(hex).values() for end in ends(grid, (hex, other))}
    return sorted(found, key=lambda at: math.atan2(at[0] - east + 0.01, at[1] - north) % math.tau)


def hexsides_between(grid: Grid, start: Point, end: Point) -> list[HexPair]:
    """Returns the hexsides of the straightest shortest way between two corners, the same from either end."""
    if start > end:
        return hexsides_between(grid, end, start)[::-1]
    ways, seen = {start: (0.0, list[HexPair]())}, {start}
    while ways and end not in ways:
        further: dict[Point, tuple[float, list[HexPair]]] = {}
        for corner, (strayed, sides) in ways.items():
            for side, onward in _network(grid).get(corner, ()):
                if onward not in seen:
                    way = strayed + _off((start, end), onward), [*sides, side]
                    further[onward] = min(way, further.get(onward, way))
        ways, seen = further, seen.union(further)
    return ways[end][1] if ways else []


@lru_cache(maxsize=4)
def _network(grid: Grid) -> dict[Point, list[tuple[HexPair, Point]]]:
    """Returns, for each corner, the hexsides that leave it and the corners that they lead to."""
    network: dict[Point, list[tuple[HexPair, Point]]] = {}
    for side in _sides(grid):
        one, other = ends(grid, side)
        network.setdefault(one, []).append((side, other))
        network.setdefault(other, []).append((side, one))
    return network


def _sides(grid: Grid) -> Iterator[HexPair]:
    return ((one, other) for one in grid.hexes for other in grid.neighbours(one).values() if one < other)


def _off(line: tuple[Point, Point], at: Point) -> float:
    """Returns a point's distance from a line, times the line's length, rounded so that ties are exact."""
    (x, y), (far_x, far_y) = line
    return round(abs((far_x - x) * (at[1] - y) - (far_y - y) * (at[0] - x)), 6)
