"""Airfields, overruns, transfers and the off-map box (3.3, 14.7 to 14.10)."""

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.air import bases, basing
from assistant.games.red_tide.air.events import AirbaseDestroyed, AircraftMoved
from assistant.games.red_tide.combat import map_attacks
from tests.red_tide.air_forces import AIRFIELDS, EAST, REAR, SOVIET, US
from tests.red_tide.field import HERE, N, S, leader
from tests.red_tide.theatre import WEST, Theatre, airfield, flying, mission


@pytest.fixture
def theatre():
    return Theatre(*AIRFIELDS)


@pytest.mark.parametrize(
    ("state", "most"), [({}, 4), ({"captured": True}, 2), ({"destroyed": True, "helicopters": 0}, 0)]
)
def test_an_airfield_bases_four_or_two_once_captured_and_any_helicopters(state, most):
    legal = [
        ask(WEST, "airbase", {"helicopters": 9} | state, fixed_wing=each).answer.legal for each in range(6)
    ]
    assert legal == [each <= most for each in range(6)]


def test_an_air_unit_needs_a_friendly_intact_airfield_with_room(theatre):
    for helicopter in [False] * 4 + [True] * 3:
        theatre.base(HERE, "us", helicopter=helicopter)
    theatre.play(AirbaseDestroyed(hex=REAR))
    for hex, problem in (
        (HERE, "is full"),
        (N, "no airfield"),
        (EAST, "does not hold"),
        (REAR, "is destroyed"),
    ):
        with pytest.raises(BadInput, match=problem):
            theatre.base(hex, "us")
    with pytest.raises(BadInput, match="is destroyed"):
        theatre.base(REAR, "us", helicopter=True)


def test_a_land_unit_overruns_the_air_units_on_the_ground_and_the_airfield_then_holds_two(theatre):
    parked, aloft = theatre.base(HERE, "us"), theatre.base(HERE, "us")
    theatre.play(AircraftMoved(unit=aloft.id, box="returning"))
    theatre.march(theatre.put(N, leader("soviet")), HERE, S)
    assert theatre.where(parked) == [HERE]
    theatre.march(theatre.put(N, SOVIET), HERE, S)
    assert theatre.where(parked, aloft) == ["lost", "returning"]
    for nation in ("soviet", "us"):
        assert theatre.where(theatre.base(HERE, nation), theatre.base(HERE, nation)) == [HERE, HERE]
        with pytest.raises(BadInput, match="is full, with 2"):
            theatre.base(HERE, nation)
        theatre.march(theatre.put(N, US), HERE)


def test_an_advance_overruns_air_units_but_they_cannot_be_attacked(theatre):
    parked = theatre.base(HERE, "us")
    theatre.put(N, SOVIET)
    assert map_attacks.possible_attackers(theatre.state, theatre.context, HERE) == []
    theatre.put(HERE, US)
    theatre.fight(HERE, "DE", "unit 2")
    assert theatre.where(parked) == ["lost"]


def test_a_transfer_goes_through_the_box_to_any_open_airfield(theatre):
    staying, moving = theatre.base(HERE, "us"), theatre.base(HERE, "us")
    for each in (staying, moving):
        theatre.play(AircraftMoved(unit=each.id, box="returning"))
    with pytest.raises(BadInput, match="not at a base"):
        theatre.fly(mission("nato", EAST, [flying(moving, "airbase")]))
    theatre.reach(1, 10)
    assert (theatre.due(), bases.open_bases(theatre.state, theatre.context, moving.counter)) == (
        ["14.8"],
        [HERE, REAR],
    )
    theatre.play(AircraftMoved(unit=moving.id, hex=REAR))
    theatre.play(basing.returned(theatre.state, theatre.context))
    assert (theatre.where(staying, moving), theatre.due()) == ([HERE, REAR], [])


def test_a_unit_whose_last_airfield_has_fallen_has_nowhere_to_return():
    theatre = Theatre(airfield(HERE))
    aloft = theatre.base(HERE, "us")
    theatre.play(AircraftMoved(unit=aloft.id, box="returning"))
    theatre.march(theatre.put(N, SOVIET), HERE)
    assert bases.open_bases(theatre.state, theatre.context, aloft.counter) == []
    with pytest.raises(BadInput, match=r"14\.8"):
        basing.returned(theatre.state, theatre.context)


def test_only_a_pact_unit_that_was_never_on_the_map_waits_off_it_and_it_flies_nothing(theatre):
    ours, theirs = theatre.base(None, "soviet"), theatre.base(None, "us")
    theatre.play(AircraftMoved(unit=ours.id, box="off_map"))
    with pytest.raises(BadInput, match="not at a base"):
        theatre.fly(mission("pact", HERE, [flying(ours, "airbase")]))
    theatre.reach(1, 5)
    theatre.play(AircraftMoved(unit=ours.id, hex=EAST))
    for each in (ours, theirs):
        with pytest.raises(BadInput, match=r"\(3\.3\)"):
            theatre.play(AircraftMoved(unit=each.id, box="off_map"))
