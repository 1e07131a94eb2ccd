"""How well four taps fit a grid to a photo, and how often the suggested terrain is right, in simulation.

The suggestions were tuned on the West board in the bright and muted schemes, with seeds below 100.
The earthy scheme is kept for measuring: do not tune on it.
"""

import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from numpy.random import Generator, default_rng
from PIL import ImageDraw

from assistant.boards.board import Board
from assistant.boards.file import shipped_board
from assistant.boards.fit import CLOSE, fit_grid
from assistant.core.hexes import Grid, Hex
from assistant.importers.hex_colours import INNER, HexColours, read_colours, sample
from assistant.importers.pictures import import_picture
from assistant.importers.suggestions import suggest
from assistant.store.database import Database
from assistant.store.pictures.library import MapSheet, Pictures
from assistant.store.pictures.warp import warp
from bench.images.printed_map import (
    EARTHY,
    MUTED,
    SCALE,
    Array,
    Camera,
    Print,
    aim,
    photograph,
    printed,
    terrains,
)

TAP_ERROR = 0.04  # in hex widths, on each axis: 4 pixels, when zoomed to a hex of 100
PIXELS_A_HEX = 30  # about; a 12-megapixel photo of a whole board has twice as many
UNSEEN = 1000  # the first seed that is reported


def _quiet(share: float, words: str) -> None:
    """Ignores a report of progress."""


def _centres(grid: Grid, hexes: Sequence[Hex]) -> Array:
    return np.array([grid.centre(hex) for hex in hexes])


def corner_taps(
    grid: Grid,
    hexes: Sequence[Hex],
    camera: Camera,
    random: Generator,
    error: float = TAP_ERROR,
    inset: float = 0,
) -> dict[Hex, tuple[float, float]]:
    """Returns taps on the four hexes nearest to the corners, or to that share of the way in."""
    centres = _centres(grid, hexes)
    low, high = centres.min(axis=0), centres.max(axis=0)
    places = [low + (high - low) * (x, y) for x in (inset, 1 - inset) for y in (inset, 1 - inset)]
    rows = [int(np.linalg.norm(centres - place, axis=1).argmin()) for place in places]
    pixels = camera.pixels(centres[rows] + random.normal(0, error, (4, 2))).tolist()
    return {hexes[row]: (x, y) for row, (x, y) in zip(rows, pixels, strict=True)}


def worst_misfit(
    grid: Grid, seed: int, error: float = TAP_ERROR, bulge: float = 0, inset: float = 0
) -> float:
    """Returns for one photo how far the grid is from the worst hex's centre, in hex widths."""
    random, centres = default_rng(seed), _centres(grid, grid.hexes)
    camera = aim(centres, random, 4000, bulge)
    fit = fit_grid(grid, corner_taps(grid, grid.hexes, camera, random, error, inset))
    found = Camera(np.linalg.inv(np.array(fit.matrix)).astype(float), (2, 2), 0).pixels(
        camera.pixels(centres)
    )
    return float(np.linalg.norm(found - centres, axis=1).max())


def lay_photos(pictures: Pictures, board: Board, sheet: Print, random: Generator, count: int) -> None:
    """Photographs the board in that many strips, each in its own light, and lays them as an owner would."""
    grid = board.grid
    for number, rows in enumerate(np.array_split(np.arange(len(grid.hexes)), count)):
        hexes = [grid.hexes[row] for row in rows]
        centres = _centres(grid, hexes)
        camera = aim(centres, random, round(PIXELS_A_HEX * (np.ptp(centres, axis=0).max() + 2)))
        picture = import_picture(pictures, photograph(sheet, camera, random), _quiet)
        taps = corner_taps(grid, hexes, camera, random)
        pictures.lay(board.id, MapSheet(name=f"Sheet {number + 1}", picture=picture, taps=taps))


def dotted(grid: Grid, sheet: Print) -> Print:
    """Returns the print with a magenta dot at each hex's centre, which can be found again in a photo."""
    pen = ImageDraw.Draw(image := sheet.image.copy())
    for x, y in ((_centres(grid, grid.hexes) - (sheet.west, sheet.north)) * (SCALE, -SCALE)).tolist():
        pen.circle((x, y), SCALE / 8, "#f0f")
    return replace(sheet, image=image)


def worst_dot(board: Board, sheet: Print, seed: int) -> float:
    """Returns the worst misfit as read from the pixels under the grid, once a dotted sheet is laid."""
    centres = _centres(board.grid, board.grid.hexes)
    (west, south), (east, north) = centres.min(axis=0) - 1, centres.max(axis=0) + 1
    with tempfile.TemporaryDirectory() as home:
        pictures = Pictures(database := Database(Path(home)))
        lay_photos(pictures, board, sheet, default_rng(seed), 1)
        laid = warp(pictures.placed(board.id, board.grid), (west, south, east, north), PIXELS_A_HEX)
        database.close()
    red, green, blue, _ = np.asarray(laid, dtype=np.int16).T
    is_dot = np.minimum(red, blue) - green > 60
    steps = np.mgrid[-PIXELS_A_HEX:PIXELS_A_HEX, -PIXELS_A_HEX:PIXELS_A_HEX].reshape(2, -1).T
    steps = steps[np.linalg.norm(steps, axis=1) < PIXELS_A_HEX / 2]
    expected = (centres - (west, north)) * (PIXELS_A_HEX, -PIXELS_A_HEX)
    found = is_dot[*(expected.astype(int)[:, None] + steps).transpose(2, 0, 1)]
    if not found.any(axis=1).all():
        return np.inf
    middles = expected.astype(int) + 0.5 + found @ steps / found.sum(axis=1, keepdims=True)
    return float(np.linalg.norm(middles - expected, axis=1).max() / PIXELS_A_HEX)


