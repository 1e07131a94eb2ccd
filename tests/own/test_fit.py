import math
from random import Random

import pytest

from assistant.boards.file import shipped_board
from assistant.boards.fit import fit_grid, suspects, try_fit
from assistant.core.errors import BadInput
from tests.own.photos import CORNERS, GRID, pixel, taps


@pytest.mark.parametrize("board", ["red-tide-west", "red-tide-south", "iron-tide", "tac-air"])
def test_four_exact_taps_place_every_hex(board):
    grid = shipped_board(board).grid
    height, where = grid.rows[1] - grid.rows[0], {"grid": grid, "origin": grid.hexes[0]}
    fit = fit_grid(grid, taps(*(grid.hexes[at] for at in (0, height, -1 - height, -1)), **where))
    assert fit.worst < 1e-6
    for hex in grid.hexes[::37]:
        assert fit.to_pixels([grid.centre(hex)])[0] == pytest.approx(pixel(hex, **where), abs=1e-4)
        assert fit.to_board(*pixel(hex, **where)) == pytest.approx(grid.centre(hex), abs=1e-6)


@pytest.mark.parametrize(
    "turn", [lambda x, y: (-y, x), lambda x, y: (-x, -y)], ids=["sideways", "upside down"]
)
def test_a_turned_photo_fits(turn):
    fit = fit_grid(GRID, {hex: turn(*at) for hex, at in taps().items()})
    assert fit.to_pixels([GRID.centre("0712")])[0] == pytest.approx(turn(*pixel("0712")))


def test_many_rough_taps_are_better_than_each_alone():
    random = Random(1)
    hexes = random.sample(GRID.within("0712", 7), 60)
    fit = fit_grid(GRID, {hex: tuple(each + random.gauss(0, 4) for each in pixel(hex)) for hex in hexes})
    assert math.dist(fit.to_pixels([GRID.centre("0712")])[0], pixel("0712")) < 2
    assert 0.1 < fit.worst < 0.35


def test_errors_are_in_hex_widths_whatever_the_pictures_size():
    given = taps(*GRID.within("0712", 6)) | {"0712": pixel("0713")}
    for scale in (1, 9):
        fit = fit_grid(GRID, {hex: (scale * x, scale * y) for hex, (x, y) in given.items()})
        assert fit.errors["0712"] == fit.worst == pytest.approx(1, abs=0.05)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        (taps("0305", "0320", "1105"), "at least four hexes, not 3"),
        (taps("0305", "0310", "0315", "0320"), "hexes lie in one line"),
        (taps("0305", "0310", "0315", "0320", "1105"), "hexes lie in one line"),
        (dict.fromkeys(CORNERS, (5, 5)), "on one spot"),
        ({hex: (-x, y) for hex, (x, y) in taps().items()}, "in a mirror"),
        (taps() | {"0305": pixel("0320"), "0320": pixel("0305")}, "fold the board over"),
        (taps() | {"9999": (1, 1)}, "there is no hex 9999"),
        (taps() | {"0712": (math.nan, 1)}, "not on the picture"),
    ],
)
def test_taps_that_cannot_be_a_board_are_refused(given, said):
    with pytest.raises(BadInput, match=said):
        fit_grid(GRID, given)


@pytest.mark.parametrize("typed", ["0306", "0355", "1530", "0035"])
def test_a_mistyped_number_is_found_with_the_one_that_was_meant(typed):
    good = taps("0320", "1105", "1120", "0708", "0562", "0917")
    assert suspects(GRID, good | taps("0305")) == {}
    assert suspects(GRID, good | {typed: pixel("0305")}) == {typed: "0305"}


def test_five_right_taps_that_are_a_little_off_blame_none():
    chance, blamed, rough = Random(4), [], 0
    for _ in range(60):
        given = taps(*chance.sample(GRID.hexes[155:600], 5))
        given = {hex: (x + chance.uniform(-9, 9), y + chance.uniform(-9, 9)) for hex, (x, y) in given.items()}
        if (fit := try_fit(GRID, given)) and 0.125 < fit.worst < 0.25:
            rough += 1
            blamed += suspects(GRID, given)
    assert rough
    assert not blamed
