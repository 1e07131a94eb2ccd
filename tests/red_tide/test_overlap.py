"""The ground that is on both maps of the combined game is one place (South's 2.1)."""

import pytest

from assistant import BadInput
from assistant.boards.file import shipped_board
from assistant.games.red_tide.air.bases import airbase_at
from assistant.games.red_tide.map.overlap import TWINS, airfield_twin
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import Arrival, UnitsAdded
from tests.dashboard_driver import Screen
from tests.red_tide.field import counter
from tests.red_tide.theatre import COMBINED, SOUTH, WEST, Theatre

SOVIET, US = counter("soviet"), counter("us")


@pytest.fixture
def theatre():
    return Theatre(game=COMBINED, shipped=True)


def test_the_twins_are_real_hexes_and_share_their_cities_and_airfields():
    west, south = shipped_board(WEST), shipped_board(SOUTH)
    assert all(
        TWINS[twin] == hex and (hex in west.grid) == (twin in south.grid) for hex, twin in TWINS.items()
    )
    shared = [(city.hex, other.hex) for city in west.cities if (other := south.find_city(city.name))]
    assert shared == [(hex, TWINS[hex]) for hex, _ in shared] != []
    named = {facts.airfield: hex for hex, facts in south.hexes.items() if facts.airfield}
    airfields = {hex: named[facts.airfield] for hex, facts in west.hexes.items() if facts.airfield in named}
    assert airfields == {hex: airfield_twin(hex) for hex in airfields} != {}


def test_munichs_garrison_holds_it_on_both_maps_until_it_is_beaten(theatre):
    (garrison,), attackers = theatre.put("1146", US), theatre.put("2897", SOVIET)
    with pytest.raises(BadInput, match="holds an enemy"):
        theatre.march(attackers, "2896")
    reach = map_moves.reach_of(theatre.state, theatre.context.on(SOUTH), attackers)
    assert reach.enemies == ("2896",)
    options = theatre.fight("2896", "DR")
    theatre.fight("2896", "DR", retreat := next(each for each in options if each.isdigit()))
    assert theatre.where(garrison) == [retreat]


def test_a_warhead_on_one_map_destroys_the_place_on_both(theatre):
    (garrison,), plane = theatre.put("1146", US), theatre.base("2896", "us")
    theatre.nuke("pact", "2896")
    assert (theatre.where(garrison, plane), set(theatre.state.clouds)) == (["lost"] * 2, {"1146", "2896"})


@pytest.mark.parametrize(("west", "south"), [("1197", "2896"), ("0997", "2596")])
def test_an_airfield_has_one_capacity_and_falls_once(theatre, west, south):
    planes = [theatre.base(hex, "us") for hex in (west, west, south, south)]
    assert [airbase_at(theatre.state, hex).fixed_wing for hex in (west, south)] == [4, 4]
    theatre.march(theatre.put(None, SOVIET), south)
    assert (theatre.where(*planes), theatre.state.airbases) == (["lost"] * 4, {west: "pact", south: "pact"})


def test_a_counter_changes_maps_by_a_button_and_moves_on_either(database):
    screen = Screen(database, COMBINED)
    screen.tap("Games and settings", "Start")
    screen.dashboard.open_game.record(UnitsAdded(arrivals=(Arrival(counter=US, hex="1146"),)))
    screen.tap("Map", "Counters tool")
    screen.tap_hex("1146")
    screen.tap("Move it to South's map")
    unit = screen.state.position.unit(1)
    assert (unit.hex, unit.moved_on_turn) == ("2896", 0)
    screen.tap("Move it to West's map", "Undo", "Turn", "Go to step 7", "Move first", "Map", "Move tool")
    screen.tap_hex("1146", "1145")
    screen.tap("Move to 1145")
    assert screen.state.position.unit(1).hex == "1145"


def test_a_city_on_both_maps_is_on_the_front_of_either(database):
    screen = Screen(database, COMBINED)
    screen.tap("Score", "Munich", "Record its fall now, and its points later")
    screen.tap("Switch to the map of Red Tide South")
    (front,) = (
        each for each in screen.elements if each.attributes.get("aria-label") == "Cities near the front"
    )
    assert ("Munich" in front.text, "Augsburg" in front.text) == (True, True)
