"""South's fleeing civilians (6.6, 6.8, 8)."""

import pytest

from assistant import ask
from assistant.games.red_tide import from_state
from assistant.games.red_tide.civilians.events import CiviliansFled
from assistant.games.red_tide.civilians.steps import markers_moved
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.games.red_tide.state import Marker
from tests.red_tide.southern_front import HERE, ITALIAN, NW, SOVIET, SW, N, south
from tests.red_tide.theatre import SOUTH, hexside


def test_the_example_of_8_1_on_the_shipped_board():
    assert ask(SOUTH, "civilians", pact_units=[{"hex": "3210"}], markers_left=9).answer.cities == (
        "Treviso",
        "Venice",
    )


@pytest.mark.parametrize(
    ("violated", "city"), [([], "Trieste"), (["yugoslavia"], "Trieste"), (["austria"], "Graz")]
)
def test_italians_flee_a_unit_anywhere_and_austrians_once_invaded(violated, city):
    given = {"pact_units": [{"hex": "4904"}], "markers_left": 9, "violated": violated}
    assert ask(SOUTH, "civilians", given).answer.cities == (city,)


def test_chemicals_start_no_exodus():
    theatre = south()
    theatre.put(N, SOVIET)
    theatre.put(HERE, ITALIAN)
    theatre.fight(HERE, "DD", chemical=True)
    assert theatre.state.flight(SOUTH).exodus == "no"


@pytest.mark.parametrize(
    ("corrections", "hexes"),
    [([], {NW, SW}), ([hexside(HERE, SW, road=True)], {SW}), ([hexside(HERE, SW, "impassable")], {NW})],
)
def test_civilians_go_west_by_road_if_they_can_and_never_over_an_impassable_hexside(corrections, hexes):
    theatre = south(*corrections)
    theatre.play(CiviliansFled.parse({"board": SOUTH, "cities": [{"name": "Town", "hex": HERE}]}))
    move = from_state.civilian_move(theatre.state, theatre.context.board, theatre.state.markers[1], ())
    assert set(move.ask(theatre.context).answer.next_hexes) == hexes


def test_each_marker_that_the_pact_eliminates_costs_1_on_the_victory_roll_with_no_die():
    theatre = south(shipped=True)
    theatre.play(CiviliansFled.parse({"board": SOUTH, "cities": [{"name": "Town", "hex": "3408"}] * 2}))
    theatre.march(theatre.put("3409", SOVIET), "3408", civilian_rolls=[None, None])
    assert (theatre.victory_roll().modifier, theatre.state.markers) == (-2 - 2, {})


@pytest.mark.parametrize("invaded", [False, True])
def test_a_marker_enters_austria_only_once_it_is_invaded(invaded):
    theatre = south(shipped=True)
    theatre.play(NeutralityChanged(country="austria", violated=invaded))
    move = from_state.civilian_move(theatre.state, theatre.context.board, Marker("Town", "2803"), ())
    hexes = move.ask(theatre.context).answer.next_hexes
    countries = {theatre.context.board.hexes[hex].country for hex in hexes}
    assert countries == {"austria" if invaded else "italy"}


def test_an_order_tells_two_markers_from_one_city_apart():
    theatre = south(shipped=True)
    cities = [
        {"name": "Town", "hex": "3408"},
        {"name": "Town", "hex": "3010"},
        {"name": "Port", "hex": "3211"},
    ]
    theatre.play(CiviliansFled.parse({"board": SOUTH, "cities": cities}))
    order = markers_moved(theatre.state, theatre.context).headline
    assert all(f"from {who} move" in order for who in ("Town at 3408", "Town at 3010", "Port"))
