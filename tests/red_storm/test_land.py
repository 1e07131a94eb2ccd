"""Attacks, moves, reinforcements and victory."""

from fractions import Fraction
from itertools import product

import pytest

from assistant import BadInput, ask, lab
from tests.red_storm.asking import STORM, answer, exact, said

FIGHT = {"rating": 4, "defender_rating": 3}


@pytest.mark.parametrize(
    ("given", "rating"),
    [
        ({"assets": ["artillery", "artillery"]}, 6),
        ({"assets": ["armour", "chemical"]}, 7),
        ({"terrain": ["forest", "rough", "forest"]}, 2),
        ({"terrain": ["city"]}, 4),
        ({"terrain": ["city"], "assets": ["armour"]}, 5),
        ({"terrain": ["city"], "armour": True}, 3),
        ({"across": "minor_river"}, 3),
        ({"across": "major_river"}, 2),
        ({"across": "major_river", "assets": ["engineer"], "terrain": ["forest"]}, 3),
        ({"other_modifier": -5, "hits": 2}, -1),
    ],
)
def test_the_modified_rating_is_the_sum_of_its_steps(given, rating):
    ruling = ask(STORM, "combat", FIGHT | given)
    assert ruling.answer.modified_rating == sum(step.value or 0 for step in ruling.steps) == rating


@pytest.mark.parametrize(
    ("given", "result", "gone", "order"),
    [
        ({"roll": 5}, "miss", False, "nothing happens"),
        ({"roll": 4}, "hit_or_retreat", None, "chooses"),
        ({"roll": 4, "defender_rating": 2}, "hit_or_retreat", True, "does not survive 1 hit"),
        ({"roll": 4, "trapped": True}, "hit_or_retreat", False, "Flag it with 1 hit"),
        ({"roll": 2}, "hit_and_retreat", True, "It retreats"),
        ({"roll": 2, "defender_hits": 1}, "hit_and_retreat", True, "does not survive 2 hits"),
        ({"roll": 2, "defender_assets": ["engineer"] * 2}, "hit_and_retreat", True, "returns one"),
        ({"roll": 2, "trapped": True}, "hit_and_retreat", True, "cannot is eliminated"),
        ({"roll": 1, "defender_assets": ["artillery"]}, "eliminated", True, "loses one asset"),
        ({"roll": 1, "defender_assets": ["chemical"]}, "hit_retreat_lose_asset", True, "It retreats"),
        ({"roll": 1, "other_modifier": -6}, "hit_retreat_lose_asset", True, "even at a rating"),
        ({"roll": 9, "second_roll": 3, "support": True}, "hit_and_retreat", True, "Roll 3"),
    ],
)
def test_a_roll_says_what_to_do(given, result, gone, order):
    ruling = ask(STORM, "combat", FIGHT | given)
    assert (ruling.answer.result, ruling.answer.defender_gone) == (result, gone)
    assert order in str(ruling)


def test_by_option_a_trapped_unit_takes_a_second_hit():
    given = {"rating": 4, "trapped": True, "roll": 2, "options": {"trapped_units_die": False}}
    assert [answer("combat", defender_rating=each, **given).defender_gone for each in (3, 4)] == [True, False]


def test_support_keeps_the_lower_of_two_dice():
    assert exact(answer("combat", rating=5, defender_rating=3, support=True).chances) == {
        "eliminated": "19/100",
        "hit_and_retreat": "9/20",
        "hit_or_retreat": "11/100",
        "miss": "1/4",
    }


@pytest.mark.parametrize(
    ("question", "given", "error"),
    [
        ("combat", FIGHT | {"rating": 6}, "rating: must be 5 or less"),
        ("combat", FIGHT | {"roll": 0}, "roll: must be 1 or more"),
        ("combat", FIGHT | {"roll": 2, "second_roll": 1}, "needs a support marker"),
        ("combat", FIGHT | {"assets": ["artillery"] * 3}, "assets: the limit is 2"),
        ("combat", FIGHT | {"assets": ["artillery"] * 2, "hits": 1}, r"at most 1 asset \(Assets\)"),
        ("combat", FIGHT | {"defender_hits": 2}, r"does not survive 2 hits \(Hits\)"),
        ("combat", FIGHT | {"side": "pact", "defender_assets": ["armour"]}, "Only the Pact"),
        (
            "combat",
            FIGHT | {"side": "nato", "assets": ["chemical"], "pact_used_chemicals": False},
            "until the Pact",
        ),
        ("support", {"side": "nato", "pool": 5, "played": 2}, "at most 2"),
        ("support", {"side": "pact", "pool": 9, "played": 6}, "at most 6"),
        ("support", {"side": "pact", "pool": 0}, "has 0 support markers"),
        ("support", {"side": "pact", "pool": 9, "markers": 2}, "needs an armour unit"),
        ("breakdown", {"force": "us", "rating": 4, "armour": True}, "only infantry rated 4"),
        ("breakdown", {"force": "other_nato", "rating": 4}, "only for the US"),
        ("breakdown", {"force": "us", "rating": 4, "groups_in_use": 2}, "2 groups are in use"),
        ("victory", {"pact": {"cut_off": 1}, "nato": {}}, "more cities cut off"),
    ],
)
def test_what_the_rules_forbid_is_refused(question, given, error):
    with pytest.raises(BadInput, match=error):
        ask(STORM, question, given)