def _report_fit(what: str, worst: Sequence[float]) -> None:
    print(
        f"{'Four taps: ' + what:<52} median {np.median(worst):.2f}  worst {max(worst):.2f} hex  "
        f"within {CLOSE} in {np.less(worst, CLOSE).mean():.1%} of {len(worst)} photos",
        flush=True,
    )


def photographed(board: Board, sheet: Print, seed: int, count: int) -> tuple[HexColours, Array]:
    """Returns what the assistant reads, and for the baseline, the mean colour of the same pixels."""
    with tempfile.TemporaryDirectory() as home:
        pictures = Pictures(database := Database(Path(home)))
        lay_photos(pictures, board, sheet, default_rng(seed), count)
        colours = read_colours(pictures, board.id, board.grid, _quiet)
        means = sample(pictures, board.id, board.grid, _quiet)[2][:, INNER].mean(axis=1)
        database.close()
    return colours, means


def some_marks(truth: Mapping[Hex, str], each: int, random: Generator) -> dict[Hex, str]:
    """Marks hexes at random, so some fall on cities and roads."""
    hexes: dict[str, list[Hex]] = defaultdict(list)
    for hex, terrain in truth.items():
        hexes[terrain].append(hex)
    return {
        str(hex): terrain for terrain in hexes for hex in random.choice(hexes[terrain], each, replace=False)
    }


def nearest_mean(hexes: Sequence[Hex], means: Array, marked: Mapping[Hex, str]) -> dict[Hex, str]:
    names, rows = sorted({*marked.values()}), {hex: row for row, hex in enumerate(hexes)}
    usual = [means[[rows[hex] for hex in marked if marked[hex] == name]].mean(axis=0) for name in names]
    nearest = np.linalg.norm(means[:, None] - np.array(usual), axis=2).argmin(axis=1)
    return {hex: names[each] for hex, each in zip(hexes, nearest, strict=True)}


def trial(
    truth: Mapping[Hex, str], colours: HexColours, means: Array, marked: Mapping[Hex, str]
) -> Iterator[tuple[str, bool]]:
    """Returns what held of each unmarked hex, by the name of the figure that it counts towards."""
    plain, ((commonest, _),) = (
        nearest_mean(colours.hexes, means, marked),
        Counter(truth.values()).most_common(1),
    )
    found = suggest(colours, marked)
    for hex, each in found.items():
        is_right = each.terrain == truth[hex]
        yield from (("suggested", is_right), (truth[hex], is_right), ("called sure", each.is_sure))
        yield from (("nearest mean", plain[hex] == truth[hex]), ("commonest", commonest == truth[hex]))
        if each.is_sure:
            yield "right when sure", is_right
    doubts = sorted(found, key=lambda hex: found[hex].confidence)[:20]
    for hex, each in suggest(colours, {**marked, **{hex: truth[hex] for hex in doubts}}).items():
        yield "after 20 doubts", each.terrain == truth[hex]


def accuracy(
    board: Board, photos: Sequence[tuple[HexColours, Array]], each: int, draws: int
) -> dict[str, float]:
    """Returns the share for each figure, over that many draws of the marks on each photo."""
    truth, random = terrains(board), default_rng(UNSEEN)
    held: dict[str, list[bool]] = defaultdict(list)
    worst = 1.0
    for colours, means in photos:
        for _ in range(draws):
            before = len(held["suggested"])
            for name, is_so in trial(truth, colours, means, some_marks(truth, each, random)):
                held[name].append(is_so)
            worst = min(worst, float(np.mean(held["suggested"][before:])))
    return {name: float(np.mean(all)) for name, all in held.items()} | {"worst draw": worst}


def run() -> None:
    west, south = shipped_board("red-tide-west"), shipped_board("red-tide-south")
    sheet = dotted(west.grid, printed(west, EARTHY, default_rng(UNSEEN)))
    _report_fit("read from rendered photos", [worst_dot(west, sheet, UNSEEN + seed) for seed in range(12)])
    for what, given in {
        "corner hexes": {},
        "corner hexes, taps twice as careless": {"error": 2 * TAP_ERROR},
        "a quarter of the way in": {"inset": 0.25},
        "corner hexes, 1% barrel distortion": {"bulge": 0.01},
        "corner hexes, 2% barrel distortion": {"bulge": 0.02},
    }.items():
        _report_fit(what, [worst_misfit(west.grid, UNSEEN + seed, **given) for seed in range(500)])
    for board, name, scheme in ((west, "earthy", EARTHY), (south, "earthy", EARTHY), (south, "muted", MUTED)):
        sheet = printed(board, scheme, default_rng(UNSEEN))
        photos = [photographed(board, sheet, UNSEEN + seed, 1 + seed % 2) for seed in range(3)]
        for each in (3, 5):
            shares = accuracy(board, photos, each, draws=4)
            figures = ", ".join(
                f"{figure} {shares[figure]:.1%}"
                for figure in sorted(shares, key=lambda each: (each in scheme, each))
            )
            print(f"Terrain of {board.title}, {name}, {each} marks of each: {figures}", flush=True)


if __name__ == "__main__":
    run()
