"""Who may fly where, and how many (14.0 to 14.2)."""

import pytest

from assistant import BadInput
from assistant.games.red_tide.combat import map_attacks
from assistant.games.red_tide.movement.events import NeutralityChanged
from tests.red_tide.air_forces import AIRFIELDS, APACHE, EAGLE, EAST, HIND, MIG, REAR, SOVIET, US, over_combat
from tests.red_tide.field import HERE, N
from tests.red_tide.theatre import Theatre, airfield, flyer, flying, ground, mission


@pytest.fixture
def theatre():
    return Theatre(*AIRFIELDS)


def test_two_fixed_wing_units_and_two_helicopters_a_side_may_share_a_hex(theatre):
    eight = over_combat("pact", [MIG, MIG, HIND, HIND], [EAGLE, flyer("uk"), APACHE, APACHE])
    assert theatre.fly(eight)[1].rule == "14.4"


@pytest.mark.parametrize(("ours", "theirs"), [([MIG] * 3, []), ([HIND] * 3, []), ([MIG], [EAGLE] * 3)])
def test_a_third_of_either_kind_is_refused(ours, theirs):
    with pytest.raises(BadInput, match=r"at most two .*\(14\.2\)"):
        over_combat("pact", ours, theirs)


def test_the_limit_holds_over_all_the_missions_to_a_hex_in_one_step(theatre):
    bomber = flyer("soviet", "airbase")
    theatre.reach(2, 1)
    theatre.fly(mission("pact", HERE, [bomber]), 9)
    with pytest.raises(BadInput, match=r"two fixed-wing units to 0820 in one step.*\(14\.0\)"):
        theatre.fly(mission("pact", HERE, [bomber, bomber]))
    theatre.fly(mission("pact", REAR, [bomber, bomber]), 9, 9)
    theatre.fly(mission("pact", HERE, [bomber, bomber.but(helicopter=True)]), 9, 9)
    theatre.reach(3, 1)
    assert theatre.fly(mission("pact", HERE, [bomber, bomber]), 9, 9)[0].finished


@pytest.mark.parametrize("nation", ["west_german", "french", "dutch", "belgian", "canadian"])
def test_of_nato_only_the_us_and_the_uk_fly_into_east_germany(theatre, nation):
    theatre.fly(mission("nato", EAST, [flyer("us", "airbase"), flyer("uk", "airbase")]), 12, 12)
    theatre.put(EAST, SOVIET)
    attackers = theatre.put("0823", US)
    for attempt in (
        lambda: theatre.fly(mission("nato", EAST, [flyer(nation, "airbase")])),
        lambda: theatre.fly(over_combat("pact", [MIG], [flyer(nation)], hex=EAST)),
        lambda: theatre.fly(mission("nato", None, [flyer(nation, "airbase")], in_east_germany=True)),
        lambda: map_attacks.combat_at(
            theatre.state,
            theatre.context,
            EAST,
            attackers,
            {"attacker_air": [{"shift": 1, "nation": nation}]},
        ),
    ):
        with pytest.raises(BadInput, match=r"\(14\.1\)"):
            attempt()


@pytest.mark.parametrize(
    ("flown", "problem"),
    [
        (mission("pact", N, [flyer("soviet", "airbase")]), "no airfield"),
        (mission("pact", HERE, [flyer("soviet", "bridge", bridge=N)]), "no such intact bridge"),
        (mission("pact", HERE, [flyer("soviet", "airbase", shift=0)]), r"14\.5"),
        (mission("pact", HERE, [flyer("soviet", "support")]), r"14\.3"),
        (mission("pact", HERE, [MIG], [flyer("us", "airbase")]), r"14\.3"),
        (over_combat("pact", [flyer("soviet", "airbase")]), r"14\.3"),
        (over_combat("pact", [MIG], [flyer("us", helicopter=True)]), "never intercepts"),
    ],
)
def test_an_illegal_task_is_refused(theatre, flown, problem):
    with pytest.raises(BadInput, match=problem):
        theatre.fly(flown)


def test_nato_flies_over_a_neutral_only_once_the_pact_has_gone_there():
    theatre = Theatre(airfield(HERE, country="denmark"), ground(N, country="switzerland"))
    strike = mission("nato", HERE, [flyer("us", "airbase")], [MIG])
    with pytest.raises(BadInput, match=r"Denmark is neutral.*\(6\.10\)"):
        theatre.fly(strike)
    with pytest.raises(BadInput, match="Switzerland is out of play"):
        theatre.fly(mission("pact", N, [flyer("soviet", "munitions")]))
    assert theatre.fly(over_combat("pact", [], [APACHE]))[0].defender_air
    theatre.fly(mission("pact", HERE, [flyer("soviet", "airbase")]), 9)
    escorted = strike.but(flyers=(*strike.flyers, flyer("us", "fight")))
    assert (theatre.state.violated, theatre.fly(escorted)[1].rule) == (("denmark",), "14.4")


def test_a_neutrals_air_units_fly_only_once_it_is_invaded():
    theatre = Theatre(airfield(HERE, country="austria"))
    support = over_combat("nato", [flying(theatre.base(HERE, "austrian"), "support")], hex=REAR)
    with pytest.raises(BadInput, match="Austrian air units are neutral"):
        theatre.fly(support)
    theatre.play(NeutralityChanged(country="austria"))
    assert theatre.fly(support)[0].attacker_air
