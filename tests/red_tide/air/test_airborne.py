"""Airborne operations (7)."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.air import airborne
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.movement import map_moves
from tests.red_tide.asking import rules, texts
from tests.red_tide.field import HERE, N, S, counter, leader
from tests.red_tide.theatre import WEST, Theatre, airfield, ground, town

PARAS, US = counter("soviet", kind="airborne"), counter("us")
HOME = "0840"
FIELDS = (airfield(HOME, country="east_germany"), airfield(HERE))
ROLLS = {"pact": [*range(1, 11)], "nato": [*map(sum, product(range(1, 7), repeat=2))]}


def printed(total):
    return "eliminated" if total <= 6 else "degraded" if total <= 9 else "landed"


def drop(theatre, unit, roll, hex=HERE, side="pact"):
    question = airborne.Drop(side=side, hexes_between=0, hex=hex, roll=roll)
    theatre.play(airborne.dropped(theatre.state, theatre.context, question, unit and theatre.piece(unit)))


@pytest.mark.parametrize("side", ROLLS)
@pytest.mark.parametrize("between", [0, 1, 4, 6, 9])
def test_each_hex_between_adds_1_to_the_roll(side, between):
    results = [printed(roll + between) for roll in ROLLS[side]]
    answers = [ask(WEST, "drop", side=side, hexes_between=between, roll=roll).answer for roll in ROLLS[side]]
    assert [answer.result for answer in answers] == results
    assert answers[0].chances == {each: Fraction(n, len(results)) for each, n in Counter(results).items()}


def test_the_pacts_zero_is_ten_and_nato_has_none():
    assert ask(WEST, "drop", side="pact", hexes_between=0, roll=0).answer.result == "landed"
    with pytest.raises(BadInput, match="2 to 12"):
        ask(WEST, "drop", side="nato", hexes_between=0, roll=0)


def test_only_the_hexes_between_the_drop_and_the_nearest_based_enemy_count():
    theatre = Theatre(airfield("0825"), airfield("0830"), airfield(N, country="east_germany"))

    def between(hex=HERE):
        return airborne.hexes_between(theatre.state, theatre.context, "pact", hex)

    theatre.base(N, "soviet")
    assert between() is None
    near, _ = theatre.base("0825", "us"), theatre.base("0830", "us")
    assert (between(), between("0824"), between("0825")) == (4, 0, 0)
    theatre.play(AircraftMoved(unit=near.id, box="returning"))
    assert between() == 9


@pytest.mark.parametrize(
    ("correction", "problem"),
    [
        (ground(HERE, terrain=["sea"]), "sea hex"),
        (ground(HERE, terrain=["hills", "forest"]), "forest hex"),
        (town(HERE), "city hex"),
        (ground(HERE, country="czechoslovakia"), "Germany or Denmark"),
        (ground(HERE, country="austria"), "Germany or Denmark"),
    ],
)
def test_a_drop_is_in_germany_or_denmark_and_not_in_the_sea_a_forest_or_a_city(correction, problem):
    with pytest.raises(BadInput, match=rf"{problem}.*\(7\.0\)"):
        drop(Theatre(correction), None, 9)


def test_nobody_drops_on_an_enemy_land_unit_or_a_cloud():
    theatre = Theatre()
    theatre.put(HERE, US)
    theatre.nuke("nato", S)
    for hex, problem in ((HERE, "enemy land unit"), (S, "mushroom cloud")):
        with pytest.raises(BadInput, match=problem):
            drop(theatre, None, 9, hex)


def test_the_pacts_drop_opens_denmark_to_natos():
    theatre = Theatre(ground(HERE, country="denmark", terrain=["hills"]))
    with pytest.raises(BadInput, match="Denmark is neutral"):
        drop(theatre, None, 9, side="nato")
    drop(theatre, None, 9)
    drop(theatre, None, 9, side="nato")
    assert theatre.state.violated == ("denmark",)


@pytest.mark.parametrize(
    ("roll", "steps", "enemies"), [(6, 0, HERE), (7, 1, "lost"), (9, 1, "lost"), (0, 2, "lost")]
)
def test_a_unit_that_lands_eliminates_the_air_units_and_the_lone_leader_there(roll, steps, enemies):
    theatre = Theatre(*FIELDS)
    (unit,), (chief,), parked = (
        theatre.put(HOME, PARAS),
        theatre.put(HERE, leader("us")),
        theatre.base(HERE, "us"),
    )
    drop(theatre, unit, roll)
    assert (theatre.steps(unit), theatre.where(chief, parked)) == ([steps], [enemies] * 2)
    assert "Overruled" not in texts(theatre.outcome.lines)


def test_a_bad_drop_eliminates_a_unit_with_no_step_to_lose():
    theatre = Theatre(*FIELDS)
    (unit,), parked = theatre.put(HOME, PARAS.but(back=None)), theatre.base(HERE, "us")
    drop(theatre, unit, 8)
    assert theatre.where(unit, parked) == ["lost", HERE]


def test_after_a_drop_a_unit_may_attack_but_not_move():
    theatre = Theatre(*FIELDS)
    (unit,), _ = theatre.put(HOME, PARAS), theatre.put(S, US)
    drop(theatre, unit, 0)
    state, context, units = theatre.state, theatre.context, [theatre.piece(unit)]
    assert rules(map_moves.move_warnings(state, context, units, [N])) == ["6.2"]
    assert rules(map_attacks.attack_warnings(state, context, S, units)) == []


@pytest.mark.parametrize(
    ("unit", "start", "enemy", "warning"),
    [
        (PARAS, "0841", N, "friendly airfield"),
        (PARAS, HERE, "0700", "friendly airfield"),
        (PARAS, HOME, "0841", "enemy zone"),
        (counter("soviet"), HOME, N, "not an airborne unit"),
    ],
)
def test_only_an_airborne_unit_on_a_friendly_airfield_outside_enemy_zones_may_drop(
    unit, start, enemy, warning
):
    theatre = Theatre(*FIELDS)
    theatre.put(enemy, US)
    (unit,) = theatre.put(start, unit)
    (step,) = airborne.drop_warnings(theatre.state, theatre.context, unit)
    assert warning in step.text
