"""A board as a printer might have made it, and as a phone might photograph it. It is a simulation."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from io import BytesIO

import numpy as np
from numpy.random import Generator
from numpy.typing import ArrayLike, NDArray
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from assistant.boards.board import Board
from assistant.boards.tracing import Point, ends
from assistant.core.hexes import RADIUS, Hex

Array = NDArray[np.float64]
Scheme = Mapping[str, tuple[str, str]]  # each terrain's ground, and the ink of its texture
SCALE = 40  # pixels to a hex

BRIGHT: Scheme = {
    "clear": ("#efe8c8", "#e4dcb8"),
    "forest": ("#b5d096", "#5f8f50"),
    "hills": ("#dfc08c", "#a9824a"),
    "hills forest": ("#bdb983", "#5f8f50"),
    "peak": ("#cfc6c4", "#77706e"),
    "sea": ("#a9cfe6", "#9cc4de"),
}
MUTED: Scheme = {
    "clear": ("#cfcfa8", "#c2c59b"),
    "forest": ("#b4c096", "#7c9468"),
    "hills": ("#c9bc96", "#a8946c"),
    "hills forest": ("#b7b28a", "#7c8a60"),
    "peak": ("#b8a88e", "#857460"),
    "sea": ("#a3bcc0", "#b4c9cb"),
}
EARTHY: Scheme = {
    "clear": ("#d9d2a0", "#cdc890"),
    "forest": ("#a9b97e", "#6c8a55"),
    "hills": ("#cdb283", "#b09468"),
    "hills forest": ("#b1a874", "#6f7f4c"),
    "peak": ("#b59c82", "#e8e2d8"),
    "sea": ("#8fb4c4", "#86aaba"),
}


def terrains(board: Board) -> dict[Hex, str]:
    """Returns each hex's terrain in the schemes' words. A coast is printed as its land."""
    found = {hex: [word for word in facts.terrain if word != "coastal"] for hex, facts in board.hexes.items()}
    return {hex: "peak" if "peak" in words else " ".join(words) or "clear" for hex, words in found.items()}


@dataclass(frozen=True)
class Print:
    image: Image.Image
    west: float
    north: float


def printed(board: Board, scheme: Scheme, random: Generator) -> Print:
    """Draws terrain whose edges wander across the hexes, under a grid, numbers, rivers, roads and cities."""
    grid, truth = board.grid, terrains(board)
    centres = np.array([grid.centre(hex) for hex in grid.hexes])
    (west, south), (east, north) = centres.min(axis=0) - 1, centres.max(axis=0) + 1
    image = Image.new("RGB", (round((east - west) * SCALE), round((north - south) * SCALE)), "#f4f0e4")
    pen, small, large = ImageDraw.Draw(image), ImageFont.load_default(8), ImageFont.load_default(12)

    def at(point: Point, right: float = 0, down: float = 0) -> Point:
        return (point[0] - west + right) * SCALE, (north - point[1] + down) * SCALE

    def outline(hex: Hex, radii: list[float]) -> list[Point]:
        turns = (math.tau * (n / len(radii) + grid.pointy / 12) for n in range(len(radii)))
        return [
            at(grid.centre(hex), r * math.cos(t), r * math.sin(t)) for r, t in zip(radii, turns, strict=True)
        ]

    for hex in grid.hexes:
        pen.polygon(outline(hex, [RADIUS] * 6), scheme[truth[hex]][0])
    for row in random.permutation(len(grid.hexes)):
        hex = grid.hexes[row]
        pen.polygon(outline(hex, random.uniform(0.35, 0.8, 9).tolist()), scheme[truth[hex]][0])
    for hex, terrain in truth.items():
        for right, down in random.uniform(-0.42, 0.42, (random.integers(4, 13), 2)).tolist():
            x, y = at(grid.centre(hex), right, down)
            if "forest" in terrain:
                pen.ellipse((x - 3, y - 3, x + 3, y + 3), scheme[terrain][1])
            else:
                pen.line([(x - 5, y + 2), (x, y - 2), (x + 5, y + 2)], scheme[terrain][1], 2)
    for hex in grid.hexes:
        pen.polygon(outline(hex, [RADIUS] * 6), outline="#55503f")
        pen.text(at(grid.centre(hex), down=-0.32), hex, "#33302a", small, "mm")
    for key, side in board.hexsides.items():
        one, other = key.split("/")
        if side.across:
            width = 4 if side.across == "minor_river" else 8
            pen.line([at(end) for end in ends(grid, (one, other))], "#4a8fc7", width)
        if side.road:
            pen.line([at(grid.centre(one)), at(grid.centre(other))], "#a5402a", 3)
    for city in board.cities:
        centre = grid.centre(city.hex)
        pen.rectangle((at(centre, -0.2, -0.17), at(centre, 0.2, 0.17)), "#58585c")
        pen.text(at(centre, down=0.42), city.name, "#111", large, "mm", stroke_width=1, stroke_fill="#fff")
    return Print(image, west, north)


@dataclass(frozen=True)
class Camera:
    matrix: Array  # from the board to the pixels of a perfect lens
    size: tuple[int, int]
    bulge: float  # barrel distortion: the share by which the frame's corners are drawn in

    def pixels(self, points: ArrayLike) -> Array:
        deep = np.insert(np.asarray(points, dtype=float), 2, 1, axis=1) @ self.matrix.T
        middle = np.array(self.size) / 2
        out = deep[:, :2] / deep[:, 2:] - middle
        return np.asarray(
            middle + out * (1 - self.bulge * (out**2).sum(axis=1, keepdims=True) / (middle @ middle))
        )


def aim(centres: Array, random: Generator, longest: int, bulge: float = 0) -> Camera:
    """Returns a camera tilted by 5 to 30 degrees and turned by up to 10, which frames those hexes."""
    low, high = centres.min(axis=0) - 1, centres.max(axis=0) + 1
    tilt, way, turn = np.radians(random.uniform((5, 0, -10), (30, 360, 10)))

    def about_z(angle: float) -> Array:
        cos, sin = math.cos(angle), math.sin(angle)
        return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])

    about_x = np.roll(about_z(tilt), 1, axis=(0, 1))
    rotation = about_z(turn - way) @ about_x @ about_z(way)
    distance = 1.1 * (high - low).max()  # about what a phone's main lens needs
    (x, y) = (low + high) / 2
    matrix = np.column_stack([rotation[:, :2], (0, 0, distance)]) @ [[1, 0, -x], [0, -1, y], [0, 0, 1]]
    box = [(east, north) for east in (low[0], high[0]) for north in (low[1], high[1])]
    seen = Camera(matrix, (2, 2), 0).pixels(box)
    zoom = longest / np.ptp(seen, axis=0).max()
    left, top = seen.min(axis=0) * zoom
    width, height = np.ceil(np.ptp(seen, axis=0) * zoom).astype(int).tolist()
    return Camera(np.array([[zoom, 0, -left], [0, zoom, -top], [0, 0, 1]]) @ matrix, (width, height), bulge)


def photograph(sheet: Print, camera: Camera, random: Generator) -> bytes:
    """Photographs the print through a perfect lens, with side light, shadow, glare, blur, noise and JPEG."""
    to_print = np.array([[SCALE, 0, -SCALE * sheet.west], [0, -SCALE, SCALE * sheet.north], [0, 0, 1]])
    back = to_print @ np.linalg.inv(camera.matrix)
    terms = (back / back[2, 2]).flatten()[:8].tolist()
    image = sheet.image.transform(
        camera.size, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BILINEAR, fillcolor="#5b4330"
    ).filter(ImageFilter.GaussianBlur(random.uniform(0.5, 1.1)))
    x, y = np.meshgrid(np.linspace(-1, 1, 48), np.linspace(-1, 1, 48))

    def patch(radius: float) -> Array:
        east, south = random.uniform(-0.8, 0.8, 2)
        return np.asarray(np.exp(-((x - east) ** 2 + (y - south) ** 2) / radius**2))

    def spread(field: Array) -> NDArray[np.float32]:
        small = Image.fromarray(field.astype(np.float32))
        return np.asarray(small.resize(camera.size, Image.Resampling.BILINEAR))

    way = random.uniform(0, math.tau)
    slope = (x * math.cos(way) + y * math.sin(way)) / 2
    light = (
        random.uniform(0.75, 0.95) * (1 + 0.3 * slope) * (1 - 0.08 * (x**2 + y**2)) * (1 - 0.3 * patch(0.4))
    )
    warmth, glare = random.uniform(-0.03, 0.1) + 0.08 * slope, spread(25 * patch(0.35))
    channels = [
        np.asarray(channel) * spread(light * (1 + tint * warmth)) + glare
        for channel, tint in zip(image.split(), (1, 0, -1), strict=True)
    ]
    pixels = np.dstack(channels) + 5 * random.standard_normal((*glare.shape, 3), dtype=np.float32)
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file := BytesIO(), "JPEG", quality=75)
    return file.getvalue()
