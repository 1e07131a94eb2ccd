"""The colour and texture of each hex in the owner's pictures, with the light evened out."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.core.errors import BadInput
from assistant.core.files import ReportProgress
from assistant.core.hexes import Grid, Hex
from assistant.store.pictures.library import Bounds, Pictures
from assistant.store.pictures.warp import warp

Array = NDArray[np.float64]
Indices = NDArray[np.intp]

_PIXELS_A_HEX = 24
_INSIDE = 0.36  # in hex widths: clear of the grid's lines and the rivers, even with a fit that is a bit out
_ACROSS, _DOWN = np.mgrid[-12:13, -12:13]  # the square of pixels that is read around each hex's centre
FROM_CENTRE = np.hypot(_ACROSS, _DOWN) / _PIXELS_A_HEX  # of each of those pixels, in hex widths
INNER = FROM_CENTRE <= _INSIDE
# Of a hex's pixels, from dark to light. Numbers and roads are darker than both bands, and halos lighter.
_TEXTURE, _GROUND = (0.2, 0.5), (0.5, 0.85)
_BLACK = 12  # added before a logarithm is taken, since black is mostly noise
_LIGHT_SPAN = 6  # hexes, over which the light is taken to change smoothly
_LEAST_NOISE = 0.006  # in log colour, so that a flawless scan does not make every speck a new terrain


@dataclass(frozen=True, eq=False)
class HexColours:
    hexes: tuple[Hex, ...]  # those that a sheet covers
    values: Array  # a row for each, in units of how much neighbours of one terrain differ
    around: Indices  # for each, its own row and its neighbours' on the same sheet; its own again for none
    pixels: NDArray[np.float32]  # for each, the square around it, in log colour and even light


def read_colours(pictures: Pictures, board_id: str, grid: Grid, progress: ReportProgress) -> HexColours:
    """Measures every hex that the board's pictures cover. It does not depend on what is painted."""
    covered, sheets, squares = sample(pictures, board_id, grid, progress)
    hexes = tuple(grid.hexes[each] for each in covered)
    row = {hex: number for number, hex in enumerate(hexes)}
    pairs = np.array(
        [
            (row[one], row[other])
            for one in hexes
            for other in grid.neighbours(one).values()
            if row.get(other, -1) > row[one]
        ]
    )
    if len(pairs) < 12:
        raise BadInput("", "the picture covers too little of the grid; fit it again")
    progress(0.9, "Evening out the light")
    pixels = squares[:, INNER].astype(float)
    order = np.argsort(pixels.sum(axis=2), axis=1)
    ranked = np.log(np.take_along_axis(pixels, order[:, :, None], axis=1) + _BLACK)
    ground, texture = (
        ranked[:, round(low * ranked.shape[1]) : round(high * ranked.shape[1])].mean(axis=1)
        for low, high in (_GROUND, _TEXTURE)
    )
    centres = np.array([grid.centre(hex) for hex in hexes])
    light = _light(ground, centres, sheets, pairs)
    values = np.hstack([ground - light, texture - ground])
    whitener = _whitener(values[pairs[:, 0]] - values[pairs[:, 1]])
    around = _around(pairs[sheets[pairs[:, 0]] == sheets[pairs[:, 1]]], len(hexes))
    evened = np.log(squares + _BLACK, dtype=np.float32) - light[:, None, None].astype(np.float32)
    return HexColours(hexes, values @ whitener, around, evened)


def blurred(values: Array, around: Indices, times: int) -> Array:
    """Averages each hex's row of values with its neighbours', that many times."""
    for _ in range(times):
        values = values[around.T].mean(axis=0)
    return values


def _around(pairs: Indices, count: int) -> Indices:
    rows = [[row] for row in range(count)]
    for one, other in pairs.tolist():
        rows[one].append(other)
        rows[other].append(one)
    return np.array([each + each[:1] * (7 - len(each)) for each in rows])


