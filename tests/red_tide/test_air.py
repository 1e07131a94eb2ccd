"""Air units (3.3, 14), under West's air superiority and South's."""

from collections import Counter, defaultdict
from fractions import Fraction
from itertools import product

import icepool
import pytest

from assistant import BadInput, ask
from assistant.games.red_tide import map_attacks
from assistant.games.red_tide.air import bases, basing, missions, superiority
from assistant.games.red_tide.air.outlook import mission_outlook
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.events.air import AirbaseDestroyed, AircraftMoved
from assistant.games.red_tide.events.units import NeutralityChanged
from tests.red_tide.field import HERE, N, S, counter, leader
from tests.red_tide.theatre import (
    SOUTH,
    WEST,
    Theatre,
    airfield,
    flyer,
    flying,
    ground,
    hexside,
    mission,
)

SOVIET, US = counter("soviet"), counter("us")
MIG, EAGLE = flyer("soviet"), flyer("us")
HIND, APACHE = flyer("soviet", "support", helicopter=True), flyer("us", "support", helicopter=True)
EAST, REAR = "0824", "0830"  # 4 and 10 hexes south of HERE
AIRFIELDS = (airfield(HERE), airfield(REAR), airfield(EAST, country="east_germany"))
FACES = {"pact": [*range(10)], "nato": [one + other for one, other in product(range(1, 7), repeat=2)]}

# From the lowest roll up: D destroys the target, and S is a SAM hit.
PRINTED = {
    ("pact", "airbase"): "S S S S D D - - - -",
    ("pact", "bridge"): "S S - - D D - - - -",
    ("pact", "munitions"): "S S S S D D DS DS - -",
    ("pact", "nuclear"): "DS DS DS DS D D D D - -",
    ("nato", "airbase"): "S S S S D D D - - - -",
    ("nato", "bridge"): "S S - - D D D - - - -",
    ("nato", "munitions"): "S S S S D D D DS DS - -",
    ("nato", "nuclear"): "DS DS DS DS D D D D D - -",
}


def cells(side, target):
    return dict(enumerate(PRINTED[side, target].split(), min(FACES[side])))


def over_combat(side, flyers, enemies=(), hex=HERE, **more):
    return mission(side, hex, flyers, enemies, over_combat=True, **more)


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
            theatre.state, theatre.table, EAST, attackers, {"attacker_air": [{"shift": 1, "nation": nation}]}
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
    assert (theatre.state.violated, theatre.fly(strike)[1].rule) == (("denmark",), "14.4")


def test_a_neutrals_air_units_fly_only_once_it_is_invaded():
    theatre = Theatre(airfield(HERE, country="austria"))
    support = over_combat("nato", [flying(theatre.base(HERE, "austrian"), "support")], hex=REAR)
    with pytest.raises(BadInput, match="Austrian air units are neutral"):
        theatre.fly(support)
    theatre.play(NeutralityChanged(country="austria"))
    assert theatre.fly(support)[0].attacker_air


@pytest.mark.parametrize(("side", "target"), PRINTED)
def test_every_cell_of_the_strike_tables_is_as_printed(side, target):
    for (roll, cell), ignore_sam in product(cells(side, target).items(), (False, True)):
        got = ask(
            WEST, "strike", side=side, target=target, passes=1, rolls=[roll], ignore_sam=ignore_sam
        ).answer
        assert (got.destroyed, got.shot_down) == ("D" in cell, "S" in cell and not ignore_sam)


@pytest.mark.parametrize("passes", [1, 2, 3])
@pytest.mark.parametrize(("side", "target"), [each for each in PRINTED if "nuclear" not in each])
def test_a_unit_makes_its_passes_until_the_target_falls_or_it_does(side, target, passes):
    one = icepool.Die(FACES[side]).map(cells(side, target))
    end = icepool.map(lambda *all: next((each for each in all if each != "-"), "-"), *[one] * passes)
    got = ask(WEST, "strike", side=side, target=target, passes=passes).answer
    assert got.destroyed == end.probability("D") + end.probability("DS")
    assert got.shot_down == end.probability("S") + end.probability("DS")


@pytest.mark.parametrize(
    "given",
    [
        {"passes": 4},
        {"passes": 2, "target": "nuclear"},
        {"passes": 1, "rolls": [9, 9]},
        {"passes": 3, "rolls": [4, 9]},
        {"passes": 3, "rolls": [0, 9]},
        {"passes": 1, "rolls": [10]},
    ],
)
def test_a_pass_too_many_or_an_impossible_roll_is_refused(given):
    with pytest.raises(BadInput, match=r"^(passes|rolls)"):
        ask(WEST, "strike", {"side": "pact", "target": "bridge"} | given)


