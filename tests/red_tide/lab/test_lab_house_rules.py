"""The lab's fast paths against brute force, with every printed figure drawn at random."""

from dataclasses import asdict
from random import Random

import pytest

from assistant import ask
from tests.red_tide.lab.test_lab_plans import any_front, best_of
from tests.red_tide.lab_oracle import (
    SOUTH,
    WEST,
    Oracle,
    any_attack,
    any_house_rules,
    any_options,
    any_policy,
    subsets,
)
from tests.seeds import seeds


@pytest.mark.parametrize("game", [WEST, SOUTH])
@pytest.mark.parametrize("seed", seeds(150, quick=4))
def test_the_lab_agrees_with_brute_force_under_any_house_rules(game, seed):
    random = Random(f"{game} {seed}")
    rules, options, policy = any_house_rules(random, game), any_options(random, game), any_policy(random)
    oracle = Oracle(game, options, policy, rules)

    def answer(question, given, **more):
        return ask(game, question, given, options=options, house_rules=rules, **more).answer

    attack = any_attack(random, game, random.randint(1, 3), random.randint(1, 2))
    assert asdict(answer("siege", attack, attacks=3, policy=policy)) == oracle.siege(attack, 3)
    assert asdict(answer("prospect", attack, policy=policy)).items() >= oracle.prospect(attack).items()

    for _ in range(3):
        attack = any_attack(random, game, 5, random.randint(1, 3)) | {"other_shift": random.randint(-2, 6)}
        best = answer("best-attack", attack)
        assert (best.column, best.count) == best_of(
            {each: oracle.column(attack, each) for each in subsets(5)}
        )

    front = any_front(random, game)
    plan = answer("share-out", front, policy=policy)
    assert (plan.expected, len(front["stacks"]) - len(plan.spare)) == oracle.best_share(front)
