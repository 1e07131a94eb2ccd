"""The lab's public functions, and its sweeps against each attack written out."""

from fractions import Fraction
from itertools import count, permutations

import numpy
import pytest

from assistant import BadInput, ask, lab
from assistant.games.red_tide.lab.inputs import LAB
from assistant.games.red_tide.lab.prospects import AttackProspect
from tests.red_tide.asking import soviet
from tests.red_tide.lab_oracle import SOUTH, WEST, Oracle

US = {"defense": 4, "nation": "us"}
ATTACK = {"side": "pact", "attackers": [soviet(8), soviet(4, steps=1)], "defenders": [US]}
LONE_LEADER = ATTACK | {"defenders": [], "defender_leaders": [1]}
FRONT = {
    "side": "pact",
    "stacks": [{"units": [soviet(14)]}, {"units": [soviet(14)]}],
    "targets": [{"defenders": [US | {"defense": 99}]}, {"defenders": [US | {"steps": 1}]}],
}
FIGURES = [
    "taken", "cleared", "attacker_steps", "defender_steps", "worst_result", "worst_steps", "worst_chance",
]  # fmt: skip


def expected(attack, game=WEST, **more):
    oracle = Oracle(game, **more)
    prospect = oracle.prospect(attack)
    return {"column": oracle.combat(attack).answer.column} | {name: prospect[name] for name in FIGURES}


def test_the_public_names_stay_as_they_are():
    assert lab.__all__ == ["before_and_after", "chain", "compare", "forecast", "share_out", "siege", "sweep"]


def test_compare_has_a_row_for_each_attack():
    gassed, policy = ATTACK | {"chemical": True}, {"withdrawal": "retreats"}
    table = lab.compare(
        SOUTH, {"plain": ATTACK, "gas": gassed, "shy": ATTACK | {"policy": policy}}, exact=True
    )
    assert (table.index.name, list(table)) == ("attack", ["column", *FIGURES])
    assert table.to_dict("index") == {
        "plain": expected(ATTACK, SOUTH),
        "gas": expected(gassed, SOUTH),
        "shy": expected(ATTACK, SOUTH, policy=policy),
    }


