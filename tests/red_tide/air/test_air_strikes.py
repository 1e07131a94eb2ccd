"""Air strikes (14.5, 14.6)."""

from fractions import Fraction
from itertools import product

import icepool
import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.air.outlook import mission_outlook
from assistant.games.red_tide.combat import map_attacks
from tests.red_tide.air_forces import AIRFIELDS, EAST, SOVIET, US
from tests.red_tide.field import HERE, N
from tests.red_tide.theatre import WEST, Theatre, flyer, flying, hexside, mission

FACES = {"pact": [*range(10)], "nato": [one + other for one, other in product(range(1, 7), repeat=2)]}

# From the lowest roll up: D destroys the target, and S is a SAM hit.
PRINTED = {
    ("pact", "airbase"): "S S S S D D - - - -",
    ("pact", "bridge"): "S S - - D D - - - -",
    ("pact", "munitions"): "S S S S D D DS DS - -",
    ("pact", "nuclear"): "DS DS DS DS D D D D - -",
    ("nato", "airbase"): "S S S S D D D - - - -",
    ("nato", "bridge"): "S S - - D D D - - - -",
    ("nato", "munitions"): "S S S S D D D DS DS - -",
    ("nato", "nuclear"): "DS DS DS DS D D D D D - -",
}


def cells(side, target):
    return dict(enumerate(PRINTED[side, target].split(), min(FACES[side])))


@pytest.fixture
def theatre():
    return Theatre(*AIRFIELDS)


@pytest.mark.parametrize(("side", "target"), PRINTED)
def test_every_cell_of_the_strike_tables_is_as_printed(side, target):
    for (roll, cell), ignore_sam in product(cells(side, target).items(), (False, True)):
        got = ask(
            WEST, "strike", side=side, target=target, passes=1, rolls=[roll], ignore_sam=ignore_sam
        ).answer
        assert (got.destroyed, got.shot_down) == ("D" in cell, "S" in cell and not ignore_sam)


@pytest.mark.parametrize("passes", [1, 2, 3])
@pytest.mark.parametrize(("side", "target"), [each for each in PRINTED if "nuclear" not in each])
def test_a_unit_makes_its_passes_until_the_target_falls_or_it_does(side, target, passes):
    one = icepool.Die(FACES[side]).map(cells(side, target))
    end = icepool.map(lambda *all: next((each for each in all if each != "-"), "-"), *[one] * passes)
    got = ask(WEST, "strike", side=side, target=target, passes=passes).answer
    assert got.destroyed == end.probability("D") + end.probability("DS")
    assert got.shot_down == end.probability("S") + end.probability("DS")


@pytest.mark.parametrize(
    "given",
    [
        {"passes": 4},
        {"passes": 2, "target": "nuclear"},
        {"passes": 1, "rolls": [9, 9]},
        {"passes": 3, "rolls": [4, 9]},
        {"passes": 3, "rolls": [0, 9]},
        {"passes": 1, "rolls": [10]},
    ],
)
def test_a_pass_too_many_or_an_impossible_roll_is_refused(given):
    with pytest.raises(BadInput, match=r"^(passes|rolls)"):
        ask(WEST, "strike", {"side": "pact", "target": "bridge"} | given)


@pytest.mark.parametrize(
    ("rolls", "destroyed", "place"),
    [
        ([9, 8, 7], False, "returning"),
        ([9, 4], True, "returning"),
        ([9, 3], False, "lost"),
        ([9, -1], False, "returning"),
    ],
)
def test_a_strike_is_flown_pass_by_pass_and_may_break_off(theatre, rolls, destroyed, place):
    bomber, parked = theatre.base(EAST, "soviet", shift=3), theatre.base(HERE, "us", helicopter=True)
    assert theatre.fly(mission("pact", HERE, [flying(bomber, "airbase")]), *rolls)[1] is None
    assert theatre.where(bomber, parked) == [place, "lost" if destroyed else HERE]
    assert (HERE in theatre.state.destroyed_airbases) == destroyed


def test_the_second_bomber_does_not_roll_at_a_fallen_target(theatre):
    strike = mission("pact", HERE, [flyer("soviet", "airbase")] * 2)
    assert (
        mission_outlook(strike, theatre.context).answer["The airfield is destroyed"]
        == 1 - Fraction(8, 10) ** 2
    )
    assert theatre.fly(strike, 5)[1] is None
    with pytest.raises(BadInput, match="destroyed already"):
        theatre.fly(strike)


def test_a_fallen_bridge_leaves_a_major_river_with_no_road_over_it():
    theatre = Theatre(hexside(HERE, N, "bridge", road=True))
    attackers, _ = theatre.put(N, SOVIET), theatre.put(HERE, US)

    def cost_and_shift():
        side = theatre.context.board.hexside(N, HERE)
        move = ask(WEST, "move", allowance=9, path=[{"road": side.road, "across": side.across}])
        combat = map_attacks.combat_at(theatre.state, theatre.context, HERE, attackers, {})
        return move.answer.running_totals[0], combat.ask(theatre.context).answer.shift

    assert cost_and_shift() == (Fraction(1, 2), -1)
    theatre.fly(mission("nato", N, [flyer("us", "bridge", bridge=HERE)]), 7)
    assert cost_and_shift() == (1 + 4, -2)
