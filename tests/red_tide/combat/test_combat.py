"""Odds (10.2), shifts (10.4) and their limits (10.5)."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.core.hexes import DIRECTIONS
from assistant.games.red_tide.sides import NATIONS
from assistant.wargame.pact_and_nato import SIDES
from tests.red_tide.asking import combat, rules, soviet, texts

COLUMNS = ["1:3", "1:2", "1:1", "3:2", "2:1", "3:1", "4:1", "5:1", "6:1", "7:1"]


@pytest.mark.parametrize(
    ("attack", "defense", "column"),
    [
        (18, 5, "3:1"),
        (9, 6, "3:2"),
        (8, 6, "1:1"),
        (11, 6, "3:2"),
        (3, 6, "1:2"),
        (2, 5, "1:3"),
        (1, 40, "1:3"),
        (0, 0, "1:3"),
        (0, 3, "1:3"),
        (1, 0, "7:1"),
        (99, 1, "7:1"),
    ],
)
def test_odds_round_down_to_a_column(attack, defense, column):
    assert combat(attack, defense).answer.base_column == column


@pytest.mark.parametrize(
    ("given", "shifts"),
    [
        (
            {
                "attacker_air": [{"shift": 3, "nation": "soviet"}],
                "defender_air": [{"shift": 2, "nation": "us"}],
            },
            [("10.4a", 3), ("10.4a", -2)],
        ),
        (
            {"defender_air": [{"shift": 2, "nation": "uk"}, {"shift": 0, "nation": "uk"}]},
            [("10.4a", -1), ("10.4a", 0)],
        ),
        ({"attacker_air": [{"shift": 2, "nation": "czech"}]}, [("10.4a", 1), ("10.4g", -1), ("10.4h", -1)]),
        ({"attackers": [soviet(8, support=1), soviet(8, support=2)]}, [("10.4b", 3)]),
        ({"defenders": [{"defense": 4, "nation": "us", "support": 2}]}, [("10.4b", -2)]),
        ({"attacker_leaders": [1, 2], "defender_leaders": [3, 1]}, [("10.4c", 2), ("10.4c", -3)]),
        ({"surrounded": True}, [("10.4d", 2)]),
        ({"terrain": ["clear", "coastal"]}, []),
        ({"terrain": ["hills"]}, [("10.4e", -2)]),
        ({"terrain": ["forest", "forest"]}, [("10.4e", -2)]),
        ({"terrain": ["city", "forest", "hills"]}, [("10.4e", -3), ("10.4e", -2)]),  # the example of 10.4e
        ({"attackers": [soviet(16, across="minor_river")]}, [("10.4e", -1)]),
        ({"attackers": [soviet(16, across="major_river")]}, [("10.4e", -2)]),
        ({"attackers": [soviet(16, across="red_arrow")]}, [("10.4e", -3)]),
        ({"attackers": [soviet(8, across="major_river"), soviet(8, across="bridge")]}, [("10.4e", -1)]),
        ({"attackers": [soviet(16, across="major_river"), soviet(0)]}, [("10.4e", 0)]),
        ({"chemical": True}, [("10.4f", 2)]),
        ({"mixed_nations": True}, [("10.4g", -1), ("10.4h", -1)]),
        ({"side": "nato", "mixed_nations": True}, [("10.4g", -1)]),
        ({"defenders": [{"defense": 2, "nation": "us"}, {"defense": 2, "nation": "uk"}]}, []),
        ({"attackers": [{"attack": 16, "nation": "polish"}]}, [("10.4h", -1)]),
        ({"side": "nato", "non_soviet": True}, [("10.4h", 1)]),
        ({"side": "nato", "defender_air": [{"shift": 1, "nation": "polish"}]}, [("10.4a", 0), ("10.4h", 1)]),
        ({"other_shift": -4}, [("10.4", -4)]),
    ],
)
def test_each_shift_is_a_step_with_its_rule(given, shifts):
    assert [(step.rule, step.value) for step in combat(**given).steps if step.value is not None] == shifts


def test_attackers_surround_unless_they_all_stand_on_one_half_of_the_hex():
    halves = [set((DIRECTIONS * 2)[first : first + 3]) for first in range(6)]
    for count in range(1, 7):
        for sides in combinations(DIRECTIONS, count):
            shift = combat(attackers=[soviet(1, **{"from": side}) for side in sides]).answer.shift
            assert shift == (0 if any(set(sides) <= half for half in halves) else 2), sides


def test_odds_are_capped_before_the_shifts_unless_the_table_chooses_otherwise():
    capped = combat(20, 1, terrain=["city"])
    assert (capped.answer.column, rules(capped.notes)) == ("5:1", ["10.5"])
    assert combat(20, 1, terrain=["city"], options={"uncapped_odds": True}).answer.column == "7:1"
    assert combat(8, 1, terrain=["city"], options={"uncapped_odds": True}).answer.column == "6:1"
    assert combat(1, 4, chemical=True, options={"uncapped_odds": True}).answer.column == "1:2"


def test_the_red_arrow_follows_its_option_and_says_so():
    ruling = combat(attackers=[soviet(16, across="red_arrow")], options={"red_arrow_shift": 2})
    assert ruling.answer.shift == -2
    assert "option chooses 2" in texts(ruling.notes)


@pytest.mark.parametrize(("strict", "shift"), [(False, -2), (True, -1)])
def test_air_over_a_mixed_stack_follows_its_option(strict, shift):
    defenders = [{"defense": 2, "nation": "us"}, {"defense": 2, "nation": "uk"}]
    air = [{"shift": 2, "nation": "us"}]
    assert (
        combat(defenders=defenders, defender_air=air, options={"strict_air_nations": strict}).answer.shift
        == shift
    )


@pytest.mark.parametrize(
    ("attack", "defense", "shift", "more", "wasted"),
    [
        (18, 5, 0, 2, 3),
        (15, 5, 0, 5, 0),
        (7, 5, 0, 1, 2),
        (40, 5, -2, None, 5),
        (30, 5, 3, None, 10),
        (4, 4, -5, 12, 4),
    ],
)
def test_it_counts_the_points_to_the_next_column_and_those_wasted(attack, defense, shift, more, wasted):
    answer = combat(attack, defense, other_shift=shift).answer
    assert (answer.points_to_next_column, answer.wasted_points) == (more, wasted)


@pytest.mark.slow
@given(st.integers(0, 40), st.integers(0, 7), st.integers(-11, 11), st.booleans())
def test_the_advice_agrees_with_trying_every_strength(attack, defense, shift, uncapped):
    def at(points):
        return combat(points, defense, other_shift=shift, options={"uncapped_odds": uncapped}).answer

    def rung(points):
        return COLUMNS.index(at(points).column)

    answer, now = at(attack), rung(attack)
    assert answer.points_to_next_column == next(
        (more for more in range(1, 130) if rung(attack + more) > now), None
    )
    assert answer.wasted_points == attack - next(
        points for points in range(attack + 1) if rung(points) >= now
    )


@st.composite
def attacks(draw):
    side = draw(st.sampled_from(["pact", "nato"]))
    small = st.integers(0, 3)

    def units(of, least, **fields):
        unit = st.fixed_dictionaries({"nation": st.sampled_from(NATIONS[of]), **fields})
        return draw(st.lists(unit, min_size=least, max_size=4))

    across = st.sampled_from([None, "minor_river", "major_river", "bridge", "red_arrow"])
    return {
        "side": side,
        "attackers": units(side, 1, attack=st.integers(0, 14), support=small, across=across),
        "defenders": units(SIDES.enemy[side], 1, defense=st.integers(0, 9), support=small),
        "attacker_air": units(side, 0, shift=small),
        "defender_air": units(SIDES.enemy[side], 0, shift=small),
        "terrain": draw(st.lists(st.sampled_from(["hills", "forest", "city"]), max_size=3)),
        "chemical": draw(st.booleans()),
    }


@given(attacks())
def test_the_chances_sum_to_one_and_are_the_results_of_every_face(attack):
    rolls = range(10) if attack["side"] == "pact" else [a + b for a, b in product(range(1, 7), repeat=2)]
    results = Counter(combat(**attack, roll=roll).answer.result for roll in rolls)
    chances = combat(**attack).answer.chances
    assert sum(chances.values()) == 1
    assert chances == {result: Fraction(ways, len(rolls)) for result, ways in results.items()}


@given(attacks())
def test_the_steps_add_up_to_the_column(attack):
    ruling = combat(**attack)
    moved = COLUMNS.index(ruling.answer.base_column) + sum(step.value or 0 for step in ruling.steps)
    assert ruling.answer.column == COLUMNS[max(0, min(9, moved))]


@pytest.mark.parametrize("other", [None, "minor_river", "major_river", "bridge", "red_arrow"])
@pytest.mark.parametrize("shift", [2, 3])
def test_one_attacker_over_a_red_arrow_brings_its_shift_and_no_rivers(other, shift):
    attackers = [soviet(9, across="red_arrow"), soviet(7, across=other)]
    assert combat(attackers=attackers, options={"red_arrow_shift": shift}).answer.shift == -shift
