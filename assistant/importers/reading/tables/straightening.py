"""Turns a picture of a card into a view from straight above, with its print upright and of a known size."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.importers.reading.print_reader import Corners, cut_out, find_lines, read_lines

LINE_HEIGHT = 32  # pixels that a usual line of print takes in the view, with its margins
_SEARCHED, _VIEWED = 1.5e6, 9e6  # the most pixels that are searched for print, and that the view has

Floats = NDArray[np.float64]
Pixels = NDArray[np.uint8]


@dataclass(frozen=True, eq=False)
class View:
    grey: Pixels
    is_print: NDArray[np.bool_]  # where lines of print were found, which may miss a lone figure or dash
    to_picture: Floats  # a homography

    def corners(self, left: float, top: float, right: float, bottom: float) -> Corners:
        """Returns where a box of the view is in the picture."""
        box = np.array([(left, top), (right, top), (right, bottom), (left, bottom)])
        return _moved(box, self.to_picture).astype(np.float32)


def straightened(picture: Image.Image) -> View | None:
    """Returns the view, or None if the picture has almost no print."""
    scale = min((_SEARCHED / (picture.width * picture.height)) ** 0.5, 1.5, 2000 / max(picture.size))
    small = _scaled(picture, scale)
    if min(small.size) < LINE_HEIGHT or len(found := find_lines(small)) < 3:
        return None
    lines = np.array(found, float)
    turn = _turn(small, lines, np.array(small.size) / 2)
    lines = lines[_sides(lines).min(axis=1) < 3 * _height(lines)]  # larger print is a logo
    flat = _flattening(np.asarray(small.convert("L")), lines, turn)
    lines = _moved(lines, flat)
    low, high = lines.min(axis=(0, 1)) - 3 * _height(lines), lines.max(axis=(0, 1)) + 3 * _height(lines)
    zoom = min(LINE_HEIGHT / _height(lines), (_VIEWED / np.prod(high - low)) ** 0.5)
    to_view = np.diag([zoom, zoom, 1]) @ _shift(-low) @ flat @ np.diag([scale, scale, 1])
    shrink = min(zoom * scale, 1)  # before warping, which would skip pixels
    grey = cv2.warpPerspective(
        np.asarray(_scaled(picture.convert("L"), shrink)),
        to_view @ np.diag([1 / shrink, 1 / shrink, 1]),
        ((high - low) * zoom).astype(int).tolist(),
        flags=cv2.INTER_CUBIC,
        borderMode=cv2.BORDER_REPLICATE,
    )
    return View(np.asarray(grey, np.uint8), _filled(grey.shape, (lines - low) * zoom), np.linalg.inv(to_view))


def _scaled(picture: Image.Image, scale: float) -> Image.Image:
    size = (max(1, round(picture.width * scale)), max(1, round(picture.height * scale)))
    return picture.resize(size, Image.Resampling.BICUBIC, reducing_gap=3)


def _moved(points: Floats, homography: Floats) -> Floats:
    moved = points @ homography[:, :2].T + homography[:, 2]
    return moved[..., :2] / moved[..., 2:]


def _shift(by: Floats) -> Floats:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]])


def _sides(lines: Floats) -> Floats:
    """Returns each line's width and height."""
    return np.asarray(np.linalg.norm(lines[:, [1, 3]] - lines[:, :1], axis=2))


def _height(lines: Floats) -> float:
    return float(np.median(_sides(lines).min(axis=1)))


def _filled(shape: tuple[int, ...], lines: Floats) -> NDArray[np.bool_]:
    mask = np.zeros(shape, np.uint8)
    for line in lines:
        cv2.fillConvexPoly(mask, line.astype(np.int32), (1,))
    return mask > 0


