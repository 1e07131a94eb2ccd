"""South's movement, stacking and neutrals (5, 6, 13)."""

import pytest

from assistant import ask
from assistant.games.red_tide.map.terrain import SOUTH_TERRAIN
from assistant.games.red_tide.movement import map_moves
from tests.red_tide.field import counter, leader
from tests.red_tide.southern_front import HERE, ITALIAN, NE, NW, SE, SOVIET, SW, N, S, south, warnings
from tests.red_tide.theatre import SOUTH, WEST, ground, hexside


def reach(theatre, units):
    return map_moves.reach_of(theatre.state, theatre.context, units).ask(theatre.context)


def test_a_peak_is_entered_only_by_road_until_its_cost_is_entered():
    theatre = south(ground(N, terrain=["peak"]), ground(S, terrain=["peak"]), hexside(HERE, S, road=True))
    units = theatre.put(HERE, ITALIAN)
    ruling = reach(theatre, units)
    assert (N in ruling.answer.hexes, ruling.answer.hexes[S], ruling.needs) == (False, 1, (SOUTH_TERRAIN.id,))
    theatre.enter(SOUTH_TERRAIN, {("Peak", "Cost"): "5"})
    assert (reach(theatre, units).answer.hexes[N], reach(theatre, units).needs) == (5, ())


@pytest.mark.parametrize(("kind", "reached"), [("armor", []), ("airmobile", [N, "3007"])])
def test_only_an_airmobile_unit_crosses_an_impassable_hexside_or_the_sea(kind, reached):
    walls = (hexside(HERE, each, "impassable") for each in (N, NE, SE, SW, NW))
    theatre = south(*walls, ground(S, terrain=["sea"]))
    hexes = reach(theatre, theatre.put(HERE, counter("italian", "4-4-2", kind=kind))).answer.hexes
    assert [hex for hex in (N, S, "3007") if hex in hexes] == reached


@pytest.mark.parametrize(
    ("divisions", "brigades", "city", "legal"),
    [
        (4, 4, False, True),
        (5, 0, False, False),
        (0, 9, False, False),
        (5, 5, True, True),
        (0, 11, True, False),
    ],
)
def test_brigades_stack_free_within_the_cap_on_units(divisions, brigades, city, legal):
    units = [{"size": "division"}] * divisions + [{"size": "brigade"}] * brigades
    assert ask(SOUTH, "stacking", units=units, city=city).answer.legal == legal
    assert not ask(WEST, "stacking", units=units, city=city).answer.legal


@pytest.mark.parametrize("country", ["austria", "yugoslavia"])
@pytest.mark.parametrize("invader", [SOVIET, leader("soviet")])
def test_a_neutral_opens_to_nato_once_any_pact_piece_enters_it(country, invader):
    theatre = south(
        ground(N, country=country), ground("5010", country=country), ground(S, country="switzerland")
    )
    units = theatre.put(HERE, ITALIAN)
    assert {N, S}.isdisjoint(reach(theatre, units).answer.hexes)
    invaders = theatre.put("5011", invader)
    assert warnings(theatre, invaders, "5010") == ["13.1"]
    theatre.march(invaders, "5010")
    assert {N, S}.intersection(reach(theatre, units).answer.hexes) == {N}
