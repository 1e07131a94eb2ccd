"""Finds a map's printed hexsides, which tell where its hexes' centres are and where it ends.

One hexside is faint among woods and roads, so every measure here is an average over many hexes.
"""

from collections import defaultdict

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.core.hexes import RADIUS
from assistant.importers.reading.maps.numbers import Array, hex_width, through

_WIDTH = 40  # pixels to a hex, in the straightened picture
_PATCH = 6  # hex widths along the side of a patch, whose centre is measured as one
_STANDS_OUT = 3.5  # standard deviations by which the printed outline must beat other places for it
_TURNS = np.radians(np.arange(0, 360, 60))
_OUTLINE = RADIUS * np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])


class PrintedGrid:
    """The thin lines of a picture, straightened by a perspective, around some hexes' points."""

    def __init__(self, grey: Image.Image, matrix: Array, hexes: Array) -> None:
        self._hexes, self._corner = hexes, hexes.min(axis=0) - 2
        shrink = max(int(hex_width(matrix, hexes.mean(axis=0)) / _WIDTH), 1)
        source = np.asarray(grey.reduce(shrink), np.float32)
        size = ((hexes.max(axis=0) + 2 - self._corner) * _WIDTH).astype(int).tolist()
        to_board = np.array([[1 / _WIDTH, 0, self._corner[0]], [0, 1 / _WIDTH, self._corner[1]], [0, 0, 1]])
        to_source = np.array([[1 / shrink, 0, -0.5], [0, 1 / shrink, -0.5], [0, 0, 1]]) @ matrix @ to_board
        how = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        flat = cv2.warpPerspective(source, to_source, size, flags=how, borderMode=cv2.BORDER_REPLICATE)
        # Clipped, so that bold print counts for no more than a faint hexside.
        self._darker = np.clip(cv2.GaussianBlur(flat, (0, 0), 2) - flat, -12, 12)
        self._outlined = self._along(_OUTLINE)

    def _along(self, corners: Array) -> NDArray[np.float32]:
        """Returns, for every pixel, how much darker than its surroundings a figure drawn around it is."""
        figure = np.zeros((2 * _WIDTH + 1,) * 2, np.uint8)
        sixteenths = np.round((corners + 1) * _WIDTH * 16).astype(np.int32)
        cv2.polylines(figure, [sixteenths], True, (255,), 1, cv2.LINE_AA, 4)
        return np.asarray(cv2.filter2D(self._darker, -1, figure / figure.sum()), np.float32)

    def _pixels(self, points: Array) -> NDArray[np.int_]:
        return np.asarray(np.round((points - self._corner) * _WIDTH), int)

    def shift(self, hexes: Array, reach: float, ink: int) -> tuple[Array, float]:
        """Returns the move, within reach, that best lays these hexes on the print, and how it stands out.

        `ink` is 1 for hexsides that are darker than the map, and -1 for lighter ones.
        """
        half = round(0.6 * _WIDTH)
        around = (
            self._outlined[y - half : y + half + 1, x - half : x + half + 1] for x, y in self._pixels(hexes)
        )
        scores = ink * sum(around, np.zeros((2 * half + 1,) * 2))
        moves = np.stack(np.meshgrid(*[np.arange(-half, half + 1) / _WIDTH] * 2), axis=-1).reshape(-1, 2)
        # A hex's own outline is the nearest one: any further move is as near to a neighbour's.
        towards = np.column_stack([np.sin(_TURNS), np.cos(_TURNS)])
        best = np.where((moves @ towards.T).max(axis=1) <= reach, scores.ravel(), -np.inf).argmax()
        return moves[best], float((scores.ravel()[best] - scores.mean()) / (scores.std() or 1))

    def centres(self, ink: int) -> dict[int, Array]:
        """Returns the true point of one hex in each patch where the print is clear, by the hex's index."""
        patches, found = defaultdict(list), {}
        side = min(_PATCH, np.ptp(self._hexes, axis=0).min() / 3 + 0.1)
        for at, patch in enumerate(((self._hexes - self._hexes.min(axis=0)) // side).tolist()):
            patches[tuple(patch)].append(at)
        for members in patches.values():
            hexes = self._hexes[members]
            move, clearness = self.shift(hexes, 0.3, ink)
            if len(members) >= side**2 / 2 and clearness > _STANDS_OUT:
                middle = int(np.linalg.norm(hexes - hexes.mean(axis=0), axis=1).argmin())
                found[members[middle]] = hexes[middle] + move
        return found

    def hexsides(self, middles: Array, ink: int) -> Array:
        """Returns how strongly a hexside is printed across a column, at each of these points."""
        level = ink * self._along(np.array([(-0.4 * RADIUS, 0), (0.4 * RADIUS, 0)]))
        x, y = self._pixels(middles).T
        on, above, below = (np.max([level[y + by + d, x] for d in (-1, 0, 1)], axis=0) for by in (0, -8, 8))
        return np.asarray(on - (above + below) / 2, float)


def centred(
    grey: Image.Image, matrix: Array, hexes: Array, numbered: Array
) -> tuple[Array, dict[int, Array], int] | None:
    """Moves a perspective from the hexes' numbers to their centres. Returns None if no grid is printed.

    Returns the new perspective, the pixels measured for some of the hexes by their index, and the ink.
    """
    printed = PrintedGrid(grey, matrix, hexes)
    away = np.linalg.norm(hexes[:, None] - numbered, axis=2).min(axis=1)
    tried = {ink: printed.shift(hexes[away < 2.5], 0.5, ink) for ink in (1, -1)}
    ink, (move, clearness) = max(tried.items(), key=lambda each: each[1][1])
    if clearness < _STANDS_OUT:
        return None
    matrix = matrix @ np.array([[1, 0, move[0]], [0, 1, move[1]], [0, 0, 1]])
    measured: dict[int, Array] = {}
    for _ in range(2):  # the second pass reaches patches that were too far out for the first
        found = PrintedGrid(grey, matrix, hexes).centres(ink)
        if len(found) < 6:
            break
        pixels = through(matrix, np.array(list(found.values())))
        to_board, agrees = cv2.findHomography(pixels, hexes[list(found)], cv2.RANSAC, 0.12)
        if to_board is None or agrees.sum() < 6:
            break
        matrix = np.linalg.inv(np.asarray(to_board, float))
        measured = {at: pixel for at, pixel, kept in zip(found, pixels, agrees.ravel(), strict=True) if kept}
    return matrix, measured, ink
