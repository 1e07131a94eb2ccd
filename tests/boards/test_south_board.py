"""The shipped Red Tide South board, against its rulebook and against what makes a map playable."""

from itertools import pairwise

import networkx
import pytest

from tests.boards.test_west_board import WEST, Atlas, Structure

SOUTH = Atlas("red-tide-south")
BOARD, GRID, ROADS = SOUTH.board, SOUTH.board.grid, SOUTH.roads
country, hexes_of, walkable = SOUTH.country, SOUTH.hexes_of, SOUTH.walkable
SOUTH_EDGE = [f"{column}19" for column in range(22, 36)]
BRIDGES = ["2113/2213", "2613/2614", "2913/2914"]


def names(board, *countries):
    return {city.name for city in board.cities if city.country in countries}


def drive(start, end):
    return networkx.shortest_path(ROADS, BOARD.city(start).hex, BOARD.city(end).hex)


class TestStructure(Structure):
    atlas = SOUTH


def test_the_board_is_a_reconstruction_of_42_columns_and_26_rows():
    assert (BOARD.id, BOARD.title, BOARD.reconstruction) == ("red-tide-south", "Red Tide South", True)
    numbers = [str(100 * column + row) for column in range(20, 62) for row in range(-6, 20)]
    assert list(BOARD.hexes) == list(GRID.hexes) == numbers


def test_odd_columns_stand_half_a_hex_south():
    assert GRID.neighbours("2113")["NE"] == "2213"


def test_no_hex_has_the_number_of_a_west_hex():
    assert min(BOARD.hexes) > max(WEST.board.hexes)


def test_only_what_the_rulebook_states_is_confirmed():
    assert SOUTH.confirmed() == {
        **{hex: {"country"} for hex in ("2009", *SOUTH_EDGE)},
        **{key: {"across"} for key in BRIDGES},
        "Bergamo": {"hex"},
        "Gyor": {"vp"},
    }


def test_the_countries_are_those_of_the_period():
    assert {country(hex) for hex in GRID.hexes} - {None} == {
        *("italy", "austria", "hungary", "yugoslavia", "czechoslovakia", "switzerland", "west_germany")
    }


@pytest.mark.parametrize(
    "name", ["italy", "austria", "hungary", "czechoslovakia", "switzerland", "west_germany"]
)
def test_a_unit_can_walk_all_over_a_country_without_leaving_it(name):
    assert networkx.is_connected(walkable(hexes_of(name)))


def test_the_west_edge_is_italian_from_2009_down_to_the_sea():
    edge = [f"20{row:02}" for row in range(9, 20)]
    assert not [hex for hex in edge if "NW" in GRID.neighbours(hex)]
    assert [country(hex) for hex in edge] == ["italy"] * 10 + [None]


def test_the_south_edge_is_italian_from_2219_to_3519_and_nowhere_else():
    assert sorted(hex for hex in hexes_of("italy") if "S" not in GRID.neighbours(hex)) == SOUTH_EDGE


def test_5896_is_hungarian_land_above_row_0():
    assert (GRID.column("5896"), GRID.row("5896"), country("5896")) == (59, -4, "hungary")


def test_pact_reinforcements_can_enter_hungary_by_a_road_on_the_edge():
    assert any(len(SOUTH.around(hex)) < 6 for hex in hexes_of("hungary") & set(ROADS))


def test_the_pact_must_cross_a_neutral_country_to_reach_italy():
    land = walkable(set(GRID.hexes) - hexes_of(None, "austria", "yugoslavia"))
    assert not networkx.has_path(land, "5896", "2010")


@pytest.mark.parametrize("neutral", ["austria", "yugoslavia"])
def test_a_road_leads_from_hungary_to_italy_through_either_neutral_alone(neutral):
    assert networkx.has_path(
        ROADS.subgraph(hexes_of("hungary", neutral, "italy")), BOARD.city("Gyor").hex, "2010"
    )


def test_no_road_enters_switzerland():
    assert not hexes_of("switzerland") & set(ROADS)


def test_terrain_is_sea_or_clear_or_a_mix_that_never_has_both_hills_and_a_peak():
    for facts in BOARD.hexes.values():
        words = set(facts.terrain)
        assert words
        assert words in ({"sea"}, {"clear"}) or words <= {"coastal", "hills", "peak", "forest"}
        assert not {"hills", "peak"} <= words


@pytest.mark.parametrize("hex", ["2206", "2503", "3302"], ids=["Bernina", "Ötztal Alps", "High Tauern"])
def test_the_high_alps_are_peaks(hex):
    assert "peak" in BOARD.hexes[hex].terrain


