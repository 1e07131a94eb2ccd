"""The shipped Red Tide West board, against its rulebook and against what makes a map playable.

`Atlas` and `Structure` serve the South board too.
"""

from collections import Counter
from itertools import combinations

import networkx
import pytest

from assistant.boards.board import hexside_key
from assistant.boards.file import board_text, shipped_board
from assistant.core.files import shipped


class Atlas:
    """A shipped board, with its land, roads and rivers as graphs."""

    def __init__(self, id):
        self.board = shipped_board(id)
        self.sides = {tuple(key.split("/")): side for key, side in self.board.hexsides.items()}
        self.roads = networkx.Graph(pair for pair, side in self.sides.items() if side.road)
        self.rivers = sorted({side.river for side in self.sides.values() if side.river})
        self.impassable = {pair for pair, side in self.sides.items() if side.across == "impassable"}

    def country(self, hex):
        return self.board.hexes[hex].country

    def around(self, hex):
        return set(self.board.grid.neighbours(hex).values())

    def hexes_of(self, *countries):
        return {hex for hex in self.board.hexes if self.country(hex) in countries}

    def confirmed(self):
        board = self.board
        records = {**board.hexes, **board.hexsides, **{city.name: city for city in board.cities}}
        return {name: set(record.confirmed) for name, record in records.items() if record.confirmed}

    def walkable(self, hexes, barred_by=()):
        """The hexes, joined wherever neither an impassable hexside nor one of the named rivers parts them."""
        graph = networkx.Graph()
        graph.add_nodes_from(hexes)
        graph.add_edges_from(
            (hex, other)
            for hex in hexes
            for other in self.around(hex) & hexes
            if self.board.hexside(hex, other).river not in barred_by
        )
        graph.remove_edges_from(self.impassable)
        return graph

    def course(self, river):
        """A river's hexsides as links between corners. A corner is the hexes that meet at it."""
        graph = networkx.Graph()
        for pair, side in self.sides.items():
            if side.river == river:
                corners = [frozenset({*pair, third}) for third in self.around(pair[0]) & self.around(pair[1])]
                graph.add_edge(*[*corners, frozenset(pair)][:2])
        return graph


class Structure:
    """What holds for every board. A subclass sets `atlas`."""

    def test_the_file_is_laid_out_as_the_builder_writes_it(self):
        board = self.atlas.board
        path = shipped("maps") / "boards" / f"{board.id}.json"
        assert path.read_text(encoding="utf-8") == board_text(board)

    @pytest.mark.parametrize(
        "source", ["Natural Earth", "GSHHG", "GeoNames", "ETOPO5", "MODIS", "OurAirports"]
    )
    def test_every_source_is_credited(self, source):
        assert any(source in credit for credit in self.atlas.board.credits)

    def test_the_sea_and_only_the_sea_has_no_country(self):
        sea = {hex for hex, facts in self.atlas.board.hexes.items() if facts.terrain == ("sea",)}
        assert self.atlas.hexes_of(None) == sea

    def test_nothing_stands_in_the_sea_or_leads_into_it(self):
        built = {hex for hex, facts in self.atlas.board.hexes.items() if facts.airfield or facts.factory}
        assert not self.atlas.hexes_of(None) & (built | {hex for pair in self.atlas.sides for hex in pair})

    def test_land_beside_the_sea_is_coastal(self):
        sea = self.atlas.hexes_of(None)
        shore = {other for hex in sea for other in self.atlas.around(hex)} - sea
        assert [hex for hex in sorted(shore) if "coastal" not in self.atlas.board.hexes[hex].terrain] == []

    def test_a_hexside_lies_between_two_adjacent_hexes_and_holds_something(self):
        for (one, other), side in self.atlas.sides.items():
            assert other in self.atlas.around(one)
            assert hexside_key(one, other) in self.atlas.board.hexsides
            assert side.road or side.across

    def test_a_bridge_is_exactly_a_road_over_a_major_river(self):
        assert {(side.across, side.road) for side in self.atlas.sides.values()} - {("impassable", False)} == {
            (None, True),
            ("minor_river", False),
            ("minor_river", True),
            ("major_river", False),
            ("bridge", True),
        }

    def test_every_river_hexside_and_no_other_names_its_river(self):
        for side in self.atlas.sides.values():
            assert bool(side.river) == (side.across not in {None, "impassable"})

    def test_a_river_is_one_unbroken_line(self):
        for river in self.atlas.rivers:
            line = self.atlas.course(river)
            assert networkx.is_tree(line), river
            assert max(sides for _, sides in line.degree) == 2, river

    def test_a_river_ends_at_another_river_the_sea_or_the_edge(self):
        atlas = self.atlas
        lines = {river: atlas.course(river) for river in atlas.rivers}
        sea = atlas.hexes_of(None)
        for river, line in lines.items():
            others = {corner for name in lines if name != river for corner in lines[name]}
            ends = [corner for corner, sides in line.degree if sides == 1]
            assert any(
                end in others or len(end) == 2 or end & sea or any(end > {*pair} for pair in atlas.impassable)
                for end in ends
            ), river

    def test_the_roads_are_one_network_that_reaches_every_city(self):
        assert networkx.is_connected(self.atlas.roads)
        assert {city.hex for city in self.atlas.board.cities} <= set(self.atlas.roads)

    def test_no_loop_of_road_is_shorter_than_six_hexes(self):
        assert networkx.girth(self.atlas.roads) >= 6

    def test_a_city_is_in_its_own_country(self):
        assert all(city.country == self.atlas.country(city.hex) for city in self.atlas.board.cities)

    def test_no_two_cities_share_a_name(self):
        assert max(Counter(city.name for city in self.atlas.board.cities).values()) == 1


