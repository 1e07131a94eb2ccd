import math

import pytest

from assistant import BadInput
from assistant.core.hexes import Grid, hex_number
from assistant.core.search import steps_from

WEST = Grid("serial", (0, 35), (1, 50), "odd")


def test_neighbours_run_clockwise_from_north_in_both_column_parities():
    assert list(WEST.neighbours("0815").values()) == ["0814", "0865", "0866", "0816", "0766", "0765"]
    assert list(WEST.neighbours("0866").values()) == ["0865", "0915", "0916", "0867", "0816", "0815"]


def test_the_foot_of_one_column_does_not_touch_the_head_of_the_next():
    assert WEST.neighbours("0050") == {"N": "0049", "NE": "0100"}


@pytest.mark.parametrize("raised", ["odd", "even"])
@pytest.mark.parametrize("start", ["0001", "0837", "0866", "1800"])
def test_distance_is_the_number_of_steps(start, raised):
    grid = Grid("serial", (0, 35), (1, 50), raised)
    steps = steps_from([start], lambda hex: grid.neighbours(hex).values())
    assert steps == {hex: grid.distance(start, hex) for hex in grid.hexes}


@pytest.mark.parametrize("typed", ["0540", "540", " 540 ", 540])
def test_a_hex_may_lose_its_leading_zero(typed):
    assert hex_number(typed) == "0540"


@pytest.mark.parametrize("typed", ["", "05400", "5x0", "-540", "５４０", 5.4, True, None])
def test_anything_else_is_no_hex(typed):
    with pytest.raises(BadInput, match="a hex is a number"):
        hex_number(typed)


POINTY, LETTERED = (
    Grid("column_row", (1, 9), (1, 12), "odd", pointy=True),
    Grid("lettered", (1, 56), (1, 34), "odd"),
)


@pytest.mark.parametrize("grid", [POINTY, LETTERED], ids=["pointy", "lettered"])
def test_a_hexs_neighbours_are_drawn_beside_it_and_a_tap_finds_it(grid):
    for hex in grid.hexes[::7]:
        assert grid.nearest(*grid.centre(hex))[0] == hex
        touching = {
            other for other in grid.within(hex, 2) if math.dist(grid.centre(hex), grid.centre(other)) < 1.01
        }
        assert touching == {hex, *grid.neighbours(hex).values()} == set(grid.within(hex, 1))


def test_a_pointy_grids_rows_run_north_and_its_odd_rows_lie_west():
    (east, north), beside, above = map(POINTY.centre, ("0305", "0306", "0405"))
    assert (beside, above[0]) == ((east + 1, north), east + 0.5)
    assert above[1] > north


def test_letters_double_and_then_triple_and_are_read_as_people_type_them():
    assert [LETTERED.hexes[34 * column] for column in (0, 25, 26, 52, 55)] == [
        "A1",
        "Z1",
        "AA1",
        "AAA1",
        "DDD1",
    ]
    assert {LETTERED.read(typed) for typed in ("PP7", " pp-7", "PP 07")} == {"PP7"}
    for typed, problem in (
        ("AB7", "its letters and its row"),
        (707, "its letters"),
        ("EEE1", "from A1 to DDD34"),
    ):
        with pytest.raises(BadInput, match=problem):
            LETTERED.read(typed)
