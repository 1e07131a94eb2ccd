"""The grid and the taps, drawn over a picture in the picture's own pixels."""

import math
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from assistant.boards.fit import Point, try_fit
from assistant.core.hexes import RADIUS, Grid, Hex
from assistant.store.pictures.library import Picture
from assistant.ui.map import svg
from assistant.ui.views.my_copy.fitting import FitDraft, FitVerdict

_LINES = "path{fill:none;vector-effect:non-scaling-stroke;stroke-linecap:round}"
_GRID = _LINES + ".grid{stroke:#c8005a;stroke-width:1.2;opacity:.75}text{fill:#c8005a;stroke:#fff}"
_TAPS = _LINES + (
    ".halo{stroke:#fff;stroke-width:6}.cross{stroke:#20262b;stroke-width:2.5}"
    "text{font-size:15px;font-weight:700;fill:#20262b;stroke:#fff;stroke-width:5}"
    ".doubted .cross,.spot .cross{stroke:#c8005a}.doubted text,.spot text{fill:#c8005a}"
)
_CROSS = "M-13 0h9M4 0h9M0-13v9M0 4v9"
_NUMBERS_FROM = 45  # the width of a hex on the screen, in pixels, from which its number shows
MOST_SHOWN = 40  # a module's board comes with more taps than anyone would look at


def _document(picture: Picture, css: str, parts: list[str]) -> str:
    return svg.document(f"0 0 {picture.width} {picture.height}", css, parts)


@lru_cache(maxsize=4)
def grid_picture(picture: Picture, grid: Grid, taps: tuple[tuple[Hex, Point], ...]) -> str:
    if not (fit := try_fit(grid, dict(taps))):
        return _document(picture, "", [])
    angles = np.radians(np.arange(0, 360, 60) + 30 * grid.pointy)
    # A hex's corners, and then the place of its number.
    offsets = np.vstack([RADIUS * np.column_stack([np.cos(angles), np.sin(angles)]), (0, -0.2)])
    centres = np.array([grid.centre(hex) for hex in grid.hexes])
    points = np.reshape(fit.to_pixels((centres[:, None] + offsets).reshape(-1, 2).tolist()), (-1, 7, 2))
    is_on = np.any(np.all((points >= 0) & (points <= (picture.width, picture.height)), axis=2), axis=1)
    outlines, numbers = [], []
    for index in np.flatnonzero(is_on & np.isfinite(points).all(axis=(1, 2))):
        *corners, (x, y) = points[index].tolist()
        outlines.append("M" + " ".join(f"{x:.1f} {y:.1f}" for x, y in corners) + "z")
        numbers.append(f'<text x="{x:.0f}" y="{y:.0f}">{grid.hexes[index]}</text>')
    width = fit.hex_width(*np.mean([grid.centre(hex) for hex, _ in taps], axis=0))
    css = (
        f"{_GRID}text{{font-size:{width / 5:.1f}px;stroke-width:{width / 25:.1f}px}}"
        f"@media(max-width:{picture.width * _NUMBERS_FROM / width:.0f}px){{text{{display:none}}}}"
        f"@media(max-width:{picture.width * 16 / width:.0f}px){{.grid{{stroke-width:.5}}}}"
    )
    return _document(picture, css, [svg.path("".join(outlines), "grid"), *numbers])


def taps_picture(draft: FitDraft, finding: FitVerdict) -> str:
    # Each mark keeps its size on the screen: there is a scale for each half step of the zoom.
    scales = (math.sqrt(2) ** step for step in range(-8, 20))
    reach = draft.picture.width * 2**0.25  # midway between two steps
    css = _TAPS + "".join(
        f"@media(max-width:{reach / scale:.0f}px){{.mark{{transform:scale({scale:.3f})}}}}"
        for scale in scales
    )
    return _document(draft.picture, css, list(_marks(draft, finding)))


def _marks(draft: FitDraft, finding: FitVerdict) -> Iterator[str]:
    for hex, point in list(draft.taps.items())[-MOST_SHOWN:]:
        if hex != draft.changing:
            label, style = (f"{hex}?", "doubted") if hex in finding.doubted else (hex, "")
            yield _mark(draft.picture, point, label, style)
    if draft.spot:
        yield _mark(draft.picture, draft.spot, draft.changing or "?", "spot")


def _mark(picture: Picture, point: Point, label: str, style: str) -> str:
    """Draws a cross. Its label lies towards the middle, so that the picture's edge does not cut it off."""
    x, y = point
    at = (26 if x < picture.width / 2 else -26), (24 if y < picture.height / 2 else -14)
    parts = svg.path(_CROSS, "halo") + svg.path(_CROSS, "cross") + svg.text(at, label, "")
    return f'<g transform="translate({x:.1f} {y:.1f})"><g class="mark {style}">{parts}</g></g>'
