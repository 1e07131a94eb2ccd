"""The lines of print on a large picture, with their places, read one tile at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from math import ceil

import numpy as np
from PIL import Image

from assistant.core.long_jobs import tracked
from assistant.importers.reading.print_reader import Corners, Reading, cut_out, find_lines, read_lines

Box = tuple[int, int, int, int]  # left, top, right and bottom, in pixels
_TILE = 900
_OVERLAP = 150  # pixels on each side of a tile, so that a line of up to twice this length is never cut
_TALL = 1.3  # a line that is this much taller than wide runs up or down the picture


@dataclass(frozen=True, eq=False)
class PrintedLine:
    corners: Corners  # in pixels of the whole picture, clockwise from the top left of the print as it is read
    reading: Reading

    @property
    def text(self) -> str:
        return self.reading.text

    @property
    def centre(self) -> tuple[float, float]:
        x, y = self.corners.mean(axis=0)
        return float(x), float(y)


def all_lines(picture: Image.Image, words: str = "Reading the map") -> Iterator[PrintedLine]:
    """Yields each line of print on the picture once. `words` are shown beside its progress."""
    for left, top, right, bottom in tracked(tiles(picture.size, _TILE), words):
        around = (left - _OVERLAP, top - _OVERLAP, right + _OVERLAP, bottom + _OVERLAP)
        places = [
            corners
            for corners in places_in(picture, around)
            if left <= corners[:, 0].mean() < right and top <= corners[:, 1].mean() < bottom
        ]
        yield from read_places(picture, places, words)


def tiles(size: tuple[int, int], side: int) -> list[Box]:
    """Cuts a picture of this size into equal tiles, none of them longer than `side`."""
    xs, ys = (np.linspace(0, length, ceil(length / side) + 1).round().astype(int).tolist() for length in size)
    return [(xs[i], ys[j], xs[i + 1], ys[j + 1]) for j, i in product(range(len(ys) - 1), range(len(xs) - 1))]


def places_in(picture: Image.Image, box: Box, scale: float = 1) -> list[Corners]:
    """Returns the corners of each line of print in a part of the picture, which is searched at this scale."""
    left, top = max(box[0], 0), max(box[1], 0)
    part = picture.crop((left, top, min(box[2], picture.width), min(box[3], picture.height)))
    scaled = part.resize([max(round(side * scale), 1) for side in part.size], Image.Resampling.BICUBIC)
    return [(corners / scale + (left, top)).astype(np.float32) for corners in find_lines(scaled)]


def read_places(
    picture: Image.Image, places: list[Corners], words: str, may_be_upside_down: bool = False
) -> list[PrintedLine]:
    """Reads the print at each place. Print that runs up or down is tried both ways."""
    level = (0, 2) if may_be_upside_down else (0,)
    ways = [
        [np.roll(each, turn, axis=0) for turn in ((1, -1) if _is_tall(each) else level)] for each in places
    ]
    readings = iter(read_lines([cut_out(picture, corners) for each in ways for corners in each], words))
    tried = [[PrintedLine(corners, next(readings)) for corners in each] for each in ways]
    best = (max(each, key=lambda line: sum(c for _, c, _ in line.reading.characters)) for each in tried)
    return [line for line in best if line.text]


def _is_tall(corners: Corners) -> bool:
    width, height = (np.linalg.norm(corners[at] - corners[0]) for at in (1, 3))
    return bool(height > _TALL * width)
