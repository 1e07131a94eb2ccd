"""Made-up photos of a board, in which a hex's colour tells which it is."""

from io import BytesIO

from PIL import Image, ImageDraw

from assistant.boards.file import shipped_board

WEST = "red-tide-west"
GRID = shipped_board(WEST).grid
CORNERS = ("0305", "0320", "1105", "1120")
SIZE = (1100, 1000)


def pixel(hex, grid=GRID, origin="0305"):
    """Turned a little, and seen at a slant."""
    east, north = (here - there for here, there in zip(grid.centre(hex), grid.centre(origin), strict=True))
    depth = 1 + 0.008 * east - 0.004 * north
    return (120 + 56 * east - 5 * north) / depth, (130 - 4 * east - 56 * north) / depth


def taps(*hexes, **where):
    return {hex: pixel(hex, **where) for hex in hexes or CORNERS}


def colour(hex):
    return 40 + 40 * (GRID.column(hex) % 5), 40 + 40 * (GRID.row(hex) % 5), 120


def saved(image, kind="PNG", **options):
    image.save(file := BytesIO(), kind, **options)
    return file.getvalue()


def photo():
    image = Image.new("RGB", SIZE, "white")
    pen = ImageDraw.Draw(image)
    for hex in GRID.hexes:
        pen.circle(pixel(hex), 12, colour(hex))
    return saved(image, "JPEG", quality=90)


def is_near(one, other, by=12):
    return all(abs(a - b) <= by for a, b in zip(one, other, strict=False))
