"""Fleeing civilians (8)."""

import pytest

from assistant import BadInput, ask
from assistant.boards.file import shipped_board
from tests.red_tide.asking import WEST, texts

BOARD = shipped_board(WEST)
UNIT = {"hex": "0837", "country": "west_germany"}


def town(name, hex, **facts):
    return {"name": name, "hex": hex, "country": "west_germany", **facts}


# One column of the map: A and B are 3 from the unit, C is 4 and D is 6.
TOWNS = [town("A", "0834"), town("B", "0840"), town("C", "0841"), town("D", "0843")]


def flight(cities=TOWNS, units=(UNIT,), left=10, **given):
    return ask(WEST, "civilians", pact_units=units, cities=cities, markers_left=left, **given)


def test_the_example_of_8_1_on_the_shipped_board():
    before = flight(None, [{"hex": "837"}])
    after = flight(None, [{"hex": "837"}], occupied=["wurzburg"])
    assert (before.answer.cities, before.answer.markers) == (("Würzburg",), 1)
    assert after.answer.cities == ("Erlangen", "Frankfurt", "Fürth", "Nuremberg", "Offenbach")
    assert "estimates" in texts(after.notes)


def test_ties_all_flee_and_one_hex_further_is_a_near_miss():
    answer = flight().answer
    assert (answer.cities, answer.markers, [city.name for city in answer.near_misses]) == (
        ("A", "B"),
        2,
        ["C"],
    )


@pytest.mark.parametrize(
    "fact", [{"ever_occupied": True}, {"nuked": True}, {"country": "denmark"}, {"hex": "0837"}]
)
def test_a_city_that_is_occupied_nuked_or_foreign_is_passed_over(fact):
    assert flight([TOWNS[0] | fact, TOWNS[3]]).answer.cities == ("D",)


def test_one_search_covers_all_the_units():
    assert flight(units=[UNIT, UNIT | {"hex": "0844"}]).answer.cities == ("D",)


@pytest.mark.parametrize("hex", ["1182", "1522"])
def test_units_outside_west_germany_cause_no_flight(hex):
    assert flight(None, [{"hex": hex}]).answer.cities == ()


@pytest.mark.parametrize(
    ("left", "markers", "choice"), [(2, 2, ()), (1, 1, ("A", "B")), (0, 0, ()), (None, 2, ())]
)
def test_the_pact_chooses_when_markers_are_short(left, markers, choice):
    answer = flight(left=left).answer
    assert (answer.markers, answer.chosen_from) == (markers, choice)


@pytest.mark.parametrize(("left", "cities", "markers"), [(1, "AB", 1), (3, "ABC", 3), (9, "ABCD", 4)])
def test_an_exodus_fills_the_nearest_cities_first(left, cities, markers):
    answer = flight(units=[UNIT | {"country": "east_germany"}], left=left, exodus=True).answer
    assert (answer.cities, answer.markers) == (tuple(cities), markers)


def test_an_exodus_needs_the_number_of_markers():
    with pytest.raises(BadInput, match="markers_left"):
        flight(left=None, exodus=True)


def test_a_misspelt_city_is_named_and_not_ignored():
    with pytest.raises(BadInput, match=r"occupied\[0\]: there is no city 'Wurzberg' \(did you mean Würzburg"):
        flight(None, occupied=["Wurzberg"])


def next_move(hex, options=None, **given):
    return ask(WEST, "civilian-move", hex=hex, options=options, **given).answer


def test_a_marker_may_take_either_hex_to_its_west():
    assert next_move("0838").next_hexes == ("0788", "0789")


def test_a_marker_avoids_pact_units_and_clouds_and_is_eliminated_if_it_cannot():
    assert next_move("0838", pact_units=["0788"]).next_hexes == ("0789",)
    trapped = next_move("0838", pact_units=["0788"], clouds=["0789"])
    assert (trapped.next_hexes, trapped.eliminated) == ((), True)


@pytest.mark.parametrize("to_border", [False, True])
def test_from_every_city_a_marker_walks_out_by_land(to_border):
    for city in BOARD.cities:
        if city.country != "west_germany":
            continue
        trail = [city.hex]
        while not (
            (answer := next_move(trail[-1], {"civilians_head_for_border": to_border})).exits
            or answer.leaves_map
        ):
            trail.append(answer.next_hexes[-1])
            assert len(trail) < 40, city
        assert all(BOARD.hexes[hex].country not in (None, "switzerland") for hex in trail), city
        assert {BOARD.hexes[hex].country for hex in answer.exits} <= {
            "france",
            "belgium",
            "luxembourg",
            "netherlands",
        }


def test_the_option_sends_some_markers_another_way():
    def ways(to_border):
        return [
            next_move(city.hex, {"civilians_head_for_border": to_border}).next_hexes for city in BOARD.cities
        ]

    assert ways(True) != ways(False)


@pytest.mark.parametrize(
    ("hex", "occupied", "noted"), [("0837", [], True), ("0837", ["Würzburg"], False), ("0839", [], False)]
)
def test_a_note_says_why_the_books_example_for_0837_differs(hex, occupied, noted):
    ruling = ask(WEST, "civilians", pact_units=[{"hex": hex}], markers_left=9, occupied=occupied)
    assert any("example names Frankfurt" in note.text for note in ruling.notes) == noted
