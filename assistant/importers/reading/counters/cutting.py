"""Cuts the counters out of a picture: a sheet, counters laid on a table, or one counter alone."""

from collections import Counter
from collections.abc import Iterator
from statistics import median

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image

from assistant.importers.reading.print_reader import Corners, cut_out

SMALLEST = 30  # pixels a side; a smaller counter cannot be read
LARGEST = 256  # pixels a side; a larger one is scaled down
_SEARCHED = 1600  # pixels a side; a larger picture is scaled down for the search


def cut_counters(picture: Image.Image) -> list[list[Image.Image]]:
    """Returns the counters row by row, each from left to right. There are none if none can be made out."""
    if picture.has_transparency_data:
        picture = picture.convert("RGBA")
        picture = picture.crop(picture.getchannel("A").point(lambda alpha: alpha > 200).getbbox())
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture)
    picture = picture if picture.mode == "RGB" else picture.convert("RGB")
    small = picture.reduce(shrink := -(-max(picture.size) // _SEARCHED))
    found = _find(small) if max(small.size) >= 4 * SMALLEST else []
    is_counter_shaped = max(picture.size) <= max(LARGEST, min(1.15 * min(picture.size), 4 * LARGEST))
    if is_counter_shaped and not _fill(found, small):
        return [[_limited(picture.copy())]]
    return [[_limited(cut_out(picture, each * shrink)) for each in row] for row in _rows(found)]


def _fill(found: list[Corners], picture: Image.Image) -> bool:
    """Says whether these hold all the print in the picture, as counters do and a counter's symbols do not."""
    grey = np.asarray(picture.convert("L"))
    edges = (cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > 50).astype(np.uint8)
    before = edges.sum()
    for each in found:
        cv2.fillConvexPoly(edges, np.int32(each + (each - each.mean(axis=0)) * 0.1), (0,))  # type: ignore[call-overload]
    return len(found) >= 4 or bool(edges.sum() < 0.1 * before)


def _limited(counter: Image.Image) -> Image.Image:
    counter.thumbnail((LARGEST, LARGEST), Image.Resampling.LANCZOS)
    return counter


def _find(picture: Image.Image, may_hold_sheet: bool = True) -> list[Corners]:
    """Tries each way of telling counters from what they lie on, and keeps the one that finds most."""
    whole = _box(0, 0, *picture.size)
    blocks = [list(_blocks(mask)) for mask in _masks(picture)]
    tries = [_alike([cell for block in each for cell in _cells(picture, block)]) for each in blocks]
    votes = Counter(map(len, tries))
    best = max(tries, key=lambda found: sum(map(_area, found)) * (len(found) * votes[len(found)]) ** 0.25)
    if len(cells := _cells(picture, whole)) > 1:  # a sheet with no margin
        best = best if _is_truer(best, cells, picture) else cells
    pages = sorted((max(each, key=_area) for each in blocks if each), key=_area)
    if may_hold_sheet and pages and _area(page := pages[len(pages) // 2]) > 0.2 * _area(whole):
        # It may be a sheet, with margins of its own, that lies on a table.
        flat, back = _flattened(picture, page + (page.mean(axis=0) - page) * np.float32(0.015))
        inner = _find(flat, may_hold_sheet=False)
        if len(inner) >= 4 and (len(best) < 2 or _is_truer(inner, best, flat)):
            return [_moved(each, back) for each in inner]
    return best


def _is_truer(inner: list[Corners], grid: list[Corners], picture: Image.Image) -> bool:
    """Says whether counters found inside the picture beat a grid over all of it, margins included."""
    if not inner or _area(inner[0]) < 0.4 * _area(grid[0]):
        return False  # they are only the counters' symbols
    at_edge = sum(each.min() < 4 or (each.max(axis=0) > np.array(picture.size) - 4).any() for each in inner)
    return bool(len(inner) > 0.4 * len(grid) and at_edge < len(inner) / 4)


def _masks(picture: Image.Image) -> Iterator[NDArray[np.bool_]]:
    """Marks what may be counters: by their edges, which glare spares, and by colour, which grain spares."""
    pixels = cv2.GaussianBlur(np.asarray(picture), (3, 3), 0)
    edges = _strongest(cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)))
    rim = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    unlike = _strongest(cv2.absdiff(pixels, np.full_like(pixels, np.median(rim, axis=0))))
    yield from (unlike > level for level in (12, 30, 60))
    yield from (edges > level for level in (12, 28))


def _strongest(channels: NDArray[np.generic]) -> NDArray[np.uint8]:
    return np.asarray(np.maximum(np.maximum(channels[..., 0], channels[..., 1]), channels[..., 2]), np.uint8)


def _blocks(mask: NDArray[np.bool_]) -> Iterator[Corners]:
    """Finds the four-sided patches: single counters, or blocks of them whose last row may be short."""
    for outline in cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]:
        if (area := cv2.contourArea(outline)) < SMALLEST**2:
            continue
        corners = np.asarray(cv2.boxPoints(cv2.minAreaRect(outline)), np.float32)
        slanted = cv2.approxPolyDP(outline, 0.02 * cv2.arcLength(outline, True), True)
        if len(slanted) == 4 and abs(cv2.contourArea(slanted) - area) < 0.03 * area < _area(corners) - area:
            corners = slanted[:, 0].astype(np.float32)  # seen in perspective
        if area > (0.8 if area < (3 * SMALLEST) ** 2 else 0.6) * _area(corners):
            x, y = (corners - corners.mean(axis=0)).T
            corners = corners[np.argsort(np.arctan2(y, x))]
            yield np.roll(corners, -int(corners.sum(axis=1).argmin()), axis=0) + np.float32(0.5)


def _cells(picture: Image.Image, block: Corners) -> list[Corners]:
    """Divides a block into counters, at the shortest step after which its print repeats."""
    flat, back = _flattened(picture, block)
    width, height = flat.size
    scale = min(1, 800 / max(flat.size))
    grey = np.asarray(flat.convert("L").resize((round(width * scale) or 1, round(height * scale) or 1)))
    edges = np.sqrt(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)).astype(np.float32))
    across, down = _likeness(edges), _likeness(edges.T)
    grids = {}
    for columns in range(1, width // SMALLEST + 1):
        rows = max(1, round(height * columns / width))
        if rows * columns > 1 and abs(height / rows / (width / columns) - 1) < 0.12:
            peaks = {_peak(like, n): n - 1 for like, n in ((across, columns), (down, rows)) if n > 1}
            # Two rows say less about repeating than ten columns do.
            usual = sum(peak * steps for peak, steps in peaks.items()) / sum(peaks.values())
            grids[columns, rows] = min(usual, 2.5 * min(peaks))
    enough = max(0.25, 0.55 * max(grids.values(), default=0))
    if not (good := [grid for grid, peak in grids.items() if peak >= enough]):
        return [block] if max(flat.size) < 1.25 * min(flat.size) else []
    finest = max(good)[0]
    columns, rows = max((grid for grid in good if grid[0] > 0.8 * finest), key=grids.__getitem__)
    xs, ys = np.linspace(0, width, columns + 1), np.linspace(0, height, rows + 1)
    boxes = [_box(xs[x], ys[y], xs[x + 1], ys[y + 1]) for y in range(rows) for x in range(columns)]
    return [_moved(box, back) for box in boxes if not _is_blank(flat, box)]


def _likeness(edges: NDArray[np.float32]) -> NDArray[np.float64]:
    """Returns how like itself the print is when moved sideways by 0, 1, 2... pixels, where 1 is the same."""
    edges = cv2.blur(edges - edges.mean(axis=1, keepdims=True), (3, 3))
    width = edges.shape[1]
    power = (np.abs(np.fft.rfft(edges, 2 * width)) ** 2).sum(axis=0)
    products = np.fft.irfft(power)[:width] / np.arange(width, 0, -1)
    return np.asarray(products / max(products[0], 1e-6), np.float64)


def _peak(likeness: NDArray[np.float64], count: int) -> float:
    """Returns how far the likeness at a step of one part in `count` stands above that at shorter steps."""
    step = round(len(likeness) / count)
    shorter = likeness[step // 4 : step * 3 // 4 + 1]
    return float(likeness[max(step - 1, 0) : step + 2].max() - max(shorter.mean(), 0))


def _is_blank(picture: Image.Image, box: Corners) -> bool:
    middle = cut_out(picture, box + (box.mean(axis=0) - box) * np.float32(0.2))
    return bool(np.asarray(middle.convert("L")).std() < 7)


def _alike(found: list[Corners]) -> list[Corners]:
    """Drops specks and large things, keeping what is near the size that covers most of the picture."""
    areas = np.array([_area(each) for each in found])
    near = [(areas > area / 2) & (areas < area * 2) for area in areas]
    usual = max(near, key=lambda chosen: areas[chosen].sum() * chosen.sum() ** 0.5, default=np.zeros(0))
    return [each for each, is_usual in zip(found, usual, strict=True) if is_usual]


def _rows(found: list[Corners]) -> list[list[Corners]]:
    """Sorts counters into rows, following each from left to right at the counters' usual tilt."""
    if not found:
        return []
    tilt = median(float(np.arctan2(*(each[1] - each[0])[::-1])) for each in found)
    turn = np.array([[np.cos(tilt), np.sin(tilt)], [-np.sin(tilt), np.cos(tilt)]])
    places = [turn @ each.mean(axis=0) for each in found]
    rows: list[list[int]] = []
    for at in sorted(range(len(found)), key=lambda at: places[at][0]):
        near = [
            row for row in rows if abs(places[row[-1]][1] - places[at][1]) < 0.6 * _area(found[at]) ** 0.5
        ]
        if near:
            near[0].append(at)
        else:
            rows.append([at])
    return [[found[at] for at in row] for row in sorted(rows, key=lambda row: places[row[0]][1])]


def _flattened(picture: Image.Image, corners: Corners) -> tuple[Image.Image, NDArray[np.float64]]:
    """Returns the part inside the corners as seen from above, and the transform back to the picture."""
    sides = np.linalg.norm(corners - np.roll(corners, -1, axis=0), axis=1)
    size = max(1, round(float(sides[0::2].mean()))), max(1, round(float(sides[1::2].mean())))
    back = np.asarray(cv2.getPerspectiveTransform(_box(0, 0, *size), corners.astype(np.float32)), np.float64)
    flat = picture.transform(
        size, Image.Transform.PERSPECTIVE, back.ravel()[:8].tolist(), Image.Resampling.BILINEAR
    )
    return flat, back


def _moved(corners: Corners, transform: NDArray[np.float64]) -> Corners:
    return np.asarray(cv2.perspectiveTransform(corners[None], transform)[0], np.float32)


def _box(left: float, top: float, right: float, bottom: float) -> Corners:
    return np.array([(left, top), (right, top), (right, bottom), (left, bottom)], np.float32)


def _area(corners: Corners) -> float:
    return float(cv2.contourArea(corners))
