"""Movement (6, 9) and stacking (5)."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant import BadInput, ask
from tests.red_tide.asking import WEST, rules

ROAD, CLEAR = {"road": True}, {}


def move(*path, allowance=20, options=None, **unit):
    return ask(WEST, "move", allowance=allowance, path=path, options=options, **unit)


def gets(*path, **unit):
    answer = move(*path, **unit).answer
    return answer.hexes_entered, answer.spent


@pytest.mark.parametrize(
    ("hex", "cost"),
    [
        (CLEAR, 1),
        ({"terrain": ["coastal"]}, 1),
        ({"terrain": ["clear", "forest"]}, 2),  # the example in the note of 6.0
        ({"terrain": ["hills"]}, 3),
        ({"terrain": ["hills", "forest"]}, 5),
        ({"terrain": ["city"]}, 2),
        ({"terrain": ["city", "forest"], "across": "minor_river"}, 5),
        ({"across": "major_river"}, 5),
        ({"across": "bridge"}, 1),
        ({"civilians": True}, 2),
        ({"road": True, "terrain": ["hills", "city"]}, Fraction(1, 2)),
        ({"road": True, "across": "minor_river"}, Fraction(1, 2)),
        ({"road": True, "across": "bridge"}, Fraction(1, 2)),
        ({"road": True, "across": "major_river"}, 5),
        ({"road": True, "terrain": ["forest"], "civilians": True}, 3),
        ({"road": True, "terrain": ["forest"], "civilians": True, "across": "minor_river"}, 4),
        ({"road": True, "terrain": ["forest"], "civilians": True, "civilian_rolls": [3]}, Fraction(1, 2)),
    ],
)
def test_a_hex_costs_what_the_chart_says(hex, cost):
    assert move(hex).answer.running_totals == (cost,)


def test_the_examples_of_6_7():
    assert gets(ROAD, ROAD) == (2, 1)
    assert move(ROAD, CLEAR, ROAD).answer.running_totals == (Fraction(1, 2), 2, Fraction(5, 2))


def test_a_half_point_is_rounded_up_on_stopping_and_each_time_off_the_road():
    assert gets(ROAD, ROAD, ROAD) == (3, 2)
    assert gets(ROAD, CLEAR, ROAD, CLEAR, ROAD, allowance=4) == (4, 4)
    assert gets(ROAD, CLEAR, allowance=1) == (1, 1)


def test_by_option_a_road_pays_for_a_minor_river_without_rounding():
    options = {"road_pays_minor_river": True}
    assert gets(ROAD, {"road": True, "across": "minor_river"}, options=options) == (2, 2)


def test_there_is_no_minimum_move():
    ruling = move({"terrain": ["hills", "forest"]}, allowance=4)
    assert (ruling.answer.hexes_entered, ruling.answer.spent, rules(ruling.steps)[-1]) == (0, 0, "6.3")


@pytest.mark.parametrize("airmobile", [False, True])
def test_nobody_enters_the_sea(airmobile):
    assert gets(CLEAR, {"terrain": ["sea"]}, CLEAR, airmobile=airmobile) == (1, 1)


def test_a_zone_of_control_stops_a_unit_but_not_a_leader():
    path = (ROAD, {"road": True, "zoc": True}, CLEAR)
    assert gets(*path) == gets(*path, airmobile=True) == (2, 1)
    assert gets(*path, leader=True) == (3, 2)


def test_a_red_arrow_takes_the_whole_move_from_the_hex_beside_it():
    arrow = {"across": "red_arrow", "terrain": ["hills", "forest"]}
    assert gets(arrow, CLEAR, allowance=4) == (1, 4)
    assert gets(CLEAR, arrow) == (1, 1)
    assert gets(arrow, allowance=0) == (0, 0)


def test_an_airmobile_unit_pays_one_or_the_road_rate():
    rough = {"terrain": ["hills", "forest"], "across": "major_river", "civilians": True}
    jammed = {"road": True, "civilians": True}
    assert move(rough, ROAD, ROAD, jammed, airmobile=True).answer.running_totals == (1, Fraction(3, 2), 2, 3)


def test_civilians_cost_points_only_in_the_hexes_reached():
    killing = {"civilians": True, "civilian_rolls": [0, 7]}
    assert move(killing, killing, allowance=1).answer.points_lost == 7


def test_nato_may_not_eliminate_civilians():
    with pytest.raises(BadInput, match=r"path\[0\].civilian_rolls: only a Pact"):
        move({"civilians": True, "civilian_rolls": [1]}, side="nato")


path_hexes = st.fixed_dictionaries(
    {
        "terrain": st.lists(st.sampled_from(["hills", "forest", "city"]), max_size=2),
        "road": st.booleans(),
        "across": st.sampled_from([None, None, None, "minor_river", "major_river", "bridge", "red_arrow"]),
        "civilians": st.booleans(),
    }
)


@given(st.lists(path_hexes, max_size=8), st.integers(0, 14), st.booleans())
def test_a_move_stays_within_its_allowance_and_its_steps_add_up(path, allowance, airmobile):
    ruling = move(*path, allowance=allowance, airmobile=airmobile)
    answer = ruling.answer
    assert sum(step.value or 0 for step in ruling.steps) == answer.spent <= allowance
    assert answer.hexes_entered == len(path) or answer.stopped
    assert gets(*path, allowance=allowance + 1, airmobile=airmobile)[0] >= answer.hexes_entered


@pytest.mark.parametrize(
    ("full", "degraded", "small", "city", "load", "legal"),
    [
        (4, 0, 0, False, 4, True),
        (0, 8, 0, False, 4, True),
        (4, 1, 0, False, Fraction(9, 2), False),
        (4, 0, 4, False, 4, True),
        (2, 0, 7, False, 2, False),
        (5, 0, 0, True, 5, True),
        (0, 10, 0, True, 5, True),
        (5, 1, 0, True, Fraction(11, 2), False),
        (0, 0, 11, True, 0, False),
    ],
)
def test_stacking_limits_the_load_and_the_number_of_units(full, degraded, small, city, load, legal):
    units = [{"size": "brigade"}] * full + [{"size": "division", "degraded": True}] * degraded
    answer = ask(WEST, "stacking", units=units + [{"size": "regiment"}] * small, city=city).answer
    assert (answer.load, answer.legal) == (load, legal)


def test_a_clouds_zone_stops_even_a_leader():
    assert gets({"cloud_zoc": True}, CLEAR, leader=True) == (1, 1)