@pytest.mark.parametrize(
    ("rolls", "destroyed", "place"),
    [
        ([9, 8, 7], False, "returning"),
        ([9, 4], True, "returning"),
        ([9, 3], False, "lost"),
        ([9, -1], False, "returning"),
    ],
)
def test_a_strike_is_flown_pass_by_pass_and_may_break_off(theatre, rolls, destroyed, place):
    bomber, parked = theatre.base(EAST, "soviet", shift=3), theatre.base(HERE, "us", helicopter=True)
    assert theatre.fly(mission("pact", HERE, [flying(bomber, "airbase")]), *rolls)[1] is None
    assert theatre.where(bomber, parked) == [place, "lost" if destroyed else HERE]
    assert (HERE in theatre.state.destroyed_airbases) == destroyed


def test_the_second_bomber_does_not_roll_at_a_fallen_target(theatre):
    strike = mission("pact", HERE, [flyer("soviet", "airbase")] * 2)
    assert (
        mission_outlook(strike, theatre.table).answer["The airfield is destroyed"] == 1 - Fraction(8, 10) ** 2
    )
    assert theatre.fly(strike, 5)[1] is None
    with pytest.raises(BadInput, match="destroyed already"):
        theatre.fly(strike)


def test_a_fallen_bridge_leaves_a_major_river_with_no_road_over_it():
    theatre = Theatre(hexside(HERE, N, "bridge", road=True))
    attackers, _ = theatre.put(N, SOVIET), theatre.put(HERE, US)

    def cost_and_shift():
        side = theatre.table.board.hexside(N, HERE)
        move = ask(WEST, "move", allowance=9, path=[{"road": side.road, "across": side.across}])
        combat = map_attacks.combat_at(theatre.state, theatre.table, HERE, attackers, {})
        return move.answer.running_totals[0], combat.ask(theatre.table).answer.shift

    assert cost_and_shift() == (Fraction(1, 2), -1)
    theatre.fly(mission("nato", N, [flyer("us", "bridge", bridge=HERE)]), 7)
    assert cost_and_shift() == (1 + 4, -2)


MODIFIERS = [([0], [0], None), ([2, 1], [0], "pact"), ([1], [3, 0], "nato"), ([3, 2], [1, 1], "nato")]


@pytest.mark.parametrize(("nato", "pact", "closer"), MODIFIERS)
def test_wests_air_combat_agrees_with_icepool(nato, pact, closer):
    def result(ours, theirs):
        if ours == theirs:
            return "tie"
        multiple = max(each for each in (1, 2, 3, 4) if max(ours, theirs) >= each * min(ours, theirs))
        return f"{'nato' if ours > theirs else 'pact'}_x{multiple}"

    die = icepool.map(
        result,
        (2 * len(nato)) @ icepool.d(6) + sum(nato) + (closer == "nato"),
        len(pact) @ icepool.d(10) + sum(pact) + (closer == "pact"),
    )
    got = ask(WEST, "air-combat", nato_modifiers=nato, pact_modifiers=pact, closer_base=closer).answer
    assert got.chances == {each: die.probability(each) for each in die.outcomes()}


@pytest.mark.parametrize(("game", "options"), [(SOUTH, {}), (WEST, {"air_combat": "south"})])
@pytest.mark.parametrize(("nato", "pact", "closer"), MODIFIERS)
def test_souths_air_combat_agrees_with_icepool(game, options, nato, pact, closer):
    def rounds(nato, pact):
        if not (nato and pact):
            return "nato" if nato else "pact" if pact else "neither"
        lead = (
            2 @ icepool.d(6) + sum(nato) + (closer == "nato") - icepool.d(10) - sum(pact) - (closer == "pact")
        )
        signs = lead.map(lambda by: (by > 0) - (by < 0))
        return signs.map(lambda by: rounds(nato[:-1] if by <= 0 else nato, pact[:-1] if by >= 0 else pact))

    die = rounds(sorted(nato), sorted(pact))
    given = {"nato_modifiers": nato, "pact_modifiers": pact, "closer_base": closer}
    got = ask(game, "air-combat", given, options=options).answer
    assert got.chances == {each: die.probability(each) for each in die.outcomes()}