def _turn(picture: Image.Image, lines: Floats, middle: Floats) -> Floats:
    """Returns the turn about the middle that sets the print roughly upright: the one that reads best."""
    sides = _sides(lines)
    longest = np.argsort(-sides.max(axis=1) / sides.min(axis=1))[:12]
    # Each line's corners, starting so that its first side is a long one.
    lying = np.array([np.roll(lines[at], -int(sides[at].argmax()), axis=0) for at in longest])
    along = (lying[:, 1] - lying[:, 0]) @ (1, 1j)
    # The starts of the lines are enough, read both ways up.
    share = np.minimum(1, 5 * sides[longest].min(axis=1) / abs(along))[:, None, None]
    lying[:, [1, 2]] = lying[:, [0, 3]] + share * (lying[:, [1, 2]] - lying[:, [0, 3]])
    crops = [cut_out(picture, line.astype(np.float32)) for line in lying]
    readings = read_lines([*crops, *(crop.rotate(180) for crop in crops)], "Setting the card upright")
    legible = np.array(
        [sum(chance**4 for each, chance, _ in read.characters if each.isalnum()) for read in readings]
    ).reshape(2, -1)
    way = (along / abs(along) * (legible[0] - legible[1])).sum()
    axis = np.sqrt((along**4 / abs(along) ** 2).sum() + 0j) ** 0.5  # the lines' slope, but for quarter turns
    # Upright is likeliest, so another way must read clearly better.
    best = max((axis / abs(axis) * 1j**turns for turns in range(4)), key=lambda x: ((way + 2) / x).real)
    turn: Floats = np.array([[best.real, best.imag, 0], [-best.imag, best.real, 0], [0, 0, 1]])
    return turn @ _shift(-middle)


def _flattening(grey: Pixels, lines: Floats, turn: Floats) -> Floats:
    """Returns the homography that makes the rows level and the columns upright, given a rough turn."""
    found, height = cv2.createLineSegmentDetector().detect(grey)[0], _height(lines)
    edges = np.zeros((0, 2, 2)) if found is None else np.reshape(found, (-1, 2, 2)).astype(float)
    turn = _shift(-_moved(lines, turn).mean(axis=(0, 1))) @ turn
    slope, fan = _lean(_moved(lines, turn)[..., ::-1], _moved(edges, turn)[..., ::-1], height, 0.15, [0.5])
    # The first column of this matrix is the point at which the rows meet.
    level = np.linalg.inv(np.array([[1, 0, 0], [slope, 1, 0], [fan, 0, 1]])) @ turn
    slope, fan = _lean(_moved(lines, level), _moved(edges, level), height, 0.25, [0, 0.5, 1])
    return np.asarray(np.linalg.inv(np.array([[1, slope, 0], [0, 1, 0], [0, fan, 1]])) @ level)


def _lean(
    lines: Floats, edges: Floats, height: float, steepest: float, aligned: list[float]
) -> tuple[float, float]:
    """Returns how the columns slope and fan out; or the rows, if x and y are swapped.

    Each straight edge has a vote, and so has each pair of nearby lines of print.
    `aligned` says where such lines may be in line: at their starts (0), middles (0.5) or ends (1).
    """
    low, high = lines.min(axis=1), lines.max(axis=1)
    is_near = (edges > low.min(axis=0) - 2 * height) & (edges < high.max(axis=0) + 2 * height)
    pairs, ys = [edges[is_near.all(axis=(1, 2))]], (low + high)[:, 1] / 2
    for share in aligned:
        xs, down = (low + share * (high - low))[:, 0], ys - ys[:, None]
        is_pair = (down < 12 * height) & (abs(xs - xs[:, None]) < 1.6 * steepest * down)
        pairs.append(np.column_stack([xs, ys])[np.argwhere(is_pair)[:: 1 + int(is_pair.sum()) // 3000]])
    ends = np.concatenate(pairs)
    (xs, ys), (across, down) = ends.mean(axis=1).T, (ends[:, 1] - ends[:, 0]).T
    is_edge = np.arange(len(ends)) < len(pairs[0])
    weights = np.where(is_edge, 3 * abs(down) / height, 1) * (abs(down) > 1.5 * height)
    slack = height / 12 + abs(down) / 200

    def agreement(slope: float, fan: float) -> float:
        misses = across - down * (slope - fan * xs) / (1 - fan * ys)
        return float((weights / (1 + (misses / slack) ** 2)).sum()) - abs(slope) - 50 * abs(fan) * height

    return _best(agreement, steepest, 0.25 / max(abs(lines[..., 1]).max(), height))


def _best(score: Callable[[float, float], float], steepest: float, widest: float) -> tuple[float, float]:
    """Returns the slope, and the rate at which lines of that slope fan out, that score best."""
    best, spans = (0.0, 0.0), np.array([steepest, widest])
    for steps in (14, 4, 3):
        slopes, fans = (best + np.linspace(-spans, spans, 2 * steps + 1)).T
        best = max(product(slopes, fans), key=lambda trial: score(*trial))
        spans = spans * 1.3 / steps
    return best
