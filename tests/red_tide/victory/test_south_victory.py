"""South's victory roll (18)."""

from fractions import Fraction

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.turn.events import Ended
from assistant.games.red_tide.victory.events import CityChanged
from assistant.games.red_tide.victory.joining import retaken_since_joining
from assistant.games.red_tide.victory.objectives import with_its_effects
from tests.red_tide.field import leader
from tests.red_tide.southern_front import ITALIAN, SOVIET, south
from tests.red_tide.theatre import SOUTH

PO_CITIES = (
    "Piacenza", "Parma", "Reggio Emilia", "Modena", "Bologna", "Ferrara",
    "Forlì", "Ravenna", "Cesena", "Rimini", "Pesaro",
)  # fmt: skip


@pytest.mark.parametrize(
    ("given", "modifier"),
    [
        ({}, -2),
        ({"any_city_south_of_po": True}, -2),
        ({"all_cities_south_of_po": True}, 1),
        ({"bergamo": True}, 0),
        ({"bridges_held": 3}, 1),
        ({"factories": list("QRSTUVWXYZ")}, 0),
        ({"civilians_eliminated": 3}, -5),
        ({"pact_entered_yugoslavia": True}, -4),
        ({"nato_entered_yugoslavia": True}, 0),
        ({"hungarian_cities_lost": [-5, -1]}, -8),
        ({"bergamo": True, "bridges_held": 3, "all_cities_south_of_po": True}, 6),
    ],
)
def test_the_pact_wins_over_6_and_draws_on_6(given, modifier):
    totals, answer = [roll + modifier for roll in range(1, 7)], ask(SOUTH, "victory", given).answer
    winners = ["pact" if total > 6 else "draw" if total == 6 else "nato" for total in totals]
    assert answer.modifier == modifier
    assert answer.chances == {each: Fraction(winners.count(each), 6) for each in winners}
    assert [ask(SOUTH, "victory", given, roll=roll).answer.leader for roll in range(1, 7)] == winners


@pytest.mark.parametrize(("options", "with_some"), [({}, -2), ({"po_penalty_only_if_none": True}, 0)])
def test_the_po_cities_give_1_once_the_pact_holds_them_all(options, with_some):
    theatre, modifiers = south(shipped=True, **options), []
    for name in ("La Spezia", *PO_CITIES):
        theatre.take(name)
        modifiers.append(theatre.victory_roll().modifier)
    theatre.take("Piacenza", "nato")
    assert [*modifiers, theatre.victory_roll().modifier] == [-2, *[with_some] * 10, 1, with_some]


@pytest.mark.parametrize(
    ("hexes", "worth"), [(["2010"], 2), (["2113", "2213"], 1), (["2613", "2614"], 1), (["2913", "2914"], 1)]
)
def test_an_objective_counts_only_while_each_of_its_hexes_is_occupied(hexes, worth):
    theatre = south(shipped=True)
    for hex in hexes:
        theatre.march(theatre.put(None, leader("soviet")), hex)
        assert theatre.victory_roll().modifier == -2
        theatre.march(units := theatre.put(None, SOVIET), hex)
    assert theatre.victory_roll().modifier == -2 + worth
    theatre.march(units, "2411")
    assert theatre.victory_roll().modifier == -2


@pytest.mark.parametrize(("options", "once_left"), [({}, -2), ({"objectives_entered_last": True}, 1)])
def test_the_po_cities_must_be_occupied_unless_by_option_entering_last_is_enough(options, once_left):
    theatre = south(shipped=True, **options)
    for name in PO_CITIES:
        theatre.take(name)
    theatre.march(units := theatre.put(None, SOVIET), "2314")  # Parma
    modifiers = [theatre.victory_roll().modifier]
    for hex in ("2315", "2314"):
        theatre.march(units, hex)
        modifiers.append(theatre.victory_roll().modifier)
    assert modifiers == [1, once_left, 1]


def test_by_option_a_bridge_counts_while_the_pact_was_the_last_to_enter_both_ends():
    theatre, modifiers = south(shipped=True, objectives_entered_last=True), []
    for unit, path in ((SOVIET, ("2613", "2612")), (SOVIET, ("2614", "2714")), (ITALIAN, ("2613", "2513"))):
        theatre.march(theatre.put(None, unit), *path)
        modifiers.append(theatre.victory_roll().modifier)
    assert modifiers == [-2, -1, -2]


def test_yugoslavia_and_hungarian_cities_reach_the_victory_roll():
    theatre, modifiers = south(shipped=True), []
    for happen in (
        lambda: theatre.march(theatre.put(None, SOVIET), "4808"),
        lambda: theatre.march(theatre.put(None, ITALIAN), "4207"),
        lambda: theatre.take("Gyor", "nato"),
        lambda: theatre.take("Gyor", "pact"),
        lambda: theatre.take("Budapest", "nato"),
    ):
        happen()
        modifiers.append(theatre.victory_roll().modifier)
    assert (modifiers, theatre.victory_roll().missing) == ([-4, -2, -7, -7, -7], 1)


@pytest.mark.parametrize(("roll", "winner"), [(4, "nato"), (5, "draw"), (6, "pact")])
def test_the_game_ends_with_one_victory_roll(roll, winner):
    theatre = south(shipped=True)
    for name in PO_CITIES:
        theatre.take(name)
    with pytest.raises(BadInput, match="one victory roll"):
        theatre.play(Ended())
    theatre.play(Ended(roll=roll))
    assert theatre.winner() == winner
    with pytest.raises(BadInput, match="one victory roll"):
        theatre.play(Ended(roll=6))


def marked(theatre, name, change="pact", **more):
    """Marks a city as the Score view does, with no counter on the map."""
    change = CityChanged(city=theatre.state.find_city(name, theatre.context).city, change=change, **more)
    theatre.play(with_its_effects(theatre.state, theatre.context, change))
    return theatre.victory_roll().modifier


def test_a_city_that_is_marked_as_taken_invades_its_country():
    theatre = south(shipped=True)
    assert (marked(theatre, "Udine"), theatre.state.violated) == (-2, ())
    assert (marked(theatre, "Graz"), theatre.state.violated) == (-2, ("austria",))
    assert [marked(theatre, "Zagreb"), marked(theatre, "Maribor"), marked(theatre, "Zagreb", "nato")] == [
        -4,
        -4,
        -2,
    ]


def test_a_city_that_is_marked_as_taken_loses_its_factory():
    theatre = south(shipped=True)
    assert marked(theatre, "La Spezia") == -1
    marked(theatre, "Venice")
    assert (set(theatre.state.factories), "T" in theatre.state.owed) == ({"T", "Z"}, True)


def test_a_factory_whose_city_fell_before_joining_is_lost_with_nothing_left_to_pay():
    theatre = south(shipped=True)
    marked(theatre, "Venice", before_joining=True)
    assert marked(theatre, "La Spezia", before_joining=True) == -1
    assert (theatre.state.factories, theatre.state.owed) == ({"T": 0, "Z": 0}, ())


def test_a_city_that_the_pact_held_at_joining_leaves_its_country_invaded_when_it_is_retaken():
    theatre = south(shipped=True)
    graz = theatre.state.find_city("Graz", theatre.context).city
    theatre.play(retaken_since_joining(theatre.state, theatre.context, graz))
    assert theatre.state.violated == ("austria",)
