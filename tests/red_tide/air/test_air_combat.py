"""Air superiority and support (14.3, 14.4), under West's rules and South's."""

from collections import Counter, defaultdict
from fractions import Fraction

import icepool
import pytest

from assistant import ask
from assistant.games.red_tide.air import missions, superiority
from assistant.games.red_tide.air.sorties import fly
from assistant.games.red_tide.combat import map_attacks
from tests.red_tide.air_forces import AIRFIELDS, APACHE, EAGLE, EAST, HIND, MIG, REAR, SOVIET, US, over_combat
from tests.red_tide.field import HERE, N
from tests.red_tide.theatre import SOUTH, WEST, Theatre, airfield, flyer, flying, mission
from tests.seeds import slow


@pytest.fixture
def theatre():
    return Theatre(*AIRFIELDS)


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
    combat = map_attacks.combat_at(theatre.state, theatre.context, HERE, attackers, air)
    assert combat.ask(theatre.context).answer.shift == 3 + 2 - (2 - 1)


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
            sortie, decision = fly(theatre.state, theatre.context, flown, choices)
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
        slow(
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
    for fates, chance in superiority.outlook(flown, theatre.context, superiority.AirPolicy()).items():
        shifts = (sorted(each.shift for each in fate.staying if each.task == "support") for fate in fates)
        shown[*map(tuple, shifts), *(fate.lost for fate in fates)] += chance
    assert every_walk(theatre, flown, prefers) == shown


@pytest.mark.parametrize(("nato_base", "closer"), [(REAR, "pact"), (N, "nato"), ("0816", None)])
def test_the_side_from_the_closer_base_adds_1(nato_base, closer):
    theatre = Theatre(*AIRFIELDS, airfield(nato_base))
    ours, theirs = theatre.base(EAST, "soviet"), theatre.base(nato_base, "us")
    chopper = theatre.base(HERE, "us", helicopter=True)
    flown = over_combat("pact", [flying(ours)], [flying(theirs), flying(chopper, "support")])
    assert missions.closer_side(missions.base_distances(flown, theatre.state, theatre.context)) == closer
    assert missions.base_distances(flown.but(flyers=(MIG,)), theatre.state, theatre.context) is None
