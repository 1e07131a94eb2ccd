"""Draws made-up cards of tables, and photographs them with tilt, glare and blur."""

from dataclasses import dataclass
from io import BytesIO

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

PAPER, INK, SHADE, DARK = "#f3ecd8", "#1c1a18", "#c9d3c0", "#27384f"
CODES = ("A2", "A1r1", "A1", "-", "D1", "D1r1", "D1r2", "D2r3")
ODDS = ("1:2", "1:1", "2:1", "3:1", "4:1", "5:1+")
ROLLS = ("2", "3", "4", "5", "6", "7-8", "9", "10-11", "12")


def results(columns=ODDS, rolls=ROLLS, codes=CODES, corner="Roll"):
    """Returns the rows of a made-up results table, whose codes go in order from corner to corner."""
    steps = len(columns) + len(rolls) - 1
    return [[corner, *columns]] + [
        [roll, *(codes[(down + across) * len(codes) // steps] for across in range(len(columns)))]
        for down, roll in enumerate(rolls)
    ]


@dataclass(frozen=True)
class Table:
    title: str
    rows: list  # of texts, with the headings first; a text may have several lines
    ruled: bool = False
    banded: bool = False  # every other row is shaded
    dark_headings: bool = False  # the top row is light print on dark
    spacing: float = 1.7  # a row's height, in sizes of the type


def typeface(name, size):
    """Returns the named TrueType font, or Pillow's own if there is no name or it is not installed."""
    try:
        return ImageFont.truetype(name, size) if name else ImageFont.load_default(size)
    except OSError:
        return ImageFont.load_default(size)


def card(*tables, face="", size=20, across=False):
    """Draws the tables one below another, or side by side."""
    drawn = [_drawn(table, face, size) for table in tables]
    widths, heights = zip(*(each.size for each in drawn), strict=True)
    whole = (sum(widths), max(heights)) if across else (max(widths), sum(heights))
    picture = Image.new("RGB", whole, PAPER)
    for at, each in enumerate(drawn):
        picture.paste(each, (sum(widths[:at]), 0) if across else (0, sum(heights[:at])))
    return picture


def _drawn(table, face, size):
    font, margin = typeface(face, size), 2 * size
    widths = [
        max(font.getlength(line) for text in column for line in text.split("\n")) + 1.6 * size
        for column in zip(*table.rows, strict=True)
    ]
    heights = [size * (table.spacing + 1.1 * max(text.count("\n") for text in row)) for row in table.rows]
    xs, ys = np.cumsum([margin, *widths]).tolist(), np.cumsum([1.6 * margin, *heights]).tolist()
    picture = Image.new("RGB", (round(xs[-1] + margin), round(ys[-1] + margin / 2)), PAPER)
    pen = ImageDraw.Draw(picture)
    pen.text((margin, 0.6 * margin), table.title, INK, typeface(face, round(1.3 * size)))
    for down, row in enumerate(table.rows):
        is_dark = table.dark_headings and not down
        fill = DARK if is_dark else SHADE if table.banded and down % 2 else None
        for at, text in enumerate(row):
            left, top, right, bottom = xs[at], ys[down], xs[at + 1], ys[down + 1]
            if fill or table.ruled:
                pen.rectangle((left, top, right, bottom), fill, INK if table.ruled else None)
            middle = ((left + right) / 2, (top + bottom) / 2)
            pen.text(middle, text, "white" if is_dark else INK, font, "mm", size / 6, "center")
    return picture


def photograph(picture, tilt=0, lean=0, glare=0, blur=0):
    """Returns the card on a dark table, as a JPEG shows it.

    `tilt` is in degrees, `lean` is the share by which the far edge is narrower, `glare` is how nearly white
    the brightest spot is, from 0 to 1, and `blur` is in pixels.
    """
    width, height = picture.size
    spare, edge = lean * width / 2, 20
    outline = [(spare, 0), (width - spare, 0), (width, height), (0, height)]
    equations = []
    for (x, y), (u, v) in zip(
        np.add(outline, edge), [(0, 0), (width, 0), (width, height), (0, height)], strict=True
    ):
        equations += [[x, y, 1, 0, 0, 0, -u * x, -u * y, u], [0, 0, 0, x, y, 1, -v * x, -v * y, v]]
    terms = np.linalg.solve(np.array(equations)[:, :8], np.array(equations)[:, 8]).tolist()
    smooth, wood = Image.Resampling.BICUBIC, "#5b4632"
    size = (width + 2 * edge, height + 2 * edge)
    picture = picture.transform(size, Image.Transform.PERSPECTIVE, terms, smooth, fillcolor=wood)
    picture = picture.rotate(tilt, smooth, expand=True, fillcolor=wood).filter(ImageFilter.GaussianBlur(blur))
    down, along = np.ogrid[-1 : 1 : picture.height * 1j, -1 : 1 : picture.width * 1j]
    shine = glare * np.exp(-5 * ((along - 0.3) ** 2 + (down + 0.1) ** 2))[..., None]
    pixels = np.asarray(picture) * (1 - shine) + 255 * shine
    return Image.open(BytesIO(as_jpeg(Image.fromarray(pixels.astype(np.uint8))))).convert("RGB")


def as_jpeg(picture, quality=85):
    picture.save(file := BytesIO(), "JPEG", quality=quality)
    return file.getvalue()