@pytest.mark.parametrize(("game", "result"), [(WEST, "pact_x2"), (SOUTH, "pact")])
def test_in_air_combat_the_pacts_zero_is_ten(game, result):
    given = {"nato_modifiers": [0], "pact_modifiers": [0], "nato_roll": 5, "pact_roll": 0}
    assert ask(game, "air-combat", given).answer.result == result


@pytest.mark.parametrize(
    ("nato_roll", "choices", "lost"),
    [
        (3, [], [0, 0]),
        (5, ["Lose 0"], [1, 0]),
        (6, ["Lose 0", "Lose 0"], [2, 0]),
        (9, ["Lose 0", "Lose 0", "Lose 0"], [2, 1]),
        (12, [], [2, 2]),
    ],
)
def test_in_west_the_loser_gives_up_units_by_the_multiple(theatre, nato_roll, choices, lost):
    wing = [theatre.base(EAST, "soviet", helicopter=each) for each in (False, False, True, True)]
    flyers = [flying(wing[0]), *(flying(each, "support") for each in wing[1:])]
    sortie, decision = theatre.fly(over_combat("pact", flyers, [EAGLE, APACHE]), 3, nato_roll, *choices)
    assert decision is None
    assert [theatre.where(*pair).count("lost") for pair in (wing[:2], wing[2:])] == lost
    # A tie sends everyone home, and a unit that rolled gives no support.
    assert (len(sortie.attacker_air), len(sortie.defender_air)) == (
        (min(3, 4 - sum(lost)), 1) if nato_roll != 3 else (0, 0)
    )


def test_in_west_an_escorted_bomber_that_survives_still_strikes(theatre):
    strike = mission("pact", HERE, [MIG, flyer("soviet", "airbase")], [EAGLE])
    theatre.fly(strike, 6, 7, "Lose 0", 4)
    assert theatre.state.destroyed_airbases == (HERE,)


def test_surviving_support_of_both_sides_shifts_the_attack(theatre):
    attackers, _ = theatre.put(N, SOVIET), theatre.put(HERE, US)
    flyers = [flyer("soviet", "support", shift=3), flyer("soviet", "support", shift=2)]
    sortie, _ = theatre.fly(over_combat("pact", flyers, [flyer("uk", "support", shift=2)]))
    air = {"attacker_air": sortie.attacker_air, "defender_air": sortie.defender_air}
    combat = map_attacks.combat_at(theatre.state, theatre.table, HERE, attackers, air)
    assert combat.ask(theatre.table).answer.shift == 3 + 2 - (2 - 1)


def test_in_south_the_winner_picks_then_the_intercepted_side_decides_first_and_survivors_support():
    flyers = [flyer("soviet", "support", shift=shift) for shift in (1, 2)]
    flown = over_combat("pact", flyers, [flyer("us", "support"), APACHE])
    choices, deciders = [2, 9, "Eliminate 1", "stay", "stay", 9, 2, "Eliminate 0", "stay", "Withdraw 0"], []
    for made in range(len(choices) + 1):
        sortie, decision = Theatre(air_combat=True).fly(flown, *choices[:made])
        deciders.append(decision and decision.side[0])
    assert deciders == [*"pnnpnpnppn", None]
    assert ([unit.shift for unit in sortie.attacker_air], sortie.defender_air) == ([1], ())


@pytest.mark.parametrize(
    ("helicopter", "rolls", "places"),
    [
        (False, [3, 9], ["lost", "returning"]),
        (False, [7, 7], ["lost", "lost"]),
        (True, [3, 9], ["returning", "returning"]),
        (True, [7, 7], ["returning", "lost"]),
        (True, [9, 3], ["returning", "lost"]),
    ],
)
def test_in_south_a_tie_hurts_both_and_helicopters_only_evade(helicopter, rolls, places):
    theatre = Theatre(*AIRFIELDS, air_combat=True)
    ours, theirs = theatre.base(EAST, "soviet"), theatre.base(REAR, "us", helicopter=helicopter)
    sortie, decision = theatre.fly(over_combat("pact", [flying(ours, "support")], [flying(theirs)]), *rolls)
    assert (theatre.where(ours, theirs), decision) == (places, None)
    assert len(sortie.attacker_air) == (rolls[0] > rolls[1])


