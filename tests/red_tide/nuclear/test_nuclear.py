"""Nuclear weapons (14.6, 15, 16), and the Dutch (13)."""

from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide import from_state
from assistant.games.red_tide.air.events import AircraftLost, AircraftMoved
from assistant.games.red_tide.civilians.events import CiviliansFled
from assistant.games.red_tide.movement import map_moves
from assistant.games.red_tide.nuclear import launches
from assistant.games.red_tide.nuclear.effects import marker_rolled
from assistant.games.red_tide.victory import penalties
from tests.red_tide.asking import rules
from tests.red_tide.field import HERE, NE, N, S, counter, leader
from tests.red_tide.theatre import WEST, Theatre, airfield, flyer, flying, ground, hexside, mission, town

SOVIET, US, DUTCH = counter("soviet"), counter("us"), counter("dutch")
FAR, FARTHER = "0830", "0840"
TWO_DICE = [*map(sum, product(range(1, 7), repeat=2))]
BOMBER = flyer("soviet", "nuclear", shift=3)
CIVILIANS = CiviliansFled.parse({"cities": [{"name": "Town", "hex": HERE}]})


@pytest.fixture
def theatre():
    return Theatre()


def roll_marker(theatre, side, hex, roll):
    theatre.play(marker_rolled(theatre.state, theatre.context, side, hex, roll))


def barred(theatre):
    return [
        side for side in ("pact", "nato") if launches.restriction(theatre.state, theatre.context, side, HERE)
    ]


def test_each_side_has_35_markers_and_none_comes_back(theatre):
    theatre.launch("pact", *[HERE] * 34)
    roll_marker(theatre, "pact", HERE, 0)
    with pytest.raises(BadInput, match=r"1 marker left.*\(15\.1\)"):
        theatre.launch("pact", N, S)
    theatre.launch("pact", N)
    assert [launches.markers_left(theatre.state, side) for side in ("pact", "nato")] == [0, 35]
    assert theatre.fly(mission("pact", FAR, [BOMBER]), 4)[0].finished  # air strikes need no marker


@pytest.mark.parametrize(
    ("correction", "sides"),
    [
        (ground(HERE, country="east_germany"), []),
        (ground(HERE, country="denmark"), []),
        *((ground(HERE, country=each), ["pact", "nato"]) for each in ("france", "belgium", "luxembourg")),
        *(
            (ground(HERE, country=each), ["pact", "nato"])
            for each in ("netherlands", "sweden", "switzerland")
        ),
        *((town(HERE, each), ["nato"]) for each in ("west_germany", "west_berlin", "austria", "denmark")),
        (town(HERE, "east_germany"), ["pact", "nato"]),
        (town(HERE, "czechoslovakia"), ["pact"]),
    ],
)
def test_nobody_targets_a_friendly_city_or_a_country_out_of_play(correction, sides):
    assert barred(Theatre(correction)) == sides


@pytest.mark.parametrize("country", ["west_germany", "austria", "denmark"])
def test_nato_spares_such_a_city_even_once_the_pact_holds_it(country):
    theatre = Theatre(town(HERE, country, 5))
    theatre.take("Town")
    assert barred(theatre) == ["pact", "nato"]


@pytest.mark.parametrize(
    ("fill", "side"),
    [
        (lambda theatre: theatre.put(HERE, SOVIET), "pact"),
        (lambda theatre: theatre.put(HERE, leader("us")), "nato"),
        (lambda theatre: theatre.base(HERE, "us"), "nato"),
        (lambda theatre: theatre.play(CIVILIANS), "nato"),
    ],
)
def test_nobody_targets_his_own_units_nor_nato_the_civilians(fill, side):
    theatre = Theatre(airfield(HERE))
    fill(theatre)
    assert barred(theatre) == [side]
    strike = mission(side, HERE, [flyer("soviet" if side == "pact" else "us", "nuclear")])
    for attempt in (lambda: theatre.launch(side, FAR, HERE), lambda: theatre.fly(strike)):
        with pytest.raises(BadInput, match=r"\(15\.4\)"):
            attempt()


def test_on_the_shipped_board_only_the_pact_may_target_hamburg():
    legal = [ask(WEST, "nuclear-target", side=side, hex="0867").answer.legal for side in ("pact", "nato")]
    assert legal == [True, False]


