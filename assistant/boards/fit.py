"""Fitting a grid to a picture of its board, from the places of a few hexes' centres.

The board is measured east and north, in hex widths. The picture is measured right and down, in pixels from
its top left corner.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from assistant.boards.taps import FEWEST_TAPS
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex

Point = tuple[float, float]
Taps = Mapping[Hex, Point]
Array = NDArray[np.float64]

CLOSE = 0.25  # in hex widths: an error below this leaves no doubt which hex is which
_MOST_SUSPECTS = 30  # more taps than this were not made by hand
_FLAT = 1e-3  # a singular value below this share of the largest counts as zero


@dataclass(frozen=True, eq=False)
class Fit:
    matrix: Array  # takes (east, north, 1) to (x, y, 1) times a depth, which is positive before the camera
    errors: Mapping[Hex, float]  # how far each tap is from its hex's centre, in hex widths

    @property
    def worst(self) -> float:
        return max(self.errors.values())

    def to_board(self, x: float, y: float) -> Point:
        east, north = _project(np.linalg.inv(self.matrix), [(x, y)])[0]
        return float(east), float(north)

    def to_pixels(self, points: ArrayLike) -> Array:
        """Returns a row of (x, y) pixels for each point on the board: NaN for one behind the camera."""
        return _project(self.matrix, points)

    def hex_width(self, east: float, north: float) -> float:
        """Returns how many pixels wide a hex is at this point on the board."""
        depth = self.matrix[2] @ (east, north, 1)
        return math.sqrt(abs(np.linalg.det(self.matrix) / depth**3))


def fit_grid(grid: Grid, taps: Taps) -> Fit:
    """Returns the perspective that puts the hexes nearest to their taps, by least squares."""
    if len(taps) < FEWEST_TAPS:
        raise BadInput("", f"a fit needs at least four hexes, not {len(taps)}")
    centres = np.array([grid.centre(grid.check(hex)) for hex in taps])
    pixels = np.array(list(taps.values()), dtype=float)
    if not (np.abs(pixels) < 1e9).all():
        raise BadInput("", "a tap is not on the picture")
    if _is_degenerate(centres):
        raise BadInput("", "too many of these hexes lie in one line; tap one that is well away from it")
    if _is_degenerate(pixels):
        raise BadInput("", "too many of these taps lie in one line or on one spot; spread them out")
    matrix = _solve(centres, pixels)
    depths = _lifted(centres) @ matrix[2]
    matrix = matrix / depths[np.argmax(np.abs(depths))]
    found = _project(np.linalg.pinv(matrix), pixels)
    if np.isnan(found).any() or np.isnan(_project(matrix, centres)).any():
        raise BadInput("", "these taps would fold the board over; check their numbers")
    if np.linalg.det(matrix) > 0:  # north is up and y is down, so an unmirrored picture's is negative
        raise BadInput("", "these taps show the board as in a mirror; check their numbers")
    return Fit(matrix, dict(zip(taps, np.linalg.norm(found - centres, axis=1).tolist(), strict=True)))


def try_fit(grid: Grid, taps: Taps) -> Fit | None:
    try:
        return fit_grid(grid, taps)
    except BadInput:
        return None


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


def _lifted(points: ArrayLike) -> Array:
    flat = np.asarray(points, dtype=float).reshape(-1, 2)
    return np.column_stack([flat, np.ones(len(flat))])


def _project(matrix: NDArray[np.floating], points: ArrayLike) -> Array:
    deep: Array = _lifted(points) @ matrix.T
    return deep[:, :2] / np.where(deep[:, 2:] > 1e-9, deep[:, 2:], np.nan)


def _normaliser(points: Array) -> Array:
    """Returns the matrix that centres the points and scales them to about 1 (Hartley's normalisation)."""
    x, y = middle = points.mean(axis=0)
    scale = math.sqrt(2) / (np.linalg.norm(points - middle, axis=1).mean() or 1)
    return np.array([[scale, 0, -scale * x], [0, scale, -scale * y], [0, 0, 1]])


def _equations(sources: Array, targets: Array) -> Array:
    """Returns two equations for each pair of points, and a row of zeros so that four pairs make a square."""
    lifted = _lifted(sources)
    zeros = np.zeros_like(lifted)
    across = np.hstack([lifted, zeros, -targets[:, :1] * lifted])
    down = np.hstack([zeros, lifted, -targets[:, 1:] * lifted])
    return np.vstack([across, down, np.zeros(9)])


def _is_degenerate(points: Array) -> bool:
    """Returns whether all the points but one lie in a line, so that they fix no single perspective."""
    normal = _project(_normaliser(points), points)
    strengths = np.linalg.svd(_equations(normal, normal), compute_uv=False)
    return bool(strengths[7] < _FLAT * strengths[0])


def _solve(centres: Array, pixels: Array) -> Array:
    before, after = _normaliser(centres), _normaliser(pixels)
    equations = _equations(_project(before, centres), _project(after, pixels))
    normal = np.linalg.svd(equations, full_matrices=False)[2][-1].reshape(3, 3)
    return np.asarray(np.linalg.inv(after) @ normal @ before, dtype=float)
