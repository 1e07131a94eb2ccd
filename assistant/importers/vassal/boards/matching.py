"""Whether a board's labels are the hexes of our grid, and if so, where the grid lies on its image."""

import math
import re
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import numpy as np

from assistant.boards.fit import CLOSE, Fit, hex_under, try_fit
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex
from assistant.importers.hex_colours import Array
from assistant.importers.vassal.boards.grid import Point
from assistant.importers.vassal.boards.zones import CellGrid, Places

# Wrong numbers can agree by halves: a wrong stagger leaves every second column right.
_AGREEING = 2 / 3
_STRAY = 0.1  # a grid with a smaller share of agreeing labels belongs to a chart or a track
_STRETCH = 1.25  # how far from the module's own spacing a step of one hex may be
_TRIALS, _TAPS = 400, 12


@dataclass(frozen=True)
class Match:
    """How well a module's board agrees with our grid, and the fit between them if it does."""

    grid: Grid
    places: Places
    labels: int
    ours: int  # how many of its labels are hexes of our grid
    agreeing: int = 0  # how many of those also lie as they do on our grid
    grids: frozenset[CellGrid] = frozenset()  # the module's grids that the agreeing labels come from
    fit: Fit | None = None
    taps: tuple[tuple[Hex, Point], ...] = ()  # a few agreeing hexes, far apart, with their pixels
    error: float = 0  # the worst error of an agreeing label, in hex widths
    hexes: tuple[Hex, ...] = ()  # those of the agreeing labels

    def hex_at(self, point: Point) -> Hex | None:
        """Returns our hex at a pixel. In a box or on a track it is None, even if our grid runs beneath."""
        if not self.fit or self.places.grid_at(point) not in self.grids:
            return None
        return hex_under(self.grid, self.fit, point)


def match(places: Places, grid: Grid) -> Match:
    labels = [
        (cells, _our_hex(cells.numbering.printed(cell), grid), centre)
        for cells, cell, centre in places.numbered
        if cells.numbering and not cells.lattice.is_square
    ]
    ours = [(cells, hex, centre) for cells, hex, centre in labels if hex]
    failed = Match(grid, places, len(labels), len(ours))
    if len(ours) < _TAPS:
        return failed
    centres = np.array([grid.centre(hex) for _, hex, _ in ours])
    pixels = np.array([centre for _, _, centre in ours], dtype=float)
    agreeing = _consensus(centres, pixels, [cells.lattice.dy for cells, _, _ in ours])
    totals, votes = Counter(each[0] for each in ours), Counter(ours[index][0] for index in agreeing)
    grids = frozenset(cells for cells in votes if votes[cells] >= _STRAY * totals[cells])
    if len(agreeing) < max(_TAPS, _AGREEING * sum(totals[cells] for cells in grids)) or not grids:
        return failed
    taps = tuple(ours[agreeing[index]][1:] for index in _far_apart(centres[agreeing]))
    if not (fit := try_fit(grid, dict(taps))):
        return failed
    error = max(math.dist(fit.to_board(*pixels[index]), centres[index]) for index in agreeing)
    hexes = tuple(ours[index][1] for index in agreeing)
    return Match(grid, places, len(labels), len(ours), len(agreeing), grids, fit, taps, error, hexes)


def _our_hex(printed: str, grid: Grid) -> Hex | None:
    """Reads a label as one of our hexes, ignoring anything around the number, such as a sheet's letter."""
    digits = r"[0-9]{2}\W[0-9]{2}|[0-9]{3,}|^[0-9]+$"
    pattern = r"[A-Z]+\W?[0-9]+" if grid.numbering == "lettered" else digits
    with suppress(BadInput):
        return grid.read(re.sub(r"\W", "", "".join(re.findall(pattern, printed)[-1:])))
    return None


def _consensus(centres: Array, pixels: Array, spacings: list[float]) -> list[int]:
    """Returns the indices of the labels that one placing of our grid explains, found by RANSAC.

    The placing that covers most of the image wins, so a chart's many small cells cannot outvote the map.
    """
    lifted, chance = np.column_stack([centres, np.ones(len(centres))]), Random(0)
    best: list[int] = []
    most = 0.0
    for _ in range(_TRIALS):
        three = chance.sample(range(len(centres)), 3)
        if abs(np.linalg.det(lifted[three])) < 0.1:
            continue
        placing, spacing = np.linalg.solve(lifted[three], pixels[three]), spacings[three[0]]
        longest, shortest = np.linalg.svd(placing[:2], compute_uv=False) / spacing
        is_mirrored = np.linalg.det(placing[:2]) > 0  # north is up, and y is down
        if is_mirrored or longest > _STRETCH or shortest < 1 / _STRETCH:
            continue
        close = np.linalg.norm(lifted @ placing - pixels, axis=1) < 0.8 * CLOSE * spacing
        if (area := close.sum() * spacing**2) > most:
            best, most = np.flatnonzero(close).tolist(), area
        if len(best) == len(centres):
            break
    return best


def _far_apart(points: Array) -> list[int]:
    """Picks the indices of a few points, each the furthest from those before it."""
    chosen: list[int] = []
    gaps = np.linalg.norm(points - points.mean(axis=0), axis=1)
    for _ in range(_TAPS):
        chosen.append(int(gaps.argmax()))
        reach = np.linalg.norm(points - points[chosen[-1]], axis=1)
        gaps = np.minimum(gaps, reach) if chosen[1:] else reach
    return chosen