def every_walk(theatre, flown, prefers):
    """The chance of each end, by trying every roll. Rolls that leave the same log behind are one branch."""
    ends, level = defaultdict(Fraction), {(): Fraction(1)}
    while level:
        following, known = defaultdict(Fraction), {}
        for choices, chance in level.items():
            sortie, decision = fly(theatre.state, theatre.table, flown, choices)
            lost = Counter(part.counter.side for part in sortie.parts if part.kind == "air-loss")
            shifts = [
                sorted(unit.shift for unit in air) for air in (sortie.attacker_air, sortie.defender_air)
            ]
            now = (*map(tuple, shifts), lost["pact"], lost["nato"])
            if decision is None:
                ends[now] += chance
            elif decision.dice is None:
                key = (
                    (now, decision.prompt, decision.options) if decision.options[0].key == "stay" else choices
                )
                following[known.setdefault(key, (*choices, prefers(decision.options)))] += chance
            else:
                for face, share in decision.dice.chances(str).items():
                    following[*choices, face] += chance * share
        level = following
    return ends


@pytest.mark.parametrize(
    ("rounds", "flyers", "enemies"),
    [
        (
            False,
            [MIG, flyer("soviet", "support", shift=3), HIND.but(shift=2)],
            [EAGLE.but(modifier=1), APACHE],
        ),
        (False, [HIND], [EAGLE, APACHE]),
        (
            True,
            [flyer("soviet", "support", shift=3, modifier=2), HIND],
            [flyer("us", "support"), APACHE.but(shift=2)],
        ),
    ],
)
def test_flying_it_roll_by_roll_agrees_with_the_chances_shown_before(rounds, flyers, enemies):
    def prefers(options):
        """Never to withdraw, to give up its least support, and to pick the enemy's best."""
        if options[0].key == "stay":
            return "stay"
        pick = max if rounds else min
        return pick(options, key=lambda each: each.piece.shift * (each.piece.task == "support")).key

    theatre = Theatre(air_combat=rounds)
    flown, shown = over_combat("pact", flyers, enemies, closer_base="pact"), defaultdict(Fraction)
    for fates, chance in superiority.outlook(flown, theatre.table, superiority.AirPolicy()).items():
        shifts = (sorted(each.shift for each in fate.staying if each.task == "support") for fate in fates)
        shown[*map(tuple, shifts), *(fate.lost for fate in fates)] += chance
    assert every_walk(theatre, flown, prefers) == shown


@pytest.mark.parametrize(("nato_base", "closer"), [(REAR, "pact"), (N, "nato"), ("0816", None)])
def test_the_side_from_the_closer_base_adds_1(nato_base, closer):
    theatre = Theatre(*AIRFIELDS, airfield(nato_base))
    ours, theirs = theatre.base(EAST, "soviet"), theatre.base(nato_base, "us")
    chopper = theatre.base(HERE, "us", helicopter=True)
    flown = over_combat("pact", [flying(ours)], [flying(theirs), flying(chopper, "support")])
    assert missions.closer_side(missions.base_distances(flown, theatre.state, theatre.table)) == closer
    assert missions.base_distances(flown.but(flyers=(MIG,)), theatre.state, theatre.table) is None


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
    assert map_attacks.possible_attackers(theatre.state, theatre.table, HERE) == []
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
    assert (theatre.due(), bases.open_bases(theatre.state, theatre.table, moving.counter)) == (
        ["14.8"],
        [HERE, REAR],
    )
    theatre.play(AircraftMoved(unit=moving.id, hex=REAR))
    theatre.play(basing.returned(theatre.state, theatre.table))
    assert (theatre.where(staying, moving), theatre.due()) == ([HERE, REAR], [])


def test_a_unit_whose_last_airfield_has_fallen_has_nowhere_to_return():
    theatre = Theatre(airfield(HERE))
    aloft = theatre.base(HERE, "us")
    theatre.play(AircraftMoved(unit=aloft.id, box="returning"))
    theatre.march(theatre.put(N, SOVIET), HERE)
    assert bases.open_bases(theatre.state, theatre.table, aloft.counter) == []
    with pytest.raises(BadInput, match=r"14\.8"):
        basing.returned(theatre.state, theatre.table)


def test_only_a_pact_unit_that_was_never_on_the_map_waits_off_it_and_it_flies_nothing(theatre):
    ours, theirs = theatre.base(None, "soviet"), theatre.base(None, "us")
    theatre.play(AircraftMoved(unit=ours.id, box="off_map"))
    with pytest.raises(BadInput, match="not at a base"):
        theatre.fly(mission("pact", HERE, [flying(ours, "airbase")]))
    theatre.play(AircraftMoved(unit=ours.id, hex=EAST))
    for each in (ours, theirs):
        with pytest.raises(BadInput, match=r"\(3\.3\)"):
            theatre.play(AircraftMoved(unit=each.id, box="off_map"))