def test_support_markers_are_spent_within_the_limit():
    left = answer(
        "support", side="nato", pool=9, played=2, markers=2, armour_behind=True, options={"nato_support": 6}
    )
    assert (left.pool, left.playable) == (7, 2)


@pytest.mark.parametrize(
    ("given", "allowed"),
    [
        ({"carried": 1}, True),
        ({"carried": 2}, False),
        ({"carried": 1, "hits": 1}, False),
        ({"foreign": True}, False),
        ({"foreign": True, "striped": True}, True),
        ({"side": "nato", "foreign": True, "striped": True}, False),
        ({"removed_this_turn": True}, False),
        ({"side": "nato", "asset": "armour"}, False),
        ({"side": "nato", "asset": "chemical"}, False),
        ({"side": "nato", "asset": "chemical", "pact_used_chemicals": True}, True),
    ],
)
def test_who_may_take_an_asset(given, allowed):
    assert answer("asset", **{"side": "pact", "asset": "artillery"} | given).allowed is allowed


@pytest.mark.parametrize(
    ("spaces", "allowed"),
    [
        ([{"holds": "enemy"}, {"holds": "two_friends"}, {"closer": True}], ()),
        ([{"holds": "one_friend", "closer": True}, {}], (0, 1)),
        ([{"holds": "one_friend", "beside_enemy": True}, {}], (1,)),
        ([{"beside_enemy": True}, {"closer": True}], (0,)),
    ],
)
def test_where_a_unit_retreats(spaces, allowed):
    assert answer("retreat", spaces=spaces).spaces == allowed


def test_a_breakthrough_needs_a_cleared_space_armour_and_a_way_over_the_river():
    changes = [
        {},
        {"across": "minor_river"},
        {"across": "major_river", "engineer": True},
        {"across": "major_river"},
        {"cleared": False},
        {"armour_behind": False},
    ]
    allowed = [
        answer("breakthrough", **{"cleared": True, "armour_behind": True} | each).allowed for each in changes
    ]
    assert allowed == [True] * 3 + [False] * 3


RIVER, FRONT = {"across": "major_river"}, {"beside_enemy": True}


@pytest.mark.parametrize(
    ("path", "more", "entered", "spent"),
    [
        ([{}] * 5, {}, 4, 4),
        ([{}] * 5, {"starts_beside_enemy": True}, 2, 2),
        ([{}, {}, FRONT], {}, 2, 2),
        ([FRONT, {}, {}], {}, 2, 2),
        ([RIVER, RIVER, {}], {}, 2, 4),
        ([{}, RIVER], {"starts_beside_enemy": True}, 1, 1),
        ([RIVER] * 5, {"engineer": True}, 4, 4),
        ([{"enemy": True}, {}], {}, 0, 0),
        ([{"friends": 2}, {"friends": 2, "interdicted": True}], {}, 1, 1),
    ],
)
def test_how_far_a_unit_moves(path, more, entered, spent):
    move = answer("move", path=path, **more)
    assert (move.spaces_entered, move.spent) == (entered, spent)


def test_a_move_takes_cities_and_may_end_in_a_crowd():
    move = answer("move", path=[{"enemy_city": True}, {"friends": 2}])
    assert (move.cities_taken, move.excess) == (1, 1)


def test_each_hit_costs_a_breakdown_one_part():
    infantry = [answer("breakdown", force="pact", rating=4, hits=hits).choices for hits in range(3)]
    assert infantry == [((2, 1, 1),), ((2, 1), (1, 1)), ((2,), (1,))]
    assert answer("breakdown", force="west_german", rating=5, armour=True).choices == ((2, 2, 1),)


