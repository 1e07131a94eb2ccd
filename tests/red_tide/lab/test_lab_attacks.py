"""The lab's prospect, chain and siege, against plain models of 10.7 and 14.4."""

from dataclasses import asdict
from fractions import Fraction
from itertools import product
from random import Random
from typing import get_args

import pytest

from assistant import BadInput, ask
from assistant.games.red_tide.lab.losses import Policy
from tests.red_tide.asking import rules, soviet, texts
from tests.red_tide.lab_oracle import (
    ENEMY,
    LAND_POLICIES,
    NATIONS,
    SOUTH,
    WEST,
    Oracle,
    any_attack,
    any_options,
    any_policy,
)
from tests.seeds import seeds


def us(defense, **more):
    return {"defense": defense, "nation": "us", **more}


# At 3:1 the Pact's ten rolls are AB[D], AB, FC, EE, no effect, DW, DD, DR, DS and DS.
ATTACK = {"side": "pact", "attackers": [soviet(12)], "defenders": [us(4)]}


def prospect(game=WEST, **given):
    return ask(game, "prospect", ATTACK | given).answer


def figures(prospect):
    return {name: value for name, value in asdict(prospect).items() if name != "column"}


def test_the_oracle_knows_every_land_policy():
    fields = {name: field for name, field in Policy.model_fields.items() if not name.startswith("air")}
    assert {name: list(get_args(field.annotation)) for name, field in fields.items()} == LAND_POLICIES


@pytest.mark.parametrize("game", [WEST, SOUTH])
def test_a_prospect_is_every_result_carried_out_under_each_policy(game):
    random = Random(game)
    for values in [*product(*LAND_POLICIES.values())] * 2:
        policy, options = dict(zip(LAND_POLICIES, values, strict=True)), any_options(random, game)
        attack = any_attack(random, game, random.randint(1, 4), random.choice([0, 1, 1, 1, 2, 2, 3]))
        oracle, answer = (
            Oracle(game, options, policy),
            ask(game, "prospect", attack, policy=policy, options=options).answer,
        )
        assert figures(answer) == oracle.prospect(attack)
        assert answer.column == oracle.combat(attack).answer.column


def test_a_prospect_agrees_with_one_worked_by_hand():
    answer = prospect()
    assert (answer.column, answer.taken, answer.cleared) == ("3:1", Fraction(1, 10), Fraction(11, 60))
    assert (answer.attacker_steps, answer.defender_steps) == (Fraction(29, 60), Fraction(41, 60))
    assert (answer.worst_result, answer.worst_steps, answer.worst_chance) == ("FC", 2, Fraction(1, 12))


@pytest.mark.parametrize(
    ("given", "tenths"),
    [
        ({"policy": {"retreat": "never"}}, 0),
        ({"surrounded": True, "other_shift": -2}, 0),
        ({"policy": {"withdrawal": "retreats"}}, 2),
        ({"defenders": [us(4, steps=1)]}, 6),
        ({"defenders": [us(4, steps=1)], "attackers": [soviet(12, steps=1)]}, 5),
    ],
)
def test_a_hex_is_taken_by_a_retreat_or_by_the_last_step_if_an_attacker_is_left(given, tenths):
    assert prospect(**given).taken == Fraction(tenths, 10)


@pytest.mark.parametrize(
    "given",
    [
        {"chemical": True, "other_shift": -2},
        {"attackers": [soviet(12, across="red_arrow")], "other_shift": 3},
        {"game": SOUTH, "attackers": [soviet(12, across="impassable")]},
    ],
)
def test_chemicals_and_barriers_clear_a_hex_but_never_take_it(given):
    assert (prospect(**given).taken, prospect(**given).cleared) == (0, Fraction(11, 60))


def test_a_lone_leader_falls_at_no_cost():
    answer = prospect(defenders=[], defender_leaders=[2])
    assert (answer.column, answer.taken, answer.attacker_steps, answer.chances) == (None, 1, 0, {"DE": 1})


def test_a_sam_hit_spares_the_land_units():
    west, south = figures(prospect()), figures(prospect(SOUTH))
    assert south.pop("chances")["[S]"] == west.pop("chances")["-"]
    assert south == west


def test_a_ruling_states_the_policy_that_it_assumes():
    notes = ask(WEST, "prospect", ATTACK, policy={"exchange": "the_enemy_picks"}).notes
    assert "On an Even Exchange (EE), each side loses: the unit that the enemy picks." in texts(notes)


@pytest.mark.parametrize("seed", seeds(60, quick=12))
def test_a_siege_has_the_fractions_of_an_icepool_model(seed):
    random, game = Random(seed), (WEST, SOUTH)[seed % 2]
    attack = any_attack(random, game, random.randint(1, 4), random.randint(1, 3))
    policy, options = any_policy(random), any_options(random, game)
    answer = ask(game, "siege", attack, attacks=5, policy=policy, options=options).answer
    assert asdict(answer) == Oracle(game, options, policy).siege(attack, 5)


