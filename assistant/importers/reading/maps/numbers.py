"""Reads hex numbers on a picture of a map, and finds the perspective on which most of them agree.

A place on the board is a column and a row. Its point is measured in hex widths, along the rows and then down
the columns, so that a map may be turned any way and numbered in either direction.
"""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.boards.fit import Point
from assistant.core.hexes import COLUMN_WIDTH, Grid
from assistant.core.long_jobs import tracked
from assistant.importers.reading.maps.lines import Box, places_in, read_places, tiles

Array = NDArray[np.float64]
Place = tuple[int, int]
WORDS = "Reading the hex numbers"
_TILE = 640  # pixels, at the scale at which it is searched
_MOST_TILES, _MOST_FRUITLESS = 48, 12  # to search at one scale; and to search before any number is found
_MOST_LINES = 24  # to read in one tile
_ENOUGH_NUMBERS, _ENOUGH_TILES, _FEWEST = 20, 4, 7
_AGREES = 0.2  # in hex widths
_AS_DIGITS = str.maketrans("OoIl|SB", "0011158")


@dataclass(frozen=True)
class Number:
    place: Place
    pixel: Point


@dataclass(frozen=True, eq=False)
class Agreement:
    """The numbers that lie as the hexes of one grid do."""

    grid: Grid  # with the stagger that they show
    numbers: list[Number]
    matrix: Array  # takes a hex's point to the pixel at which its number is printed


def points(grid: Grid, places: Sequence[Place]) -> Array:
    columns, rows = (np.array(places, float).reshape(-1, 2) * grid.signs).T
    return np.column_stack([columns * COLUMN_WIDTH, rows - (columns % 2 == (grid.raised == "odd")) / 2])


def through(matrix: Array, given: Array) -> Array:
    """Returns where a perspective takes each point."""
    deep = given @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(deep[:, :2] / np.where(np.abs(deep[:, 2:]) > 1e-12, deep[:, 2:], np.nan))


def place_of(text: str, grid: Grid) -> Place | None:
    """Returns the column and row that a line of print names, if it is a hex number of this grid's kind."""
    text = text.replace(" ", "")
    if grid.numbering == "lettered":
        found = re.fullmatch(r"(([A-Z01])\2{0,2}?)[-.]?([0-9]{1,2})", text.upper())
        if not found or (text.isdigit() and len(text) < 3):
            return None
        letter = {"0": "O", "1": "I"}.get(found[2], found[2])
        return 26 * (len(found[1]) - 1) + ord(letter) - ord("A") + 1, int(found[3])
    if not (found := re.fullmatch(r"([0-9]{1,2})[-.,:]?([0-9]{2})", text.translate(_AS_DIGITS))):
        return None
    if (hex := found[1].zfill(2) + found[2]) in grid:
        return grid.column(hex), grid.row(hex)
    return None if grid.numbering == "serial" else (int(found[1]), int(found[2]))


def read_numbers(picture: Image.Image, grid: Grid) -> Agreement | None:
    """Reads tiles of the picture, far apart, until enough of their numbers agree."""
    for scale in (1, 0.5) if max(picture.size) > 3000 else (1, 2):
        numbers: list[Number] = []
        best, boxes = None, list(_far_apart(tiles(picture.size, round(_TILE / scale))))[:_MOST_TILES]
        for searched, box in enumerate(tracked(boxes, WORDS)):
            if searched >= _MOST_FRUITLESS and not numbers:
                break
            if more := _numbers_in(picture, box, scale, grid):
                numbers += more
                best = agreement(numbers, grid)
                if best and _is_enough(best, boxes):
                    break
        if best:
            return best
    return None


def _is_enough(found: Agreement, boxes: list[Box]) -> bool:
    pixels = [each.pixel for each in found.numbers]
    held = [sum(left <= x < right and top <= y < end for x, y in pixels) for left, top, right, end in boxes]
    return len(pixels) >= _ENOUGH_NUMBERS and sum(count > 1 for count in held) >= _ENOUGH_TILES


def _far_apart(boxes: list[Box]) -> Iterator[Box]:
    """Yields the middle tile, and then always the one furthest from those before it and from the margins."""
    middles = np.array(boxes, float).reshape(-1, 2, 2).mean(axis=1)
    room = 3 * np.minimum(middles, boxes[-1][2:] - middles).min(axis=1)
    for _ in boxes:
        yield boxes[at := int(room.argmax())]
        room = np.minimum(room, np.linalg.norm(middles - middles[at], axis=1))


def _numbers_in(picture: Image.Image, box: Box, scale: float, grid: Grid) -> list[Number]:
    darkest, lightest = np.percentile(np.asarray(picture.crop(box).convert("L")), (0.05, 99.95))
    if lightest - darkest < 20:  # blank paper
        return []
    sides = [
        (each, np.linalg.norm(each[[1, 3]] - each[0], axis=1)) for each in places_in(picture, box, scale)
    ]
    short = [corners for corners, lengths in sides if lengths.max() < 5 * lengths.min()]
    chosen = [short[at] for at in np.random.default_rng(0).permutation(len(short))[:_MOST_LINES]]
    lines = read_places(picture, chosen, WORDS, may_be_upside_down=True)
    return [Number(place, line.centre) for line in lines if (place := place_of(line.text, grid))]


def agreement(numbers: list[Number], grid: Grid) -> Agreement | None:
    """Returns the most numbers that agree, in either stagger, or None if they are too few to trust."""
    other = replace(grid, raised="even" if grid.raised == "odd" else "odd")
    own, rival = _agreeing(numbers, grid), _agreeing(numbers, other)
    return rival if rival and (not own or len(rival.numbers) > len(own.numbers) + 1) else own


def _agreeing(numbers: list[Number], grid: Grid) -> Agreement | None:
    if len(numbers) < _FEWEST:
        return None
    board, pixels = points(grid, [each.place for each in numbers]), np.array([each.pixel for each in numbers])
    to_board, _ = cv2.findHomography(pixels, board, cv2.RANSAC, _AGREES, maxIters=5000, confidence=0.9999)
    for _ in range(3):  # each fit to all that agree may win over some more
        if to_board is None:
            return None
        agrees = np.linalg.norm(through(np.asarray(to_board, float), pixels) - board, axis=1) < _AGREES
        if len(np.unique(board[agrees], axis=0)) < _FEWEST:
            return None
        to_board, _ = cv2.findHomography(pixels[agrees], board[agrees])
    narrowest = np.linalg.eigvalsh(np.cov(board[agrees].T))[0]
    if to_board is None or narrowest < 1:  # one row of numbers fixes no perspective
        return None
    matrix = np.linalg.pinv(np.asarray(to_board, float))
    stretches = np.linalg.svd(steps(matrix, board[agrees].mean(axis=0)), compute_uv=False)
    if stretches[0] > 1.6 * stretches[1]:  # hexes are not so squashed, so this is a table of figures
        return None
    return Agreement(grid, [each for each, kept in zip(numbers, agrees, strict=True) if kept], matrix)


def steps(matrix: Array, point: Array) -> Array:
    """Returns the pixels that one hex width spans at a point: along the rows, and down the columns."""
    return np.asarray(through(matrix, point + np.eye(2) / 2) - through(matrix, point - np.eye(2) / 2))


def hex_width(matrix: Array, point: Array) -> float:
    return math.sqrt(abs(np.linalg.det(steps(matrix, point))))