@pytest.mark.parametrize(
    ("side", "faces", "duds", "dud"),
    [("pact", range(10), [0, 1], Fraction(2, 10)), ("nato", range(2, 13), [2, 3], Fraction(3, 36))],
)
def test_a_marker_fails_only_on_the_two_lowest_rolls(side, faces, duds, dud):
    assert [
        roll for roll in faces if not ask(WEST, "detonation", side=side, roll=roll).answer.detonated
    ] == duds
    assert ask(WEST, "detonation", side=side, markers=3).answer.detonates == 1 - dud**3


@pytest.mark.parametrize(
    ("side", "launched", "before", "due"),
    [("pact", (2, 1), (2, 5), (2, 6)), ("nato", (2, 6), (2, 10), (3, 1))],
)
def test_the_threshold_comes_at_once_and_the_detonation_in_the_enemys_strike_step(
    theatre, side, launched, before, due
):
    theatre.reach(*launched)
    theatre.launch(side, HERE)
    assert theatre.due() == ["16.0"]
    theatre.roll_threshold(side, 7)
    theatre.reach(*before)
    assert (theatre.due(), theatre.state.clouds) == ([], ())
    theatre.reach(*due)
    assert theatre.due() == ["15.2"]
    roll_marker(theatre, side, HERE, 5)
    assert (theatre.due(), theatre.state.clouds) == ([], (HERE,))


def test_a_dud_does_nothing_and_one_detonation_subsumes_the_other_markers_there(theatre):
    units = theatre.put(HERE, US)
    theatre.launch("pact", HERE, HERE, HERE, FAR)
    theatre.roll_threshold("pact", 7)
    roll_marker(theatre, "pact", HERE, 1)
    assert (theatre.where(*units), theatre.state.arsenals["pact"].in_flight) == ([HERE], (HERE, HERE, FAR))
    roll_marker(theatre, "pact", HERE, 2)
    assert (theatre.where(*units), theatre.state.arsenals["pact"].in_flight) == (["lost"], (FAR,))


def test_a_detonation_destroys_whatever_is_in_the_hex_by_then():
    theatre = Theatre(
        town(HERE, vp=6), airfield(HERE), hexside(HERE, N, "bridge"), hexside(HERE, S, "red_arrow")
    )
    fled = theatre.base(HERE, "us")
    theatre.play(CIVILIANS)
    theatre.launch("pact", HERE)
    theatre.play(AircraftMoved(unit=fled.id, box="returning"))
    own = theatre.put(N, SOVIET, leader("soviet"))
    theatre.march(own, HERE)
    parked, beside = theatre.base(HERE, "soviet"), theatre.put(NE, US)
    assert theatre.state.points == -39
    roll_marker(theatre, "pact", HERE, 9)
    assert theatre.where(*own, parked, fled, *beside) == ["lost"] * 3 + ["returning", NE]
    assert [theatre.context.board.hexside(HERE, each).across for each in (N, S)] == ["major_river", None]
    assert (theatre.state.points, theatre.state.markers, theatre.state.flight(WEST).exodus) == (
        -45,
        {},
        "due",
    )


def test_a_nuked_pact_city_costs_its_points():
    theatre = Theatre(town(HERE, "czechoslovakia", -8))
    theatre.nuke("nato", HERE)
    assert theatre.state.points == -45 - 8


@pytest.mark.parametrize("piece", [SOVIET, US, leader("us")])
def test_nobody_enters_a_cloud_and_its_zone_stops_everyone(piece):
    theatre = Theatre()
    theatre.nuke("pact", HERE)
    units = theatre.put("0818", piece.but(front=piece.front.but(movement=3)))
    hexes = map_moves.reach_of(theatre.state, theatre.context, units).ask(theatre.context).answer.hexes
    assert [hex in hexes for hex in (N, NE, HERE, S, "0871")] == [True, True, False, False, False]


def test_air_units_keep_out_of_a_cloud_but_ignore_its_zone():
    theatre = Theatre(airfield(HERE), airfield(N))
    theatre.nuke("pact", HERE)
    for attempt in (
        lambda: theatre.fly(mission("pact", HERE, [flyer("soviet", "airbase")])),
        lambda: theatre.base(HERE, "us", helicopter=True),
        lambda: theatre.launch("pact", HERE),
    ):
        with pytest.raises(BadInput, match=r"\(15\.3\)"):
            attempt()
    assert theatre.fly(mission("pact", N, [flyer("soviet", "airbase")]), 9)[0].finished