def test_the_longest_siege_stays_exact():
    assert asdict(ask(WEST, "siege", ATTACK, attacks=40).answer) == Oracle().siege(ATTACK, 40)


def test_a_siege_says_when_it_estimates_a_back():
    backed = {"attackers": [soviet(12, back=7)], "defenders": [us(4, steps=1)]}
    assert "estimated" in texts(ask(WEST, "siege", ATTACK).notes)
    assert "estimated" not in texts(ask(WEST, "siege", ATTACK | backed).notes)


def test_a_siege_cites_each_book_by_its_own_numbers():
    assert ["10.1" in rules(ask(game, "siege", ATTACK).notes) for game in (WEST, SOUTH)] == [True, False]


def any_wing(random, side):
    kinds = [False] * random.choice([0, 1, 2, 2]) + [True] * random.choice([0, 0, 1, 2])
    return [
        {
            "nation": random.choice(NATIONS[side][:2]),
            "helicopter": helicopter,
            "shift": random.randint(0, 3),
            "modifier": random.randint(0, 3),
            "task": "support" if helicopter else random.choice(["fight", "support"]),
        }
        for helicopter in kinds
    ]


@pytest.mark.parametrize(("game", "options"), [(WEST, {}), (WEST, {"air_combat": True}), (SOUTH, {})])
def test_the_chain_is_the_air_combat_and_then_the_table(game, options):
    random = Random(f"{game}{options}")
    for _ in range(40):
        attack = any_attack(random, game, 2, random.choice([0, 1, 1, 2, 2]), air=False)
        ours, theirs = any_wing(random, attack["side"]), any_wing(random, ENEMY[attack["side"]])
        closer = random.choice([None, *ENEMY])
        policy = any_policy(random) | {
            "air_prizes": random.choice(["support", "fighters"]),
            "air_withdraws": random.choice(["never", "when_outnumbered"]),
        }
        given = {"attacker_flyers": ours, "defender_flyers": theirs, "closer_base": closer, "policy": policy}
        answer, oracle = (
            ask(game, "chain", attack | given, options=options).answer,
            Oracle(game, options, policy),
        )
        for branch, enemies in ((answer.contested, theirs), (answer.unopposed, [])):
            found = (figures(branch.prospect), branch.attacker_air_lost, branch.defender_air_lost)
            assert found == oracle.chain(attack, ours, enemies, closer)


def test_intercepting_unescorted_support_shoots_it_down():
    flyers = {
        "attacker_flyers": [{"nation": "soviet", "shift": 3}],
        "defender_flyers": [{"nation": "us", "task": "fight"}],
    }
    answer = ask(WEST, "chain", ATTACK | flyers).answer
    assert (answer.unopposed.prospect.column, answer.unopposed.attacker_air_lost) == ("6:1", 0)
    assert (answer.contested.prospect.column, answer.contested.attacker_air_lost) == ("3:1", 1)


@pytest.mark.parametrize(
    ("question", "given", "sentence"),
    [
        ("prospect", {"policy": {"retreat": "no"}}, "policy.retreat: must be 'unless_surrounded' or 'never'"),
        ("prospect", {"attackers": [soviet(4, steps=3)]}, "attackers[0].steps: must be 2 or less"),
        ("prospect", {"terrain": ["peak"]}, "terrain: Red Tide West has no peaks"),
        ("siege", {"attacks": 0}, "attacks: must be 1 or more"),
        ("siege", {"attacks": 41}, "attacks: must be 40 or less"),
        ("siege", {"attackers": [soviet(4)] * 13}, "attackers: the limit for a siege is 13 units"),
        ("siege", {"defenders": [], "defender_leaders": [1]}, "defenders: a lone leader falls at once"),
        (
            "chain",
            {"defender_air": [{"shift": 1, "nation": "us"}]},
            "defender_air: give the air units here as",
        ),
        (
            "chain",
            {"attacker_flyers": [{"nation": "us"}]},
            "attacker_flyers[0].nation: US units do not fight",
        ),
        ("chain", {"defender_flyers": [{"nation": "us"}] * 3}, "defender_flyers: a side flies at most two"),
        (
            "chain",
            {"defender_flyers": [{"nation": "us", "helicopter": True, "task": "fight"}]},
            "defender_flyers[0].task: a helicopter never intercepts",
        ),
        (
            "chain",
            {"attacker_flyers": [{"nation": "soviet", "task": "bridge"}]},
            "attacker_flyers[0].task: strikes are flown in the strike step",
        ),
    ],
)
def test_a_study_that_cannot_be_made_is_refused_by_its_field(question, given, sentence):
    with pytest.raises(BadInput) as refusal:
        ask(WEST, question, ATTACK | given)
    assert str(refusal.value).startswith(sentence)


def test_a_siege_takes_as_many_units_as_its_limit():
    answer = ask(WEST, "siege", ATTACK, attackers=[soviet(1)] * 12, attacks=1).answer
    assert answer.fallen == (prospect(attackers=[soviet(1)] * 12).cleared,)
