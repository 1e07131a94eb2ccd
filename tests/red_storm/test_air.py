"""The air war, and the owner's loss tables."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

from assistant import BadInput, ask
from assistant.games.red_storm.air.loss_tables import LOSS_TABLES
from assistant.games.red_storm.air.matching import check_targets, retargeted, usual_targets
from assistant.games.red_storm.air.units import COLOURS, AirUnit
from assistant.store.user_data.charts import Charts
from tests.chart_text import chart_csv, read_chart
from tests.red_storm.asking import CHARTED, MADE_UP, STORM, answer, charted, exact, plane, said

YELLOW, GREEN, BLACK = plane("yellow 4"), plane("green 4"), plane("black 3")
STEALTHY = plane("yellow 5", stealth=True)


@pytest.mark.parametrize(
    ("given", "dice", "rating"),
    [
        (YELLOW, 2, 4),
        (YELLOW | {"split": True}, 1, 4),
        (GREEN | {"awacs": True}, 1, 2),
        (BLACK | {"awacs": True, "target_stealth": True}, 1, 2),
        (GREEN | {"awacs": True, "target_stealth": True}, 1, 1),
    ],
)
def test_colour_awacs_and_stealth_set_the_dice(given, dice, rating):
    attack = answer("air-combat", **given)
    assert (attack.dice, attack.modified_rating) == (dice, rating)


def test_two_hits_eliminate_and_so_does_one_on_a_damaged_unit():
    rolls = [(5, 5), (4, 4), (3, 4), (3, 1)]
    assert [answer("air-combat", **YELLOW, rolls=each).result for each in rolls] == [
        "unharmed",
        "aborted",
        "damaged",
        "eliminated",
    ]
    assert answer("air-combat", **YELLOW, rolls=(3, 9), target_damaged=True).result == "eliminated"


@pytest.mark.parametrize(
    ("north", "south", "legal"),
    [(1, 0, True), (2, 0, False), (3, 1, True), (4, 1, False), (2, 6, True), (2, 7, False)],
)
@pytest.mark.parametrize("mission", ["command", "superiority", "tactical"])
def test_the_weaker_sector_has_a_quarter(mission, north, south, legal):
    assert answer("air-deployment", **{mission: {"north": north, "south": south}}).allowed is legal


@pytest.mark.parametrize(("south", "legal"), [(24, True), (25, False)])
def test_no_side_has_more_than_49_air_units(south, legal):
    assert answer("air-deployment", superiority={"north": 25, "south": south}).allowed is legal


def every_roll(wings, shots):
    """Plays out each way that the dice can fall: under, on or over each rating."""
    dice = [shot for shot in shots for _ in range(shot.dice)]
    holders, eliminated = Counter(), Counter()
    for falls in product(range(3), repeat=len(dice)):
        ways, gone, hits = 1, set(), Counter()
        for shot, fall in zip(dice, falls, strict=True):
            ways *= (shot.rating - 1, 1, 10 - shot.rating)[fall]
            target = ("nato" if shot.side == "pact" else "pact", shot.target)
            hits[target] += fall == 0
            gone |= {target} if fall < 2 else set()
        left = [
            side for side, wing in wings.items() if any((side, at) not in gone for at in range(len(wing)))
        ]
        holders[left[0] if len(left) == 1 else "contested"] += Fraction(ways, 10 ** len(dice))
        for (side, at), count in hits.items():
            eliminated[side] += Fraction(ways * (count + wings[side][at]["damaged"] > 1), 10 ** len(dice))
    return +holders, eliminated


def wing(random, size):
    return [
        plane(f"{random.choice(COLOURS)} {random.randint(1, 6)}", damaged=random.random() < 0.3)
        for _ in range(size)
    ]


@pytest.mark.parametrize("seed", range(12))
def test_a_sectors_chances_agree_with_brute_force(seed):
    random, size = Random(seed), 1 + seed % 3
    wings = {"pact": wing(random, size), "nato": wing(random, 4 - size)}
    wings["nato"][0]["stealth"] = seed % 2 == 0
    fight = answer("sector", **wings, pact_awacs=seed > 5)
    holders, eliminated = every_roll(wings, fight.attacks)
    assert fight.chances == holders
    assert (fight.pact.expected_eliminated, fight.nato.expected_eliminated) == (
        eliminated["pact"],
        eliminated["nato"],
    )


def test_a_sector_of_the_largest_size_is_still_exact():
    fight = answer("sector", pact=[BLACK] * 50, nato=[BLACK] * 50)
    swept = Fraction(3, 10) ** 50
    assert (fight.chances["pact"], fight.nato.expected_left) == (swept * (1 - swept), 35)


def test_an_outnumbered_yellow_unit_splits_and_losses_are_simultaneous():
    fight = answer("sector", pact=[BLACK, BLACK], nato=[STEALTHY], nato_awacs=True, rolls=[1, 9, 6, 2])
    shots = [(each.side, each.target, each.dice, each.rating) for each in fight.attacks]
    assert shots == [("pact", 0, 1, 1), ("pact", 0, 1, 1), ("nato", 0, 1, 6), ("nato", 1, 1, 6)]
    assert (fight.result, fight.pact.fates) == ("contested", ({"aborted": 1}, {"damaged": 1}))
    assert [answer("sector").result, answer("sector", nato=[GREEN]).result] == ["contested", "nato"]


def test_the_usual_targets_are_legal_and_stay_so_when_one_is_changed():
    random = Random(1)
    for _ in range(300):
        ours, theirs = ([AirUnit(**each) for each in wing(random, random.randint(1, 15))] for _ in range(2))
        targets = usual_targets(ours, theirs, awacs=False, context=CHARTED)
        check_targets(targets, ours, len(theirs))
        unit, new = random.randrange(len(ours)), random.randrange(len(theirs))
        changed = retargeted(targets, unit, targets[unit][0], new, len(theirs))
        check_targets(changed, ours, len(theirs))
        assert new in changed[unit]


def test_a_raider_attacks_only_if_no_interceptor_drives_it_off():
    raid = {"side": "pact", "raider": BLACK, "interceptors": [BLACK]}
    assert exact(answer("awacs-raid", **raid).chances) == {
        "damaged": "3/25",
        "aborted": "3/50",
        "unharmed": "41/50",
    }
    assert [answer("awacs-raid", **raid, rolls=each).result for each in ([4], [5], [5, 2])] == [
        "unharmed",
        None,
        "damaged",
    ]


def test_a_strike_hits_at_or_under_its_rating_after_cover():
    strike = {"units": [YELLOW, GREEN, BLACK], "terrain": ["forest", "city", "rough"]}
    assert answer("strike", **strike).ratings == (1, 2, 2, 1)
    assert "does not survive 2 hits" in said("strike", **strike, rolls=[1, 2, 3, 2], target_rating=3)
    assert answer("strike", units=[GREEN], target_rating=3).eliminates == Fraction(16, 100)


def test_interdiction_stops_on_the_rating_and_hits_under_it():
    headlines = [ask(STORM, "interdiction", units=[BLACK], rolls=[roll]).headline for roll in (4, 3, 2)]
    assert headlines == ["It moves on", "It is stopped, with 0 hits", "It is stopped, with 1 hit"]
    assert answer("interdiction", units=[GREEN, BLACK]).stops == 1 - Fraction(6 * 6 * 7, 1000)


def test_without_the_chart_a_loss_roll_gives_its_modifier_and_asks_for_it():
    flags = ("helicopter", "stealth", "no_enemy", "friendly_unit")
    assert [answer("airstrike-loss", superiority="enemy", **{flag: True}).modifier for flag in flags] == [
        -1,
        2,
        1,
        1,
    ]
    ruling = charted("airstrike-loss", superiority="enemy", stealth=True, roll=4)
    assert (ruling.answer.modified_roll, ruling.answer.result, ruling.needs) == (6, None, (LOSS_TABLES.id,))


def test_with_the_chart_it_gives_the_result_and_the_chances():
    loss = charted("airstrike-loss", superiority="contested", helicopter=True, roll=5).answer
    assert (loss.result, loss.arrives, loss.chances["aborted_damaged"]) == (
        "damaged_performed",
        Fraction(3, 5),
        Fraction(1, 5),
    )
    assert charted("airstrike-loss", superiority="contested", damaged=True, roll=4).headline.endswith(
        "eliminated"
    )
    beyond = charted("airstrike-loss", superiority="friendly", stealth=True, roll=10)
    assert (beyond.answer.result, len(beyond.notes)) == ("performed", 1)
    assert charted("strike", units=[BLACK], superiority="contested").answer.with_losses[1] == Fraction(
        21, 100
    )


def test_the_chart_reads_rolls_as_printed_and_refuses_an_overlap(database):
    typed = ["4", "2–5", "8+", "≥ 8", "3-", "3 or less"]
    cell, charts = ("Aborted", "Enemy"), Charts(database)
    assert [LOSS_TABLES.read(cell, each) for each in typed] == [
        "4",
        "2 to 5",
        "8 or more",
        "8 or more",
        "3 or less",
        "3 or less",
    ]
    assert read_chart(LOSS_TABLES, chart_csv(CHARTED.chart(LOSS_TABLES))) == MADE_UP
    assert CHARTED.chart(LOSS_TABLES).lacks == "rolls are missing under Enemy"
    for text, error in (("5-2", "must be rolls"), ("15", "must be rolls"), ("1-6", "6 is already aborted")):
        with pytest.raises(BadInput, match=error):
            charts.enter(LOSS_TABLES, {cell: text, ("Performed", "Enemy"): "6+"})
    assert not charts.chart(LOSS_TABLES).entered


DROP, LIFT = ({"kind": kind, "superiority": "contested"} for kind in ("paratroop", "airmobile"))


def test_an_airlifts_modifier_and_its_hit():
    landings = [DROP, DROP | {"holds": "friend"}, LIFT | {"holds": "dropped_friend", "terrain": ["city"]}]
    assert [answer("air-transport", **each).modifier for each in landings] == [1, 2, 1]
    assert (
        answer("air-transport", **LIFT, holds="friend", options={"airmobile_as_helicopter": True}).modifier
        == 1
    )
    assert [charted("air-transport", **DROP, rating=each).answer.arrives for each in (2, 3)] == [
        Fraction(7, 10),
        Fraction(4, 5),
    ]


@pytest.mark.parametrize(
    ("question", "given", "error"),
    [
        ("air-combat", BLACK | {"split": True}, "only a yellow"),
        ("air-combat", BLACK | {"rolls": [1, 2]}, "rolls: there are 2, for 1 die"),
        ("sector", {"pact": [STEALTHY]}, "only NATO has F-19s"),
        ("sector", {"pact": [BLACK] * 51}, "the limit is 50"),
        (
            "sector",
            {"pact": [BLACK] * 2, "nato": [BLACK] * 2, "pact_targets": [[0], [0]]},
            "before any is attacked again",
        ),
        (
            "sector",
            {"pact": [YELLOW] * 2, "nato": [BLACK] * 2, "pact_targets": [[0, 1], [0]]},
            "only an outnumbered",
        ),
        (
            "sector",
            {"pact": [BLACK], "nato": [BLACK], "nato_targets": [[1]]},
            "nato_targets: a target is a position",
        ),
        (
            "awacs-raid",
            {"side": "nato", "raider": STEALTHY, "turn": 1, "interceptors": [BLACK]},
            "nothing may intercept",
        ),
        ("strike", {"units": [BLACK] * 4}, r"at most 3 .*\(Air to Ground Attacks\)"),
        ("interdiction", {"units": [BLACK] * 3}, "at most 2"),
        ("air-transport", DROP | {"terrain": ["rough"]}, "only on clear ground"),
        ("air-transport", DROP | {"holds": "enemy"}, "with an enemy"),
        ("air-transport", DROP | {"lifts": 3}, "at most 3"),
        ("air-transport", DROP | {"has_landed": True}, "never flies again"),
        ("air-transport", DROP | {"aborted_this_turn": True}, "later turn"),
        ("air-transport", LIFT, "only on a friendly"),
    ],
)
def test_what_the_rules_forbid_is_refused(question, given, error):
    with pytest.raises(BadInput, match=error):
        ask(STORM, question, given)