WEST = Atlas("red-tide-west")
BOARD, GRID, SIDES, ROADS = WEST.board, WEST.board.grid, WEST.sides, WEST.roads
country, around, hexes_of, walkable = WEST.country, WEST.around, WEST.hexes_of, WEST.walkable
BLANK = {"france", "luxembourg", "netherlands", "czechoslovakia", "poland"}
STATED_COUNTRIES = {
    **dict.fromkeys(("0167", "0268", "0509"), "west_germany"),
    **dict.fromkeys(("0028", "0029", "0030"), "netherlands"),
    "0034": "belgium",
    **dict.fromkeys(("1522", "1523"), "west_berlin"),
}


class TestStructure(Structure):
    atlas = WEST


def test_the_board_is_a_reconstruction_with_every_hex_from_0001_to_1800():
    assert BOARD.reconstruction
    assert list(BOARD.hexes) == list(GRID.hexes) == [f"{number:04}" for number in range(1, 1801)]


def test_only_what_the_rulebook_states_is_confirmed():
    assert WEST.confirmed() == {
        **{hex: {"country"} for hex in STATED_COUNTRIES},
        "0235": {"airfield"},
        "0526": {"airfield"},
        "0491/0540": {"across"},
        "0814/0815": {"road"},
        "0815/0866": {"road"},
        "0816/0866": {"road"},
        "Hamburg": {"hex", "orange"},
        "Heidelberg": {"hex", "vp"},
        "West Berlin North": {"hex"},
        "West Berlin South": {"hex"},
    }


@pytest.mark.parametrize(
    ("hex", "expected"),
    {
        **STATED_COUNTRIES,
        **dict.fromkeys(("0235", "0396", "0479", "0526", "0837"), "west_germany"),
        **dict.fromkeys(("0654", "0803"), "denmark"),
        **dict.fromkeys(("1182", "1716"), "east_germany"),
        "1745": "austria",
    }.items(),
)
def test_a_hex_that_the_rulebook_names_is_in_the_right_country(hex, expected):
    assert country(hex) == expected


def test_1389_is_a_pact_hex_that_borders_west_germany():
    assert country("1389") in {"east_germany", "czechoslovakia"}
    assert around("1389") & hexes_of("west_germany")


def test_the_countries_are_those_of_the_period():
    assert {country(hex) for hex in GRID.hexes} - {None} == BLANK | {
        *("west_germany", "east_germany", "west_berlin"),
        *("austria", "belgium", "denmark", "sweden", "switzerland"),
    }


def test_west_berlin_is_two_hexes_inside_east_germany():
    assert hexes_of("west_berlin") == {"1522", "1523"}
    assert (around("1522") | around("1523")) - {"1522", "1523"} <= hexes_of("east_germany")


@pytest.mark.parametrize("name", ["west_germany", "east_germany", "czechoslovakia", "france"])
def test_a_country_has_no_inland_enclave(name):
    parts = sorted(networkx.connected_components(walkable(hexes_of(name))), key=len)
    assert all("coastal" in BOARD.hexes[hex].terrain for part in parts[:-1] for hex in part)