def test_only_the_alps_have_peaks():
    peaks = [hex for hex, facts in BOARD.hexes.items() if "peak" in facts.terrain]
    assert all(GRID.column(hex) <= 42 and 0 <= GRID.row(hex) <= 9 for hex in peaks)


def test_the_apennines_are_hills_and_the_po_valley_is_clear():
    assert "hills" in BOARD.hexes["2517"].terrain
    assert {BOARD.hexes[f"{column}13"].terrain for column in range(22, 31)} == {("clear",)}


def test_the_brenner_road_runs_through_the_peaks():
    road = drive("Innsbruck", "Bolzano")
    assert len(road) <= 7
    assert any("peak" in BOARD.hexes[hex].terrain for hex in road)


def test_the_tarvisio_road_runs_from_austria_straight_into_italy():
    road = drive("Klagenfurt", "Udine")
    assert len(road) <= 9
    assert {country(hex) for hex in road} == {"austria", "italy"}


def test_an_impassable_hexside_is_sea_between_two_coastal_hexes():
    assert ("3809", "3810") in SOUTH.impassable  # the Gulf of Trieste
    assert all("coastal" in BOARD.hexes[hex].terrain for pair in SOUTH.impassable for hex in pair)


@pytest.mark.parametrize("key", BRIDGES)
def test_a_road_bridges_the_po_where_the_rulebook_says(key):
    side = BOARD.hexsides[key]
    assert (side.across, side.river, side.road) == ("bridge", "Po", True)


def test_the_po_and_the_danube_are_major_all_along_and_no_other_river_is():
    for side in SOUTH.sides.values():
        assert (side.across in {"major_river", "bridge"}) == (side.river in {"Po", "Danube"})


@pytest.mark.parametrize("river", ["Isonzo", "Tagliamento", "Piave", "Adige"])
def test_a_river_of_the_north_east_lies_across_the_way_from_trieste_to_bergamo(river):
    assert river in {BOARD.hexside(*pair).river for pair in pairwise(drive("Trieste", "Bergamo"))}


def test_the_po_parts_the_southern_cities_from_the_rest_of_italy():
    south = networkx.node_connected_component(walkable(hexes_of("italy"), barred_by={"Po"}), "2219")
    assert {city.name for city in BOARD.cities if city.hex in south} == {
        *("La Spezia", "Massa", "Prato", "Piacenza", "Parma", "Reggio Emilia", "Modena", "Bologna"),
        *("Ferrara", "Ravenna", "Forlì", "Cesena", "Rimini", "Pesaro"),
    }


def test_the_factories_stand_in_italy_where_the_chart_puts_them():
    hexes = ("3809", "3307", "3208", "3211", "2816", "2309", "2310", "2311", "2219", "2118")
    assert {hex: facts.factory for hex, facts in BOARD.hexes.items() if facts.factory} == {
        hex: letter for letter, hex in zip("QRSTUVWXYZ", hexes, strict=True)
    }
    assert set(hexes) <= hexes_of("italy")


def test_bergamo_is_in_2010():
    assert [city.name for city in BOARD.cities_in("2010")] == ["Bergamo"]


def test_treviso_and_venice_are_the_italian_cities_nearest_to_3210():
    distances = {name: GRID.distance("3210", BOARD.city(name).hex) for name in names(BOARD, "italy")}
    assert {name for name in distances if distances[name] == min(distances.values())} == {"Treviso", "Venice"}


def test_a_city_that_is_on_both_boards_has_one_name():
    assert names(BOARD, "west_germany") == {"Ulm", "Augsburg", "Munich"} <= names(WEST.board, "west_germany")
    assert names(WEST.board, "austria") <= names(BOARD, "austria")


def test_the_munich_row_is_near_the_top():
    assert GRID.row(BOARD.city("Munich").hex) - GRID.rows[0] <= 3


def test_districts_are_not_cities():
    assert names(BOARD, "austria") == {"Vienna", "Graz", "Linz", "Salzburg", "Innsbruck", "Klagenfurt"}
    assert [name for name in names(BOARD, "hungary") if "pest" in name.lower()] == ["Budapest"]
    assert not BOARD.find_city("Mestre")


def test_no_printed_value_is_invented():
    valued = [(city.name, city.country, city.vp) for city in BOARD.cities if city.vp is not None]
    assert valued == [("Gyor", "hungary", -5)]
    assert not [city for city in BOARD.cities if city.orange]


@pytest.mark.parametrize("name", ["italy", "austria", "hungary", "yugoslavia"])
def test_a_country_that_can_base_aircraft_has_airfields(name):
    assert any(BOARD.hexes[hex].airfield for hex in hexes_of(name))
