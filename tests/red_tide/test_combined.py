"""West and South together: one turn, one nuclear record and one tally (South's 7, 12 to 16, 18.1 to 20)."""

from dataclasses import replace
from fractions import Fraction

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air import airborne
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.civilians.events import CiviliansFled, MarkersCounted
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.games.red_tide.nuclear import launches
from assistant.games.red_tide.turn.events import Ended
from assistant.games.red_tide.victory.events import CityCorrected
from tests.red_tide.asking import rules
from tests.red_tide.field import HERE, N, counter
from tests.red_tide.theatre import COMBINED, SOUTH, WEST, Theatre, airfield, flyer, flying, ground, mission

SOVIET, US = counter("soviet"), counter("us")
THERE, BESIDE = "3005", "3004"  # on South's map
SEA = "3415"


def both(*corrections, **more):
    return Theatre(*corrections, game=COMBINED, **more)


def with_tally(points):
    theatre = both(shipped=True)
    theatre.state = replace(theatre.state, points=points)
    return theatre


def test_one_turn_serves_both_maps_and_each_lists_its_own_duties():
    theatre = both()
    theatre.reach(2, 7)
    west, south = (
        set(rules(from_state.this_step(theatre.state, context).ask(context).steps))
        for context in map(theatre.context.on, (WEST, SOUTH))
    )
    assert ({"13.0", "10.2"} & west, {"13.0", "10.2"} & south) == ({"13.0"}, {"10.2"})


@pytest.mark.parametrize(
    ("hex", "beside", "result", "stacked"), [(HERE, N, "-", False), (THERE, BESIDE, "[S]", True)]
)
def test_each_map_keeps_its_table_and_its_stacking_but_leaders_are_wests(hex, beside, result, stacked):
    theatre = both()
    theatre.put(beside, *[SOVIET.but(size="brigade")] * 5)
    theatre.put(hex, US)
    assert (map_moves.overstacking(theatre.state, theatre.context, beside) is None) == stacked
    assert len(theatre.fight(hex, result, f"soviet {beside}", rolls=[0])) == 4  # the shifts that he may have


def test_souths_air_combat_holds_over_wests_map_too():
    sortie, _ = both().fly(
        mission("pact", HERE, [flyer("soviet", "support")], [flyer("us")], over_combat=True), 9, 8
    )
    assert (sortie.finished, len(sortie.attacker_air)) == (True, 1)


def test_an_air_unit_flies_and_transfers_from_one_map_to_the_other():
    theatre = both(airfield(HERE), airfield(THERE))
    plane = theatre.base(HERE, "us")
    theatre.fly(mission("nato", BESIDE, [flying(plane, "support")], over_combat=True))
    theatre.play(AircraftMoved(unit=plane.id, hex=THERE))
    assert theatre.where(plane) == [THERE]


def test_attacks_on_either_map_share_the_35_markers_and_one_threshold():
    theatre = both(ground("4010", country="austria"))
    theatre.march(theatre.put(None, SOVIET), "4010")
    theatre.nuke("nato", BESIDE)
    theatre.launch("pact", HERE, THERE)
    theatre.fly(mission("pact", "3015", [flyer("soviet", "nuclear")]), 4)
    assert (launches.markers_left(theatre.state, "pact"), theatre.threshold("pact")) == (33, (3, -1 + 1))
    assert theatre.due() == ["16.0"]
    theatre.roll_threshold("pact", 2)
    assert (theatre.state.over, theatre.winner()) == (True, "nato")


def test_chemicals_in_the_south_count_for_the_threshold():
    theatre = both()
    theatre.put(BESIDE, SOVIET)
    theatre.put(THERE, US)
    theatre.fight(THERE, "DD", chemical=True)
    assert theatre.threshold("nato")[1] == 2


@pytest.mark.parametrize("side", ["pact", "nato"])
def test_nobody_nukes_yugoslavia_even_once_it_is_invaded(side):
    theatre = both(ground(THERE, country="yugoslavia"))
    theatre.play(NeutralityChanged(country="yugoslavia"))
    with pytest.raises(BadInput, match=r"Yugoslavia.*\(13\.0\)"):
        theatre.launch(side, THERE)


@pytest.mark.parametrize(("hex", "exoduses"), [(HERE, ["due", "no"]), (THERE, ["no", "due"])])
def test_a_detonation_starts_the_exodus_of_its_own_map_and_sends_the_dutch_home(hex, exoduses):
    theatre = both()
    dutch = theatre.put("0700", counter("dutch"))
    theatre.nuke("pact", hex)
    assert [theatre.state.flight(board).exodus for board in (WEST, SOUTH)] == exoduses
    assert theatre.where(*dutch) == [None]