def sample(
    pictures: Pictures, board_id: str, grid: Grid, progress: ReportProgress
) -> tuple[Indices, Indices, NDArray[np.int16]]:
    """Returns the covered hexes' places in `grid.hexes`, the sheet that shows each, and its pixels."""
    centres = np.array([grid.centre(hex) for hex in grid.hexes])
    (west, south), (east, north) = centres.min(axis=0) - 1, centres.max(axis=0) + 1
    bounds: Bounds = west, south, east, north
    x = ((centres[:, 0, None, None] - west) * _PIXELS_A_HEX).astype(int) + _ACROSS
    y = ((north - centres[:, 1, None, None]) * _PIXELS_A_HEX).astype(int) + _DOWN

    def squares(image: Image.Image) -> NDArray[np.int16]:
        return np.asarray(np.asarray(image)[y, x], dtype=np.int16)

    placed = pictures.placed(board_id, grid)
    shown = squares(warp(placed, bounds, _PIXELS_A_HEX))
    # A hex on a seam is read from one sheet alone, since each sheet has its own light.
    pixels, sheets, likeness = shown.copy(), np.full(len(centres), -1), np.zeros(len(centres))
    for number, sheet in enumerate(placed):
        progress(0.9 * (number + 1) / (len(placed) + 1), "Reading the colours")
        own = squares(warp([sheet], bounds, _PIXELS_A_HEX)) if placed[1:] else shown
        like = (own == shown)[:, INNER].all(axis=2).mean(axis=1) * (own[:, INNER, 3].min(axis=1) > 250)
        better = like > likeness
        pixels[better], sheets[better], likeness[better] = own[better], number, like[better]
    covered = np.flatnonzero(sheets >= 0)
    return covered, sheets[covered], pixels[covered, :, :, :3]


def _light(colours: Array, centres: Array, sheets: Indices, pairs: Indices) -> Array:
    """Estimates the lighting, as a smooth field for each sheet.

    Most neighbours have the same terrain, so what differs between them is the light. The fit is repeated,
    each time giving less say to the pairs that it cannot explain: the edges of woods, hills and seas.
    """
    columns, stiffness = [], []
    for sheet in np.unique(sheets):
        on = sheets == sheet
        knots = np.unique(np.round(centres[on] / _LIGHT_SPAN), axis=0) * _LIGHT_SPAN
        bumps = np.exp(-(((centres[:, None] - knots) / _LIGHT_SPAN) ** 2).sum(axis=2) / 1.5)
        columns += [on[:, None] * 1.0, on[:, None] * bumps / (bumps.sum(axis=1, keepdims=True) + 1e-300)]
        stiffness += [1e-6, *[0.005] * len(knots)]
    basis = np.hstack(columns)
    slopes, steps = (each[pairs[:, 0]] - each[pairs[:, 1]] for each in (basis, colours))
    is_seam = sheets[pairs[:, 0]] != sheets[pairs[:, 1]]
    misfit = np.linalg.norm(steps, axis=1) * ~is_seam  # a seam's step is unknown at first, however large
    for tolerance in (4, 3, 2, 1.5, 1.5, 1.5):
        scale = tolerance * max(float(np.quantile(misfit, 0.35)), _LEAST_NOISE)
        weighted = slopes.T / (1 + (misfit / scale) ** 2) ** 2
        weights = np.linalg.solve(weighted @ slopes + np.diag(stiffness), weighted @ steps)
        misfit = np.linalg.norm(steps - slopes @ weights, axis=1)
    return np.asarray(basis @ weights)


def _whitener(steps: Array) -> Array:
    """Returns a matrix that scales away what varies between like neighbours, such as a road in one."""
    whitener: Array = np.eye(steps.shape[1])
    for _ in range(4):
        sizes = np.linalg.norm(steps @ whitener, axis=1)
        alike = steps[sizes <= np.quantile(sizes, 0.55)]
        variances, axes = np.linalg.eigh(alike.T @ alike / len(alike))
        whitener = axes / np.sqrt(variances + _LEAST_NOISE**2)
    return whitener
