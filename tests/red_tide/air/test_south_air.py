"""South's airbases and strikes (14). Its air combat is tested with West's."""

from itertools import product

import pytest

from assistant import BadInput
from assistant.games.red_tide.air import basing, missions
from assistant.games.red_tide.air.events import AircraftMoved
from assistant.games.red_tide.movement.events import NeutralityChanged
from assistant.games.red_tide.turn.events import FactChanged
from tests.red_tide.southern_front import HERE, SOVIET, N, S, south
from tests.red_tide.theatre import airfield, flyer, flying, ground, mission, town

SEA = "3415"  # on the shipped board


def test_only_the_6th_fleet_is_based_at_sea_with_no_limit_and_it_cannot_be_bombed():
    theatre = south(shipped=True)
    fleet = [theatre.base(SEA, "us", variable=True) for _ in range(5)]
    for each in fleet[:2]:
        theatre.play(AircraftMoved(unit=each.id, box="returning"))
    theatre.play(AircraftMoved(unit=fleet[0].id, hex="2114"))
    theatre.play(basing.returned(theatre.state, theatre.context))
    assert theatre.where(*fleet) == ["2114", *[SEA] * 4]
    for attempt in (
        lambda: theatre.base(SEA, "us"),
        lambda: theatre.base(SEA, "soviet", variable=True),
        lambda: theatre.fly(mission("pact", SEA, [flyer("soviet", "airbase")])),
    ):
        with pytest.raises(BadInput, match="no airfield"):
            attempt()


@pytest.mark.parametrize(
    ("wing", "closer"),
    [(["fleet"], None), (["fleet", "far"], "pact"), (["fleet", "near"], "nato"), (["helicopter"], "pact")],
)
def test_neither_the_6th_fleet_at_sea_nor_a_helicopter_gives_the_closer_base(wing, closer):
    theatre = south(
        ground(N, terrain=["sea"]), airfield(S), airfield("3015"), airfield("3010", country="hungary")
    )
    nato = {
        "fleet": theatre.base(N, "us", variable=True),
        "near": theatre.base(S, "italian"),
        "far": theatre.base("3015", "italian"),
        "helicopter": theatre.base(S, "italian", helicopter=True),
    }
    flown = mission(
        "pact", HERE, [flying(theatre.base("3010", "soviet"))], [flying(nato[each]) for each in wing]
    )
    assert missions.closer_side(missions.base_distances(flown, theatre.state, theatre.context)) == closer


def test_sam_hits_are_ignored_over_a_friendly_hex():
    theatre = south(town(S, "italy"))
    theatre.put(N, SOVIET)
    ignoring = [
        (side, hex)
        for side, hex in product(("pact", "nato"), (N, HERE, S))
        if missions.sam_is_ignored(theatre.state, theatre.context, side, hex)
    ]
    assert ignoring == [("pact", N), ("nato", HERE), ("nato", S)]


@pytest.mark.parametrize(
    ("hex", "before", "after"),
    [
        ("2613", ["nato"], ["pact"]),  # a Po bridge
        ("2611", ["nato"], ["pact"]),  # Verona
        ("5398", ["pact"], ["pact"]),  # Gyor
        ("4808", [], ["pact"]),  # Zagreb
        ("4501", [], ["nato"]),  # Graz
    ],
)
def test_a_hex_is_friendly_to_its_country_until_it_is_captured_and_a_neutral_to_nobody(hex, before, after):
    theatre = south(shipped=True)

    def ignoring():
        state, context = theatre.state, theatre.context
        return [side for side in ("pact", "nato") if missions.sam_is_ignored(state, context, side, hex)]

    assert ignoring() == before
    for name in ("Verona", "Zagreb"):
        theatre.take(name)
    theatre.play(FactChanged(fact="brennero_bridge"))
    theatre.play(NeutralityChanged(country="austria"))
    assert ignoring() == after


def test_austrias_airfields_join_nato_but_yugoslavias_serve_only_their_captor():
    theatre = south(airfield(N, country="austria"), airfield(S, country="yugoslavia"))

    def holders():
        return [theatre.state.airbase_holder(hex, theatre.context.board) for hex in (N, S)]

    assert holders() == [None, None]
    for country in ("austria", "yugoslavia"):
        theatre.play(NeutralityChanged(country=country))
    assert holders() == ["nato", None]
    theatre.march(theatre.put(HERE, SOVIET), S)
    assert holders() == ["nato", "pact"]