def test_the_two_sets_of_civilian_markers_never_mix():
    theatre = both()
    for board, hex, count in ((WEST, HERE, 1), (SOUTH, THERE, 2)):
        theatre.play(MarkersCounted(board=board, left=5))
        theatre.play(CiviliansFled.parse({"board": board, "cities": [{"name": "Town", "hex": hex}] * count}))
    assert [theatre.state.flight(board).markers_left for board in (WEST, SOUTH)] == [4, 3]
    assert len(theatre.state.markers) == 3


def test_the_6th_fleet_at_sea_neither_hinders_a_drop_nor_dies_in_a_detonation():
    theatre = both(shipped=True)
    plane = theatre.base(SEA, "us", variable=True)
    assert airborne.hexes_between(theatre.state, theatre.context, "pact", "3409") is None
    theatre.nuke("pact", SEA)
    assert theatre.where(plane) == ["returning"]
    with pytest.raises(BadInput, match=r"\(15\.3\)"):
        theatre.play(AircraftMoved(unit=plane.id, hex=SEA))


def test_nato_may_drop_into_yugoslavia_once_the_pact_has_invaded_it():
    theatre = both(ground(THERE, country="yugoslavia"))
    drop = airborne.Drop(side="nato", hexes_between=0, hex=THERE, roll=10)
    with pytest.raises(BadInput, match=r"Yugoslavia is neutral.*\(13\.1\)"):
        airborne.dropped(theatre.state, theatre.context, drop, None)
    theatre.play(NeutralityChanged(country="yugoslavia"))
    theatre.play(airborne.dropped(theatre.state, theatre.context, drop, None))
    assert "nato_entered_yugoslavia" in theatre.state.facts


@pytest.mark.parametrize(("hex", "worth"), [("2010", 2), ("2613", 1), ("2219", 1)])
def test_a_nuked_objective_or_factory_counts_as_captured(hex, worth):
    theatre = both(shipped=True)
    theatre.nuke("pact", hex)
    assert theatre.victory_roll().modifier == -2 + worth


def test_souths_cities_stay_off_the_tally_and_a_city_on_both_maps_scores_once():
    theatre = both(shipped=True)
    munich = theatre.context.boards[WEST].city("Munich")
    theatre.play(CityCorrected(city=munich.but(vp=20)))
    for hex in ("2010", "2896", munich.hex):
        theatre.march(theatre.put(None, SOVIET), hex)
    theatre.take("Gyor", "nato")
    assert (theatre.state.points, theatre.victory_roll().modifier) == (-45 + 20, -2 + 2 - 5)


def test_a_unit_in_the_south_is_rebuilt_with_wests_points():
    theatre = both()
    (unit,) = theatre.put(THERE, US)
    theatre.play(map_moves.changed(theatre.state, theatre.context, unit, "degraded"))
    theatre.play(map_moves.rebuilt(theatre.state, theatre.context, theatre.piece(unit)))
    assert (theatre.steps(unit), theatre.state.points) == ([2], -45 + 6)


def test_the_chance_of_victory_is_that_of_reaching_200_with_the_roll():
    answer = ask(COMBINED, "victory-roll", pact_points=195, bergamo=True).answer
    assert answer.chances == {"pact": Fraction(2, 6), "nato": Fraction(4, 6)}


@pytest.mark.parametrize(("roll", "winner"), [(1, "nato"), (4, "nato"), (5, "pact")])
def test_the_modified_roll_joins_the_tally_once(roll, winner):
    theatre = with_tally(197)
    theatre.play(Ended(roll=roll))
    assert (theatre.state.points, theatre.winner()) == (197 + roll - 2, winner)
    assert theatre.victory_roll().leader == winner


def test_a_hungarian_value_that_the_roll_lacked_keeps_the_result_open_and_then_joins_the_tally():
    theatre = with_tally(198)
    theatre.take("Budapest", "nato")
    theatre.play(Ended(roll=6))
    assert (theatre.winner(), from_state.cities_lacking_points(theatre.state)) == (None, ["Budapest"])
    theatre.play(CityCorrected(city=theatre.context.boards[SOUTH].city("Budapest").but(vp=-9)))
    assert (theatre.winner(), theatre.state.points) == ("nato", 198 + 6 - 2 - 9)


def test_there_is_no_simplified_victory():
    with pytest.raises(BadInput, match="not an option"):
        both(simplified_victory=True)