def test_terrain_is_sea_or_clear_or_a_mix_of_coast_hills_and_forest():
    mixes = {mix for size in (1, 2, 3) for mix in combinations(("coastal", "hills", "forest"), size)}
    assert {facts.terrain for facts in BOARD.hexes.values()} <= {("sea",), ("clear",), *mixes}


def test_the_map_edge_countries_show_no_terrain_and_no_rivers():
    blank = hexes_of(*BLANK)
    assert {BOARD.hexes[hex].terrain for hex in blank} == {("clear",), ("coastal",)}
    assert not [pair for pair, side in SIDES.items() if side.across and set(pair) <= blank]


@pytest.mark.parametrize(
    "hex", ["0977", "0447", "1034", "1150"], ids=["Harz", "Black Forest", "Thuringian Forest", "Alps"]
)
def test_the_mountains_are_wooded_hills(hex):
    assert BOARD.hexes[hex].terrain == ("hills", "forest")


def test_the_north_german_plain_has_no_hills():
    plain = [hex for hex in hexes_of("west_germany", "east_germany") if GRID.centre(hex)[1] > -23]
    assert not [hex for hex in plain if "hills" in BOARD.hexes[hex].terrain]


def test_no_hexside_is_impassable():
    assert not WEST.impassable


def test_a_bridge_crosses_the_rhine_between_0491_and_0540():
    side = BOARD.hexside("0491", "0540")
    assert (side.across, side.river) == ("bridge", "Rhine")


def test_no_unit_reaches_the_left_bank_without_crossing_the_rhine():
    land = walkable(set(GRID.hexes) - hexes_of(None, "switzerland"), barred_by={"Rhine"})
    left = networkx.node_connected_component(land, "0491")
    assert hexes_of("france", "luxembourg", "belgium") <= left
    assert {BOARD.city(name).hex for name in ("Cologne", "Bonn", "Koblenz", "Mainz")} <= left
    assert not {BOARD.city(name).hex for name in ("Düsseldorf", "Wiesbaden", "Mannheim", "Freiburg")} & left


def test_a_road_winds_from_0814_through_0815_and_0866_to_0816():
    assert networkx.shortest_path(ROADS, "0814", "0816") == ["0814", "0815", "0866", "0816"]


@pytest.mark.parametrize("column", [0, 35])
def test_reinforcements_can_enter_by_road_on_either_side(column):
    assert any(GRID.column(hex) == column for hex in ROADS)


@pytest.mark.parametrize(
    ("name", "hex"),
    [
        ("Hamburg", "0867"),
        ("Heidelberg", "0540"),
        ("West Berlin North", "1522"),
        ("West Berlin South", "1523"),
    ],
)
def test_a_city_stands_where_the_rulebook_puts_it(name, hex):
    assert [city.name for city in BOARD.cities_in(hex)] == [name]


def test_east_berlin_touches_both_west_berlin_hexes():
    assert {"1522", "1523"} <= around(BOARD.city("East Berlin").hex)


def test_wurzburg_is_nearest_to_0837_and_the_five_cities_of_the_example_are_next():
    rings = {}
    for city in BOARD.cities:
        if city.country == "west_germany":
            rings.setdefault(GRID.distance("0837", city.hex), set()).add(city.name)
    assert [rings[distance] for distance in sorted(rings)[:2]] == [
        {"Würzburg"},
        {"Frankfurt", "Offenbach", "Erlangen", "Fürth", "Nuremberg"},
    ]
    assert BOARD.city("Würzburg").hex == GRID.neighbours("0837")["S"]


def test_only_the_countries_in_play_have_cities():
    assert {city.country for city in BOARD.cities} == {
        *("west_germany", "east_germany", "west_berlin", "czechoslovakia", "denmark", "austria")
    }


def test_cities_have_their_names_of_the_1980s_and_districts_are_not_cities():
    names = {city.name for city in BOARD.cities}
    assert {"Karl-Marx-Stadt", "Munich", "Cologne", "Hanover", "Prague", "Copenhagen"} <= names
    assert not {"Chemnitz", "Berlin", "Altona", "Kreuzberg", "Nippes"} & names


def test_no_printed_value_is_invented():
    assert {city.name: city.vp for city in BOARD.cities if city.vp is not None} == {"Heidelberg": 7}
    assert [city.name for city in BOARD.cities if city.orange] == ["Hamburg"]


@pytest.mark.parametrize("hex", ["0235", "0526"])
def test_a_hex_where_helicopters_start_has_an_airfield(hex):
    assert BOARD.hexes[hex].airfield
