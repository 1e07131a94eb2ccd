"""Fitting and suggesting, on simulated photos."""

from dataclasses import replace

import pytest
from numpy.random import default_rng

from assistant.boards.file import shipped_board
from assistant.boards.fit import CLOSE
from assistant.importers.suggestions import suggest
from bench.images.photos import accuracy, dotted, photographed, some_marks, worst_dot, worst_misfit
from bench.images.printed_map import EARTHY, printed, terrains

SOUTH = shipped_board("red-tide-south")
TRUTH = terrains(SOUTH)


@pytest.fixture(scope="module")
def photos():
    """Two sheets, each in its own light."""
    return photographed(SOUTH, printed(SOUTH, EARTHY, default_rng(500)), seed=500, count=2)


def test_four_taps_put_every_hex_centre_within_a_quarter_of_a_hex():
    grid = shipped_board("red-tide-west").grid
    assert max(worst_misfit(grid, seed) for seed in range(40)) < CLOSE
    assert worst_misfit(grid, 0, error=0) < 1e-6
    assert worst_misfit(grid, 0, error=0.4) > CLOSE


def test_four_taps_lay_a_rendered_photo_within_a_quarter_of_a_hex():
    sheet = dotted(SOUTH.grid, printed(SOUTH, EARTHY, default_rng(1)))
    assert worst_dot(SOUTH, sheet, 1) < CLOSE < worst_dot(SOUTH, replace(sheet, west=sheet.west + 0.3), 1)


def test_five_marks_of_each_terrain_suggest_the_rest_far_better_than_plain_colour(photos):
    shares = accuracy(SOUTH, [photos], each=5, draws=2)
    assert shares["suggested"] > max(0.9, shares["nearest mean"] + 0.2)
    assert min(shares[terrain] for terrain in EARTHY) > 0.8
    assert shares["right when sure"] > max(0.98, shares["suggested"])
    assert shares["called sure"] > 0.7


def test_correcting_the_doubtful_mends_others(photos):
    def wrong(found):
        return {hex for hex in found if found[hex].terrain != TRUTH[hex]}

    mended = 0
    for seed in range(5):  # in sum, since one correction can also mislead
        marked = some_marks(TRUTH, 3, default_rng(seed))
        before = suggest(photos[0], marked)
        asked = sorted(before, key=lambda hex: before[hex].confidence)[:20]
        after = suggest(photos[0], marked | {hex: TRUTH[hex] for hex in asked})
        mended += len(wrong(before).difference(asked)) - len(wrong(after))
    assert mended > 0


def test_a_terrain_that_nobody_marked_is_doubtful(photos):
    marked = {hex: each for hex, each in some_marks(TRUTH, 3, default_rng(2)).items() if each != "sea"}
    sea = [each.is_sure for hex, each in suggest(photos[0], marked).items() if TRUTH[hex] == "sea"]
    assert sum(sea) < len(sea) / 10


def test_one_terrain_suggests_nothing(photos):
    assert suggest(photos[0], {"3210": "clear", "3211": "clear", "9999": "sea"}) == {}
