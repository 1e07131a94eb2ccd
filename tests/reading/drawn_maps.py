"""Made-up printed maps, and photos of them."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

from assistant.core.hexes import RADIUS, Grid


@dataclass
class DrawnMap:
    picture: Image.Image
    centres: dict  # each hex's, in pixels
    numbers: dict  # where each printed number is


def drawn_map(
    grid: Grid, hexes=None, *, width=70, label=str, font=None, sideways=False, is_dark=False, turn=0.0
):
    """Draws the hexes with their numbers off centre, among woods, seen at a slant and in glare."""
    hexes, chance = hexes or grid.hexes, Random(1)
    flat = np.array([grid.centre(hex) for hex in hexes]) * (width, -width)
    flat += 1.8 * width - flat.min(axis=0)
    size = tuple((flat.max(axis=0) + 1.8 * width).astype(int).tolist())
    paper, ink, woods = ("#23303c", "#e8e8e8", "#3d5a40") if is_dark else ("#f1ead2", "#40382c", "#a5bf8a")
    pen = ImageDraw.Draw(page := Image.new("RGB", size, paper))
    for at in chance.sample(flat.tolist(), len(hexes) // 3):
        pen.circle((at[0] + chance.uniform(-20, 20), at[1]), width * chance.uniform(0.2, 0.6), woods)
    face = ImageFont.truetype(font, width // 5) if font else ImageFont.load_default(width // 5)
    angles = np.radians(np.arange(0, 420, 60) + 30 * grid.pointy)
    offset, numbers = np.array((-0.3, 0) if sideways else (0, -0.3)) * width, {}
    for hex, at in zip(hexes, flat, strict=True):
        outline = at + RADIUS * width * np.column_stack([np.cos(angles), np.sin(angles)])
        pen.line(outline.ravel().tolist(), ink, 1)
        if text := label(hex):
            stamp = Image.new("L", (width, width))
            ImageDraw.Draw(stamp).text((width / 2, width / 2), text, 255, face, "mm")
            page.paste(
                ink,
                tuple((at + offset - width / 2).round().astype(int).tolist()),
                stamp.rotate(90 * sideways),
            )
            numbers[hex] = at + offset

    cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
    view = np.array([[cos, -sin, 0], [sin, cos, 0], [0.06 / size[0], 0.04 / size[1], 1]])

    def seen(point):
        x, y, depth = view @ (*point, 1)
        return x / depth, y / depth

    corners = np.array([seen((x, y)) for x in (0, size[0]) for y in (0, size[1])])
    view = np.array([[1, 0, -corners[:, 0].min()], [0, 1, -corners[:, 1].min()], [0, 0, 1]]) @ view
    back, frame = np.linalg.inv(view), tuple(np.ptp(corners, axis=0).astype(int).tolist())
    terms = (back / back[2, 2]).ravel()[:8].tolist()
    photo = page.transform(
        frame, Image.Transform.PERSPECTIVE, terms, Image.Resampling.BICUBIC, fillcolor="gray"
    )
    glare = Image.radial_gradient("L").resize(frame).point(lambda level: max(0, 90 - level))
    photo.paste("white", mask=glare)
    return DrawnMap(
        photo.filter(ImageFilter.GaussianBlur(0.6)),
        {hex: seen(at) for hex, at in zip(hexes, flat, strict=True)},
        {hex: seen(at) for hex, at in numbers.items()},
    )


def part_of(grid, columns, rows):
    return [hex for hex in grid.hexes if grid.column(hex) in columns and grid.row(hex) in rows]
