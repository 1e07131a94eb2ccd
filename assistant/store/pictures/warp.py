"""Straightens the owner's sheets into one image that lines up with the grid."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.store.pictures.library import Bounds, Placed
from assistant.store.pictures.pyramid import TILE, Pyramid, open_pyramid, size_at, top_level


def warp(sheets: Sequence[Placed], bounds: Bounds, pixels_a_hex: float) -> Image.Image:
    """Returns one image of the sheets within `bounds`.

    Where sheets overlap, the one whose taps are nearest shows, so no photo's margin hides a neighbour.
    """
    west, south, east, north = bounds
    size = max(1, round((east - west) * pixels_a_hex)), max(1, round((north - south) * pixels_a_hex))
    image = Image.new("RGBA", size)
    for top in range(0, size[1], TILE):
        for left in range(0, size[0], TILE):
            block = min(TILE, size[0] - left), min(TILE, size[1] - top)
            corner = west + left / pixels_a_hex, north - top / pixels_a_hex
            to_board = np.array(
                [[1 / pixels_a_hex, 0, corner[0]], [0, -1 / pixels_a_hex, corner[1]], [0, 0, 1]]
            )
            if part := _block(sheets, to_board, block):
                image.paste(part, (left, top))
    return image


def _block(
    sheets: Sequence[Placed], to_board: NDArray[np.float64], size: tuple[int, int]
) -> Image.Image | None:
    parts = []
    for sheet in sheets:
        with open_pyramid(sheet.file) as pyramid:
            if part := _straightened(pyramid, np.array(sheet.fit.matrix) @ to_board, size):
                parts.append((sheet, part))
    if len(parts) < 2:
        return parts[0][1] if parts else None
    east = to_board[0, 2] + to_board[0, 0] * np.arange(size[0])[None, :]
    north = to_board[1, 2] + to_board[1, 1] * np.arange(size[1])[:, None]
    image, nearest = Image.new("RGBA", size), np.full(size[::-1], np.inf)
    for sheet, part in parts:
        left, bottom, right, top = sheet.tapped
        away = np.hypot(east - east.clip(left, right), north - north.clip(bottom, top))
        shows = (np.asarray(part.getchannel("A")) > 0) & (away <= nearest)
        nearest[shows] = away[shows]
        image.paste(part, mask=Image.fromarray(shows))
    return image


def _straightened(pyramid: Pyramid, matrix: NDArray[np.float64], size: tuple[int, int]) -> Image.Image | None:
    """Returns the part of a picture that falls in one block of the image, or None if none does.

    `matrix` takes the block's pixels to the picture's.
    """
    corners = np.array([(x, y, 1) for x in (0, size[0]) for y in (0, size[1])]) @ matrix.T
    if (corners[:, 2] <= 0).all():
        return None
    if (corners[:, 2] > 0).all():
        points = corners[:, :2] / corners[:, 2:]
        low, high = np.maximum(points.min(axis=0), 0), np.minimum(points.max(axis=0), pyramid.size)
    else:  # the block reaches behind the camera, so its corners bound nothing
        low, high = np.zeros(2), np.array(pyramid.size, dtype=float)
    if (low >= high).any():
        return None
    # Pixels of the picture to one of the block, at the part of the block that is furthest from the camera.
    finest = math.sqrt(abs(np.linalg.det(matrix)) / corners[:, 2].max() ** 3)
    shrink = max(finest, float((high - low).max()) / (4 * TILE), 1)
    level = min(int(math.log2(shrink) + 0.25), top_level(pyramid.size))
    left, top = np.maximum(low // 2**level - 2, 0).astype(int).tolist()
    right, bottom = np.minimum(high // 2**level + 3, size_at(pyramid.size, level)).astype(int).tolist()
    matrix = np.array([[0.5**level, 0, -left], [0, 0.5**level, -top], [0, 0, 1]]) @ matrix
    region = pyramid.region(level, (left, top, right, bottom))
    terms = (matrix / (matrix[2, 2] or 1e-12)).flatten()[:8].tolist()
    # RGBa is premultiplied already, which saves Pillow two conversions.
    source = region.convert("RGBA").convert("RGBa")
    return source.transform(size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR).convert(
        "RGBA"
    )
