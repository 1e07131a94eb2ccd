"""Reads each city's name, points and hex from the pictures that are fitted to a board."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from assistant.boards.board import Board, City
from assistant.boards.fit import Point
from assistant.boards.local_names import names_of
from assistant.core.errors import BadInput
from assistant.core.hexes import Grid, Hex
from assistant.core.long_jobs import tracked
from assistant.core.words import plain
from assistant.importers.reading.maps.lines import PrintedLine, all_lines
from assistant.store.pictures.library import Pictures
from assistant.store.pictures.pyramid import jpeg

_PIXELS_A_HEX = 80
_BESIDE = 1.1  # in hex widths: the farthest that a city's hex centre is from its label
_ASTRAY = 5  # in hex widths: a label this far from where we have the city may be another place's
_LEGIBLE = 0.9  # the least chance of a digit that is not doubted
_RARE = 0.02  # a colour that covers less of the map than this may be a city's
_LEAST_SYMBOL = 0.2  # how much a city's symbol stands out, at the least; solid black on white is 1
_NAME = re.compile(r"[^\W\d_][^\W\d_]*(?:[ .'-]+[^\W\d_]+)*")
_POINTS = re.compile(r"[(\[{] ?(-?) ?([0-9lIOo]{1,3}) ?(?:[)\]}]|$)")
_AS_DIGITS = str.maketrans("lIOo", "1100")


@dataclass(frozen=True)
class ReadCity:
    name: str  # ours, if the board has the city
    points: int | None
    hex: Hex | None  # None if the picture leaves it in doubt
    near: tuple[Hex, ...]  # the hexes beside the label, the likeliest first
    doubt: str  # why the name or the points may be wrong, or ""
    piece: bytes  # a JPEG of the map around the label, with the hexes of `near` numbered


class _Label(NamedTuple):
    name: str
    line: PrintedLine
    points: PrintedLine | None  # the line that holds its points, which may be its own


@dataclass(frozen=True)
class FlatMap:
    """A board's pictures, straightened so that north is up."""

    picture: Image.Image
    grid: Grid
    west: float  # of the top left corner, in hex widths
    north: float

    def pixel(self, hex: Hex) -> Point:
        east, north = self.grid.centre(hex)
        return (east - self.west) * _PIXELS_A_HEX, (self.north - north) * _PIXELS_A_HEX


def read_cities(pictures: Pictures, board: Board) -> list[ReadCity]:
    """Returns the cities that are labelled on the board's pictures, the doubtful ones first."""
    centres = np.array([board.grid.centre(hex) for hex in board.grid.hexes])
    (west, south), (east, north) = centres.min(axis=0) - 1, centres.max(axis=0) + 1
    picture = pictures.view(board.id, board.grid, (west, south, east, north), _PIXELS_A_HEX)
    if not (box := picture.getbbox()):
        raise BadInput("", "no picture lies under this board's grid; add one on the Photo page")
    picture = picture.crop(box).convert("RGB")
    flat = FlatMap(picture, board.grid, west + box[0] / _PIXELS_A_HEX, north - box[1] / _PIXELS_A_HEX)
    return cities_among(list(all_lines(picture, "Reading the names")), flat, board)


def cities_among(lines: Sequence[PrintedLine], flat: FlatMap, board: Board) -> list[ReadCity]:
    """Returns a city for each line that names one of the board's, or that has points beside it."""
    ours = {name: city for city in board.cities for name in (plain(city.name), *names_of(city.name))}
    labels = [(label, _match(label.name, ours)) for label in _labels(lines)]
    labels = [(label, city) for label, city in labels if city or label.points]
    if not labels:
        raise BadInput(
            "", "no city's name can be read; photograph the map from closer and in focus, in several parts"
        )
    symbols, centres = _symbols(flat.picture, lines), {hex: flat.pixel(hex) for hex in flat.grid.hexes}
    times = Counter(city.name if city else label.name for label, city in labels)
    found: dict[str, ReadCity] = {}
    # Of two labels with one name, that with points is kept, or else that nearer to where we have the city.
    labels.sort(key=lambda each: (not each[0].points, _astray(each[0], each[1], flat)))
    for label, city in tracked(labels, "Finding the cities' hexes"):
        name = city.name if city else label.name
        gaps = {hex: _gap(label, at) for hex, at in centres.items() if _may_reach(label.line, at)}
        blots = {hex: _strength(symbols, centres[hex]) for hex, gap in gaps.items() if gap < _BESIDE}
        if name in found or not blots:
            continue
        near = sorted(blots, key=lambda hex: (-blots[hex], gaps[hex]))
        best, second, *_ = *(blots[hex] for hex in near), 0
        hex = near[0] if best >= max(_LEAST_SYMBOL, 2 * second) else None
        if city and "hex" in city.confirmed and hex != city.hex:
            hex = city.hex if city.hex in near else None
        points, is_legible = _points(label.points) if label.points else (None, True)
        doubts = {
            "The board has no city of this name.": not city,
            f"The print reads “{label.name}”.": city and plain(label.name) not in ours,
            "The name is printed more than once.": times[name] > 1,
            "The name is far from where the board has this city.": _astray(label, city, flat) > _ASTRAY,
            "The points are hard to read.": not is_legible,
            "The points may be another name's.": label.points and _is_shared(label, labels),
        }
        doubt = " ".join(reason for reason, holds in doubts.items() if holds)
        found[name] = ReadCity(name, points, hex, tuple(near), doubt, _piece(flat, label, near))
    return sorted(found.values(), key=lambda city: (not city.doubt, bool(city.hex), plain(city.name)))