def test_reinforcements_follow_the_turn_and_the_pools():
    assert [answer("reinforcements", side="pact", turn=turn, roll=7).land for turn in (1, 2, 3)] == [7, 7, 3]
    assert [answer("reinforcements", side="nato", turn=turn).land for turn in (1, 9, 10)] == [3, 3, 0]
    assert [answer("reinforcements", side=side, turn=4).air for side in ("pact", "nato")] == [3, 0]
    assert exact(answer("reinforcements", side="pact", turn=5, land_pool=2).chances) == {
        0: "1/10",
        1: "1/5",
        2: "7/10",
    }


def test_a_repair_has_five_conditions():
    changes = [
        {},
        {"hits": 0},
        {"spaces_to_city": 3},
        {"beside_enemy": True},
        {"already_repaired": True},
        {"repairs": 3},
    ]
    allowed = [
        answer("replacement", **{"hits": 1, "spaces_to_city": 2, "repairs": 2} | each).allowed
        for each in changes
    ]
    assert allowed == [True] + [False] * 5


def test_the_game_ends_after_the_ninth_tenth_or_eleventh_turn():
    rolls = [(8, 10), (9, 6), (9, 7), (10, 4), (10, 5), (11, None)]
    assert [answer("game-end", turn=turn, roll=roll).ends for turn, roll in rolls] == [
        False,
        False,
        True,
        False,
        True,
        True,
    ]
    assert exact(answer("game-end", turn=1).chances) == {9: "2/5", 10: "9/25", 11: "6/25"}


def test_bonus_cities_count_double_and_those_cut_off_not_at_all():
    pact = {"cities": 10, "bonus": 3, "cut_off": 1, "cut_off_bonus": 1}
    assert [answer("victory", pact=pact, nato={"cities": each}).leader for each in (12, 13, 14)] == [
        "pact",
        "draw",
        "nato",
    ]
    links = [{"path": 4}, {"relieved": True}, {"path": 5}, {}]
    assert [answer("airborne-city", **each).allowed for each in links] == [True, True, False, False]


@pytest.mark.parametrize(("trapped", "dies"), [(False, True), (True, True), (True, False)])
def test_the_lab_agrees_with_every_pair_of_combat_rolls(trapped, dies):
    given = {"rating": 4, "terrain": ["rough"], "trapped": trapped, "options": {"trapped_units_die": dies}}
    rolls = [
        [answer("combat", defender_rating=each, roll=roll, **given).defender_gone for roll in range(1, 11)]
        for each in (4, 2)
    ]
    cleared = Fraction(sum(bool(front and back) for front, back in product(*rolls)), 100)
    assert answer("prospect", defender_rating=4, second={"rating": 2}, **given).cleared == cleared


def test_the_labs_policy_support_and_breakthrough():
    assert [answer("prospect", **FIGHT, policy=each).cleared for each in ("hold", "retreat")] == [
        Fraction(3, 10),
        Fraction(2, 5),
    ]
    assert answer("prospect", **FIGHT).defender_steps == Fraction(2 + 3, 10)
    both = FIGHT | {"support": True, "second": {"rating": 1}, "armour_behind": True}
    assert answer("prospect", **both).taken == Fraction(51 * 64, 100**2)
    assert answer("prospect", **both, options={"support_lasts": False}).taken == Fraction(51 * 40, 100**2)
    assert "needs engineers" in said("prospect", **both, across="major_river")
    grid = lab.sweep(
        STORM, FIGHT, measure="cleared", assets=["none", "chemical"], across=["none", "minor_river"]
    )
    assert grid.to_numpy().tolist() == [[0.3, 0.5], [0.2, 0.4]]


def test_only_a_unit_that_survives_its_hit_returns_an_asset():
    attack = {"rating": 4, "defender_assets": ["artillery", "engineer"], "roll": 2}
    assert "returns one" in said("combat", **attack, defender_rating=3)
    assert "returns one" not in said("combat", **attack, defender_rating=2)
    assert "returns one" not in said("combat", **attack, defender_rating=4, trapped=True)


def test_no_attack_needs_more_than_the_die_shows():
    assert answer("combat", rating=5, defender_rating=4, other_modifier=9).needs == 10


def test_the_pacts_first_chemical_attack_names_its_cost():
    attack = {"side": "pact", "rating": 4, "defender_rating": 3, "assets": ["chemical"]}
    assert "East German" in said("combat", **attack)
    assert "East German" not in said("combat", **attack, pact_used_chemicals=True)