TABLES = {
    "compare": lambda attack, **more: lab.compare(WEST, {"one": attack}, **more).taken,
    "sweep": lambda attack, **more: lab.sweep(WEST, attack, chemical=[False], other_shift=[-3], **more)[
        False
    ],
    "siege": lambda attack, **more: lab.siege(WEST, attack, **more).fallen,
    "chain": lambda attack, **more: lab.chain(WEST, attack, **more).taken,
    "share_out": lambda attack, **more: (
        lab.share_out(
            WEST,
            {
                "side": "pact",
                "stacks": [{"units": attack["attackers"]}],
                "targets": [{"defenders": [US], "leaders": [3]}],
            },
            **more,
        ).taken
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_table_takes_the_options_and_gives_floats_unless_exact(name):
    attack = ATTACK | {"attackers": [soviet(80)], "other_shift": -3}
    plain, exact = TABLES[name](attack), TABLES[name](attack, exact=True)
    assert (plain.dtype, type(exact.iloc[0])) == (float, Fraction)
    assert list(plain) == [float(each) for each in exact]
    assert TABLES[name](attack, options={"uncapped_odds": True}).iloc[0] > plain.iloc[0]


def test_a_siege_has_a_row_for_each_attack():
    table = lab.siege(WEST, ATTACK, attacks=3, exact=True)
    assert (table.index.name, list(table.index)) == ("attacks", [1, 2, 3])
    assert {name: tuple(table[name]) for name in table} == Oracle().siege(ATTACK, 3)
    assert [len(lab.siege(WEST, ATTACK | given)) for given in ({}, {"attacks": 2})] == [16, 2]


def test_a_chain_has_a_row_for_staying_at_home_and_one_for_flying():
    given = ATTACK | {"defender_flyers": [{"nation": "us", "shift": 2}]}
    table, answer = lab.chain(SOUTH, given, exact=True), ask(SOUTH, "chain", given).answer
    supported = expected(ATTACK | {"defender_air": [{"nation": "us", "shift": 2}]}, SOUTH)
    assert answer.contested.defender_air_lost > 0
    assert table.to_dict("index") == {
        "unopposed": expected(ATTACK, SOUTH) | {"attacker_air_lost": 0, "defender_air_lost": 0},
        "contested": supported
        | {"attacker_air_lost": 0, "defender_air_lost": answer.contested.defender_air_lost},
    }


def test_a_share_out_has_a_row_for_each_target_attacked():
    attack = {"side": "pact", "attackers": [soviet(14)] * 2, "defenders": FRONT["targets"][1]["defenders"]}
    assert lab.share_out(WEST, FRONT, exact=True).to_dict("index") == {
        1: {"stacks": (0, 1)} | expected(attack)
    }


def test_a_share_out_with_no_attack_worth_making_keeps_its_columns():
    table = lab.share_out(WEST, FRONT | {"targets": FRONT["targets"][:1]})
    assert (len(table), list(table)) == (0, ["stacks", "column", *FIGURES])


# For each input, one value and what it changes.
WRITTEN_OUT = {
    "attack": (21, {"attackers": [{"attack": 11}, {"attack": 10}]}),
    "defense": (3, {"defenders": [{"defense": 3}]}),
    "other_shift": (-1, {"other_shift": -1}),
    "attacker_air": (2, {"attacker_air": [{"shift": 2, "nation": "soviet"}]}),
    "defender_air": (1, {"defender_air": [{"shift": 1, "nation": "us"}]}),
    "terrain": ("hills and forest", {"terrain": ["hills", "forest"]}),
    "river": ("major_river", {"attackers": [{"across": "major_river"}] * 2}),
    "chemical": (True, {"chemical": True}),
    "surrounded": (True, {"surrounded": True}),
    "side": ("nato", {"side": "nato"}),
}


def written_out(*names):
    attack = dict(ATTACK)
    for field, value in (change for name in names for change in WRITTEN_OUT[name][1].items()):
        is_units = field in ("attackers", "defenders")
        attack[field] = (
            [old | new for old, new in zip(attack[field], value, strict=True)] if is_units else value
        )
    if "side" in names:
        nations = {"attackers": "us", "attacker_air": "us", "defenders": "soviet", "defender_air": "soviet"}
        for field, nation in nations.items():
            attack[field] = [unit | {"nation": nation} for unit in attack.get(field, [])]
    return attack


@pytest.mark.parametrize("measure", ["column", "taken", "defender_steps"])
def test_a_cell_of_any_two_inputs_is_that_attack_written_out(measure):
    for names in permutations(LAB.inputs, 2):
        inputs = {name: [WRITTEN_OUT[name][0]] for name in names}
        table = lab.sweep(WEST, ATTACK, measure=measure, exact=True, **inputs)
        assert table.iloc[0, 0] == expected(written_out(*names))[measure], names


def test_the_first_input_runs_across_and_the_second_down():
    table = lab.sweep(
        WEST, ATTACK, measure="column", attack=numpy.arange(4, 13, 4), chemical=numpy.array([False, True])
    )
    assert (table.columns.name, table.index.name) == ("attack", "chemical")
    assert table.to_dict("index") == {
        False: {4: "1:1", 8: "2:1", 12: "3:1"},
        True: {4: "2:1", 8: "4:1", 12: "5:1"},
    }


def test_a_sweep_follows_the_policy():
    table = lab.sweep(
        WEST, ATTACK | {"policy": {"withdrawal": "retreats"}}, attack=[12], defense=range(1, 51)
    )
    assert (table.shape, table.loc[4, 12]) == ((50, 1), 0.2)


@pytest.mark.parametrize("given", [ATTACK, LONE_LEADER, ATTACK | {"attackers": [soviet(0)]}])
def test_the_dashboards_values_can_be_swept_and_pass_through_the_attack(given):
    attack = AttackProspect.parse(given)
    values = {name: each.values(attack, Oracle().context) for name, each in LAB.inputs.items()}
    assert (attack.attack in values["attack"], attack.defense in values["defense"]) == (True, True)
    for axis in values.items():
        assert len(LAB.sweep(attack, Oracle().context, axis, ("other_shift", [0]))[0]) == len(axis[1])


def swept(attack=ATTACK, /, **inputs):
    return lab.sweep(WEST, attack, other_shift=[0], **inputs)


@pytest.mark.parametrize(
    ("call", "sentence"),
    [
        (lambda: lab.compare("chess", {"a": ATTACK}), "game: must be 'iron-tide', "),
        (lambda: lab.compare(WEST, {"a": ATTACK}, options={"fog": 1}), "options.fog: there is no such field"),
        (lambda: lab.compare(WEST, [ATTACK]), "attacks: must be an object with a name for each attack"),
        (lambda: lab.compare(WEST, {}), "attacks: must be an object with a name for each attack"),
        (lambda: lab.compare(WEST, ATTACK), "side: must be an object with named fields, not 'pact'"),
        (lambda: lab.compare(WEST, {"a": ATTACK | {"side": "red"}}), "a.side: must be 'pact' or 'nato'"),
        (lambda: lab.siege(WEST, None), "attack: must be an object with named fields"),
        (lambda: lab.siege(WEST, ATTACK, attacks=10**9), "attacks: must be 40 or less"),
        (lambda: lab.siege(WEST, ATTACK, options="south"), "options: must be an object with named fields"),
        (lambda: lab.chain(WEST, [ATTACK]), "attack: must be an object with named fields"),
        (lambda: lab.share_out(WEST, 12), "front: must be an object with named fields"),
        (swept, "inputs: give two of attack, defense"),
        (lambda: swept(attack=[1], defense=[1]), "inputs: give two of"),
        (lambda: swept(defence=[1]), "defence: a sweep varies only attack, defense"),
        (lambda: swept(attack=[1], measure="luck"), "measure: must be column, taken"),
        (lambda: swept(attack=[]), "attack: a sweep takes from 1 to 50 values"),
        (lambda: swept(attack=range(51)), "attack: a sweep takes from 1 to 50 values"),
        (lambda: swept(attack=count()), "attack: a sweep takes from 1 to 50 values"),
        (lambda: swept(attack=8), "attack: must be a list of values, not 8"),
        (lambda: swept(terrain="city"), "terrain: must be a list of values, not 'city'"),
        (lambda: swept(attack=[-1]), "attack: must be whole numbers from 0 to 9999, not -1"),
        (lambda: swept(defense=[1.5]), "defense: must be whole numbers from 0 to 9999, not 1.5"),
        (lambda: swept(attacker_air=[None]), "attacker_air: must be whole numbers from 0 to 99, not null"),
        (lambda: swept(river=["wide"]), "river: must be 'minor_river'"),
        (lambda: swept(side=[["nato"]]), "side: must be 'pact' or 'nato'"),
        (lambda: swept(terrain=[["city"]]), "terrain: must be words such as 'hills and forest'"),
        (lambda: swept(terrain=["peak"]), "terrain: Red Tide West has no peaks"),
        (lambda: swept(LONE_LEADER, defense=[1]), "defense: a lone leader has no strength"),
        (
            lambda: swept(ATTACK | {"attackers": [soviet(1)] * 61}, attack=[1]),
            "attackers: the limit for a sweep is 60",
        ),
        (
            lambda: swept(ATTACK | {"defenders": [US] * 11}, attack=[1]),
            "defenders: the limit for a sweep is 10",
        ),
    ],
)
def test_bad_input_gets_one_sentence_that_names_its_field(call, sentence):
    with pytest.raises(BadInput) as refusal:
        call()
    assert str(refusal.value).startswith(sentence)
