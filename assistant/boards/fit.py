"""Fitting a grid to a picture of its board, from the places of a few hexes' centres.

The board is measured east and north, in hex widths. The picture is measured right and down, in pixels from
its top left corner.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from assistant.boards.matrices import (
    Matrix,
    Vector,
    cholesky,
    determinant,
    dot,
    inverse,
    largest_eigenvalue,
    product,
    weakest_direction,
)
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex

Point = tuple[float, float]
Taps = Mapping[Hex, Point]

FEWEST_TAPS = 4  # a perspective has eight unknowns, and each tap gives two
CLOSE = 0.25  # in hex widths: an error below this leaves no doubt which hex is which
_MOST_SUSPECTS = 30  # more taps than this were not made by hand
_FLAT = 1e-6  # an eigenvalue below this share of the largest counts as zero
_IDENTITY = 1, 0, 0, 0, 1, 0, 0, 0, 1


@dataclass(frozen=True, eq=False)
class Fit:
    matrix: Matrix  # takes (east, north, 1) to (x, y, 1) times a depth, which is positive before the camera
    errors: Mapping[Hex, float]  # how far each tap is from its hex's centre, in hex widths

    @property
    def worst(self) -> float:
        return max(self.errors.values())

    def to_board(self, x: float, y: float) -> Point:
        return _project(inverse(self.matrix), [(float(x), float(y))])[0]

    def to_pixels(self, points: Iterable[Vector]) -> list[Point]:
        """Returns the pixel of each point on the board: NaN for one behind the camera."""
        return _project(self.matrix, points)

    def hex_width(self, east: float, north: float) -> float:
        """Returns how many pixels wide a hex is at this point on the board."""
        depth = dot(self.matrix[2], (east, north, 1))
        return math.sqrt(abs(determinant(self.matrix) / depth**3))


def fit_grid(grid: Grid, taps: Taps) -> Fit:
    """Returns the perspective that puts the hexes nearest to their taps, by least squares."""
    if len(taps) < FEWEST_TAPS:
        raise BadInput("", f"a fit needs at least four hexes, not {len(taps)}")
    centres, pixels = (
        [grid.centre(grid.check(hex)) for hex in taps],
        [(float(x), float(y)) for x, y in taps.values()],
    )
    if not all(abs(each) < 1e9 for pixel in pixels for each in pixel):
        raise BadInput("", "a tap is not on the picture")
    if _is_degenerate(centres):
        raise BadInput("", "too many of these hexes lie in one line; tap one that is well away from it")
    if _is_degenerate(pixels):
        raise BadInput("", "too many of these taps lie in one line or on one spot; spread them out")
    matrix = _solve(centres, pixels)
    deepest = max((dot(matrix[2], (*centre, 1)) for centre in centres), key=abs) or math.nan
    matrix = [[each / deepest for each in row] for row in matrix]
    found = _project(inverse(matrix), pixels)
    if any(math.isnan(x) for x, _ in (*found, *_project(matrix, centres))):
        raise BadInput("", "these taps would fold the board over; check their numbers")
    if determinant(matrix) > 0:  # north is up and y is down, so an unmirrored picture's is negative
        raise BadInput("", "these taps show the board as in a mirror; check their numbers")
    return Fit(matrix, dict(zip(taps, map(math.dist, found, centres), strict=True)))


def try_fit(grid: Grid, taps: Taps) -> Fit | None:
    try:
        return fit_grid(grid, taps)
    except BadInput:
        return None


def hex_under(grid: Grid, fit: Fit, point: Point) -> Hex | None:
    east, north = fit.to_board(*point)
    return next(iter(grid.nearest(east, north)), None) if math.isfinite(east + north) else None


def suspects(grid: Grid, taps: Taps) -> dict[Hex, Hex | None]:
    """Returns the taps that may be misnumbered, each with the hex that the other taps put there, if any.

    A tap is suspect if the taps disagree but the rest agree without it. Least squares spreads one wrong
    number over all the taps, so the largest error need not be the culprit.
    """
    whole = try_fit(grid, taps)
    # Any four taps agree exactly, so among five, leaving one out is no evidence against it.
    tolerated = CLOSE if len(taps) <= FEWEST_TAPS + 1 else CLOSE / 2
    if len(taps) > _MOST_SUSPECTS or (whole and whole.worst < tolerated):
        return {}
    found: dict[Hex, tuple[float, Hex | None]] = {}
    for hex, pixel in taps.items():
        rest = try_fit(grid, {other: taps[other] for other in taps if other != hex})
        if not rest or rest.worst >= CLOSE / 2:
            continue
        place = rest.to_board(*pixel)
        near = [] if math.isnan(place[0]) else grid.nearest(*place)
        if near[:1] != [hex]:
            is_central = near and near[0] not in taps and math.dist(grid.centre(near[0]), place) < CLOSE
            found[hex] = (rest.worst, near[0] if is_central else None)
    return {hex: found[hex][1] for hex in sorted(found, key=lambda hex: found[hex][0])}


def _project(matrix: Matrix, points: Iterable[Vector]) -> list[Point]:
    (a, b, c), (d, e, f), (g, h, i) = matrix
    return [
        ((a * x + b * y + c) / depth, (d * x + e * y + f) / depth)
        if (depth := g * x + h * y + i) > 1e-9
        else (math.nan, math.nan)
        for x, y in points
    ]


def _normaliser(points: Sequence[Point]) -> Matrix:
    """Returns the matrix that centres the points and scales them to about 1 (Hartley's normalisation)."""
    x, y = middle = [fmean(axis) for axis in zip(*points, strict=True)]
    scale = math.sqrt(2) / (fmean([math.dist(each, middle) for each in points]) or 1)
    return [[scale, 0, -scale * x], [0, scale, -scale * y], [0, 0, 1]]


def _normal_equations(sources: Sequence[Point], targets: Sequence[Point]) -> Matrix:
    """Returns the 9 by 9 matrix of a perspective's squared error. Each pair gives two equations."""
    equations: list[Vector] = []
    for (x, y), (across, down) in zip(sources, targets, strict=True):
        equations.append((x, y, 1, 0, 0, 0, -across * x, -across * y, -across))
        equations.append((0, 0, 0, x, y, 1, -down * x, -down * y, -down))
    return product(list(zip(*equations, strict=True)), equations)


def _is_degenerate(points: Sequence[Point]) -> bool:
    """Returns whether all the points but one lie in a line, so that they fix no single perspective.

    The identity takes the points to themselves. They are degenerate if another perspective all but does.
    """
    normal = _project(_normaliser(points), points)
    errors = _normal_equations(normal, normal)
    largest = largest_eigenvalue(errors)
    but_identity = [
        [each + largest * one * other for each, other in zip(row, _IDENTITY, strict=True)]
        for row, one in zip(errors, _IDENTITY, strict=True)
    ]
    return cholesky(but_identity, -_FLAT * largest) is None


def _solve(centres: Sequence[Point], pixels: Sequence[Point]) -> Matrix:
    before, after = _normaliser(centres), _normaliser(pixels)
    terms = weakest_direction(_normal_equations(_project(before, centres), _project(after, pixels)))
    return product(product(inverse(after), [terms[:3], terms[3:6], terms[6:]]), before)
