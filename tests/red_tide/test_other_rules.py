"""The limits that belong to no other file: the set-up, arrivals, phases, lone leaders and retreats."""

import pytest

from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.basing import air_set_up
from assistant.games.red_tide.civilians.events import CiviliansFled
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.map.counters import AirCounter
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.setting_up.placing import Placement, set_up
from tests.red_tide.asking import rules
from tests.red_tide.field import HERE, NE, NW, SE, SW, N, S, counter, leader
from tests.red_tide.theatre import SOUTH, Theatre, airfield, ground, hexside

SOVIET, US = counter("soviet"), counter("us")


def reach(theatre, units):
    return map_moves.reach_of(theatre.state, theatre.context, units).ask(theatre.context).answer.hexes


def civilians_in(theatre, hex):
    theatre.play(CiviliansFled.parse({"cities": [{"name": "Town", "hex": hex}]}))


def test_counters_set_up_in_their_printed_hexes_and_the_rest_wait():
    theatre = Theatre(airfield(HERE))
    theatre.play(set_up(theatre.state, theatre.context, {1: US.but(hex=HERE), 2: US.but(turn=3)}))
    wing = dict.fromkeys(range(3, 8), AirCounter(nation="us", hex=HERE))
    theatre.play(air_set_up(theatre.state, theatre.context, wing))
    assert theatre.where(*theatre.state.position.pieces.values()) == [HERE, None, *[HERE] * 4, None]


@pytest.mark.parametrize(
    ("turn", "step", "warnings", "due"), [(2, 2, ["3.1"], []), (3, 2, [], ["3.1"]), (3, 7, ["4.0"], [])]
)
def test_a_reinforcement_is_due_in_its_own_sides_movement_on_its_turn(turn, step, warnings, due):
    theatre = Theatre()
    units = theatre.put(None, SOVIET.but(turn=3))
    theatre.reach(turn, step)
    assert rules(map_moves.move_warnings(theatre.state, theatre.context, units, [HERE])) == warnings
    assert theatre.due() == due


def test_a_reinforcement_pays_for_its_first_hex_and_a_half_if_it_comes_by_road():
    theatre = Theatre(ground("0020", terrain=["forest"]), hexside("0030", "0080", road=True))
    hexes = reach(theatre, theatre.put(None, US.but(turn=1)))
    assert [hexes[hex] for hex in ("0010", "0020", "0080")] == [1, 2, 1]


@pytest.mark.parametrize(("turn", "warned"), [(1, True), (2, False), (3, True)])
def test_wests_marines_land_on_turn_2_only_and_overrun_the_air_units_there(turn, warned):
    theatre = Theatre(airfield("1420", terrain=["coastal"]), ground("1419", terrain=["sea"]))
    (unit,), parked = theatre.put(None, counter("soviet", kind="marine", turn=5)), theatre.base("1420", "us")
    theatre.reach(turn, 2)
    landing = Placement(theatre.state, theatre.context, unit, landing=True)
    assert rules(landing.warnings("1420")) == ["3.2"] * warned
    theatre.play(landing.event("1420"))
    state, units = theatre.state, [theatre.piece(unit)]
    assert theatre.where(parked) == ["lost"]
    assert rules(map_moves.move_warnings(state, theatre.context, units, ["1421"])) == ["6.2"]
    theatre.reach(turn, 4)
    assert rules(map_attacks.attack_warnings(theatre.state, theatre.context, "1421", units)) == []


def test_a_unit_may_leave_a_zone_of_control_but_stops_in_the_next():
    theatre = Theatre()
    theatre.put(HERE, US)
    hexes = reach(theatre, theatre.put(N, counter("soviet", "8-8-2")))
    assert [hexes.get(hex) for hex in ("0817", NE, SE, HERE)] == [2, 1, None, None]


@pytest.mark.parametrize(("piece", "enters"), [(SOVIET, True), (leader("soviet"), False)])
def test_a_lone_leader_bars_only_another_leader_and_has_no_zone(piece, enters):
    theatre = Theatre()
    theatre.put(HERE, leader("us"))
    hexes = reach(theatre, theatre.put("0818", piece))
    assert (HERE in hexes, hexes[SE]) == (enters, 3)


def test_a_retreat_eliminates_a_lone_leader_in_its_way():
    theatre = Theatre()
    theatre.put(N, SOVIET)
    units = theatre.put(HERE, US) + theatre.put(S, leader("soviet"))
    theatre.fight(HERE, "DR", S)
    assert theatre.where(*units) == [S, "lost"]


def test_units_whose_only_retreat_is_over_a_red_arrow_are_eliminated():
    theatre = Theatre(*(hexside(HERE, each, "red_arrow") for each in (SE, S, SW)))
    theatre.put(N, SOVIET)
    units = theatre.put(HERE, US, US)
    theatre.fight(HERE, "DR")
    assert theatre.where(*units) == ["lost", "lost"]


def test_nobody_retreats_into_a_clouds_zone():
    theatre = Theatre()
    theatre.nuke("pact", "0822")
    theatre.put(N, SOVIET)
    theatre.put(HERE, US)
    assert theatre.fight(HERE, "DR") == [SE, SW]


def test_an_overrun_stops_short_of_civilians():
    theatre = Theatre()
    theatre.put(N, SOVIET)
    theatre.put(HERE, US)
    civilians_in(theatre, S)
    assert set(theatre.fight(HERE, "DE/O", "unit 1")) == {N, NE, SE, SW, NW, "stay"}


def test_a_pact_air_unit_or_leader_blocks_civilians():
    theatre = Theatre(airfield(NW, country="east_germany"))
    civilians_in(theatre, HERE)
    theatre.base(NW, "soviet")
    theatre.put(SW, leader("soviet"))
    move = from_state.civilian_move(theatre.state, theatre.context.board, theatre.state.markers[1], ())
    assert move.ask(theatre.context).answer.eliminated


def test_an_overstacked_hex_is_a_reminder_until_it_is_put_right():
    theatre = Theatre(game=SOUTH)
    units = theatre.put("3005", *[US] * 5)
    theatre.reach(1, 4)
    assert theatre.due() == ["5.3"]
    theatre.play(map_moves.changed(theatre.state, theatre.context, units[0], "eliminated"))
    assert theatre.due() == []
