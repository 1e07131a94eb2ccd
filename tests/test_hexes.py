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