@pytest.mark.parametrize(
    ("roll", "hit", "place"), [(8, False, "returning"), (7, True, "returning"), (3, True, "lost")]
)
def test_a_nuclear_air_strike_is_one_roll_and_only_a_hit_brings_the_threshold(roll, hit, place):
    theatre = Theatre(airfield(FAR, country="east_germany"))
    bomber = theatre.base(FAR, "soviet", shift=3)
    assert theatre.fly(mission("pact", HERE, [flying(bomber, "nuclear")]), roll)[1] is None
    assert (theatre.where(bomber), HERE in theatre.state.clouds) == ([place], hit)
    assert theatre.due() == ["16.0"] * hit


def test_a_helicopter_makes_no_nuclear_strike(theatre):
    with pytest.raises(BadInput, match=r"\(14\.6\)"):
        theatre.fly(mission("pact", HERE, [BOMBER.but(helicopter=True)]))


@pytest.mark.parametrize("turn", [1, 2, 5, 16])
@pytest.mark.parametrize(("markers", "under"), [*((each, each) for each in range(1, 10)), (10, 9), (35, 9)])
def test_every_row_of_the_threshold_chart(markers, under, turn):
    def answer(roll=None):
        return ask(WEST, "armageddon", side="nato", turn=turn, markers=markers, roll=roll).answer

    fatal = [roll for roll in TWO_DICE if roll - (turn - 1) < under]
    assert answer().armageddon == Fraction(len(fatal), 36)
    assert {roll for roll in range(2, 13) if answer(roll).caused} == set(fatal)


@pytest.mark.parametrize(
    ("given", "pact", "nato"),
    [
        ({"events": ["denmark_violated"]}, -1, 0),
        ({"events": ["austria_violated"]}, -1, 0),
        ({"events": ["rhine_crossed"]}, -2, 0),
        ({"events": ["west_german_city_nuked"]}, -2, 0),
        ({"events": ["enemy_detonated_first"]}, 1, 1),
        ({"events": ["pact_used_chemicals"]}, 0, 2),
        ({"pact_points": 199}, 0, 0),
        ({"pact_points": 200}, 0, 1),
        ({"turn": 4, "events": ["rhine_crossed", "austria_violated", "pact_used_chemicals"]}, -6, -1),
    ],
)
def test_each_modifier_applies_to_its_side(given, pact, nato):
    got = [ask(WEST, "armageddon", {"turn": 1} | given, side=side, markers=1) for side in ("pact", "nato")]
    assert [ruling.answer.modifier for ruling in got] == [pact, nato]


def test_the_modifiers_follow_the_game():
    theatre = Theatre(ground(N, country="denmark"), ground(S, country="austria"), town(FAR, vp=6))

    def attack_with_chemicals():
        theatre.put("0822", US)
        theatre.fight("0822", "-", chemical=True)

    def score_200():
        theatre.state = replace(theatre.state, points=200)

    for happen, modifiers in (
        (lambda: theatre.reach(3, 2), [-2, -2]),
        (lambda: theatre.march(theatre.put("0818", SOVIET), N, HERE, S), [-4, -2]),
        (attack_with_chemicals, [-4, 0]),
        (lambda: theatre.nuke("nato", FARTHER), [-3, 0]),
        (lambda: theatre.nuke("pact", FAR), [-5, 0]),
        (score_200, [-5, 1]),
    ):
        happen()
        assert [theatre.threshold(side)[1] for side in ("pact", "nato")] == modifiers


@pytest.mark.parametrize(("piece", "modifier"), [(SOVIET, -2), (leader("soviet"), 0), (US, 0)])
def test_only_a_pact_land_unit_crosses_the_rhine_even_once_its_bridge_is_down(piece, modifier):
    theatre = Theatre(shipped=True)
    theatre.fly(mission("nato", "0540", [flyer("us", "bridge", bridge="0491")]), 7)
    theatre.march(theatre.put("0540", piece), "0491")
    assert theatre.threshold("pact")[1] == modifier


@pytest.mark.parametrize(
    ("start", "end", "modifier"),
    [("0540", "0491", -2), ("0590", "0540", -2), ("0867", "0868", 0), ("0837", "0838", 0)],
    ids=["in place", "a hex further east", "the Elbe", "the Main"],
)
def test_a_redrawn_rhine_is_still_the_rhine_and_no_other_river_is(start, end, modifier):
    erased = (hexside(*each, "none") for each in (("0540", "0491"), (start, end)))
    theatre = Theatre(*erased, hexside(start, end, "major_river"), shipped=True)
    assert theatre.context.board.hexside(start, end).river is None
    theatre.march(theatre.put(start, SOVIET), end)
    assert theatre.threshold("pact")[1] == modifier