def _labels(lines: Sequence[PrintedLine]) -> list[_Label]:
    """Pairs each name with the points on its line, or else with the nearest that stand on their own."""
    labels, alone = [], []
    for line in lines:
        name = max(_NAME.findall(_POINTS.sub(",", line.text)), key=len, default="")
        has_points = bool(_POINTS.search(line.text))
        if len(name) >= 3:
            labels.append(_Label(name, line, line if has_points else None))
        elif has_points:
            alone.append(line)
    for points in alone:
        gaps = {at: _to_line(each.line, points.centre) for at, each in enumerate(labels) if not each.points}
        if gaps and gaps[nearest := min(gaps, key=gaps.__getitem__)] < _BESIDE:
            labels[nearest] = labels[nearest]._replace(points=points)
    return labels


def _match(name: str, ours: dict[str, City]) -> City | None:
    close = get_close_matches(plain(name), ours, 1, 0.8)
    return ours[close[0]] if close else None


def _points(line: PrintedLine) -> tuple[int, bool]:
    """Returns the number in brackets, and whether it is plain to read."""
    text = "".join(character for character, _, _ in line.reading.characters)
    found = next(_POINTS.finditer(text.rstrip()))
    chances = [chance for _, chance, _ in line.reading.characters[found.start(2) : found.end(2)]]
    is_legible = found[2].isdigit() and found[0].endswith(")") and min(chances) >= _LEGIBLE
    return int(found[1] + found[2].translate(_AS_DIGITS)), is_legible


def _is_shared(label: _Label, labels: Sequence[tuple[_Label, City | None]]) -> bool:
    """Says whether points on their own line are nearly as close to another city's name."""
    if not label.points or label.points is label.line:
        return False
    at = label.points.centre
    others = (other.line for other, _ in labels if other is not label and other.points is not other.line)
    return any(_to_line(line, at) < 1.5 * _to_line(label.line, at) for line in others)


def _astray(label: _Label, city: City | None, flat: FlatMap) -> float:
    return _to_line(label.line, flat.pixel(city.hex)) if city else 0


def _may_reach(line: PrintedLine, pixel: Point) -> bool:
    """A quick test, which spares measuring the way to every hex."""
    return math.dist(line.corners[0].tolist(), pixel) < 8 * _PIXELS_A_HEX


def _gap(label: _Label, pixel: Point) -> float:
    return min(_to_line(line, pixel) for line in (label.line, label.points) if line)


def _to_line(line: PrintedLine, pixel: Point) -> float:
    """Returns the distance from a pixel to the box around a line of print, in hex widths."""
    nearest = np.clip(pixel, line.corners.min(axis=0), line.corners.max(axis=0))
    return math.dist(nearest, pixel) / _PIXELS_A_HEX


def _symbols(picture: Image.Image, lines: Sequence[PrintedLine]) -> Image.Image:
    """Returns, at half size, how much each place stands out as a blot of a rare colour that is not print."""
    small = picture.reduce(2)
    cells = np.asarray(small) // 32
    some = np.asarray(small)[::3, ::3]
    some = some[some.any(axis=2)]  # pure black is where no sheet lies
    shares = np.histogramdd(some, 8, [(0, 256)] * 3)[0] / max(len(some), 1)
    for axis in range(3):  # a shade of a common colour is not rare
        padded = np.pad(shares, [(1, 1) if each == axis else (0, 0) for each in range(3)])
        shares = np.lib.stride_tricks.sliding_window_view(padded, 3, axis).max(axis=-1)
    mask = Image.fromarray((shares < _RARE)[cells[..., 0], cells[..., 1], cells[..., 2]]).convert("L")
    pen = ImageDraw.Draw(mask)
    for line in lines:
        if len(line.text) >= 3:  # a city's symbol is itself sometimes read as a letter
            pen.polygon((line.corners / 2).ravel().tolist(), 0)
    # The denser a blot and the further its colour from the ground's, the more it counts.
    contrast = np.abs(np.asarray(small, np.int16) - np.median(some, axis=0).astype(np.int16)).mean(
        axis=2, dtype=np.float32
    )
    weighed = Image.fromarray((contrast * (np.asarray(mask) > 0)).astype(np.uint8))
    return weighed.filter(ImageFilter.BoxBlur(5))


def _strength(symbols: Image.Image, centre: Point) -> float:
    """Returns the strength of the strongest blot in a hex's middle, from 0 to 1."""
    x, y, reach = round(centre[0] / 2), round(centre[1] / 2), _PIXELS_A_HEX // 9
    return float(np.asarray(symbols.crop((x - reach, y - reach, x + reach, y + reach))).max() / 255)


def _piece(flat: FlatMap, label: _Label, near: Sequence[Hex]) -> bytes:
    centres = np.array([flat.pixel(hex) for hex in near])
    shown = np.vstack([centres, label.line.corners])
    corner, far = (shown.min(axis=0) - _PIXELS_A_HEX / 2).round(), shown.max(axis=0) + _PIXELS_A_HEX * 0.6
    piece = flat.picture.crop((*corner.tolist(), *far.tolist()))
    pen, font = ImageDraw.Draw(piece), ImageFont.load_default(13)
    for hex, (x, y) in zip(near, centres.tolist(), strict=True):
        places = [(x, y + down * _PIXELS_A_HEX) for down in (0.36, -0.36)]
        place = max(places, key=lambda at: min(_gap(label, at), 0.3))  # so as not to hide the label
        pen.text(tuple(place - corner), hex, "#0038b8", font, "mm", stroke_width=2, stroke_fill="white")
    return jpeg(piece)
