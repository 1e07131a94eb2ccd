"""Suggestions on a made-up map whose woods ignore the grid."""

from dataclasses import replace

import numpy as np
import pytest
from numpy.random import default_rng
from PIL import Image, ImageDraw

from assistant.boards.file import shipped_board
from assistant.core.hexes import RADIUS, Grid
from assistant.importers.suggestions import suggest
from bench.images.photos import photographed, some_marks
from bench.images.printed_map import SCALE, Print

GRID = Grid("column_row", (1, 22), (1, 20), "odd")


@pytest.fixture(scope="module")
def wooded():
    """The colours of a photo, and the share of each hex that is wooded."""
    random, centres = default_rng(4), np.array([GRID.centre(hex) for hex in GRID.hexes])
    west, north, size = centres[:, 0].min() - 1, centres[:, 1].max() + 1, (22 * SCALE, 22 * SCALE)
    heights = Image.fromarray(random.random((13, 13), np.float32)).resize(size, Image.Resampling.BICUBIC)
    is_wood = np.asarray(heights) > 0.58
    pixels = np.where(is_wood[..., None], (130, 165, 110), (228, 216, 176)).astype(np.uint8)
    pen, shares = ImageDraw.Draw(image := Image.fromarray(pixels)), {}
    for hex, (x, y) in zip(GRID.hexes, ((centres - (west, north)) * (SCALE, -SCALE)).tolist(), strict=True):
        pen.regular_polygon((x, y, RADIUS * SCALE), 6, outline="#555")
        ImageDraw.Draw(inside := Image.new("1", size)).regular_polygon((x, y, 0.55 * SCALE), 6, fill=1)
        shares[hex] = is_wood[np.asarray(inside)].mean()
    for ends in random.uniform(0, size[0], (6, 4)).tolist():
        pen.line(ends, "#a5402a", 3)
    board = replace(shipped_board("red-tide-south"), grid=GRID, hexes={}, hexsides={}, cities=())
    return photographed(board, Print(image, west, north), seed=4, count=1)[0], shares


@pytest.mark.parametrize("needed", [0.05, 0.5, 0.95])
def test_a_mixed_hex_is_doubtful_until_the_answers_show_how_much_wood_counts(wooded, needed):
    colours, shares = wooded
    truth = {hex: "forest" if share > needed else "clear" for hex, share in shares.items()}
    marked = some_marks({hex: truth[hex] for hex in truth if shares[hex] in (0, 1)}, 3, default_rng(0))
    found = suggest(colours, marked)
    assert not any(each.is_sure for hex, each in found.items() if 0.3 < shares[hex] < 0.7)
    slivers = {
        hex for hex, share in shares.items() if 0 < min(share, 1 - share) < 0.15
    }  # as small as the misfit
    sure = {hex for hex, each in found.items() if each.is_sure} - slivers
    assert np.mean([found[hex].terrain == truth[hex] for hex in sure]) > 0.98
    assert np.mean([each.is_sure for each in found.values()]) > 0.4
    for _ in range(10):
        marked |= {hex: truth[hex] for hex in sorted(found, key=lambda hex: found[hex].confidence)[:2]}
        found = suggest(colours, marked)
    assert np.mean([each.terrain == truth[hex] for hex, each in found.items()]) > 0.93