@pytest.mark.parametrize(("target", "across"), [("0491", "0540"), ("0540", "0491")])
def test_the_rhine_is_crossed_if_any_of_the_units_that_advance_crosses_it(target, across):
    theatre = Theatre(shipped=True)
    board = theatre.context.board
    dry = [each for each in board.grid.neighbours(target).values() if not board.hexside(target, each).river]
    for hex in (dry[0], dry[-1], across):
        theatre.put(hex, SOVIET)
    theatre.put(target, US)
    theatre.fight(target, "DE", "all")
    assert theatre.threshold("pact")[1] == -2


def test_a_side_counts_this_steps_attacks_and_its_own_earlier_detonations(theatre):
    theatre.launch("pact", HERE, HERE, FAR)
    assert theatre.threshold("pact")[0] == 3
    theatre.roll_threshold("pact", 12)
    roll_marker(theatre, "pact", FAR, 0)
    roll_marker(theatre, "pact", HERE, 9)
    theatre.nuke("nato", FARTHER)
    theatre.launch("pact", "0700")
    theatre.fly(mission("pact", "0710", [BOMBER]), 9)
    theatre.fly(mission("pact", "0720", [BOMBER]), 4)
    assert [theatre.threshold(side)[0] for side in ("pact", "nato")] == [1 + 1 + 1, 1]


def test_markers_count_for_the_threshold_even_if_a_strike_destroys_their_hex_first(theatre):
    theatre.launch("pact", HERE, HERE, HERE)
    theatre.fly(mission("pact", HERE, [BOMBER]), 4)
    assert theatre.threshold("pact")[0] == 4
    theatre.roll_threshold("pact", 12)
    assert theatre.threshold("pact")[0] == 1


@pytest.mark.parametrize(("side", "enemy"), [("pact", "nato"), ("nato", "pact")])
@pytest.mark.parametrize(("roll", "over"), [(3, True), (4, False)])
def test_whoever_causes_armageddon_loses_and_the_roll_is_made_once(theatre, side, enemy, roll, over):
    theatre.launch(side, *[HERE] * 4)
    theatre.roll_threshold(side, roll)
    assert (theatre.state.over, theatre.winner()) == (over, enemy if over else "nato")
    with pytest.raises(BadInput, match="no roll"):
        theatre.roll_threshold(side, 7)


@pytest.mark.parametrize(
    ("given", "units"),
    [
        ({}, 4),
        ({"air_units_lost": 3}, 1),
        ({"nuclear_detonation": True}, 0),
        ({"nuclear_detonation": True, "air_units_lost": 4, "pact_entered_netherlands": True}, 4),
    ],
)
def test_how_many_dutch_land_units_stay(given, units):
    assert ask(WEST, "dutch", given).answer.land_units == units


@pytest.mark.parametrize("side", ["pact", "nato"])
def test_any_detonation_withdraws_the_dutch_land_units_until_the_pact_enters_the_netherlands(side):
    theatre = Theatre(airfield(HERE), ground(FARTHER, country="netherlands"))
    units, plane = (
        [*theatre.put(HERE, DUTCH), *theatre.put(None, DUTCH.but(turn=2))],
        theatre.base(HERE, "dutch"),
    )
    theatre.nuke(side, FAR)
    theatre.reach(2, 7)
    assert (theatre.where(*units, plane), theatre.due()) == ([None, None, HERE], [])
    assert rules(map_moves.move_warnings(theatre.state, theatre.context, [theatre.piece(units[1])], [N])) == [
        "13.0"
    ]
    theatre.march(theatre.put("0839", SOVIET), FARTHER)
    assert theatre.due() == ["3.1"]
    theatre.march(units, N)
    theatre.nuke(side, "0700")
    theatre.play(AircraftLost(counter=plane.counter, unit=plane.id, rule="14.4"))
    assert (theatre.where(*units), theatre.due()) == ([N, N], [])


def test_each_dutch_air_unit_lost_takes_a_land_unit_of_natos_choice_off_the_map():
    theatre = Theatre(airfield(HERE))
    units, _ = theatre.put(FAR, DUTCH, DUTCH, DUTCH), theatre.put(FAR, US)
    for nation in ("dutch", "dutch", "us"):
        theatre.base(HERE, nation)
    theatre.march(theatre.put(N, SOVIET), HERE)
    assert (theatre.due(), penalties.candidates(theatre.state, "dutch")) == (["13.0"] * 2, units)
    for unit in units[1:]:
        theatre.pay("dutch", unit)
    assert (theatre.where(*units), theatre.due()) == ([FAR, None, None], [])
    assert from_state.dutch(theatre.state).ask(theatre.context).answer.land_units == 2
