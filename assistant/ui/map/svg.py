"""Drawing a grid as SVG. A hex is 100 units from side to side, and y runs south."""

import math
from base64 import b64decode, b64encode
from collections.abc import Iterable

from assistant.core.hexes import RADIUS, Grid, Hex

SCALE = 100
Point = tuple[int, int]
_FLAT, _POINTY = "m-58 0l29-50h58l29 50-29 50h-58z", "m0-58l50 29v58l-50 29-50-29v-58z"


def centre(grid: Grid, hex: Hex) -> Point:
    east, north = grid.centre(hex)
    return round(SCALE * east), round(-SCALE * north)


def bounds(grid: Grid) -> tuple[float, float, float, float]:
    """Returns the west, south, east and north edges of a grid's drawings, in hex widths, with a margin."""
    easts, norths = zip(grid.centre(grid.hexes[0]), grid.centre(grid.hexes[-1]), strict=True)
    sideways = 1.5 if grid.pointy else 1
    return min(easts) - sideways, min(norths) - 1.5, max(easts) + sideways, max(norths) + 1.5


def hexes_path(grid: Grid, hexes: Iterable[Hex], style: str) -> str:
    outline = _POINTY if grid.pointy else _FLAT
    return path("".join("M{} {}{}".format(*centre(grid, hex), outline) for hex in hexes), style)


def hexside(grid: Grid, one: Hex, other: Hex) -> str:
    """Returns path data for the side that two hexes share."""
    (x, y), (far_x, far_y) = centre(grid, one), centre(grid, other)
    along_x, along_y = (y - far_y) * RADIUS, (far_x - x) * RADIUS
    return f"M{(x + far_x - along_x) / 2:.0f} {(y + far_y - along_y) / 2:.0f}l{along_x:.0f} {along_y:.0f}"


def line(grid: Grid, hexes: Iterable[Hex]) -> str:
    """Returns path data for a line through the hexes' centres."""
    return "M" + "L".join("{} {}".format(*centre(grid, hex)) for hex in hexes)


def path(data: str, style: str) -> str:
    return f'<path class="{style}" d="{data}"/>' if data else ""


def use(symbol: str, at: Point) -> str:
    return f'<use href="#{symbol}" x="{at[0]}" y="{at[1]}"/>'


def use_on_hexside(symbol: str, grid: Grid, one: Hex, other: Hex) -> str:
    """Places a symbol on a hexside, turned so that its x axis crosses the side."""
    (x, y), (far_x, far_y) = centre(grid, one), centre(grid, other)
    angle = math.degrees(math.atan2(far_y - y, far_x - x))
    transform = f"translate({(x + far_x) // 2} {(y + far_y) // 2}) rotate({angle:.0f})"
    return f'<use href="#{symbol}" transform="{transform}"/>'


def text(at: Point, words: str, style: str, down: int = 0) -> str:
    """Returns a text element. `words` must be escaped already."""
    return f'<text class="{style}" x="{at[0]}" y="{at[1] + down}">{words}</text>'


def picture(grid: Grid, css: str, parts: Iterable[str]) -> str:
    """Returns a data URL of a drawing that covers the grid.

    Its media queries see the size at which it is drawn, so its detail can follow the zoom.
    """
    west, south, east, north = (SCALE * edge for edge in bounds(grid))
    box = f"{west:.1f} {-north:.1f} {east - west:.1f} {north - south:.1f}"
    return document(box, css, parts)


def document(box: str, css: str, parts: Iterable[str]) -> str:
    """Returns a data URL of an SVG with this view box, style and content."""
    common = (
        "text{font-family:system-ui,sans-serif;text-anchor:middle;paint-order:stroke;stroke-linejoin:round}"
    )
    content = f"<style>{common}{css}</style>{''.join(parts)}"
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{content}</svg>'
    return "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()


EMPTY = document("0 0 1 1", "", [])


def restyled(picture: str, css: str, on_top: str = "") -> str:
    """Returns a copy of a data URL's SVG, with more CSS rules after its own, and any more elements."""
    kind, _, data = picture.partition(",")
    opened = b64decode(data).decode().replace("</style>", f"{css}</style>", 1).removesuffix("</svg>")
    return f"{kind},{b64encode(f'{opened}{on_top}</svg>'.encode()).decode()}"


def below(grid: Grid, pixels_a_hex: int, css: str) -> str:
    """Wraps CSS so that it holds only while a hex is drawn smaller than this many pixels."""
    west, _, east, _ = bounds(grid)
    return f"@media(max-width:{(east - west) * pixels_a_hex:.0f}px){{{css}}}"
